//! The parts that the steps of reading hand to each other: cells, rows, problems and findings.

use super::lex::Span;
use crate::board::Board;
use crate::format::Entry;

/// What stands in one place of a matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Empty,
    Integer(i32),
    /// A fraction, too large a number, or the `-56` of `4-56`.
    OtherNumber,
    Word,
}

impl Content {
    /// A -1, called a *mark* because every board has one in its top row and in its bottom row.
    pub(super) const MARK: Self = Self::Integer(-1);

    /// Its value, if it is a whole number from 0 up.
    pub(super) fn count(self) -> Option<usize> {
        if let Self::Integer(value) = self { value.try_into().ok() } else { None }
    }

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
        self.content.count()
    }

    pub(super) fn is_mark(&self) -> bool {
        self.content == Content::MARK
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
}

/// What stands around a row on its line. Among words or code, it may be no part of a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Alone,
    InCode,
}

impl Row {
    /// A row of one cell or more.
    pub(super) fn new(cells: &[Cell]) -> Self {
        let span = cells[0].span.start..cells[cells.len() - 1].span.end;
        Self { cells: cells.to_vec(), span }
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

/// How surely some text is meant as a board. Least sure first, as in the table under "What is
/// read, named or refused" in `docs/reading.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Code,
    Unsure,
    Comment,
    Firm,
}

/// A fault, before its line and column have been looked up.
pub(super) struct Problem {
    pub(super) span: Span,
    pub(super) message: String,
}

impl Problem {
    pub(super) fn at<T>(span: Span, message: impl Into<String>) -> Result<T, Self> {
        Err(Self { span, message: message.into() })
    }
}

/// A stretch of text that looks like a board, with that board or what is wrong with it.
pub(super) struct Finding {
    pub(super) extent: Span,
    pub(super) weight: Weight,
    pub(super) outcome: Result<Entry, Problem>,
    /// The answer that its record claims.
    pub(super) stored_rolls: Option<i64>,
    /// The guesses that went into reading it, of which the user is told.
    pub(super) caveats: Vec<String>,
}

impl Finding {
    pub(super) fn new(extent: Span, weight: Weight, outcome: Result<Board, Problem>) -> Self {
        Self {
            extent,
            weight,
            outcome: outcome.map(Entry::from),
            stored_rolls: None,
            caveats: Vec::new(),
        }
    }

    pub(super) fn fault(span: Span, weight: Weight, message: impl Into<String>) -> Self {
        Self::new(span.clone(), weight, Problem::at(span, message))
    }

    pub(super) fn over(self, extent: Span) -> Self {
        Self { extent, ..self }
    }
}
