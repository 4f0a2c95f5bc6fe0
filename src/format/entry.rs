//! A board on its way from a source to an output.

use crate::board::Board;
use crate::generate::Style;

/// A board, and what is known about it that solving would not tell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) board: Board,
    pub(crate) origin: Option<Origin>,
    pub(crate) name: Option<String>,
    pub(crate) why: Option<String>,
    /// The other fields of the record that it was read from, as JSON, each after a comma.
    pub(crate) other_fields: String,
}

/// Where a generated board came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Origin {
    pub(crate) style: Style,
    pub(crate) seed: u64,
    pub(crate) index: u64,
}

impl Entry {
    pub(crate) fn named(board: Board, name: impl Into<String>, why: impl Into<String>) -> Self {
        Self { name: Some(name.into()), why: Some(why.into()), ..board.into() }
    }
}

impl From<Board> for Entry {
    fn from(board: Board) -> Self {
        Self { board, origin: None, name: None, why: None, other_fields: String::new() }
    }
}

/// An answer as the problem writes it: -1 for unreachable.
pub(crate) fn answer_number(rolls: Option<u32>) -> i64 {
    rolls.map_or(-1, i64::from)
}
