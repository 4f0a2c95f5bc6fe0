//! The search: run a solver on boards until it fails one, and then shrink and explain that board.

mod confirm;
mod score;

use std::time::{Duration, Instant};

use super::boards::{self, Boards};
use super::budget::Budget;
use super::explain::Failure;
use super::reply::{Reply, Timeout};
use super::shrink::shrink;
use super::solver::Solver;
use crate::board::Board;
use crate::site::Site;

pub use score::{Score, faults_on_each};

/// Which boards a solver meets, and how much each step may cost.
pub struct Search {
    /// The contest site whose limits every board keeps.
    pub site: Option<Site>,
    /// The boards to try before generated ones, however long they take.
    pub fixed_boards: Vec<Board>,
    pub seed: u64,
    pub max_boards: usize,
    /// How long to go on trying generated boards.
    pub generate_time: Duration,
    pub shrink_budget: Budget,
    /// For each step of explaining: naming the mistake, comparing all answers, and gathering clues.
    pub explain_budget: Budget,
}

pub struct SearchResult {
    /// How many boards ran, up to the first failure. For a solver that is too slow, only its easy board counts.
    pub boards_run: usize,
    pub failure: Option<Failure>,
}

/// The result of [`Search::find_board`].
pub enum FoundBoard {
    /// A shrunk board that a freshly started solver fails.
    Found(Board),
    /// The solver failed a board, and then passed it after a restart.
    Flaky,
    Nothing,
}

impl Search {
    /// The whole pipeline. It calls `on_pass` for each board that the solver gets right.
    pub fn run<S: Solver>(
        &self,
        solver: &mut S,
        on_pass: impl Fn(),
    ) -> Result<SearchResult, S::Error> {
        let (boards_run, failure) =
            self.try_boards(solver, on_pass, |solver, earlier, board, reply| {
                let failure = self.investigate(solver, earlier, board, reply)?;
                Ok(Some(failure).filter(|failure| !failure.was_a_busy_machine()))
            })?;
        let is_too_slow = failure.as_ref().is_some_and(Failure::is_too_slow);
        Ok(SearchResult { boards_run: if is_too_slow { 1 } else { boards_run }, failure })
    }

    /// The pipeline without its explanation, to find a board for a test set.
    pub fn find_board<S: Solver>(
        &self,
        solver: &mut S,
        on_pass: impl Fn(),
    ) -> Result<FoundBoard, S::Error> {
        let (_, found) = self.try_boards(solver, on_pass, |solver, _, board, reply| {
            let small = shrink(&board, self.fails_like(solver, &reply));
            let confirmed = confirm::first_confirmed(solver, small, &board)?;
            Ok(Some(confirmed.map_or(FoundBoard::Flaky, |(board, _)| FoundBoard::Found(board))))
        })?;
        Ok(found.unwrap_or(FoundBoard::Nothing))
    }

    /// Runs boards until `on_failure` gives a result, and tells how many ran. `on_failure` gets the
    /// number of earlier boards, the failing one, and the wrong reply.
    fn try_boards<S: Solver, T>(
        &self,
        solver: &mut S,
        on_pass: impl Fn(),
        on_failure: impl Fn(&mut S, usize, Board, Reply) -> Result<Option<T>, S::Error>,
    ) -> Result<(usize, Option<T>), S::Error> {
        let (mut started, mut boards_run, mut batch) = (None, 0, Vec::new());
        let mut schedule = self.schedule().take(self.max_boards);
        while boards_run < self.fixed_boards.len().max(1)
            || started.get_or_insert_with(Instant::now).elapsed() < self.generate_time
        {
            batch.extend(schedule.by_ref().take(solver.batch_size() - batch.len()));
            if batch.is_empty() {
                break;
            }
            let replies = solver.solve_batch(&batch, Timeout::Full)?;
            for (board, reply) in batch.drain(..replies.len()).zip(replies) {
                boards_run += 1;
                if !reply.is_right_for(&board)
                    && let Some(result) = on_failure(solver, boards_run - 1, board, reply)?
                {
                    return Ok((boards_run, Some(result)));
                }
                on_pass();
            }
        }
        Ok((boards_run, None))
    }

    /// The boards in the order that they are tried: the fixed ones, then generated ones without end.
    fn schedule(&self) -> Boards {
        Box::new(
            self.fixed_boards.clone().into_iter().chain(boards::generated(self.site, self.seed)),
        )
    }
}
