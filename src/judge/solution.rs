//! What is being judged, and how it gets a board.

use std::ffi::OsString;

use super::error::JudgeError;
use super::process::Limits;
use super::program::Program;
use super::source::Source;
use crate::board::Board;
use crate::format::contest::Site;
use crate::format::{grid, leetcode};

pub(crate) enum Solution {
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

impl Solution {
    pub(crate) fn build(source: Source, limits: Limits) -> Result<Self, JudgeError> {
        Ok(Self::Function(Box::new(Program::build(source, limits)?)))
    }

    /// What the user should know about how it is run.
    pub(crate) fn note(&self) -> Option<&'static str> {
        match self {
            Self::Function(program) => program.note(),
            Self::Command(..) => None,
        }
    }

    fn format(&self) -> InputFormat {
        match self {
            Self::Function(_) => InputFormat::Grid,
            Self::Command(_, format) => *format,
        }
    }

    /// The contest site whose rules its boards must keep.
    pub(super) fn site(&self) -> Option<Site> {
        match self.format() {
            InputFormat::Hackerrank => Some(Site::HackerRank),
            InputFormat::Baekjoon => Some(Site::Baekjoon),
            InputFormat::Grid | InputFormat::Leetcode | InputFormat::Jsonl => None,
        }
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
        self.site().is_none_or(|site| site.input_for(board).is_some())
    }
}
