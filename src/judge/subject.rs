//! What is being judged, and a conversation with it.

use std::ffi::OsString;
use std::process::Command;

use super::error::JudgeError;
use super::process::{Ending, Limits, Process};
use super::program::Program;
use super::reply::Reply;
use crate::board::Board;
use crate::format::contest::Site;
use crate::format::{grid, leetcode};

pub(crate) enum Subject {
    /// A LeetCode solution: one process answers board after board.
    Function(Box<Program>),
    /// A contest program and its arguments: one process for each board.
    Command(Vec<OsString>, InputFormat),
}

/// How a contest program gets its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InputFormat {
    Grid,
    Leetcode,
    Jsonl,
    Hackerrank,
    Baekjoon,
}

impl Subject {
    fn format(&self) -> InputFormat {
        match self {
            Self::Function(_) => InputFormat::Grid,
            Self::Command(_, format) => *format,
        }
    }

    /// Whether it may be given only boards that keep a contest site's rules.
    pub(super) fn is_for_a_site(&self) -> bool {
        matches!(self.format(), InputFormat::Hackerrank | InputFormat::Baekjoon)
    }

    /// The text that it gets for a board, unless its format's rules forbid the board.
    pub(crate) fn input(&self, board: &Board) -> Option<Vec<u8>> {
        let mut input = Vec::new();
        match self.format() {
            InputFormat::Hackerrank => return Site::HackerRank.input_for(board),
            InputFormat::Baekjoon => return Site::Baekjoon.input_for(board),
            InputFormat::Grid => grid::write(board, &mut input),
            InputFormat::Leetcode => leetcode::write(board, &mut input),
            // A whole record would give the answer away.
            InputFormat::Jsonl => {
                input.extend(format!("{{\"board\":{board},\"size\":{}}}\n", board.size()).bytes())
            }
        }
        Some(input)
    }

    pub(crate) fn allows(&self, board: &Board) -> bool {
        !self.is_for_a_site() || self.input(board).is_some()
    }

    /// A conversation that starts with a fresh process.
    pub(super) fn conversation(&self) -> Conversation<'_> {
        Conversation { subject: self, driver: None }
    }
}

pub(super) struct Conversation<'a> {
    subject: &'a Subject,
    driver: Option<Process>,
}

impl Conversation<'_> {
    /// Puts a board that the subject allows. A driver that died is started again.
    pub(super) fn ask(&mut self, board: &Board, limits: Limits) -> Result<Reply, JudgeError> {
        let input = self.subject.input(board).unwrap_or_default();
        match self.subject {
            Subject::Command(words, _) => run_once(words, &input, limits),
            Subject::Function(program) => {
                let mut driver = self.driver.take().map_or_else(|| program.start(limits), Ok)?;
                let reply = program.ask(&mut driver, &input, limits);
                self.driver = reply.is_ok().then_some(driver);
                Ok(reply.unwrap_or_else(|failure| failure))
            }
        }
    }
}

fn run_once(words: &[OsString], input: &[u8], limits: Limits) -> Result<Reply, JudgeError> {
    let mut process =
        Process::spawn(Command::new(&words[0]).args(&words[1..])).map_err(|cause| {
            JudgeError::CannotRun { program: words[0].display().to_string(), cause }
        })?;
    process.send(input);
    Ok(match process.finish(limits) {
        Ending::Exited(status) if status.success() && !process.stdout.trim_ascii().is_empty() => {
            Reply::from_output(&process.stdout)
        }
        ending => Reply::from_ending(ending, &String::from_utf8_lossy(&process.stderr)),
    })
}
