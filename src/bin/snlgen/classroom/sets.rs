//! `--students` and `--roster`: whose set each board belongs to.

use std::path::Path;

use anyhow::{anyhow, ensure};
use snlgen::internal::format::{Entry, Set};
use snlgen::internal::text::quoted;

use super::roster::{Roster, RosterEntry};
use super::table;
use crate::console;

/// The most that a roster may hold.
const MAX_MIB: usize = 16;

/// The flags that divide boards into sets.
pub(crate) struct SetOptions<'a> {
    pub(crate) students: Option<u64>,
    pub(crate) roster: Option<&'a Path>,
    /// The index of the first board.
    pub(crate) start: u64,
    pub(crate) distinct: bool,
}

pub(crate) struct Sets {
    /// The boards in each.
    size: u64,
    /// The sets that `--start` skips. They keep their numbers and names, so that one set can be
    /// made again alone.
    skipped: u64,
    pub(crate) count: u64,
    /// Empty without `--roster`.
    roster: Vec<RosterEntry>,
}

impl Sets {
    /// `None` if the boards are not split into sets.
    pub(crate) fn new(options: &SetOptions<'_>, size: u64) -> anyhow::Result<Option<Self>> {
        if options.students.is_none() && options.roster.is_none() {
            return Ok(None);
        }
        check_start(options, size)?;
        let skipped = options.start / size;
        let Some(path) = options.roster else {
            return Ok(options.students.map(|count| Self {
                size,
                skipped,
                count,
                roster: Vec::new(),
            }));
        };
        let roster = read_roster(path)?;
        let (names, left) = (roster.len(), (roster.len() as u64).saturating_sub(skipped));
        let count = options.students.unwrap_or(left);
        ensure!(
            (1..=left).contains(&count),
            "the roster ends at set {names}, but this asks for set {}; lower --students or --start, \
             or for new boards, change --seed",
            skipped.saturating_add(count.max(1))
        );
        Ok(Some(Self { size, skipped, count, roster }))
    }

    /// Gives its set, number and student to the board at this `place` in the output, from 0.
    pub(crate) fn assign(&self, entry: &mut Entry, place: u64) -> anyhow::Result<()> {
        let set = self.skipped + place / self.size;
        entry.set = Some(Set::Number(set + 1));
        entry.puzzle = Some(usize::try_from(place % self.size + 1)?);
        if let Some(student) = usize::try_from(set).ok().and_then(|set| self.roster.get(set)) {
            entry.student = Some(student.name.as_str().to_owned());
            entry.gradebook = student.gradebook.clone();
        }
        Ok(())
    }
}

/// Says where `--start` cannot give a set its own boards again. With a roster, a start inside a set
/// is refused: it would put a student's name on puzzles that their key does not have.
fn check_start(options: &SetOptions<'_>, size: u64) -> anyhow::Result<()> {
    if options.distinct && options.start > 0 {
        console::note(
            "With --distinct, --start may not give a set's own boards again; draw it from its key with snlgen solve.",
        );
    }
    if !options.start.is_multiple_of(size) {
        let why = format!(
            "--start is no multiple of {size}, so these are not the sets that the seed gave from 0"
        );
        ensure!(options.roster.is_none(), "{why}; give the number of boards before the set");
        console::note(format_args!("{why}."));
    }
    Ok(())
}

fn read_roster(path: &Path) -> anyhow::Result<Vec<RosterEntry>> {
    let (name, text) = table::read_file(path, MAX_MIB)?;
    let roster = Roster::read(&text).map_err(|fault| anyhow!("{name}:{fault}"))?;
    roster
        .notes
        .iter()
        .for_each(|(line, note)| console::note(format_args!("{name}:{line}: {note}")));
    if let [first, .., last] = &roster.students[..] {
        let [first, last] = [first, last].map(|student| quoted(student.name.as_str()));
        console::note(format_args!(
            "{name}: {} students, from {first} to {last}.",
            roster.students.len()
        ));
    }
    Ok(roster.students)
}
