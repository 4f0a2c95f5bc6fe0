//! The kind of route that a shortest game takes.

use std::fmt;
use std::str::FromStr;

use super::greedy;
use super::landings::Landings;
use super::name::{self, UnknownName};
use super::traits::has_game_with_snakes_at_most;
use crate::board::Board;

/// The kind of route that a shortest game takes. For how hard it is to find, see
/// [`stars`](crate::stars). *Greedy* play always takes the roll that ends highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    // Each number goes into the random seed of its level's boards, so it can never change.
    /// Greedy play gives a shortest game.
    Easy = 0,
    /// Greedy play gives no shortest game, and some shortest game takes no snake.
    Medium = 1,
    /// Greedy play gives no shortest game, and the fewest snakes in a shortest game is one.
    Hard = 2,
    /// Greedy play gives no shortest game, and every shortest game takes two snakes or more.
    Expert = 3,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level of a board, or `None` if the goal is unreachable.
    pub fn of(board: &Board) -> Option<Self> {
        let landings = Landings::of(board)?;
        Some(match fewest_snakes(board, &landings) {
            _ if greedy::rolls(board, landings.rolls).is_some() => Self::Easy,
            0 => Self::Medium,
            1 => Self::Hard,
            _ => Self::Expert,
        })
    }

    /// The snakes that a shortest game of this level takes, at the least.
    pub(crate) fn min_snakes(self) -> usize {
        (self as usize).saturating_sub(1)
    }

    /// How far a board is from being a puzzle of this level: the difference in snakes, plus 1 if
    /// greedy play is not as the level wants. Above easy, greedy play must still reach the goal, so
    /// that the tempting route is a whole game that is merely too long.
    pub(super) fn violations(self, board: &Board, landings: &Landings) -> usize {
        let greedy = greedy::rolls(board, u16::MAX);
        let is_greedy_as_wanted =
            greedy.is_some_and(|rolls| (rolls == landings.rolls) == (self == Self::Easy));
        fewest_snakes(board, landings).abs_diff(self.min_snakes())
            + usize::from(!is_greedy_as_wanted)
    }

    /// The name in records and on the command line.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

/// The fewest snakes in a shortest game, capped at 2.
fn fewest_snakes(board: &Board, landings: &Landings) -> usize {
    if has_game_with_snakes_at_most::<0>(board, landings) {
        0
    } else {
        2 - usize::from(has_game_with_snakes_at_most::<1>(board, landings))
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
