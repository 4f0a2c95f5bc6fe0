//! Cutting a set of tests down to those that expose the most.

use std::cmp::Reverse;
use std::slice;

use super::cover::{Bug, Bugs, count_by_kind, cover};
use super::grade::Criterion;
use crate::board::Board;
use crate::site::Site;

/// The boards that were chosen, and what only the others expose.
pub struct Selection {
    pub chosen: Vec<usize>,
    /// How many known mistakes can show on the site's boards.
    pub known_mistakes: usize,
    /// The names of the mistakes that are no longer exposed.
    pub missed: Vec<&'static str>,
    /// The names of the mistakes that are still exposed, but not in all their forms.
    pub partly_missed: Vec<&'static str>,
}

/// The indices of `count` of the `candidates`, and then those in `kept`, which have no say in the
/// choice. First come boards that expose all the known bugs between them, and then the rest in their
/// order. Each board comes with the indices of the user's own solutions that fail it.
pub fn select<'a>(
    boards: impl Iterator<Item = (&'a Board, Vec<usize>)>,
    candidates: &[usize],
    count: usize,
    kept: &[usize],
    site: Option<Site>,
) -> Selection {
    let criteria = Criterion::all(site);
    let exposed = Vec::from_iter(
        boards.map(|(board, failing)| bugs(&criteria, slice::from_ref(board), failing)),
    );
    let of_candidates = Vec::from_iter(candidates.iter().map(|&index| exposed[index].clone()));
    let mut chosen = Vec::from_iter(cover(&of_candidates, &[]).iter().map(|&it| candidates[it]));
    let mut rest = Vec::from_iter(candidates.iter().copied().filter(|it| !chosen.contains(it)));
    if site.is_some() {
        // No wrong solvers have put a site's boards in order.
        rest.sort_by_key(|&index| Reverse(count_by_kind(exposed[index].iter())));
    }
    chosen.extend(rest);
    chosen.truncate(count);
    chosen.retain(|index| !kept.contains(index));
    chosen.extend(kept);

    let still_exposed: Bugs = chosen.iter().flat_map(|&index| &exposed[index]).copied().collect();
    let (mut missed, mut partly_missed) = (Vec::new(), Vec::new());
    for bug in Bugs::from_iter(exposed.into_iter().flatten()).difference(&still_exposed) {
        match *bug {
            Bug::Mistake(name) => missed.push(name),
            Bug::RarerForm(name, _) if !missed.contains(&name) => partly_missed.push(name),
            _ => {}
        }
    }
    partly_missed.dedup();
    Selection { chosen, known_mistakes: criteria.len(), missed, partly_missed }
}

/// The indices of a few tests that expose all that the whole set does, and of which none can be spared.
/// Each test is its boards, and the indices of the user's own solutions that fail it.
pub fn needed_tests<'a>(
    tests: impl Iterator<Item = (&'a [Board], Vec<usize>)>,
    site: Option<Site>,
) -> Vec<usize> {
    let criteria = Criterion::all(site);
    let exposed = Vec::from_iter(tests.map(|(boards, failing)| bugs(&criteria, boards, failing)));
    let mut needed = cover(&exposed, &[]);
    // Later choices may have made up for an earlier one.
    for test in needed.clone().into_iter().rev() {
        let by_others =
            |bug| needed.iter().any(|&other| other != test && exposed[other].contains(bug));
        if exposed[test].iter().all(by_others) {
            needed.retain(|&other| other != test);
        }
    }
    needed
}

fn bugs(criteria: &[Criterion], boards: &[Board], failing_solutions: Vec<usize>) -> Bugs {
    let mistakes = boards.iter().flat_map(|board| criteria.iter().flat_map(|it| it.bugs(board)));
    mistakes.chain(failing_solutions.into_iter().map(Bug::Solution)).collect()
}
