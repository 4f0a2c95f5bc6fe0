//! Marking a class: which answer is whose, for which puzzle, and whether it is right.
//!
//! It never guesses. Each cell of a file is marked, or named in a note, or the file is refused.

pub(crate) mod answer_files;
mod claim;
mod columns;
mod file;
pub(crate) mod grades;
mod key;
mod layout;
mod list;
mod marksheet;
mod order;
pub(crate) mod print;
mod result;
mod role;
mod rows;
mod sender;
mod student_index;
mod time;

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use file::{Answer, ParsedFile};
use indexmap::{IndexMap, IndexSet};
use snlgen::internal::text::quoted;
use student_index::{StudentId, StudentIndex};

use super::{LineError, Name};

pub(crate) use key::Key;
pub(crate) use marksheet::Marksheet;
pub(crate) use result::Mark;
pub(crate) use sender::{AnswerPath, Sender};

/// The answers that count, gathered a file at a time.
pub(crate) struct Marking<'a> {
    key: &'a Key,
    student_index: StudentIndex<'a>,
    /// Each student's answers, by the puzzle's place in their set.
    students: IndexMap<StudentId, HashMap<usize, HandedIn<'a>>>,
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
            student_index: StudentIndex::new(key),
            students: IndexMap::new(),
            descriptions: IndexMap::new(),
            notes: IndexMap::new(),
            has_unmatched: false,
        }
    }

    /// Takes in the text of the file that has this `name`. After a fault, nothing of it counts.
    pub(crate) fn add(
        &mut self,
        name: &'a str,
        text: &str,
        sender: &Sender,
    ) -> Result<(), LineError> {
        let file = ParsedFile::read(text, sender, self.key, &self.student_index)?;
        self.descriptions.entry(file.description).or_default().push(name);
        self.has_unmatched |= !file.unmatched.is_empty();
        if let Some(student) = file.empty_from {
            self.students.entry(student).or_default();
        }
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
            _ if old.file == new.file => (old, new, "is further down and no time decides"),
            _ => (old, new, "was read later and no time decides"),
        };
        let which = if earlier.file == later.file {
            format!("line {}", later.answer.line)
        } else {
            later.file.to_owned()
        };
        let student = &later.answer.student;
        let who = Marksheet::new(self.key, student).title().unwrap_or("the student".to_owned());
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
        let namesakes = self.namesakes().into_iter().map(|name| {
            format!(
                "{} is marked as several students, since their sets or IDs differ.",
                quoted(name.as_str())
            )
        });
        descriptions.chain(lines).chain(namesakes)
    }

    /// The names that more than one student has.
    fn namesakes(&self) -> IndexSet<&Name> {
        let mut seen = HashSet::new();
        let names = self.students.keys().filter_map(|student| student.name.as_ref());
        names.filter(|&name| !seen.insert(name)).collect()
    }

    /// Whether some answers fit no student or no puzzle.
    pub(crate) fn has_unmatched(&self) -> bool {
        self.has_unmatched
    }

    pub(crate) fn has_answers(&self) -> bool {
        !self.students.is_empty()
    }

    /// A marksheet for each student, in the key's order. A set that nobody answered has one too.
    pub(crate) fn marksheets(&self) -> impl Iterator<Item = Marksheet<'_>> {
        let mut students = Vec::from_iter(self.students.keys().cloned());
        let answered: HashSet<usize> = students.iter().map(|student| student.set_index).collect();
        students.extend(
            (0..self.key.sets.len()).filter(|set| !answered.contains(set)).map(StudentId::of_set),
        );
        students.sort_by_key(|student| student.set_index);
        let namesakes = self.namesakes();
        students.into_iter().map(move |student| {
            let mut marksheet = Marksheet::new(self.key, &student);
            if student.name.as_ref().is_some_and(|name| namesakes.contains(name)) {
                marksheet.tell_apart(&student.ids);
            }
            let given = |place| self.students.get(&student)?.get(&place);
            marksheet.marked(|place| given(place).map_or(&[], |given| &given.answer.claims))
        })
    }
}
