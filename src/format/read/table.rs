//! Reads the blocks that hold rows without brackets, board after board.

use std::ops::Range;

use super::line::{Line, Shape};
use super::parts::{Cell, Finding, Row, Setting, Weight, extent};
use super::{Options, sheet, weigh};
use crate::format::Format;

/// `goes_on` says that more rows may follow the last of these.
pub(super) fn read(
    lines: &[Line],
    may_be_answers: bool,
    goes_on: bool,
    options: Options,
) -> Vec<Finding> {
    let lines = Vec::from_iter(lines.iter().filter(|line| line.lone_number().is_none()));
    let mut rows = Vec::from_iter(lines.iter().filter_map(|line| line.row()).cloned());
    let is_alone = lines.iter().any(|line| matches!(line.shape, Shape::Row(_, Setting::Alone)));
    let setting = match &rows[..] {
        [] => return Vec::new(),
        [_] if may_be_answers => Setting::InCode,
        _ if is_alone => Setting::Alone,
        _ => Setting::InCode,
    };
    let unfolded: Option<Vec<Vec<Row>>> = rows.iter().map(unfold).collect();
    rows = unfolded.map_or(rows, |grids| grids.concat());
    drop_spare_separators(&mut rows);
    drop_labels(&mut rows);
    let is_named_a_sheet = options.from == Some(Format::Sheet);
    let boards = if is_grid(&rows) {
        rows.retain(|row| !row.is_blank());
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        one_after_another(&rows)
    } else {
        match sheet::split(&mut rows, is_named_a_sheet, goes_on) {
            Ok(boards) => boards,
            Err(ambiguous) => return vec![*ambiguous],
        }
    };
    let mut findings = Vec::new();
    for board in boards.into_iter().map(|board| &rows[board]) {
        let mut finding = weigh::matrix(board, setting);
        finding.caveats.extend(sheet::margin_warning(board).filter(|_| !is_named_a_sheet));
        // Past a broken board, nothing tells where the next one starts.
        if finding.outcome.is_err() && finding.weight == Weight::Firm {
            finding.extent.end = extent(&rows).end;
            findings.push(finding);
            break;
        }
        findings.push(finding);
    }
    findings
}

/// Each board starts where the last one ended, and is as high as its first row is wide.
fn one_after_another(rows: &[Row]) -> Vec<Range<usize>> {
    let (mut boards, mut start) = (Vec::new(), 0);
    while start < rows.len() {
        if let [row, next, ..] = &rows[start..]
            && next.has(Cell::is_mark)
            && sheet::is_heading(&row.cells, next.cells.len())
        {
            start += 1;
        }
        let (rest, width) = (&rows[start..], rows[start].cells.len());
        // One row too many is this board's fault, not the start of another.
        let has_extra_row = rest.len() == width + 1 && rest[width].cells.len() == width;
        // A board's top row has a -1, so leading rows without one may be something else.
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
    let size = first.count().filter(|&size| size > 1 && size == cells.len().isqrt())?;
    let is_grid = line.has(Cell::is_mark) && cells.len() == size * size;
    is_grid.then(|| cells.chunks(size).map(Row::new).collect())
}

/// A separator at the end of each row of a grid would hide its labels.
fn drop_spare_separators(rows: &mut [Row]) {
    let ends_in_one = |row: &Row| match &row.cells[..] {
        [_, inner @ .., last] => {
            last.is_empty() && inner.len() > 1 && !inner.iter().any(Cell::is_empty)
        }
        _ => false,
    };
    if rows.iter().all(ends_in_one) && rows.iter().any(|row| row.has(Cell::is_mark)) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
}

/// Drops a first column of words or of counting numbers, and the row that counts the other columns.
fn drop_labels(rows: &mut Vec<Row>) {
    let mut start = 0;
    while start < rows.len() {
        let size = rows[start].cells.len() - 1;
        if !has_labels(&rows[start..], size) {
            start += 1;
            continue;
        }
        rows[start..start + size].iter_mut().for_each(|row| _ = row.cells.remove(0));
        let above = start.checked_sub(1).map(|above| &rows[above].cells);
        if above.is_some_and(|cells| cells.len() == size + 1 && sheet::is_counting(&cells[1..])) {
            start -= 1;
            rows.remove(start);
        }
        start += size;
    }
}

/// Whether the rows start with a board of this size that has a label before each row.
fn has_labels(rows: &[Row], size: usize) -> bool {
    let is_wide = |row: &Row| row.cells.len() == size + 1;
    let Some(table) = rows.get(..size).filter(|table| size > 1 && table.iter().all(is_wide)) else {
        return false;
    };
    let labels = || table.iter().map(|row| &row.cells[0]);
    // A board's own first column may count too, but then its bottom row follows.
    let is_own_column = rows.get(size).filter(|next| is_wide(next)).is_some_and(|next| {
        next.cells[0].is_mark() || next.cells[0].is_empty() && !sheet::is_counting(&next.cells[1..])
    });
    let count = sheet::is_counting(labels()) || sheet::is_counting(labels().rev());
    (labels().all(Cell::is_word) || count) && !is_own_column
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
