//! A *tier* is a rating, or none. These are the roll counts at which each is made.
//!
//! The tables here decide which board a seed gives.

use std::fmt;
use std::ops::RangeInclusive;

use super::style::Style;
use crate::board::MAX_SIZE;
use crate::solve::Trait;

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
/// The top of [`default_rolls`], for boards with no rating.
const MAX_DEFAULT_ROLLS: BySize = [3, 4, 5, 7, 8, 9, 10, 11, 13, 15, 17, 19, 21, 22, 24, 26];

fn at_size(row: &BySize, size: usize) -> u32 {
    size.checked_sub(SMALLEST_SIZE).map_or(0, |column| row[column])
}

/// The roll counts to draw from if a request names none. From 10 x 10 up every rating has them all,
/// so that a puzzle's stars do not give away its answer.
pub(super) fn default_rolls(size: usize, tier: Tier) -> RangeInclusive<u32> {
    // With only four roll counts, one of them would often make up over a third of a rated set.
    let has_one_more = tier != Tier::Any && size >= SMALLEST_SIZE;
    let max = at_size(&MAX_DEFAULT_ROLLS, size);
    max * 2 / 3..=max + u32::from(has_one_more)
}

impl Tier {
    /// The roll counts at which classic boards of this tier are made. May be empty.
    pub(super) fn rolls(self, size: usize, traits: &[Trait]) -> RangeInclusive<u32> {
        match self {
            Self::Any => Style::Classic.rolls(size, traits),
            // Each decision needs a jump, and the last roll is a walk.
            Self::Stars(stars) => {
                let fewest = u32::from(stars + 1).max(*Style::Classic.rolls(size, traits).start());
                // A route with a snake needs as much room as three stars do, and an 8 x 8 board.
                let needs_snake = traits.contains(&Trait::Snake);
                let row = if needs_snake { stars.max(3) } else { stars };
                let max = at_size(&MAX_ROLLS_BY_STARS[usize::from(row) - 1], size);
                fewest..=if needs_snake && size < 8 { 0 } else { max }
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
