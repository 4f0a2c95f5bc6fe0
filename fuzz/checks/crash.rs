//! From the bytes of a crash to a record for `corpus/crashes.jsonl`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use arbitrary::{Arbitrary, Unstructured};
use serde_json::{Value, json};
use snlgen::{Board, oracle, shrink};

/// Every check whose input is a board.
pub fn all_board_checks(board: &Board) {
    super::solver_agrees_with_the_oracle(board);
    super::mapping_round_trips(board);
    super::traits_agree_with_the_oracle(board);
    super::stars_agree_with_the_oracle(board);
}

/// The smallest board found on which `check` panics, or `None` if it passes the crash's own board.
pub fn record(bytes: &[u8], name: &str, check: fn(&Board)) -> Option<Value> {
    let fails = |board: &Board| catch_unwind(AssertUnwindSafe(|| check(board))).is_err();
    let board = Board::arbitrary(&mut Unstructured::new(bytes)).ok().filter(fails)?;
    let rows = shrink(&board, fails).to_rows();
    // The solver may be what is broken, so the answer comes from the oracle.
    let rolls = oracle::min_rolls(&rows).map_or(-1, i64::from);
    Some(json!({ "board": rows, "rolls": rolls, "name": name }))
}
