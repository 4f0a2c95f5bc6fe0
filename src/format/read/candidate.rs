//! What the stages hand to each other: cells and rows, and then findings.

use super::error::Problem;
use super::lex::Span;
use crate::board::Board;
use crate::format::Entry;

/// What stands in one place of a matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Empty,
    Integer(i32),
    /// A fraction, or too large a number.
    OtherNumber,
    Word,
}

impl Content {
    /// Reads `16`, and the same as programs and spreadsheets write it: `16.0`, `1.6e1`, `16i32`.
    pub(super) fn of(text: &str) -> Self {
        const SUFFIXES: [&str; 9] = ["i16", "i32", "i64", "isize", "LL", "ll", "L", "l", "n"];
        if let Ok(value) = text.parse() {
            return Self::Integer(value);
        }
        let bare = SUFFIXES.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
        let has_digit = bare.contains(|letter: char| letter.is_ascii_digit());
        match bare.trim_end_matches('_').parse::<f64>() {
            Ok(value) if has_digit && f64::from(value as i32) == value => {
                Self::Integer(value as i32)
            }
            Ok(_) if has_digit => Self::OtherNumber,
            _ if text.is_empty() => Self::Empty,
            _ => Self::Word,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) content: Content,
    pub(super) span: Span,
}

impl Cell {
    pub(super) fn count(&self) -> Option<usize> {
        if let Content::Integer(value) = self.content { value.try_into().ok() } else { None }
    }

    /// The top and bottom rows of every board hold a -1, so it is the mark of one.
    pub(super) fn is_mark(&self) -> bool {
        self.content == Content::Integer(-1)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.content, Content::Integer(_) | Content::OtherNumber)
    }

    pub(super) fn is_word(&self) -> bool {
        self.content == Content::Word
    }

    pub(super) fn is_empty(&self) -> bool {
        self.content == Content::Empty
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    pub(super) span: Span,
    /// It stands among words or code, so it may be no part of a board.
    pub(super) is_loose: bool,
}

impl Row {
    /// A row of one cell or more.
    pub(super) fn new(cells: &[Cell]) -> Self {
        let span = cells[0].span.start..cells[cells.len() - 1].span.end;
        Self { cells: cells.to_vec(), span, is_loose: false }
    }

    pub(super) fn has(&self, test: impl Fn(&Cell) -> bool) -> bool {
        self.cells.iter().any(test)
    }

    pub(super) fn is_pair(&self) -> bool {
        self.cells.len() == 2 && !self.has(|cell| cell.count().is_none())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(Cell::is_empty)
    }
}

/// How many cells of the rows pass a test.
pub(super) fn count(rows: &[Row], test: impl Fn(&Cell) -> bool) -> usize {
    rows.iter().flat_map(|row| &row.cells).filter(|cell| test(cell)).count()
}

/// From the first of one or more rows to the last.
pub(super) fn extent(rows: &[Row]) -> Span {
    rows[0].span.start..rows[rows.len() - 1].span.end
}

/// How surely a candidate is meant as a board. These are the rows of the table in `docs/reading.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Code,
    Unsure,
    Comment,
    Firm,
}

/// A candidate that has been interpreted and validated.
pub(super) struct Finding {
    pub(super) extent: Span,
    pub(super) weight: Weight,
    pub(super) outcome: Result<Entry, Problem>,
    /// The answer that its record claims.
    pub(super) stored_rolls: Option<i64>,
    /// A guess that went into reading it, of which the user is told.
    pub(super) caveat: Option<String>,
}

impl Finding {
    pub(super) fn new(extent: Span, weight: Weight, outcome: Result<Board, Problem>) -> Self {
        Self { extent, weight, outcome: outcome.map(Entry::from), stored_rolls: None, caveat: None }
    }

    pub(super) fn fault(span: Span, weight: Weight, message: impl Into<String>) -> Self {
        Self::new(span.clone(), weight, Problem::at(span, message))
    }
}
