//! Snakes and Ladders as LeetCode 909 defines it: puzzles from one to five stars, and a fast solver.
//!
//! For the library alone, depend on it with `default-features = false`.
//!
//! # Solve a board
//!
//! ```
//! use snlgen::{Board, min_rolls, shortest_game};
//!
//! let board = Board::from_rows(&[vec![-1, -1, -1], vec![-1, -1, -1], vec![-1, -1, 2]])?;
//! assert_eq!(min_rolls(&board), Some(2));
//! assert_eq!(shortest_game(&board).unwrap().path(), [1, 7, 9]);
//! # Ok::<(), snlgen::BoardError>(())
//! ```
//!
//! # Generate boards
//!
//! ```
//! use snlgen::{Generator, Request, min_rolls};
//!
//! // The boards of `snlgen -d 7 --seed 42`.
//! let generator = Generator::new(&Request::new("7")?, 42)?;
//! for index in 0..3 {
//!     let board = generator.puzzle(index)?.board;
//!     assert_eq!((board.size(), min_rolls(&board)), (10, Some(7)));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`stars`] rates how hard a board is to solve, and a [`Request`] can ask for a rating.
//!
//! ```
//! use snlgen::{Generator, Request, stars};
//!
//! // The boards of `snlgen --stars 1..5 --each 4 --seed 42`.
//! let booklet = Generator::new(&Request::default().stars(1..=5).each(4), 42)?;
//! assert_eq!(stars(&booklet.puzzle(19)?.board), Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Test your own solver
//!
//! [`check()`] runs it on the [`corpus`](corpus()) and on generated boards of every kind. If it gets
//! one wrong or hangs, the error holds the smallest failing board found, and the mistake if it is a known one.
//!
//! ```
//! # fn snakes_and_ladders(rows: Vec<Vec<i32>>) -> i32 {
//! #     snlgen::oracle::min_rolls(&rows).map_or(-1, |rolls| rolls as i32)
//! # }
//! snlgen::check(snakes_and_ladders).unwrap();
//! ```
//!
//! With the `arbitrary` feature, `fuzz_solver!` makes a whole cargo-fuzz target of it.

// Each module uses only those above it, except that `harness` and `format` do not know each other.
// Those that allow missing docs have items that are `pub` only for `internal`.
mod board;
pub mod oracle;
mod solve;

#[allow(missing_docs)]
mod site;

#[allow(missing_docs)]
mod text;

mod generate;

#[allow(missing_docs)]
mod harness;

#[cfg(feature = "formats")]
#[allow(missing_docs)]
mod format;

#[doc(hidden)]
pub mod internal;

pub use board::{Board, BoardError};
pub use generate::{
    Difficulty, Generator, NotFound, Puzzle, Request, RequestError, RequestErrorKind, Style,
};
pub use harness::check::{Check, Counterexample, check};
pub use harness::corpus::{Case, corpus};
pub use harness::shrink::shrink;
pub use solve::{Game, Level, Trait, UnknownName, min_rolls, shortest_game, stars};
