//! A pattern in the wrong answers themselves, such as being too high by 1.

use std::fmt;

use crate::board::Board;
use crate::harness::reply::{Fault, Reply};
use crate::solve::min_rolls;
use crate::text::printable;

/// The fewest failures in the sample for which a pattern is reported.
pub(super) const MIN_FAILURES: usize = 50;

#[derive(Clone, PartialEq)]
pub(super) enum AnswerPattern {
    /// The same number, or the same text, every time.
    Same(Reply),
    /// The answer less the right one.
    OffBy(i64),
    /// Unreachable counts as higher than any number of rolls, here and in `TooLow`.
    TooHigh,
    TooLow,
}

impl AnswerPattern {
    /// The patterns of one failure that would fix every other answer.
    pub(super) fn exact(board: &Board, reply: &Reply) -> Vec<Self> {
        let same = (reply.fault() == Fault::WrongAnswer).then(|| Self::Same(reply.clone()));
        same.into_iter().chain(excess(board, reply).map(Self::OffBy)).collect()
    }

    /// The most exact pattern that all the failures have.
    pub(super) fn of(failures: &[(Board, Reply)]) -> Option<Self> {
        let (board, reply) = failures.first()?;
        // A search that nearly always gives up can still, on a rare board, find a long way round. So
        // "always -1" is not claimed.
        let exact = Self::exact(board, reply).into_iter().filter(|_| *reply != Reply::Answer(-1));
        let mut candidates = exact.chain([Self::TooHigh, Self::TooLow]);
        candidates.find(|pattern| failures.iter().all(|(board, reply)| pattern.fits(board, reply)))
    }

    pub(super) fn fits(&self, board: &Board, wrong: &Reply) -> bool {
        let excess = excess(board, wrong);
        match self {
            Self::Same(reply) => wrong == reply,
            Self::OffBy(amount) => excess == Some(*amount),
            Self::TooHigh => excess.map_or(*wrong == Reply::Answer(-1), |excess| excess > 0),
            Self::TooLow => excess.map_or(matches!(wrong, Reply::Answer(0..)), |excess| excess < 0),
        }
    }
}

/// The answer less the right one, if both are counts of rolls.
fn excess(board: &Board, reply: &Reply) -> Option<i64> {
    let &Reply::Answer(answer @ 0..) = reply else { return None };
    Some(answer - i64::from(min_rolls(board)?))
}

/// The end of a sentence that starts "All 50 wrong answers seen were".
impl fmt::Display for AnswerPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same(Reply::Answer(answer)) => write!(f, "{answer}"),
            Self::Same(Reply::Fault(_, text)) => f.write_str(&printable(text)),
            Self::OffBy(amount @ 0..) => write!(f, "too high by {amount}"),
            Self::OffBy(amount) => write!(f, "too low by {}", -amount),
            Self::TooHigh => f.write_str("-1 or too high"),
            Self::TooLow => f.write_str("too low, or a count where there is no way"),
        }
    }
}
