//! Grids and sheets: rows without brackets. In a sheet, an empty cell is a plain square, and an
//! empty row may be padding.

use std::ops::Range;

use super::line::{Line, LineKind};
use super::matrix;
use super::parts::{Cell, Confidence, Finding, Row, Span};
use super::text::Text;
use crate::format::{Format, Notation};

const SPARE_COLUMN: &str = "either this sheet is cut off, or each row ends with a spare separator; \
    add the missing row, or pass `from` sheet to drop the empty last column";
const SPARE_ROWS: &str = "this sheet can be read in two ways, since its empty rows may or may not \
    be part of a board; delete the spare ones, or pass `from` sheet to count every row";
const MARGIN: &str =
    "this sheet's empty first row and column count; if they are a margin, delete them";

/// How many lines the table takes that starts here, if one does. Every board has a -1 or an empty
/// cell in its top row, but among jumps only a -1 starts one.
pub(super) fn length(lines: &[Line], is_among_jumps: bool) -> Option<usize> {
    let is_plain = |cell: &Cell| cell.is_minus_one() || cell.is_empty() && !is_among_jumps;
    let has_plain = |row: &Row| row.iter().any(is_plain);
    let mut rows = lines.iter().map_while(|line| line.row().filter(|row| row.len() > 1)).peekable();
    let numbers_columns = || lines[0].filled().len() > 2 && count_up(lines[0].filled().iter());
    let top = rows.next().filter(|top| has_plain(top) && !numbers_columns())?;
    if top.len() <= 2 && !has_plain(rows.peek()?) {
        return None;
    }
    let (mut width, mut length) = (top.len(), 1);
    // The numbers of the columns of a second table are wider than its boards.
    let is_heading = |row: &Row| {
        row.len() > 3
            && row[0].is_empty()
            && count_up(row[1..].iter().filter(|it| !it.is_empty()))
            && top[0].as_usize().is_some()
            && !row[2].is_empty()
    };
    for row in rows.take_while(|row| !is_heading(row)) {
        if row.len() != width && !has_plain(row) {
            break;
        }
        (width, length) = (row.len(), length + 1);
    }
    Some(length)
}

pub(super) fn read(text: &Text<'_>, lines: &[Line], may_be_answers: bool) -> Vec<Finding> {
    let has_bare_row = lines.iter().any(|line| matches!(line.shape, LineKind::Row(_, true)));
    let is_alone = has_bare_row && !(may_be_answers && lines.len() == 1);
    let (is_sheet, mut findings) = (text.options.from == Some(Format::Sheet), Vec::new());
    let (mut rows, spans) = rows(lines);
    let (is_one_board, mut spans) = (rows.len() == rows[0].len(), &spans[..]);
    for rows in rows.chunk_by_mut(|a, b| is_one_board || a.len() == b.len()) {
        let spans = spans.split_off(..rows.len()).unwrap_or_default();
        let extent = |board: &Range<usize>| spans[board.start].start..spans[board.end - 1].end;
        drop_labels(rows);
        match boards(rows, is_sheet) {
            Err(fault) => {
                findings.push(Finding::fault(extent(&(0..rows.len())), Confidence::Sure, fault))
            }
            Ok(boards) => findings.extend(boards.into_iter().map(|board| {
                let note = (!is_sheet && may_have_a_margin(&rows[board.clone()])).then_some(MARGIN);
                Finding { note, ..matrix::finding(&rows[board.clone()], extent(&board), is_alone) }
            })),
        }
    }
    for finding in &mut findings {
        finding.notation = Notation::Table;
        // A table in a string is code's to change.
        finding.sources.extend(text.around(finding.extent.start));
    }
    findings
}

/// The rows without any margins, and where each is.
fn rows(lines: &[Line]) -> (Vec<Row>, Vec<Span>) {
    let rows = lines.iter().filter_map(|line| Some((line.row()?, line.span.clone())));
    // A whole grid may stand on one line, after its size.
    let size = |row: &Row| {
        row[0]
            .as_usize()
            .filter(|&size| size > 1 && size == row.len().isqrt() && row.len() == 1 + size * size)
    };
    if rows.clone().all(|(row, _)| size(row).is_some()) {
        let unfold = |(row, span): (&Row, Span)| {
            Vec::from_iter(row[1..].chunks(row.len().isqrt()).map(|it| (it.to_vec(), span.clone())))
        };
        return rows.flat_map(unfold).unzip();
    }
    // Where -1 marks every plain square, empty cells are only margins and trailing commas.
    let filled = |row: &Row| Vec::from_iter((0..row.len()).filter(|&at| !row[at].is_empty()));
    let top = rows.clone().find(|(row, _)| row.iter().any(Cell::is_minus_one));
    let columns = top.map(|(row, _)| filled(row)).unwrap_or_default();
    let has_no_gap = columns.len() > 1 && columns.windows(2).all(|two| two[0] + 1 == two[1]);
    if has_no_gap && rows.clone().all(|(row, _)| is_blank(row) || filled(row) == columns) {
        let rows = lines.iter().map(|line| (line.filled(), line.span.clone()));
        return rows.filter(|(row, _)| !row.is_empty()).unzip();
    }
    rows.map(|(row, span)| (row.clone(), span)).unzip()
}

fn is_blank(row: &[Cell]) -> bool {
    row.iter().all(Cell::is_empty)
}

/// Whether cells count up from 0 or 1, as labels do.
fn count_up<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    (0..2)
        .any(|first| (first..).zip(cells.clone()).all(|(number, it)| it.as_usize() == Some(number)))
}

/// Drops a first column of words or of counting numbers, where the rows are one cell too wide.
fn drop_labels(rows: &mut [Row]) {
    let size = rows[0].len() - 1;
    let are_labels = |rows: &[Row]| {
        let mut labels = rows.iter().map(|row| &row[0]);
        rows.len() == size
            && (count_up(labels.clone())
                || count_up(labels.clone().rev())
                || labels.all(Cell::is_word))
    };
    if size > 1 && rows.chunks(size).all(are_labels) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
}

/// Where each board lies among rows of one width. With `is_sheet`, every row counts from the first.
fn boards(rows: &mut [Row], is_sheet: bool) -> Result<Vec<Range<usize>>, &'static str> {
    let (height, filled) =
        (rows.len(), rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1));
    if rows.iter().flatten().any(Cell::is_number)
        && height > 1
        && rows.iter().all(|row| row.len() == height + 1 && row[height].is_empty())
    {
        if !is_sheet {
            return Err(SPARE_COLUMN);
        }
        rows.iter_mut().for_each(|row| row.truncate(height));
    }
    // A spare row is empty, or holds only the size.
    let width = rows[0].len();
    let is_spare = |row: &Row| is_blank(&row[usize::from(row[0].as_usize() == Some(width))..]);
    let padding =
        rows.iter().take_while(|row| is_spare(row)).count().min(height.saturating_sub(width));
    // The boards that start `first` rows down, with `gap` rows between them.
    let reading = |(first, gap): (usize, usize)| {
        let tops = (first..filled.max(first + 1)).step_by(width + gap);
        Vec::from_iter(tops.map(|top| top..height.min(top + width)))
    };
    let is_valid = |boards: &Vec<Range<usize>>| {
        boards.last().is_some_and(|last| last.end >= filled)
            && boards.windows(2).all(|two| rows[two[0].end..two[1].start].iter().all(is_spare))
            && boards.iter().all(|board| matrix::board(&rows[board.clone()]).is_ok())
    };
    let starts = (0..=padding).flat_map(|first| [0, 1, 2].map(|gap| (first, gap)));
    let may_be_padded = !is_sheet && rows.iter().any(is_spare);
    let mut readings =
        Vec::from_iter(starts.filter(|_| may_be_padded).map(reading).filter(is_valid));
    readings.dedup();
    match readings.pop() {
        Some(_) if filled == 0 && height != width => Ok(Vec::new()),
        Some(boards) => readings.is_empty().then_some(boards).ok_or(SPARE_ROWS),
        None => {
            // One row too many is the last board's fault, and not the start of another.
            let mut boards = reading((if is_sheet { 0 } else { padding.min(height % width) }, 0));
            if let [.., board, spare] = &mut boards[..]
                && spare.end == spare.start + 1
            {
                board.end = spare.end;
                boards.pop();
            }
            Ok(boards)
        }
    }
}

/// Whether a sheet is also a valid board without its empty first row and column.
fn may_have_a_margin(rows: &[Row]) -> bool {
    let inner = || Vec::from_iter(rows[1..].iter().map(|row| row[1..].to_vec()));
    let has_margin = is_blank(&rows[0]) && rows.iter().all(|row| row[0].is_empty());
    rows.len() > 2 && has_margin && !is_blank(&rows.concat()) && matrix::board(&inner()).is_ok()
}
