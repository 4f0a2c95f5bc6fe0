//! How much thought a board takes, as against how many rolls.

use std::fmt;
use std::str::FromStr;

use super::landings::Landings;
use super::traits::{can_do_with, greedy_rolls};
use crate::board::Board;
use crate::name::{self, UnknownName};

/// The reasoning that a shortest game needs. *Greedy* play always takes the roll that ends highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    // Each number is part of the key of its level's random numbers, so it can never change.
    /// Greedy play gives a shortest game.
    Easy = 0,
    /// It does not, and some shortest game takes no snake.
    Medium = 1,
    /// It does not, and the fewest snakes in a shortest game is one.
    Hard = 2,
    /// It does not, and every shortest game takes two snakes or more.
    Expert = 3,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level of a board, or `None` if the goal is unreachable.
    pub fn of(board: &Board) -> Option<Self> {
        let landings = Landings::of(board)?;
        Some(match fewest_snakes(board, &landings) {
            _ if greedy_rolls(board, landings.rolls).is_some() => Self::Easy,
            0 => Self::Medium,
            1 => Self::Hard,
            _ => Self::Expert,
        })
    }

    /// The snakes that a shortest game of this level takes, at the least.
    pub(crate) fn snakes(self) -> usize {
        (self as usize).saturating_sub(1)
    }

    /// How far a board is from this level. It is 0 only if greedy play also gets to the goal, so
    /// that the route which tempts is a whole one.
    pub(super) fn shortfall(self, board: &Board, landings: &Landings) -> usize {
        let greedy = greedy_rolls(board, board.goal() as u16);
        let is_greedy_as_wanted =
            greedy.is_some_and(|rolls| (rolls == landings.rolls) == (self == Self::Easy));
        fewest_snakes(board, landings).abs_diff(self.snakes()) + usize::from(!is_greedy_as_wanted)
    }

    /// The name in records and on the command line.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

/// The fewest snakes in a shortest game, or 2 if that is more.
fn fewest_snakes(board: &Board, landings: &Landings) -> usize {
    if can_do_with::<0>(board, landings) {
        0
    } else {
        2 - usize::from(can_do_with::<1>(board, landings))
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
