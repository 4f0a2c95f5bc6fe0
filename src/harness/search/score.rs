//! Which of some given boards a solver passes.

use super::{Search, SearchResult};
use crate::board::Board;
use crate::harness::explain::too_slow;
use crate::harness::reply::{Fault, Reply, Timeout};
use crate::harness::solver::Solver;

/// How a solver did on the fixed boards.
#[derive(Clone, Copy)]
pub struct Score {
    /// One for each board that it passed, less any penalty.
    pub points: usize,
    /// Whether it passed them all and failed another board, which costs a point.
    pub has_penalty: bool,
    /// Whether it gets no points, since how many boards it passes depends on the machine.
    pub is_too_slow: bool,
}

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
    ) -> Result<Score, S::Error> {
        let all = self.max_score();
        let (Some(failure), Some(mut left)) =
            (&result.failure, self.fixed_boards.get(result.boards_run..all))
        else {
            let has_penalty = result.failure.is_some();
            return Ok(Score {
                points: all - usize::from(has_penalty),
                has_penalty,
                is_too_slow: false,
            });
        };
        let (mut passed, mut timeout) = (result.boards_run - 1, failure.reply.timeout());
        let mut is_too_slow = failure.is_too_slow();
        while !is_too_slow && let Some(batch) = left.chunks(solver.batch_size()).next() {
            let replies = solver.solve_batch(batch, timeout)?;
            if timeout == Timeout::Full && replies.iter().any(Reply::is_over_a_limit) {
                (timeout, is_too_slow) =
                    (Timeout::Short, too_slow(solver, self.site, self.explain_budget)?.is_some());
            }
            left = &left[replies.len()..];
            passed +=
                replies.iter().zip(batch).filter(|(got, board)| got.is_right_for(board)).count();
        }
        Ok(Score { points: if is_too_slow { 0 } else { passed }, has_penalty: false, is_too_slow })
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
