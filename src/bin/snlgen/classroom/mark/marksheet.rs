//! One student's marks.

use snlgen::internal::text::printable;

use super::claim::Claim;
use super::key::{Key, KeyPuzzle, KeySet};
use super::result::Mark;
use super::student_index::StudentId;
use crate::classroom::Name;

pub(crate) struct Marksheet<'a> {
    pub(crate) set: Option<String>,
    pub(crate) student: Option<String>,
    pub(super) key_set: &'a KeySet,
    /// One for each puzzle of the set.
    marks: Vec<Mark>,
}

impl<'a> Marksheet<'a> {
    /// Not yet marked.
    pub(super) fn new(key: &'a Key, student: &StudentId) -> Self {
        let key_set = &key.sets[student.set_index];
        let text = |name: &Name| name.as_str().to_owned();
        Self {
            set: key_set
                .name
                .as_ref()
                .map(ToString::to_string)
                .or(student.set_name.as_ref().map(text)),
            student: key_set.student.as_ref().or(student.name.as_ref()).map(text),
            key_set,
            marks: Vec::new(),
        }
    }

    /// Adds IDs to a name that another student has too.
    pub(super) fn tell_apart(&mut self, ids: &[Name]) {
        if let (Some(student), [_, ..]) = (&mut self.student, ids) {
            *student += &format!(" ({})", Vec::from_iter(ids.iter().map(Name::as_str)).join(", "));
        }
    }

    /// `claims` gives what the student wrote for the puzzle at each place.
    pub(super) fn marked<'c>(self, claims: impl Fn(usize) -> &'c [Claim]) -> Self {
        let puzzles = self.key_set.puzzles.iter().enumerate();
        Self {
            marks: puzzles.map(|(place, puzzle)| Mark::of(puzzle, claims(place))).collect(),
            ..self
        }
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = (&'a KeyPuzzle, &Mark)> {
        self.key_set.puzzles.iter().zip(&self.marks)
    }

    pub(crate) fn score(&self) -> usize {
        self.marks.iter().filter(|mark| **mark == Mark::Right).count()
    }

    pub(crate) fn out_of(&self) -> usize {
        self.marks.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.marks.iter().all(|mark| *mark == Mark::Missing)
    }

    /// Whose it is, for a terminal. `None` for a lone list of answers.
    pub(crate) fn title(&self) -> Option<String> {
        Some(printable(&match (&self.student, &self.set) {
            (Some(student), Some(set)) if Name::new(student) != Name::new(set) => {
                format!("{student} (set {set})")
            }
            (_, Some(set)) => format!("Set {set}"),
            (student, None) => student.clone()?,
        }))
    }
}
