//! What makes a board worth solving.

use std::fmt;

use crate::board::set::SquareSet;
use crate::board::{Board, DIE};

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
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The traits of a board, given the squares that each roll lands on in some shortest game.
pub(super) fn of(board: &Board, landings: &[SquareSet]) -> Vec<Trait> {
    let holds = |candidate: &Trait| match candidate {
        Trait::Snake => needs_a_snake(board, landings),
        Trait::Unique => is_unique(board, landings),
        Trait::GreedyFails => greedy_fails(board, landings.len()),
    };
    Trait::ALL.into_iter().filter(holds).collect()
}

/// Replays all shortest games at once, dropping each at its first snake.
fn needs_a_snake(board: &Board, landings: &[SquareSet]) -> bool {
    let mut standing = SquareSet::of(1);
    for &choices in landings {
        let landed = standing.ahead() & choices;
        standing = landed - *board.starts();
        (landed & *board.starts()).iter().for_each(|start| {
            if board.end_of(start) >= start {
                standing.insert(board.end_of(start));
            }
        });
    }
    standing.is_empty()
}

/// A square belongs to one roll only, so a jump is in every game just when it is its roll's only
/// choice.
fn is_unique(board: &Board, landings: &[SquareSet]) -> bool {
    landings.iter().all(|&choices| {
        let mut jumps = (choices & *board.starts()).iter();
        jumps.all(|start| board.end_of(start) == start || choices == SquareSet::of(start))
    })
}

fn greedy_fails(board: &Board, rolls: usize) -> bool {
    let best_from = |square: usize| {
        let landings = square + 1..=board.goal().min(square + DIE);
        landings.map(|landing| board.after_landing(landing)).max()
    };
    (0..rolls).try_fold(1, |square, _| best_from(square)) != Some(board.goal())
}
