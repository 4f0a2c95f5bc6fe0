//! Rows as a board: whether they are valid, and how surely they are meant as one.

use super::parts::{Cell, Confidence, Finding, Problem, Row, Span, extent, problem};
use crate::board::{Board, BoardError, MAX_SIZE};

/// One or more rows as a board, with each fault traced to its cell.
pub(super) fn board(rows: &[Row]) -> Result<Board, Problem> {
    let value = |cell: &Cell| {
        let what = if cell.is_number() { "the number of a square" } else { "a number" };
        let fault = || format!("this is not {what}; write a whole number, or -1 for no jump");
        cell.integer().or(cell.is_empty().then_some(-1)).ok_or_else(|| (cell.span.clone(), fault()))
    };
    let values = rows.iter().map(|row| row.iter().map(value).collect());
    let matrix: Vec<Vec<i32>> = values.collect::<Result<_, _>>()?;
    let (height, width) = (rows.len(), rows[0].len());
    if width > MAX_SIZE || rows.iter().all(|row| row.len() != height) {
        let fault = format!("this board is {width} cells wide but {height} high");
        let rule = format!("it must be square, and {MAX_SIZE} x {MAX_SIZE} at most");
        let fix = "look for a row that is missing, cut off or spare";
        return problem(
            extent(&rows[height.min(width + 1) - 1]),
            format!("{fault}; {rule}; {fix}"),
        );
    }
    Board::from_rows(&matrix).map_err(|error| match error {
        BoardError::Size { .. } | BoardError::Syntax { .. } => {
            (extent(&rows[0]), error.to_string())
        }
        BoardError::Ragged { row, .. } => (extent(&rows[row]), error.to_string()),
        BoardError::OutOfRange { row, column, .. }
        | BoardError::JumpOnStart { row, column, .. }
        | BoardError::JumpOnGoal { row, column, .. } => {
            (rows[row][column].span.clone(), error.to_string())
        }
    })
}

/// `is_alone` says that the rows stand by themselves, and not among words or code.
pub(super) fn finding(rows: &[Row], extent: Span, is_alone: bool) -> Finding {
    let (outcome, cells) = (board(rows), rows.concat());
    let minus_ones = cells.iter().filter(|cell| cell.is_minus_one()).count();
    let is_square = rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len());
    let has = |square| cells.iter().any(|cell| cell.as_usize() == Some(square));
    let is_diagram = || is_square && rows.len() <= MAX_SIZE && (1..=cells.len()).all(has);
    let repeats_one_cell = cells.len() > 1 && cells.iter().all(|cell| cell.span == cells[0].span);
    let confidence = match outcome {
        // Bars and commas alone are more often a drawing or a pattern than an empty sheet.
        _ if cells.iter().all(|cell| !cell.is_number()) && !(is_square && is_alone) => {
            Confidence::Code
        }
        Ok(_) if repeats_one_cell => Confidence::Unsure,
        Ok(_) => Confidence::Sure,
        Err(_) if repeats_one_cell || is_diagram() => Confidence::Code,
        Err(_) if is_alone => Confidence::Sure,
        Err(_) if are_steps(&cells) => Confidence::Code,
        Err(_) if minus_ones > 1 && rows.len() > 1 => Confidence::Sure,
        Err(_) if is_square => Confidence::Unsure,
        Err(_) => Confidence::Code,
    };
    Finding::new(extent, confidence, outcome)
}

/// Whether cells are steps on a grid, such as `[-1, 0, 1, 0]` or `[[-1, 0], [0, 1]]`.
pub(super) fn are_steps(cells: &[Cell]) -> bool {
    let minus_ones = cells.iter().filter(|cell| cell.is_minus_one()).count();
    2 * minus_ones <= cells.len() && cells.iter().all(|cell| matches!(cell.integer(), Some(-2..=2)))
}
