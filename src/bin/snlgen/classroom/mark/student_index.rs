//! From what a row says about who wrote it, to one student and their set.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use snlgen::internal::text::quoted;

use super::claim::whole_number;
use super::key::Key;
use crate::classroom::Name;
use crate::classroom::heading::Heading;
use crate::classroom::roster::is_id;

/// The nearest name takes a pass through the roster, so it is given for this many strangers only.
const MAX_SUGGESTIONS: usize = 100;

/// What is known of who gave an answer.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct StudentHints {
    pub(super) set: Option<Name>,
    pub(super) name: Option<Name>,
    /// IDs, and the name that a file's path gives. Unlike the two above, they need not be in the key.
    pub(super) hints: Vec<Name>,
    /// Other text that may be a name, such as a folder's. It counts only if it is on the roster.
    pub(super) mentions: Vec<Name>,
}

/// One student. Where the key names them, their set says it all.
#[derive(Clone)]
pub(super) struct StudentId {
    /// A place in [`Key::sets`].
    pub(super) set_index: usize,
    pub(super) name: Option<Name>,
    /// What tells them from another of the same name.
    pub(super) ids: Vec<Name>,
    /// What their answers call the set, where the key has no sets. It is only for showing, since it
    /// is the name or among the IDs too.
    pub(super) set_name: Option<Name>,
}

/// The key's sets, by everything that they may be called.
pub(super) struct StudentIndex<'a> {
    key: &'a Key,
    by_set_name: HashMap<Name, Vec<usize>>,
    by_name_or_id: HashMap<Name, Vec<usize>>,
    by_squashed_name: HashMap<String, Vec<usize>>,
    nearest: RefCell<HashMap<Name, String>>,
}

impl StudentId {
    pub(super) fn of_set(set_index: usize) -> Self {
        Self { set_index, name: None, ids: Vec::new(), set_name: None }
    }
}

impl PartialEq for StudentId {
    fn eq(&self, other: &Self) -> bool {
        (self.set_index, &self.name, &self.ids) == (other.set_index, &other.name, &other.ids)
    }
}

impl Eq for StudentId {}

impl Hash for StudentId {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.set_index, &self.name, &self.ids).hash(hasher);
    }
}

impl<'a> StudentIndex<'a> {
    pub(super) fn new(key: &'a Key) -> Self {
        let (mut by_set_name, mut by_name_or_id, mut by_squashed_name) = Default::default();
        for (place, set) in key.sets.iter().enumerate() {
            let ids = set.gradebook.iter().filter(|(heading, _)| is_id(&Heading::new(heading)));
            add_to_index(
                &mut by_set_name,
                set.name.iter().filter_map(|set_name| Name::new(&set_name.to_string())),
                place,
            );
            add_to_index(
                &mut by_name_or_id,
                ids.filter_map(|(_, id)| Name::new(id)).chain(set.student.clone()),
                place,
            );
            add_to_index(
                &mut by_squashed_name,
                set.student.iter().flat_map(Name::rotations),
                place,
            );
        }
        Self { key, by_set_name, by_name_or_id, by_squashed_name, nearest: RefCell::default() }
    }

    /// The error says why it is not one student for certain.
    pub(super) fn identify(&self, who: &StudentHints) -> Result<StudentId, String> {
        if self.by_name_or_id.is_empty() {
            self.without_roster(who)
        } else {
            self.on_roster(who).map(StudentId::of_set)
        }
    }

    pub(super) fn is_on_roster(&self, name: &Name) -> bool {
        !self.sets_of(name).is_empty()
    }

    /// Any name will do, and several students may have had the same set.
    fn without_roster(&self, who: &StudentHints) -> Result<StudentId, String> {
        let (set_name, mut name) = (who.set.as_ref(), who.name.clone());
        let set = match (set_name, name.as_ref().map_or(&[][..], |name| self.sets_called(name))) {
            _ if self.by_set_name.is_empty() => 0,
            (Some(set_name), _) => match self.sets_called(set_name) {
                &[set] => set,
                _ => return Err(format!("the key has no set {}", quoted(set_name.as_str()))),
            },
            (None, &[set]) => {
                name = None;
                set
            }
            (None, _) if self.key.sets.len() == 1 => 0,
            (None, _) => {
                return Err("the key has several sets and no names, so add a set column".to_owned());
            }
        };
        // Where everyone had the same puzzles, `set` may hold the name.
        let set_name = set_name.filter(|_| self.by_set_name.is_empty());
        let mut hints = Vec::from_iter(set_name.into_iter().chain(&who.hints).cloned());
        let name = name.or_else(|| hints.first().cloned());
        hints.retain(|hint| Some(hint) != name.as_ref());
        Ok(StudentId { set_index: set, name, ids: hints, set_name: set_name.cloned() })
    }

    /// Everything that points to a student must point to the same one.
    fn on_roster(&self, who: &StudentHints) -> Result<usize, String> {
        let or = |sets: &'_ [usize], others: &'_ [usize]| {
            if sets.is_empty() { others.to_vec() } else { sets.to_vec() }
        };
        let set = who.set.iter().map(|set| (set, or(self.sets_called(set), self.sets_of(set))));
        let name =
            who.name.iter().map(|name| (name, or(self.sets_of(name), self.sets_called(name))));
        let mut clues = Vec::from_iter(set.chain(name));
        if let Some((stranger, _)) = clues.iter().find(|(_, sets)| sets.is_empty()) {
            return Err(self.not_on_roster(stranger));
        }
        let hints =
            who.hints.iter().chain(&who.mentions).map(|hint| (hint, self.sets_of(hint).to_vec()));
        clues.extend(hints.filter(|(_, sets)| !sets.is_empty()));
        let Some((first, sets)) = clues.first() else {
            return match who.hints.first() {
                Some(stranger) => Err(self.not_on_roster(stranger)),
                None if self.key.sets.len() == 1 => Ok(0),
                None => Err("it does not say whose answer it is".to_owned()),
            };
        };
        let fitting = sets.iter().filter(|set| clues.iter().all(|(_, sets)| sets.contains(set)));
        match Vec::from_iter(fitting.take(2))[..] {
            [&set] => Ok(set),
            [] => {
                let points = |(clue, sets): &(&Name, Vec<usize>)| {
                    format!("{} points to {}", quoted(clue.as_str()), self.owner(sets[0]))
                };
                Err(Vec::from_iter(IndexSet::<String>::from_iter(clues.iter().map(points)))
                    .join(", but "))
            }
            _ => Err(format!(
                "{} fits more than one student on the roster, so add a set column",
                quoted(first.as_str())
            )),
        }
    }

    /// The set that is called `3`, `Set 3` or the like.
    fn sets_called(&self, set_name: &Name) -> &[usize] {
        let number = || Name::new(&set_number(set_name.as_str())?.to_string());
        self.by_set_name
            .get(set_name)
            .or_else(|| self.by_set_name.get(&number()?))
            .map_or(&[], Vec::as_slice)
    }

    /// The sets of the students who have this name or ID.
    fn sets_of(&self, name: &Name) -> &[usize] {
        self.by_name_or_id
            .get(name)
            .or_else(|| self.by_squashed_name.get(&name.squashed()))
            .map_or(&[], Vec::as_slice)
    }

    fn owner(&self, set: usize) -> String {
        let set = &self.key.sets[set];
        let set_name = set.name.as_ref().map(ToString::to_string).unwrap_or_default();
        format!("{} with set {set_name}", quoted(set.student.as_ref().map_or("", Name::as_str)))
    }

    fn not_on_roster(&self, stranger: &Name) -> String {
        let mut suggestions = self.nearest.borrow_mut();
        let is_number = whole_number(stranger.as_str()).is_some();
        if !is_number && suggestions.len() < MAX_SUGGESTIONS && !suggestions.contains_key(stranger)
        {
            let names = self.key.sets.iter().rev().filter_map(|set| set.student.as_ref());
            let rated = names.map(|name| (stranger.likeness(name), name));
            let nearest =
                rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| quoted(name.as_str()));
            suggestions.extend(
                nearest.map(|name| (stranger.clone(), format!("; the nearest name is {name}"))),
            );
        }
        let suggestion = suggestions.get(stranger).map_or("", String::as_str);
        format!("{} is not on the roster{suggestion}", quoted(stranger.as_str()))
    }
}

/// The number in `3`, `003`, `3.0` or `Set 3`.
pub(super) fn set_number(text: &str) -> Option<u64> {
    whole_number(text.to_lowercase().trim_start_matches("set").trim_start_matches([' ', '-', '_']))
}

/// Lists a set under each of `names`, once.
fn add_to_index<T: Eq + Hash>(
    index: &mut HashMap<T, Vec<usize>>,
    names: impl Iterator<Item = T>,
    set: usize,
) {
    for name in names {
        let sets = index.entry(name).or_default();
        if sets.last() != Some(&set) {
            sets.push(set);
        }
    }
}
