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
    /// Any other fields of its record, as JSON, each after a comma.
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

    /// The student's set that it is in, by its `set` field.
    pub fn set(&self) -> Option<String> {
        self.field("set").map(|set| set.as_str().map_or(set.to_string(), str::to_owned))
    }

    /// Its `puzzle` field, if it is in a set.
    pub fn number_in_set(&self) -> Option<usize> {
        self.set().and(self.field("puzzle"))?.as_u64()?.try_into().ok()
    }

    fn field(&self, name: &str) -> Option<serde_json::Value> {
        let fields = self.other_fields.strip_prefix(',').filter(|fields| fields.contains(name))?;
        serde_json::from_str::<serde_json::Map<_, _>>(&format!("{{{fields}}}")).ok()?.remove(name)
    }
}

impl From<Board> for Entry {
    fn from(board: Board) -> Self {
        Self { board, origin: None, name: None, why: None, other_fields: String::new() }
    }
}
