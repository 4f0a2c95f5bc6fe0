//! What is being judged, and how it gets a board.

use std::ffi::OsString;

use super::error::JudgeError;
use super::process::Limits;
use super::program::Program;
use super::source::Source;
use crate::board::Board;
use crate::format::Format;
use crate::site::Site;

pub(crate) enum Solution {
    /// A LeetCode solution: one process answers board after board.
    Function(Box<Program>),
    /// A contest program and its arguments: one process for each board.
    Command(Vec<OsString>, Format),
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

    fn format(&self) -> Format {
        match self {
            Self::Function(_) => Format::Grid,
            Self::Command(_, format) => *format,
        }
    }

    /// The contest site whose rules its boards must keep.
    pub(crate) fn site(&self) -> Option<Site> {
        self.format().site()
    }

    /// The solution's input for a board, or `None` if its format's rules forbid the board.
    pub(crate) fn input(&self, board: &Board) -> Option<Vec<u8>> {
        self.format().input_for(board)
    }

    pub(crate) fn allows(&self, board: &Board) -> bool {
        self.site().is_none_or(|site| site.allows(board))
    }
}
