//! Cutting a corpus down to the boards that expose the most.

use std::cmp::Reverse;

use super::Case;
use super::cover::{Bug, Bugs, count_by_kind, cover};
use super::grade::Criterion;
use crate::board::Board;
use crate::site::Site;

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

/// The cases that were kept, and what only the others expose.
pub struct Selection {
    pub cases: Vec<Case>,
    /// How many known mistakes can show on the site's boards.
    pub known_mistakes: usize,
    /// The names of the mistakes that are no longer exposed.
    pub missed: Vec<&'static str>,
    /// The names of the mistakes that are still exposed, but not in all their forms.
    pub partly_missed: Vec<&'static str>,
}

/// The `count` cases that expose the most. `failing_solutions` gives the indices of the user's own
/// wrong solutions that fail a board.
pub fn select(
    cases: &[Case],
    count: usize,
    site: Option<Site>,
    failing_solutions: impl Fn(&Board) -> Vec<usize>,
) -> Selection {
    let criteria = Criterion::all(site);
    let bugs = |case: &Case| -> Bugs {
        let mistakes = criteria.iter().flat_map(|criterion| criterion.bugs(&case.board));
        mistakes.chain(failing_solutions(&case.board).into_iter().map(Bug::Solution)).collect()
    };
    let exposed = Vec::from_iter(cases.iter().map(bugs));
    let chosen = best(cases, &exposed, count);
    let kept: Bugs = chosen.iter().flat_map(|&index| &exposed[index]).copied().collect();
    let (mut missed, mut partly_missed) = (Vec::new(), Vec::new());
    for bug in Bugs::from_iter(exposed.into_iter().flatten()).difference(&kept) {
        match *bug {
            Bug::Mistake(name) => missed.push(name),
            Bug::RarerForm(name, _) if !missed.contains(&name) => partly_missed.push(name),
            _ => {}
        }
    }
    partly_missed.dedup();
    let cases = chosen.into_iter().map(|index| cases[index].clone()).collect();
    Selection { cases, known_mistakes: criteria.len(), missed, partly_missed }
}

/// The indices of the best `count` cases: those of [`cover`], then the [`STRONGEST_CASES`], and then
/// those that expose the most.
fn best(cases: &[Case], exposed: &[Bugs], count: usize) -> Vec<usize> {
    let mut chosen = cover(exposed);
    let mut rest = Vec::from_iter((0..cases.len()).filter(|index| !chosen.contains(index)));
    rest.sort_by_key(|&index| {
        let place = STRONGEST_CASES.iter().position(|&name| name == cases[index].name);
        (place.unwrap_or(usize::MAX), Reverse(count_by_kind(exposed[index].iter())))
    });
    chosen.extend(rest);
    chosen.truncate(count);
    chosen
}
