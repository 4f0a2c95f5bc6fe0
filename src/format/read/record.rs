//! Objects with a `board` field: our records, and the same as Python or JavaScript print them.

use std::fmt::Write;

use serde_json::Value;

use super::error::{Problem, Span};
use super::lex::{Content, plain, skip_comment};
use super::source::{NESTING_LIMIT, Source, TEXT_LIMIT, too_deep, too_long};
use super::{literal, matrix};
use crate::board::Board;
use crate::format::Entry;

pub(super) struct Record {
    pub(super) entry: Entry,
    pub(super) stored_rolls: Option<i64>,
    pub(super) end: usize,
}

/// The record that opens at `start`, or `None` if the brace opens something else.
pub(super) fn read(source: &mut Source<'_>, start: usize) -> Result<Option<Record>, Problem> {
    let mut scanner = Scanner { source, start, at: start + 1, deepest: 0 };
    let mut fields = Fields::default();
    let mut is_json = false;
    loop {
        match scanner.member(&mut fields, &mut is_json) {
            Ok(true) => {}
            Ok(false) => break,
            Err(Stop::Problem(problem)) => return Err(problem),
            Err(Stop::TooLong) if fields.has_board => return too_long(start),
            Err(Stop::Malformed) if fields.has_board || is_json => {
                let message =
                    "this record is cut off or broken; check its quotes, commas and brackets";
                return Problem::at(start..scanner.at, message);
            }
            // Code, or an object that wraps many records.
            Err(Stop::TooLong | Stop::Malformed) => return Ok(None),
        }
    }
    let (end, holds_a_matrix) = (scanner.at, scanner.deepest > 1);
    let Some(board) = fields.board else {
        return match fields.rolls {
            Some(_) if !holds_a_matrix => {
                Problem::at(start..end, "this record has no \"board\" field")
            }
            _ => Ok(None),
        };
    };
    let stored_rolls = match fields.rolls.map(|span| (source.text(span.clone()), span)) {
        None | Some(("null" | "None", _)) => None,
        Some((text, span)) => match Content::of(text.trim_matches(['"', '\''])) {
            Content::Integer(rolls) => Some(rolls.into()),
            _ => {
                return Problem::at(
                    span,
                    "\"rolls\" should be a whole number, or -1 for unreachable",
                );
            }
        },
    };
    let Fields { name, why, other: other_fields, .. } = fields;
    Ok(Some(Record {
        entry: Entry { board, origin: None, name, why, other_fields },
        stored_rolls,
        end,
    }))
}

#[derive(Default)]
struct Fields {
    /// Set as soon as the key is seen, so also where its value is cut off.
    has_board: bool,
    board: Option<Board>,
    rolls: Option<Span>,
    name: Option<String>,
    why: Option<String>,
    other: String,
}

impl Fields {
    /// Keeps a field that solving will not write anew.
    fn keep(&mut self, key: &str, value: &str) {
        let is_word = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_count = value.bytes().all(|byte| byte.is_ascii_digit()) && !value.starts_with('0');
        let is_quoted_word =
            value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).is_some_and(is_word);
        match key {
            "size" | "path" | "dice" | "traits" => {}
            // The usual fields need no parsing to be known as valid JSON.
            "style" | "seed" | "index" if is_count || is_quoted_word => {
                self.other.reserve(64);
                self.other.extend([",\"", key, "\":", value]);
            }
            _ => {
                let parsed = serde_json::from_str::<Value>(value).ok();
                let json = parsed.as_ref().map(|_| value.replace('\n', " "));
                let parsed = parsed.unwrap_or_else(|| value.trim_matches('\'').into());
                match (key, parsed) {
                    ("name", Value::String(name)) => self.name = Some(name),
                    ("why", Value::String(why)) => self.why = Some(why),
                    (_, parsed) => {
                        let key = serde_json::from_str(&format!("\"{key}\""))
                            .unwrap_or_else(|_| Value::from(key));
                        _ = write!(
                            self.other,
                            ",{key}:{}",
                            json.unwrap_or_else(|| parsed.to_string())
                        );
                    }
                }
            }
        }
    }
}

enum Stop {
    Malformed,
    TooLong,
    Problem(Problem),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

struct Scanner<'s, 'a> {
    source: &'s mut Source<'a>,
    start: usize,
    at: usize,
    /// The deepest nesting within any value.
    deepest: usize,
}

impl Scanner<'_, '_> {
    /// Reads one `key: value`, or returns `false` at the closing brace.
    fn member(&mut self, fields: &mut Fields, is_json: &mut bool) -> Result<bool, Stop> {
        let first = self.skip_blanks(b',')?;
        let key_start = self.at;
        let key = match first {
            b'}' => {
                self.at += 1;
                return Ok(false);
            }
            b'"' | b'\'' => {
                // A quoted word is a key, but a quoted number is a cell of a row.
                *is_json |=
                    self.source.byte(key_start + 1).is_some_and(|byte| byte.is_ascii_alphabetic());
                self.skip_string(first)?;
                key_start + 1..self.at - 1
            }
            _ => {
                self.at = self
                    .source
                    .find(key_start, |letter| !letter.is_alphanumeric() && letter != '_')?;
                key_start..self.at
            }
        };
        if self.skip_blanks(b' ')? != b':' {
            *is_json = false;
            return Err(Stop::Malformed);
        }
        self.at += 1;
        self.skip_blanks(b' ')?;

        match self.source.text(key.clone()) {
            "board" if fields.has_board => {
                Problem::at(key, "this record has a second \"board\"; keep one")?
            }
            "board" => {
                fields.has_board = true;
                fields.board = Some(self.board()?);
            }
            "rolls" => fields.rolls = Some(self.skip_value()?),
            _ => {
                let value = self.skip_value()?;
                fields.keep(self.source.text(key), self.source.text(value));
            }
        }
        Ok(true)
    }

    fn board(&mut self) -> Result<Board, Stop> {
        let text = self.source.loaded(self.at).as_bytes();
        if let Some((board, length)) = matrix::plain_json(text)
            && matches!(text.get(length), Some(b',' | b'}'))
        {
            self.at += length;
            return Ok(board);
        }
        let value = self.skip_value()?;
        Ok(literal::only_board(self.source, value)?)
    }

    #[inline]
    fn peek(&mut self) -> Result<u8, Stop> {
        if self.at - self.start > TEXT_LIMIT {
            return Err(Stop::TooLong);
        }
        self.source.byte(self.at).ok_or(Stop::Malformed)
    }

    /// Skips space, comments and the byte `also`, and returns the byte that follows.
    #[inline]
    fn skip_blanks(&mut self, also: u8) -> Result<u8, Stop> {
        loop {
            match self.peek()? {
                byte if byte.is_ascii_whitespace() || byte == also => self.at += 1,
                byte @ (b'#' | b'/') => match skip_comment(self.source, self.at)? {
                    Some(end) => self.at = end,
                    None => return Ok(byte),
                },
                byte @ 0x80.. => {
                    match self.source.letter(self.at).filter(|&letter| plain(letter) == ' ') {
                        Some(space) => self.at += space.len_utf8(),
                        None => return Ok(byte),
                    }
                }
                byte => return Ok(byte),
            }
        }
    }

    fn skip_string(&mut self, quote: u8) -> Result<(), Stop> {
        loop {
            self.at += 1;
            match self.peek()? {
                b'\\' => self.at += 1,
                b'\n' => return Err(Stop::Malformed),
                byte if byte == quote => {
                    self.at += 1;
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    /// Skips to the comma or brace that ends a value, and returns the value's span.
    fn skip_value(&mut self) -> Result<Span, Stop> {
        let (mut span, mut depth) = (self.at..self.at, 0_usize);
        loop {
            match self.skip_blanks(b' ')? {
                b',' | b'}' if depth == 0 && !span.is_empty() => return Ok(span),
                b',' | b'}' | b']' | b')' | b':' if depth == 0 => return Err(Stop::Malformed),
                quote @ (b'"' | b'\'') => self.skip_string(quote)?,
                b'[' | b'{' | b'(' if depth == NESTING_LIMIT => too_deep(self.at)?,
                b'[' | b'{' | b'(' => {
                    depth += 1;
                    self.deepest = self.deepest.max(depth);
                    self.at += 1;
                }
                b']' | b'}' | b')' => (depth, self.at) = (depth - 1, self.at + 1),
                // Most of a record's other text is its path and dice, so a run of them goes in one step.
                b'0'..=b'9' if depth > 0 => {
                    let rest = self.source.loaded(self.at).bytes();
                    self.at +=
                        rest.take_while(|byte| byte.is_ascii_digit() | (*byte == b',')).count();
                }
                ..0x80 => self.at += 1,
                _ => self.at += self.source.letter(self.at).map_or(1, char::len_utf8),
            }
            span.end = self.at;
        }
    }
}
