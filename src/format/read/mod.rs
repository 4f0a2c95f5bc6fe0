//! The one reader: boards as people paste or save them, streamed in constant memory.
//!
//! A line with a bracket goes to `literal` or `record`, and any other to `table`. So formats can
//! share a file, and nothing has to be guessed from a file's name or its first lines.

mod block;
mod decode;
mod error;
mod jump_lists;
mod layout;
mod lex;
mod line;
mod list;
mod literal;
mod matrix;
mod record;
mod rows;
mod sheet;
mod source;
mod table;

use std::collections::VecDeque;
use std::io::Read;

pub use decode::Decoder;
use error::Problem;
pub use error::ReadError;
pub use layout::Layout;
use lex::{is_error_cell, plain, skip_comment};
use line::Line;
use literal::Event;
use matrix::Row;
use source::{Source, TEXT_LIMIT, too_long};
use table::Table;

use super::Entry;

/// A board that was read.
#[derive(Debug)]
pub struct Found {
    pub entry: Entry,
    /// The answer that its record claims.
    pub stored_rolls: Option<i64>,
    pub line: usize,
}

/// The boards of one input. It ends after the first error.
pub struct Reader<'a> {
    source: Source<'a>,
    at: usize,
    layout: Option<Layout>,
    state: State,
    literal: literal::Parser,
    table: Table,
    ready: VecDeque<Found>,
    has_found: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    LineStart,
    /// In a line with brackets. It is prose unless they hold a board or a row.
    Brackets {
        first: usize,
        is_prose: bool,
    },
    Ended,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a, layout: Option<Layout>) -> Self {
        Self {
            source: Source::new(input),
            at: 0,
            layout,
            state: State::LineStart,
            literal: literal::Parser::default(),
            table: Table::new(layout),
            ready: VecDeque::new(),
            has_found: false,
        }
    }

    fn step(&mut self) -> Result<(), Problem> {
        self.source.slide_to(self.at);
        match self.state {
            State::LineStart => self.start_line()?,
            State::Brackets { first, is_prose } => self.step_in_brackets(first, is_prose)?,
            State::Ended => {}
        }
        self.collect_from_table();
        Ok(())
    }

    /// Hands a line with a bracket to the parser, and reads any other whole.
    fn start_line(&mut self) -> Result<(), Problem> {
        let start = self.at;
        let reads_brackets = self.layout.is_none_or(Layout::has_brackets);
        let mut end = start;
        let next = loop {
            if !is_error_cell(&mut self.source, end)
                && let Some(next) = skip_comment(&mut self.source, end)?
            {
                break next;
            }
            match self.source.letter(end) {
                Some('\n') | None => break end + 1,
                Some(letter) if reads_brackets && matches!(plain(letter), '[' | '{' | '(') => {
                    let is_first = self
                        .source
                        .text(start..end)
                        .chars()
                        .all(|letter| " \t,-*>".contains(plain(letter)));
                    self.state = State::Brackets {
                        first: if is_first { end } else { start },
                        is_prose: true,
                    };
                    self.at = end;
                    return Ok(());
                }
                Some(_) if end - start > TEXT_LIMIT => return too_long(start),
                Some(letter) => end += letter.len_utf8(),
            }
        };
        if !self.layout.is_some_and(Layout::has_brackets) {
            self.table.push(line::classify(self.source.text(start..end), start))?;
        }
        self.at = next;
        if self.source.byte(end).is_none() { self.end() } else { Ok(()) }
    }

    /// `first` is the offset of the first thing on the line.
    fn step_in_brackets(&mut self, first: usize, is_prose: bool) -> Result<(), Problem> {
        let start = self.at;
        if self.source.byte(start) == Some(b'{')
            && let Some(record) = record::read(&mut self.source, start)?
        {
            self.at = record.end;
            self.literal.note_board(record.end)?;
            return self.found_in_brackets(record.entry, record.stored_rolls, start);
        }
        match self.literal.step(&mut self.source, &mut self.at)? {
            Event::Board(board, start) => self.found_in_brackets(board.into(), None, start)?,
            Event::Row(row) if is_part_of_a_board(&row, first, self.source.byte(self.at)) => {
                self.state = State::Brackets { first: self.at + 1, is_prose: false };
                self.table.push(Line::Row(row))?;
            }
            Event::LineEnd => {
                self.state = State::LineStart;
                self.table.push(if is_prose { Line::Prose } else { Line::Blank })?;
            }
            Event::InputEnd => self.end()?,
            Event::Row(_) | Event::Nothing => {}
        }
        Ok(())
    }

    fn found_in_brackets(
        &mut self,
        entry: Entry,
        stored_rolls: Option<i64>,
        start: usize,
    ) -> Result<(), Problem> {
        self.state = State::Brackets { first: start, is_prose: false };
        self.table.interrupt()?;
        self.collect_from_table();
        self.ready.push_back(Found { entry, stored_rolls, line: self.source.line_of(start) });
        Ok(())
    }

    fn collect_from_table(&mut self) {
        for (board, start) in self.table.boards.drain(..) {
            let line = self.source.line_of(start);
            self.ready.push_back(Found { entry: board.into(), stored_rolls: None, line });
        }
    }

    fn end(&mut self) -> Result<(), Problem> {
        self.state = State::Ended;
        self.table.finish()
    }
}

/// Tells a row that stands on its own line, or has lost its outer bracket, from a range or a path
/// in prose.
fn is_part_of_a_board(row: &Row, first_on_line: usize, next: Option<u8>) -> bool {
    let length = row.cells.len();
    let is_marked = row.has_minus_one() && (length > 2 || next == Some(b']'));
    is_marked || (row.span.start == first_on_line && length != 1)
}

impl Iterator for Reader<'_> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.state != State::Ended {
            let outcome = self.step();
            // A failure to read looks like the end of the input, and explains what that caused.
            let error = match (self.source.take_failure(), outcome) {
                (Some(failure), _) => ReadError::Io(failure),
                (None, Err(Problem { span, message })) => {
                    ReadError::Text { message, excerpt: self.source.excerpt(span) }
                }
                (None, Ok(()))
                    if self.state == State::Ended && self.ready.is_empty() && !self.has_found =>
                {
                    ReadError::NoBoard
                }
                (None, Ok(())) => continue,
            };
            self.state = State::Ended;
            self.ready.clear();
            return Some(Err(error));
        }
        self.has_found = true;
        self.ready.pop_front().map(Ok)
    }
}
