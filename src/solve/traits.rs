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
            Self::Snake => needs_a_snake(board, landings),
            Self::Unique => is_unique(board, landings),
            Self::GreedyFails => greedy_fails(board, landings.rolls),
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

/// How many of the `required` traits the board lacks.
pub(crate) fn missing_traits(board: &Board, required: &[Trait]) -> usize {
    let landings = required.first().and_then(|_| Landings::of(board));
    let holds =
        |wanted: Trait| landings.as_ref().is_some_and(|landings| wanted.holds(board, landings));
    required.iter().filter(|&&wanted| !holds(wanted)).count()
}

/// Replays all shortest games at once, dropping each at its first snake.
fn needs_a_snake(board: &Board, landings: &Landings) -> bool {
    // The roll that a game without snakes can make next from each square, or 0.
    let mut next_roll = [0; MAX_SQUARES + 1];
    next_roll[1] = 1;
    for &square in &landings.squares {
        let (end, roll) = (board.after_landing(square), landings.roll_of[square]);
        if end >= square && next_roll[square.saturating_sub(DIE)..square].contains(&roll) {
            next_roll[end] = roll + 1;
        }
    }
    next_roll[board.goal()] == 0
}

/// A jump is in every shortest game just when its roll has no other landing.
fn is_unique(board: &Board, landings: &Landings) -> bool {
    let mut rolls = landings.squares.chunk_by(|&a, &b| landings.roll_of[a] == landings.roll_of[b]);
    rolls.all(|choices| {
        choices.len() == 1 || choices.iter().all(|&square| board.after_landing(square) == square)
    })
}

fn greedy_fails(board: &Board, rolls: u16) -> bool {
    let best_from = |square: usize| {
        let landings = square + 1..=board.goal().min(square + DIE);
        landings.map(|landing| board.after_landing(landing)).max()
    };
    (0..rolls).try_fold(1, |square, _| best_from(square)) != Some(board.goal())
}
