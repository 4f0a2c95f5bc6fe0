//! Objects with a `board` field or jump lists: our records, and the same as Python or JavaScript
//! print them.

use super::jumps::{JumpList, side};
use super::lex::{Span, Text};
use super::literal::{Parser, Stop, Value};
use super::parts::{Content, Finding, Problem, Weight};
use super::words::Phrase;
use super::{NESTING_LIMIT, Options, TEXT_LIMIT, fast, validate};
use crate::board::Board;
use crate::format::Notation;

/// The record that opens at `start`, unless the brace opens something else. `asides` gets the
/// other parts of it that may hold boards.
pub(super) fn read(
    text: Text<'_>,
    start: usize,
    options: Options,
    asides: &mut Vec<Span>,
) -> Option<(Finding, Notation)> {
    let fields = Vec::with_capacity(12);
    let mut object = Object {
        text: text.until(start + TEXT_LIMIT),
        at: start + 1,
        is_json: false,
        fields,
        plain_board: None,
    };
    let is_whole = object.gather().is_some();
    let (extent, inside) = (start..object.at, text.get(start + 1..object.at));
    let fault = |span: Span, message: &str| Finding::fault(span, Weight::Firm, message);
    let refuse =
        |span, message| Some((fault(span, message).over(extent.clone()), Notation::Brackets));
    // Ours start their lines. An object that wraps boards is searched for them instead.
    let may_be_ours = || {
        let before = text.before(start).trim_end_matches([' ', '\t', '\u{feff}']);
        let starts_its_line = before.is_empty() || before.ends_with('\n');
        starts_its_line && !inside.contains("-1,") && inside.len() < fast::LONGEST_LINE
    };
    let (board, second) = (object.values("board").next(), object.values("board").nth(1));
    let rolls = object.values("rolls").last();
    if !is_whole {
        // Reading goes on at the next line, which may be a whole record.
        (board.is_some() || object.is_json && may_be_ours()).then_some(())?;
        let line = start..start + 1 + inside.find('\n').unwrap_or(inside.len());
        let within = if inside.len() + 4 > TEXT_LIMIT { " within 1 MiB" } else { "" };
        let message = format!(
            "this record is cut off or broken{within}; check its quotes, commas and brackets"
        );
        return Some((fault(line, &message), Notation::Brackets));
    }
    let list = board.is_none().then(|| object.jump_list()).flatten();
    let (mut finding, notation) = match (board, second, list) {
        (_, Some(second), _) => {
            return refuse(second, "this record has a second \"board\"; keep one");
        }
        (Some(value), ..) => {
            let board = object.plain_board.take().map_or_else(|| matrix(text, &value, asides), Ok);
            asides.extend(
                [start + 1..value.start, value.end..extent.end]
                    .into_iter()
                    .filter(|rest| may_hold_a_board(text, rest)),
            );
            (Finding::new(extent.clone(), Weight::Firm, board), Notation::Brackets)
        }
        (.., Some(list)) => {
            asides.extend(Some(start + 1..extent.end).filter(|rest| may_hold_a_board(text, rest)));
            (list.finding(extent.clone(), options), Notation::Jumps)
        }
        _ if rolls.is_some()
            && may_be_ours()
            && !inside.contains('{')
            && !inside.contains("]]") =>
        {
            return refuse(extent.clone(), "this record has no \"board\" field");
        }
        _ => return None,
    };
    match rolls.map(|span| (text.get(span.clone()).trim_matches(['"', '\'']), span)) {
        None | Some(("null" | "None", _)) => {}
        Some((rolls, span)) => match Content::of(rolls) {
            Content::Integer(rolls) => finding.stored_rolls = Some(rolls.into()),
            _ => return refuse(span, "\"rolls\" should be a whole number, or -1 for unreachable"),
        },
    }
    if let Ok(entry) = &mut finding.outcome {
        object
            .fields
            .into_iter()
            .for_each(|(key, value)| entry.keep(text.get(key), text.get(value)));
    }
    Some((finding, notation))
}

/// A matrix has two -1s or more. A single one may be just `"rolls": -1`.
fn may_hold_a_board(text: Text<'_>, span: &Span) -> bool {
    text.get(span.clone()).matches("-1").nth(1).is_some()
}

/// The board in a `board` field. It may be wrapped, as in `np.array([[..]])`.
fn matrix(text: Text<'_>, value: &Span, asides: &mut Vec<Span>) -> Result<Board, Problem> {
    for (offset, _) in text.get(value.clone()).match_indices(['[', '{', '(']).take(8) {
        let mut parser = Parser::new(text.until(value.end), value.start + offset);
        match parser.value(0) {
            Ok(Value::Rows(rows)) => {
                asides.extend(
                    parser
                        .asides
                        .into_iter()
                        .chain([value.start..value.start + offset, parser.at..value.end]),
                );
                return validate::matrix(&rows);
            }
            Err(Stop::Broken(problem)) => return Err(problem),
            _ => {}
        }
    }
    Problem::at(
        value.clone(),
        "this should be one board, written as a list of rows: [[-1,-1],[-1,-1]]",
    )
}

struct Object<'a> {
    text: Text<'a>,
    at: usize,
    /// It has a quoted word for a key, so it is data and not code.
    is_json: bool,
    /// Each key and its value. The last value is empty if the object breaks off in it.
    fields: Vec<(Span, Span)>,
    /// The board, if the fast path could read it.
    plain_board: Option<Board>,
}

impl Object<'_> {
    fn values(&self, name: &str) -> impl Iterator<Item = Span> {
        let named = self.fields.iter().filter(move |(key, _)| self.text.get(key.clone()) == name);
        named.map(|(_, value)| value.clone())
    }

    /// The jumps of its fields, if any of them holds a jump list.
    fn jump_list(&self) -> Option<JumpList> {
        let (text, mut whole, mut stray) = (self.text, None, None);
        for (key, value) in &self.fields {
            let name = Phrase::of(text, key.clone());
            let has_brackets = text.get(value.clone()).starts_with(['[', '{', '(']);
            let parse = || Parser::new(text.until(value.end), value.start).value(0);
            let list = match (name.names_jumps() && has_brackets).then(parse) {
                Some(Ok(Value::Rows(rows))) => JumpList::of_literal(text, &name, &rows),
                Some(Ok(Value::Row(row))) if row.cells.is_empty() => Some(JumpList::default()),
                _ if name.0.len() > 1 || !name.names_jumps() => continue,
                _ => None,
            };
            if list.is_none() && Phrase::of(text, value.clone()).numbers().len() > 1 {
                stray = Some(value.clone());
            }
            if list.is_some() || has_brackets && stray.is_some() {
                whole.get_or_insert_with(JumpList::default).append(list.unwrap_or_default(), None);
            }
        }
        let size = |span: Span| (side(Content::of(text.get(span.clone()).trim_matches('"'))), span);
        let (whole, size) = (whole?, self.values("size").last().map(size));
        Some(JumpList { size, stray: whole.stray.or(stray), is_named: true, jumps: whole.jumps })
    }

    /// Reads up to the closing brace, or gives `None` where the text is no object.
    fn gather(&mut self) -> Option<()> {
        loop {
            let (byte, start, rest) = (self.peek()?, self.at, self.text.from(self.at));
            let key = match byte {
                b',' | b'}' => {
                    self.at += 1;
                    if byte == b'}' { return Some(()) } else { continue }
                }
                b'"' | b'\'' => {
                    self.is_json |=
                        rest[1..].starts_with(|letter: char| letter.is_ascii_alphabetic());
                    self.at = self.text.string_end(start)?;
                    start + 1..self.at - 1
                }
                _ => {
                    self.at +=
                        rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
                    start..self.at
                }
            };
            let has_colon = self.peek()? == b':';
            self.is_json &= has_colon;
            self.at += has_colon.then_some(1)?;
            self.peek()?;
            let (index, is_board) = (self.fields.len(), self.text.get(key.clone()) == "board");
            self.fields.push((key, self.at..self.at));
            self.fields[index].1.end = is_board
                .then(|| self.pass_plain_board())
                .flatten()
                .or_else(|| self.pass_value())?;
        }
    }

    fn pass_plain_board(&mut self) -> Option<usize> {
        let rest = self.text.from(self.at).as_bytes();
        let (board, length) = fast::plain_json(rest)?;
        matches!(rest.get(length), Some(b',' | b'}')).then_some(())?;
        (self.plain_board, self.at) = (Some(board), self.at + length);
        Some(self.at)
    }

    /// Moves past any space and comments, and gives the byte that follows.
    fn peek(&mut self) -> Option<u8> {
        loop {
            let byte = self.text.from(self.at).bytes().next()?;
            let next = match byte {
                b' ' | b'\t' | b'\n' => Some(self.at + 1),
                b'#' | b'/' => self.text.comment_end(self.at),
                0x80.. => self.text.letter(self.at).filter(|next| next.0 == ' ').map(|next| next.1),
                _ => None,
            };
            let Some(next) = next else { return Some(byte) };
            self.at = next;
        }
    }

    /// Moves to the comma or brace that ends a value, and gives the offset of its own end.
    fn pass_value(&mut self) -> Option<usize> {
        let (mut span, mut depth) = (self.at..self.at, 0_usize);
        loop {
            let (byte, rest) = (self.peek()?, self.text.from(self.at));
            match byte {
                b',' | b'}' if depth == 0 && !span.is_empty() => return Some(span.end),
                b',' | b'}' | b']' | b')' | b':' if depth == 0 => return None,
                b'[' | b'{' | b'(' if depth == NESTING_LIMIT => return None,
                b'[' | b'{' | b'(' => depth += 1,
                b']' | b'}' | b')' => depth -= 1,
                _ => {}
            }
            self.at = match byte {
                b'"' | b'\'' => self.text.string_end(self.at)?,
                // Most of a record's other text is its path and dice, so their numbers go in one step.
                b'0'..=b'9' if depth > 0 && self.text.before(self.at).ends_with('[') => {
                    self.at + numbers_before_a_bracket(rest).unwrap_or(1)
                }
                _ => self.at + rest.chars().next()?.len_utf8(),
            };
            span.end = self.at;
        }
    }
}

/// The length of the text up to a `]`, if it is only digits and commas.
fn numbers_before_a_bracket(text: &str) -> Option<usize> {
    let length = memchr::memchr(b']', &text.as_bytes()[..text.len().min(fast::LONGEST_LINE)])?;
    // With no early exit, this looks at many bytes at once.
    let is_other = |byte: &u8| u8::from(!byte.is_ascii_digit() & (*byte != b','));
    (text.as_bytes()[..length].iter().fold(0, |any, byte| any | is_other(byte)) == 0)
        .then_some(length)
}
