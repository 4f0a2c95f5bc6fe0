//! Which of some given boards a solver passes.

use super::confirm::fails_after;
use super::{Search, SearchResult};
use crate::board::Board;
use crate::harness::reply::Timeout;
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

/// Whether the solver fails each board after a restart, so that no earlier board is the cause.
pub fn fails_each<'a, S: Solver>(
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
