//! `--students` and `--roster`: whose set each board belongs to.

use std::path::Path;

use anyhow::{anyhow, ensure};

use super::args::GenerateArgs;
use crate::class::quoted;
use crate::class::roster::{Roster, RosterEntry};
use crate::cli::{console, input};
use crate::format::{Entry, Set};

/// The most that a roster may hold.
const MAX_MIB: usize = 16;

pub(super) struct Sets {
    /// The boards in each.
    size: u64,
    /// The sets that `--start` skips. They keep their numbers and names, so that one set can be
    /// made again alone.
    skipped: u64,
    pub(super) count: u64,
    /// Empty without `--roster`.
    roster: Vec<RosterEntry>,
}

impl Sets {
    /// `None` if the boards are not split into sets.
    pub(super) fn new(args: &GenerateArgs, size: u64) -> anyhow::Result<Option<Self>> {
        if args.students.is_none() && args.roster.is_none() {
            return Ok(None);
        }
        check_start(args, size)?;
        let skipped = args.start / size;
        let Some(path) = &args.roster else {
            return Ok(args.students.map(|count| Self {
                size,
                skipped,
                count,
                roster: Vec::new(),
            }));
        };
        let roster = read_roster(path)?;
        let (names, left) = (roster.len(), (roster.len() as u64).saturating_sub(skipped));
        let count = args.students.unwrap_or(left);
        ensure!(
            (1..=left).contains(&count),
            "the roster ends at set {names}, but this asks for set {}; lower --students or --start, \
             or for new boards, change --seed",
            skipped.saturating_add(count.max(1))
        );
        Ok(Some(Self { size, skipped, count, roster }))
    }

    /// Gives its set, number and student to the board at this `place` in the output, from 0.
    pub(super) fn assign(&self, entry: &mut Entry, place: u64) -> anyhow::Result<()> {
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
fn check_start(args: &GenerateArgs, size: u64) -> anyhow::Result<()> {
    if args.distinct && args.start > 0 {
        console::note(
            "With --distinct, --start may not give a set's own boards again; draw it from its key with snlgen solve.",
        );
    }
    if !args.start.is_multiple_of(size) {
        let why = format!(
            "--start is no multiple of {size}, so these are not the sets that the seed gave from 0"
        );
        ensure!(args.roster.is_none(), "{why}; give the number of boards before the set");
        console::note(format_args!("{why}."));
    }
    Ok(())
}

fn read_roster(path: &Path) -> anyhow::Result<Vec<RosterEntry>> {
    let (name, text) = input::read_table(path, MAX_MIB)?;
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
