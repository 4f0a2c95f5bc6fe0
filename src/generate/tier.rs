//! A *tier* is a rating, or none. These are the roll counts at which each is made.
//!
//! The tables here decide which board a seed gives.

use std::fmt;
use std::ops::RangeInclusive;

use super::style::Style;
use crate::board::MAX_SIZE;
use crate::solve::{MAX_STARS, Trait};

/// The rating that a board is built to, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tier {
    Any,
    Stars(u8),
}

/// A roll count for each size from `SMALLEST_SIZE` up.
type BySize = [u32; MAX_SIZE + 1 - SMALLEST_SIZE];
const SMALLEST_SIZE: usize = 5;

/// For each rating: the most rolls at which the search finds such a board
/// quickly, or 0 if none is made at that size.
#[rustfmt::skip]
const MAX_ROLLS_BY_STARS: [BySize; 5] = [
    [3, 5, 7, 10, 13, 15, 18, 19, 22, 25, 28, 31, 34, 37, 40, 43],
    [3, 5, 7,  9, 12, 14, 17, 18, 21, 24, 27, 30, 33, 36, 39, 42],
    [0, 0, 5,  7, 10, 12, 15, 17, 19, 22, 24, 27, 29, 31, 34, 36],
    [0, 0, 0,  6,  8, 10, 12, 14, 16, 19, 21, 24, 26, 29, 31, 34],
    [0, 0, 0,  0,  0, 10, 11, 13, 15, 18, 20, 23, 25, 28, 30, 33],
];
/// The top of [`default_rolls`], where the numbers of snakes or ladders are named.
const MAX_DEFAULT_ROLLS: BySize = [3, 4, 5, 7, 8, 9, 10, 11, 13, 15, 17, 19, 21, 22, 24, 26];

fn at_size(row: &BySize, size: usize) -> u32 {
    size.checked_sub(SMALLEST_SIZE).map_or(0, |column| row[column])
}

/// The roll counts to draw from if a request names none. From 10 x 10 up every rating has them all,
/// so that a puzzle's stars do not give away its answer.
///
/// Of only four, chance would often give one over a third of a set. So there is one more, unless named
/// numbers of snakes or ladders may leave no room for it.
pub(super) fn default_rolls(size: usize, are_counts_named: bool) -> RangeInclusive<u32> {
    match at_size(&MAX_DEFAULT_ROLLS, size) {
        0 => 0..=0,
        max => max * 2 / 3..=max + u32::from(!are_counts_named),
    }
}

impl Tier {
    /// The roll counts at which classic boards of this tier are made. May be empty.
    pub(super) fn rolls(self, size: usize, traits: &[Trait]) -> RangeInclusive<u32> {
        match self {
            Self::Any => Style::Classic.rolls(size, traits),
            // Each decision needs a jump, and the last roll is a walk.
            Self::Stars(stars) => {
                let fewest = u32::from(stars + 1).max(*Style::Classic.rolls(size, traits).start());
                let row = match (traits.contains(&Trait::Snake), size) {
                    (false, _) => stars,
                    // A route with a snake needs as much room as three stars do, and does not fit below 8 x 8.
                    (true, 8..) => stars.max(3),
                    (true, _) => MAX_STARS,
                };
                fewest..=at_size(&MAX_ROLLS_BY_STARS[usize::from(row) - 1], size)
            }
        }
    }

    pub(super) fn rules_out(self, required: Trait) -> bool {
        self == Self::Stars(1) && required != Trait::Unique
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
            Self::Stars(stars) => write!(f, "{stars}-star"),
        }
    }
}
