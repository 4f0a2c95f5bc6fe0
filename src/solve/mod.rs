//! The solver: the roll count, one shortest game, the rating, and what all shortest games have in
//! common.

mod game;
pub(crate) mod greedy;
mod landings;
#[allow(missing_docs)]
mod lesson;
mod level;
pub(crate) mod name;
mod search;
mod stars;
mod traits;

pub use game::{Game, Move, shortest_game};
pub use lesson::{Decision, Lesson, Reason};
pub use level::Level;
pub use name::UnknownName;
pub use search::min_rolls;
pub(crate) use stars::SoleRoute;
pub use stars::{MAX_STARS, stars};
pub use traits::Trait;
pub(crate) use traits::missing_traits;

/// An answer as the problem writes it: -1 for unreachable.
pub fn answer_number(rolls: Option<u32>) -> i64 {
    rolls.map_or(-1, i64::from)
}
