//! A spreadsheet's rows, in which an empty cell is a plain square.

use super::error::Problem;
use super::lex::Content;
use super::matrix::{self, Row};
use super::rows::{Located, in_order, is_empty, is_heading};

/// With `from_the_top`, every empty row is part of a board, but for those at the end.
pub(super) fn take_boards(
    rows: &mut Vec<Row>,
    keep: usize,
    from_the_top: bool,
) -> Result<Vec<Located>, Problem> {
    let width = rows.iter().find(|row| !is_empty(row)).unwrap_or(&rows[0]).cells.len().max(1);
    rows.retain(|row| !is_empty(row) || row.cells.len() == width);
    let filled = rows.iter().rposition(|row| !is_empty(row)).map_or(0, |last| last + 1);
    let has_spare_column = rows.len() + 1 == width
        && rows
            .iter()
            .all(|row| row.cells.len() == width && row.cells[width - 1].content == Content::Empty);
    if has_spare_column && filled > 0 {
        if !from_the_top {
            return Problem::at(
                rows[rows.len() - 1].span.clone(),
                "either this sheet is cut off after this row, or each row ends with a spare \
                 separator; add the missing row, or pass --from sheet to drop the empty last column",
            );
        }
        rows.iter_mut().for_each(|row| row.cells.truncate(width - 1));
    } else if from_the_top && keep == 0 {
        rows.truncate(filled.max(1).next_multiple_of(width));
    } else if filled == 0 && rows.len() != width {
        rows.clear();
    } else if !from_the_top && rows.len() > width && rows.iter().any(|row| is_spare(row, width)) {
        if keep > 0 {
            return ambiguous(rows, width);
        }
        return between_spare_rows(&std::mem::take(rows), width);
    }
    in_order(rows, keep, |_, _| false)
}

/// Whether a sheet's row may be no part of any board.
fn is_spare(row: &Row, width: usize) -> bool {
    is_empty(row) || is_heading(row, width)
}

/// An empty row may be padding or a row without jumps. This accepts the rows only if exactly one
/// choice of padding leaves valid boards.
fn between_spare_rows(rows: &[Row], width: usize) -> Result<Vec<Located>, Problem> {
    let board_at = |start: usize| {
        let rows = rows.get(start..start + width).filter(|rows| !rows.iter().all(is_empty))?;
        matrix::board(rows).ok()
    };
    // readings[i] counts the ways to read the rows from i on.
    let mut readings = vec![0_u8; rows.len() + 1];
    readings[rows.len()] = 1;
    for start in (0..rows.len()).rev() {
        let skipping = if is_spare(&rows[start], width) { readings[start + 1] } else { 0 };
        readings[start] =
            skipping.saturating_add(board_at(start).map_or(0, |_| readings[start + width]));
    }
    match readings[0] {
        0 => {
            let spare =
                rows.iter().take(rows.len() % width).take_while(|row| is_spare(row, width)).count();
            let mut rest = rows[spare..].to_vec();
            while !rest.len().is_multiple_of(width) && rest.pop_if(|row| is_empty(row)).is_some() {}
            return in_order(&mut rest, 0, |_, _| false);
        }
        1 => {}
        _ => return ambiguous(rows, width),
    }
    let (mut boards, mut start) = (Vec::new(), 0);
    while start < rows.len() {
        let board = board_at(start).filter(|_| readings[start + width] == 1);
        let height = if board.is_some() { width } else { 1 };
        boards.extend(board.map(|board| (board, rows[start].span.start)));
        start += height;
    }
    Ok(boards)
}

fn ambiguous<T>(rows: &[Row], width: usize) -> Result<T, Problem> {
    let row = rows.iter().find(|row| is_spare(row, width)).unwrap_or(&rows[0]);
    Problem::at(
        row.span.clone(),
        "this sheet can be read in two ways, since rows like this one may or may not be part of a \
         board; delete the spare rows, or pass --from sheet to count every row from the first",
    )
}
