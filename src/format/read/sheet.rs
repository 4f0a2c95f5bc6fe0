//! A spreadsheet's rows, in which an empty cell is a plain square and an empty row may be padding.

use std::ops::Range;

use super::parts::{Cell, Finding, Row, Weight, count, extent};
use super::validate;

/// Where each board lies among the rows, which it first tidies. With `from_the_top`, every empty
/// row is part of a board, but for those at the end. `goes_on` says that more rows may follow.
pub(super) fn split(
    rows: &mut Vec<Row>,
    from_the_top: bool,
    goes_on: bool,
) -> Result<Vec<Range<usize>>, Box<Finding>> {
    let width = rows.iter().find(|row| !row.is_blank()).unwrap_or(&rows[0]).cells.len();
    rows.retain(|row| !row.is_blank() || row.cells.len() == width);
    let filled = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
    let weight = if count(rows, Cell::is_number) > 0 { Weight::Firm } else { Weight::Code };
    let refuse = |row: &Row, message: &str| {
        Box::new(Finding::fault(row.span.clone(), weight, message).over(extent(rows)))
    };
    let has_spare_column = filled > 0
        && rows.len() + 1 == width
        && width > 2
        && rows.iter().all(|row| row.cells.len() == width && row.cells[width - 1].is_empty());
    match rows.iter().find(|row| is_spare(row, width) && rows.len() > width) {
        _ if has_spare_column && from_the_top => {
            rows.iter_mut().for_each(|row| row.cells.truncate(width - 1));
            Ok(back_to_back(0..rows.len(), width - 1))
        }
        _ if has_spare_column => Err(refuse(
            &rows[rows.len() - 1],
            "either this sheet is cut off after this row, or each row ends with a spare separator; \
             add the missing row, or pass --from sheet to drop the empty last column",
        )),
        _ if from_the_top && !goes_on => {
            Ok(back_to_back(0..rows.len().min(filled.max(1).next_multiple_of(width)), width))
        }
        _ if filled == 0 && rows.len() != width && !from_the_top => Ok(Vec::new()),
        Some(row) if !from_the_top => between_spare_rows(rows, width, goes_on).ok_or_else(|| {
            refuse(
                row,
                "this sheet can be read in two ways, since rows like this one may or may not be part of a \
                 board; delete the spare rows, or pass --from sheet to count every row from the first",
            )
        }),
        _ => Ok(back_to_back(0..rows.len(), width)),
    }
}

/// A single row left over joins the last board, and more make a short one. Either is refused later.
fn back_to_back(rows: Range<usize>, width: usize) -> Vec<Range<usize>> {
    let starts =
        rows.clone().step_by(width).filter(|start| *start == rows.start || start + 1 < rows.end);
    starts
        .map(|start| start..if start + width + 1 >= rows.end { rows.end } else { start + width })
        .collect()
}

/// Whether the cells count up from 0 or 1.
pub(super) fn is_counting<'a>(cells: impl IntoIterator<Item = &'a Cell> + Clone) -> bool {
    (0..2).any(|first| {
        (first..).zip(cells.clone()).all(|(number, cell)| cell.count() == Some(number))
    })
}

/// Whether the cells give the size (`4`, or `4 4`), or number the columns.
pub(super) fn is_heading(cells: &[Cell], width: usize) -> bool {
    let sizes = cells.iter().take(2).take_while(|cell| cell.count() == Some(width)).count();
    (sizes > 0 && cells[sizes..].iter().all(Cell::is_empty))
        || (cells.len() == width && is_counting(cells))
}

/// Whether a row may be no part of any board.
fn is_spare(row: &Row, width: usize) -> bool {
    row.is_blank() || is_heading(&row.cells, width)
}

/// The boards, unless more than one choice of padding leaves valid ones.
fn between_spare_rows(rows: &[Row], width: usize, goes_on: bool) -> Option<Vec<Range<usize>>> {
    let is_board = |rows: &[Row]| !rows.iter().all(Row::is_blank) && validate::matrix(rows).is_ok();
    // ways[i] counts the ways to read the first i rows: those that end in padding, and in a board.
    let mut ways = vec![[0_u8, 1]];
    let total = |[padded, whole]: [u8; 2]| padded.saturating_add(whole);
    for end in 1..=rows.len() {
        let padded = if is_spare(&rows[end - 1], width) { total(ways[end - 1]) } else { 0 };
        let start = end
            .checked_sub(width)
            .filter(|&start| total(ways[start]) > 0 && is_board(&rows[start..end]));
        ways.push([padded, start.map_or(0, |start| total(ways[start]))]);
    }
    // If more rows follow, the last few may be the top of a board.
    let mut ends = (0..=rows.len()).rev().take(if goes_on { 3 * width } else { 0 });
    let mut end = ends.find(|&end| ways[end] == [0, 1]).unwrap_or(rows.len());
    match total(ways[end]) {
        0 => return Some(likeliest(rows, width)),
        1 => {}
        _ => return None,
    }
    let mut boards = Vec::new();
    while end > 0 {
        boards.extend((ways[end] == [0, 1]).then(|| end - width..end));
        end -= if ways[end] == [0, 1] { width } else { 1 };
    }
    Some(boards.into_iter().rev().collect())
}

/// Where no reading is valid, the one whose fault is worth showing.
fn likeliest(rows: &[Row], width: usize) -> Vec<Range<usize>> {
    let start = rows.iter().take(rows.len() % width).take_while(|row| is_spare(row, width)).count();
    let last = rows.iter().rev().take((rows.len() - start) % width);
    back_to_back(start..rows.len() - last.take_while(|row| row.is_blank()).count(), width)
}

/// A warning, if the sheet is also a valid board without its empty first row and column.
pub(super) fn margin_warning(rows: &[Row]) -> Option<String> {
    let is_margin =
        rows[0].is_blank() && rows.iter().all(|row| row.cells.len() > 2 && row.cells[0].is_empty());
    let inner: Vec<Row> =
        is_margin.then(|| rows[1..].iter().map(|row| Row::new(&row.cells[1..])).collect())?;
    let size = rows.len();
    (count(&inner, Cell::is_number) > 0 && validate::matrix(&inner).is_ok()).then(|| {
        format!("this sheet is read as {size} x {size}; if its empty first row and column are a margin, delete them")
    })
}
