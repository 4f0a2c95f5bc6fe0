use std::panic::{AssertUnwindSafe, catch_unwind};

use snlgen::{Board, Check, check, corpus};

use crate::support::{board, fingerprint, right};
use crate::wrong_solvers;

fn boards_tried(check: Check) -> Vec<Vec<Vec<i32>>> {
    let mut tried = Vec::new();
    let solver = |rows: Vec<Vec<i32>>| {
        tried.push(rows.clone());
        right(rows)
    };
    check.run(solver).unwrap();
    tried
}

#[test]
fn own_boards_come_first_then_the_corpus_then_boards_that_depend_on_the_seed_alone() {
    let (usual, listed) = (boards_tried(Check::new()), corpus().len());
    assert!(listed > 0 && usual.len() > listed);
    assert!(usual[..listed] == Vec::from_iter(corpus().iter().map(|case| case.board.to_rows())));
    assert!(usual == boards_tried(Check::new()) && usual != boards_tried(Check::new().seed(1)));
    assert_eq!(boards_tried(Check::new().effort(2)).len() - listed, 2 * (usual.len() - listed));

    let mine = board(5, &[(9, 2)]);
    let tried = boards_tried(Check::new().effort(0).boards([mine.clone()]));
    assert_eq!((&tried[0], tried.len()), (&mine.to_rows(), listed + 1));
}

#[test]
fn a_known_mistake_is_shrunk_named_and_reported_as_the_judge_does() {
    let failure = check(|rows| right(rows).max(0)).unwrap_err();
    assert_eq!((failure.board().size(), failure.board().jumps().count()), (3, 6));
    assert_eq!((failure.expected(), failure.got()), (-1, Some(0)));
    assert_eq!(failure.mistake(), Some("never-answers-minus-1"));
    let report = failure.to_string();
    assert!(report.starts_with("Wrong answer after ") && !report.contains('\x1b'), "{report}");
    assert!(
        report.contains(&format!("Board:    {}\nExpected: -1\nGot:      0\n", failure.board()))
    );
    let fix = "Return -1 when the queue runs empty.";
    assert_eq!(failure.fix(), Some(fix));
    assert!(report.contains(fix) && report == format!("{failure:?}"));
}

#[test]
fn a_panic_is_a_failure_with_its_board_and_place() {
    let failure = check(|rows| [0; 12][rows.len()] + right(rows)).unwrap_err();
    assert_eq!((failure.board(), failure.got()), (&board(12, &[]), None));
    let report = failure.to_string();
    assert!(report.contains("check.rs:") && report.contains("index out of bounds"), "{report}");
}

#[test]
fn kept_state_and_chance_are_not_blamed_on_a_board() {
    let mut total = 0;
    let adds_up = |rows| {
        total += right(rows);
        total
    };
    assert!(check(adds_up).unwrap_err().to_string().contains("State kept between calls."));

    let mut calls = 0;
    let slips_once = |rows| {
        calls += 1;
        right(rows) + i32::from(calls == 30)
    };
    assert!(check(slips_once).unwrap_err().to_string().contains("does not come every time"));
}

fn fails(solver: &wrong_solvers::Solver, rows: &[Vec<i32>]) -> bool {
    catch_unwind(AssertUnwindSafe(|| solver(rows))).ok() != Some(right(rows.to_vec()))
}

#[test]
fn the_boards_of_check_expose_every_wrong_solver_but_the_coincidences() {
    let boards = boards_tried(Check::new());
    let mut surprises = wrong_solvers::all();
    surprises.retain(|(name, solver)| {
        boards.iter().any(|rows| fails(solver, rows)) == name.starts_with("coincidences/")
    });
    assert_eq!(Vec::from_iter(surprises.into_iter().map(|(name, _)| name)), [""; 0]);
}

#[test]
fn a_public_or_private_corpus_exposes_both_missed_solvers_and_nine_in_ten_of_each_batch() {
    let solvers = wrong_solvers::all();
    for seed in [None, Some(1), Some(2), Some(3)] {
        let cases = snlgen::internal::harness::CorpusSpec { site: None, seed }.best_first();
        let boards = Vec::from_iter(cases.iter().map(|case| case.board.to_rows()));
        for group in ["missed/", "rare/", "first/", "second/", "third/"] {
            let all = Vec::from_iter(solvers.iter().filter(|(name, _)| name.starts_with(group)));
            let exposed =
                all.iter().filter(|it| boards.iter().any(|rows| fails(&it.1, rows))).count();
            assert!(exposed > 0 && 10 * exposed >= 9 * all.len(), "{seed:?}: {exposed} of {group}");
        }
    }
}

#[test]
fn a_mistake_without_a_name_gets_true_clues() {
    let is_hit = |rows: &[Vec<i32>]| rows.len().is_multiple_of(2) && rows[0][rows.len() - 1] != -1;
    let failure = check(|rows| if is_hit(&rows) { -1 } else { right(rows) }).unwrap_err();
    assert_eq!(failure.mistake(), None);
    let [condition, pattern] = failure.clues() else { panic!("{failure}") };
    assert!(
        condition.contains("on boards where there is a jump in the top right cell."),
        "{failure}"
    );
    assert!(pattern.ends_with(" wrong answers seen were -1 or too high."), "{failure}");
}

#[test]
fn failures_that_have_nothing_in_common_get_no_clue() {
    let hash = |rows: &[Vec<i32>]| fingerprint([Board::from_rows(rows).unwrap()].into_iter()) >> 20;
    for odds in [3, 20, 200] {
        let solver = |rows: Vec<Vec<i32>>| match hash(&rows) % (2 * odds) {
            0 => right(rows) + 3,
            1 => right(rows) - 3,
            _ => right(rows),
        };
        assert_eq!(check(solver).unwrap_err().clues(), [""; 0]);
    }
}
