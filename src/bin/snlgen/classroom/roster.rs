//! A class list: one name a line, or a gradebook's CSV.

use std::collections::HashMap;

use snlgen::internal::text::quoted;

use super::heading::{Heading, NamePart, name_columns};
use super::table::{self, Row, Table};
use super::{LineError, Name};

/// A heading of names has no other words. Otherwise `Student A` would be one.
const NAME_WORDS: &str = "name names student students pupil pupils s full fullname first \
                          firstname forename given last lastname surname family of the and your";

/// Besides names and IDs, the columns that a gradebook wants back on import.
const GROUP_WORDS: &str = "section institution department group class";

pub(crate) struct Roster {
    pub(crate) students: Vec<RosterEntry>,
    /// Each line that is left out or calls for a look, and why.
    pub(crate) notes: Vec<(usize, String)>,
}

pub(crate) struct RosterEntry {
    pub(crate) name: Name,
    /// The heading and the cell of each column that identifies them in a gradebook.
    pub(crate) gradebook: Vec<(String, String)>,
    line: usize,
}

impl Roster {
    pub(crate) fn read(text: &str) -> Result<Self, LineError> {
        let mut roster = match Table::find(text, |row| name_parts(row).len())? {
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
                let note = format!("{name} is on line {first} too; each gets a set of their own");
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
            names.contains(&column) || is_id(&heading) || heading.has_only(GROUP_WORDS)
        };
        let mut kept = Vec::from_iter((0..header.cells.len()).filter(identifies));
        if kept.len() == 1 {
            // It is only the name.
            kept.clear();
        }

        let mut roster = Self { students: Vec::new(), notes: table.title_notes().collect() };
        for row in table.rows.iter().filter(|row| !row.is_blank()) {
            if table.is_too_wide(row) {
                let message = "this row has more cells than the header; put a name with a comma \
                               in quotes";
                return Err(LineError::new(row.line, message));
            }
            let cell = |&column: &usize| (header.cell(column).into(), row.cell(column).into());
            match row.name(&names) {
                // Canvas puts this row below its header.
                Some(name) if name.as_str().eq_ignore_ascii_case("Points Possible") => {}
                Some(name) => {
                    let gradebook = kept.iter().map(cell).collect();
                    roster.students.push(RosterEntry { name, gradebook, line: row.line });
                }
                None => roster.notes.push((row.line, "left out, since it has no name".to_owned())),
            }
        }
        Ok(roster)
    }
}

/// Whether a gradebook's column holds an ID, a login or an email address. An assignment such as
/// `Email etiquette` does not.
pub(crate) fn is_id(heading: &Heading) -> bool {
    const WORDS: &str = "id sis user login username email e mail address integration student \
                         number no idnumber org defined";
    heading.has_only(WORDS) && (heading.is_student_id() || heading.has("id idnumber"))
}

/// The columns of names, if this row is a header. A first and a last name win over a whole one.
fn name_parts(row: &Row) -> Vec<(NamePart, usize)> {
    let part = |(column, cell): (usize, &String)| {
        let heading = Heading::new(cell);
        Some((heading.name_part().filter(|_| heading.has_only(NAME_WORDS))?, column))
    };
    let mut parts = Vec::from_iter(row.cells.iter().enumerate().filter_map(part));
    let has = |wanted: NamePart| parts.iter().any(|&(part, _)| part == wanted);
    if has(NamePart::First) && has(NamePart::Last) {
        parts.retain(|&(part, _)| part != NamePart::Whole);
    }
    parts
}
