//! Which of some given boards a solver passes.

use super::{Search, SearchResult};
use crate::board::Board;
use crate::harness::reply::{Fault, Timeout};
use crate::harness::solver::Solver;

impl Search {
    /// How many of the fixed boards [`max_boards`](Self::max_boards) leaves in.
    pub fn max_score(&self) -> usize {
        self.fixed_boards.len().min(self.max_boards)
    }

    /// How many of those the solver passes. The search stopped at its first failure, so this runs
    /// the rest.
    pub fn score<S: Solver>(
        &self,
        solver: &mut S,
        result: &SearchResult,
    ) -> Result<usize, S::Error> {
        let (Some(failure), Some(mut left)) =
            (&result.failure, self.fixed_boards.get(result.boards_run..self.max_score()))
        else {
            return Ok(self.max_score());
        };
        let (mut passed, mut timeout) = (result.boards_run - 1, failure.reply.timeout());
        while let Some(batch) = left.chunks(solver.batch_size()).next() {
            let replies = solver.solve_batch(batch, timeout)?;
            if replies.iter().any(|reply| reply.timeout() == Timeout::Short) {
                timeout = Timeout::Short;
            }
            left = &left[replies.len()..];
            passed +=
                replies.iter().zip(batch).filter(|(got, board)| got.is_right_for(board)).count();
        }
        Ok(passed)
    }
}

/// The solver's fault on each of these boards that it fails after a restart, so that no earlier board
/// is the cause.
pub fn faults_on_each<S: Solver>(solver: &mut S, boards: &[Board]) -> Result<Vec<Fault>, S::Error> {
    let mut faults = Vec::new();
    for board in boards {
        let is_fresh = solver.is_fresh();
        let mut reply = solver.solve(board, Timeout::Full)?;
        // Starting afresh is slow, so it is done only to confirm a failure.
        if !reply.is_right_for(board) && !is_fresh {
            reply = solver.solve_after([].into_iter(), board)?;
        }
        if !reply.is_right_for(board) {
            faults.push(reply.fault());
            solver.restart();
        }
    }
    Ok(faults)
}
