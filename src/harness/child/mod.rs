//! A Rust solver in a child process, where a hang or an abort costs only the child.
//!
//! The child is this same executable, a test or a fuzz target, started with [`SERVE`] among its
//! arguments. It runs until it reaches the solver, says so, and then [serves](serve) boards. Each
//! message is one line:
//!
//! | To the child, on standard input | From it, on standard error after [`MARK`] |
//! |---|---|
//! | | An empty message, on reaching a solver |
//! | A board | The answer, or the message of a panic |
//! | Anything else: the outcome of a check, with which the test goes on to its next one | |

mod process;
mod serve;

use std::time::{Duration, Instant};

use process::{Death, Process};
pub(super) use process::{receive_within, timed_out};
pub(super) use serve::{is_child, serve};

use super::explain::Failure;
use super::reply::{Fault, Reply, Timeout};
use super::search::{Budget, Search};
use super::solver::Solver;
use crate::board::Board;

/// To the test runner, this argument is a filter that matches no test.
const SERVE: &str = "snlgen-serve-boards";
/// Sets a message apart from what the solver itself prints.
const MARK: &str = "\u{1d}snlgen ";
/// Stands for a line break within a message.
const LINE_BREAK: &str = "\u{1e}";

/// The default limit for one board.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A hang is waited out in full when it is found and when it is confirmed. With these two limits on
/// what comes between and after, the report is ready within a minute.
const SHRINK_TIME: Duration = Duration::from_secs(15);
const EXPLAIN_TIME: Duration = Duration::from_secs(2);
/// The least that a short wait lasts. A busy machine can hold up a right answer for nearly as long.
const SHORT_WAIT: Duration = Duration::from_millis(100);

pub struct Child {
    arguments: Vec<String>,
    pub(super) limit: Duration,
    /// The outcome of each check that the test has finished.
    pub(super) outcomes: Vec<String>,
    /// The process while it lives, and how many solvers it has reached.
    running: Option<(Process, usize)>,
    /// The longest that any answer took.
    slowest: Duration,
    is_just_restarted: bool,
}

/// The child could not be started, or did not get as far as the solver.
pub struct Unavailable;

impl Child {
    /// The process starts when it is first needed.
    pub fn new(arguments: &[&str], limit: Duration) -> Self {
        Self {
            arguments: arguments.iter().chain(&[SERVE]).map(|&word| word.to_owned()).collect(),
            limit,
            outcomes: Vec::new(),
            running: None,
            slowest: Duration::ZERO,
            is_just_restarted: false,
        }
    }

    /// False once a board has ended the process.
    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Runs the solver on a board, for at most `wait`.
    pub(super) fn ask(&mut self, board: &Board, wait: Duration) -> Result<Reply, Unavailable> {
        let (mut process, reached) = self.at_the_solver().ok_or(Unavailable)?;
        let started = Instant::now();
        process.send(&board.to_string());
        Ok(match process.receive(wait) {
            Ok(message) => {
                self.slowest = self.slowest.max(started.elapsed());
                self.running = Some((process, reached));
                message.parse().map_or_else(|_| Reply::Fault(Fault::Crash, message), Reply::Answer)
            }
            Err(Death(reply)) => reply,
        })
    }

    /// Takes the process, or starts one, and leads it past the finished checks.
    fn at_the_solver(&mut self) -> Option<(Process, usize)> {
        let (mut process, mut reached) =
            self.running.take().or_else(|| Some((Process::start(&self.arguments).ok()?, 0)))?;
        while reached <= self.outcomes.len() {
            if let Some(finished) = reached.checked_sub(1) {
                process.send(&self.outcomes[finished]);
            }
            process.receive(self.limit.max(TIME_LIMIT)).ok()?;
            reached += 1;
        }
        Some((process, reached))
    }

    /// Shrinks and explains a failure, which came after `earlier` boards of the search.
    pub(super) fn investigate(
        &mut self,
        search: Search,
        earlier: usize,
        board: Board,
        reply: Reply,
    ) -> Failure {
        let shrink_budget = Budget::Time(SHRINK_TIME);
        let search = Search { shrink_budget, explain_time: EXPLAIN_TIME, ..search };
        // Filling the memory takes longer than a short wait, so while shrinking it shows as a hang.
        let sought = match reply.clone() {
            Reply::Fault(Fault::MemoryLimit, detail) => Reply::Fault(Fault::TimeLimit, detail),
            other => other,
        };
        let failure = search.investigate(self, earlier, board.clone(), sought);
        failure.unwrap_or_else(|Unavailable| Failure::unexplained(board, reply))
    }
}

impl Solver for Child {
    type Error = Unavailable;
    const CAN_RESTART: bool = true;

    /// A restart means that a failure is being confirmed, and only that gets the whole limit. Other
    /// boards get many times what any answer took, so that a solver's hangs cannot add up to minutes.
    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, Unavailable> {
        let short = SHORT_WAIT.max(10 * self.slowest);
        let wait = match timeout {
            _ if std::mem::take(&mut self.is_just_restarted) => self.limit,
            Timeout::Full => 10 * short,
            Timeout::Short => short,
        };
        self.ask(board, wait.min(self.limit))
    }

    fn restart(&mut self) {
        // If it were left to end by itself, it would run the destructors of a test that is not over.
        if let Some((process, _)) = &mut self.running {
            process.kill();
        }
        (self.running, self.is_just_restarted) = (None, true);
    }
}
