//! The public API, as another crate sees it.

mod board;
mod check;
mod classic;
mod counts;
#[cfg(feature = "arbitrary")]
mod decoding;
mod fatal;
mod golden;
mod levels;
mod parsing;
mod regressions;
mod request;
mod shrink;
mod solver;
mod stars;
mod support;
mod traits;
mod tries;
mod wild;
mod wrong_solvers;
