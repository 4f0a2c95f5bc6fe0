//! The solver: the roll count, one shortest game, the rating, and what all shortest games have in common.

mod constraints;
mod game;
pub(crate) mod greedy;
mod landings;
#[cfg(feature = "formats")]
mod lesson;
mod level;
mod search;
mod stars;
mod traits;

pub(crate) use constraints::Constraints;
pub use game::{Game, shortest_game};
pub use level::Level;
pub use search::min_rolls;
pub use stars::stars;
pub(crate) use stars::{MAX_STARS, SoleRoute};
pub use traits::Trait;
#[cfg(feature = "formats")]
pub(crate) use {
    game::Move,
    lesson::{Decision, Lesson},
};

/// An answer as the problem writes it: -1 for unreachable.
pub(crate) fn answer_number(rolls: Option<u32>) -> i64 {
    rolls.map_or(-1, i64::from)
}
