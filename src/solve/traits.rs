//! What makes a board worth solving.

use std::fmt;
use std::str::FromStr;

use super::greedy;
use super::landings::Landings;
use super::name::{self, UnknownName};
use crate::board::{Board, DIE, MAX_SQUARES};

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
            Self::Snake => {
                landings.squares.iter().any(|&at| board.after_landing(at) < at)
                    && !has_game_with_snakes_at_most::<0>(board, landings)
            }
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

/// Whether some shortest game takes no more than `MAX_SNAKES` snakes, which is 0 or 1. All the shortest
/// games are replayed at once.
pub(super) fn has_game_with_snakes_at_most<const MAX_SNAKES: usize>(
    board: &Board,
    landings: &Landings,
) -> bool {
    // `next_roll[snakes][square + DIE]` is the number of the roll that comes next for a game that
    // stands on `square` after at most that many snakes, or 0 if no game does.
    let mut next_roll = [[0; MAX_SQUARES + DIE + 1]; 2];
    next_roll[0][1 + DIE] = 1;
    next_roll[MAX_SNAKES][1 + DIE] = 1;
    for &square in &landings.squares {
        let (end, roll) = (board.after_landing(square), landings.roll_of[square]);
        let added = usize::from(end < square);
        for snakes in added..MAX_SNAKES + 1 {
            let behind = next_roll[snakes - added][square..][..DIE].iter();
            if behind.fold(false, |any, &next| any | (next == roll)) {
                next_roll[snakes][end + DIE] = roll + 1;
            }
        }
    }
    next_roll[MAX_SNAKES][board.goal() + DIE] != 0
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
