//! Solvers that hang, overflow their stack or end their process.

use std::hint::black_box;
use std::process::{self, Command, Output};
use std::time::Duration;
use std::{env, fs, thread};

use snlgen::{Board, Check, check};

use crate::support::{board, right};

fn quick() -> Check {
    Check::new().timeout(Duration::from_secs(2))
}

fn hang() -> i32 {
    loop {
        thread::park();
    }
}

fn overflow() -> i32 {
    if black_box(true) { black_box(overflow()) + 1 } else { 0 }
}

fn end_by(how: &str) -> i32 {
    match how {
        "hang" => hang(),
        "overflow" => overflow(),
        "abort" => process::abort(),
        _ => process::exit(0),
    }
}

/// The smallest such board is 5 x 5, with that one jump.
fn is_fatal(rows: &[Vec<i32>]) -> bool {
    rows.len() >= 5 && rows[rows.len() - 1][1] != -1
}

fn solver(how: &str) -> impl Fn(Vec<Vec<i32>>) -> i32 {
    move |rows| if is_fatal(&rows) { end_by(how) } else { right(rows) }
}

#[track_caller]
fn assert_is_smallest(board: &Board) {
    assert_eq!((board.size(), Vec::from_iter(board.jumps().map(|jump| jump.0))), (5, vec![2]));
}

#[test]
fn each_fatal_fault_is_an_error_with_a_shrunk_board_even_after_other_checks() {
    check(right).unwrap();
    assert_eq!(
        check(|rows| right(rows).max(0)).unwrap_err().mistake(),
        Some("never-answers-minus-1")
    );
    for (how, words) in [
        ("overflow", "has overflowed its stack"),
        ("abort", "ended its process"),
        ("hang", "gave no answer in 2s"),
        ("exit", "ended its process"),
    ] {
        let failure = quick().run(solver(how)).unwrap_err();
        assert_is_smallest(failure.board());
        assert!(failure.got().is_none() && failure.to_string().contains(words), "{failure}");
    }
}

#[test]
fn a_hang_that_only_shrinking_meets_is_reported() {
    let large = board(12, &[(2, 9), (30, 4)]);
    let solver =
        |rows: Vec<Vec<i32>>| if rows == large.to_rows() { 0 } else { solver("hang")(rows) };
    let failure = quick().boards([large.clone()]).run(solver).unwrap_err();
    assert_is_smallest(failure.board());
    assert_eq!(failure.got(), None);
}

#[test]
fn a_hang_on_boards_with_no_way_through_is_shown_on_the_smallest() {
    let solver = |rows| Some(right(rows)).filter(|&rolls| rolls > 0).unwrap_or_else(hang);
    let failure = quick().run(solver).unwrap_err();
    assert_eq!((failure.board().size(), failure.expected(), failure.got()), (3, -1, None));
    assert!(failure.to_string().starts_with("Time limit exceeded after "), "{failure}");
}

#[test]
fn what_the_solver_prints_is_never_taken_for_its_answer() {
    let talkative = |rows: Vec<Vec<i32>>| {
        if is_fatal(&rows) {
            eprint!("7\n{}", "no line break ".repeat(10_000));
        }
        solver("abort")(rows)
    };
    let failure = quick().run(talkative).unwrap_err();
    assert_is_smallest(failure.board());
    assert_eq!(failure.got(), None);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_solver_that_fills_the_memory_is_stopped() {
    let greedy = |rows: Vec<Vec<i32>>| {
        // It stops at 4 GiB, so that this test cannot fill the machine if the limit is broken.
        let blocks = (0..4_096).take_while(|_| is_fatal(&rows)).map(|_| vec![1u8; 1 << 20]);
        black_box(Vec::from_iter(blocks));
        right(rows)
    };
    let failure = Check::new().effort(0).timeout(Duration::from_secs(60)).run(greedy).unwrap_err();
    assert!(failure.to_string().starts_with("Memory limit exceeded"), "{failure}");
    assert_is_smallest(failure.board());
}

/// Not a test by itself: `run_alone` starts it, with what to do in a variable. It leaves a letter in
/// a file each time that it begins, and another each time that it ends.
#[test]
fn scenario() {
    let Ok(scenario) = env::var("SCENARIO") else { return };
    let leave = |letter| fs::write("runs", fs::read_to_string("runs").unwrap() + letter).unwrap();
    leave("b");
    let check = quick().effort(0).regressions("saved.jsonl");
    match scenario.split_once(' ').unwrap() {
        ("in-process", how) => check.in_process().run(solver(how)).unwrap(),
        ("named-thread", how) => thread::scope(|scope| {
            let thread = thread::Builder::new().name("fatal::scenario".into());
            thread.spawn_scoped(scope, || check.run(solver(how)).unwrap()).unwrap();
        }),
        ("first-child", how) => {
            let is_first_child = fs::read_to_string("runs").unwrap() == "bb";
            check.run(|rows| if is_first_child { solver(how)(rows) } else { right(rows) }).unwrap();
        }
        _ => (0..3).for_each(|_| check.run(right).unwrap()),
    }
    leave("e");
}

/// The scenario's output, its letters, and the boards that it saved.
fn run_alone(scenario: &str) -> (Output, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let files = ["runs", "saved.jsonl"].map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, "").unwrap());
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "fatal::scenario", "--test-threads=1"]).env("SCENARIO", scenario);
    let output = command.current_dir(&folder).output().unwrap();
    let [runs, saved] = files.map(|file| fs::read_to_string(file).unwrap());
    (output, runs, saved)
}

fn last_board(output: &Output) -> Board {
    let printed = String::from_utf8_lossy(&output.stderr);
    let start = printed.rfind("[[").unwrap_or_else(|| panic!("no board in {printed}"));
    printed[start..].lines().next().unwrap().parse().unwrap()
}

#[test]
fn a_test_that_passes_begins_twice_and_ends_once_however_many_checks_it_has() {
    let (output, runs, _) = run_alone("three checks");
    assert_eq!((output.status.code(), &*runs, &*output.stderr), (Some(0), "bbe", &b""[..]));
}

#[test]
fn without_a_child_a_hang_ends_the_process_and_its_board_is_saved() {
    for scenario in ["in-process hang", "named-thread hang"] {
        let (output, runs, saved) = run_alone(scenario);
        assert_eq!((output.status.code(), &*runs), (Some(101), "b"));
        assert!(is_fatal(&last_board(&output).to_rows()));
        assert!(output.stderr.starts_with(b"Time limit exceeded in snlgen::check"));
        assert_eq!(saved.parse(), Ok(last_board(&output)));
    }
}

#[cfg(unix)]
#[test]
fn without_a_child_an_abort_still_shows_its_board() {
    for scenario in ["in-process overflow", "named-thread abort", "in-process exit"] {
        let (output, runs, _) = run_alone(scenario);
        assert_eq!((output.status.success(), &*runs), (false, "b"));
        assert!(is_fatal(&last_board(&output).to_rows()));
    }
}

#[test]
fn a_fault_that_other_children_do_not_repeat_fails_with_a_doubt() {
    let printed = String::from_utf8(run_alone("first-child abort").0.stdout).unwrap();
    assert!(printed.contains("does not come every time") && printed.contains("another solver's"));
}
