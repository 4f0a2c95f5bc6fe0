//! Consecutive rows without brackets, cut into boards.

use super::error::Problem;
use super::lex::Content;
use super::matrix::{self, Cell, Row};
use crate::board::Board;

/// A board, and the offset where it starts.
pub(super) type Located = (Board, usize);

/// Takes whole boards off the front of `rows` until no more than `keep` rows are left.
///
/// `from_the_top` settles a sheet's empty rows: each is a row of a board, but for those at the end.
pub(super) fn take_boards(
    rows: &mut Vec<Row>,
    keep: usize,
    from_the_top: bool,
) -> Result<Vec<Located>, Problem> {
    if let [only] = &rows[..]
        && let Some(unfolded) = unfold(only)
    {
        *rows = unfolded;
    }
    if spells_out_plain_cells(rows) {
        rows.retain(|row| !is_empty(row));
        for row in rows.iter_mut() {
            row.cells.retain(|cell| cell.content != Content::Empty);
        }
        return in_order(rows, keep, |row, next| {
            next.has_minus_one() && is_heading(row, next.cells.len())
        });
    }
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
                "either this sheet is cut off after this row, or each row ends with a spare separator; \
             add the missing row, or pass --from sheet to drop the empty last column",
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

/// Whether -1 marks the plain cells, so that empty ones are only margins and trailing commas.
fn spells_out_plain_cells(rows: &[Row]) -> bool {
    let is_filled = |cell: &Cell| cell.content != Content::Empty;
    let filled_runs =
        |row: &Row| row.cells.split(|cell| !is_filled(cell)).filter(|run| !run.is_empty()).count();
    let top = rows.iter().find(|row| row.has_minus_one());
    // A sheet with a -1 in a corner or two still leaves its other plain cells empty.
    let is_full = |row: &Row| row.cells.iter().filter(|cell| is_filled(cell)).count() > 1;
    let has_no_empty_cell = rows.iter().all(|row| row.cells.iter().all(is_filled));
    has_no_empty_cell || (top.is_some_and(is_full) && rows.iter().all(|row| filled_runs(row) <= 1))
}

fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.content == Content::Empty)
}

/// Whether the row gives the size (`4`, or `4 4`), or numbers the columns.
fn is_heading(row: &Row, width: usize) -> bool {
    let cells = &row.cells;
    let sizes = cells.iter().take(2).take_while(|cell| cell.is(width)).count();
    let gives_size = sizes > 0 && cells[sizes..].iter().all(|cell| cell.content == Content::Empty);
    let counts_from = |first: usize| {
        cells.len() == width && cells.iter().zip(first..).all(|(cell, number)| cell.is(number))
    };
    gives_size || counts_from(0) || counts_from(1)
}

/// Whether a sheet's row may be no part of any board.
fn is_spare(row: &Row, width: usize) -> bool {
    is_empty(row) || is_heading(row, width)
}

/// Each board starts where the last one ended, and is as high as its first row is wide.
fn in_order(
    rows: &mut Vec<Row>,
    keep: usize,
    skips: impl Fn(&Row, &Row) -> bool,
) -> Result<Vec<Located>, Problem> {
    let mut boards = Vec::new();
    let mut rest = &rows[..];
    while rest.len() > keep {
        if let [row, next, ..] = rest
            && skips(row, next)
        {
            rest = &rest[1..];
        }
        // One row too many is this board's fault, not the start of another.
        let width = rest[0].cells.len().max(1);
        let height =
            if rest.len() == width + 1 && keep == 0 { rest.len() } else { width.min(rest.len()) };
        boards.push((matrix::board(&rest[..height])?, rest[0].span.start));
        rest = &rest[height..];
    }
    rows.drain(..rows.len() - rest.len());
    Ok(boards)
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
        "this sheet can be read in two ways, since rows like this one may or may not be part of a board; \
         delete the spare rows, or pass --from sheet to count every row from the first",
    )
}
