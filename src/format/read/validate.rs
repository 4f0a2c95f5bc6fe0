//! Turns rows into a board, and traces each fault to its cell.

use super::parts::{Cell, Content, Problem, Row, extent};
use crate::board::{Board, BoardError, MAX_SIZE, MIN_SIZE};

/// One or more rows as a matrix. An empty cell of a sheet is -1.
pub(super) fn matrix(rows: &[Row]) -> Result<Board, Problem> {
    let value = |cell: &Cell| {
        let fault = match cell.content {
            Content::Integer(value) => return Ok(value),
            Content::Empty => return Ok(-1),
            Content::OtherNumber => "this is not the number of a square",
            Content::Word => "this is not a number",
        };
        Problem::at(cell.span.clone(), format!("{fault}; write a whole number, or -1 for no jump"))
    };
    let values = rows.iter().map(|row| row.cells.iter().map(value).collect());
    let matrix: Vec<Vec<i32>> = values.collect::<Result<_, _>>()?;
    let (height, width) = (rows.len(), matrix[0].len());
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
            BoardError::Size { .. } | BoardError::Syntax { .. } => extent(rows),
            BoardError::Ragged { row, .. } => rows[row].span.clone(),
            BoardError::OutOfRange { row, column, .. }
            | BoardError::JumpOnStart { row, column, .. }
            | BoardError::JumpOnGoal { row, column, .. } => rows[row].cells[column].span.clone(),
        };
        Problem { span, message: error.to_string() }
    })
}
