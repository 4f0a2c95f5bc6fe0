//! Boards for hunting bugs: mazes, a mix of every shape, small edits, and the fuzzers' mutator.
//!
//! These may change in any release. The puzzles of `generate` never do.

mod assorted;
pub(crate) mod edit;
pub(crate) mod maze;
#[cfg(feature = "arbitrary")]
pub(crate) mod mutate;

#[cfg(feature = "cli")]
pub(crate) use assorted::filled;
pub(crate) use assorted::{FULL_TOUR, assorted, every_kind};
