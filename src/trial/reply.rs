//! What a solver did with one board.

use super::subject::Patience;
use crate::board::{Board, MAX_SQUARES};
use crate::corpus::wrong::Outcome;
use crate::solve::{answer_number, min_rolls};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Answer(i64),
    /// No number came. The text is the error, or what came in place of a number.
    Fault(Fault, String),
}

/// A way to give no number. A subject defines those that only it can meet, such as its limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fault {
    /// The name in `judge --json`.
    pub(crate) verdict: &'static str,
    pub(crate) headline: &'static str,
    /// What the catalogue's wrong solvers call it.
    pub(crate) outcome: Outcome,
}

impl Fault {
    pub(crate) const GARBLED: Self =
        Self { verdict: "wrong-answer", headline: "Wrong answer", outcome: Outcome::Nonsense };
    pub(crate) const CRASH: Self =
        Self { verdict: "runtime-error", headline: "Runtime error", outcome: Outcome::Crash };
    pub(crate) const TIME_LIMIT: Self =
        Self { verdict: "time-limit", headline: "Time limit exceeded", outcome: Outcome::Hang };
}

impl Reply {
    pub(crate) fn is_right_for(&self, board: &Board) -> bool {
        *self == Self::Answer(answer_number(min_rolls(board)))
    }

    /// The fault of a reply that is not right. A wrong number has the verdict of a garbled one.
    pub(crate) fn fault(&self) -> Fault {
        match self {
            Self::Answer(_) => Fault::GARBLED,
            Self::Fault(fault, _) => *fault,
        }
    }

    /// How long to wait on other boards, for a solver that has replied so.
    pub(crate) fn patience(&self) -> Patience {
        if self.fault() == Fault::TIME_LIMIT { Patience::Short } else { Patience::Full }
    }

    /// The error or the limit, in words.
    pub(crate) fn detail(&self) -> Option<&str> {
        match self {
            Self::Fault(fault, detail) if *fault != Fault::GARBLED => Some(detail.trim_end()),
            _ => None,
        }
    }

    /// Whether this is what a wrong solver of the catalogue predicts.
    pub(super) fn fits(&self, predicted: Outcome) -> bool {
        match (predicted, self) {
            (Outcome::Unsure, _) => true,
            (Outcome::Nonsense, Self::Answer(answer)) => {
                !(-1..=MAX_SQUARES as i64).contains(answer)
            }
            (_, Self::Answer(answer)) => predicted == Outcome::Answer(*answer),
            (_, Self::Fault(fault, _)) => predicted == fault.outcome,
        }
    }
}
