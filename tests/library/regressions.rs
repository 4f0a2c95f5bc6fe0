//! `Check::regressions`.

use std::fs;
use std::panic::catch_unwind;
use std::path::PathBuf;

use snlgen::{Board, Check};
use tempfile::TempDir;

use crate::support::{board, right};

fn file(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf, Check) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("regressions.jsonl");
    fs::write(&path, contents).unwrap();
    let check = Check::new().effort(0).regressions(&path);
    (folder, path, check)
}

fn never_minus_1(rows: Vec<Vec<i32>>) -> i32 {
    right(rows).max(0)
}

#[test]
fn a_new_failure_is_saved_once_and_is_tried_first_from_then_on() {
    let (_folder, path, check) = file("");
    let first = check.run(never_minus_1).unwrap_err();
    let line =
        format!(r#"{{"board":{},"rolls":-1,"name":"never-answers-minus-1"}}"#, first.board());
    assert!(first.to_string().contains("The board was added to "), "{first}");

    let second = check.run(never_minus_1).unwrap_err();
    assert!(second.to_string().starts_with("Wrong answer after 1 board."), "{second}");
    check.run(right).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), line + "\n");
}

#[test]
fn a_file_as_an_editor_saves_it_is_read_in_order_and_added_to_in_its_own_form() {
    let (one, two) = (board(4, &[(2, 9)]), board(5, &[]));
    let text = format!("\u{feff}\r\n{one}\r\n  \r\n{two}");
    let (_folder, path, check) = file(&text);
    let mut tried = Vec::new();
    let solver = |rows: Vec<Vec<i32>>| {
        tried.push(Board::from_rows(&rows).unwrap());
        never_minus_1(rows)
    };
    let failure = check.boards([board(6, &[])]).run(solver).unwrap_err();
    assert_eq!(tried[..3], [one, two, board(6, &[])]);
    assert_eq!(fs::read_to_string(path).unwrap(), format!("{text}\n{}\n", failure.board()));
}

#[test]
fn a_file_that_is_missing_or_damaged_fails_the_test_of_a_right_solver() {
    let message = |check: Check| {
        *catch_unwind(|| check.run(right)).unwrap_err().downcast::<String>().unwrap()
    };
    let (_folder, path, check) = file("[[-1,-1],[-1,-1]]\n<<<<<<< HEAD\n");
    assert!(message(check.clone()).contains("regressions.jsonl:2: expected [ at byte 1"));
    fs::write(&path, b"\xff\xfe[\0").unwrap();
    assert!(message(check.clone()).contains("regressions.jsonl is not in UTF-8"));
    fs::remove_file(&path).unwrap();
    assert!(message(check).contains("regressions.jsonl is missing") && !path.exists());
}
