//! The fast path for large files: records and matrices just as we write them.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::{Options, ParsedBoard};
use crate::board::{Board, MAX_SQUARES, MIN_SIZE, zigzag};

/// The board on a line of `jsonl` or `leetcode`. This explains nothing: whatever it declines is read
/// or diagnosed as pasted text.
pub(super) fn read(text: &str, line: usize, options: Options) -> Option<ParsedBoard> {
    const KEY: &str = "\"board\"";
    let start = if text.starts_with('{') { text.find(KEY)? + KEY.len() + 1 } else { 0 };
    let (board, after) = matrix(text.as_bytes().get(start..)?.trim_ascii_start())?;
    let mut found =
        ParsedBoard { entry: board.into(), stored_rolls: None, note: None, line, promised: 0 };
    if start == 0 {
        return after.is_empty().then_some(found);
    }
    // The matrix is most of a record, so only the rest is parsed as JSON.
    let rest = [&text[..start], "[]", &text[text.len() - after.len()..]].concat();
    let mut fields: IndexMap<&str, &RawValue> = serde_json::from_str(&rest).ok()?;
    // Otherwise the matrix stood in another field, or the record has a second "board".
    if fields.shift_remove("board")?.get().as_ptr() != rest[start..].as_ptr() {
        return None;
    }
    for (key, value) in fields.iter().map(|(&key, value)| (key, value.get())) {
        match key {
            "rolls" => found.stored_rolls = Some(value.parse().ok()?),
            // Another board.
            _ if [key, value].iter().any(|text| text.contains("-1,")) => return None,
            _ => found.entry.keep(key, value, options.keeps_solved_fields),
        }
    }
    Some(found)
}

/// The valid board in plain JSON that the text starts with, and the text after it.
fn matrix(text: &[u8]) -> Option<(Board, &[u8])> {
    let mut cells = [0_i16; MAX_SQUARES];
    let (mut count, mut size) = (0, 0);
    let mut rest = text.strip_prefix(b"[")?;
    loop {
        rest = rest.strip_prefix(b"[")?;
        let row_start = count;
        let after_row = loop {
            let digit = |byte: &u8| i16::from(byte - b'0');
            let (value, tail) = match rest {
                [b'-', b'1', tail @ ..] => (-1, tail),
                [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', tail @ ..] => {
                    (100 * digit(a) + 10 * digit(b) + digit(c), tail)
                }
                [a @ b'1'..=b'9', b @ b'0'..=b'9', tail @ ..] => (10 * digit(a) + digit(b), tail),
                [a @ b'1'..=b'9', tail @ ..] => (digit(a), tail),
                _ => return None,
            };
            *cells.get_mut(count)? = value;
            count += 1;
            match after_comma(tail) {
                Some(tail) => rest = tail,
                None => break tail.strip_prefix(b"]")?,
            }
        };
        size = if row_start == 0 { count } else { size };
        if count - row_start != size {
            return None;
        }
        match after_comma(after_row) {
            Some(tail) => rest = tail,
            None => break rest = after_row.strip_prefix(b"]")?,
        }
    }
    if size < MIN_SIZE || count != size * size {
        return None;
    }
    let mut board = Board::plain(size);
    for (row, cells) in cells[..count].chunks_exact(size).enumerate() {
        for (column, &value) in cells.iter().enumerate().filter(|&(_, &value)| value != -1) {
            board.fill(zigzag::square_at(size, row, column), value.into()).ok()?;
        }
    }
    Some((board, rest))
}

fn after_comma(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b',', b' ', rest @ ..] | [b',', rest @ ..] => Some(rest),
        _ => None,
    }
}
