//! One file of answers, matched to students and puzzles. Every row that holds anything ends up as
//! answers, or with a reason why it is not marked.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::claim::{Asked, Claim};
use super::columns::Columns;
use super::key::{Key, Reference};
use super::order;
use super::register::{Identity, Register, Who};
use super::role::Role;
use super::rows::{GOOD_HEADERS, Rows};
use super::sender::{Sender, Source};
use super::time::Time;
use crate::class::table::Row;
use crate::class::{Fault, Name, fingerprint, quoted};

#[derive(Default)]
pub(super) struct File {
    /// How its columns or lines were taken.
    pub(super) description: String,
    pub(super) answers: Vec<Answer>,
    /// The lines whose answers fit no student or no puzzle, and why.
    pub(super) unmatched: Vec<(usize, String)>,
    /// Other lines that call for a look, and why.
    pub(super) notes: Vec<(usize, String)>,
}

/// What one student wrote for one puzzle.
pub(super) struct Answer {
    pub(super) student: Identity,
    /// The row's own word for its set.
    pub(super) label: Option<Name>,
    /// The puzzle's place in the student's set.
    pub(super) place: usize,
    /// None at all if it was left blank.
    pub(super) claims: Vec<Claim>,
    pub(super) line: usize,
    pub(super) time: Option<Time>,
}

struct Matcher<'a> {
    key: &'a Key,
    register: &'a Register<'a>,
    columns: Columns<'a>,
    /// What the file's path adds to each row's word on who wrote it.
    sender: Who,
    file: File,
}

impl File {
    pub(super) fn read(
        text: &str,
        sender: &Sender,
        key: &Key,
        register: &Register<'_>,
    ) -> Result<Self, Fault> {
        let Rows { table, has_header, broken } = Rows::read(text)?;
        let columns = Columns::settle(&table, key)?;
        let trusts_sender = match sender.source {
            Source::Platform => true,
            Source::OneOfMany => !columns.say_who(),
            Source::OnlyFile => {
                !columns.say_who() && key.sets.len() > 1 && register.identify(&sender.who).is_ok()
            }
        };
        let sender = if trusts_sender { sender.who.clone() } else { Who::default() };
        let mut matcher = Matcher { key, register, columns, sender, file: Self::default() };
        matcher.describe(has_header);
        matcher.note_oddities(&table.titles, &table.rows);
        matcher.file.unmatched.extend(broken.iter().map(|&(line, why)| (line, why.to_owned())));
        match broken.first() {
            _ if !matcher.columns.go_by_order() => matcher.match_by_number(&table.rows),
            // The rows after it would move up.
            Some(&(line, why)) => return Err(Fault::new(line, why)),
            None => matcher.match_by_order(&table.rows)?,
        }
        matcher.refuse_nameless_repeats()?;
        Ok(matcher.file)
    }
}

impl Matcher<'_> {
    fn describe(&mut self, has_header: bool) {
        let (columns, text) = (&self.columns, &mut self.file.description);
        *text = match (has_header, columns.go_by_order()) {
            (true, false) => format!("the columns are taken like this:{}", columns.describe()),
            (true, true) => format!(
                "the rows are taken in the puzzles' order, and the columns like this:{}",
                columns.describe()
            ),
            (false, false) => "each line is taken as a puzzle's number and its answer.".to_owned(),
            (false, true) => "each line is taken as an answer, in the puzzles' order.".to_owned(),
        };
        if !columns.say_who() && self.sender != Who::default() {
            *text += "\n  The file's path says who answered.";
        }
        if !columns.answers.contains_key(&None) {
            let lacking = self
                .key
                .numbers()
                .into_iter()
                .filter(|&number| !columns.answers.contains_key(&Some(number)));
            text.extend(lacking.map(|number| format!("\n  No column is for puzzle {number}.")));
        }
    }

    fn note_oddities(&mut self, titles: &[Row], rows: &[Row]) {
        let above = "left out, since it is above the header";
        self.file.notes.extend(titles.iter().map(|row| (row.line, above.to_owned())));
        // Two stray quotes make one cell of all the rows between them.
        let hides_rows = |row: &&Row| {
            let is_row =
                |line: &str| line.split([',', ';', '\t']).count() >= row.cells.len().max(2);
            row.cells.iter().any(|cell| cell.lines().skip(1).any(is_row))
        };
        let why =
            "a quoted cell runs on over lines that look like rows; if they are, remove its quotes";
        self.file
            .notes
            .extend(rows.iter().filter(hides_rows).map(|row| (row.line, why.to_owned())));
    }

    fn match_by_number(&mut self, rows: &[Row]) {
        let answers = self.columns.answers.clone();
        for row in rows.iter().filter(|row| !row.is_blank()) {
            let Some(student) = self.identify(row) else { continue };
            for (number, cells) in &answers {
                let (reference, written) = match (number, self.columns.puzzle()) {
                    (None, Some((column, numbering))) => {
                        (Reference::read(row.cell(column), numbering), quoted(row.cell(column)))
                    }
                    _ => (number.map(Reference::Number), number.unwrap_or_default().to_string()),
                };
                match reference.and_then(|reference| self.key.place(student.set, &reference)) {
                    Some(place) => self.add(row, &student, place, cells),
                    None if claims(row, cells).is_empty() => {}
                    None => self
                        .file
                        .unmatched
                        .push((row.line, format!("there is no puzzle {written} for this student"))),
                }
            }
        }
    }

    fn match_by_order(&mut self, rows: &[Row]) -> Result<(), Fault> {
        let cells = self.columns.answers[&None].clone();
        let (says_who, sets) = (self.columns.say_who(), &self.key.sets);
        if !says_who && self.sender == Who::default() && sets.len() > 1 {
            for (row, set, place) in order::through_all_sets(rows, self.key)? {
                self.add(row, &Identity::of_set(set), place, &cells);
            }
            return Ok(());
        }
        let mut by_student: IndexMap<Identity, Vec<&Row>> = IndexMap::new();
        let end = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
        for row in rows[..end].iter().filter(|row| !(says_who && row.is_blank())) {
            if let Some(student) = self.identify(row) {
                by_student.entry(student).or_default().push(row);
            }
        }
        // A list is answered from the top. But a class's rows may have gaps anywhere, and a blank
        // row among them does not say whose it is.
        let may_end_early =
            !says_who || (self.columns.name.is_empty() && !rows[..end].iter().any(Row::is_blank));
        for (student, rows) in by_student {
            let puzzles = sets[student.set].puzzles.len();
            if says_who && puzzles == 1 {
                rows.into_iter().for_each(|row| self.add(row, &student, 0, &cells));
                continue;
            }
            let (rows, note) = order::fit(rows, puzzles, may_end_early)?;
            self.file.notes.extend(note);
            for (place, row) in rows.into_iter().enumerate() {
                self.add(row, &student, place, &cells);
            }
        }
        Ok(())
    }

    /// The student who wrote a row. If that is not certain, the row is listed as unmatched.
    fn identify(&mut self, row: &Row) -> Option<Identity> {
        let ids = self.columns.with(Role::Id).filter_map(|column| row.name(&[column]));
        let who = Who {
            set: self.label(row),
            name: row.name(&self.columns.name),
            hints: self.sender.hints.iter().cloned().chain(ids).collect(),
        };
        let student = if self.columns.say_who() && who == Who::default() {
            Err("it does not say whose answer it is".to_owned())
        } else {
            self.register.identify(&who)
        };
        student.map_err(|why| self.file.unmatched.push((row.line, why))).ok()
    }

    fn label(&self, row: &Row) -> Option<Name> {
        self.cell(row, Role::Set).and_then(Name::new).or_else(|| self.sender.set.clone())
    }

    fn cell<'r>(&self, row: &'r Row, role: Role) -> Option<&'r str> {
        self.columns.with(role).map(|column| row.cell(column)).find(|cell| !cell.is_empty())
    }

    fn add(&mut self, row: &Row, student: &Identity, place: usize, cells: &[(usize, Asked)]) {
        let board = &self.key.sets[student.set].puzzles[place].board;
        if self
            .cell(row, Role::Fingerprint)
            .is_some_and(|played| played != fingerprint(&board.to_string()))
        {
            let why =
                "it was played on another board than the key's, so it is from another worksheet";
            return self.file.unmatched.push((row.line, why.to_owned()));
        }
        self.file.answers.push(Answer {
            student: student.clone(),
            label: self.label(row),
            place,
            claims: claims(row, cells),
            line: row.line,
            time: self.cell(row, Role::Time).and_then(Time::read),
        });
    }

    /// With no names, a second answer to a puzzle may be a second try or a second student.
    fn refuse_nameless_repeats(&self) -> Result<(), Fault> {
        let mut lines = HashMap::new();
        for answer in self.file.answers.iter().filter(|_| !self.columns.say_who()) {
            if let Some(earlier) = lines.insert((answer.student.set, answer.place), answer.line) {
                let message = format!(
                    "line {earlier} answers the same puzzle, and no column says who answered; {GOOD_HEADERS}"
                );
                return Err(Fault::new(answer.line, message));
            }
        }
        Ok(())
    }
}

fn claims(row: &Row, cells: &[(usize, Asked)]) -> Vec<Claim> {
    cells.iter().filter_map(|&(column, asked)| Claim::read(row.cell(column), asked)).collect()
}
