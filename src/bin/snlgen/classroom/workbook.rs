//! A sheet of an `.xlsx` file as tab-separated text, with a line for each row.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};
use snlgen::internal::text::quoted;

use crate::input;

/// Gives the one visible sheet that holds anything, or else the one that `is_wanted`.
pub(super) fn read(
    path: &Path,
    max_mib: usize,
    is_wanted: impl Fn(&str) -> bool,
) -> anyhow::Result<String> {
    let name = input::name(path);
    let advice =
        || format!("cannot read {name} as a workbook; save it again with no password, or as CSV");
    let mut book =
        Xlsx::new(Cursor::new(input::read_bytes(path, max_mib)?)).with_context(advice)?;
    let mut sheets = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let text = sheet_text(&mut book, &sheet.name, max_mib).with_context(advice)?;
            sheets.extend((!text.trim().is_empty()).then_some((quoted(&sheet.name), text)));
        }
    }
    let titles = Vec::from_iter(sheets.iter().map(|(title, _)| title.as_str())).join(", ");
    if sheets.len() > 1 {
        sheets.retain(|(_, text)| is_wanted(text));
        let [(title, _)] = &sheets[..] else {
            bail!("{name} has the sheets {titles}; hide or remove all but the one to read")
        };
        crate::console::note(format_args!("{name}: of the sheets {titles}, only {title} is read."));
    }
    Ok(sheets.pop().unwrap_or_default().1)
}

/// It goes cell by cell, since a whole range would need memory for every empty cell in it.
fn sheet_text(
    book: &mut Xlsx<Cursor<Vec<u8>>>,
    title: &str,
    max_mib: usize,
) -> anyhow::Result<String> {
    let (mut cells, mut text, mut at) =
        (book.worksheet_cells_reader(title)?, String::new(), (0, 0));
    while let Some(cell) = cells.next_cell_with_formula()? {
        let value = match cell.value {
            // The number behind a date is not what was typed.
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
                "(a date)".into()
            }
            DataRef::Empty if cell.formula.is_some() => "(a formula with no result)".into(),
            DataRef::Empty => continue,
            other => other.as_string().unwrap_or("(no text or number)".into()),
        };
        ensure!(cell.pos >= at, "its cells are out of order");
        let (row, column) = cell.pos;
        let (rows, columns) = (row - at.0, column - if row == at.0 { at.1 } else { 0 });
        let length = text.len() + rows as usize + columns as usize + value.len();
        ensure!(length < max_mib << 20, "it holds over {max_mib} MiB of text");
        text += &"\n".repeat(rows as usize);
        text += &"\t".repeat(columns as usize);
        // A line separator keeps the cell's lines apart, and the row on one line.
        let value = value.replace('\n', "\u{2028}").replace(['\t', '\r'], " ");
        text += &if value.starts_with('"') {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value
        };
        at = cell.pos;
    }
    Ok(text)
}
