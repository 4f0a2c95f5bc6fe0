//! What a trial needs of the solver that it tries.

use super::reply::Reply;
use crate::board::Board;
use crate::corpus::{Case, corpus};
use crate::hunt::{Boards, every_kind};

/// How long to wait for an answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timeout {
    Full,
    /// A hang is likely, and waiting out each one would leave time for only a few boards.
    Short,
}

/// The solver on trial.
pub(crate) trait Solver {
    /// Trouble that is no verdict on a board, such as a program that cannot be started.
    type Error;

    /// A process can be restarted, but a closure cannot.
    const CAN_RESTART: bool;

    /// Runs the solver on a board, which must be one that it [allows](Self::allows).
    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, Self::Error>;

    /// Clears any state that the solver has kept from earlier boards, if it
    /// [can](Self::CAN_RESTART).
    fn restart(&mut self) {}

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

    /// Whether the solver is meant to handle this board. A contest's rules forbid some valid ones.
    fn allows(&self, _board: &Board) -> bool {
        true
    }

    /// The corpus of boards that it allows.
    fn corpus(&self) -> &'static [Case] {
        corpus()
    }

    /// Endless boards that it allows.
    fn generated(&self, seed: u64) -> Boards {
        Box::new(every_kind(seed))
    }
}
