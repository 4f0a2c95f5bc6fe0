//! The roll counts at which each level is made.

use std::ops::RangeInclusive;

use super::difficulty::Difficulty;
use super::error::{RequestError, with_traits};
use super::request::{Request, Target, USUAL_SIZE};
use super::style::Style;
use super::syntax::Wanted;
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::solve::{Level, Trait};

/// One list of targets for each level that the request names.
pub(super) fn targets(request: &Request) -> Result<Vec<Vec<Target>>, RequestError> {
    let refuse = |message: String| Err(RequestError::new(message));
    if request.style == Some(Style::Wild) {
        return refuse("a level is made in the classic style; leave out --style wild".to_owned());
    }
    if request.difficulties.iter().any(|wanted| matches!(wanted, Wanted::Unreachable)) {
        return refuse("an unreachable board has no level; leave out one of the two".to_owned());
    }
    let sizes = request.sizes.clone().unwrap_or(vec![USUAL_SIZE..=USUAL_SIZE]);
    let sizes = Vec::from_iter(sizes.into_iter().flatten());
    let largest = sizes.iter().copied().max().unwrap_or(USUAL_SIZE);
    let mut lists = Vec::new();
    for &level in &request.levels {
        if request.traits.iter().any(|&required| rules_out(level, required)) {
            let traits = with_traits(&request.traits);
            return refuse(format!("no {level} board{traits} exists; leave out --require"));
        }
        let list = of_level(level, &sizes, &request.difficulties);
        if list.is_empty() {
            return refuse(refusal(level, largest));
        }
        lists.push(list);
    }
    let is_met = |wanted: Wanted| {
        request.levels.iter().any(|&level| !of_level(level, &sizes, &[wanted]).is_empty())
    };
    match request.difficulties.iter().find(|&&wanted| !is_met(wanted)) {
        Some(wanted) => refuse(format!(
            "no such board {}: {}",
            wanted.in_words(),
            refusal(request.levels[0], largest)
        )),
        None => Ok(lists),
    }
}

fn rules_out(level: Level, required: Trait) -> bool {
    match required {
        Trait::GreedyFails => level == Level::Easy,
        Trait::Snake => level.min_snakes() == 0,
        Trait::Unique => false,
    }
}

/// A level's targets at these sizes and difficulties, or at the usual ones if none is named.
fn of_level(level: Level, sizes: &[usize], difficulties: &[Wanted]) -> Vec<Target> {
    let of_size = |&size: &usize| {
        let most = *rolls(level, size).end();
        let is_wanted = move |&count: &u32| match difficulties {
            [] => usual_rolls(size).contains(&count),
            _ => difficulties.iter().any(|&wanted| includes(wanted, count, most)),
        };
        rolls(level, size).filter(is_wanted).map(move |count| Target {
            size,
            difficulty: Difficulty::Rolls(count),
            style: Style::Classic,
            level: Some(level),
        })
    };
    sizes.iter().flat_map(of_size).collect()
}

fn includes(wanted: Wanted, count: u32, most: u32) -> bool {
    match wanted {
        Wanted::Rolls(first, last) => (first..=last).contains(&count),
        Wanted::UpToMax(first) => count >= first,
        Wanted::Max => count == most,
        Wanted::Unreachable => false,
    }
}

fn refusal(level: Level, size: usize) -> String {
    let range = rolls(level, size);
    if range.is_empty() {
        let smallest = (MIN_SIZE..=MAX_SIZE).find(|&size| !rolls(level, size).is_empty());
        return format!(
            "{level} boards need more room; try --size {} or larger",
            smallest.unwrap_or(USUAL_SIZE)
        );
    }
    format!(
        "{level} {size} x {size} boards take {} to {} rolls; ask for some of those, or leave out --difficulty",
        range.start(),
        range.end()
    )
}

/// A column for each size from `SMALLEST_SIZE` up. The first four rows are easy, medium, hard and
/// expert: the most rolls at which such a board is found within a few dozen attempts, or 0 if the
/// level is not made at that size. The last row is the top of [`usual_rolls`]. These decide which
/// board a seed gives, so they can never change.
#[rustfmt::skip]
const MOST_ROLLS: [[u32; MAX_SIZE + 1 - SMALLEST_SIZE]; 5] = [
    [4, 6, 8, 10, 13, 15, 18, 19, 21, 24, 26, 28, 31, 33, 36, 38],
    [3, 5, 7,  9, 12, 14, 17, 18, 20, 23, 25, 27, 29, 31, 33, 36],
    [0, 0, 5,  7, 10, 12, 15, 17, 19, 22, 24, 27, 29, 31, 34, 36],
    [0, 0, 0,  0,  7,  9, 10, 11, 13, 15, 17, 19, 21, 22, 24, 26],
    [3, 4, 5,  7,  8,  9, 10, 11, 13, 15, 17, 19, 21, 22, 24, 26],
];
const SMALLEST_SIZE: usize = 5;

fn most_rolls(row: usize, size: usize) -> u32 {
    size.checked_sub(SMALLEST_SIZE).map_or(0, |column| MOST_ROLLS[row][column])
}

/// The roll counts at which a level is made. May be empty.
fn rolls(level: Level, size: usize) -> RangeInclusive<u32> {
    // Each snake needs a ladder before and after it, and the last roll is a walk.
    [2, 3, 4, 6][level as usize]..=most_rolls(level as usize, size)
}

/// The roll counts to draw from if the request names none. They are the same for every level, so
/// that a puzzle's level does not give away its answer.
fn usual_rolls(size: usize) -> RangeInclusive<u32> {
    let most = most_rolls(Level::ALL.len(), size);
    most * 2 / 3..=most
}
