//! The puzzles to mark against, in their sets.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use anyhow::ensure;
use indexmap::IndexMap;
use snlgen::internal::format::{Entry, Format};
use snlgen::internal::text::{fingerprint, quoted};
use snlgen::{Board, min_rolls};

use crate::classroom::Name;
use crate::classroom::gradebook::Identity;
use crate::classroom::sender::set_name;
use crate::input::{self, Input, InputArgs};
use crate::output::format_of_file;
use crate::status::Status;

#[derive(Default)]
pub(crate) struct Key {
    /// By name, in the key's order. Boards that belong to no set make up one, with no name.
    pub(super) sets: IndexMap<Option<Name>, KeySet>,
    /// The numbers that puzzles have in any set.
    pub(super) numbers: BTreeSet<usize>,
    /// A puzzle's number, by the `index` of its record. `None` if two puzzles share the index.
    pub(super) by_index: HashMap<usize, Option<usize>>,
    /// Whether any set names its student.
    pub(super) has_roster: bool,
}

pub(super) struct KeySet {
    pub(super) student: Option<Name>,
    pub(super) gradebook: Identity,
    /// By number.
    pub(super) puzzles: BTreeMap<usize, KeyPuzzle>,
}

pub(super) struct KeyPuzzle {
    pub(super) board: Board,
    pub(super) fewest: Option<u32>,
    /// As the web page saves it with each answer.
    pub(super) fingerprint: String,
}

impl Key {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let name = input::name(path);
        ensure!(
            !format_of_file(path).is_some_and(Format::is_drawing),
            "{name} is for people to read; use the .jsonl key, which --key key.jsonl writes"
        );
        let (mut input, mut key, mut position) =
            (Input::new(InputArgs::default()), Self::default(), 0);
        input.read(&[path.to_owned()], |entry, _| {
            position += 1;
            key.add(entry, position).map_err(|fault| {
                anyhow::anyhow!("{name}: {fault}; if two keys were joined, mark each on its own")
            })
        })?;
        ensure!(
            input.status == Status::Success,
            "{name} stores a wrong answer, so its boards may not be those that were handed out; make \
             the key again, or if the boards are right, mend it with snlgen solve"
        );
        Ok(key)
    }

    /// `position` is its place in the file, from 1.
    fn add(&mut self, entry: Entry, position: usize) -> anyhow::Result<()> {
        let name = entry.set.as_ref().and_then(|set| set_name(&set.to_string()));
        let shown = quoted(name.as_ref().map_or("", Name::as_str));
        let number = entry.number_in_set().unwrap_or(position);
        // Without a set, a `student` field is the user's own.
        let student = entry.student.as_deref().filter(|_| name.is_some()).and_then(Name::new);
        self.has_roster |= student.is_some();
        let Entry { board, gradebook, index, .. } = entry;
        let set = self.sets.entry(name).or_insert_with(|| KeySet {
            student: student.clone(),
            gradebook,
            puzzles: BTreeMap::new(),
        });
        ensure!(set.student == student, "set {shown} is given to two students");
        let puzzle = KeyPuzzle {
            fewest: min_rolls(&board),
            fingerprint: fingerprint(&board.to_string()),
            board,
        };
        ensure!(
            set.puzzles.insert(number, puzzle).is_none(),
            "set {shown} has two puzzles numbered {number}"
        );
        self.numbers.insert(number);
        let index = index.and_then(|it| it.try_into().ok()).unwrap_or(position - 1);
        self.by_index.entry(index).and_modify(|it| *it = None).or_insert(Some(number));
        Ok(())
    }
}
