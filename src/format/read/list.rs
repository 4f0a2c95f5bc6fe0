//! What one pair of brackets turns out to be.
//!
//! No language's grammar is known here. A list of numbers is a row, a list of rows is a board, and
//! the words between them are passed over.

use super::error::{Problem, Span};
use super::lex::Content;
use super::matrix::{self, Cell, Row};
use crate::board::Board;

/// An open bracket, and what has come since.
pub(super) struct List {
    pub(super) opener: char,
    pub(super) start: usize,
    /// It follows a name or a bracket with no space, as a size or an index does.
    is_attached: bool,
    /// The end of the last board inside it, if there was one.
    pub(super) after_board: Option<usize>,
    cells: Vec<Cell>,
    /// How many of `cells` are not numbers.
    words: usize,
    rows: Vec<Row>,
    has_comma: bool,
    has_unbracketed_rows: bool,
    /// It holds statements or keyed values, so its rows need not belong together.
    is_code: bool,
}

pub(super) enum Meaning {
    Board(Board),
    Row(Row),
    /// One item of the list around it.
    Cell(Cell),
    Nothing,
}

impl List {
    pub(super) fn new(opener: char, start: usize, is_attached: bool) -> Self {
        let (cells, rows) = (Vec::new(), Vec::new());
        Self {
            opener,
            start,
            is_attached,
            after_board: None,
            cells,
            words: 0,
            rows,
            has_comma: false,
            has_unbracketed_rows: false,
            is_code: false,
        }
    }

    pub(super) fn push_cell(&mut self, cell: Cell) {
        self.words += usize::from(!cell.content.is_number());
        self.cells.push(cell);
    }

    pub(super) fn push_row(&mut self, row: Row) {
        self.rows.push(row);
    }

    pub(super) fn push_punctuation(&mut self, letter: char, span: Span) {
        match letter {
            ',' => self.has_comma = true,
            ';' if self.cells.len() > 1 && self.words == 0 => self.end_row(),
            ';' | ':' | '=' => self.is_code = true,
            _ => {}
        }
        if !matches!(letter, ',' | ';') {
            self.push_cell(Cell { content: Content::Text, span });
        }
    }

    /// Ends a row as MATLAB does, with no brackets of its own.
    fn end_row(&mut self) {
        if let (Some(first), Some(last)) = (self.cells.first(), self.cells.last()) {
            let span = first.span.start..last.span.end;
            self.has_unbracketed_rows = true;
            self.rows.push(Row { cells: std::mem::take(&mut self.cells), span });
        }
    }

    /// Forgets what came before a board that ended at `end`, so that a long list stays small.
    pub(super) fn note_board(&mut self, end: usize) -> Result<(), Problem> {
        self.check_no_stray_row()?;
        self.cells.clear();
        self.words = 0;
        self.rows.clear();
        self.after_board = Some(end);
        Ok(())
    }

    fn check_no_stray_row(&self) -> Result<(), Problem> {
        match self.rows.iter().find(|row| row.has_minus_one() && !self.is_code) {
            Some(row) => Problem::at(
                row.span.clone(),
                "this row stands among boards but is in none; check the brackets around it",
            ),
            None => Ok(()),
        }
    }

    fn numbers(&self) -> usize {
        self.cells.len() - self.words
    }

    /// Whether it is an aside in prose, whose closing bracket may never come.
    pub(super) fn is_prose(&self) -> bool {
        self.opener == '(' && self.rows.is_empty() && self.words > self.numbers()
    }

    /// Whether it is a list and nothing else so far, so that a list inside it is a row.
    pub(super) fn is_bare(&self) -> bool {
        self.opener != '(' && self.cells.is_empty() && !self.is_code
    }

    /// Whether leaving it open must have lost something.
    pub(super) fn needs_closing(&self) -> bool {
        let is_data = self.opener == '[' && (self.after_board.is_some() || self.words == 0);
        is_data || self.holds_a_board_part()
    }

    pub(super) fn holds_a_board_part(&self) -> bool {
        let has_minus_one = self.cells.iter().any(|cell| cell.content == Content::Integer(-1));
        self.is_matrix() || (has_minus_one && self.after_board.is_none())
    }

    fn is_matrix(&self) -> bool {
        let marked = self.rows.iter().filter(|row| row.has_minus_one()).count();
        if self.is_code {
            return marked > 1;
        }
        let is_table = self.rows.len() > 1 && self.rows.iter().all(|row| row.cells.len() > 1);
        marked > 0 || is_table || (!self.rows.is_empty() && self.opener == '[' && self.words == 0)
    }

    /// Closes it at `end`. `outer` is the list around it.
    pub(super) fn close(mut self, end: usize, outer: Option<&Self>) -> Result<Meaning, Problem> {
        let span = self.start..end;
        if self.after_board.is_some() {
            return self.check_no_stray_row().map(|()| Meaning::Nothing);
        }
        // `List.of([..])` and `{{..}}` only wrap a row.
        let may_wrap = self.opener == '(' || (self.opener == '{' && outer.is_some());
        if may_wrap && !self.is_code && self.numbers() == 0 && self.rows.len() == 1 {
            return Ok(Meaning::Row(self.rows.remove(0)));
        }
        if self.is_matrix() {
            return self.into_board().map(Meaning::Board);
        }
        let is_listed = self.opener != '(' && outer.is_some_and(Self::is_bare) && !self.is_code;
        Ok(match &self.cells[..] {
            [] | [_] if self.opener == '[' && self.is_attached => Meaning::Nothing,
            [] if self.opener == '(' || !self.rows.is_empty() => Meaning::Nothing,
            [only] if self.opener == '(' && only.content.is_number() => Meaning::Cell(only.clone()),
            _ if self.numbers() > self.words
                || self.cells.is_empty()
                || (is_listed && self.has_comma) =>
            {
                Meaning::Row(Row { cells: self.cells, span })
            }
            _ => Meaning::Cell(Cell { content: Content::Text, span }),
        })
    }

    fn into_board(mut self) -> Result<Board, Problem> {
        if self.has_unbracketed_rows {
            self.end_row();
        }
        match self.cells.iter().find(|cell| cell.content.is_number()) {
            Some(stray) => Problem::at(
                stray.span.clone(),
                "this number is in no row; check the brackets around it",
            ),
            None => matrix::board(&self.rows),
        }
    }
}
