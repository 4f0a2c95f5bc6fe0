//! What makes a board worth solving.

use std::fmt;
use std::str::FromStr;

use super::greedy;
use super::landings::Landings;
use super::name::{self, UnknownName};
use crate::board::Board;

/// A property of a board's shortest games. An unreachable board has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trait {
    /// Every shortest game goes down a snake.
    Snake,
    /// All shortest games take the same snakes and ladders in the same order. A cell that names
    /// its own square is neither.
    Unique,
    /// Always taking the roll that ends highest takes longer, or never finishes.
    GreedyFails,
}

impl Trait {
    pub(crate) const ALL: [Self; 3] = [Self::Snake, Self::Unique, Self::GreedyFails];

    /// The name in records and on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Snake => "snake",
            Self::Unique => "unique",
            Self::GreedyFails => "greedy-fails",
        }
    }

    #[inline(always)]
    pub(super) fn holds(self, board: &Board, landings: &Landings) -> bool {
        match self {
            Self::Snake => landings.needs_snake,
            Self::Unique => is_unique(board, landings),
            Self::GreedyFails => greedy::rolls(board, landings.rolls).is_none(),
        }
    }
}

impl FromStr for Trait {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        name::find(word, "trait", &Self::ALL, Self::name)
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How many of the traits a board lacks.
pub(crate) fn missing_traits(board: &Board, traits: &[Trait]) -> usize {
    if traits.is_empty() {
        return 0;
    }
    let Some(landings) = Landings::of(board) else { return traits.len() };
    traits.iter().filter(|wanted| !wanted.holds(board, &landings)).count()
}

/// All shortest games take a jump just when no other square is a landing of the same roll. So the
/// jumps are unique if each roll has one landing, or only landings that move nobody.
fn is_unique(board: &Board, landings: &Landings) -> bool {
    let is_plain = |square: usize| board.after_landing(square) == square;
    landings.squares.windows(2).fold(true, |is_unique, pair| {
        let is_choice = landings.roll_of[pair[0]] == landings.roll_of[pair[1]];
        is_unique & (!is_choice | (is_plain(pair[0]) & is_plain(pair[1])))
    })
}
