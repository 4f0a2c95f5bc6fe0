//! The parts that the steps of reading hand to each other: cells, problems and findings.

use crate::board::Board;
use crate::format::{Entry, Notation};

/// Byte offsets into the plain text.
pub(super) type Span = std::ops::Range<usize>;

/// What stands in one place of a matrix. An empty one is a sheet's plain square.
#[derive(Clone)]
pub(super) struct Cell {
    pub(super) value: Option<f64>,
    pub(super) span: Span,
}

pub(super) type Row = Vec<Cell>;

impl Cell {
    /// Reads `16`, and the same as programs and spreadsheets write it: `16.0`, `1.6e1`, `16i32`.
    pub(super) fn of(text: &str, start: usize) -> Self {
        let parse = || {
            let bare = ["i16", "i32", "i64", "isize"].iter().find_map(|it| text.strip_suffix(it));
            bare.unwrap_or(text).trim_end_matches(['_', 'L', 'l', 'n']).parse().ok()
        };
        let value = match text.as_bytes() {
            b"-1" => Some(-1.0),
            [b'0'..=b'9', ..] | [b'-' | b'+' | b'.', _, ..] => parse(),
            _ => None,
        };
        Self { value: value.filter(|it: &f64| it.is_finite()), span: start..start + text.len() }
    }

    pub(super) fn integer(&self) -> Option<i32> {
        self.value.map(|value| value as i32).filter(|&whole| self.value == Some(whole.into()))
    }

    /// Its value, if it is a whole number from 0 up.
    pub(super) fn as_usize(&self) -> Option<usize> {
        self.integer()?.try_into().ok()
    }

    pub(super) fn is_minus_one(&self) -> bool {
        self.value == Some(-1.0)
    }

    pub(super) fn is_number(&self) -> bool {
        self.value.is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.span.is_empty()
    }

    pub(super) fn is_word(&self) -> bool {
        !self.is_number() && !self.is_empty()
    }
}

pub(super) fn is_pair(row: &[Cell]) -> bool {
    row.len() == 2 && row.iter().all(|cell| cell.as_usize().is_some())
}

/// From the first of one or more cells to the last.
pub(super) fn extent(cells: &[Cell]) -> Span {
    cells[0].span.start..cells[cells.len() - 1].span.end
}

/// How surely some text is meant as a board, as in "What is read, noted or refused" in
/// `docs/reading.md`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    Code,
    Unsure,
    Sure,
}

/// The place of a fault, and its message.
pub(super) type Problem = (Span, String);

pub(super) fn problem<T>(span: Span, message: impl Into<String>) -> Result<T, Problem> {
    Err((span, message.into()))
}

/// A stretch of text that looks like a board, with that board or what is wrong with it.
pub(super) struct Finding {
    pub(super) extent: Span,
    pub(super) confidence: Confidence,
    pub(super) notation: Notation,
    pub(super) outcome: Result<Box<Entry>, Problem>,
    /// The text of its numbers, without any words between them.
    pub(super) sources: Vec<Span>,
    /// The answer that its record claims.
    pub(super) stored_rolls: Option<i64>,
    /// It is a jump list that states no size.
    pub(super) assumes_size: bool,
    /// What to tell the user of how it was read.
    pub(super) note: Option<&'static str>,
    /// How many boards a test count calls for, from this one on.
    pub(super) boards_due: usize,
}

impl Finding {
    pub(super) fn new(extent: Span, confidence: Confidence, board: Result<Board, Problem>) -> Self {
        let (outcome, notation) = (board.map(|board| Box::new(board.into())), Notation::Brackets);
        let (stored_rolls, assumes_size, note, boards_due) = Default::default();
        let sources = vec![extent.clone()];
        Self {
            extent,
            confidence,
            notation,
            outcome,
            sources,
            stored_rolls,
            assumes_size,
            note,
            boards_due,
        }
    }

    pub(super) fn fault(span: Span, confidence: Confidence, message: impl Into<String>) -> Self {
        Self::new(span.clone(), confidence, problem(span, message))
    }

    /// Refuses its board, if there is a problem and it had none.
    pub(super) fn refuse(&mut self, problem: Option<Problem>) {
        if let (Ok(_), Some(problem)) = (&self.outcome, problem) {
            self.outcome = Err(problem);
        }
    }
}
