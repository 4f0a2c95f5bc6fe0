//! Rows of text to a board, with each fault traced to its cell.

use super::error::{Problem, Span};
use super::lex::Content;
use crate::board::{Board, BoardError, MAX_SIZE, MAX_SQUARES, MIN_SIZE, zigzag};

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) content: Content,
    pub(super) span: Span,
}

impl Cell {
    /// The matrix value. An empty cell of a sheet is -1.
    pub(super) fn value(&self) -> Result<i32, Problem> {
        let fault = match self.content {
            Content::Integer(value) => return Ok(value),
            Content::Empty => return Ok(-1),
            Content::OtherNumber => "this is not the number of a square",
            Content::Text => "this is not a number",
        };
        Problem::at(self.span.clone(), format!("{fault}; write a whole number, or -1 for no jump"))
    }

    pub(super) fn is_answer(&self, answer: Option<i64>) -> bool {
        matches!(self.content, Content::Integer(value) if answer == Some(value.into()))
    }

    pub(super) fn is(&self, number: usize) -> bool {
        i32::try_from(number).is_ok_and(|number| self.content == Content::Integer(number))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    pub(super) span: Span,
}

impl Row {
    /// The top and bottom rows of every board hold a -1, so it is the mark of one.
    pub(super) fn has_minus_one(&self) -> bool {
        self.cells.iter().any(|cell| cell.content == Content::Integer(-1))
    }

    pub(super) fn count(&self, kind: impl Fn(Content) -> bool) -> usize {
        self.cells.iter().filter(|cell| kind(cell.content)).count()
    }
}

/// Checks one or more rows as a board.
pub(super) fn board(rows: &[Row]) -> Result<Board, Problem> {
    let values =
        |row: &Row| row.cells.iter().map(Cell::value).collect::<Result<Vec<i32>, Problem>>();
    let matrix = rows.iter().map(values).collect::<Result<Vec<_>, _>>()?;
    let (height, width) = (rows.len(), matrix[0].len());
    let whole = rows[0].span.start..rows[height - 1].span.end;
    if width > MAX_SIZE {
        let message =
            format!("this row has {width} cells, but a board is {MAX_SIZE} x {MAX_SIZE} at most");
        return Problem::at(rows[0].span.clone(), message);
    }
    if height != width && width >= MIN_SIZE && matrix.iter().all(|row| row.len() != height) {
        let fix = if height < width {
            "it is cut off, or a row is missing"
        } else {
            "remove the extra rows"
        };
        let message = format!(
            "this board is {width} cells wide but {height} high, and must be square; {fix}"
        );
        return Problem::at(rows[height.min(width + 1) - 1].span.clone(), message);
    }
    Board::from_rows(&matrix).map_err(|error| {
        let span = match error {
            BoardError::Size { .. } | BoardError::Syntax { .. } => whole,
            BoardError::Ragged { row, .. } => rows[row].span.clone(),
            BoardError::OutOfRange { row, column, .. }
            | BoardError::JumpOnStart { row, column, .. }
            | BoardError::JumpOnGoal { row, column, .. } => rows[row].cells[column].span.clone(),
        };
        Problem { span, message: error.to_string() }
    })
}

/// A valid board in plain JSON at the start of `text`, and the length of its text.
///
/// This is the fast way in for large files. It explains nothing: whatever it declines, the lenient
/// parser reads or diagnoses.
pub(super) fn plain_json(text: &[u8]) -> Option<(Board, usize)> {
    let mut cells = [0_i16; MAX_SQUARES];
    let (mut count, mut size) = (0, 0);
    let mut rest = text.strip_prefix(b"[")?;
    loop {
        rest = rest.strip_prefix(b"[")?;
        let row_start = count;
        let after_row = loop {
            let digit = |byte: &u8| i16::from(byte - b'0');
            let (value, tail) = match rest {
                [b'-', b'1', tail @ ..] => (-1, tail),
                [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', tail @ ..] => {
                    (100 * digit(a) + 10 * digit(b) + digit(c), tail)
                }
                [a @ b'1'..=b'9', b @ b'0'..=b'9', tail @ ..] => (10 * digit(a) + digit(b), tail),
                [a @ b'1'..=b'9', tail @ ..] => (digit(a), tail),
                _ => return None,
            };
            *cells.get_mut(count)? = value;
            count += 1;
            match after_comma(tail) {
                Some(tail) => rest = tail,
                None => break tail.strip_prefix(b"]")?,
            }
        };
        size = if row_start == 0 { count } else { size };
        if count - row_start != size {
            return None;
        }
        match after_comma(after_row) {
            Some(tail) => rest = tail,
            None => break rest = after_row.strip_prefix(b"]")?,
        }
    }
    if size < MIN_SIZE || count != size * size {
        return None;
    }
    let mut board = Board::plain(size);
    for (row, cells) in cells[..count].chunks_exact(size).enumerate() {
        for (column, &value) in cells.iter().enumerate().filter(|&(_, &value)| value != -1) {
            board.fill(zigzag::square_at(size, row, column), value.into()).ok()?;
        }
    }
    Some((board, text.len() - rest.len()))
}

fn after_comma(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b',', b' ', rest @ ..] | [b',', rest @ ..] => Some(rest),
        _ => None,
    }
}
