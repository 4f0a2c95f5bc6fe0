//! One file of answers, matched to students and puzzles. Every row that holds anything ends up as
//! answers, or with a reason why it is not marked.

use std::collections::HashMap;

use indexmap::IndexMap;
use snlgen::internal::text::{fingerprint, quoted};

use super::claim::Claim;
use super::key::{Key, Reference};
use super::layout::{AnswerColumns, PuzzleLookup, TableLayout};
use super::rows::{GOOD_HEADERS, Rows, SEPARATORS, Stray};
use super::sender::{NameOrigin, Sender};
use super::student_index::{StudentHints, StudentId, StudentIndex};
use super::time::Time;
use super::{columns, list, order};
use crate::classroom::table::{Row, Table};
use crate::classroom::{LineError, Name};

#[derive(Default)]
pub(super) struct ParsedFile {
    /// How its columns or lines were taken.
    pub(super) description: String,
    pub(super) answers: Vec<Answer>,
    /// Who handed it in, if it has no answers at all.
    pub(super) empty_from: Option<StudentId>,
    /// The lines whose answers fit no student or no puzzle, and why.
    pub(super) unmatched: Vec<(usize, String)>,
    /// Other lines that call for a look, and why.
    pub(super) notes: Vec<(usize, String)>,
}

/// What one student wrote for one puzzle.
pub(super) struct Answer {
    pub(super) student: StudentId,
    /// The puzzle's place in the student's set.
    pub(super) place: usize,
    /// None at all if it was left blank.
    pub(super) claims: Vec<Claim>,
    pub(super) line: usize,
    pub(super) time: Option<Time>,
}

struct Matcher<'a> {
    key: &'a Key,
    student_index: &'a StudentIndex<'a>,
    layout: &'a TableLayout,
    /// Who the file is from, if its path or its first line says so.
    sender: Option<StudentHints>,
    file: ParsedFile,
}

impl ParsedFile {
    pub(super) fn read(
        text: &str,
        sender: &Sender,
        key: &Key,
        student_index: &StudentIndex<'_>,
    ) -> Result<Self, LineError> {
        let Rows { mut table, has_header, strays } = Rows::read(text)?;
        let (layout, columns) = columns::settle(&table, key)?;
        for row in &table.rows {
            // Without a header, any line may be a name.
            let StudentHints { set, name, .. } = layout.who(row);
            let cells = row.filled().filter(|_| !has_header);
            set.iter()
                .chain(&name)
                .map(Name::as_str)
                .chain(cells)
                .try_for_each(|it| LineError::if_garbled(row.line, it))?;
        }
        let mut matcher =
            Matcher { key, student_index, layout: &layout, sender: None, file: Self::default() };
        matcher.note_oddities(&table, &strays);
        matcher.find_sender(sender, &mut table.rows)?;
        matcher.file.description = matcher.describe(has_header.then_some(&columns));
        match (&layout.lookup, strays.iter().find(|stray| stray.may_hold_answers)) {
            // The rows after it would move up.
            (PuzzleLookup::Order(_), Some(stray)) => {
                return Err(LineError::new(stray.line, stray.why));
            }
            (PuzzleLookup::Order(answer), None) => matcher.by_order(&table.rows, answer)?,
            (PuzzleLookup::Column(column, numbering, answer), _) => {
                matcher.by_reference(&table.rows, |row| {
                    let puzzle = row.cell(*column);
                    vec![(Reference::read(puzzle, *numbering), quoted(puzzle), answer)]
                })
            }
            (PuzzleLookup::Headings(answers), _) => matcher.by_reference(&table.rows, |_| {
                let numbered = |(number, answer): (&usize, _)| {
                    (Some(Reference::Number(*number)), number.to_string(), answer)
                };
                answers.iter().map(numbered).collect()
            }),
        }
        if !layout.says_who() {
            refuse_repeats(&matcher.file.answers)?;
        }
        if table.rows.iter().all(Row::is_blank) {
            matcher.note(table.header.line, "there are no answers in this file");
            matcher.file.empty_from =
                matcher.sender.and_then(|who| student_index.identify(&who).ok());
        }
        Ok(matcher.file)
    }
}

impl Matcher<'_> {
    /// Names the lines that are no fault, but may hide answers.
    fn note_oddities(&mut self, table: &Table, strays: &[Stray]) {
        self.file.notes.extend(table.title_notes());
        for row in table.rows.iter().filter(|row| may_hide_rows(row)) {
            let why = "a quoted cell runs on over lines that look like rows; if they are, remove its quotes";
            self.note(row.line, why);
        }
        for &Stray { line, why, may_hold_answers } in strays {
            if may_hold_answers {
                self.file.unmatched.push((line, why.to_owned()));
            } else {
                self.note(line, &format!("left out: {why}"));
            }
        }
    }

    /// Settles who the whole file is from. A name above a list is taken out of the `rows`.
    fn find_sender(&mut self, sender: &Sender, rows: &mut Vec<Row>) -> Result<(), LineError> {
        let Self { key, student_index, layout, .. } = *self;
        let path_names_student = match sender.origin {
            NameOrigin::Platform => true,
            _ if layout.says_who() => false,
            NameOrigin::OneOfMany => true,
            NameOrigin::OnlyFile => {
                key.sets.len() > 1 && student_index.identify(&sender.who).is_ok()
            }
        };
        self.sender = path_names_student.then(|| sender.who.clone());
        if layout.says_who() || !matches!(layout.lookup, PuzzleLookup::Order(_)) {
            return Ok(());
        }
        list::check(rows, sender, key)?;
        if let Some((line, name)) = list::take_name(rows, sender, student_index, key)? {
            self.note(line, "taken as the student's name, and not as an answer");
            let by_name = || StudentHints { hints: vec![name.clone()], ..StudentHints::default() };
            self.sender.get_or_insert_with(by_name).mentions.push(name);
        }
        Ok(())
    }

    /// `columns` says how each is taken, if the file has a header.
    fn describe(&self, columns: Option<&String>) -> String {
        let mut text = match (columns, &self.layout.lookup) {
            (Some(columns), PuzzleLookup::Order(_)) => {
                format!(
                    "the rows are taken in the puzzles' order, and the columns like this:{columns}"
                )
            }
            (Some(columns), _) => format!("the columns are taken like this:{columns}"),
            (None, PuzzleLookup::Order(_)) => {
                "each line is taken as an answer, in the puzzles' order.".to_owned()
            }
            (None, _) => "each line is taken as a puzzle's number and its answer.".to_owned(),
        };
        if self.sender.is_some() && !self.layout.says_who() {
            text += "\n  The file's path or first line says who answered.";
        }
        if let PuzzleLookup::Headings(answers) = &self.layout.lookup {
            let lacking =
                self.key.numbers().into_iter().filter(|number| !answers.contains_key(number));
            text.extend(lacking.map(|number| format!("\n  No column is for puzzle {number}.")));
        }
        text
    }

    /// For each answer of a row, `answers` gives its puzzle, that puzzle as written, and its columns.
    fn by_reference<'c>(
        &mut self,
        rows: &[Row],
        answers: impl Fn(&Row) -> Vec<(Option<Reference>, String, &'c AnswerColumns)>,
    ) {
        for row in rows.iter().filter(|row| !row.is_blank()) {
            let Some(student) = self.identify(row) else { continue };
            for (reference, written, answer) in answers(row) {
                match reference.and_then(|reference| self.key.place(student.set_index, &reference))
                {
                    Some(place) => self.add(row, &student, place, answer),
                    None if answer.claims(row).is_empty() => {}
                    None => self
                        .pass_over(row, format!("there is no puzzle {written} for this student")),
                }
            }
        }
    }

    fn by_order(&mut self, rows: &[Row], answer: &AnswerColumns) -> Result<(), LineError> {
        let rows = &rows[..rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1)];
        let (says_who, sets) = (self.layout.says_who(), &self.key.sets);
        if !says_who && self.sender.is_none() && sets.len() > 1 {
            for (row, set, place) in order::through_all_sets(rows, self.key, &mut self.file.notes)?
            {
                self.add(row, &StudentId::of_set(set), place, answer);
            }
            return Ok(());
        }
        let mut by_student: IndexMap<StudentId, Vec<&Row>> = IndexMap::new();
        for row in rows.iter().filter(|row| !(says_who && row.is_blank())) {
            if let Some(student) = self.identify(row) {
                by_student.entry(student).or_default().push(row);
            }
        }
        // Too few rows answer the first puzzles. But a table with names may be a form's, which can
        // lack any puzzle, and a row with no student leaves a gap that we cannot place.
        let has_gaps = by_student.values().map(Vec::len).sum::<usize>() < rows.len();
        let may_end_early = !has_gaps && !self.layout.has_names_or_ids();
        for (student, rows) in by_student {
            let puzzles = sets[student.set_index].puzzles.len();
            if says_who && puzzles == 1 {
                rows.into_iter().for_each(|row| self.add(row, &student, 0, answer));
                continue;
            }
            let rows = order::fit(rows, puzzles, may_end_early, &mut self.file.notes)?;
            for (place, row) in rows.into_iter().enumerate() {
                self.add(row, &student, place, answer);
            }
        }
        Ok(())
    }

    /// The student who wrote a row. If that is not certain, the row is passed over.
    fn identify(&mut self, row: &Row) -> Option<StudentId> {
        let mut who = self.layout.who(row);
        if let Some(sender) = &self.sender {
            who.set = who.set.or(sender.set.clone());
            who.hints.splice(..0, sender.hints.iter().cloned());
            who.mentions.clone_from(&sender.mentions);
        }
        let student = if self.layout.says_who() && who == StudentHints::default() {
            Err("it does not say whose answer it is".to_owned())
        } else {
            self.student_index.identify(&who)
        };
        student.map_err(|why| self.pass_over(row, why)).ok()
    }

    fn add(&mut self, row: &Row, student: &StudentId, place: usize, answer: &AnswerColumns) {
        let board = &self.key.sets[student.set_index].puzzles[place].board;
        if self
            .layout
            .fingerprint(row)
            .is_some_and(|played| played != fingerprint(&board.to_string()))
        {
            let why =
                "it was played on another board than the key's, so it is from another worksheet";
            return self.pass_over(row, why.to_owned());
        }
        self.file.answers.push(Answer {
            student: student.clone(),
            place,
            claims: answer.claims(row),
            line: row.line,
            time: self.layout.time(row),
        });
    }

    fn note(&mut self, line: usize, text: &str) {
        self.file.notes.push((line, text.to_owned()));
    }

    fn pass_over(&mut self, row: &Row, why: String) {
        self.file.unmatched.push((row.line, why));
    }
}

/// Two stray quotes make one cell of all the rows between them.
fn may_hide_rows(row: &Row) -> bool {
    let is_row = |line: &str| line.split(SEPARATORS).count() >= row.cells.len().max(2);
    row.cells.iter().any(|cell| cell.lines().skip(1).any(is_row))
}

/// With no names, a second answer to a puzzle may be a second try or a second student.
fn refuse_repeats(answers: &[Answer]) -> Result<(), LineError> {
    let mut lines = HashMap::new();
    for answer in answers {
        if let Some(earlier) = lines.insert((answer.student.set_index, answer.place), answer.line) {
            let message = format!(
                "line {earlier} answers the same puzzle, and no column says who answered; {GOOD_HEADERS}"
            );
            return Err(LineError::new(answer.line, message));
        }
    }
    Ok(())
}
