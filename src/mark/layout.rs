//! Where a table's rows have each thing that marking needs.

use std::collections::BTreeMap;

use super::claim::{Asked, Claim};
use super::register::Who;
use super::role::{Numbering, Role};
use super::time::Time;
use crate::class::table::Row;

/// The columns that answer one puzzle: a count, dice, or one of each.
#[derive(Default)]
pub(super) struct AnswerColumns(Vec<(usize, Asked)>);

/// What tells which puzzle an answer is for.
pub(super) enum Shape {
    /// A row for each answer, and only its place among the student's rows.
    Order(AnswerColumns),
    /// A row for each answer, and a column that names the puzzle.
    Column(usize, Numbering, AnswerColumns),
    /// A row for each student, and the number in each heading.
    Headings(BTreeMap<usize, AnswerColumns>),
}

pub(super) struct TableLayout {
    pub(super) shape: Shape,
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
    pub(super) fn new(roles: &[Role], name: Vec<usize>) -> Self {
        let with = |role: Role| (0..roles.len()).filter(move |&column| roles[column] == role);
        let (mut unnumbered, mut numbered, mut puzzle) =
            (AnswerColumns::default(), BTreeMap::<_, AnswerColumns>::new(), None);
        for (column, &role) in roles.iter().enumerate() {
            match role {
                Role::Answer(None, asked) => unnumbered.0.push((column, asked)),
                Role::Answer(Some(number), asked) => {
                    numbered.entry(number).or_default().0.push((column, asked))
                }
                Role::Puzzle(numbering) => puzzle = Some((column, numbering)),
                _ => {}
            }
        }
        let shape = match puzzle {
            _ if !numbered.is_empty() => Shape::Headings(numbered),
            Some((column, numbering)) => Shape::Column(column, numbering, unnumbered),
            None => Shape::Order(unnumbered),
        };
        Self {
            shape,
            set: with(Role::Set).next(),
            name,
            ids: with(Role::Id).collect(),
            time: with(Role::Time).collect(),
            fingerprint: with(Role::Fingerprint).next(),
        }
    }

    pub(super) fn has_names_or_ids(&self) -> bool {
        !(self.name.is_empty() && self.ids.is_empty())
    }

    pub(super) fn says_who(&self) -> bool {
        self.has_names_or_ids() || self.set.is_some()
    }

    pub(super) fn who(&self, row: &Row) -> Who {
        Who {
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
