//! Snakes and Ladders as LeetCode 909 defines it: boards of an exact difficulty, and a fast solver.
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
//! # Fuzz your own solver
//!
//! Run it on wild boards of every difficulty, and shrink the first that it gets wrong:
//!
//! ```
//! use snlgen::{Board, Generator, Request, Style, min_rolls, shrink};
//!
//! /// This one gives up after 20 rolls.
//! fn my_solver(rows: Vec<Vec<i32>>) -> Option<u32> {
//!     snlgen::oracle::min_rolls(&rows).filter(|&rolls| rolls <= 20)
//! }
//!
//! let fails = |board: &Board| my_solver(board.to_rows()) != min_rolls(board);
//! let request = Request::new("1..max,unreachable")?.sizes("12")?.style(Style::Wild);
//! let generator = Generator::new(&request, 1)?;
//! let mut boards = (0..1000).flat_map(|index| generator.puzzle(index)).map(|puzzle| puzzle.board);
//! let smallest = shrink(&boards.find(fails).unwrap(), fails);
//! assert_eq!(smallest.size(), 6);
//! # Ok::<(), snlgen::RequestError>(())
//! ```
//!
//! With the `arbitrary` feature, [`Board`] is also an input for cargo-fuzz:
//! `fuzz_target!(|board: Board| assert_eq!(my_solver(board.to_rows()), min_rolls(&board)))`.

// Each module uses only those above it.
mod board;
mod name;

pub mod oracle;
mod solve;

mod generate;

mod shrink;

#[cfg(feature = "formats")]
#[doc(hidden)]
pub mod format;

#[cfg(feature = "cli")]
mod corpus;
#[cfg(feature = "cli")]
mod draw;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod interrupt;

#[cfg(feature = "cli")]
mod judge;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use board::{Board, BoardError};
pub use generate::{Difficulty, Generator, NotFound, Puzzle, Request, RequestError, Style};
pub use name::UnknownName;
pub use shrink::shrink;
pub use solve::{Game, Trait, min_rolls, shortest_game};
