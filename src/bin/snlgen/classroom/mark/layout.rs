//! Where a table's rows have each thing that marking needs.

use std::collections::BTreeMap;

use super::claim::{Asked, Claim};
use super::role::{ColumnRole, Numbering};
use super::student_index::StudentHints;
use super::time::Time;
use crate::classroom::table::Row;

/// The columns that answer one puzzle: a count, dice, or one of each.
#[derive(Default)]
pub(super) struct AnswerColumns(Vec<(usize, Asked)>);

/// What tells which puzzle an answer is for.
pub(super) enum PuzzleLookup {
    /// A row for each answer, and only its place among the student's rows.
    Order(AnswerColumns),
    /// A row for each answer, and a column that names the puzzle.
    Column(usize, Numbering, AnswerColumns),
    /// A row for each student, and the number in each heading.
    Headings(BTreeMap<usize, AnswerColumns>),
}

pub(super) struct TableLayout {
    pub(super) lookup: PuzzleLookup,
    set: Option<usize>,
    /// To be joined.
    name: Vec<usize>,
    ids: Vec<usize>,
    /// A date, and perhaps the time of day apart from it.
    time: Vec<usize>,
    fingerprint: Option<usize>,
}

impl TableLayout {
    /// `roles` has one for each column, and no two of them may be rivals.
    pub(super) fn new(roles: &[ColumnRole], name: Vec<usize>) -> Self {
        let with = |role: ColumnRole| (0..roles.len()).filter(move |&column| roles[column] == role);
        let (mut unnumbered, mut numbered, mut puzzle) =
            (AnswerColumns::default(), BTreeMap::<_, AnswerColumns>::new(), None);
        for (column, &role) in roles.iter().enumerate() {
            match role {
                ColumnRole::Answer(None, asked) => unnumbered.0.push((column, asked)),
                ColumnRole::Answer(Some(number), asked) => {
                    numbered.entry(number).or_default().0.push((column, asked))
                }
                ColumnRole::Puzzle(numbering) => puzzle = Some((column, numbering)),
                _ => {}
            }
        }
        let lookup = match puzzle {
            _ if !numbered.is_empty() => PuzzleLookup::Headings(numbered),
            Some((column, numbering)) => PuzzleLookup::Column(column, numbering, unnumbered),
            None => PuzzleLookup::Order(unnumbered),
        };
        Self {
            lookup,
            set: with(ColumnRole::Set).next(),
            name,
            ids: with(ColumnRole::Id).collect(),
            time: with(ColumnRole::Time).collect(),
            fingerprint: with(ColumnRole::Fingerprint).next(),
        }
    }

    pub(super) fn has_names_or_ids(&self) -> bool {
        !(self.name.is_empty() && self.ids.is_empty())
    }

    pub(super) fn says_who(&self) -> bool {
        self.has_names_or_ids() || self.set.is_some()
    }

    pub(super) fn who(&self, row: &Row) -> StudentHints {
        StudentHints {
            set: row.name(self.set.as_slice()),
            name: row.name(&self.name),
            hints: self.ids.iter().filter_map(|&column| row.name(&[column])).collect(),
            mentions: Vec::new(),
        }
    }

    pub(super) fn time(&self, row: &Row) -> Option<Time> {
        Time::read(&Vec::from_iter(self.time.iter().map(|&column| row.cell(column))).join(" "))
    }

    pub(super) fn fingerprint<'a>(&self, row: &'a Row) -> Option<&'a str> {
        Some(row.cell(self.fingerprint?)).filter(|cell| !cell.is_empty())
    }
}

impl AnswerColumns {
    /// None at all if the answer was left blank.
    pub(super) fn claims(&self, row: &Row) -> Vec<Claim> {
        self.0.iter().filter_map(|&(column, asked)| Claim::read(row.cell(column), asked)).collect()
    }
}
