//! The role of each column of a table. What the headings do not settle is refused, with the
//! `--column` that would settle it.

use indexmap::IndexMap;
use snlgen::internal::text::{printable, quoted};

use super::attempt::Content;
use super::cell::plain;
use super::key::Key;
use super::reading::Asked;
use super::records;
use super::role::{self, ColumnChoice, Role};
use crate::classroom::heading::name_columns;
use crate::classroom::sender::{Id, Sender, set_name};
use crate::classroom::table::{Row, Table};
use crate::classroom::{LineError, Name};

pub(super) struct Columns {
    header: Row,
    roles: Vec<Role>,
    /// To be joined, in this order.
    names: Vec<usize>,
}

/// The role that each column has without `--column`.
fn default_roles(table: &Table, key: &Key) -> Vec<Role> {
    let roles = Vec::from_iter(table.header.cells.iter().map(|it| Role::of(it)));
    let cells = |column: usize| table.rows.iter().map(move |row| row.cell(column));
    let has_paste = |column: usize| cells(column).any(records::has_record);
    // A form with one question, for several puzzles, asks for the page's text. Its heading, such as
    // `Answers` or `Response 1`, then names no puzzle.
    let mut questions =
        roles.iter().filter(|it| matches!(it, Role::Answer(..) | Role::Puzzle | Role::Index));
    let asks_for_paste = key.numbers.len() > 1
        && (0..roles.len())
            .find(|&it| roles[it].is_answer() && has_paste(it))
            .is_some_and(|column| questions.all(|it| *it == roles[column]));
    let role = |(column, &role): (usize, &Role)| match role {
        // A form that did not ask for addresses writes `anonymous`.
        Role::Email if cells(column).all(|it| matches!(it, "" | "anonymous")) => Role::Ignored,
        Role::Email if !cells(column).any(|it| it.contains('@')) => Role::Unknown,
        Role::Answer(..) if !asks_for_paste => role,
        Role::Answer(..) | Role::Unknown if has_paste(column) => Role::Pasted,
        Role::Answer(..) => Role::Unknown,
        _ => role,
    };
    roles.iter().enumerate().map(role).collect()
}

impl Columns {
    pub(super) fn settle(
        table: &Table,
        key: &Key,
        choices: &[ColumnChoice],
    ) -> Result<Self, LineError> {
        let (header, all) = (&table.header, 0..table.header.cells.len());
        let chosen = Vec::from_iter(
            all.clone()
                .map(|column| Some(choices.iter().rfind(|it| it.is_for(header, column))?.role)),
        );
        let defaults = default_roles(table, key);
        let numbered = Vec::from_iter(all.clone().filter(|&it| defaults[it].number().is_some()));
        // Once `--column` shows that one heading's number is not its puzzle's, no other is believed.
        let is_renumbered =
            numbered.iter().any(|&column| match (defaults[column].number(), chosen[column]) {
                (own, Some(Role::Answer(number, _))) => number != own,
                (Some(own), Some(role)) => role.says_who() && key.numbers.contains(&own),
                _ => false,
            });
        let heads_each_puzzle =
            key.numbers.iter().all(|&number| defaults.iter().any(|it| it.number() == Some(number)));
        // A wrong guess at an index would show, since the board would be another.
        let has_fingerprints =
            defaults.iter().position(|it| *it == Role::Fingerprint).is_some_and(|column| {
                table.rows.iter().all(|row| row.is_blank() || !row.cell(column).is_empty())
            });
        let mut columns = Self { header: header.clone(), roles: Vec::new(), names: Vec::new() };
        for (column, &role) in defaults.iter().enumerate() {
            let mut cells =
                table.rows.iter().map(|row| row.cell(column)).filter(|it| !it.is_empty());
            let is_empty = cells.clone().next().is_none();
            let is_taken =
                !role.is_id() && chosen.iter().flatten().any(|it| it.flag() == role.flag());
            let is_only_an_index =
                |it: usize| key.by_index.contains_key(&it) && !key.numbers.contains(&it);
            let refuse = |why: &str, candidates: &[usize]| {
                Err(columns
                    .unsettled(&format!("{} {why}", quoted(header.cell(column))), candidates))
            };
            let role = match (chosen[column], role) {
                (Some(role), _) => role,
                (_, Role::Unknown) if !is_empty => role,
                (_, Role::Answer(Some(number), _))
                    if !key.numbers.contains(&number) && (!is_empty || !heads_each_puzzle) =>
                {
                    return refuse(
                        "is for a puzzle that the key lacks, so the others may be misnumbered too",
                        &numbered,
                    );
                }
                (_, Role::Answer(Some(_), _)) if is_renumbered && !is_empty => {
                    return refuse("may be misnumbered, as another column is", &[column]);
                }
                _ if is_taken || (is_empty && !role.is_answer()) => Role::Ignored,
                (_, Role::Answer(..)) if role::contradicts_itself(header.cell(column)) => {
                    return refuse("says two things", &[column]);
                }
                // Microsoft Forms numbers its responses in a first column of this name.
                (_, Role::Id)
                    if column == 0
                        && plain(header.cell(0)) == "id"
                        && header.filled().any(|it| Role::of(it) == Role::Email) =>
                {
                    Role::Ignored
                }
                (_, Role::Index) if defaults.contains(&Role::Puzzle) => Role::Ignored,
                (_, Role::Index)
                    if !has_fingerprints
                        && !cells.any(|it| plain(it).parse().is_ok_and(is_only_an_index)) =>
                {
                    return refuse("may count from 0 or from 1", &[column]);
                }
                _ => role,
            };
            columns.roles.push(role);
        }
        let parts = all.filter_map(|it| {
            if let Role::Name(part) = columns.roles[it] { Some((part, it)) } else { None }
        });
        let parts = Vec::from_iter(parts);
        columns.names = match parts.iter().all(|&(_, column)| chosen[column].is_some()) {
            true => parts.into_iter().map(|(_, column)| column).collect(),
            false => name_columns(parts).map_err(|two| {
                let flags = columns.flags(&two, "name");
                LineError::new(
                    header.line,
                    format!("two columns could be the name; say which with {flags}"),
                )
            })?,
        };
        columns.refuse_rivals(&chosen).map(|()| columns)
    }

    /// Two columns may share a role only if the user chose so, or if they are a count and its dice.
    fn refuse_rivals(&self, chosen: &[Option<Role>]) -> Result<(), LineError> {
        let mut groups: IndexMap<String, Vec<usize>> = IndexMap::new();
        for column in self.with(|it| matches!(it, Role::Answer(..) | Role::Set | Role::Puzzle)) {
            groups.entry(self.roles[column].flag()).or_default().push(column);
        }
        groups.retain(
            |_, group| match Vec::from_iter(group.iter().map(|&it| self.roles[it]))[..] {
                [Role::Answer(_, one), Role::Answer(_, other)]
                    if one != other && ![one, other].contains(&Asked::Either) =>
                {
                    false
                }
                _ => group.len() > 1 && chosen[group[0]].is_none(),
            },
        );
        let lines = String::from_iter(
            groups.iter().map(|(role, it)| format!("\n  {}", self.flags(it, role))),
        );
        let message =
            format!("several columns could mean the same thing; add one flag of each line:{lines}");
        if groups.is_empty() { Ok(()) } else { Err(LineError::new(self.header.line, message)) }
    }

    /// Whether only their order can say which puzzle each row answers. That is so only for one student's
    /// rows, with no other column that could say it, or whose they are.
    pub(super) fn needs_numbers(&self, table: &Table, key: &Key) -> Result<bool, LineError> {
        let is_numbered = self.has(|it| matches!(it, Role::Answer(Some(_), _)));
        let unnumbered =
            self.with(|it| matches!(it, Role::Answer(None, _) | Role::Puzzle | Role::Index));
        let has_puzzle = is_numbered || self.has(|it| matches!(it, Role::Puzzle | Role::Index));
        let unknown = self.with(|it| it == Role::Unknown);
        let (why, candidates) = match () {
            _ if is_numbered && !unnumbered.is_empty() => {
                ("some headings name their puzzle, but not all", &unnumbered)
            }
            _ if !self.has(|it| it.is_answer() || it == Role::Pasted) => {
                ("no heading is that of an answer, such as Puzzle 1", &unknown)
            }
            _ if !self.has(Role::says_who) && !unknown.is_empty() && table.rows.len() > 1 => {
                ("no heading says who answered, but another may", &unknown)
            }
            _ if has_puzzle || !self.has(Role::is_answer) => return Ok(false),
            _ if key.numbers.len() == 1 && self.has(Role::says_who) => return Ok(false),
            _ if unknown.is_empty() && !self.has(Role::says_who) => return Ok(true),
            _ => ("no heading says which puzzle a row answers", &unknown),
        };
        Err(self.unsettled(why, candidates))
    }

    /// Where headings name some puzzles but not others, a column that we do not know may be for those.
    pub(super) fn puzzles_with_no_heading(&self, key: &Key) -> Vec<Content> {
        let numbers = Vec::from_iter(self.roles.iter().filter_map(|it| it.number()));
        let unknown = self.with(|it| it == Role::Unknown);
        let lacking = key
            .numbers
            .iter()
            .filter(|it| !numbers.is_empty() && !unknown.is_empty() && !numbers.contains(it));
        let why = |number: usize| {
            let [own, none] = [&number.to_string(), "ignore"].map(|it| self.flags(&unknown, it));
            format!(
                "no heading starts with Puzzle {number}; name its column with {own}, or if it has none, add {}",
                none.replace("' or --", "' --")
            )
        };
        lacking.map(|&number| Content::Unclear(Some(number), why(number))).collect()
    }

    fn with(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| is_wanted(self.roles[column])).collect()
    }

    pub(super) fn has(&self, is_wanted: impl Fn(Role) -> bool) -> bool {
        self.roles.iter().any(|&role| is_wanted(role))
    }

    pub(super) fn cells<'r>(&self, row: &'r Row) -> impl Iterator<Item = (Role, &'r str)> {
        self.roles.iter().enumerate().map(|(column, &role)| (role, row.cell(column)))
    }

    pub(super) fn sender(&self, row: &Row) -> Result<Sender, LineError> {
        let mut sender = Sender { name: row.name(&self.names), ..Sender::default() };
        for (role, cell) in self.cells(row).filter(|(role, _)| role.says_who()) {
            LineError::if_garbled(row.line, cell)?;
            match role {
                Role::Set => sender.set = set_name(cell),
                Role::Email if !cell.contains('@') => {}
                _ => sender.ids.extend(Id::new(cell).filter(|_| role.is_id())),
            }
        }
        Ok(sender)
    }

    pub(super) fn describe(&self) -> String {
        let lines = self.cells(&self.header).filter(|(_, heading)| !heading.is_empty());
        let lines =
            lines.map(|(role, heading)| format!("\n  {}: {}", quoted(heading), role.description()));
        format!("the columns are taken like this:{}", String::from_iter(lines))
    }

    /// `--column` for each of the columns, as a shell takes it.
    fn flags(&self, columns: &[usize], role: &str) -> String {
        let flag = |&column: &usize| {
            let heading = Name::new(self.header.cell(column));
            let is_unique =
                self.header.cells.iter().filter(|it| Name::new(it) == heading).count() == 1;
            let heading = heading
                .filter(|_| is_unique)
                .map(|it| printable(it.as_str()).replace('\'', r"'\''"));
            format!("--column '{}={role}'", heading.unwrap_or(format!("#{}", column + 1)))
        };
        Vec::from_iter(columns.iter().map(flag)).join(" or ")
    }

    /// `cause`, and the flags that give a role to the `candidates`.
    fn unsettled(&self, cause: &str, candidates: &[usize]) -> LineError {
        let advice = match candidates {
            [] => "add such a column, as in student,puzzle,answer".to_owned(),
            _ => format!(
                "say what is meant with {}, where {}",
                self.flags(candidates, "ROLE"),
                role::ROLES
            ),
        };
        LineError::new(self.header.line, format!("{cause}; {advice}"))
    }
}
