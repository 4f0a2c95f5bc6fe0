//! Testing a solver. The work is a pipeline of four steps:
//!
//! | Step | Module | Job |
//! |---|---|---|
//! | 1 | [`boards`], [`corpus`] | Adversarial boards: generated without end, and a fixed set |
//! | 2 | [`search`] | Runs a [`Solver`](solver::Solver) on them until it fails one |
//! | 3 | [`shrink`] | Makes that board as small as it can |
//! | 4 | [`explain`] | Matches the failure with the known [`mistakes`], and writes the report |
//!
//! There are two ways in from Rust: [`check`] for a test, and `fuzz` for cargo-fuzz. Both survive a
//! hang or an abort by means of a [`child`] process. The judge of the `snlgen` command is a third way in.
//! The search drives steps 3 and 4, so it imports them.

pub(crate) mod boards;
pub(crate) mod budget;
#[warn(missing_docs)]
pub(crate) mod check;
pub(crate) mod child;
mod closure;
pub(crate) mod corpus;
pub(crate) mod explain;
#[cfg(feature = "arbitrary")]
pub(crate) mod fuzz;
pub(crate) mod mistakes;
pub(crate) mod reply;
pub(crate) mod search;
pub(crate) mod shrink;
pub(crate) mod solver;
