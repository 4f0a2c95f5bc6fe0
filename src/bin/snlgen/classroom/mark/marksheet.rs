//! One student's marks.

use std::collections::BTreeMap;

use snlgen::internal::text::printable;

use super::attempt::Answer;
use super::key::{KeyPuzzle, KeySet};
use super::result::Mark;

pub(crate) struct Marksheet<'a> {
    /// For sorting: its set's place in the key, and then that of its first row.
    pub(super) place: (usize, usize),
    pub(super) set: Option<String>,
    pub(super) student: Option<String>,
    pub(super) key_set: &'a KeySet,
    /// The best mark so far, by the puzzle's number.
    pub(super) best: BTreeMap<usize, Mark>,
}

impl Marksheet<'_> {
    pub(super) fn mark(&self, number: usize) -> &Mark {
        self.best.get(&number).unwrap_or(&Mark::Missing)
    }

    /// The error says why it cannot be marked.
    pub(super) fn add(&mut self, answer: &Answer) -> Result<(), String> {
        let number = answer.puzzle;
        let puzzle = self
            .key_set
            .puzzles
            .get(&number)
            .ok_or_else(|| format!("there is no puzzle {number}"))?;
        let mark = answer
            .mark(puzzle)
            .ok_or("it was played on another board than this student's in the key")?;
        self.keep_best(number, mark);
        Ok(())
    }

    pub(super) fn keep_best(&mut self, number: usize, mark: Mark) {
        if mark < *self.mark(number) {
            self.best.insert(number, mark);
        }
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (usize, &KeyPuzzle, &Mark)> {
        self.key_set.puzzles.iter().map(|(&number, puzzle)| (number, puzzle, self.mark(number)))
    }

    pub(super) fn right(&self) -> usize {
        self.best.values().filter(|mark| **mark == Mark::Right).count()
    }

    pub(super) fn out_of(&self) -> usize {
        self.key_set.puzzles.len()
    }

    /// Whether its score waits for the teacher.
    pub(super) fn is_held(&self) -> bool {
        self.best.values().any(Mark::is_unreadable)
    }

    pub(super) fn score(&self) -> Option<usize> {
        (!self.best.is_empty() && !self.is_held()).then(|| self.right())
    }

    /// Whose it is, for a terminal. `None` for a lone list of answers.
    pub(super) fn title(&self) -> Option<String> {
        Some(printable(&match (&self.student, &self.set) {
            (Some(student), Some(set)) if student != set => format!("{student} (set {set})"),
            (_, Some(set)) => format!("Set {set}"),
            (student, None) => student.clone()?,
        }))
    }

    /// Whose it is, for a report or a file's name.
    pub(super) fn name(&self) -> String {
        self.student.clone().or_else(|| self.title()).unwrap_or_default()
    }
}
