//! The interface between the harness and the code under test.

use super::reply::{Reply, Timeout};
use crate::board::Board;

/// A solver under test: a closure for `check`, or a process for the judge.
pub trait Solver {
    /// An error that is not the solver's fault, such as a process that cannot be started.
    type Error;

    /// A process can be restarted, but a closure cannot.
    const CAN_RESTART: bool;

    /// Runs the solver on a board.
    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, Self::Error>;

    /// As how many boards this reply counts in a [budget](super::budget::Budget::Cost).
    fn cost(&self, _: &Reply, _: Timeout) -> usize {
        1
    }

    /// Clears any state that the solver has kept from earlier boards, if it
    /// [can](Self::CAN_RESTART).
    fn restart(&mut self) {}

    /// Whether it is known to hold no state from earlier boards.
    fn is_fresh(&self) -> bool {
        false
    }

    /// Starts afresh, and runs the solver on the `earlier` boards and then on `board`.
    fn solve_after(
        &mut self,
        earlier: impl Iterator<Item = Board>,
        board: &Board,
    ) -> Result<Reply, Self::Error> {
        self.restart();
        for earlier in earlier {
            self.solve(&earlier, Timeout::Full)?;
        }
        self.solve(board, Timeout::Full)
    }

    /// What the solver itself printed on the last board, if it printed something and that is known.
    fn printed(&self) -> Option<String> {
        None
    }

    /// How many boards it can work on at once.
    fn batch_size(&self) -> usize {
        1
    }

    /// Runs the solver on up to [`batch_size`](Self::batch_size) boards. The replies may end at the
    /// first wrong one.
    fn solve_batch(
        &mut self,
        boards: &[Board],
        timeout: Timeout,
    ) -> Result<Vec<Reply>, Self::Error> {
        boards.iter().map(|board| self.solve(board, timeout)).collect()
    }
}
