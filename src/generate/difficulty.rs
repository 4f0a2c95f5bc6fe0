//! A board's answer: its fewest rolls, or that it is unreachable.

use std::fmt;

/// The answer that a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Difficulty {
    /// The shortest game takes exactly this many rolls.
    Rolls(u32),
    /// No game reaches the goal.
    Unreachable,
}

impl Difficulty {
    /// The value that [`min_rolls`](crate::min_rolls) gives for such a board.
    pub fn rolls(self) -> Option<u32> {
        match self {
            Self::Rolls(rolls) => Some(rolls),
            Self::Unreachable => None,
        }
    }
}

impl From<Option<u32>> for Difficulty {
    fn from(rolls: Option<u32>) -> Self {
        rolls.map_or(Self::Unreachable, Self::Rolls)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rolls(1) => f.write_str("1 roll"),
            Self::Rolls(rolls) => write!(f, "{rolls} rolls"),
            Self::Unreachable => f.write_str("unreachable"),
        }
    }
}
