//! Objects with a `board` field or jump lists: our records, and the same as Python or JavaScript
//! print them.

use super::candidate::{Content, Finding, Weight};
use super::error::Problem;
use super::jumps::JumpList;
use super::lex::{Span, Text};
use super::literal::{self, Parser, Stop};
use super::{NESTING_LIMIT, Options, TEXT_LIMIT, fast, validate};
use crate::board::Board;
use crate::format::Notation;

pub(super) struct Record {
    pub(super) finding: Finding,
    pub(super) notation: Notation,
    /// Other parts of it that may hold boards.
    pub(super) asides: Vec<Span>,
}

impl From<Finding> for Record {
    fn from(finding: Finding) -> Self {
        Self { finding, notation: Notation::Brackets, asides: Vec::new() }
    }
}

/// The record that opens at `start`, unless the brace opens something else.
pub(super) fn read(text: Text<'_>, start: usize, options: Options) -> Option<Record> {
    let mut members =
        Members { text: text.until(start + TEXT_LIMIT), at: start + 1, is_json: false };
    let mut fields = Fields::default();
    let is_whole = fields.gather(&mut members).is_some();
    let (extent, inside) = (start..members.at, text.get(start + 1..members.at));
    let fault = |extent: Span, span: Span, message: &str| {
        Some(Finding { extent, ..Finding::fault(span, Weight::Firm, message) }.into())
    };
    // Ours start their lines. An object that wraps boards is searched for them instead.
    let may_be_ours = || {
        let before = text.before(start).trim_end_matches([' ', '\t', '\u{feff}']);
        let starts_its_line = before.is_empty() || before.ends_with('\n');
        starts_its_line && !inside.contains("-1,") && inside.len() < fast::LONGEST_LINE
    };
    if !is_whole && (fields.board.is_some() || (members.is_json && may_be_ours())) {
        // Reading goes on at the next line, which may be a whole record.
        let line = start..start + 1 + inside.find('\n').unwrap_or(inside.len());
        let within = if inside.len() + 4 > TEXT_LIMIT { " within 1 MiB" } else { "" };
        let message = format!(
            "this record is cut off or broken{within}; check its quotes, commas and brackets"
        );
        return fault(line.clone(), line, &message);
    }
    let (mut finding, notation) = match fields.board {
        _ if !is_whole => return None,
        Some(board) => (Finding::new(extent.clone(), Weight::Firm, board), Notation::Brackets),
        None if !fields.lists.is_empty() => (
            JumpList::of_record(text, &fields.lists, fields.size, extent.clone(), options)?,
            Notation::Jumps,
        ),
        None if fields.rolls.is_some()
            && may_be_ours()
            && !inside.contains('{')
            && !inside.contains("]]") =>
        {
            return fault(extent.clone(), extent, "this record has no \"board\" field");
        }
        None => return None,
    };
    if let Some(span) =
        fields.rolls.filter(|span| !matches!(text.get(span.clone()), "null" | "None"))
    {
        let Content::Integer(rolls) = Content::of(text.get(span.clone()).trim_matches(['"', '\'']))
        else {
            return fault(
                extent,
                span,
                "\"rolls\" should be a whole number, or -1 for unreachable",
            );
        };
        finding.stored_rolls = Some(rolls.into());
    }
    let Fields { kept, matrix, mut asides, .. } = fields;
    if let Ok(entry) = &mut finding.outcome {
        kept.into_iter().for_each(|(key, value)| entry.keep(key, value));
    }
    // One minus sign may be the answer, but a board has two.
    let rest = [start + 1..matrix.start.max(start + 1), matrix.end.max(start + 1)..extent.end];
    asides.extend(
        rest.into_iter().filter(|rest| text.get(rest.clone()).matches('-').nth(1).is_some()),
    );
    Some(Record { finding, notation, asides })
}

#[derive(Default)]
struct Fields<'a> {
    /// An error from when its key is seen until its value has been read.
    board: Option<Result<Board, Problem>>,
    matrix: Span,
    /// The comments and strings inside the matrix.
    asides: Vec<Span>,
    /// The keys and values of its jump lists.
    lists: Vec<(Span, Span)>,
    size: Option<Span>,
    rolls: Option<Span>,
    /// The keys and values that solving will not write anew.
    kept: Vec<(&'a str, &'a str)>,
}

impl<'a> Fields<'a> {
    /// Reads up to the closing brace, or gives `None` where the text is no object.
    fn gather(&mut self, members: &mut Members<'a>) -> Option<()> {
        let text = members.text;
        while let Some(key) = members.key()? {
            if text.get(key.clone()) == "board" {
                let second =
                    Problem::at(key.clone(), "this record has a second \"board\"; keep one");
                let is_second = self.board.replace(second).is_some();
                let (board, span) = members.board(&mut self.asides)?;
                if !is_second {
                    (self.board, self.matrix) = (Some(board), span);
                }
                continue;
            }
            let value = members.value()?;
            match text.get(key.clone()) {
                "rolls" => self.rolls = Some(value),
                "size" => self.size = Some(value),
                "path" | "dice" | "traits" => {}
                name => {
                    if matches!(name, "ladders" | "snakes" | "chutes" | "jumps") {
                        self.lists.push((key, value.clone()));
                    }
                    self.kept.push((name, text.get(value)));
                }
            }
        }
        Some(())
    }
}

struct Members<'a> {
    text: Text<'a>,
    at: usize,
    /// It has a quoted word for a key, so it is data and not code.
    is_json: bool,
}

impl Members<'_> {
    /// Moves past `key:`, or gives `Some(None)` past the closing brace.
    fn key(&mut self) -> Option<Option<Span>> {
        while self.peek()? == b',' {
            self.at += 1;
        }
        let (start, rest) = (self.at, self.text.from(self.at));
        let key = if rest.starts_with('}') {
            self.at += 1;
            return Some(None);
        } else if rest.starts_with(['"', '\'']) {
            self.is_json |= rest[1..].starts_with(|letter: char| letter.is_ascii_alphabetic());
            self.at = self.text.string_end(start)?;
            start + 1..self.at - 1
        } else {
            self.at += rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
            start..self.at
        };
        let has_colon = self.peek()? == b':';
        self.is_json &= has_colon;
        self.at += usize::from(has_colon);
        has_colon.then(|| self.peek().map(|_| Some(key)))?
    }

    fn board(&mut self, asides: &mut Vec<Span>) -> Option<(Result<Board, Problem>, Span)> {
        let (start, rest) = (self.at, self.text.from(self.at).as_bytes());
        if let Some((board, length)) = fast::plain_json(rest)
            && matches!(rest.get(length), Some(b',' | b'}'))
        {
            self.at += length;
            return Some((Ok(board), start..self.at));
        }
        let value = self.value()?;
        let text = self.text.until(value.end);
        // The matrix may be wrapped, as in `np.array([[..]])`.
        let openers = text.from(start).match_indices(['[', '{', '(']).take(8);
        let found = openers.map(|(offset, _)| start + offset).find_map(|at| {
            let mut parser = Parser::new(text, at);
            match parser.value(0) {
                Ok(literal::Value::Rows(rows)) => {
                    asides.append(&mut parser.asides);
                    Some((validate::matrix(&rows), at..parser.at))
                }
                Err(Stop::Broken(problem)) => Some((Err(problem), value.clone())),
                _ => None,
            }
        });
        let message = "this should be one board, written as a list of rows: [[-1,-1],[-1,-1]]";
        Some(found.unwrap_or_else(|| (Problem::at(value.clone(), message), value)))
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

    /// Moves to the comma or brace that ends a value, and gives the value's span.
    fn value(&mut self) -> Option<Span> {
        let (mut span, mut depth) = (self.at..self.at, 0_usize);
        loop {
            let (byte, rest) = (self.peek()?, self.text.from(self.at));
            match byte {
                b',' | b'}' if depth == 0 && !span.is_empty() => return Some(span),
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
