//! A solver on trial: hunt for a board that it gets wrong, shrink the board, and find the reason.
//!
//! Nothing here knows whether the solver is a closure or a process. `check` and `judge` each
//! supply a [`Solver`].

mod clues;
mod diagnose;
#[cfg(feature = "cli")]
pub(crate) mod expose;
mod failure;
mod investigate;
mod lead;
mod reach;
mod recorder;
mod reply;
mod report;
mod solver;

use std::time::{Duration, Instant};

pub(crate) use failure::{Cause, Failure};
pub(crate) use reply::{Fault, Reply};
pub(crate) use solver::{Solver, Timeout};

use crate::board::Board;
use crate::hunt::Boards;

/// Which boards a solver meets, and how long each stage may take.
pub(crate) struct Search {
    /// The boards to try before generated ones, however long they take. The subject allows them all.
    pub(crate) listed: Vec<Board>,
    pub(crate) seed: u64,
    pub(crate) max_boards: usize,
    /// How long to go on trying generated boards.
    pub(crate) generate_time: Duration,
    pub(crate) shrink_time: Duration,
    /// How long naming the mistake may take, and how long gathering clues may take after that.
    pub(crate) explain_time: Duration,
}

pub(crate) struct SearchResult {
    /// How many boards ran, up to the first failure.
    pub(crate) boards_run: usize,
    pub(crate) failure: Option<Failure>,
}

impl Search {
    /// `on_board` is told of each board that passes.
    pub(crate) fn run<S: Solver>(
        &self,
        solver: &mut S,
        on_board: impl Fn(),
    ) -> Result<SearchResult, S::Error> {
        let (mut started, mut boards_run, mut batch) = (None, 0, Vec::new());
        let mut schedule = self.schedule(solver).take(self.max_boards);
        while boards_run < self.listed.len().max(1)
            || started.get_or_insert_with(Instant::now).elapsed() < self.generate_time
        {
            batch.extend(schedule.by_ref().take(solver.batch_size() - batch.len()));
            if batch.is_empty() {
                break;
            }
            let replies = solver.solve_batch(&batch, Timeout::Full)?;
            for (board, reply) in batch.drain(..replies.len()).zip(replies) {
                boards_run += 1;
                if !reply.is_right_for(&board) {
                    let failure = self.investigate(solver, boards_run - 1, board, reply)?;
                    if !failure.was_a_busy_machine() {
                        return Ok(SearchResult { boards_run, failure: Some(failure) });
                    }
                }
                on_board();
            }
        }
        Ok(SearchResult { boards_run, failure: None })
    }

    /// How many of the listed boards [`max_boards`](Self::max_boards) leaves in.
    #[cfg(feature = "cli")]
    pub(crate) fn top_score(&self) -> usize {
        self.listed.len().min(self.max_boards)
    }

    /// How many of those the subject passes. The `report` ends at its first failure, so this tries
    /// the boards after that.
    #[cfg(feature = "cli")]
    pub(crate) fn score<S: Solver>(
        &self,
        solver: &mut S,
        report: &SearchResult,
    ) -> Result<usize, S::Error> {
        let (Some(failure), Some(mut left)) =
            (&report.failure, self.listed.get(report.boards_run..self.top_score()))
        else {
            return Ok(self.top_score());
        };
        let (mut passed, mut timeout) = (report.boards_run - 1, failure.reply.timeout());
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

    /// The boards in the order that they are tried: the listed ones, then generated ones without
    /// end.
    fn schedule(&self, solver: &impl Solver) -> Boards {
        Box::new(self.listed.clone().into_iter().chain(solver.generated(self.seed)))
    }
}
