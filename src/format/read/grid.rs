//! Consecutive rows without brackets, board after board.

use std::ops::Range;

use super::candidate::{Cell, Finding, Row, Weight, extent};
use super::{sheet, weigh};

/// Takes boards off the front of `rows` until no more than `keep` rows are left.
pub(super) fn read(rows: &mut Vec<Row>, keep: usize, is_named_a_sheet: bool) -> Vec<Finding> {
    if let [only] = &rows[..]
        && let Some(unfolded) = unfold(only)
    {
        *rows = unfolded;
    }
    // Spare separators would hide the labels. In a sheet, they may be a column of plain squares.
    let ends_in_a_spare = |row: &Row| matches!(&row.cells[..], [_, inner @ .., last] if last.is_empty() && inner.len() > 1 && !inner.iter().any(Cell::is_empty));
    if rows.iter().any(|row| row.has(Cell::is_mark)) && rows.iter().all(ends_in_a_spare) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
    drop_labels(rows, keep);
    let boards = if is_grid(rows) {
        rows.retain(|row| !row.is_blank());
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        one_after_another(rows, keep)
    } else {
        match sheet::split(rows, keep, is_named_a_sheet) {
            Ok(boards) => boards,
            Err(ambiguous) => {
                rows.clear();
                return vec![*ambiguous];
            }
        }
    };
    let mut findings: Vec<Finding> =
        boards.iter().map(|board| weigh::matrix(&rows[board.clone()])).collect();
    for (finding, board) in findings.iter_mut().zip(&boards) {
        finding.caveat = sheet::margin_warning(&rows[board.clone()]).filter(|_| !is_named_a_sheet);
    }
    // Past a broken board, nothing tells where the next one starts.
    if let Some(broken) = findings
        .iter()
        .position(|finding| finding.outcome.is_err() && finding.weight == Weight::Firm)
    {
        findings.truncate(broken + 1);
        findings[broken].extent.end = extent(rows).end;
        rows.clear();
    }
    rows.drain(
        ..if keep == 0 {
            rows.len()
        } else {
            boards.last().map_or(0, |last| last.end.min(rows.len()))
        },
    );
    findings
}

/// A row of code is no part of a table beside it, unless it is as wide, or is a heading that lacks
/// only the column of labels.
pub(super) fn belong_together(above: &Row, below: &Row) -> bool {
    let slack = usize::from(!above.has(Cell::is_mark));
    above.is_loose == below.is_loose || above.cells.len().abs_diff(below.cells.len()) <= slack
}

/// Each board starts where the last one ended, and is as high as its first row is wide.
fn one_after_another(rows: &[Row], keep: usize) -> Vec<Range<usize>> {
    let (mut boards, mut start) = (Vec::new(), 0);
    while rows.len() - start > keep {
        if let [row, next, ..] = &rows[start..]
            && next.has(Cell::is_mark)
            && sheet::is_heading(&row.cells, next.cells.len())
        {
            start += 1;
        }
        let (rest, width) = (&rows[start..], rows[start].cells.len());
        // One row too many is this board's fault, not the start of another.
        let has_extra_row =
            keep == 0 && rest.len() == width + 1 && rest[width].cells.len() == width;
        // A board's top row has a -1, so rows before one that has none are something else.
        let unmarked = rest.iter().take_while(|row| !row.has(Cell::is_mark)).count();
        let is_other = unmarked > 0
            && rest.get(unmarked).is_none_or(|next| unmarked >= width || next.cells.len() != width);
        let height =
            if is_other { unmarked } else { width + usize::from(has_extra_row) }.min(rest.len());
        boards.push(start..start + height);
        start += height;
    }
    boards
}

/// The rows of a grid that stands on one line, after its size.
fn unfold(line: &Row) -> Option<Vec<Row>> {
    let (first, cells) = line.cells.split_first()?;
    let size = cells.len().isqrt();
    let is_grid = line.has(Cell::is_mark)
        && size > 1
        && first.count() == Some(size)
        && cells.len() == size * size;
    is_grid.then(|| {
        cells.chunks(size).map(|cells| Row { is_loose: line.is_loose, ..Row::new(cells) }).collect()
    })
}

/// Drops a first column of words or of counting numbers, and the row that counts the other columns.
fn drop_labels(rows: &mut Vec<Row>, keep: usize) {
    let mut start = 0;
    while start + keep < rows.len() {
        let size = rows[start].cells.len() - 1;
        let table = rows
            .get(start..start + size)
            .filter(|table| size > 1 && table.iter().all(|row| row.cells.len() == size + 1));
        let labels: Vec<Cell> =
            table.unwrap_or_default().iter().map(|row| row.cells[0].clone()).collect();
        let upwards: Vec<Cell> = labels.iter().rev().cloned().collect();
        let are_labels = table.is_some()
            && (labels.iter().all(Cell::is_word)
                || sheet::is_counting(&labels)
                || sheet::is_counting(&upwards));
        // A board's own first column may count too, but then its bottom row follows.
        let is_own_column = rows.get(start + size).is_some_and(|next| {
            next.cells.len() == size + 1
                && (next.cells[0].is_mark()
                    || next.cells[0].is_empty() && !sheet::is_counting(&next.cells[1..]))
        });
        if !are_labels || is_own_column {
            start += 1;
            continue;
        }
        for row in &mut rows[start..start + size] {
            row.cells.remove(0);
            row.is_loose = row.has(Cell::is_word);
        }
        let above = start.checked_sub(1).map(|above| &rows[above].cells);
        if above.is_some_and(|cells| cells.len() == size + 1 && sheet::is_counting(&cells[1..])) {
            start -= 1;
            rows.remove(start);
        }
        start += size;
    }
}

/// Whether -1 marks every plain square, so that empty cells are only margins and trailing commas.
fn is_grid(rows: &[Row]) -> bool {
    let top = rows.iter().find(|row| row.has(Cell::is_mark)).and_then(filled_columns);
    let has_even_margins = |columns: Range<usize>| {
        let mut rows = rows
            .iter()
            .filter(|row| !row.is_blank() && !sheet::is_heading(&row.cells, columns.len()));
        columns.len() > 1 && rows.all(|row| filled_columns(row).as_ref() == Some(&columns))
    };
    !rows.iter().any(|row| row.has(Cell::is_empty)) || top.is_some_and(has_even_margins)
}

/// The columns of a row's filled cells, if they have no gap.
fn filled_columns(row: &Row) -> Option<Range<usize>> {
    let is_filled = |cell: &Cell| !cell.is_empty();
    let columns = row.cells.iter().position(is_filled)?..row.cells.iter().rposition(is_filled)? + 1;
    row.cells[columns.clone()].iter().all(is_filled).then_some(columns)
}
