//! Grades as CSV that a gradebook imports, and a spreadsheet opens, as it is.

use indexmap::IndexSet;
use snlgen::internal::text::printable;

/// The heading and the cell of each column that identifies a student in their gradebook.
pub(crate) type Identity = Vec<(String, String)>;

/// Canvas wants these first, and takes every column after them for an assignment.
const CANVAS_HEADINGS: [&str; 3] = ["Student", "ID", "Section"];

/// Without this mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One student's row of a report.
pub(crate) struct Grade<'a> {
    pub(crate) gradebook: &'a [(String, String)],
    pub(crate) student: String,
    /// A cell for each of the command's own columns.
    pub(crate) details: Vec<String>,
    pub(crate) score: Option<usize>,
    pub(crate) of: usize,
}

pub(crate) fn is_canvas(columns: &[(String, String)]) -> bool {
    CANVAS_HEADINGS.iter().all(|heading| cell(columns, heading).is_some())
}

fn cell<'a>(columns: &'a [(String, String)], heading: &str) -> Option<&'a String> {
    columns.iter().find(|(own, _)| own == heading).map(|(_, cell)| cell)
}

/// The roster's own columns, and then `student`, the `details`, the score and `of`. Canvas gets only
/// the columns that it takes. `assignment` heads the scores.
pub(crate) fn report(
    grades: &[Grade],
    details: &[String],
    assignment: &str,
) -> csv::Result<Vec<u8>> {
    let is_canvas = grades.first().is_some_and(|grade| is_canvas(grade.gradebook));
    let own = grades.iter().flat_map(|grade| grade.gradebook).map(|(heading, _)| heading.as_str());
    let mut own: IndexSet<&str> = if is_canvas { CANVAS_HEADINGS.into() } else { own.collect() };
    own.shift_remove("student");
    let row = |own: Vec<String>, student: &str, details: &[String], score: &str, of: &str| {
        match is_canvas {
            true => [&own[..], &[score.into()]].concat(),
            false => [&own[..], &[student.into()], details, &[score.into(), of.into()]].concat(),
        }
    };
    let header =
        row(own.iter().map(|&it| it.into()).collect(), "student", details, assignment, "of");
    let rows = grades.iter().map(|grade| {
        let cells = own.iter().map(|it| cell(grade.gradebook, it).cloned().unwrap_or_default());
        let score = grade.score.map(|score| score.to_string()).unwrap_or_default();
        row(cells.collect(), &grade.student, &grade.details, &score, &grade.of.to_string())
    });
    write([header].into_iter().chain(rows))
}

/// Whether a text is a [`report`] for Canvas with this `assignment`, or else one whose details start
/// with `first_detail`.
pub(crate) fn is_report(text: &str, first_detail: &str, assignment: &str) -> bool {
    let Some(Ok(header)) = super::table::rows(text, b',').next() else { return false };
    let starts_details =
        |pair: &[String]| pair[0] == "student" && pair[1].starts_with(first_detail);
    match &header.cells[..] {
        [own @ .., last] if own == CANVAS_HEADINGS => *last == as_text(assignment.trim()),
        [before @ .., _, last] => last == "of" && before.windows(2).any(starts_details),
        _ => false,
    }
}

/// The first row is the header.
fn write(rows: impl IntoIterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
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
