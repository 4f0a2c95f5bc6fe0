//! Boards that a solver fails, for a test set. Work is counted, not timed, so that the same solver
//! gets the same boards, unless it is near the time limit.

use super::investigate::fails_after;
use super::{Fault, Solver, Timeout};
use crate::board::Board;
use crate::shrink::shrink;

/// The most boards that shrinking may try.
const SHRINK_BUDGET: usize = 10_000;
/// A board that takes until the time limit counts as this many.
const COST_OF_A_TIMEOUT: usize = 250;

/// Whether a fresh subject fails each board, so that the failure is the board's alone.
pub(crate) fn fails_each<'a, S: Solver>(
    solver: &mut S,
    boards: impl IntoIterator<Item = &'a Board>,
) -> Result<Vec<bool>, S::Error> {
    solver.restart();
    let mut is_fresh = true;
    let fails = |board: &Board| {
        // Starting afresh is slow, so it is done only to confirm a failure.
        let fails = !solver.solve(board, Timeout::Full)?.is_right_for(board)
            && (is_fresh || fails_after(solver, [], board)?.is_some());
        is_fresh = fails;
        if fails {
            solver.restart();
        }
        Ok(fails)
    };
    boards.into_iter().map(fails).collect()
}

/// What a search for a failing board came to.
pub(crate) enum FoundBoard {
    /// A shrunk board that a fresh subject fails.
    Found(Board),
    /// The subject failed a board, and then passed it when it was started afresh.
    Unsteady,
    Nothing,
}

/// Looks for the first of `boards` that the subject fails, and shrinks it to one that `allows` takes.
pub(crate) fn find_failure<S: Solver>(
    solver: &mut S,
    boards: impl Iterator<Item = Board>,
    allows: impl Fn(&Board) -> bool,
) -> Result<FoundBoard, S::Error> {
    for board in boards {
        let reply = solver.solve(&board, Timeout::Full)?;
        if reply.is_right_for(&board) {
            continue;
        }
        let mut spent = 0;
        let small = shrink(&board, |board| {
            spent < SHRINK_BUDGET
                && allows(board)
                && solver.solve(board, reply.timeout()).is_ok_and(|new| {
                    spent += if new.fault() == Fault::TimeLimit { COST_OF_A_TIMEOUT } else { 1 };
                    new.fails_like(&reply, board)
                })
        });
        for board in [small, board] {
            if fails_after(solver, [], &board)?.is_some() {
                return Ok(FoundBoard::Found(board));
            }
        }
        return Ok(FoundBoard::Unsteady);
    }
    Ok(FoundBoard::Nothing)
}
