//! The regression corpus: small boards for the known mistakes, and extremes for the unknown ones.

use super::catalogue::{MISTAKES, Mistake};
use super::extremes;
use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::format::Entry;
use crate::hunt::assorted;
use crate::shrink::shrink;

/// The search for witnesses draws `EFFORT / size³` boards of each size, up to a cap.
const EFFORT: usize = 800_000;

/// The smallest board found that one form of a mistake fails on.
struct Witness {
    mistake: &'static Mistake,
    form: usize,
    board: Board,
}

/// The corpus, smallest board first.
pub(crate) fn build() -> Vec<Entry> {
    let extremes = extremes::boards();
    assemble(witnesses(&extremes), extremes)
}

fn witnesses(extremes: &[Entry]) -> Vec<Witness> {
    let drawn = (MIN_SIZE..=MAX_SIZE)
        .flat_map(|size| assorted(size, 1).take((EFFORT / size.pow(3)).min(8_000)));
    let pool: Vec<Board> = drawn.chain(extremes.iter().map(|entry| entry.board.clone())).collect();
    let witness = |mistake: &'static Mistake, form: usize| {
        let fails = |board: &Board| mistake.forms[form].fails_on(board);
        let found =
            pool.iter().find(|board| fails(board)).expect("every wrong solver fails on some board");
        Witness { mistake, form, board: shrink(found, fails) }
    };
    MISTAKES
        .iter()
        .flat_map(|mistake| (0..mistake.forms.len()).map(move |form| witness(mistake, form)))
        .collect()
}

/// The extremes, and each witness that is still needed. A witness is left out if its solver already
/// fails on a board of the same size or less, or, for a mistake's rarer forms, of any size.
fn assemble(mut witnesses: Vec<Witness>, extremes: Vec<Entry>) -> Vec<Entry> {
    witnesses.sort_by_key(|witness| (witness.form > 0, size_and_jumps(&witness.board)));
    let mut corpus = extremes;
    for Witness { mistake, form, board } in witnesses {
        let bound = if form == 0 { board.size() } else { MAX_SIZE };
        let serves = |other: &Board| other.size() <= bound && mistake.forms[form].fails_on(other);
        if !corpus.iter().any(|entry| serves(&entry.board)) {
            let variant = if form == 0 { String::new() } else { format!("-variant-{form}") };
            corpus.push(Entry::named(board, format!("{}{variant}", mistake.name), mistake.wrong));
        }
    }
    corpus.sort_by_key(|entry| size_and_jumps(&entry.board));
    corpus
}

fn size_and_jumps(board: &Board) -> (usize, usize) {
    (board.size(), board.jumps().count())
}
