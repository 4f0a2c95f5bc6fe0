//! Boards in brackets, from any language: the tokens, and the stack of open lists.

use super::error::{Problem, Span};
use super::lex::{Content, plain, skip_comment};
use super::list::{List, Meaning};
use super::matrix::{self, Cell, Row};
use super::source::{NESTING_LIMIT, Source, TEXT_LIMIT, too_deep, too_long};
use crate::board::Board;

/// What a token completed.
pub(super) enum Event {
    /// A board, and the offset where it starts.
    Board(Board, usize),
    /// A row outside any other brackets.
    Row(Row),
    /// A line, with no bracket open.
    LineEnd,
    InputEnd,
    Nothing,
}

#[derive(Default)]
pub(super) struct Parser {
    open: Vec<List>,
    /// The last token was a name or a closing bracket.
    after_name: bool,
}

impl Parser {
    /// Reads the token at `at`, and moves `at` past it.
    pub(super) fn step(
        &mut self,
        source: &mut Source<'_>,
        at: &mut usize,
    ) -> Result<Event, Problem> {
        let start = *at;
        if let Some(list) = self.open.last()
            && start - list.after_board.unwrap_or(list.start) > TEXT_LIMIT
        {
            return too_long(list.after_board.unwrap_or(list.start));
        }
        if let Some(end) = skip_comment(source, start)? {
            *at = end;
            return Ok(Event::Nothing);
        }
        let Some(original) = source.letter(start) else {
            return self.finish().map(|()| Event::InputEnd);
        };
        let after_name = std::mem::take(&mut self.after_name);
        // The fast path must leave the parser just as the slow one would.
        if original == '['
            && self.open.len() + 2 <= NESTING_LIMIT
            && let Some((board, length)) = matrix::plain_json(source.loaded(start).as_bytes())
        {
            *at += length;
            self.after_name = true;
            return self.note_board(*at).map(|()| Event::Board(board, start));
        }
        *at += original.len_utf8();
        match plain(original) {
            '[' | '{' | '(' if self.open.len() == NESTING_LIMIT => return too_deep(start),
            opener @ ('[' | '{' | '(') => self.open.push(List::new(opener, start, after_name)),
            closer @ (']' | '}' | ')') => return self.close(closer, start..*at, source),
            '\n' => {
                while self.open.pop_if(|list| list.is_prose()).is_some() {}
                if self.open.is_empty() {
                    return Ok(Event::LineEnd);
                }
            }
            // Quotes and escapes are how a board looks inside a string, or in Markdown.
            '\\' if matches!(source.byte(*at), Some(b'n' | b'r' | b't')) => *at += 1,
            ' ' | '\t' | '"' | '\'' | '`' | '\\' => {}
            letter if is_in_word(letter) => {
                *at = source.find(start, |letter| !is_in_word(plain(letter)))?;
                self.after_name = true;
                if let Some(list) = self.open.last_mut() {
                    list.push_cell(Cell {
                        content: Content::of(source.text(start..*at)),
                        span: start..*at,
                    });
                }
            }
            letter => self
                .open
                .last_mut()
                .into_iter()
                .for_each(|list| list.push_punctuation(letter, start..*at)),
        }
        Ok(Event::Nothing)
    }

    /// Tells the open lists that a board inside them ended at `end`.
    pub(super) fn note_board(&mut self, end: usize) -> Result<(), Problem> {
        self.open.iter_mut().try_for_each(|list| list.note_board(end))
    }

    fn close(
        &mut self,
        closer: char,
        span: Span,
        source: &mut Source<'_>,
    ) -> Result<Event, Problem> {
        self.after_name = true;
        let Some(list) = self.open.pop() else { return Ok(Event::Nothing) };
        if !matches!((list.opener, closer), ('[', ']') | ('{', '}') | ('(', ')'))
            && list.holds_a_board_part()
        {
            return Problem::at(
                span,
                format!("this {closer} does not match the {} before it", list.opener),
            );
        }
        let start = list.start;
        // Go writes its type as `[]int{..}`.
        let names_a_type =
            source.letter(span.end).is_some_and(|next| next.is_alphabetic() || next == '[');
        Ok(match (list.close(span.end, self.open.last())?, self.open.last_mut()) {
            (Meaning::Board(board), _) => {
                self.note_board(span.end)?;
                Event::Board(board, start)
            }
            (Meaning::Row(row), _) if row.cells.is_empty() && names_a_type => Event::Nothing,
            (Meaning::Row(row), None) => Event::Row(row),
            (Meaning::Row(row), Some(outer)) => {
                outer.push_row(row);
                Event::Nothing
            }
            (Meaning::Cell(cell), Some(outer)) => {
                outer.push_cell(cell);
                Event::Nothing
            }
            (Meaning::Cell(_) | Meaning::Nothing, _) => Event::Nothing,
        })
    }

    fn finish(&self) -> Result<(), Problem> {
        match self.open.iter().rev().find(|list| list.needs_closing()) {
            Some(list) => Problem::at(
                list.start..list.start + 1,
                format!(
                    "this {} is never closed; the board is cut off, or a bracket is missing",
                    list.opener
                ),
            ),
            None => Ok(()),
        }
    }
}

/// Signs and points count, so that `1-2` and `2.5` stay whole and are refused whole.
fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-' | '+' | '.')
}

/// The one board in a stretch of text.
pub(super) fn only_board(source: &mut Source<'_>, span: Span) -> Result<Board, Problem> {
    let (mut parser, mut at, mut boards) = (Parser::default(), span.start, Vec::new());
    while at < span.end {
        if let Event::Board(board, _) = parser.step(source, &mut at)? {
            boards.push(board);
        }
    }
    parser.finish()?;
    match boards.pop() {
        Some(board) if boards.is_empty() => Ok(board),
        _ => Problem::at(
            span,
            "this should be one board, written as a list of rows: [[-1,-1],[-1,-1]]",
        ),
    }
}
