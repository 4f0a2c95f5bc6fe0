//! The few boards that expose the most.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Case;

/// Something that a board can expose. The kinds are in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bug {
    /// One of the user's own wrong solutions, by its index.
    Solution(usize),
    /// A mistake, by its name, in the form that test sets are graded against.
    Mistake(&'static str),
    /// A mistake's name, and the index of one of its other forms.
    RarerForm(&'static str, usize),
}

pub(crate) type Bugs = BTreeSet<Bug>;

/// Takes what each board exposes, and gives the indices of boards that expose it all between them.
/// Each board adds the most to those before it. Of two that add as much, the earlier is taken.
pub(crate) fn cover(exposed: &[Bugs]) -> Vec<usize> {
    let (mut chosen, mut covered) = (Vec::new(), Bugs::new());
    while let Some((_, Reverse(best))) = exposed
        .iter()
        .enumerate()
        .filter(|(_, bugs)| !bugs.is_subset(&covered))
        .map(|(index, bugs)| (worth(bugs.difference(&covered)), Reverse(index)))
        .max()
    {
        covered.extend(&exposed[best]);
        chosen.push(best);
    }
    chosen
}

/// How many targets there are of each kind, the most important kind first.
fn worth<'a>(bugs: impl Iterator<Item = &'a Bug>) -> [usize; 3] {
    let mut counts = [0; 3];
    for bug in bugs {
        counts[match bug {
            Bug::Solution(_) => 0,
            Bug::Mistake(_) => 1,
            Bug::RarerForm(..) => 2,
        }] += 1;
    }
    counts
}

/// Cases that expose many mistakes outside the catalogue, each of another kind, the best first.
pub(super) const STRONGEST_CASES: [&str; 14] = [
    "staircase-20",
    "huddles-20",
    "under-the-crowd-20",
    "pendulum-20",
    "most-games-20",
    "traps-20",
    "last-of-many-20",
    "better-and-better-20",
    "false-meeting-20",
    "neck-and-neck-20",
    "laggard-20",
    "long-duel-20",
    "potholes-20",
    "outnumbered-20",
];

/// The indices of the best `count` cases: those of [`cover`], then the [`STRONGEST_CASES`], and then
/// those that expose the most.
pub(crate) fn best(cases: &[Case], exposed: &[Bugs], count: usize) -> Vec<usize> {
    let mut chosen = cover(exposed);
    let mut rest = Vec::from_iter((0..cases.len()).filter(|index| !chosen.contains(index)));
    rest.sort_by_key(|&index| {
        let place = STRONGEST_CASES.iter().position(|&name| name == cases[index].name);
        (place.unwrap_or(usize::MAX), Reverse(worth(exposed[index].iter())))
    });
    chosen.extend(rest);
    chosen.truncate(count);
    chosen
}
