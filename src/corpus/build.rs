//! The regression corpus: small boards for the known mistakes, and range for the unknown ones.

use super::catalogue::{MISTAKES, Mistake};
use super::range;
use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::format::Entry;
use crate::generate::assorted;
use crate::shrink::shrink;
use crate::solve::min_rolls;

/// Assorted boards of each size to try on a mistake before a larger size.
const DRAWS: usize = 400;

/// The corpus, smallest board first.
pub(crate) fn build() -> Vec<Entry> {
    let range = range::boards();
    assemble(&witnesses(&range), range)
}

/// Each mistake, with the smallest board found that it fails on.
pub(super) fn witnesses(range: &[Entry]) -> Vec<(&'static Mistake, Board)> {
    let witness = |mistake: &'static Mistake| {
        let fails = |board: &Board| mistake.is_exposed_by(board, min_rolls(board));
        let drawn = (MIN_SIZE..=MAX_SIZE).flat_map(|size| assorted(size, 1).take(DRAWS));
        let found = drawn.chain(range.iter().map(|entry| entry.board.clone())).find(fails);
        (mistake, shrink(&found.expect("every catalogued mistake fails on some board"), fails))
    };
    MISTAKES.iter().map(witness).collect()
}

/// Keeps a witness only where no board as small exposes its mistake already.
pub(super) fn assemble(witnesses: &[(&Mistake, Board)], range: Vec<Entry>) -> Vec<Entry> {
    let mut witnesses = witnesses.to_vec();
    witnesses.sort_by_key(|(_, board)| smallness(board));
    let mut corpus = range;
    for (mistake, witness) in witnesses {
        let serves = |board: &Board| {
            smallness(board) <= smallness(&witness)
                && mistake.is_exposed_by(board, min_rolls(board))
        };
        if !corpus.iter().any(|entry| serves(&entry.board)) {
            corpus.push(Entry::named(witness, mistake.name, mistake.wrong));
        }
    }
    corpus.sort_by_key(|entry| smallness(&entry.board));
    corpus
}

fn smallness(board: &Board) -> (usize, usize) {
    (board.size(), board.jumps().count())
}
