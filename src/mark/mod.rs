//! Marking a class: which answer is whose, for which puzzle, and whether it is right.
//!
//! It never guesses. Each cell of a file is marked, or named in a note, or the file is refused.

mod claim;
mod columns;
mod file;
pub(crate) mod gradebook;
mod key;
mod layout;
mod order;
mod paper;
mod register;
mod result;
mod role;
mod rows;
mod sender;
mod time;

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use file::{Answer, File};
use indexmap::IndexMap;
pub(crate) use key::Key;
pub(crate) use paper::Paper;
use register::{Identity, Register};
pub(crate) use result::Mark;
pub(crate) use sender::Sender;

use crate::class::{Fault, Name, quoted};

/// The answers that count, gathered a file at a time.
pub(crate) struct Marking<'a> {
    key: &'a Key,
    register: Register<'a>,
    /// Each student's answers, by the puzzle's place in their set.
    students: IndexMap<Identity, HashMap<usize, HandedIn<'a>>>,
    /// The files that were taken in each way.
    descriptions: IndexMap<String, Vec<&'a str>>,
    /// The lines that each file and message are about.
    notes: IndexMap<(&'a str, String), Vec<usize>>,
    has_unmatched: bool,
}

/// An answer, and the name of its file.
struct HandedIn<'a> {
    file: &'a str,
    answer: Answer,
}

impl<'a> Marking<'a> {
    pub(crate) fn new(key: &'a Key) -> Self {
        Self {
            key,
            register: Register::new(key),
            students: IndexMap::new(),
            descriptions: IndexMap::new(),
            notes: IndexMap::new(),
            has_unmatched: false,
        }
    }

    /// Takes in the text of the file that has this `name`. After a fault, nothing of it counts.
    pub(crate) fn add(&mut self, name: &'a str, text: &str, sender: &Sender) -> Result<(), Fault> {
        let file = File::read(text, sender, self.key, &self.register)?;
        self.descriptions.entry(file.description).or_default().push(name);
        self.has_unmatched |= !file.unmatched.is_empty();
        let unmatched =
            file.unmatched.into_iter().map(|(line, why)| (line, format!("not marked: {why}")));
        for (line, note) in file.notes.into_iter().chain(unmatched) {
            self.note(name, line, note);
        }
        file.answers
            .into_iter()
            .for_each(|answer| self.keep_later(HandedIn { file: name, answer }));
        Ok(())
    }

    fn keep_later(&mut self, new: HandedIn<'a>) {
        let place = new.answer.place;
        let answers = self.students.entry(new.answer.student.clone()).or_default();
        let Some(old) = answers.remove(&place) else {
            answers.insert(place, new);
            return;
        };
        let times = old.answer.time.as_ref().zip(new.answer.time.as_ref());
        let (earlier, later, how) = match times.and_then(|(old, new)| old.compare(new)) {
            Some(Ordering::Less) => (old, new, "has a later time"),
            Some(Ordering::Greater) => (new, old, "has a later time"),
            _ if old.file == new.file => (old, new, "is further down"),
            _ => (old, new, "was read later"),
        };
        let which = if earlier.file == later.file {
            format!("line {}", later.answer.line)
        } else {
            later.file.to_owned()
        };
        let student = &later.answer.student;
        let who = Paper::new(self.key, student).title().unwrap_or("the student".to_owned());
        answers.insert(place, later);
        self.note(
            earlier.file,
            earlier.answer.line,
            format!("not marked: {who} answered twice, and {which} counts, since it {how}"),
        );
    }

    fn note(&mut self, file: &'a str, line: usize, message: String) {
        let lines = self.notes.entry((file, message)).or_default();
        if lines.last() != Some(&line) {
            lines.push(line);
        }
    }

    /// How the files were taken, and what in them is not marked.
    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        let descriptions = self.descriptions.iter().map(|(description, files)| match files[..] {
            [first, _, _, ..] => {
                format!("{first} and {} more files: {description}", files.len() - 1)
            }
            _ => format!("{}: {description}", files.join(" and ")),
        });
        let lines = self.notes.iter().map(|((file, message), lines)| {
            format!(
                "{file}:{}: {message}",
                Vec::from_iter(lines.iter().map(usize::to_string)).join(",")
            )
        });
        let (mut seen, mut told) = (HashSet::new(), HashSet::new());
        let names = self.students.keys().filter_map(|student| student.name.as_ref());
        let namesakes = names.filter(move |&name| !seen.insert(name) && told.insert(name)).map(
            |name: &Name| {
                format!(
                    "{} is marked as several students, since their sets or IDs differ.",
                    quoted(name.as_str())
                )
            },
        );
        descriptions.chain(lines).chain(namesakes)
    }

    /// Whether some answers fit no student or no puzzle.
    pub(crate) fn has_unmatched(&self) -> bool {
        self.has_unmatched
    }

    pub(crate) fn has_answers(&self) -> bool {
        !self.students.is_empty()
    }

    /// A paper for each student, in the key's order. A set that nobody answered has one too.
    pub(crate) fn papers(&self) -> impl Iterator<Item = Paper<'_>> {
        let mut by_set = vec![Vec::new(); self.key.sets.len()];
        self.students.iter().for_each(|student| by_set[student.0.set].push(student));
        by_set.into_iter().enumerate().flat_map(move |(set, students)| {
            let absent = students
                .is_empty()
                .then(|| Paper::new(self.key, &Identity::of_set(set)).marked(|_| &[]));
            let papers = students.into_iter().map(move |(student, answers)| {
                Paper::new(self.key, student)
                    .marked(|place| answers.get(&place).map_or(&[], |given| &given.answer.claims))
            });
            papers.chain(absent)
        })
    }
}
