//! The attempts in one file. Whether it is CSV, records or a list, it is made into a table first.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use indexmap::{IndexMap, IndexSet};
use snlgen::internal::text::quoted;

use super::attempt::{Answer, Attempt, Content};
use super::cell::{LABEL, is_blank, label, may_be_an_answer, plain};
use super::columns::Columns;
use super::header::find_table;
use super::key::Key;
use super::list;
use super::records::{self, Records};
use super::role::{ColumnChoice, Role};
use crate::classroom::sender::Sender;
use crate::classroom::table::{Row, Table};
use crate::classroom::{LineError, Name};

pub(super) struct FileReader<'a> {
    pub(super) key: &'a Key,
    pub(super) choices: &'a [ColumnChoice],
    pub(super) attempts: Vec<Attempt>,
}

impl FileReader<'_> {
    /// `sender` is what the file's path says. Gives a note on how the file was taken, if it has answers.
    pub(super) fn read(
        &mut self,
        text: &str,
        sender: &Sender,
    ) -> Result<Option<String>, LineError> {
        if !records::starts_with_record(text)
            && let Some(table) = find_table(text, self.choices)?
        {
            let titles = String::from_iter(
                table.title_notes().map(|(line, note)| format!("\n  Line {line} is {note}.")),
            );
            Ok(self.table(table, sender)?.map(|it| it + &titles))
        } else if records::starts_with_record(text) || records::has_record(text) {
            self.records(text, 1, sender)
        } else {
            // A list's columns are our own making, so `--column '#1=name'` is not meant for them.
            self.choices = &[];
            let note = self.table(list::read(text, self.key)?, sender)?;
            Ok(note.map(|_| "each line is taken as one answer.".to_owned()))
        }
    }

    /// Without a roster or names in the file, nothing tells a second attempt from a second student.
    pub(super) fn refuse_nameless_repeats(&self) -> Result<(), LineError> {
        let mut seen = HashSet::new();
        for Attempt { sender, line, content } in &self.attempts {
            if !self.key.has_roster
                && sender.ids.is_empty()
                && sender.set.is_none()
                && (sender.name.is_none() || sender.is_from_path)
                && content.puzzle().is_some_and(|puzzle| !seen.insert(puzzle))
            {
                let message = "this answers a puzzle again, with no name, so it may be another student's; add the names, or give each a file";
                return Err(LineError::new(line.unwrap_or(1), message));
            }
        }
        Ok(())
    }

    fn add(&mut self, sender: &Sender, line: usize, content: Content) {
        self.attempts.push(Attempt { sender: sender.clone(), line: Some(line), content });
    }

    /// `line` is where the text starts in its file.
    fn records(
        &mut self,
        text: &str,
        line: usize,
        sender: &Sender,
    ) -> Result<Option<String>, LineError> {
        let (Records { table, broken, words }, before) =
            (records::read(text, line), self.attempts.len());
        let description = self.table(table, sender)?;
        // A piece of a record, or a typed line, may be from anyone who is named in this text.
        let named =
            broken.iter().flat_map(|(_, names)| names).map(|it| sender.with_name(it.clone()));
        let writers = self.attempts[before..].iter().map(|it| it.sender.clone());
        let writers = IndexSet::<_>::from_iter(writers.chain(named));
        let mut unclear = IndexMap::new();
        if let Some(&(line, _)) = broken.first() {
            let why = "a record here is cut off or damaged; ask for the text again";
            unclear.insert(Content::Unclear(None, why.into()), line);
        }
        let answered = BTreeSet::from_iter(
            self.attempts[before..].iter().filter_map(|it| it.content.puzzle()),
        );
        for (line, text) in &words {
            for puzzle in typed_answers(text, &answered).filter(|it| self.key.numbers.contains(it))
            {
                let why = "this may be an answer beside the page's text; remove it, or give it a file of its own";
                unclear.entry(Content::Unclear(Some(puzzle), why.into())).or_insert(*line);
            }
        }
        for (content, line) in unclear {
            writers.iter().for_each(|it| self.add(it, line, content.clone()));
        }
        Ok(description)
    }

    fn table(&mut self, mut table: Table, outer: &Sender) -> Result<Option<String>, LineError> {
        if table.rows.iter().all(Row::is_blank) {
            self.add(outer, table.header.line, Content::Blank(None));
            return Ok(None);
        }
        let mut columns = Columns::settle(&table, self.key, self.choices)?;
        if columns.needs_numbers(&table, self.key)? {
            list::number(&mut table, self.key, outer.name.is_none() && outer.ids.is_empty())?;
            columns = Columns::settle(&table, self.key, self.choices)?;
        }
        let asks_who = table.header.filled().any(|it| Role::of(it).says_who());
        let outer = match asks_who || columns.has(Role::says_who) {
            true => outer.without_name_from_path(),
            false => {
                table.titles.iter().fold(outer.clone(), |it, title| with_title(it, title.cell(0)))
            }
        };
        let unheaded = columns.puzzles_with_no_heading(self.key);
        for row in table.rows.iter().filter(|row| !row.is_blank()) {
            let sender = outer.with(columns.sender(row)?);
            if table.is_too_wide(row) {
                let why = "this row has more cells than the header; put quotes around a cell that holds a comma";
                self.add(&sender, row.line, Content::Unclear(None, why.into()));
                continue;
            }
            self.add(&sender, row.line, Content::Blank(None));
            self.row(&columns, row, &sender)?;
            unheaded.iter().for_each(|it| self.add(&sender, table.header.line, it.clone()));
        }
        Ok(Some(columns.describe()))
    }

    fn row(&mut self, columns: &Columns, row: &Row, sender: &Sender) -> Result<(), LineError> {
        let (mut answers, mut fingerprint) = (BTreeMap::<_, Vec<_>>::new(), None);
        // The number of the row's puzzle, and the cell that says it.
        let only = self.key.numbers.first().copied().filter(|_| self.key.numbers.len() == 1);
        let (mut puzzle, mut written) = (only, "");
        for (role, cell) in columns.cells(row).filter(|(_, cell)| !is_blank(cell)) {
            let number = || plain(cell).trim_start_matches('#').parse().ok();
            match role {
                Role::Ignored => {}
                _ if records::has_record(cell) => _ = self.records(cell, row.line, sender)?,
                Role::Pasted if may_be_an_answer(cell) || !columns.has(Role::is_answer) => {
                    let why = format!("{} is not the text that the page copies", quoted(cell));
                    self.add(sender, row.line, Content::Unclear(None, why));
                }
                Role::Answer(number, asked) => {
                    answers.entry(number).or_default().push((cell.to_owned(), asked))
                }
                Role::Puzzle => {
                    (puzzle, written) = (number().or_else(|| Some(label(cell)?.0)), cell)
                }
                Role::Index => {
                    (puzzle, written) = (number().and_then(|it| *self.key.by_index.get(&it)?), cell)
                }
                Role::Fingerprint => fingerprint = Some(cell.to_owned()),
                _ => {}
            }
        }
        let numbers = columns.cells(row).filter_map(|(role, _)| role.number());
        for number in BTreeSet::from_iter(numbers.filter(|&it| !answers.contains_key(&Some(it)))) {
            self.add(sender, row.line, Content::Blank(Some(number)));
        }
        for (number, cells) in answers {
            let content = match number.or(puzzle) {
                Some(puzzle) => {
                    Content::Answer(Answer { puzzle, cells, fingerprint: fingerprint.clone() })
                }
                None if written.is_empty() => {
                    Content::Unclear(None, "it does not say which puzzle it answers".into())
                }
                None => Content::Unclear(None, format!("there is no puzzle {}", quoted(written))),
            };
            self.add(sender, row.line, content);
        }
        Ok(())
    }
}

/// The puzzles that the words beside a paste may answer. `Puzzle 3: 7` may correct the paste, even with the 7
/// on the next line. `I got puzzle 3 in 7` counts only if that puzzle is not `answered`.
fn typed_answers(text: &str, answered: &BTreeSet<usize>) -> impl Iterator<Item = usize> {
    let labelled = text
        .lines()
        .filter_map(label)
        .filter(|(_, rest)| rest.is_empty() || may_be_an_answer(rest));
    let text = plain(text);
    let last_number = text.rfind(char::is_numeric).unwrap_or(0);
    let followed = LABEL.find_iter(&text).filter(|it| it.end() <= last_number);
    let in_sentences = Vec::from_iter(
        followed
            .filter_map(|it| label(it.as_str()))
            .filter(|(puzzle, _)| !answered.contains(puzzle)),
    );
    labelled.chain(in_sentences).map(|(puzzle, _)| puzzle)
}

/// What follows `Name:` is a name. Any other title counts only if it is a student's name.
fn with_title(mut sender: Sender, title: &str) -> Sender {
    sender.mentions.extend(Name::new(title));
    list::name_line(title).map(|name| sender.with_name(name)).unwrap_or(sender)
}
