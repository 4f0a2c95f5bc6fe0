//! The solver: the roll count, one shortest game, and what all shortest games have in common.

mod game;
mod landings;
mod level;
mod search;
mod traits;
mod wish;

pub use game::{Game, shortest_game};
pub use level::Level;
pub use search::min_rolls;
pub use traits::Trait;
pub(crate) use wish::Wish;

/// An answer as the problem writes it: -1 for unreachable.
pub(crate) fn answer_number(rolls: Option<u32>) -> i64 {
    rolls.map_or(-1, i64::from)
}
