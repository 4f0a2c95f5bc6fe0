//! Who is to be marked, and which of them each sender is.

use std::collections::{BTreeMap, HashSet};

use super::key::Key;
use super::marksheet::Marksheet;
use crate::classroom::Name;
use crate::classroom::directory::{Directory, Doubt, Student};
use crate::classroom::sender::{Id, Sender, set_name};

/// A marksheet for each student, and for each sender, its place among them.
///
/// Without a roster, the students are those who answered, and one for each set that nobody did.
pub(super) fn enrol<'a>(
    key: &'a Key,
    senders: &[&Sender],
) -> (Vec<Marksheet<'a>>, Vec<Result<usize, Doubt>>) {
    let senders = Vec::from_iter(senders.iter().map(|it| with_set(key, it)));
    let senders = Vec::from_iter(&senders);
    let set_of = |set: &Option<Name>| key.sets.get_index_of(set).or(key.sets.get_index_of(&None));
    let students = key.sets.iter().map(|(name, set)| Student {
        name: set.student.clone(),
        ids: Id::of_gradebook(&set.gradebook),
        set: name.clone(),
    });
    let directory = match key.has_roster {
        true => Directory::of_roster(students.clone()),
        false => Directory::of_senders(&senders, |set| set_of(set).is_some()),
    };
    let answered = HashSet::<_>::from_iter(directory.students.iter().map(|it| set_of(&it.set)));
    let others = Vec::from_iter(students.filter(|it| !answered.contains(&set_of(&it.set))));

    let sheet = |student: &Student| {
        let set_place = set_of(&student.set).expect("every student has a set of the key");
        let [name, set] =
            [&student.name, &student.set].map(|it| Some(it.as_ref()?.as_str().to_owned()));
        let name = match (name, student.ids.first().map(|it| &it.value)) {
            (Some(name), Some(id)) if !key.has_roster && directory.has_namesake(student) => {
                Some(format!("{name} ({id})"))
            }
            // Where everyone had the same puzzles, `set` may hold the name.
            (name, id) => {
                name.or(id.cloned()).or(set.clone().filter(|_| key.sets.contains_key(&None)))
            }
        };
        Marksheet {
            place: (set_place, usize::MAX),
            set,
            student: name,
            key_set: &key.sets[set_place],
            best: BTreeMap::new(),
        }
    };
    let mut sheets = Vec::from_iter(directory.students.iter().chain(&others).map(sheet));
    let found = directory.identify(&senders);
    for (first_row, student) in found.iter().enumerate().rev() {
        student.iter().for_each(|&it| sheets[it].place.1 = first_row);
    }
    (sheets, found)
}

/// Without a roster, a name such as `Set 3` is that set. If the key has only one, it is everyone's.
fn with_set(key: &Key, sender: &Sender) -> Sender {
    let as_set =
        |name: &Name| set_name(name.as_str()).filter(|it| key.sets.contains_key(&Some(it.clone())));
    let mut sender = sender.clone();
    if sender.set.is_none() && !key.has_roster {
        let from_name = sender.name.take_if(|it| as_set(it).is_some()).and_then(|it| as_set(&it));
        let only = key.sets.keys().next().filter(|_| key.sets.len() == 1).cloned().flatten();
        sender.set = from_name.or(sender.mentions.iter().find_map(as_set)).or(only);
    }
    sender
}
