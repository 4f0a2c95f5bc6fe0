//! The walk through the text that finds candidates, and hands each to its interpreter.
//!
//! Every opening bracket is tried as a record and as a literal. If it is neither, the walk steps
//! inside. What is left of each line goes to the table reader.

use super::candidate::{Cell, Finding, Row, Weight};
use super::findings::Findings;
use super::jumps::JumpList;
use super::lex::{Span, Text};
use super::line::{self, Line};
use super::literal::{Parser, Stop, Value};
use super::record::{self, Record};
use super::table::Table;
use super::{NESTING_LIMIT, Options, TEXT_LIMIT, fast, weigh};
use crate::format::Notation;

/// How deep comments are searched for comments.
const DEEPEST_COMMENT: usize = 3;

#[derive(Default)]
pub(super) struct Scanner {
    pub(super) at: usize,
    pub(super) found: Findings,
    /// How many comments and records it is inside.
    depth: usize,
    /// Where the rest of the line starts.
    line_start: usize,
    /// A literal came earlier on the line, so the rest is no row of a table.
    has_literal: bool,
    string_end: usize,
    /// The brackets stepped into, and where each is if it opens a list of boards.
    open: Vec<(char, Option<usize>)>,
    table: Table,
}

impl Scanner {
    pub(super) fn new(at: usize, options: Options) -> Self {
        Self { at, line_start: at, found: Findings::new(options), ..Self::default() }
    }

    /// Takes a line of `jsonl` or `leetcode`, just as [`step`](Self::step) would.
    pub(super) fn take_own_line(&mut self, text: Text<'_>) -> bool {
        let rest = text.until(self.at + fast::LONGEST_LINE).from(self.at);
        let is_ours = rest.starts_with("{\"board\":[[") || rest.starts_with("[[");
        if self.at == self.line_start
            && is_ours
            && let Some(end) = memchr::memchr(b'\n', rest.as_bytes()).map(|length| self.at + length)
            && let Some(record) = self.whole_board(text.until(end))
            && record.finding.extent.end == end
            && record.finding.outcome.is_ok()
        {
            self.add_record(text, record);
            (self.at, self.line_start, self.has_literal) = (end + 1, end + 1, false);
            return true;
        }
        false
    }

    /// The same for a line of `grid`.
    pub(super) fn take_own_row(&mut self, text: Text<'_>) -> bool {
        let is_free = self.at == self.line_start && !self.has_literal && self.open.is_empty();
        let Some(row) = is_free.then(|| fast::plain_row(text, self.at)).flatten() else {
            return false;
        };
        let span = row.span.clone();
        (self.at, self.line_start) = (span.end + 1, span.end + 1);
        self.table.push(Line::Row(row), span, &mut self.found);
        true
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
                '[' | '{' | '(' if self.brackets(text) => {}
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
        self.table.read_all(&mut self.found);
        self.found.flush();
        if let Some(start) = self.open.iter().find_map(|&(_, list)| list) {
            let message =
                "this list of boards is never closed; the file is cut off, or a ] is missing";
            self.found
                .add(Finding::fault(start..start + 1, Weight::Firm, message), Notation::Brackets);
        }
        false
    }

    fn step_into(&mut self, opener: char, text: Text<'_>, next: usize) {
        if self.open.len() == NESTING_LIMIT {
            let message =
                format!("brackets nest more than {NESTING_LIMIT} deep here; a board needs 2");
            self.found.list.push(Finding::fault(self.at..next, Weight::Code, message));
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

    /// Hands the line so far to the table reader, and goes on at `next`.
    fn end_line(&mut self, text: Text<'_>, next: usize) {
        let span = self.line_start..self.at;
        (self.at, self.line_start) = (next, next);
        if text.get(span.clone()).starts_with("┌─") {
            let message = "a drawing cannot be read back; write boards as jsonl to keep them";
            self.found.list.push(Finding::fault(span.clone(), Weight::Unsure, message));
        }
        // What an escape or a `<br>` cuts out of a line may be any scrap of code.
        let (before, after) = (text.before(span.start), text.from(span.end));
        let is_scrap = after.starts_with('\\')
            || after.starts_with("<br")
            || before.ends_with(['n', 'r', '"', '\'']);
        let is_in_code = is_scrap || !self.open.is_empty();
        let line = match std::mem::take(&mut self.has_literal) {
            true => line::run_of_numbers(text, span.clone()).map_or(Line::Blank, Line::Row),
            false => line::classify(text, span.clone(), is_in_code),
        };
        self.table.push(line, span, &mut self.found);
    }

    /// Moves past a literal that ends at `end`.
    fn pass_literal(&mut self, text: Text<'_>, end: usize) {
        self.has_literal = true;
        self.end_line(text, end);
        self.has_literal = true;
    }

    /// Searches the comment at `at`, together with the comment lines below it.
    fn comment(&mut self, text: Text<'_>, mut end: usize) {
        while let Some(below) = text.from(end).strip_prefix('\n')
            && let indent = below.len() - below.trim_start_matches([' ', '\t']).len()
            && let Some(next_end) = text.comment_end(end + 1 + indent)
        {
            end = next_end;
        }
        let start = self.at;
        self.end_line(text, end);
        self.search_aside(text, start..end);
    }

    /// Searches text whose boards stay unread beside others.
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
        let bare: String = aside.trim_end_matches("*/").split_inclusive('\n').map(bare).collect();
        let mut inner = Self { depth: self.depth + 1, ..Self::new(span.start, self.found.options) };
        while inner.step(Text { text: &bare, base: span.start }) {}
        for finding in inner.found.list {
            self.found
                .list
                .push(Finding { weight: finding.weight.min(Weight::Comment), ..finding });
        }
    }

    /// The record or the plain JSON board at `at`.
    fn whole_board(&self, text: Text<'_>) -> Option<Record> {
        if text.from(self.at).starts_with('{') {
            return record::read(text, self.at, self.found.options)
                .filter(|_| self.depth < NESTING_LIMIT);
        }
        let (board, length) = fast::plain_json(text.from(self.at).as_bytes())?;
        Some(Finding::new(self.at..self.at + length, Weight::Firm, Ok(board)).into())
    }

    fn add_record(&mut self, text: Text<'_>, Record { finding, notation, asides }: Record) {
        self.add(finding, notation);
        asides.into_iter().for_each(|aside| self.search_aside(text, aside));
    }

    /// Takes the brackets at `at` if they are a record or a literal.
    fn brackets(&mut self, text: Text<'_>) -> bool {
        if let Some(record) = self.whole_board(text) {
            self.pass_literal(text, record.finding.extent.end);
            self.add_record(text, record);
            return true;
        }
        let mut parser = Parser::new(text, self.at);
        let value = parser.value(0);
        let span = self.at..parser.at;
        let lead =
            text.get(text.floor(self.line_start.max(span.start.saturating_sub(80)))..span.start);
        let (inside, is_first) =
            (text.get(span.clone()), lead.chars().all(|letter| " \t,-*>\u{feff}".contains(letter)));
        // MATLAB's rows on lines of their own are left to the table reader, as are R's labels.
        let is_table = inside.contains('\n') && !inside.contains(',');
        match value {
            Ok(Value::Row(row)) if row.cells.len() > 1 && !row.has(Cell::is_word) && !is_table => {
                self.pass_literal(text, span.end);
                self.lone_row(text, row, is_first);
            }
            Ok(Value::Rows(rows)) => {
                let stands_alone = is_first && !self.has_literal && self.open.is_empty();
                self.pass_literal(text, span.end);
                if let Some(list) = JumpList::after(lead, &rows) {
                    self.table.read_all(&mut self.found);
                    self.found.add_jumps(list);
                } else {
                    self.add(
                        Finding { extent: span, ..weigh::literal(&rows, stands_alone) },
                        Notation::Brackets,
                    );
                }
            }
            Err(Stop::Broken(problem)) => {
                self.pass_literal(text, span.end);
                self.add(Finding::new(span, Weight::Firm, Err(problem)), Notation::Brackets);
            }
            Ok(Value::Row(_) | Value::Cell(_)) | Err(Stop::Code | Stop::Holder(_)) => return false,
        }
        parser.asides.into_iter().for_each(|aside| self.search_aside(text, aside));
        true
    }

    /// A row in brackets of its own joins a table, if it starts its line or looks like a board's.
    fn lone_row(&mut self, text: Text<'_>, mut row: Row, is_first: bool) {
        let (span, is_marked) = (row.span.clone(), row.has(Cell::is_mark));
        let is_free = self.open.is_empty() && is_marked;
        let has_lost_its_list = is_free && text.from(span.end).starts_with(']');
        let is_code =
            weigh::is_code(std::slice::from_ref(&row)) && !text.get(span.clone()).contains('\n');
        let joins = is_first || has_lost_its_list || (is_marked && row.cells.len() > 2 && !is_code);
        row.is_loose = !(has_lost_its_list || (is_first && is_free));
        self.table.push(if joins { Line::Row(row) } else { Line::Prose }, span, &mut self.found);
    }

    /// Adds a finding in brackets. Unless it is only code, the lines before it go first.
    fn add(&mut self, finding: Finding, notation: Notation) {
        if finding.weight > Weight::Code {
            self.table.read_all(&mut self.found);
            self.table.expect_answers();
        }
        self.found.add(finding, notation);
    }
}
