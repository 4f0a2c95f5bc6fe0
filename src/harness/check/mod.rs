//! Testing a Rust solver from a test.

mod counterexample;
mod guarded;
mod regressions;
mod watchdog;

use std::cell::Cell;
use std::panic;
use std::path::{Path, PathBuf};
use std::time::Duration;

use guarded::{CHILD, Guarded};
use watchdog::Watchdog;

use super::boards::BOARDS_PER_PASS;
use super::budget::Budget;
use super::child::{self, Child, TIME_LIMIT};
use super::closure::Closure;
use super::corpus::corpus;
use super::explain::{Cause, Failure};
use super::search::{Search, SearchResult};
use crate::board::Board;
use crate::text;

pub use counterexample::Counterexample;

const MAY_BE_ANOTHER_SOLVER: &str = "If this test makes its checks in no fixed order, as from a \
                                     HashMap, the fault may be another solver's.\n";

/// Tests a solver on the [`corpus`](corpus()) and on generated boards of every kind.
///
/// The solver has LeetCode's signature: it takes the matrix, top row first, and gives the fewest
/// rolls or -1. Every run tries the same boards; [`Check`] tries more, or others.
///
/// A panic in the solver is a failure like any other.
///
/// # Hangs, stack overflows and aborts
///
/// In a `#[test]`, these are failures like any other too. The test is started again in a child
/// process, which tries each board first. So the test's code up to its last check runs twice, and
/// more often while such a board is shrunk. [`Check::in_process`] turns that off.
///
/// Outside a `#[test]` there is no child. Without one, the board is written to standard error
/// as it is, and the process ends: after a hang, with exit code 101.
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

/// [`check`], with a regression file, more effort, another time limit or boards of your own.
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
    timeout: Duration,
    regressions: Option<PathBuf>,
    is_in_process: bool,
}

impl Default for Check {
    fn default() -> Self {
        Self {
            effort: 1,
            seed: 909,
            boards: Vec::new(),
            timeout: TIME_LIMIT,
            regressions: None,
            is_in_process: false,
        }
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

    /// How long the solver may take on one board before that counts as a hang. The default is ten
    /// seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Tries the boards of this file before all others, and appends the shrunk board of any new
    /// failure. The file has one board or record a line, and may be empty.
    pub fn regressions(self, path: impl AsRef<Path>) -> Self {
        Self { regressions: Some(path.as_ref().to_owned()), ..self }
    }

    /// Starts no [child process](check#hangs-stack-overflows-and-aborts), for a test whose code must
    /// not run twice.
    pub fn in_process(self) -> Self {
        Self { is_in_process: true, ..self }
    }

    /// Tests the solver.
    ///
    /// # Panics
    ///
    /// If the [regression file](Self::regressions) is missing, or has a line that is no board. That
    /// fails the test, and cannot be mistaken for a wrong solver.
    #[track_caller]
    pub fn run(&self, mut solver: impl FnMut(Vec<Vec<i32>>) -> i32) -> Result<(), Counterexample> {
        self.run_closure(Closure(&mut solver))
    }

    #[track_caller]
    fn run_closure(&self, mut closure: Closure<'_>) -> Result<(), Counterexample> {
        let saved = match self.regressions.as_deref().map(regressions::read) {
            Some(Ok((_, boards))) => boards,
            Some(Err(message)) => panic!("snlgen::check: {message}"),
            None => Vec::new(),
        };
        if self.is_in_process {
            return self.run_guarded(closure, saved, &mut None);
        }
        if guarded::must_serve() {
            let outcome = child::serve(&mut closure);
            // Once the parent's test is over, unwinding ends this one without running the rest of it.
            let outcome = outcome.unwrap_or_else(|| panic::resume_unwind(Box::new(())));
            return Counterexample::from_message(&outcome).map_or(Ok(()), Err);
        }
        let mut child = CHILD.take();
        let outcome = self.run_guarded(closure, saved, &mut child);
        if let Some(child) = &mut child {
            let message = outcome.as_ref().err().map(Counterexample::to_message);
            child.outcomes.push(message.unwrap_or_default());
        }
        CHILD.set(child);
        outcome
    }

    fn run_guarded(
        &self,
        closure: Closure<'_>,
        saved: Vec<Board>,
        child: &mut Option<Child>,
    ) -> Result<(), Counterexample> {
        child.iter_mut().for_each(|child| child.limit = self.timeout);
        let check = self.clone();
        let watchdog = Watchdog::start(self.timeout, move |board| {
            let failure = Failure::unexplained(board, child::timed_out(check.timeout));
            check.report(&failure, "in snlgen::check, which had no child process to stop", true)
        });
        let (saved_count, search, passed) = (saved.len(), self.search(saved), Cell::new(0));
        let mut solver = Guarded { closure, child, watchdog, fatal: None };
        let result = search.run(&mut solver, || passed.set(passed.get() + 1));
        let (passed, mut doubt) = (passed.get(), "");
        let (failure, is_new) = match result {
            Ok(SearchResult { failure: None, .. }) => return Ok(()),
            Ok(SearchResult { failure: Some(failure), .. }) => (failure, passed >= saved_count),
            Err((board, reply)) => {
                // It may have come up while another failure, on a saved board, was being shrunk.
                let is_new = !search.fixed_boards[..saved_count].contains(&board);
                let child = solver.child.as_mut().expect("only a child outlives a fatal board");
                let mut failure = child.investigate(search, passed, board, reply);
                if failure.is_repeatable() && child.passes_at_times(&failure) {
                    failure.cause = Cause::Flaky;
                }
                if !failure.is_repeatable() {
                    doubt = MAY_BE_ANOTHER_SOLVER;
                }
                (failure, is_new)
            }
        };
        let when = format!("after {}", text::boards(passed as u64 + 1));
        Err(Counterexample::new(&failure, self.report(&failure, &when, is_new) + doubt))
    }

    /// Saves the board of a new failure, if there is a file for it, and says so in the report.
    fn report(&self, failure: &Failure, when: &str, is_new: bool) -> String {
        let report = text::without_colour(&failure.report(when, None));
        match &self.regressions {
            Some(path) if is_new => format!("{report}{}\n", regressions::save(path, failure)),
            Some(path) => {
                format!("{report}This failure came from a board already in {}.\n", path.display())
            }
            None => report,
        }
    }

    /// The verdict has no time limit, so it is the same on any machine. The report has generous ones,
    /// since a slow solver could otherwise keep it back for hours.
    pub(super) fn search(&self, mut fixed_boards: Vec<Board>) -> Search {
        let corpus = corpus().iter().map(|case| &case.board);
        fixed_boards.extend(self.boards.iter().chain(corpus).cloned());
        Search {
            max_boards: fixed_boards
                .len()
                .saturating_add(self.effort.saturating_mul(BOARDS_PER_PASS)),
            fixed_boards,
            seed: self.seed,
            generate_time: Duration::MAX,
            site: None,
            shrink_budget: Budget::Time(Duration::from_secs(25)),
            explain_budget: Budget::Time(Duration::from_secs(10)),
        }
    }
}
