//! The role of each column, settled for a whole table. Where that would take a guess, it is a fault.

use std::collections::HashMap;

use snlgen::internal::text::quoted;

use super::claim::{Asked, whole_number};
use super::key::{Key, Reference};
use super::layout::{PuzzleLookup, TableLayout};
use super::role::{ColumnRole, Numbering};
use super::rows::GOOD_HEADERS;
use super::time::Time;
use crate::classroom::LineError;
use crate::classroom::heading::{Heading, NamePart, name_columns};
use crate::classroom::table::{Row, Table};

/// The table's layout, and a line for each column on how it is taken.
pub(super) fn settle(table: &Table, key: &Key) -> Result<(TableLayout, String), LineError> {
    let mut columns = ColumnRoles { table, key, roles: Vec::new() };
    let roles = (0..table.header.cells.len()).map(|column| columns.role_of(column));
    columns.roles = roles.collect::<Result<_, _>>()?;
    columns.leave_out_spares();
    columns.refuse_rivals()?;
    columns.settle_index()?;
    let layout = TableLayout::new(&columns.roles, columns.name()?);
    columns.refuse_ambiguous_unknowns(&layout)?;
    Ok((layout, columns.describe()))
}

struct ColumnRoles<'a> {
    table: &'a Table,
    key: &'a Key,
    roles: Vec<ColumnRole>,
}

impl ColumnRoles<'_> {
    fn role_of(&self, column: usize) -> Result<ColumnRole, LineError> {
        let heading = self.heading(column);
        match ColumnRole::of(self.table.header.cell(column)) {
            Some(ColumnRole::Answer(Some(number), _))
                if !self.key.has(&Reference::Number(number)) =>
            {
                Err(self.fault(&format!("{heading} is for a puzzle that the key lacks")))
            }
            Some(role @ ColumnRole::Answer(..)) => Ok(role),
            _ if self.cells(column).next().is_none() => Ok(ColumnRole::Aside),
            // In a record, `name` is the board's.
            Some(ColumnRole::Name(NamePart::Whole)) | None
                if self.names_puzzles(column, Numbering::Name) =>
            {
                Ok(ColumnRole::Puzzle(Numbering::Name))
            }
            Some(ColumnRole::Unknown)
                if self.key.has_id_column(self.table.header.cell(column))
                    && !self.counts_rows(column) =>
            {
                Ok(ColumnRole::Id)
            }
            Some(role) => Ok(role),
            None => Err(self.fault(&format!("{heading} could say who answered, or which puzzle"))),
        }
    }

    /// A record has an `index` and a `name` beside its `puzzle`, and a form may have several times.
    /// One of each kind is kept.
    fn leave_out_spares(&mut self) {
        let is_there = |numbering: &Numbering| self.roles.contains(&ColumnRole::Puzzle(*numbering));
        let best =
            [Numbering::Number, Numbering::Index, Numbering::Name].into_iter().find(is_there);
        let has_numbered_answers = self.find(is_numbered_answer).is_some();
        let time = self.time();
        for column in 0..self.roles.len() {
            let is_spare = match self.roles[column] {
                // Beside `Q1` and `Q2`, "Your favourite puzzle" is just another question. But one
                // that holds only the puzzles' numbers stays, to be refused as their rival.
                ColumnRole::Puzzle(numbering) if has_numbered_answers => {
                    numbering != Numbering::Number || !self.names_puzzles(column, numbering)
                }
                ColumnRole::Puzzle(numbering) => Some(numbering) != best,
                ColumnRole::Time => !time.contains(&column),
                _ => false,
            };
            if is_spare {
                self.roles[column] = ColumnRole::Aside;
            }
        }
    }

    /// The last column of dates, and the one after it if that has their times of day.
    fn time(&self) -> Vec<usize> {
        let is_time = |&column: &usize| self.roles.get(column) == Some(&ColumnRole::Time);
        let has_dates = |&column: &usize| self.cells(column).any(|cell| Time::read(cell).is_some());
        let has_clock = |&column: &usize| self.cells(column).any(|cell| cell.contains(':'));
        let Some(date) = (0..self.roles.len()).filter(is_time).rfind(has_dates) else {
            return Vec::new();
        };
        let clock =
            Some(date + 1).filter(|next| is_time(next) && has_clock(next) && !has_clock(&date));
        [date].into_iter().chain(clock).collect()
    }

    /// Refuses two columns that could mean the same thing.
    fn refuse_rivals(&self) -> Result<(), LineError> {
        if self.find(ColumnRole::is_answer).is_none() {
            return Err(self.fault("no heading or field says rolls, dice or answer"));
        }
        let is_for_one_puzzle =
            |role| matches!(role, ColumnRole::Answer(None, _) | ColumnRole::Puzzle(_));
        if let Some(rivals) = self.find(is_for_one_puzzle).zip(self.find(is_numbered_answer)) {
            return Err(self.rivals(rivals.into()));
        }
        let mut holders = HashMap::new();
        for (column, &role) in self.roles.iter().enumerate() {
            let meanings = match role {
                ColumnRole::Answer(puzzle, Asked::Either) => {
                    vec![
                        ColumnRole::Answer(puzzle, Asked::Count),
                        ColumnRole::Answer(puzzle, Asked::Dice),
                    ]
                }
                ColumnRole::Answer(..) | ColumnRole::Set | ColumnRole::Puzzle(_) => vec![role],
                _ => continue,
            };
            if let Some(earlier) =
                meanings.into_iter().find_map(|role| holders.insert(role, column))
            {
                return Err(self.rivals([earlier, column]));
            }
        }
        Ok(())
    }

    fn name(&self) -> Result<Vec<usize>, LineError> {
        let parts = self.roles.iter().enumerate().filter_map(|(column, role)| match role {
            ColumnRole::Name(part) => Some((*part, column)),
            _ => None,
        });
        name_columns(parts.collect()).map_err(|rivals| self.rivals(rivals))
    }

    /// An index may count from 0, as records do, or from 1. Only the values can tell.
    fn settle_index(&mut self) -> Result<(), LineError> {
        let Some(column) = self.find(|role| role == ColumnRole::Puzzle(Numbering::Index)) else {
            return Ok(());
        };
        // The two readings agree where the key's indices start at 1.
        let place = |cell, numbering| self.key.place(0, &Reference::read(cell, numbering)?);
        let agree = self
            .cells(column)
            .all(|cell| place(cell, Numbering::Index) == place(cell, Numbering::Number));
        match [Numbering::Index, Numbering::Number]
            .map(|numbering| self.names_puzzles(column, numbering))
        {
            [true, false] => {}
            [true, true] if agree => {}
            [false, true] => self.roles[column] = ColumnRole::Puzzle(Numbering::Number),
            _ => {
                let heading = self.heading(column);
                return Err(self
                    .fault(&format!("it is not clear whether {heading} counts from 0 or from 1")));
            }
        }
        Ok(())
    }

    /// Where no heading says who or which puzzle, one that we do not know may be meant to.
    fn refuse_ambiguous_unknowns(&self, layout: &TableLayout) -> Result<(), LineError> {
        for column in
            (0..self.roles.len()).filter(|&column| self.roles[column] == ColumnRole::Unknown)
        {
            let meaning = if matches!(layout.lookup, PuzzleLookup::Order(_))
                && self.could_reorder(column, layout)
            {
                "which puzzle a row is for"
            } else if !layout.says_who() && self.could_name_students(column) {
                "who answered"
            } else {
                continue;
            };
            let heading = self.heading(column);
            return Err(self.fault(&format!(
                "{heading} may say {meaning}, so rename it, or remove it if it does not"
            )));
        }
        Ok(())
    }

    /// Whether a column is mostly the puzzles' numbers, and not just a count of each student's rows.
    fn could_reorder(&self, column: usize, layout: &TableLayout) -> bool {
        let (mut places, mut puzzles, mut is_in_order) = (HashMap::new(), 0, true);
        for row in &self.table.rows {
            let place = *places.entry(layout.who(row)).and_modify(|place| *place += 1).or_insert(1);
            if let Some(number) = lone_number(row.cell(column)) {
                puzzles += usize::from(self.key.has(&Reference::Number(number)));
                is_in_order &= number == place;
            }
        }
        !is_in_order && 2 * puzzles >= self.filled_rows().count()
    }

    /// Whether every row has words or an ID in the column, and not all the same.
    fn could_name_students(&self, column: usize) -> bool {
        let cells = Vec::from_iter(self.filled_rows().map(|row| row.cell(column)));

        let is_id = Heading::new(self.table.header.cell(column)).has("id number no code");
        let could_be_name =
            |cell: &&str| cell.starts_with(char::is_alphabetic) || (is_id && !cell.is_empty());
        !self.counts_rows(column)
            && cells.iter().all(could_be_name)
            && cells.iter().any(|cell| *cell != cells[0])
    }

    /// Whether it is 1, 2, 3 and so on, as the `ID` of Microsoft Forms is.
    fn counts_rows(&self, column: usize) -> bool {
        (1..)
            .zip(self.filled_rows())
            .all(|(count, row)| whole_number(row.cell(column)) == Some(count))
    }

    fn describe(&self) -> String {
        let holds_anything = |&column: &usize| {
            !self.table.header.cell(column).is_empty() || self.cells(column).next().is_some()
        };
        let line = |column: usize| format!("\n  {}: {}", self.heading(column), self.roles[column]);
        (0..self.roles.len()).filter(holds_anything).map(line).collect()
    }

    fn find(&self, is_wanted: impl Fn(ColumnRole) -> bool) -> Option<usize> {
        self.roles.iter().position(|&role| is_wanted(role))
    }

    /// Whether each cell of a column, read in this way, is one of the key's puzzles.
    fn names_puzzles(&self, column: usize, numbering: Numbering) -> bool {
        self.cells(column).all(|cell| {
            Reference::read(cell, numbering).is_some_and(|puzzle| self.key.has(&puzzle))
        })
    }

    fn filled_rows(&self) -> impl Iterator<Item = &Row> {
        self.table.rows.iter().filter(|row| !row.is_blank())
    }

    /// The cells of a column that are not empty.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.table.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn heading(&self, column: usize) -> String {
        match self.table.header.cell(column) {
            "" => format!("column {}", column + 1),
            heading => quoted(heading),
        }
    }

    fn rivals(&self, columns: [usize; 2]) -> LineError {
        let [one, other] = columns.map(|column| self.heading(column));
        self.fault(&format!("{one} and {other} could mean the same thing, so remove or rename one"))
    }

    fn fault(&self, cause: &str) -> LineError {
        LineError::new(self.table.header.line, format!("{cause}; {GOOD_HEADERS}"))
    }
}

fn is_numbered_answer(role: ColumnRole) -> bool {
    matches!(role, ColumnRole::Answer(Some(_), _))
}

/// The number in `2`, `2.0`, `#2` or `Task 2`.
fn lone_number(cell: &str) -> Option<usize> {
    let digits = cell.trim_matches(|ch: char| !ch.is_ascii_digit());
    whole_number(digits)?.try_into().ok()
}
