//! The fast path for large files: a record or a matrix in strict JSON, on one line.

use indexmap::IndexMap;

use super::{Options, ParsedBoard};
use crate::board::read_json;

/// `None` leaves the line to the lenient reader, which can explain what is wrong with it.
pub(super) fn read(text: &str, line: usize, options: Options) -> Option<ParsedBoard> {
    let (board, fields) = read_json::record(text).ok()?;
    let mut found =
        ParsedBoard { entry: board.into(), stored_rolls: None, note: None, line, boards_due: 0 };
    // As in JSON, the last of two values for a key counts.
    for (key, value) in IndexMap::<_, _>::from_iter(fields) {
        match key {
            "rolls" => found.stored_rolls = Some(value.parse().ok()?),
            // The field may hold another board, which must not be lost.
            _ if [key, value].iter().any(|text| text.contains("-1,")) => return None,
            _ => found.entry.keep(key, value, options.keeps_solved_fields),
        }
    }
    Some(found)
}
