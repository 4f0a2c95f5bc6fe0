//! A *tier* is a level or a rating. These are the roll counts at which each is made.
//!
//! The tables here decide which board a seed gives, so they can never change.

use std::fmt;
use std::ops::RangeInclusive;

use super::style::Style;
use crate::board::MAX_SIZE;
use crate::solve::{Level, Trait};

/// The level or the rating that a board is built to, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tier {
    Any,
    Level(Level),
    Stars(u8),
}

/// A roll count for each size from `SMALLEST_SIZE` up.
type BySize = [u32; MAX_SIZE + 1 - SMALLEST_SIZE];
const SMALLEST_SIZE: usize = 5;

/// For each level, and then for each rating: the most rolls at which the search finds such a board
/// quickly, or 0 if none is made at that size.
#[rustfmt::skip]
const MAX_ROLLS_BY_LEVEL: [BySize; 4] = [
    [4, 6, 8, 10, 13, 15, 18, 19, 21, 24, 26, 28, 31, 33, 36, 38],
    [3, 5, 7,  9, 12, 14, 17, 18, 20, 23, 25, 27, 29, 31, 33, 36],
    [0, 0, 5,  7, 10, 12, 15, 17, 19, 22, 24, 27, 29, 31, 34, 36],
    [0, 0, 0,  0,  7,  9, 10, 11, 13, 15, 17, 19, 21, 22, 24, 26],
];
#[rustfmt::skip]
const MAX_ROLLS_BY_STARS: [BySize; 5] = [
    [4, 5, 7, 9, 12, 15, 17, 19, 22, 25, 28, 31, 34, 37, 40, 43],
    [0, 5, 6, 8, 11, 13, 16, 18, 21, 24, 27, 30, 33, 36, 39, 42],
    [0, 0, 0, 6,  8, 10, 13, 15, 17, 20, 22, 25, 27, 30, 32, 35],
    [0, 0, 0, 6,  8, 10, 12, 14, 16, 19, 21, 24, 26, 29, 31, 34],
    [0, 0, 0, 0,  0,  9, 11, 13, 15, 18, 20, 23, 25, 28, 30, 33],
];
/// The top of [`default_rolls`].
const MAX_DEFAULT_ROLLS: BySize = [3, 4, 5, 7, 8, 9, 10, 11, 13, 15, 17, 19, 21, 22, 24, 26];

fn at_size(row: &BySize, size: usize) -> u32 {
    size.checked_sub(SMALLEST_SIZE).map_or(0, |column| row[column])
}

/// The roll counts to draw from if a request names none. From 10 x 10 up every tier has them all,
/// so that a puzzle's tier does not give away its answer.
pub(super) fn default_rolls(size: usize) -> RangeInclusive<u32> {
    let max = at_size(&MAX_DEFAULT_ROLLS, size);
    max * 2 / 3..=max
}

impl Tier {
    /// The roll counts at which classic boards of this tier are made. May be empty.
    pub(super) fn rolls(self, size: usize, traits: &[Trait]) -> RangeInclusive<u32> {
        match self {
            Self::Any => Style::Classic.rolls(size, traits),
            // Each snake needs a ladder before and after it, and the last roll is a walk.
            Self::Level(level) => {
                [2, 3, 4, 6][level as usize]..=at_size(&MAX_ROLLS_BY_LEVEL[level as usize], size)
            }
            // Each decision needs a jump, and the last roll is a walk.
            Self::Stars(stars) => {
                let fewest = u32::from(stars + 1).max(*Style::Classic.rolls(size, traits).start());
                // A route with a snake needs as much room as three stars do.
                let row = if traits.contains(&Trait::Snake) { stars.max(3) } else { stars };
                fewest..=at_size(&MAX_ROLLS_BY_STARS[usize::from(row) - 1], size)
            }
        }
    }

    pub(super) fn rules_out(self, required: Trait) -> bool {
        let is_greedy = matches!(self, Self::Level(Level::Easy) | Self::Stars(1));
        match required {
            Trait::GreedyFails => is_greedy,
            Trait::Snake => is_greedy || self == Self::Level(Level::Medium),
            Trait::Unique => false,
        }
    }

    pub(super) fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    pub(super) fn stars(self) -> Option<u8> {
        if let Self::Stars(stars) = self { Some(stars) } else { None }
    }
}

/// The word for a classic board of this tier, as in "a 3-star board".
impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => Style::Classic.fmt(f),
            Self::Level(level) => level.fmt(f),
            Self::Stars(stars) => write!(f, "{stars}-star"),
        }
    }
}
