//! The students of a class, and which of them a sender is.
//!
//! Every ID, name and set that belongs to somebody must lead to the same student. Beside such an ID,
//! a name that is nobody's on the roster is a nickname.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use indexmap::IndexSet;
use snlgen::internal::text::quoted;

use super::Name;
use super::sender::{Id, Sender, original_name, set_name};

/// Finding similar names takes a pass through the class. With more doubtful senders than this it is left
/// out, and an unknown name may be anyone's.
const MAX_DOUBTS: usize = 100;

pub(super) struct Student {
    pub(super) name: Option<Name>,
    pub(super) ids: Vec<Id>,
    pub(super) set: Option<Name>,
}

/// Each list of students holds places in `students`, rising.
#[derive(Default)]
pub(super) struct Directory {
    pub(super) students: Vec<Student>,
    is_roster: bool,
    by_id: HashMap<Id, Vec<usize>>,
    by_name: HashMap<Name, Vec<usize>>,
    by_squashed_name: HashMap<String, Vec<usize>>,
    by_set: HashMap<Name, Vec<usize>>,
    words_of_names: HashSet<String>,
}

/// Why a sender is not one student for certain.
pub(super) struct Doubt {
    pub(super) why: String,
    /// Who it may be. `None` if it may be anyone.
    pub(super) suspects: Option<Vec<usize>>,
}

impl Directory {
    pub(super) fn of_roster(students: impl IntoIterator<Item = Student>) -> Self {
        let mut directory = Self { is_roster: true, ..Self::default() };
        students.into_iter().for_each(|student| directory.add(student));
        directory
    }

    /// Without a roster, each ID is a student, and so is each name that goes with no ID. A
    /// sender counts only if their set `is_in_key`.
    pub(super) fn of_senders(
        senders: &[&Sender],
        is_in_key: impl Fn(&Option<Name>) -> bool,
    ) -> Self {
        let mut sorted = Vec::from_iter(senders.iter().copied().filter(|it| is_in_key(&it.set)));
        // Those who say the most come first, whatever the order of the rows.
        sorted.sort_by_cached_key(|it| {
            let name =
                it.name.as_ref().map(|name| (!it.is_from_path, name.folded().len(), name.folded()));
            let ids = Vec::from_iter(it.ids.iter().map(|id| &id.value));
            Reverse((it.set.is_some(), !ids.is_empty(), name, ids.len(), ids))
        });
        let mut directory = Self::default();
        for Sender { ids, name, set, .. } in sorted {
            let known = match (&ids[..], name, set) {
                ([_, ..], ..) => {
                    ids.iter().flat_map(|id| list(&directory.by_id, id)).copied().collect()
                }
                (_, Some(name), _) => directory.with_name(name).to_vec(),
                (.., Some(set)) => list(&directory.by_set, set).to_vec(),
                _ if senders.len() > 1 => continue,
                _ => Vec::new(),
            };
            match known.into_iter().find(|&it| set.is_none() || directory.students[it].set == *set)
            {
                Some(place) => enter(&mut directory.by_id, ids.iter().cloned(), place),
                None => directory.add(Student {
                    name: name.clone(),
                    ids: ids.clone(),
                    set: set.clone(),
                }),
            }
        }
        directory
    }

    pub(super) fn has_namesake(&self, student: &Student) -> bool {
        student.name.as_ref().is_some_and(|name| self.with_name(name).len() > 1)
    }

    fn add(&mut self, student: Student) {
        let place = self.students.len();
        enter(&mut self.by_id, student.ids.iter().cloned(), place);
        enter(&mut self.by_name, student.name.clone(), place);
        // Two paths are two students, even if they have the same letters.
        let names = student.name.iter().filter(|it| self.is_roster || !it.as_str().contains('/'));
        enter(&mut self.by_squashed_name, names.flat_map(Name::rotations), place);
        self.words_of_names.extend(student.name.iter().flat_map(Name::words).map(str::to_owned));
        enter(&mut self.by_set, student.set.clone(), place);
        self.students.push(student);
    }

    /// The student that each sender is.
    pub(super) fn identify(&self, senders: &[&Sender]) -> Vec<Result<usize, Doubt>> {
        let find = |sender: &Sender, finds_similar: bool| match sender {
            Sender { name: None, set: None, ids, .. }
                if ids.is_empty() && senders.len() == 1 && self.students.len() == 1 =>
            {
                Ok(0)
            }
            _ => self.identify_one(sender, finds_similar),
        };
        let mut found = Vec::from_iter(senders.iter().map(|it| find(it, false)));
        let doubts = Vec::from_iter((0..senders.len()).filter(|&it| found[it].is_err()));
        if doubts.len() <= MAX_DOUBTS {
            doubts.into_iter().for_each(|it| found[it] = find(senders[it], true));
        }
        let mut senders_of: HashMap<usize, Vec<&Sender>> = HashMap::new();
        for (sender, student) in senders.iter().zip(&found) {
            student.iter().for_each(|&it| senders_of.entry(it).or_default().push(sender));
        }
        // Two IDs are two students, so a name cannot settle which of them is the one on the roster.
        for (sender, outcome) in senders.iter().zip(&mut found) {
            if let Ok(student) = *outcome
                && !sender.ids.iter().any(|id| self.by_id.contains_key(id))
                && senders_of[&student].iter().any(|other| sender.differs_in_id(other))
            {
                let (id, who) = (quoted(&sender.ids[0].value), self.describe(student));
                let why = format!(
                    "{id} is not on the roster, and {who} also comes with another ID, so these may be two students"
                );
                *outcome = Err(Doubt { why, suspects: Some(vec![student]) });
            }
        }
        found
    }

    fn identify_one(&self, sender: &Sender, finds_similar: bool) -> Result<usize, Doubt> {
        let clues = self.clues(sender);
        // Beside a name or an ID, a set that several students had makes none of them a suspect.
        let shared_set = sender.set.as_ref().map(|it| list(&self.by_set, it));
        let shared_set = shared_set.filter(|it| it.len() > 1 && clues.len() > 1);
        let suspects = || {
            let fits = clues.iter().map(|(_, fits)| *fits).filter(|&it| Some(it) != shared_set);
            Vec::from_iter(fits.flatten().copied())
        };
        let doubt = |why: String| {
            Err(Doubt { why, suspects: Some(suspects()).filter(|it| !it.is_empty()) })
        };

        if !self.is_roster
            && sender.is_from_path
            && let Some(original) = sender.name.as_ref().and_then(original_name)
            && let owners @ [_, ..] = self.with_name(&original)
        {
            let why = format!(
                "it may be a second file from {}, or another student's; write Name: and the name on top of each",
                quoted(original.as_str())
            );
            return Err(Doubt { why, suspects: Some([owners, &suspects()].concat()) });
        }
        if let Some(set) = sender.set.as_ref().filter(|it| self.in_set(it).is_empty()) {
            return doubt(format!("the key has no set {}", quoted(set.as_str())));
        }
        let Some(&(clue, narrowest)) = clues.iter().min_by_key(|(_, fits)| fits.len()) else {
            return match (&sender.name, sender.ids.first()) {
                (None, None) => doubt(
                    "it does not say whose it is; add the name, or if a column has it, pass --column HEADING=name".to_owned()),
                _ if !self.is_roster => doubt(
                    "the key has sets and no names, and this names no set; add it, or if a column has it, pass --column HEADING=set".to_owned()),
                (Some(name), _) if sender.is_named_in_full() => Err(self.stranger(name, Vec::new(), finds_similar)),
                // A nickname, or a file's name, may be anyone's.
                (Some(name), _) => doubt(self.stranger(name, Vec::new(), finds_similar).why),
                (_, Some(id)) => doubt(format!("{} is not on the roster", quoted(&id.value))),
            };
        };
        let points = |clue: &str, student: usize| {
            format!("{} points to {}", quoted(clue), self.describe(student))
        };
        let fits_all =
            |student: &&usize| clues.iter().all(|(_, fits)| fits.binary_search(student).is_ok());
        let student = match Vec::from_iter(narrowest.iter().filter(fits_all).take(2))[..] {
            [&student] => student,
            [] => {
                let all: IndexSet<String> =
                    clues.iter().map(|(clue, fits)| points(clue, fits[0])).collect();
                return doubt(Vec::from_iter(all).join(", but ") + "; make them agree");
            }
            _ => {
                return doubt(format!(
                    "{} fits more than one student; add their ID or their set",
                    quoted(clue)
                ));
            }
        };

        // A name that is nobody's must be a part of this student's.
        let own = self.students[student].name.as_ref();
        let is_strange = |name: &&Name| {
            self.known_as(name).is_empty() && !own.is_some_and(|it| it.agrees_with(name))
        };
        // One wrong digit can make a classmate's number, so a name like only theirs is no nickname.
        let is_like_another = |name: &Name| {
            !own.is_some_and(|it| it.resembles(name))
                && name.words().iter().any(|&word| self.words_of_names.contains(word))
        };
        let settles = |id: &Id| {
            self.by_id.contains_key(id)
                && !(id.is_number() && sender.name.as_ref().is_some_and(is_like_another))
        };
        let is_nickname = self.is_roster && sender.ids.iter().any(settles);
        let name = sender
            .name
            .as_ref()
            .filter(|it| !is_nickname && !sender.is_from_path && is_strange(it));
        match (name, name.or(sender.signature.as_ref().filter(is_strange))) {
            (Some(name), _) if self.is_roster => {
                Err(self.stranger(name, vec![student], finds_similar))
            }
            (_, Some(name)) => doubt(format!(
                "{}, but it also has the name {}; make them agree",
                points(clue, student),
                quoted(name.as_str())
            )),
            _ => Ok(student),
        }
    }

    /// Each thing that a sender says, with the students whom it fits, if there are any.
    fn clues<'a>(&'a self, sender: &'a Sender) -> Vec<(&'a str, &'a [usize])> {
        // Without a roster, a whole path may be a student's name, and a part of it another's.
        let mentions = sender.mentions.iter().filter(|_| self.is_roster || !sender.is_from_path);
        let names = sender.name.iter().chain(&sender.signature).chain(mentions);
        let ids = sender.ids.iter().map(|id| (id.value.as_str(), list(&self.by_id, id)));
        let set = sender.set.iter().map(|set| (set.as_str(), self.in_set(set)));
        let clues = ids.chain(names.map(|name| (name.as_str(), self.known_as(name)))).chain(set);
        clues.filter(|(_, fits)| !fits.is_empty()).collect()
    }

    /// A name may stand in place of a set.
    fn in_set(&self, set: &Name) -> &[usize] {
        self.by_set.get(set).map_or_else(|| self.known_as(set), Vec::as_slice)
    }

    /// The students with this name. The family name may come first or last, unless a roster has it
    /// just so.
    fn with_name(&self, name: &Name) -> &[usize] {
        let (exact, loose) =
            (list(&self.by_name, name), list(&self.by_squashed_name, &name.squashed()));
        if !exact.is_empty() && (self.is_roster || name.as_str().contains('/')) {
            exact
        } else {
            loose
        }
    }

    /// The students with this name, or on a roster, with this ID or set in place of a name.
    fn known_as(&self, name: &Name) -> &[usize] {
        let by_id = || self.by_id.get(&Id::new(name.as_str())?);
        let by_set = || self.by_set.get(&set_name(name.as_str())?);
        match self.with_name(name) {
            [] if self.is_roster => by_id().or_else(by_set).map_or(&[], Vec::as_slice),
            named => named,
        }
    }

    /// It may be any of the `suspects`, or anyone whose name it resembles.
    fn stranger(&self, name: &Name, mut suspects: Vec<usize>, finds_similar: bool) -> Doubt {
        let why = format!("{} is not on the roster", quoted(name.as_str()));
        if !finds_similar {
            return Doubt { why, suspects: None };
        }
        let names =
            (0..).zip(&self.students).filter_map(|(place, it)| Some((place, it.name.as_ref()?)));
        let similar = Vec::from_iter(names.filter(|(_, own)| name.resembles(own)));
        suspects.extend(similar.iter().map(|(place, _)| place));
        let nearest = similar.iter().map(|(_, own)| own).min_by_key(|own| name.distance(own));
        let nearest = nearest.map(|own| format!("; the nearest name is {}", quoted(own.as_str())));
        Doubt { why: why + &nearest.unwrap_or_default(), suspects: Some(suspects) }
    }

    fn describe(&self, place: usize) -> String {
        let Student { name, set, .. } = &self.students[place];
        let name = name.as_ref().map_or("a student".to_owned(), |it| quoted(it.as_str()));
        name + &set.as_ref().map(|set| format!(" with set {}", set.as_str())).unwrap_or_default()
    }
}

fn list<'a, T: Eq + Hash>(index: &'a HashMap<T, Vec<usize>>, key: &T) -> &'a [usize] {
    index.get(key).map_or(&[], Vec::as_slice)
}

fn enter<T: Eq + Hash>(
    index: &mut HashMap<T, Vec<usize>>,
    keys: impl IntoIterator<Item = T>,
    student: usize,
) {
    for key in keys {
        let students = index.entry(key).or_default();
        if let Err(at) = students.binary_search(&student) {
            students.insert(at, student);
        }
    }
}
