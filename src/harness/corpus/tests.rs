//! The figures in `docs/corpus.md`. `cargo test --lib corpus -- --include-ignored --nocapture`
//! prints them.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::grade::{Criterion, Grade};
use super::{Case, CorpusSpec, corpus, corpus_for};
use crate::format::{Entry, jsonl};
use crate::harness::boards::of_size;
use crate::harness::mistakes::catalogue::MISTAKES;
use crate::harness::mistakes::{Prediction, WrongSolver};
use crate::site::Site;
use crate::{Board, oracle};

fn fails(solver: WrongSolver, board: &Board) -> bool {
    ![Prediction::Unsure, Prediction::right(oracle::min_rolls(&board.to_rows()))]
        .contains(&solver.run(board))
}

fn mistakes_exposed<'a>(boards: impl IntoIterator<Item = &'a Board>) -> usize {
    let mut grade = Grade::new(None);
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
    let generated = (2..=20).flat_map(|size| of_size(size, 5).take(20));
    let boards: Vec<Board> =
        corpus().iter().map(|case| case.board.clone()).chain(generated).collect();
    let forms =
        MISTAKES.iter().flat_map(|mistake| mistake.forms.iter().map(|form| (mistake.name, form)));
    let answers: Vec<(&str, Vec<Prediction>)> = forms
        .map(|(name, form)| (name, boards.iter().map(|board| form.run(board)).collect()))
        .collect();
    for (name, outcomes) in &answers {
        let twin = answers.iter().find(|(other, same)| other != name && same == outcomes);
        assert_eq!(twin.map(|twin| twin.0), None, "{name}");
    }
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn random_boards_grade_below_the_corpus() {
    assert_eq!(mistakes_exposed(corpus().iter().map(|case| &case.board)), MISTAKES.len());
    for count in [100, 1_000] {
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

/// With `UPDATE_CORPUS=1`, this writes the file instead.
fn assert_is_committed(site: Option<Site>, file: &str) {
    let mut built = CorpusSpec { site, seed: None }.build();
    built.sort_by_key(Case::size_then_jumps);
    if std::env::var_os("UPDATE_CORPUS").is_none() {
        return assert!(
            built == corpus_for(site),
            "run UPDATE_CORPUS=1 cargo test --lib committed -- --include-ignored"
        );
    }
    let mut records = Vec::new();
    for case in built {
        jsonl::write(&Entry::built(case.board, case.name, case.why), &mut records);
    }
    std::fs::write(format!("{}/corpus/{file}", env!("CARGO_MANIFEST_DIR")), records).unwrap();
}

#[test]
fn the_committed_corpus_is_what_the_builder_makes() {
    assert_is_committed(None, "regression.jsonl");
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn the_committed_corpora_of_the_sites_are_what_the_builder_makes() {
    assert_is_committed(Some(Site::HackerRank), "hackerrank.jsonl");
    assert_is_committed(Some(Site::Baekjoon), "baekjoon.jsonl");
}

#[test]
fn a_site_is_graded_by_every_mistake_that_its_limits_do_not_rule_out() {
    // These need an odd size, a larger board, a longer game, or two jumps that share a square.
    let on_both = [
        "top-left-goal",
        "top-left-guard",
        "rolls-in-a-byte",
        "squares-in-a-byte",
        "die-rolls-0",
        "follows-chains",
        "jumps-when-leaving",
        "landing-blocks-standing",
        "standing-blocks-landing",
        "one-visited-set-both-ways",
    ];
    // These need a jump that ends on square 1 or 100, or a board with no way through.
    let on_baekjoon = [
        "jumps-to-1-are-ignored",
        "misses-ladders-to-the-goal",
        "hangs-when-unreachable",
        "never-answers-minus-1",
    ];
    for (site, more) in [(Site::HackerRank, &[][..]), (Site::Baekjoon, &on_baekjoon)] {
        let graded =
            Vec::from_iter(Criterion::all(Some(site)).iter().map(|graded| graded.mistake.name));
        let hidden =
            MISTAKES.iter().map(|mistake| mistake.name).filter(|name| !graded.contains(name));
        assert_eq!(
            HashSet::<&str>::from_iter(hidden),
            on_both.iter().chain(more).copied().collect(),
            "{site}"
        );
    }
}
