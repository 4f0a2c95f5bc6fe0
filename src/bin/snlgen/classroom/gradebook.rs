//! Grades as CSV that a spreadsheet opens as it is.

use snlgen::internal::text::printable;

/// Without this mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The first row is the header.
pub(crate) fn write(rows: impl IntoIterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut csv =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for row in rows {
        csv.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    csv.flush()?;
    drop(csv);
    Ok(bytes)
}

/// An apostrophe keeps a spreadsheet from running the text as a formula. Some spreadsheets start a
/// new cell at a semicolon, so it is needed there too.
fn as_text(text: &str) -> String {
    let guarded = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    printable(text).split_inclusive(';').map(guarded).collect()
}
