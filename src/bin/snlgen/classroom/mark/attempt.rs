//! What is read from a file of answers, before it is matched to a student.

use super::key::KeyPuzzle;
use super::reading::{self, Asked};
use super::result::Mark;
use crate::classroom::sender::Sender;

pub(super) struct Attempt {
    pub(super) sender: Sender,
    /// `None` for the whole file.
    pub(super) line: Option<usize>,
    pub(super) content: Content,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Content {
    Answer(Answer),
    /// Something that may answer this puzzle, or any, and why it cannot be marked.
    Unclear(Option<usize>, String),
    /// No answer to this puzzle, or to any. It shows that its sender exists.
    Blank(Option<usize>),
}

impl Content {
    /// The puzzle that it is an attempt at, even a blank one.
    pub(super) fn puzzle(&self) -> Option<usize> {
        match self {
            Self::Answer(answer) => Some(answer.puzzle),
            Self::Blank(puzzle) => *puzzle,
            Self::Unclear(..) => None,
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Answer {
    pub(super) puzzle: usize,
    /// One cell, or a count and its dice.
    pub(super) cells: Vec<(String, Asked)>,
    /// Of the board that was played, if it says.
    pub(super) fingerprint: Option<String>,
}

impl Answer {
    /// Where there are dice and a count, both must be right. `None` if it was played on another board.
    pub(super) fn mark(&self, puzzle: &KeyPuzzle) -> Option<Mark> {
        let marks = (self.cells.iter())
            .map(|(cell, asked)| (reading::mark(cell, *asked, self.puzzle, puzzle), *asked));
        // Of a count and its dice, a fault comes before `right`, `unreadable` before other faults,
        // and the dice before the count.
        let (worst, _) = marks.min_by_key(|(mark, asked)| {
            (*mark == Mark::Right, !mark.is_unreadable(), *asked != Asked::Dice)
        })?;
        self.fingerprint.as_ref().is_none_or(|it| *it == puzzle.fingerprint).then_some(worst)
    }
}
