//! The one place where rows and pairs become boards, with each fault traced to its cell.

use super::candidate::{Cell, Content, Row, extent};
use super::error::Problem;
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

/// Adds a jump, given as a row of two cells. `goes_up` is what its name or its count says of it.
pub(super) fn jump(board: &mut Board, pair: &Row, goes_up: Option<bool>) -> Result<(), Problem> {
    let (size, goal) = (board.size(), board.goal());
    let fault = |message: String| Problem::at(pair.span.clone(), message);
    let (Some(start @ 1..), Some(end @ 1..)) = (pair.cells[0].count(), pair.cells[1].count())
    else {
        return fault("a jump is two squares, which count from 1; correct it".to_owned());
    };
    if start.max(end) > goal {
        return fault(format!(
            "a {size} x {size} board ends at square {goal}; correct this jump, or pass --size. \
             LeetCode 909 has only square boards, up to {MAX_SIZE} x {MAX_SIZE}"
        ));
    }
    if !board.allows(start, end) {
        let why = if start == 1 {
            "play starts on square 1, so no roll lands there"
        } else {
            "the game ends on the last square"
        };
        return fault(format!(
            "LeetCode 909 allows no jump here: {why}, and this one can be left out"
        ));
    }
    if board.jump(start).is_some() {
        return fault(format!("square {start} starts a second jump here; keep one"));
    }
    if let Some(goes_up) = goes_up.filter(|&goes_up| start != end && goes_up != (start < end)) {
        let (kind, way) = if goes_up { ("ladder", "up") } else { ("snake", "down") };
        return fault(format!(
            "this is listed as a {kind}, but it does not go {way}; check it, and any counts"
        ));
    }
    board.set_jump(start, end);
    Ok(())
}
