//! The walk through the text.
//!
//! Every opening bracket is tried as a record and as a literal. If it is neither, the walk steps
//! inside. What is left of each line joins the queue of lines.

use super::findings::Findings;
use super::jumps::JumpList;
use super::lex::{Span, Text};
use super::line::{Heading, Line, Shape};
use super::literal::{self, Parser, Stop, Value};
use super::parts::{Cell, Finding, Row, Setting, Weight};
use super::queue::Queue;
use super::words::{Phrase, Token};
use super::{NESTING_LIMIT, Options, TEXT_LIMIT, fast, record, weigh};
use crate::format::Notation;

/// Comments nested deeper than this are plain text.
const DEEPEST_COMMENT: usize = 3;

#[derive(Default)]
pub(super) struct Scanner {
    pub(super) at: usize,
    pub(super) found: Findings,
    /// How many comments and other asides it is inside.
    depth: usize,
    /// Where the rest of the line starts.
    line_start: usize,
    /// A literal came earlier on the line, so the rest is no row of a table.
    has_literal: bool,
    string_end: usize,
    /// The open brackets. One that starts a list of boards has its offset, in case it is not closed.
    open: Vec<(char, Option<usize>)>,
    queue: Queue,
}

impl Scanner {
    pub(super) fn new(at: usize, options: Options) -> Self {
        let found = Findings { options, checked: at, ..Findings::default() };
        Self { at, line_start: at, found, ..Self::default() }
    }

    /// Passes on the findings that no later text can change.
    pub(super) fn catch_up(&mut self, text: Text<'_>) {
        self.queue.catch_up(text, self.line_start, &mut self.found);
    }

    /// Takes a line of `jsonl`, `leetcode` or `grid` as [`step`](Self::step) would, but faster, and
    /// with no need for the text beyond it.
    pub(super) fn take_own_line(&mut self, text: Text<'_>) -> Option<()> {
        let (start, rest) = (self.at, text.until(self.at + fast::LONGEST_LINE).from(self.at));
        (start == self.line_start && !self.has_literal).then_some(())?;
        let end = start + memchr::memchr(b'\n', rest.as_bytes())?;
        if rest.starts_with("{\"board\":[[") || rest.starts_with("[[") {
            let mut asides = Vec::new();
            let (finding, notation) = self.whole_board(text.until(end), &mut asides)?;
            (finding.extent.end == end && finding.outcome.is_ok()).then_some(())?;
            self.add(text, finding, notation);
            asides.into_iter().for_each(|aside| self.search_aside(text, aside));
        } else {
            let row = fast::plain_row(text, start..end).filter(|_| self.open.is_empty())?;
            self.queue
                .lines
                .push(Line { shape: Shape::Row(row, Setting::Alone), span: start..end });
        }
        (self.at, self.line_start) = (end + 1, end + 1);
        Some(())
    }

    /// Moves on by a line or to the next bracket, and tells whether any text is left.
    pub(super) fn step(&mut self, text: Text<'_>) -> bool {
        while let Some((letter, next)) = text.letter(self.at) {
            let (at, near) = (self.at, text.until(self.at + TEXT_LIMIT));
            if at >= self.string_end {
                if self.depth < DEEPEST_COMMENT
                    && !near.is_error_cell(at)
                    && let Some(end) = near.comment_end(at)
                {
                    self.comment(near, end);
                    return true;
                }
                self.string_end = near.string_end(at).unwrap_or(at);
            }
            let ends_a_string_of_lines =
                next == self.string_end && text.before(self.line_start).ends_with("\\n");
            match letter {
                '[' | '{' | '(' if self.take_brackets(text).is_some() => {}
                '[' | '{' | '(' => self.step_into(letter, text, next),
                _ if letter == '\n' || ends_a_string_of_lines => self.end_line(text, next),
                _ if at - self.line_start > TEXT_LIMIT => self.end_line(text, at),
                _ => {
                    self.open.pop_if(|&mut (opener, _)| {
                        matches!((opener, letter), ('[', ']') | ('{', '}') | ('(', ')'))
                    });
                    self.at = next;
                    continue;
                }
            }
            return true;
        }
        self.end_line(text, self.at);
        self.queue.read_all(text, &mut self.found);
        if let Some(start) = self.open.iter().find_map(|&(_, list)| list) {
            let message =
                "this list of boards is never closed; the file is cut off, or a ] is missing";
            self.found
                .add(Finding::fault(start..start + 1, Weight::Firm, message), Notation::Brackets);
        }
        self.found.settle(text, usize::MAX);
        false
    }

    fn step_into(&mut self, opener: char, text: Text<'_>, next: usize) {
        if self.open.len() == NESTING_LIMIT {
            self.open.clear();
        }
        let inside = text.until(next + 200).from(next);
        let first: String =
            inside.chars().filter(|letter| !letter.is_whitespace()).take(9).collect();
        let is_list = opener == '[' && (first.starts_with("[[-1") || first == "{\"board\":");
        // Prose leaves round brackets open, but seldom at the end of a line.
        if opener != '(' || inside.starts_with('\n') {
            self.open.push((opener, is_list.then_some(self.at)));
        }
        self.at = next;
    }

    /// Queues the line so far, and goes on at `next`.
    fn end_line(&mut self, text: Text<'_>, next: usize) {
        let span = self.line_start..self.at;
        (self.at, self.line_start) = (next, next);
        if text.get(span.clone()).starts_with("┌─") {
            let message = "a drawing cannot be read back; write boards as jsonl to keep them";
            self.found.unsettled.push(Finding::fault(span.clone(), Weight::Unsure, message));
        }
        // A line that follows `\n` or a quote, or ends at an escape or `<br>`, is in a string or HTML.
        let (before, after) = (text.before(span.start), text.from(span.end));
        let is_escaped = after.starts_with('\\')
            || after.starts_with("<br")
            || before.ends_with(['n', 'r', '"', '\'']);
        let setting =
            if is_escaped || !self.open.is_empty() { Setting::InCode } else { Setting::Alone };
        if !std::mem::take(&mut self.has_literal) {
            self.queue.lines.extend(Line::of(text, span, setting));
        }
    }

    /// Searches the comment at `at`, together with the comment lines below it.
    fn comment(&mut self, text: Text<'_>, mut end: usize) {
        let (start, mut last_line) = (self.at, self.at);
        while let Some(below) = text.from(end).strip_prefix('\n')
            && let indent = below.len() - below.trim_start_matches([' ', '\t']).len()
            && let Some(next_end) = text.comment_end(end + 1 + indent)
        {
            (last_line, end) = (end + 1, next_end);
        }
        self.end_line(text, end);
        self.search_aside(text, start..end);
        // `# Ladders` heads the jumps below it, but a comment never splits a table.
        let is_of_a_table = |line: &Line| line.row().is_some_and(|row| !row.is_pair());
        let is_in_a_table = self.queue.lines.last().is_some_and(is_of_a_table);
        if !is_in_a_table && text.line_before(last_line).trim().is_empty() {
            let heading = Heading::of(&Phrase::of(text, last_line..end));
            let line = |heading| Line { shape: Shape::Heading(heading), span: last_line..end };
            self.queue.lines.extend(heading.map(line));
        }
    }

    /// Searches an *aside*: a comment, a string or a record's other fields. Its boards count only
    /// if the input has no firm one.
    fn search_aside(&mut self, text: Text<'_>, span: Span) {
        if !text.get(span.clone()).contains(|letter: char| letter.is_numeric()) {
            return;
        }
        // The comment's signs become spaces, so that every offset stays as it is.
        let bare = |line: &str| {
            let words = line.trim_start_matches([' ', '\t', '#', '/', '*', '!']);
            " ".repeat(line.len() - words.len()) + words
        };
        let aside = text.get(span.clone());
        let bare: String = aside.replace("*/", "  ").split_inclusive('\n').map(bare).collect();
        let options = Options { reports_other_text: false, ..self.found.options };
        let mut inner = Self { depth: self.depth + 1, ..Self::new(span.start, options) };
        while inner.step(Text { text: &bare, base: span.start }) {}
        let lighter =
            |finding: Finding| Finding { weight: finding.weight.min(Weight::Comment), ..finding };
        self.found.unsettled.extend(inner.found.settled.into_iter().map(lighter));
    }

    /// The record or the plain JSON board at `at`.
    fn whole_board(&self, text: Text<'_>, asides: &mut Vec<Span>) -> Option<(Finding, Notation)> {
        if text.from(self.at).starts_with('{') && self.depth < NESTING_LIMIT {
            return record::read(text, self.at, self.found.options, asides);
        }
        let (board, length) = fast::plain_json(text.from(self.at).as_bytes())?;
        Some((Finding::new(self.at..self.at + length, Weight::Firm, Ok(board)), Notation::Brackets))
    }

    /// Moves past the brackets at `at` if they are a record or a literal. What stands before and
    /// after them on their line is then no row.
    fn take_brackets(&mut self, text: Text<'_>) -> Option<()> {
        let mut parser = Parser::new(text, self.at);
        let end = match self.whole_board(text, &mut parser.asides) {
            Some((finding, notation)) => self.add(text, finding, notation),
            None => self.take_literal(text, &mut parser)?,
        };
        (self.at, self.line_start, self.has_literal) = (end, end, true);
        parser.asides.into_iter().for_each(|aside| self.search_aside(text, aside));
        Some(())
    }

    /// Adds or queues the literal at `at`, and gives its end.
    fn take_literal(&mut self, text: Text<'_>, parser: &mut Parser<'_>) -> Option<usize> {
        let (value, span) = (parser.value(0), self.at..parser.at);
        let mut lead = text.get(self.line_start..span.start).chars().rev();
        let is_first = lead.all(|letter| " \t,-*>\u{feff}".contains(letter));
        let starts_a_board = |at| fast::plain_json(text.from(text.floor(at)).as_bytes()).is_some();
        let finding = match value {
            Ok(Value::Row(row)) => {
                return Some(self.push(self.row_in_brackets(text, row, is_first)?, span));
            }
            Ok(Value::Rows(rows)) => {
                let name = Phrase::name_before(text, span.start);
                if let Some(mut list) = JumpList::of_literal(text, &name, &rows) {
                    if rows[0].is_pair() && names_the_end_first(text, &span) {
                        list.stray = Some(span.clone());
                    }
                    return Some(self.push(Shape::Literal(list), span));
                }
                let is_alone = is_first && !self.has_literal && self.open.is_empty();
                weigh::literal(&rows, if is_alone { Setting::Alone } else { Setting::InCode })
                    .over(span)
            }
            Err(Stop::Broken(problem)) => Finding::new(span, Weight::Firm, Err(problem)),
            // A board's own brackets do not count toward the limit.
            Err(Stop::TooDeep) if !(span.end - 1..=span.end).any(starts_a_board) => {
                let message =
                    format!("brackets nest more than {NESTING_LIMIT} deep here; a board needs 2");
                let rest = text.until(span.start + TEXT_LIMIT).from(span.end);
                let line = span.start..span.end + rest.find('\n').unwrap_or(rest.len());
                Finding::fault(span.end..span.end + 1, Weight::Firm, message).over(line)
            }
            Ok(Value::Cell(_)) | Err(Stop::Code | Stop::Holder(_) | Stop::TooDeep) => return None,
        };
        Some(self.add(text, finding, Notation::Brackets))
    }

    /// A row in brackets of its own joins a table, if it starts its line or looks like a board's.
    /// With `None` it is left to be read with the rest of its line.
    fn row_in_brackets(&self, text: Text<'_>, row: Row, is_first: bool) -> Option<Shape> {
        let (inside, width, is_marked) =
            (text.get(row.span.clone()), row.cells.len(), row.has(Cell::is_mark));
        let (is_one_line, may_be_a_row) =
            (!inside.contains('\n'), is_marked || is_first && width > 2);
        // MATLAB's rows on lines of their own are a table.
        let is_whole = if is_one_line { may_be_a_row } else { inside.contains(',') };
        (width > 1 && is_whole && !row.has(Cell::is_word)).then_some(())?;
        let is_code = !may_be_a_row || is_one_line && weigh::is_code(std::slice::from_ref(&row));
        let opener = self.open.last().map(|&(opener, _)| opener);
        let has_lost_its_list = text.from(row.span.end).starts_with(']');
        let setting = match opener {
            None if is_marked && (is_first || has_lost_its_list) => Setting::Alone,
            _ if is_first && may_be_a_row
                || width > 2 && !is_code && !literal::may_be_a_column(text, &row, opener) =>
            {
                Setting::InCode
            }
            _ => return Some(Shape::Prose(0)),
        };
        Some(Shape::Row(row, setting))
    }

    /// Queues a literal as a line, and gives its end.
    fn push(&mut self, shape: Shape, span: Span) -> usize {
        self.queue.lines.push(Line { shape, span: span.clone() });
        span.end
    }

    /// Adds a finding in brackets, and gives its end. Unless it is only code, it ends any block.
    fn add(&mut self, text: Text<'_>, finding: Finding, notation: Notation) -> usize {
        let end = finding.extent.end;
        if finding.weight > Weight::Code {
            self.queue.read_all(text, &mut self.found);
            self.queue.expects_answers = true;
        }
        self.found.add(finding, notation);
        end
    }
}

/// Whether the text in or close to a literal has the likes of `columns=["to", "from"]`.
fn names_the_end_first(text: Text<'_>, literal: &Span) -> bool {
    let near = text.floor(literal.start.saturating_sub(40))..text.floor(literal.end + 40);
    Phrase::of(text, near)
        .0
        .windows(3)
        .any(|three| three == [Token::To, Token::Delimiter, Token::From])
}
