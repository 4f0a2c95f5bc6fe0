//! Whether a solver that exceeded a limit is too slow in general, and not just stuck on some boards.
//!
//! Such a solver is near its time limit on many boards, where the machine decides whether it passes.
//! So nothing that it did on those is reported or scored.

use super::failure::{Cause, Failure};
use crate::board::{Board, MAX_SIZE};
use crate::harness::budget::Budget;
use crate::harness::reply::Timeout;
use crate::harness::solver::Solver;
use crate::site::{self, Site};

/// Its failure on an easy board of the largest size. That is nothing to a search that visits each
/// square a few times, and hopeless for one that tries every game. A timed `budget` gives no repeatable
/// result anyway, so with one the solver is not asked.
pub(in crate::harness) fn too_slow<S: Solver>(
    solver: &mut S,
    site: Option<Site>,
    budget: Budget,
) -> Result<Option<Failure>, S::Error> {
    if let Budget::Time(_) = budget {
        return Ok(None);
    }
    let size = site.map_or(MAX_SIZE, |_| site::SIZE);
    let mut board = Board::plain(size);
    if site.is_some() {
        // The sites require a ladder and a snake.
        board.set_jump(2, 3);
        board.set_jump(5, 4);
    }
    let (reply, printed) = (solver.solve(&board, Timeout::Full)?, solver.printed());
    // A slip in the numbering may hang it on the even sizes alone.
    let is_stuck = reply.is_over_a_limit()
        && (site.is_some()
            || solver.solve(&Board::plain(size - 1), Timeout::Short)?.is_over_a_limit());
    let clue = "It exceeds a limit even on this easy board, whose goal can be reached.";
    Ok(is_stuck.then(|| Failure { board, reply, printed, cause: Cause::TooSlow(clue.to_owned()) }))
}
