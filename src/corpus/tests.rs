//! The figures in `docs/corpus.md`. `cargo test --lib corpus -- --nocapture` prints them.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::catalogue::MISTAKES;
use super::corpus;
use super::grade::Grade;
use super::wrong::{Outcome, Solver};
use crate::hunt::assorted;
use crate::{Board, oracle};

fn fails(solver: Solver, board: &Board) -> bool {
    ![Outcome::Unsure, Outcome::right(oracle::min_rolls(&board.to_rows()))]
        .contains(&solver.run(board))
}

fn mistakes_exposed<'a>(boards: impl IntoIterator<Item = &'a Board>) -> usize {
    let mut grade = Grade::new();
    boards.into_iter().for_each(|board| grade.add(board));
    grade.exposed.len()
}

/// A uniform size, a uniform share of jumps, and uniform ends.
fn random_board(rng: &mut ChaCha8Rng) -> Board {
    let mut board = Board::plain(rng.random_range(2..=20));
    let share: f64 = rng.random();
    for start in 2..board.goal() {
        if rng.random_bool(share) {
            board.set_jump(start, rng.random_range(1..=board.goal()));
        }
    }
    board
}

#[test]
fn every_form_of_every_mistake_fails_on_a_corpus_board_and_passes_another() {
    let corpus = corpus();
    assert_eq!(
        MISTAKES.iter().map(|mistake| mistake.name).collect::<HashSet<_>>().len(),
        MISTAKES.len()
    );
    for mistake in MISTAKES {
        for &form in mistake.forms {
            let failures = corpus.iter().filter(|entry| fails(form, &entry.board)).count();
            assert!((1..corpus.len()).contains(&failures), "{form:?} fails on {failures}");
        }
    }
}

#[test]
fn no_two_mistakes_answer_alike_so_the_judge_can_name_each() {
    let generated = (2..=20).flat_map(|size| assorted(size, 5).take(20));
    let boards: Vec<Board> =
        corpus().iter().map(|case| case.board.clone()).chain(generated).collect();
    let forms =
        MISTAKES.iter().flat_map(|mistake| mistake.forms.iter().map(|form| (mistake.name, form)));
    let answers: Vec<(&str, Vec<Outcome>)> = forms
        .map(|(name, form)| (name, boards.iter().map(|board| form.run(board)).collect()))
        .collect();
    for (name, outcomes) in &answers {
        let twin = answers.iter().find(|(other, same)| other != name && same == outcomes);
        assert_eq!(twin.map(|twin| twin.0), None, "{name}");
    }
}

#[test]
fn random_boards_grade_below_the_corpus() {
    assert_eq!(mistakes_exposed(corpus().iter().map(|case| &case.board)), MISTAKES.len());
    for count in [64, 1_000] {
        let grade_of = |seed: u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            mistakes_exposed(&(0..count).map(|_| random_board(&mut rng)).collect::<Vec<_>>())
        };
        let mut grades: Vec<usize> = (0..11).map(grade_of).collect();
        grades.sort_unstable();
        println!("{count} random boards: {grades:?}");
        assert!(grades[10] < MISTAKES.len());
    }
}
