//! Whether a solver that exceeded a limit is too slow in general, and not just stuck on some boards.
//!
//! Such a solver is near its time limit on many boards, where the machine decides whether it passes.
//! So its board is not shrunk, and it is run no further.

use crate::board::{Board, MAX_SIZE};
use crate::harness::reply::Timeout;
use crate::harness::solver::Solver;
use crate::site::{self, Site};

/// A sentence that says so, if the solver exceeds a limit on easy boards of the largest sizes.
/// Those are nothing to a search that visits each square a few times, and hopeless for one that tries
/// every game.
pub(in crate::harness) fn too_slow<S: Solver>(
    solver: &mut S,
    site: Option<Site>,
) -> Result<Option<String>, S::Error> {
    let size = site.map_or(MAX_SIZE, |_| site::SIZE);
    let mut board = Board::plain(size);
    if site.is_some() {
        // The sites require a ladder and a snake.
        board.set_jump(2, 3);
        board.set_jump(5, 4);
    }
    let jumps = if site.is_some() { "two jumps" } else { "no jumps" };
    let mut is_stuck = solver.solve(&board, Timeout::Full)?.is_over_a_limit();
    // A slip in the numbering may hang it on the even sizes alone.
    if is_stuck && site.is_none() {
        is_stuck = solver.solve(&Board::plain(size - 1), Timeout::Short)?.is_over_a_limit();
    }
    Ok(is_stuck.then(|| {
        format!(
            "It also exceeds a limit on a {size} x {size} board with {jumps}, where the goal can be \
             reached."
        )
    }))
}
