//! What a solution did with one board.

use super::process::Ending;
use crate::board::Board;
use crate::format::answer_number;
use crate::solve::min_rolls;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Answer(i64),
    /// An answer that is no whole number.
    Garbled(String),
    /// How it died, and what it said.
    Crash(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// What runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 6] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
    "Cannot allocate memory",
];

impl Reply {
    pub(super) fn from_output(output: &[u8]) -> Self {
        let text = String::from_utf8_lossy(output);
        let text = text.trim_start_matches('\u{feff}').trim();
        text.parse().map_or_else(|_| Self::Garbled(text.chars().take(200).collect()), Self::Answer)
    }

    /// The reply of a process that gave no answer.
    pub(super) fn from_ending(ending: Ending, stderr: &str) -> Self {
        match ending {
            Ending::Time => Self::TimeLimit,
            Ending::Output => Self::OutputLimit,
            Ending::Memory => Self::MemoryLimit,
            Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign)) => {
                Self::MemoryLimit
            }
            Ending::Exited(status) if status.success() => Self::Crash(format!(
                "The solution exited without an answer.\n{}",
                last_lines(stderr)
            )),
            Ending::Exited(status) => {
                Self::Crash(format!("The solution stopped ({status}).\n{}", last_lines(stderr)))
            }
        }
    }

    pub(super) fn is_right_for(&self, board: &Board) -> bool {
        *self == Self::Answer(answer_number(min_rolls(board)))
    }

    /// The verdict for a reply that is not right. The set of names is fixed, so a flood of output
    /// counts among the run-time errors.
    pub(crate) fn verdict(&self) -> &'static str {
        match self {
            Self::Answer(_) | Self::Garbled(_) => "wrong-answer",
            Self::Crash(_) | Self::OutputLimit => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
        }
    }
}

/// An error comes last, after any debugging output.
fn last_lines(text: &str) -> String {
    let mut lines: Vec<String> =
        text.trim().lines().rev().take(20).map(|line| line.chars().take(400).collect()).collect();
    lines.reverse();
    lines.join("\n")
}
