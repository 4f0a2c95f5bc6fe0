//! Consecutive rows without brackets: a grid or a sheet.

use std::ops::Range;

use super::error::Problem;
use super::lex::Content;
use super::matrix::{Cell, Row};
use super::rows::{Located, in_order, is_empty, is_heading};
use super::sheet;

/// Takes whole boards off the front of `rows` until no more than `keep` rows are left.
pub(super) fn take_boards(
    rows: &mut Vec<Row>,
    keep: usize,
    is_named_a_sheet: bool,
) -> Result<Vec<Located>, Problem> {
    if let [only] = &rows[..]
        && let Some(unfolded) = unfold(only)
    {
        *rows = unfolded;
    }
    if !is_grid(rows) {
        return sheet::take_boards(rows, keep, is_named_a_sheet);
    }
    rows.retain(|row| !is_empty(row));
    for row in rows.iter_mut() {
        row.cells.retain(is_filled);
    }
    in_order(rows, keep, |row, next| next.has_minus_one() && is_heading(row, next.cells.len()))
}

/// The rows of a grid that stands on one line, after its size.
fn unfold(line: &Row) -> Option<Vec<Row>> {
    let (first, cells) = line.cells.split_first()?;
    let size = cells.len().isqrt();
    let row = |cells: &[Cell]| Row {
        cells: cells.to_vec(),
        span: cells[0].span.start..cells[size - 1].span.end,
    };
    (line.has_minus_one() && first.is(size) && cells.len() == size * size)
        .then(|| cells.chunks(size).map(row).collect())
}

/// Whether -1 marks every plain square, so that empty cells are only margins and trailing commas.
fn is_grid(rows: &[Row]) -> bool {
    let top = rows.iter().find(|row| row.has_minus_one()).and_then(filled_columns);
    let has_even_margins = |columns: Range<usize>| {
        let mut rows = rows.iter().filter(|row| !is_empty(row) && !is_heading(row, columns.len()));
        columns.len() > 1 && rows.all(|row| filled_columns(row).as_ref() == Some(&columns))
    };
    rows.iter().all(|row| row.cells.iter().all(is_filled)) || top.is_some_and(has_even_margins)
}

/// The columns of a row's filled cells, if they have no gap.
fn filled_columns(row: &Row) -> Option<Range<usize>> {
    let columns = row.cells.iter().position(is_filled)?..row.cells.iter().rposition(is_filled)? + 1;
    row.cells[columns.clone()].iter().all(is_filled).then_some(columns)
}

fn is_filled(cell: &Cell) -> bool {
    cell.content != Content::Empty
}
