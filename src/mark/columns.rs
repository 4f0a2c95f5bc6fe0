//! The role of each column, settled for a whole table. Where that would take a guess, it is a fault.

use std::collections::{BTreeMap, HashMap};

use super::claim::{Asked, whole_number};
use super::key::{Key, Reference};
use super::role::{Numbering, Role};
use super::rows::GOOD_HEADERS;
use crate::class::heading::{NamePart, name_columns};
use crate::class::table::{Row, Table};
use crate::class::{Fault, quoted};

pub(super) struct Columns<'a> {
    table: &'a Table,
    roles: Vec<Role>,
    /// The columns to join for a student's name.
    pub(super) name: Vec<usize>,
    /// The columns of answers, by the puzzle's number in their headings.
    pub(super) answers: BTreeMap<Option<usize>, Vec<(usize, Asked)>>,
}

impl<'a> Columns<'a> {
    pub(super) fn settle(table: &'a Table, key: &Key) -> Result<Self, Fault> {
        let mut columns =
            Self { table, roles: Vec::new(), name: Vec::new(), answers: BTreeMap::new() };
        columns.roles = (0..table.header.cells.len())
            .map(|column| columns.role_of(column, key))
            .collect::<Result<_, _>>()?;
        for (column, &role) in columns.roles.iter().enumerate() {
            if let Role::Answer(puzzle, asked) = role {
                columns.answers.entry(puzzle).or_default().push((column, asked));
            }
        }
        columns.leave_out_spares();
        columns.name = columns.refuse_rivals()?;
        columns.check_answers(key)?;
        columns.settle_index(key)?;
        columns.refuse_unknown_keys(key)?;
        Ok(columns)
    }

    pub(super) fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub(super) fn say_who(&self) -> bool {
        self.roles.iter().any(|role| role.says_who())
    }

    /// The column that says which puzzle a row is for.
    pub(super) fn puzzle(&self) -> Option<(usize, Numbering)> {
        self.roles.iter().enumerate().find_map(|(column, role)| match role {
            Role::Puzzle(numbering) => Some((column, *numbering)),
            _ => None,
        })
    }

    /// Whether only the order of the rows says which puzzle each is for.
    pub(super) fn go_by_order(&self) -> bool {
        self.answers.contains_key(&None) && self.puzzle().is_none()
    }

    /// A line for each column that holds anything, on how it is taken.
    pub(super) fn describe(&self) -> String {
        let is_empty = |column: usize| {
            self.table.header.cell(column).is_empty() && self.cells(column).next().is_none()
        };
        let columns = (0..self.roles.len()).filter(|&column| !is_empty(column));
        columns
            .map(|column| format!("\n  {}: {}", self.heading(column), self.roles[column]))
            .collect()
    }

    fn role_of(&self, column: usize, key: &Key) -> Result<Role, Fault> {
        let is_puzzle_name = |cell: &str| key.has(&Reference::Name(cell.to_owned()));
        match Role::of(self.table.header.cell(column)) {
            Some(role @ Role::Answer(..)) => Ok(role),
            _ if self.cells(column).next().is_none() => Ok(Role::Aside),
            Some(Role::Name(NamePart::Whole)) | None if self.cells(column).all(is_puzzle_name) => {
                Ok(Role::Puzzle(Numbering::Name))
            }
            Some(role) => Ok(role),
            None => Err(self.fault(format!(
                "{} could say who answered, or which puzzle",
                self.heading(column)
            ))),
        }
    }

    /// A record has an `index` beside its `puzzle`, and a form may have several times. Where
    /// headings number the puzzles, no column need do so.
    fn leave_out_spares(&mut self) {
        let is_there = |numbering: &Numbering| self.roles.contains(&Role::Puzzle(*numbering));
        let best =
            [Numbering::Number, Numbering::Index, Numbering::Name].into_iter().find(is_there);
        let needed = best.filter(|_| self.answers.contains_key(&None));
        let last_time = self.with(Role::Time).last();
        for (column, role) in self.roles.iter_mut().enumerate() {
            match *role {
                Role::Puzzle(numbering) if Some(numbering) != needed => *role = Role::Aside,
                Role::Time if Some(column) != last_time => *role = Role::Aside,
                _ => {}
            }
        }
    }

    /// Refuses two columns that could mean the same thing. Gives the columns of the name.
    fn refuse_rivals(&self) -> Result<Vec<usize>, Fault> {
        let rivals = |[one, other]: [usize; 2]| {
            let (one, other) = (self.heading(one), self.heading(other));
            self.fault(format!(
                "{one} and {other} could mean the same thing, so remove or rename one"
            ))
        };
        let (mut holders, mut name_parts) = (HashMap::new(), Vec::new());
        for (column, &role) in self.roles.iter().enumerate() {
            let meanings = match role {
                Role::Answer(puzzle, Asked::Either) => {
                    vec![Role::Answer(puzzle, Asked::Count), Role::Answer(puzzle, Asked::Dice)]
                }
                Role::Answer(..) | Role::Set | Role::Puzzle(_) => vec![role],
                Role::Name(part) => {
                    name_parts.push((part, column));
                    continue;
                }
                _ => continue,
            };
            if let Some(earlier) =
                meanings.into_iter().find_map(|meaning| holders.insert(meaning, column))
            {
                return Err(rivals([earlier, column]));
            }
        }
        let mut groups = self.answers.iter();
        if let (Some((None, unnumbered)), Some((_, numbered))) = (groups.next(), groups.next()) {
            return Err(rivals([unnumbered[0].0, numbered[0].0]));
        }
        name_columns(name_parts).map_err(rivals)
    }

    fn check_answers(&self, key: &Key) -> Result<(), Fault> {
        if self.answers.is_empty() {
            return Err(self.fault("no heading or field says rolls, dice or answer"));
        }

        for (puzzle, columns) in &self.answers {
            if puzzle.is_some_and(|number| !key.has(&Reference::Number(number))) {
                return Err(self.fault(format!(
                    "{} is for a puzzle that the key lacks",
                    self.heading(columns[0].0)
                )));
            }
        }
        Ok(())
    }

    /// An index may count from 0, as records do, or from 1. Only the values can tell.
    fn settle_index(&mut self, key: &Key) -> Result<(), Fault> {
        let Some((column, Numbering::Index)) = self.puzzle() else { return Ok(()) };
        let fits = |numbering: Numbering| {
            self.cells(column)
                .all(|cell| Reference::read(cell, numbering).is_some_and(|puzzle| key.has(&puzzle)))
        };
        // They agree where the key's indices start at 1.
        let place = |cell, numbering| key.place(0, &Reference::read(cell, numbering)?);
        let agree = self
            .cells(column)
            .all(|cell| place(cell, Numbering::Index) == place(cell, Numbering::Number));
        match (fits(Numbering::Index), fits(Numbering::Number)) {
            (true, false) => {}
            (true, true) if agree => {}
            (false, true) => self.roles[column] = Role::Puzzle(Numbering::Number),
            _ => {
                let heading = self.heading(column);
                return Err(self.fault(format!("it is not clear whether {heading} counts from 0 or from 1, so number the puzzles as they are printed")));
            }
        }
        Ok(())
    }

    /// Where no heading says who or which puzzle, one that we do not know may be meant to.
    fn refuse_unknown_keys(&self, key: &Key) -> Result<(), Fault> {
        let rows = self.table.rows.iter().filter(|row| !row.is_blank()).count();
        for column in self.with(Role::Unknown) {
            let cells = Vec::from_iter(self.cells(column));
            if cells.len() < rows {
                continue;
            }
            let numbers: Option<Vec<usize>> = cells.iter().map(|cell| lone_number(cell)).collect();
            let could_number_puzzles = numbers.as_ref().is_some_and(|numbers| {
                let are_puzzles = numbers.iter().all(|&number| key.has(&Reference::Number(number)));
                are_puzzles && !self.is_the_order(numbers)
            });
            let could_name_students = cells.iter().any(|cell| *cell != cells[0])
                && cells.iter().all(|cell| cell.starts_with(char::is_alphabetic));
            let missing = match () {
                () if self.go_by_order() && could_number_puzzles => "which puzzle a row is for",
                () if !self.say_who() && could_name_students => "who answered",
                () => continue,
            };
            return Err(self.fault(format!(
                "{} may say {missing}, so rename it, or remove it if it does not",
                self.heading(column)
            )));
        }
        Ok(())
    }

    /// Whether these numbers count each student's rows from 1, and so change nothing.
    fn is_the_order(&self, numbers: &[usize]) -> bool {
        let who =
            Vec::from_iter((0..self.roles.len()).filter(|&column| self.roles[column].says_who()));
        let mut counts = HashMap::new();
        let mut place =
            |row: &Row| *counts.entry(row.name(&who)).and_modify(|count| *count += 1).or_insert(1);
        let places = self.table.rows.iter().map(|row| (row.is_blank(), place(row)));
        places.filter(|(is_blank, _)| !is_blank).map(|(_, place)| place).eq(numbers.iter().copied())
    }

    /// The cells of a column that are not empty.
    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.table.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn heading(&self, column: usize) -> String {
        match self.table.header.cell(column) {
            "" => format!("column {}", column + 1),
            heading => quoted(heading),
        }
    }

    fn fault(&self, cause: impl AsRef<str>) -> Fault {
        Fault::new(self.table.header.line, format!("{}; {GOOD_HEADERS}", cause.as_ref()))
    }
}

/// The number in `2`, `2.0`, `#2` or `Task 2`.
fn lone_number(cell: &str) -> Option<usize> {
    let digits = cell.trim_matches(|letter: char| !letter.is_ascii_digit());
    whole_number(digits)?.try_into().ok()
}
