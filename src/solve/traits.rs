//! What makes a board worth solving.

use std::fmt;
use std::str::FromStr;

use super::landings::Landings;
use crate::board::{Board, DIE, MAX_SQUARES};
use crate::name::{self, UnknownName};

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

    pub(super) fn holds(self, board: &Board, landings: &Landings) -> bool {
        match self {
            Self::Snake => fewest_snakes(board, landings) > 0,
            Self::Unique => is_unique(board, landings),
            Self::GreedyFails => greedy_rolls(board, landings.rolls).is_none(),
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

/// Replays all shortest games at once, counting the snakes that each takes.
pub(super) fn fewest_snakes(board: &Board, landings: &Landings) -> usize {
    // For each square, the roll that a shortest game makes from it, and the fewest snakes before.
    let mut stops = [(0, u16::MAX); MAX_SQUARES + 1];
    stops[1] = (1, 0);
    for &square in &landings.squares {
        let (end, roll) = (board.after_landing(square), landings.roll_of[square]);
        let behind = stops[square.saturating_sub(DIE)..square].iter();
        let before = behind.map(|&(next, snakes)| if next == roll { snakes } else { u16::MAX });
        let snakes = before.fold(u16::MAX, u16::min).saturating_add((end < square).into());
        stops[end] = (roll + 1, snakes.min(stops[end].1));
    }
    stops[board.goal()].1.into()
}

/// A jump is in every shortest game just when its roll has no other landing.
fn is_unique(board: &Board, landings: &Landings) -> bool {
    let mut rolls = landings.squares.chunk_by(|&a, &b| landings.roll_of[a] == landings.roll_of[b]);
    rolls.all(|choices| {
        choices.len() == 1 || choices.iter().all(|&square| board.after_landing(square) == square)
    })
}

/// The rolls of greedy play, if it gets to the goal in `most` or fewer.
pub(super) fn greedy_rolls(board: &Board, most: u16) -> Option<u16> {
    let mut square = 1;
    (1..=most).find(|_| {
        let landings = square + 1..=board.goal().min(square + DIE);
        square = landings.map(|landing| board.after_landing(landing)).max().unwrap_or(square);
        square == board.goal()
    })
}
