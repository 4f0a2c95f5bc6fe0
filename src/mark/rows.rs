//! A file of answers as a table, whether it is CSV, JSON Lines or plain lines.

use indexmap::IndexSet;
use serde_json::{Map, Value};

use super::claim::Claim;
use super::role::{Role, take_puzzle_number};
use crate::class::heading::Heading;
use crate::class::table::{Row, Table};
use crate::class::{Fault, quoted};

pub(super) const GOOD_HEADERS: &str =
    "a header that works is student,puzzle,answer or student,Puzzle 1,Puzzle 2";

pub(super) struct Rows {
    pub(super) table: Table,
    /// Whether the header is the file's own. Plain lines are given one.
    pub(super) has_header: bool,
    /// The lines that may hold answers but are no rows of the table, and why.
    pub(super) broken: Vec<(usize, &'static str)>,
}

impl Rows {
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        if text.lines().take(20).any(|line| line.trim_start().starts_with('{')) {
            return Ok(Self::from_json(text));
        }
        // An answer above a lone heading shows that the heading is only another answer.
        let has_answers_above = |table: &Table| {
            rate_header(&table.header) == 1
                && table.titles.iter().flat_map(Row::filled).any(Claim::is_readable)
        };
        match Table::find(text, rate_header)?.filter(|table| !has_answers_above(table)) {
            Some(table) => Ok(Self::from_table(table)),
            None => Self::from_lines(text),
        }
    }

    fn from_table(mut table: Table) -> Self {
        let (too_wide, rows): (Vec<Row>, _) =
            std::mem::take(&mut table.rows).into_iter().partition(|row| table.is_too_wide(row));
        let why = "this row has more cells than the header; put spaces between dice, and quotes \
                   around a cell that holds a comma";
        let broken = too_wide.iter().map(|row| (row.line, why)).collect();
        Self { table: Table { rows, ..table }, has_header: true, broken }
    }

    /// Each field is a column.
    fn from_json(text: &str) -> Self {
        let (mut fields, mut rows, mut broken) = (IndexSet::new(), Vec::new(), Vec::new());
        for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
            let Ok(object) = serde_json::from_str::<Map<String, Value>>(text) else {
                broken.push((line, "this line is not one whole JSON object"));
                continue;
            };
            let mut cells = Vec::new();
            for (field, value) in object {
                let (column, _) = fields.insert_full(field);
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = match value {
                    // A dash keeps its row from being taken for an empty line.
                    Value::Null if matches!(fields[column].as_str(), "rolls" | "dice") => {
                        "-".into()
                    }
                    Value::Null => String::new(),
                    Value::String(text) => text.trim().to_owned(),
                    other => other.to_string(),
                };
            }
            rows.push(Row { line, cells });
        }
        let header =
            Row { line: rows.first().map_or(1, |row| row.line), cells: Vec::from_iter(fields) };
        Self { table: Table { titles: Vec::new(), header, rows }, has_header: true, broken }
    }

    /// One answer a line, each perhaps after its puzzle's number.
    fn from_lines(text: &str) -> Result<Self, Fault> {
        let lines = Vec::from_iter((1..).zip(text.lines().map(str::trim)));
        let filled = Vec::from_iter(lines.iter().copied().filter(|(_, text)| !text.is_empty()));
        let row = |line: usize, cells: &[&str]| Row {
            line,
            cells: cells.iter().map(|&cell| cell.into()).collect(),
        };
        let numbered = filled.iter().map(|&(line, text)| Some(row(line, &after_number(text)?)));
        let (header, rows) = match numbered.collect::<Option<Vec<_>>>() {
            Some(rows) if !rows.is_empty() => (row(1, &["puzzle", "answer"]), rows),
            _ => {
                refuse_table_without_header(&filled)?;
                (
                    row(1, &["answer"]),
                    lines.iter().map(|&(line, text)| row(line, &[text])).collect(),
                )
            }
        };
        let table = Table { titles: Vec::new(), header, rows };
        Ok(Self { table, has_header: false, broken: Vec::new() })
    }
}

/// How many of a row's cells are headings that we know. 0 if none of them heads answers.
fn rate_header(row: &Row) -> usize {
    /// A heading that stands alone has no other words. Otherwise `no answer` would be one.
    const LONE_WORDS: &str = "rolls dice answer answers fewest min minimum number of the my your";
    let known = row.filled().filter(|cell| !Claim::is_readable(cell));
    let known = Vec::from_iter(
        known.map(|cell| (cell, Role::of(cell))).filter(|(_, role)| *role != Some(Role::Unknown)),
    );
    match known[..] {
        _ if !known.iter().any(|(_, role)| role.is_some_and(Role::is_answer)) => 0,
        [(cell, _)] => {
            let mut heading = Heading::new(cell);
            take_puzzle_number(&mut heading);
            usize::from(heading.words.is_empty() || heading.has_only(LONE_WORDS))
        }
        _ => known.len(),
    }
}

/// Splits `3. 7`, `3) 7` or `Puzzle 3: 7` into the puzzle and its answer.
fn after_number(line: &str) -> Option<[&str; 2]> {
    let (puzzle, answer) = line.split_once(['.', ')', ':'])?;
    let is_number = puzzle.parse::<usize>().is_ok() && answer.starts_with(' ');
    let is_named = take_puzzle_number(&mut Heading::new(puzzle)).is_some();
    (is_number || is_named).then_some([puzzle, answer.trim()])
}

/// The rows of a table would be marked as dice, or as unreadable.
fn refuse_table_without_header(lines: &[(usize, &str)]) -> Result<(), Fault> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let starts_with_its_number = |(number, (_, text)): (usize, &(usize, &str))| {
        let cells = text.split_once([',', ';', '\t', ' ']);
        // Three numbers with only spaces between them are more likely dice.
        let is_dice = !text.contains(SEPARATORS) && text.split(' ').count() > 2;
        !is_dice && cells.is_some_and(|(first, _)| first == number.to_string())
    };
    let is_numbered = lines.len() > 2 && (1..).zip(lines).all(starts_with_its_number);
    let has_cells_of_text =
        |&&(_, text): &&(usize, &str)| text.contains(SEPARATORS) && !Claim::is_readable(text);
    let has_rows = lines.len() > 1 && lines.iter().all(|(_, text)| text.contains(SEPARATORS));
    match lines.first().filter(|first| is_numbered || (has_rows && has_cells_of_text(first))) {
        Some(&(line, text)) => Err(Fault::new(
            line,
            format!(
                "this looks like a table, but no heading in {} says rolls, dice or answer; {GOOD_HEADERS}",
                quoted(text)
            ),
        )),
        None => Ok(()),
    }
}
