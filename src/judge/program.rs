//! A pasted solution, built once with its driver.
//!
//! A driver takes a token as its last argument, and reads boards in the `grid` format. It prints
//! the token and `ready` once, then the token and an answer for each board. The solution cannot
//! print the token by accident, so nothing that it prints is taken for an answer.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use super::build::{BUILD_LIMITS, Build, Source};
use super::error::JudgeError;
use super::process::{Limits, Process};
use super::reply;
use crate::trial::Reply;

const LOAD_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Program {
    build: Build,
    launch: Vec<OsString>,
    token: String,
}

impl Program {
    pub(crate) fn build(source: Source, limits: Limits) -> Result<Self, JudgeError> {
        let build = Build::new(source)?;
        let launch = build.launch(limits)?;
        Ok(Self { build, launch, token: format!("snlgen-{:016x}", rand::random::<u64>()) })
    }

    /// Where the solution crashes on an input, for a language whose crashes do not say.
    pub(super) fn locate_crash(&self, input: &[u8]) -> Option<String> {
        let launch = self.build.launch_with_sanitizers()?;
        let mut command = self.command(&launch);
        command
            .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
            .env("UBSAN_OPTIONS", "print_stacktrace=1");
        let mut process = Process::spawn(&mut command).ok()?;
        process.send(input);
        process.finish(Limits { time: LOAD_TIME, ..BUILD_LIMITS });
        let report = String::from_utf8_lossy(&process.stderr);
        let place = &report[report.find(self.build.copy.to_str()?)?..];
        Some(format!("at {}", self.build.in_users_terms(place.lines().next()?)))
    }

    /// Starts the driver, and waits until it has loaded the solution.
    pub(super) fn start(&self, limits: Limits) -> Result<Process, JudgeError> {
        let mut process = self.build.spawn(&mut self.command(&self.launch))?;
        let limits = Limits { time: limits.time.max(LOAD_TIME), ..BUILD_LIMITS };
        match process.watch(limits, |output| self.take_reply(output)) {
            Ok(_) => Ok(process),
            Err(ending) => Err(self.build.build_failure(ending, &process)),
        }
    }

    /// Puts one board to a running driver. After an `Err`, the process is of no more use.
    pub(super) fn ask(
        &self,
        process: &mut Process,
        input: &[u8],
        limits: Limits,
    ) -> Result<Reply, Reply> {
        process.stderr.clear();
        process.send(input);
        process.watch(limits, |output| self.take_reply(output)).map_err(|ending| {
            let said = self.build.in_users_terms(&String::from_utf8_lossy(&process.stderr));
            reply::from_ending(ending, &said, limits)
        })
    }

    /// Takes the driver's line out of the output, and drops what the solution printed before it.
    fn take_reply(&self, output: &mut Vec<u8>) -> Option<Reply> {
        let Some(start) = memchr::memmem::find(output, self.token.as_bytes()) else {
            output.drain(..output.len().saturating_sub(self.token.len()));
            return None;
        };
        let end = start + memchr::memchr(b'\n', &output[start..])?;
        let reply = reply::from_output(&output[start + self.token.len()..end]);
        output.drain(..end);
        Some(reply)
    }

    fn command(&self, launch: &[OsString]) -> Command {
        let mut command = Command::new(&launch[0]);
        command
            .args(&launch[1..])
            .arg(&self.token)
            .env("RUST_BACKTRACE", "0")
            .env("PYTHONUTF8", "1");
        command
    }
}
