//! A board on its way from a source to an output.

use crate::board::Board;
use crate::generate::Style;

/// A board, and what is known about it that solving would not tell.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub board: Board,
    pub origin: Option<Origin>,
    pub name: Option<String>,
    pub why: Option<String>,
    /// The other fields of the record that it was read from, as JSON, each after a comma.
    pub other_fields: String,
}

/// Where a generated board came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Origin {
    pub style: Style,
    pub seed: u64,
    pub index: u64,
}

impl Entry {
    pub fn named(board: Board, name: impl Into<String>, why: impl Into<String>) -> Self {
        Self { name: Some(name.into()), why: Some(why.into()), ..board.into() }
    }
}

impl From<Board> for Entry {
    fn from(board: Board) -> Self {
        Self { board, origin: None, name: None, why: None, other_fields: String::new() }
    }
}
