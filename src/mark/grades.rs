//! The marks as CSV, with a row for each student.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::key::Key;
use super::marksheet::Marksheet;
use crate::text::printable;

/// Without this mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) fn write<'a>(
    key: &Key,
    marksheets: impl Iterator<Item = Marksheet<'a>>,
) -> csv::Result<Vec<u8>> {
    // The roster's own columns come first, where Canvas looks for them.
    let headings =
        key.sets.iter().flat_map(|set| &set.gradebook).map(|(heading, _)| heading.as_str());
    let headings: IndexSet<&str> = headings.filter(|&heading| heading != "student").collect();
    let numbers = key.numbers();
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut csv =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);

    let puzzles = numbers.iter().map(|number| format!("Puzzle {number}"));
    let header = headings.iter().map(|heading| as_text(heading)).chain(["student".into()]);
    csv.write_record(header.chain(puzzles).chain(["score".into(), "of".into()]))?;
    for marksheet in marksheets {
        let own =
            |heading: &&str| marksheet.key_set.gradebook.iter().find(|(own, _)| own == heading);
        let mut row = Vec::from_iter(
            headings.iter().map(|heading| own(heading).map_or("", |(_, cell)| cell)).map(as_text),
        );
        row.push(as_text(
            &marksheet.student.clone().or_else(|| marksheet.title()).unwrap_or_default(),
        ));
        let is_blank = marksheet.is_blank();
        let results: HashMap<usize, &str> = marksheet
            .marks()
            .filter(|_| !is_blank)
            .map(|(puzzle, mark)| (puzzle.number, mark.name()))
            .collect();
        row.extend(
            numbers.iter().map(|number| results.get(number).copied().unwrap_or("").to_owned()),
        );
        row.push(if is_blank { String::new() } else { marksheet.score().to_string() });
        row.push(marksheet.out_of().to_string());
        csv.write_record(row)?;
    }
    csv.flush()?;
    drop(csv);
    Ok(bytes)
}

/// Whether a text is what [`write`] gives.
pub(crate) fn is_grades_file(text: &str) -> bool {
    text.lines()
        .next()
        .is_some_and(|header| header.contains("student,Puzzle ") && header.ends_with(",score,of"))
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
