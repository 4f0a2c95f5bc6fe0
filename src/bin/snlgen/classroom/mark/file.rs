//! The attempts in one file. Whether it is CSV, records or a list, it is made into a table first.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use snlgen::internal::text::quoted;

use super::attempt::{Answer, Attempt, Content};
use super::cell::{is_blank, plain};
use super::columns::{self, Columns};
use super::key::Key;
use super::role::{ColumnChoice, Role, label};
use super::{list, records};
use crate::classroom::sender::Sender;
use crate::classroom::table::{Row, Table};
use crate::classroom::{LineError, Name};

pub(super) struct FileReader<'a> {
    pub(super) key: &'a Key,
    pub(super) choices: &'a [ColumnChoice],
    pub(super) attempts: Vec<Attempt>,
}

impl FileReader<'_> {
    /// `sender` is what the file's path says. Gives a note on how the file was taken.
    pub(super) fn read(&mut self, text: &str, sender: &Sender) -> Result<String, LineError> {
        if !records::start(text)
            && let Some(table) = columns::find_table(text, self.choices)?
        {
            let titles = String::from_iter(
                table.title_notes().map(|(line, note)| format!("\n  Line {line} is {note}.")),
            );
            Ok(self.table(table, sender)? + &titles)
        } else if records::start(text) || records::are_in(text) {
            self.records(text, 1, sender)
        } else {
            self.choices = &[];
            self.table(list::read(text, self.key)?, sender)?;
            Ok("each line is taken as one answer.".to_owned())
        }
    }

    fn add(&mut self, sender: &Sender, line: usize, content: Content) {
        self.attempts.push(Attempt { sender: sender.clone(), line, content });
    }

    /// `line` is where the text starts in its file.
    fn records(&mut self, text: &str, line: usize, sender: &Sender) -> Result<String, LineError> {
        let ((table, broken), before) = (records::read(text, line), self.attempts.len());
        let description = self.table(table, sender)?;
        if let Some(&line) = broken.first() {
            // A broken record may be from anyone who wrote a whole one.
            let senders = IndexSet::<_>::from_iter(
                self.attempts[before..].iter().map(|it| it.sender.clone()),
            );
            let why = "a record here is cut off or damaged; ask for the text again";
            senders.iter().for_each(|it| self.add(it, line, Content::Unclear(None, why.into())));
        }
        Ok(description)
    }

    fn table(&mut self, mut table: Table, outer: &Sender) -> Result<String, LineError> {
        if table.rows.iter().all(Row::is_blank) {
            self.add(outer, table.header.line, Content::Nothing);
            return Ok("there are no answers in it.".to_owned());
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
        let lacking = columns.lacking(self.key);
        for row in table.rows.iter().filter(|row| !row.is_blank()) {
            let sender = outer.with(columns.sender(row)?);
            if table.is_too_wide(row) {
                let why = "this row has more cells than the header; put quotes around a cell that holds a comma";
                self.add(&sender, row.line, Content::Unclear(None, why.into()));
                continue;
            }
            self.add(&sender, row.line, Content::Nothing);
            self.row(&columns, row, &sender)?;
            lacking.iter().for_each(|it| self.add(&sender, table.header.line, it.clone()));
        }
        Ok(columns.describe())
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
                _ if records::are_in(cell) => _ = self.records(cell, row.line, sender)?,
                Role::Pasted if !columns.has(Role::is_answer) => {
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
                    (puzzle, written) =
                        (number().and_then(|it| self.key.by_index.get(&it).copied()), cell)
                }
                Role::Fingerprint => fingerprint = Some(cell.to_owned()),
                _ => {}
            }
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

/// What follows `Name:` is a name. Any other title counts only if it is a student's name.
fn with_title(mut sender: Sender, title: &str) -> Sender {
    let name = title.split_once(':').filter(|(word, _)| matches!(Role::of(word), Role::Name(_)));
    sender.mentions.extend(Name::new(title));
    match name.and_then(|(_, name)| Name::new(name)) {
        None => sender,
        name => sender.without_name_from_path().with(Sender { name, ..Sender::default() }),
    }
}
