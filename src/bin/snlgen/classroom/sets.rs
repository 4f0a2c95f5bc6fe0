//! `--students` and `--roster`: whose set each board belongs to.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::ensure;
use snlgen::internal::format::{Entry, Set};
use snlgen::internal::text::quoted;

use super::heading::Heading;
use super::roster::{self, RosterEntry};
use crate::console;
use crate::output::{OldKey, student_trace};

/// The flags that divide boards into sets.
pub(crate) struct SetOptions<'a> {
    pub(crate) students: Option<u64>,
    pub(crate) roster: Option<&'a Path>,
    /// The index of the first board.
    pub(crate) start: u64,
    /// The key that an earlier run with this seed left.
    pub(crate) old_key: Option<&'a OldKey>,
}

pub(crate) struct Sets {
    /// The boards in each.
    size: u64,
    /// The sets that `--start` skips keep their numbers and names, so that one set can be made again
    /// alone.
    start: u64,
    pub(crate) count: u64,
    /// By the number of their set. Empty without `--roster`.
    students: BTreeMap<u64, RosterEntry>,
    /// Whether the old key gave someone another number than their place on the roster.
    pub(crate) follows_old_key: bool,
}

impl Sets {
    /// `None` if the boards are not split into sets.
    pub(crate) fn new(options: &SetOptions<'_>, size: u64) -> anyhow::Result<Option<Self>> {
        let start = options.start;
        if options.students.is_none() && options.roster.is_none() {
            return Ok(None);
        }
        if !start.is_multiple_of(size) {
            let why = format!(
                "--start is no multiple of {size}, so these are not the sets that the seed gave from 0"
            );
            // It would put a student's name on puzzles that their key does not have.
            ensure!(options.roster.is_none(), "{why}; give the number of boards before the set");
            console::note(format_args!("{why}."));
        }
        let roster = options.roster.map(roster::read).transpose()?.unwrap_or_default();
        let numbers = numbers(&roster, options.old_key)?;
        let follows_old_key = !numbers.iter().copied().eq(1..=roster.len() as u64);
        let students = BTreeMap::from_iter(numbers.into_iter().zip(roster));

        let (skipped, last) =
            (start / size, students.keys().next_back().copied().unwrap_or(u64::MAX));
        let count = options.students.unwrap_or(last.saturating_sub(skipped));
        ensure!(
            students.is_empty() || (1..=last.saturating_sub(skipped)).contains(&count),
            "the roster ends at set {last}, but this asks for set {}; lower --students or --start, \
             or for new boards, change --seed",
            skipped.saturating_add(count.max(1))
        );
        Ok(Some(Self { size, start, count, students, follows_old_key }))
    }

    /// Gives each board its set, its number and its student. `boards` are the class's, from index 0.
    pub(crate) fn deal(&self, boards: Vec<Entry>) -> impl Iterator<Item = Entry> {
        (0..).zip(boards.into_iter().skip(self.start as usize)).filter_map(
            |(place, entry): (u64, _)| {
                let set = self.start / self.size + place / self.size + 1;
                let student = self.students.get(&set);
                // The set of a student who has left is nobody's.
                (student.is_some() || self.students.is_empty()).then(|| Entry {
                    set: Some(Set::Number(set)),
                    puzzle: Some((place % self.size) as usize + 1),
                    student: student.map(|it| it.name.as_str().to_owned()),
                    gradebook: student.map(|it| it.gradebook.clone()).unwrap_or_default(),
                    ..entry
                })
            },
        )
    }
}

/// The number of each student's set. Those in the old key keep theirs, found by an ID or else by name.
/// So does one whose name was corrected. The others take the lowest that are free.
fn numbers(roster: &[RosterEntry], old_key: Option<&OldKey>) -> anyhow::Result<Vec<u64>> {
    let Some(old_key) = old_key else { return Ok((1..=roster.len() as u64).collect()) };
    let mut sets_by_trace: HashMap<&str, Vec<u64>> = HashMap::new();
    for (&set, traces) in &old_key.students {
        traces.iter().for_each(|trace| sets_by_trace.entry(trace).or_default().push(set));
    }
    let sets_of = |heading: &str, text: &str| {
        sets_by_trace.get(&*student_trace(heading, text)).cloned().unwrap_or_default()
    };
    let by_id = |student: &RosterEntry| {
        ids(student)
            .map(|(heading, id)| sets_of(heading, id))
            .find(|sets| sets.len() == 1)
            .unwrap_or_default()
    };
    let by_name = |student: &RosterEntry| sets_of("", student.name.as_str());

    let (mut numbers, mut taken) = (vec![None; roster.len()], HashSet::new());
    for old_sets in [&by_id as &dyn Fn(&RosterEntry) -> Vec<u64>, &by_name] {
        for (number, student) in
            numbers.iter_mut().zip(roster).filter(|(number, _)| number.is_none())
        {
            *number = old_sets(student).into_iter().find(|&set| taken.insert(set));
        }
    }
    // Without an ID, a new name may be a corrected one. If nobody was found, it is another class.
    let gone = Vec::from_iter(old_key.students.keys().copied().filter(|set| !taken.contains(set)));
    let new = roster.iter().zip(&numbers).filter(|(_, number)| number.is_none());
    let has_new_name = new.clone().any(|(student, _)| ids(student).next().is_none());
    let may_be_renamed = has_new_name && !gone.is_empty() && !taken.is_empty();
    ensure!(
        !may_be_renamed || (gone.len(), new.count()) == (1, 1),
        "the roster has new names and lacks the student of set {}, so it is unclear whether a name was \
         corrected; add and remove students in separate runs, and correct one name in a run",
        gone[0]
    );
    let renamed = gone.into_iter().filter(|_| may_be_renamed);
    let mut free = renamed.chain((1..).filter(|set| !taken.contains(set)));
    let mut next = |student: &RosterEntry| {
        let set = free.next().expect("numbers have no end");
        console::note(format_args!(
            "{} is not in the old key, and gets set {set}.",
            quoted(student.name.as_str())
        ));
        set
    };
    let numbers = numbers.into_iter().zip(roster);
    Ok(numbers.map(|(number, student)| number.unwrap_or_else(|| next(student))).collect())
}

/// Each ID with its heading.
fn ids(student: &RosterEntry) -> impl Iterator<Item = &(String, String)> {
    student.gradebook.iter().filter(|(heading, id)| !id.is_empty() && Heading::new(heading).is_id())
}
