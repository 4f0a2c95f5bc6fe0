//! The solver: the roll count, one shortest game, and what all shortest games have in common.

mod game;
mod landings;
mod search;
mod traits;

pub use game::{Game, shortest_game};
pub use search::min_rolls;
pub use traits::Trait;
pub(crate) use traits::missing_traits;
