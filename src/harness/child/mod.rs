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

use super::budget::Budget;
use super::explain::Failure;
use super::reply::{Fault, Reply, Timeout};
use super::search::Search;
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
pub const SHRINK_TIME: Duration = Duration::from_secs(15);
const EXPLAIN_TIME: Duration = Duration::from_secs(2);
/// The shortest timeout while shrinking. A busy machine can hold up a right answer for nearly as long.
const MIN_WAIT: Duration = Duration::from_millis(100);
/// How long the child may take to get from one check of a test to the next.
const SET_UP_TIME: Duration = Duration::from_secs(20);

pub struct Child {
    arguments: Vec<String>,
    pub(super) limit: Duration,
    /// The outcome of each check that the test has finished: a counterexample, or nothing for a pass.
    pub(super) outcomes: Vec<String>,
    /// The process while it lives, and how many checks it has reached.
    running: Option<(Process, usize)>,
    /// The longest that any answer took.
    slowest: Duration,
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
        }
    }

    /// False once a board has ended the process.
    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Runs the solver on a board, for at most `wait`.
    pub(super) fn ask(&mut self, board: &Board, wait: Duration) -> Result<Reply, Unavailable> {
        let (mut process, checks_reached) = self.advance_to_current_check().ok_or(Unavailable)?;
        let started = Instant::now();
        process.send(&board.to_string());
        Ok(match process.receive(wait) {
            Ok(message) => {
                self.slowest = self.slowest.max(started.elapsed());
                self.running = Some((process, checks_reached));
                message.parse().map_or_else(|_| Reply::Fault(Fault::Crash, message), Reply::Answer)
            }
            Err(Death(reply)) => reply,
        })
    }

    /// Takes the process, or starts one, and leads it past the finished checks.
    fn advance_to_current_check(&mut self) -> Option<(Process, usize)> {
        let (mut process, mut checks_reached) =
            self.running.take().or_else(|| Some((Process::start(&self.arguments).ok()?, 0)))?;
        while checks_reached <= self.outcomes.len() {
            if let Some(finished) = checks_reached.checked_sub(1) {
                process.send(&self.outcomes[finished]);
            }
            process.receive(self.limit.max(SET_UP_TIME)).ok()?;
            checks_reached += 1;
        }
        Some((process, checks_reached))
    }

    /// Shrinks and explains a failure, which came after `earlier` boards of the search.
    pub(super) fn investigate(
        &mut self,
        search: Search,
        earlier: usize,
        board: Board,
        reply: Reply,
    ) -> Failure {
        let [shrink_budget, explain_budget] = [SHRINK_TIME, EXPLAIN_TIME].map(Budget::Time);
        let search = Search { shrink_budget, explain_budget, ..search };
        let failure = search.investigate(self, earlier, board.clone(), reply.clone());
        failure.unwrap_or_else(|Unavailable| Failure::unexplained(board, reply))
    }

    /// Whether any of a few new processes gets the failing board right. A child is matched with its
    /// parent only by counting checks, so in a test that shuffles them, each may meet another solver.
    pub(super) fn passes_at_times(&mut self, Failure { board, .. }: &Failure) -> bool {
        let started = Instant::now();
        (0..10).take_while(|_| started.elapsed() < EXPLAIN_TIME).any(|_| {
            self.restart();
            self.solve(board, Timeout::Short).is_ok_and(|reply| reply.is_right_for(board))
        })
    }
}

impl Solver for Child {
    type Error = Unavailable;
    const CAN_RESTART: bool = true;

    /// This waits many times as long as any answer took, but not the whole limit, so that a solver's
    /// hangs cannot add up to minutes.
    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, Unavailable> {
        let short = MIN_WAIT.max(10 * self.slowest);
        self.ask(board, self.limit.min(if timeout == Timeout::Short { short } else { 10 * short }))
    }

    fn restart(&mut self) {
        // If it were left to end by itself, it would run the destructors of a test that is not over.
        if let Some((mut process, _)) = self.running.take() {
            process.kill();
        }
    }

    /// This is how a failure is confirmed, so `board` gets the whole limit.
    fn solve_after(
        &mut self,
        earlier: impl Iterator<Item = Board>,
        board: &Board,
    ) -> Result<Reply, Unavailable> {
        self.restart();
        for earlier in earlier {
            self.solve(&earlier, Timeout::Full)?;
        }
        self.ask(board, self.limit)
    }
}
