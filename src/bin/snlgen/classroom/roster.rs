//! A class list: one name a line, or a gradebook's CSV.

use std::collections::HashMap;
use std::path::Path;

use anyhow::anyhow;
use snlgen::internal::text::quoted;

use super::gradebook::{self, Identity};
use super::heading::{Heading, NamePart, name_columns};
use super::table::{self, Row, Table};
use super::{LineError, Name};
use crate::console;

/// The most that a roster may hold.
const MAX_MIB: usize = 16;

/// Besides names and IDs, the columns that a gradebook wants back on import.
const GROUP_WORDS: &str = "section institution department group class";

struct Roster {
    students: Vec<RosterEntry>,
    /// Each line that is left out or calls for a look, and why.
    notes: Vec<(usize, String)>,
}

pub(crate) struct RosterEntry {
    pub(crate) name: Name,
    pub(crate) gradebook: Identity,
    line: usize,
}

/// The students of a roster. Notes say who they are, and which rows are none.
pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<RosterEntry>> {
    let (name, text) = table::read_file(path, MAX_MIB, |text| Table::has_header(text, rate))?;
    let Roster { students, notes } =
        Roster::read(&text).map_err(|fault| anyhow!("{name}:{fault}"))?;
    notes.iter().for_each(|(line, note)| console::note(format_args!("{name}:{line}: {note}")));
    if let [first, .., last] = &students[..] {
        let [first, last] = [first, last].map(|student| quoted(student.name.as_str()));
        console::note(format_args!("{name}: {} students, from {first} to {last}.", students.len()));
    }
    Ok(students)
}

impl Roster {
    fn read(text: &str) -> Result<Self, LineError> {
        let mut roster = match Table::find(text, rate)? {
            Some(table) => Self::from_table(&table)?,
            None => Self::from_list(text)?,
        };
        for RosterEntry { name, gradebook, line } in &roster.students {
            let cells = gradebook.iter().flat_map(|(heading, cell)| [heading, cell]);
            cells
                .map(String::as_str)
                .chain([name.as_str()])
                .try_for_each(|it| LineError::if_garbled(*line, it))?;
        }
        if roster.students.is_empty() {
            return Err(LineError::new(1, "the roster holds no names; write one a line"));
        }
        let mut first_lines = HashMap::new();
        for RosterEntry { name, line, .. } in &roster.students {
            let first = *first_lines.entry(name).or_insert(line);
            if first != line {
                let name = quoted(name.as_str());
                let note = format!("{name} is on line {first} too; they count as two students");
                roster.notes.push((*line, note));
            }
        }
        Ok(roster)
    }

    fn from_list(text: &str) -> Result<Self, LineError> {
        let mut students = Vec::new();
        for row in table::rows(text, b'\t') {
            let row = row?;
            let text = Vec::from_iter(row.filled()).join("\t");
            let text = text.trim_matches([',', ';']);
            // `Lee, Ann` is a name, but `Lee,Ann,1234` is a row.
            if text.replacen(", ", "", 2).contains([',', ';', '\t']) {
                let message = "this line has several cells, but no header says which is the name; \
                               head that column Name, or two columns First name and Last name";
                return Err(LineError::new(row.line, message));
            }
            let student = |name| RosterEntry { name, gradebook: Vec::new(), line: row.line };
            students.extend(Name::new(text).map(student));
        }
        Ok(Self { students, notes: Vec::new() })
    }

    fn from_table(table: &Table) -> Result<Self, LineError> {
        let header = &table.header;
        let names = name_columns(name_parts(header)).map_err(|rivals| {
            let [one, other] = rivals.map(|column| quoted(header.cell(column)));
            LineError::new(
                header.line,
                format!("{one} and {other} could both be the name; remove one"),
            )
        })?;
        let identifies = |&column: &usize| {
            let heading = Heading::new(header.cell(column));
            names.contains(&column) || heading.is_id() || heading.is_about(GROUP_WORDS, "")
        };
        let mut kept = Vec::from_iter((0..header.cells.len()).filter(identifies));
        if kept.len() == 1 {
            // It is only the name.
            kept.clear();
        }

        let ids = Vec::from_iter(kept.iter().filter(|&&it| Heading::new(header.cell(it)).is_id()));
        let has_id =
            |row: &Row| ids.iter().any(|&&it| row.cell(it).contains(char::is_alphanumeric));
        let is_gradebook = table.rows.iter().any(has_id);

        let mut roster = Self { students: Vec::new(), notes: table.title_notes().collect() };
        for row in table.rows.iter().filter(|row| !row.is_blank()) {
            if table.is_too_wide(row) {
                let message = "this row has more cells than the header; put a name with a comma \
                               in quotes";
                return Err(LineError::new(row.line, message));
            }
            let cell = |&column: &usize| (header.cell(column).into(), row.cell(column).into());
            let gradebook: Identity = kept.iter().map(cell).collect();
            let why = match row.name(&names) {
                None => "it has no name".to_owned(),
                // Canvas puts this row below its header.
                Some(name) if name.folded() == "points possible" => continue,
                Some(name) if is_gradebook && !has_id(row) => {
                    format!("{} has no ID or email, and so is no student", quoted(name.as_str()))
                }
                Some(name) if gradebook::is_canvas(&gradebook) && is_test_student(&name) => {
                    "it is Canvas's test student".to_owned()
                }
                Some(name) => {
                    roster.students.push(RosterEntry { name, gradebook, line: row.line });
                    continue;
                }
            };
            roster.notes.push((row.line, format!("left out, since {why}")));
        }
        Ok(roster)
    }
}

fn is_test_student(name: &Name) -> bool {
    matches!(name.folded(), "student, test" | "test student")
}

fn rate(row: &Row) -> usize {
    name_parts(row).len()
}

/// The columns of names, if this row is a header.
fn name_parts(row: &Row) -> Vec<(NamePart, usize)> {
    let part = |(column, cell): (usize, &String)| Some((Heading::new(cell).name_part()?, column));
    row.cells.iter().enumerate().filter_map(part).collect()
}
