//! Testing a Rust solver in the process that it runs in.

mod counterexample;
mod watchdog;

use std::time::Duration;

use super::boards::BOARDS_FOR_EVERY_ANSWER;
use super::closure::Closure;
use super::corpus::corpus;
use super::search::{Budget, Search};
use crate::board::Board;

pub use counterexample::Counterexample;

/// Tests a solver on the [`corpus`](corpus()) and on generated boards of every kind.
///
/// The solver has LeetCode's signature: it takes the matrix, top row first, and gives the fewest
/// rolls or -1. Every run tries the same boards; [`Check`] tries more, or others.
///
/// A panic in the solver is a failure like any other. A hang cannot be stopped, so after ten
/// seconds on one board, that board is written to standard error.
///
/// # Panic hook
///
/// The first call installs a process-wide panic hook, which stays installed. While a thread is
/// running the solver, the hook keeps the message and location of that thread's panics for the
/// report and prints nothing, since shrinking can cause thousands of them. Every other panic still
/// reaches the hook that was set before, as do all panics under `panic = "abort"`.
///
/// A hook that you set later replaces this one. The solver's panics are then still caught, but they
/// go to your hook, and the report lacks their message.
///
/// # Example
///
/// ```
/// /// This one gives up after 20 rolls.
/// fn solver(rows: Vec<Vec<i32>>) -> i32 {
///     snlgen::oracle::min_rolls(&rows).filter(|&rolls| rolls <= 20).map_or(-1, |rolls| rolls as i32)
/// }
///
/// let failure = snlgen::check(solver).unwrap_err();
/// assert_eq!((failure.board().size(), failure.got()), (6, Some(-1)));
/// assert_eq!(failure.mistake(), Some("depth-limit"));
/// ```
pub fn check(solver: impl FnMut(Vec<Vec<i32>>) -> i32) -> Result<(), Counterexample> {
    Check::new().run(solver)
}

/// [`check`], with more effort, another seed or boards of your own.
///
/// Like `check`, the first [`run`](Self::run) installs a process-wide [panic
/// hook](check#panic-hook). It keeps the solver's panics for the report instead of printing them,
/// and passes every other panic to the hook that was set before.
///
/// ```
/// # let solver = |rows: Vec<Vec<i32>>| snlgen::oracle::min_rolls(&rows).map_or(-1, |r| r as i32);
/// let mine = "[[-1,4],[-1,3]]".parse()?;
/// snlgen::Check::new().effort(2).seed(20261225).boards([mine]).run(solver)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Check {
    effort: usize,
    seed: u64,
    boards: Vec<Board>,
}

impl Default for Check {
    fn default() -> Self {
        Self { effort: 1, seed: 909, boards: Vec::new() }
    }
}

impl Check {
    /// The settings that [`check`] uses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tries this many times the usual number of generated boards. With 0 it tries none.
    pub fn effort(self, effort: usize) -> Self {
        Self { effort, ..self }
    }

    /// Draws other generated boards.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds boards to try before the corpus.
    pub fn boards(mut self, boards: impl IntoIterator<Item = Board>) -> Self {
        self.boards.extend(boards);
        self
    }

    /// Tests the solver.
    pub fn run(&self, mut solver: impl FnMut(Vec<Vec<i32>>) -> i32) -> Result<(), Counterexample> {
        self.run_closure(Closure(&mut solver))
    }

    fn run_closure(&self, solver: Closure<'_>) -> Result<(), Counterexample> {
        let Ok(result) = watchdog::watch(solver, |solver| self.search().run(solver, || {}));
        match result.failure {
            Some(failure) => Err(Counterexample::new(failure, result.boards_run)),
            None => Ok(()),
        }
    }

    /// No stage has a time limit, so the result does not depend on the machine.
    pub(super) fn search(&self) -> Search {
        let corpus = corpus().iter().map(|case| &case.board);
        let fixed_boards: Vec<Board> = self.boards.iter().chain(corpus).cloned().collect();
        Search {
            max_boards: fixed_boards
                .len()
                .saturating_add(self.effort.saturating_mul(BOARDS_FOR_EVERY_ANSWER)),
            fixed_boards,
            seed: self.seed,
            generate_time: Duration::MAX,
            site: None,
            shrink_budget: Budget::Time(Duration::MAX),
            explain_time: Duration::MAX,
        }
    }
}
