//! A file of answers as a table, whether it is CSV, JSON Lines or plain lines.

use indexmap::IndexSet;
use serde_json::{Map, Value};
use snlgen::internal::text::quoted;

use super::claim::Claim;
use super::role::{ColumnRole, take_puzzle_number};
use crate::classroom::LineError;
use crate::classroom::heading::Heading;
use crate::classroom::table::{Row, Table};

pub(super) const GOOD_HEADERS: &str =
    "a header that works is student,puzzle,answer or student,Puzzle 1,Puzzle 2";

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) struct Rows {
    pub(super) table: Table,
    /// Whether the header is the file's own. Plain lines are given one.
    pub(super) has_header: bool,
    /// The lines that hold something, but are no rows of the table.
    pub(super) strays: Vec<Stray>,
}

pub(super) struct Stray {
    pub(super) line: usize,
    pub(super) why: &'static str,
    /// False for a line with no digit and no readable answer, such as a greeting.
    pub(super) may_hold_answers: bool,
}

impl Stray {
    fn new(line: usize, text: &str, why: &'static str) -> Self {
        let may_hold_answers = text.contains(char::is_numeric) || Claim::is_readable(text);
        Self { line, why, may_hold_answers }
    }
}

impl Rows {
    pub(super) fn read(text: &str) -> Result<Self, LineError> {
        let is_json = |line: &str| line.trim_start().starts_with('{');
        if text.lines().take(20).any(is_json) || text.lines().any(has_copied_records) {
            return Self::from_json(text);
        }
        // An answer above a lone heading shows that the heading is only another answer.
        let has_answers_above = |table: &Table| {
            rate_header(&table.header) == 1
                && table.titles.iter().flat_map(Row::filled).any(Claim::is_readable)
        };
        match Table::find(text, rate_header)?.filter(|table| !has_answers_above(table)) {
            Some(table) => Self::from_table(table),
            None => Self::from_lines(text),
        }
    }

    fn from_table(mut table: Table) -> Result<Self, LineError> {
        let first_heading = table.header.filled().next().unwrap_or_default();
        let is_header = |row: &&Row| {
            row.filled().any(|cell| cell.eq_ignore_ascii_case(first_heading))
                && rate_header(row) > 1
        };
        // The header that was found may itself be the second, below a whole table.
        let mut below_a_header = table.titles.iter().skip_while(|row| rate_header(row) < 2).skip(1);
        let is_second = below_a_header.any(|row| row.filled().any(Claim::is_readable));
        if let Some(row) = is_second.then_some(&table.header).or(table.rows.iter().find(is_header))
        {
            let message =
                "this is a second header, unlike the first; save each table as a file of its own";
            return Err(LineError::new(row.line, message));
        }
        let (too_wide, rows): (Vec<Row>, _) =
            std::mem::take(&mut table.rows).into_iter().partition(|row| table.is_too_wide(row));
        let why = "this row has more cells than the header; put spaces between dice, and quotes \
                   around a cell that holds a comma";
        let strays =
            too_wide.iter().map(|row| Stray { line: row.line, why, may_hold_answers: true });
        Ok(Self { table: Table { rows, ..table }, has_header: true, strays: strays.collect() })
    }

    /// Each field is a column.
    fn from_json(text: &str) -> Result<Self, LineError> {
        const NO_OBJECT: &str = "this line is not a whole JSON object, as the web page gives them";
        let (mut fields, mut rows, mut strays) = (IndexSet::new(), Vec::new(), Vec::new());
        for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
            if has_copied_records(text)
                && !(text.trim().starts_with('{') && text.trim().ends_with('}'))
            {
                strays.push(Stray {
                    line,
                    why: "the text around the web page's records",
                    may_hold_answers: false,
                });
            }
            match objects(text) {
                Some(objects) => rows.extend(
                    objects
                        .into_iter()
                        .map(|object| Row { line, cells: cells(object, &mut fields) }),
                ),
                None => strays.push(Stray::new(line, text, NO_OBJECT)),
            }
        }
        let Some(&Row { line, .. }) = rows.first() else {
            let line =
                strays.iter().find(|stray| stray.may_hold_answers).map_or(1, |stray| stray.line);
            return Err(LineError::new(line, format!("{NO_OBJECT}; put each object on one line")));
        };
        let header = Row { line, cells: Vec::from_iter(fields) };
        Ok(Self { table: Table { titles: Vec::new(), header, rows }, has_header: true, strays })
    }

    /// One answer a line, each perhaps after its puzzle's number.
    fn from_lines(text: &str) -> Result<Self, LineError> {
        let lines = Vec::from_iter((1..).zip(text.lines().map(str::trim)));
        let filled = Vec::from_iter(lines.iter().copied().filter(|(_, text)| !text.is_empty()));
        let row = |line: usize, cells: &[&str]| Row {
            line,
            cells: cells.iter().map(|&cell| cell.into()).collect(),
        };
        let (mut rows, mut strays) = (Vec::new(), Vec::new());
        for &(line, text) in &filled {
            match after_number(text) {
                Some(cells) => rows.push(row(line, &cells)),
                None => strays.push(Stray::new(
                    line,
                    text,
                    "this line does not start with a puzzle's number",
                )),
            }
        }
        // With nothing after it, `7.` may be a count with a full stop.
        let is_numbered = rows.iter().filter(|row| !row.cell(1).is_empty()).count()
            > strays.iter().filter(|stray| stray.may_hold_answers).count();
        let header = row(1, if is_numbered { &["puzzle", "answer"] } else { &["answer"] });
        if !is_numbered {
            refuse_table_without_header(&filled)?;
            (rows, strays) =
                (lines.iter().map(|&(line, text)| row(line, &[text])).collect(), Vec::new());
        }
        Ok(Self { table: Table { titles: Vec::new(), header, rows }, has_header: false, strays })
    }
}

/// Whether a line has what the web page's Copy button gives, wherever that was pasted.
fn has_copied_records(line: &str) -> bool {
    line.contains("fingerprint") && line.contains('{')
}

/// A line's one object, or the web page's records among other text. `None` if any is broken.
fn objects(line: &str) -> Option<Vec<Map<String, Value>>> {
    if !has_copied_records(line) {
        return Some(vec![serde_json::from_str(line).ok()?]);
    }
    let record = |piece: &str| {
        let json = format!("{{{}}}", piece.rsplit_once('}')?.0);
        // A form's export doubles each quote, and Moodle's online text spells it out.
        let unquoted = || json.replace("\"\"", "\"").replace("&quot;", "\"");
        serde_json::from_str(&json).or_else(|_| serde_json::from_str(&unquoted())).ok()
    };
    let whole = serde_json::from_str(line).ok().map(|object| vec![object]);
    whole.or_else(|| line.split('{').skip(1).map(record).collect())
}

/// An object's values, each at its field's place in `fields`. New fields are added there.
fn cells(object: Map<String, Value>, fields: &mut IndexSet<String>) -> Vec<String> {
    let mut cells = Vec::new();
    for (field, value) in object {
        let cell = match value {
            // A dash keeps its row from being taken for an empty line.
            Value::Null if matches!(field.as_str(), "rolls" | "dice") => "-".to_owned(),
            Value::Null => String::new(),
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        let (column, _) = fields.insert_full(field);
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = cell;
    }
    cells
}

/// How many of a row's cells are headings that we know. 0 if none of them heads answers.
fn rate_header(row: &Row) -> usize {
    /// A heading that stands alone has no other words. Otherwise `no answer` would be one.
    const LONE_WORDS: &str = "rolls dice answer answers fewest min minimum number of the my your";
    let headings = row.filled().filter(|cell| {
        !Claim::is_readable(cell)
            && after_number(cell).is_none_or(|[_, rest]| !Claim::is_readable(rest))
    });
    let roles = headings.map(|cell| (cell, ColumnRole::of(cell)));
    let known = Vec::from_iter(roles.filter(|(_, role)| *role != Some(ColumnRole::Unknown)));
    match known[..] {
        _ if !known.iter().any(|(_, role)| role.is_some_and(ColumnRole::is_answer)) => 0,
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
    let is_number =
        puzzle.parse::<usize>().is_ok() && (answer.is_empty() || answer.starts_with(' '));
    let mut heading = Heading::new(puzzle);
    let is_named = take_puzzle_number(&mut heading).is_some() && heading.words.is_empty();
    (is_number || is_named).then_some([puzzle, answer.trim()])
}

/// The rows of a table would be marked as dice, or as unreadable.
fn refuse_table_without_header(lines: &[(usize, &str)]) -> Result<(), LineError> {
    let starts_with_its_number = |(number, (_, text)): (usize, &(usize, &str))| {
        let cells = Vec::from_iter(text.split([',', ';', '\t', ' ', '-']));
        // More than two numbers, with no comma or the like, are most likely dice.
        cells[0] == number.to_string() && (cells.len() == 2 || text.contains(SEPARATORS))
    };
    if lines.len() > 2 && (1..).zip(lines).all(starts_with_its_number) {
        let message = format!(
            "this looks like a table with no header, but its lines could also be dice; write each \
             as \"1. ANSWER\", or add a header; {GOOD_HEADERS}"
        );
        return Err(LineError::new(lines[0].0, message));
    }
    let titles = lines
        .iter()
        .take_while(|(_, text)| !text.contains(SEPARATORS) && !Claim::is_readable(text));
    match lines[titles.count()..] {
        [(line, header), ref rows @ ..]
            if !Claim::is_readable(header)
                && !rows.is_empty()
                && rows.iter().all(|(_, text)| text.contains(SEPARATORS)) =>
        {
            let message = format!(
                "this looks like a table, but no heading in {} says rolls, dice or answer; {GOOD_HEADERS}",
                quoted(header)
            );
            Err(LineError::new(line, message))
        }
        _ => Ok(()),
    }
}
