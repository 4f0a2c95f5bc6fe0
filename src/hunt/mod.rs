//! Boards for hunting bugs: mazes, races and thickets, a mix of every shape, boards for the contest
//! sites, small edits, and the fuzzers' mutator.
//!
//! These may change in any release. The puzzles of `generate` never do.

mod assorted;
#[cfg(feature = "cli")]
pub(crate) mod contest;
pub(crate) mod edit;
pub(crate) mod maze;
#[cfg(feature = "arbitrary")]
pub(crate) mod mutate;
pub(crate) mod open;
pub(crate) mod race;
pub(crate) mod thicket;

#[cfg(feature = "cli")]
pub(crate) use assorted::filled;
pub(crate) use assorted::{BOARDS_FOR_EVERY_ANSWER, assorted, every_kind};

use crate::board::Board;

pub(crate) type Boards = Box<dyn Iterator<Item = Board>>;

/// Endless boards that a contest site allows, or without one, boards of every kind.
#[cfg(feature = "cli")]
pub(crate) fn boards_for(site: Option<crate::site::Site>, seed: u64) -> Boards {
    match site {
        Some(site) => Box::new(contest::boards(site, seed)),
        None => Box::new(every_kind(seed)),
    }
}
