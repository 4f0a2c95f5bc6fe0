//! What a solver did with one board.

use super::mistakes::Prediction;
use crate::board::{Board, MAX_SQUARES};
use crate::solve::{answer_number, min_rolls};

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Answer(i64),
    /// No number came. The text is the error, or what came in place of a number.
    Fault(Fault, String),
}

/// A way to fail on a board. Only the judge limits the output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The wrong number, or something that is no whole number.
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// How long to wait for an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Timeout {
    Full,
    /// A hang is likely, and waiting out each one would leave time for only a few boards.
    Short,
}

impl Fault {
    pub(super) fn headline(self) -> &'static str {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::Crash => "Runtime error",
            Self::TimeLimit => "Time limit exceeded",
            Self::MemoryLimit => "Memory limit exceeded",
            Self::OutputLimit => "Output limit exceeded",
        }
    }

    /// The outcome by which a wrong solver of the catalogue predicts this fault. Every limit counts
    /// as a hang, since a search without end may exceed any of them first.
    pub fn as_prediction(self) -> Prediction {
        match self {
            Self::WrongAnswer => Prediction::Nonsense,
            Self::Crash => Prediction::Crash,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit => Prediction::Hang,
        }
    }
}

impl Reply {
    pub fn is_right_for(&self, board: &Board) -> bool {
        *self == Self::Answer(answer_number(min_rolls(board)))
    }

    /// The fault of a reply that is not right.
    pub fn fault(&self) -> Fault {
        match self {
            Self::Answer(_) => Fault::WrongAnswer,
            Self::Fault(fault, _) => *fault,
        }
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.fault().as_prediction() == Prediction::Hang
    }

    /// How long to wait on further boards, for a solver that gave this reply.
    pub(crate) fn timeout(&self) -> Timeout {
        if self.is_over_a_limit() { Timeout::Short } else { Timeout::Full }
    }

    /// The error or the limit, in words.
    pub fn detail(&self) -> Option<&str> {
        match self {
            Self::Fault(fault, detail) if *fault != Fault::WrongAnswer => Some(detail.trim_end()),
            _ => None,
        }
    }

    /// Whether this is what a wrong solver of the catalogue predicts.
    pub(super) fn fits(&self, predicted: Prediction) -> bool {
        match (predicted, self) {
            (Prediction::Unsure, _) => true,
            (Prediction::Nonsense, Self::Answer(answer)) => {
                !(-1..=MAX_SQUARES as i64).contains(answer)
            }
            (_, Self::Answer(answer)) => predicted == Prediction::Answer(*answer),
            (_, Self::Fault(fault, _)) => predicted == fault.as_prediction(),
        }
    }
}
