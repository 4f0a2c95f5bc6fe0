//! The solver: the roll count, one shortest game, and what all shortest games have in common.

mod game;
mod search;
mod traits;

pub(crate) use game::missing_traits;
pub use game::{Game, shortest_game};
pub use search::min_rolls;
pub use traits::Trait;
