//! Whether a file of answers is a table, and which row is its header.

use super::cell::label;
use super::role::{ColumnChoice, Role};
use crate::classroom::LineError;
use crate::classroom::table::{Row, Table};

pub(super) fn has_header(text: &str, choices: &[ColumnChoice]) -> bool {
    Table::has_header(text, |row| rate(row, choices))
}

pub(super) fn find_table(text: &str, choices: &[ColumnChoice]) -> Result<Option<Table>, LineError> {
    let Some(table) = Table::find(text, |row| rate(row, choices))? else { return Ok(None) };
    // Rows above the header would be lost, and those of a second table read by the wrong header.
    let (first, width) = (table.header.filled().next(), table.header.filled().count());
    let is_row = |row: &&Row| row.filled().count() >= width.max(3) || rate(row, &[]) > 1;
    let is_header = |row: &&Row| row.filled().any(|it| Some(it) == first) && rate(row, &[]) > 1;
    let message =
        "this row is not under its own header; keep one table in a file, with the header on top";
    match table.titles.iter().find(is_row).or(table.rows.iter().find(is_header)) {
        Some(row) => Err(LineError::new(row.line, message)),
        None => Ok(Some(table)),
    }
}

/// How many of a row's cells are headings that we know. 0 if it cannot be a header.
fn rate(row: &Row, choices: &[ColumnChoice]) -> usize {
    let is_known = |&column: &usize| {
        // `Puzzle 1: 6` is an answer.
        let is_answered =
            label(row.cell(column)).is_some_and(|it| it.1.starts_with(char::is_numeric));
        choices.iter().any(|it| it.is_for(row, column))
            || (!is_answered && Role::of(row.cell(column)) != Role::Unknown)
    };
    match (0..row.cells.len()).filter(is_known).count() {
        _ if row.filled().count() < 2 || row.filled().any(|cell| cell.contains('{')) => 0,
        // `Puzzle 1,6` is a line of a numbered list.
        1 if label(row.cell(0)).is_some() => 0,
        count => count,
    }
}
