//! Greedy set cover: a few boards that expose all the bugs between them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Something that a board can expose. The kinds are in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Bug {
    /// One of the user's own wrong solutions, by its index.
    Solution(usize),
    /// A mistake, by its name, in the form that test sets are graded against.
    Mistake(&'static str),
    /// A mistake's name, and the index of one of its other forms.
    RarerForm(&'static str, usize),
}

pub(super) type Bugs = BTreeSet<Bug>;

/// Takes what each board exposes, and gives the indices of boards that expose it all between them.
/// The `first` come first, and then each board adds the most to those before it. Of two that add as
/// much, the earlier is taken.
pub(super) fn cover(exposed: &[Bugs], first: &[usize]) -> Vec<usize> {
    let mut chosen = first.to_vec();
    let mut covered: Bugs = first.iter().flat_map(|&index| &exposed[index]).copied().collect();
    while let Some((_, Reverse(best))) = exposed
        .iter()
        .enumerate()
        .filter(|(_, bugs)| !bugs.is_subset(&covered))
        .map(|(index, bugs)| (count_by_kind(bugs.difference(&covered)), Reverse(index)))
        .max()
    {
        covered.extend(&exposed[best]);
        chosen.push(best);
    }
    chosen
}

/// How many bugs there are of each kind, the most important kind first.
pub(super) fn count_by_kind<'a>(bugs: impl Iterator<Item = &'a Bug>) -> [usize; 3] {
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
