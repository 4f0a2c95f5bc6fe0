//! A pasted solution, built once with its driver.
//!
//! A *driver* is our program that wraps the solution. It takes a random *token* as its last
//! argument, and reads boards in the `grid` format. It prints the token and `ready` once, then the
//! token and an answer for each board. In place of either it may print the token, `needs` and
//! something that the machine lacks. The solution cannot print the token by accident, so nothing
//! that it prints is taken for an answer.

use std::process::Command;
use std::time::Duration;

use super::build::{BUILD_LIMITS, Build, Launch};
use super::error::JudgeError;
use super::process::{Limits, Process};
use super::reply;
use super::source::Source;
use crate::corpus::corpus;
use crate::corpus::wrong::Outcome;
use crate::format::grid;
use crate::trial::Reply;

const LOAD_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Program {
    build: Build,
    launch: Launch,
    token: String,
}

impl Program {
    pub(super) fn build(source: Source, limits: Limits) -> Result<Self, JudgeError> {
        let mut build = Build::new(source, limits)?;
        let (launch, other_dialect) = (build.source.language.build)(&mut build)?;
        let token = format!("snlgen-{:016x}", rand::random::<u64>());
        let mut program = Self { build, launch, token };
        // Where the text fits two dialects, the one in which it works better is the one meant.
        if let Some(other) = other_dialect {
            let usual_score = program.corpus_boards_passed(limits);
            let usual = std::mem::replace(&mut program.launch, other);
            if usual_score == corpus().len() || program.corpus_boards_passed(limits) <= usual_score
            {
                program.launch = usual;
            }
        }
        Ok(program)
    }

    /// How many boards of the corpus the solution passes before its first failure.
    fn corpus_boards_passed(&self, limits: Limits) -> usize {
        let mut driver = None;
        let passes = corpus().iter().take_while(|case| {
            let mut input = Vec::new();
            grid::write(&case.board, &mut input);
            self.ask(&mut driver, &input, limits).is_ok_and(|reply| reply.is_right_for(&case.board))
        });
        passes.count()
    }

    pub(super) fn note(&self) -> Option<&'static str> {
        self.launch.note
    }

    /// Sends one board to `driver`, starting the process if there is none. If the process gives no
    /// answer, it is killed and `driver` is left as `None`.
    pub(super) fn ask(
        &self,
        driver: &mut Option<Process>,
        input: &[u8],
        limits: Limits,
    ) -> Result<Reply, JudgeError> {
        // A cache or a leak grows with every board, and LeetCode runs far fewer boards than we do.
        // So a process that had already grown large, and then exceeds a limit, gets a second try
        // afresh.
        let had_grown_large = driver.as_ref().is_some_and(|old| old.memory() > limits.memory / 3);
        let mut process = driver.take().map_or_else(|| self.start(limits), Ok)?;
        process.stderr.clear();
        process.send(input);
        let ending = match process.watch(limits, |output| self.take_line(output)) {
            Ok(line) => {
                *driver = Some(process);
                return line.map(|line| reply::from_output(&line));
            }
            Err(ending) => ending,
        };
        let copy = self.build.copy().display().to_string();
        let said = (self.launch.condense)(&String::from_utf8_lossy(&process.stderr), &copy);
        let reply = reply::from_ending(ending, &self.build.in_users_terms(&said), limits);
        drop(process);
        if had_grown_large && reply.fault().outcome() == Outcome::Hang {
            return self.ask(driver, input, limits);
        }
        Ok(reply)
    }

    /// Starts the driver, and waits until it has loaded the solution.
    fn start(&self, limits: Limits) -> Result<Process, JudgeError> {
        let Launch { words, environment, .. } = &self.launch;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).arg(&self.token).envs(environment.iter().copied());
        let mut process = self.build.spawn(&mut command)?;
        let limits = Limits { time: limits.time.max(LOAD_TIME), ..BUILD_LIMITS };
        match process.watch(limits, |output| self.take_line(output)) {
            Ok(line) => line.map(|_| process),
            Err(ending) => Err(self.build.failure(ending, &process)),
        }
    }

    /// Takes the driver's line out of the output, and drops what the solution printed before it.
    fn take_line(&self, output: &mut Vec<u8>) -> Option<Result<String, JudgeError>> {
        let Some(start) = memchr::memmem::find(output, self.token.as_bytes()) else {
            output.drain(..output.len().saturating_sub(self.token.len()));
            return None;
        };
        let end = start + memchr::memchr(b'\n', &output[start..])?;
        let line = String::from_utf8_lossy(&output[start + self.token.len()..end]).into_owned();
        output.drain(..end);
        Some(match line.strip_prefix(" needs ") {
            Some(what) => Err(self.build.lacks(&self.build.in_users_terms(what))),
            None => Ok(line),
        })
    }
}
