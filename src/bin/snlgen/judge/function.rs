//! A function as pasted from LeetCode, built once with its driver.
//!
//! A *driver* is our program that wraps the solution. It reads a line with a random *token*, and then
//! boards in the `grid` format. Once the solution has loaded, the driver prints a line with the token
//! and any error at the top level that it passed over. Then it prints the token and an answer for
//! each board. The solution never sees the token, so all other output is the solution's own, or the
//! report of its crash. An error while loading that LeetCode would report as one of the run is kept for
//! the first board.

use std::sync::Mutex;
use std::time::Duration;

use snlgen::internal::format::grid;
use snlgen::internal::harness::Reply;
use snlgen::internal::text::printable;
use snlgen::{Board, corpus};

use super::build::Build;
use super::error::JudgeError;
use super::languages;
use super::launch::Launch;
use super::memo::lock;
use super::process::{BUILD_LIMITS, Limits, Process, Streams, Termination};
use super::reply::{self, ReplyWithOutput};
use super::running_line;
use super::source::{Form, Source};

const LOAD_TIME: Duration = Duration::from_secs(10);

pub(super) struct Function {
    /// The process that checked that the solution loads, kept for the first board. It is the first
    /// field so that it is dropped before its folder is.
    idle_driver: Mutex<Option<Process>>,
    pub(super) build: Build,
    launch: Launch,
    token: String,
    /// An error in the file's other code, which did not keep the function from loading.
    ignored_error: Option<String>,
}

/// How a run through the corpus ends, from worst to best. This breaks a tie between two dialects.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum CorpusResult {
    DoesNotLoad,
    NoAnswer,
    WrongAnswer,
    CannotTell,
    Passed,
}

impl Function {
    pub(super) fn build(source: Source, limits: Limits) -> Result<Self, JudgeError> {
        let mut build = Build::new(source, Form::Function, limits)?;
        let (launch, other_dialect) = languages::build(&mut build)?;
        let token = format!("snlgen-{:016x}", rand::random::<u64>());
        let mut function =
            Self { idle_driver: Mutex::new(None), build, launch, token, ignored_error: None };
        // Where the text fits two dialects, the one in which it works better is the one meant.
        if let Some(other) = other_dialect
            && let usual_run = function.run_through_corpus(limits)
            && usual_run.1 != CorpusResult::Passed
        {
            let usual = std::mem::replace(&mut function.launch, other);
            if function.run_through_corpus(limits) <= usual_run {
                function.launch = usual;
            }
        }
        let (driver, error) = function.start(limits)?;
        function.idle_driver = Mutex::new(Some(driver));
        function.ignored_error =
            (!error.is_empty()).then(|| function.build.with_user_paths(&error));
        Ok(function)
    }

    pub(super) fn take_idle_driver(&self) -> Option<Process> {
        lock(&self.idle_driver).take()
    }

    /// What the user should know about how it is run.
    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let ignored = self.ignored_error.as_deref().map(|error| {
            format!(
                "Code outside the function gave an error, which is ignored: {}",
                printable(error)
            )
        });
        self.launch.note.clone().into_iter().chain(ignored)
    }

    pub(super) fn running_line(&self, board: &Board) -> Option<String> {
        let mut input = format!("{}\n", self.token).into_bytes();
        grid::write(board, &mut input);
        running_line::find(&self.build, &self.launch, &input)
    }

    /// How many boards of the corpus the solution passes, and what stops it.
    fn run_through_corpus(&self, limits: Limits) -> (usize, CorpusResult) {
        let mut driver = None;
        let stop_at = |board| match self.solve(&mut driver, board, limits).map(|got| got.reply) {
            Ok(reply) if reply.is_right_for(board) => None,
            Ok(Reply::Answer(_)) => Some(CorpusResult::WrongAnswer),
            Ok(Reply::Fault(..)) => Some(CorpusResult::NoAnswer),
            Err(JudgeError::Compile(_)) => Some(CorpusResult::DoesNotLoad),
            Err(_) => Some(CorpusResult::CannotTell),
        };
        let mut stops = corpus().iter().map(|case| &case.board).map(stop_at).enumerate();
        stops
            .find_map(|(passed, stop)| Some((passed, stop?)))
            .unwrap_or((usize::MAX, CorpusResult::Passed))
    }

    /// Sends one board to `driver`, starting the process if there is none. If the process gives no
    /// answer, it is killed and `driver` is left as `None`.
    pub(super) fn solve(
        &self,
        driver: &mut Option<Process>,
        board: &Board,
        limits: Limits,
    ) -> Result<ReplyWithOutput, JudgeError> {
        // A cache or a leak grows with every board, and LeetCode runs far fewer boards than we do.
        // So a process that had already grown large, and then exceeds a limit, gets a second try
        // afresh.
        let had_grown_large = driver.as_ref().is_some_and(|old| old.memory() > limits.memory / 3);
        let mut process = match driver.take().or_else(|| self.take_idle_driver()) {
            Some(process) => process,
            None => self.start(limits)?.0,
        };
        let mut input = Vec::new();
        grid::write(board, &mut input);
        process.send(&input);
        let response = match self.next_line(&mut process, limits) {
            Ok((printed, line)) => {
                *driver = Some(process);
                ReplyWithOutput::new(reply::from_answer(&line), &printed)
            }
            Err(termination) => {
                let response = ReplyWithOutput::of_termination(
                    termination,
                    &process.stdout,
                    Some(&self.build),
                    limits,
                );
                drop(process);
                if had_grown_large && response.reply.is_over_a_limit() {
                    return self.solve(driver, board, limits);
                }
                response
            }
        };
        if !self.launch.inconclusive_errors.is_empty() && !response.reply.is_right_for(board) {
            self.check_inconclusive(response.reply.detail().unwrap_or_default())?;
        }
        Ok(response)
    }

    /// Starts the driver, and waits until it has loaded the solution. Also gives the error that it
    /// passed over, which is empty if there was none.
    fn start(&self, limits: Limits) -> Result<(Process, String), JudgeError> {
        let mut process = self.build.start(&mut self.launch.command(), Streams::Merged, None)?;
        process.send(format!("{}\n", self.token).as_bytes());
        let limits = Limits { time: limits.time.max(LOAD_TIME), ..BUILD_LIMITS };
        match self.next_line(&mut process, limits) {
            Ok((_, error)) => Ok((process, error.trim().to_owned())),
            Err(termination) => {
                let diagnostics = self.build.error_text(termination, &process.stdout);
                self.check_inconclusive(&diagnostics)?;
                Err(self.build.reword(JudgeError::Compile(diagnostics)))
            }
        }
    }

    /// What the solution prints before the driver's next line, and that line without its token.
    fn next_line(
        &self,
        process: &mut Process,
        limits: Limits,
    ) -> Result<(Vec<u8>, String), Termination> {
        let (token, mut searched) = (self.token.as_bytes(), 0);
        process.watch(limits, |output| {
            let Some(found) = memchr::memmem::find(&output[searched..], token) else {
                searched = output.len().saturating_sub(token.len());
                return None;
            };
            let start = searched + found;
            let end = start + memchr::memchr(b'\n', &output[start..])?;
            let line = String::from_utf8_lossy(&output[start + token.len()..end]).into_owned();
            Some((output.drain(..=end).take(start).collect(), line))
        })
    }

    /// Fails if our way of running the solution, and not the solution, may have caused this error.
    fn check_inconclusive(&self, error: &str) -> Result<(), JudgeError> {
        let file = self.build.source.name();
        let feature = self
            .launch
            .inconclusive_errors
            .iter()
            .find_map(|feature| feature.explain(&file, error));
        feature.map_or(Ok(()), |feature| Err(JudgeError::Unsupported(feature)))
    }
}
