//! CSV as spreadsheets and forms save it: with commas, semicolons or tabs, and perhaps with titles
//! above the header.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::ensure;

use super::{LineError, Name, workbook};
use crate::input::{NOT_TEXT, ensure_decoded, has_extension, name, read_text};

/// The header is looked for in this many rows.
const TOP_ROWS: usize = 20;

pub(crate) struct Table {
    /// The rows above the header that are not blank.
    pub(crate) titles: Vec<Row>,
    pub(crate) header: Row,
    /// Blank ones too, but not empty lines.
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    /// With no space around them.
    pub(crate) cells: Vec<String>,
}

/// The name and the text of a roster or a file of answers. Of a workbook, it is the text of the one
/// sheet that holds anything, or else of the one that `is_wanted`.
pub(super) fn read_file(
    path: &Path,
    max_mib: usize,
    is_wanted: impl Fn(&str) -> bool,
) -> anyhow::Result<(String, String)> {
    if has_extension(path, "xlsx xlsm") {
        return Ok((name(path), workbook::read(path, max_mib, is_wanted)?));
    }
    ensure!(
        !has_extension(path, NOT_TEXT),
        "{} is not plain text; unzip it, or save what it holds as text, CSV or .xlsx",
        name(path)
    );
    let (name, text) = read_text(path, max_mib)?;
    // A NUL means that no line will make sense, while a U+FFFD may stand in a cell that is not used.
    if text.contains('\0') {
        ensure_decoded(&name, &text)?;
    }
    Ok((name, text))
}

impl Table {
    /// Whether some row near the top could be the header.
    pub(crate) fn has_header(text: &str, rate: impl Fn(&Row) -> usize) -> bool {
        !matches!(Self::find(text, rate), Ok(None))
    }

    /// Reads the text with the separator and the header that `rate` gives the highest number. `None`
    /// if it rates every row 0.
    pub(crate) fn find(
        text: &str,
        rate: impl Fn(&Row) -> usize,
    ) -> Result<Option<Self>, LineError> {
        let candidates = [b'\t', b';', b','].into_iter().flat_map(|separator| {
            let top = rows(text, separator).map_while(Result::ok).take(TOP_ROWS);
            top.enumerate().map(move |(index, row)| (separator, index, row))
        });
        let best = candidates
            .filter(|(.., row)| rate(row) > 0)
            .min_by_key(|(.., row)| Reverse((rate(row), row.filled().count(), row.cells.len())));
        let Some((separator, index, header)) = best else { return Ok(None) };
        let mut titles = rows(text, separator).collect::<Result<Vec<_>, _>>()?;
        let mut rows = titles.split_off(index);
        rows.remove(0);
        // Files that were joined repeat their header.
        rows.retain(|row| row.cells != header.cells);
        titles.retain(|row| !row.is_blank());
        Ok(Some(Self { titles, header, rows }))
    }

    /// A line and a note for each title.
    pub(crate) fn title_notes(&self) -> impl Iterator<Item = (usize, String)> {
        self.titles
            .iter()
            .map(|row| (row.line, "left out, since it is above the header".to_owned()))
    }

    /// Whether a row goes on past the header's last column, as when a comma in a cell has no quotes.
    pub(crate) fn is_too_wide(&self, row: &Row) -> bool {
        row.cells.iter().skip(self.header.cells.len()).any(|cell| !cell.is_empty())
    }
}

impl Row {
    /// A row may end early, and its other cells are then empty.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The cells of these columns, joined.
    pub(crate) fn name(&self, columns: &[usize]) -> Option<Name> {
        let parts = columns.iter().map(|&column| self.cell(column).trim_matches([',', ';']));
        Name::new(&Vec::from_iter(parts).join(" "))
    }
}

/// The `csv` crate forgives an open quote, which would lose the rows below it. So each record is
/// compared with the text that it came from.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, LineError>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
    std::iter::from_fn(move || {
        if !reader.read_record(&mut record).expect("text in memory can be read") {
            return None;
        }
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let first_line = line + (end - start - source.len());
        (start, line) = (end, first_line + source.matches('\n').count());
        let is_closed = |cell: &str| source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        // Two stray quotes make one cell of all the rows between them.
        let is_row = |line: &str| {
            let cells = Vec::from_iter(line.split(char::from(separator)));
            cells.len() == record.len().max(3)
                && !line.contains('{')
                && !line.contains(", ")
                && line.contains(char::is_alphabetic)
        };
        let is_sound = |cell: &str| is_closed(cell) && !cell.lines().skip(1).any(is_row);
        Some(if record.iter().filter(|cell| cell.contains('\n')).all(is_sound) {
            let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
            Ok(Row { line: first_line, cells })
        } else {
            let message = "a quote opens in this row and is not closed in it, so it would swallow \
                           the rows below; close it, or remove it";
            Err(LineError::new(first_line, message))
        })
    })
}
