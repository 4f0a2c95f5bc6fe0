//! The styles, and the difficulties that each can reach.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::difficulty::Difficulty;
use crate::board::DIE;
use crate::solve::Trait;
use crate::solve::name::{self, UnknownName};

/// How boards look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    // Each number goes into the random seed of its style's boards, so it can never change.
    /// Like a real game, for people. No game is longer than on a board without jumps.
    Classic = 0,
    /// Any valid board, for programs. It reaches every difficulty that exists.
    Wild = 1,
}

impl Style {
    /// In order of preference.
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Wild];

    /// The name in records and on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Wild => "wild",
        }
    }

    /// Whether this style can have a board of this size and difficulty with these traits. The
    /// limits are those of `docs/difficulty.md`; within them, a search for traits may still fail.
    pub(super) fn holds(self, size: usize, difficulty: Difficulty, traits: &[Trait]) -> bool {
        match difficulty {
            Difficulty::Rolls(rolls) => self.rolls(size, traits).contains(&rolls),
            Difficulty::Unreachable => traits.is_empty() && size >= self.smallest_unreachable(),
        }
    }

    /// The roll counts of this style's boards with these traits. May be empty.
    pub(crate) fn rolls(self, size: usize, traits: &[Trait]) -> RangeInclusive<u32> {
        let squares = size * size;
        let mut fewest = 1;
        let mut max_rolls = match self {
            Self::Classic => (squares - 1).div_ceil(DIE),
            Self::Wild => squares.saturating_sub(DIE).max(1),
        };
        if traits.contains(&Trait::GreedyFails) {
            fewest = if self == Self::Classic { 3 } else { 2 };
            max_rolls = if size <= 3 { 0 } else { max_rolls.min(squares - DIE - 1) };
        }
        if traits.contains(&Trait::Snake) {
            fewest = if self == Self::Classic { 4 } else { 2 };
        }
        fewest..=max_rolls as u32
    }

    fn smallest_unreachable(self) -> usize {
        match self {
            Self::Classic => 4,
            Self::Wild => 3,
        }
    }
}

impl FromStr for Style {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        name::find(word, "style", &Self::ALL, Self::name)
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
