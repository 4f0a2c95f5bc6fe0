//! The puzzles to mark against, in their sets.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use snlgen::internal::format::{Entry, Set};
use snlgen::internal::text::quoted;
use snlgen::{Board, min_rolls};

use super::claim::whole_number;
use super::role::{Numbering, take_puzzle_number};
use crate::classroom::Name;
use crate::classroom::heading::Heading;
use crate::classroom::roster::is_id;
use crate::input::{self, Input, InputArgs};
use crate::output::format_of_file;
use crate::status::Status;
use anyhow::{anyhow, ensure};
use snlgen::internal::format::Format;
use std::path::Path;

pub(crate) struct Key {
    /// In the key's order. Boards that belong to no set make up one, with no name.
    pub(super) sets: Vec<KeySet>,
    /// From a set's place in `sets` and a reference, to the puzzle's place in that set.
    places: HashMap<(usize, Reference), usize>,
    references: HashSet<Reference>,
}

pub(super) struct KeySet {
    pub(super) name: Option<Set>,
    pub(super) student: Option<Name>,
    pub(super) gradebook: Vec<(String, String)>,
    pub(super) puzzles: Vec<KeyPuzzle>,
}

pub(crate) struct KeyPuzzle {
    pub(crate) number: usize,
    pub(super) board: Board,
    pub(crate) fewest: Option<u32>,
}

/// How an answer says which puzzle of its set it is for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Reference {
    Number(usize),
    Index(u64),
    Name(String),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum KeyError {
    #[error("set {0} has two puzzles numbered {1}; if two keys were joined, mark each on its own")]
    TwoPuzzles(String, usize),
    #[error("set {0} is given to two students; if two keys were joined, mark each on its own")]
    TwoStudents(String),
}

impl Key {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Key> {
        let name = input::name(path);
        ensure!(
            !format_of_file(path).is_some_and(Format::is_drawing),
            "{name} is for people to read; use the .jsonl key, which --key key.jsonl writes"
        );
        let (mut input, mut entries) = (Input::new(InputArgs::default()), Vec::new());
        input.read(&[path.to_owned()], |entry, _| {
            entries.push(entry);
            Ok(())
        })?;
        ensure!(
            input.status == Status::Success,
            "{name} stores a wrong answer, so its boards may not be those that were handed out; make \
         the key again, or if the boards are right, mend it with snlgen solve"
        );
        Key::new(entries).map_err(|error| anyhow!("{name}: {error}"))
    }

    fn new(entries: Vec<Entry>) -> Result<Self, KeyError> {
        let (mut sets, mut places) = (IndexMap::new(), HashMap::new());
        for (position, entry) in entries.into_iter().enumerate() {
            let set_name = entry.set.as_ref().map(Set::to_string);
            let shown = || quoted(set_name.as_deref().unwrap_or_default());
            let (number, student) = (
                entry.number_in_set().unwrap_or(position + 1),
                entry.student.as_deref().and_then(Name::new),
            );
            let slot = sets.entry(set_name.clone());
            let at = slot.index();
            let set = slot.or_insert_with(|| KeySet {
                name: entry.set,
                student: student.clone(),
                gradebook: entry.gradebook,
                puzzles: Vec::new(),
            });
            if set_name.is_none() {
                // Without a set, a `student` field is the user's own.
                set.student = None;
            } else if set.student != student {
                return Err(KeyError::TwoStudents(shown()));
            }
            if places.insert((at, Reference::Number(number)), set.puzzles.len()).is_some() {
                return Err(KeyError::TwoPuzzles(shown(), number));
            }
            let index = Reference::Index(entry.index.unwrap_or(position as u64));
            for reference in entry.name.map(Reference::Name).into_iter().chain([index]) {
                // One that two puzzles share leads to neither.
                places
                    .entry((at, reference))
                    .and_modify(|place| *place = usize::MAX)
                    .or_insert(set.puzzles.len());
            }
            set.puzzles.push(KeyPuzzle {
                number,
                fewest: min_rolls(&entry.board),
                board: entry.board,
            });
        }
        places.retain(|_, place| *place != usize::MAX);
        let references = places.keys().map(|(_, reference)| reference.clone()).collect();
        Ok(Self { sets: sets.into_values().collect(), places, references })
    }

    pub(super) fn place(&self, set: usize, reference: &Reference) -> Option<usize> {
        self.places.get(&(set, reference.clone())).copied()
    }

    /// Whether some set has this puzzle.
    pub(super) fn has(&self, reference: &Reference) -> bool {
        self.references.contains(reference)
    }

    /// Whether the roster had a column of IDs with this heading.
    pub(super) fn has_id_column(&self, heading: &str) -> bool {
        let mut columns = self.sets.iter().take(1).flat_map(|set| &set.gradebook);
        is_id(&Heading::new(heading)) && columns.any(|(own, _)| own.eq_ignore_ascii_case(heading))
    }

    /// The numbers that puzzles have in any set, in order.
    pub(super) fn numbers(&self) -> Vec<usize> {
        let number = |reference: &Reference| match reference {
            Reference::Number(number) => Some(*number),
            _ => None,
        };
        let mut numbers = Vec::from_iter(self.references.iter().filter_map(number));
        numbers.sort_unstable();
        numbers
    }
}

impl Reference {
    pub(super) fn read(cell: &str, numbering: Numbering) -> Option<Self> {
        let number = whole_number(cell.trim_start_matches('#'));
        match numbering {
            Numbering::Number => {
                let number = number.and_then(|number| number.try_into().ok());
                number.or_else(|| take_puzzle_number(&mut Heading::new(cell))).map(Self::Number)
            }
            Numbering::Index => number.map(Self::Index),
            Numbering::Name => Some(Self::Name(cell.to_owned())),
        }
    }
}
