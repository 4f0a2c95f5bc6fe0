//! The names of the ratings.

use std::fmt;
use std::str::FromStr;

use super::name::{self, UnknownName};
use super::stars::{MAX_STARS, stars};
use crate::board::Board;

/// The name of a rating. See [`stars`](crate::stars).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// One star.
    Easy,
    /// Two stars.
    Medium,
    /// Three stars.
    Hard,
    /// Four stars.
    Expert,
    /// Five stars.
    Fiendish,
}

impl Level {
    pub(crate) const ALL: [Self; MAX_STARS as usize] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Fiendish];

    /// The level of a board, or `None` if the goal is unreachable.
    pub fn of(board: &Board) -> Option<Self> {
        stars(board).map(Self::with_stars)
    }

    /// Its number of stars, from 1 to 5.
    pub fn stars(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn with_stars(stars: u8) -> Self {
        Self::ALL[usize::from(stars) - 1]
    }

    /// The name in records and on the command line.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "fiendish"][self as usize]
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        name::find(word, "level", &Self::ALL, Self::name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
