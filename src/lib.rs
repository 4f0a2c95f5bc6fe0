//! Snakes and Ladders as LeetCode 909 defines it.

mod board;
mod generate;
pub mod oracle;
mod shrink;
mod solve;
mod format;
pub mod fuzzing;
mod draw;
mod corpus;
mod interrupt;
mod judge;

pub use board::{Board, BoardError};
pub use generate::{Difficulty, Generator, NotFound, Puzzle, Request, RequestError, Style};
pub use shrink::shrink;
pub use solve::{Game, Trait, min_rolls, shortest_game};
