//! Lines of numbers: which format they are in, and what the lone numbers among them mean.

use super::candidate::{Cell, Content, Finding, Row, Weight, count, extent};
use super::findings::Findings;
use super::jumps::JumpList;
use super::lex::Span;
use super::line::Line;
use super::lines::Lines;
use super::sites::{self, Start};
use super::{TEXT_LIMIT, grid};
use crate::board::MAX_SIZE;
use crate::format::contest::{SIZE, Site};
use crate::format::{Format, Notation};
use crate::solve::{answer_number, min_rolls};

/// Lines to gather before reading some. Half stay in hand, so that no board is cut short.
const MOST_LINES: usize = 2_048;

#[derive(Default)]
pub(super) struct Table {
    lines: Lines,
    /// Where the lines in hand start.
    start: usize,
    /// The last prose, if no table has come since.
    heading: Option<Line>,
    /// A test count, how many of its boards are still to come, and their site.
    promise: Option<(Cell, usize, Option<Site>)>,
    /// The answer of the board just before, if a table held it.
    last_answer: Option<i64>,
}

impl Table {
    pub(super) fn push(&mut self, line: Line, span: Span, found: &mut Findings) {
        if self.lines.0.is_empty() {
            self.start = span.start;
        }
        // A blank line matters only between jumps.
        if !matches!(line, Line::Blank) || matches!(self.lines.0.back(), Some(Line::Jumps(..))) {
            self.lines.0.push_back(line);
        }
        if self.lines.0.len() >= MOST_LINES || span.end - self.start > TEXT_LIMIT {
            self.read(self.lines.0.len() / 2, found);
            self.start = self.lines.rows().next().map_or(span.end, |row| row.span.start);
        }
    }

    pub(super) fn expect_answers(&mut self) {
        (self.heading, self.last_answer) = (Some(Line::AnswerHeading), None);
    }

    pub(super) fn read_all(&mut self, found: &mut Findings) {
        self.read(0, found);
        let Some((count, left, _)) = self.promise.take() else { return };
        // Above a single board, the count may be a wrong size, so that board is not given out.
        let is_only = |last: &mut Finding| {
            count.count() == Some(left + 1) && last.extent.start >= count.span.start
        };
        let end = found.list.pop_if(is_only).map_or(count.span.end, |last| last.extent.end);
        let message = format!(
            "this is neither the size of the board below nor the number of boards: the input ends \
             {left} short of this test count; correct it"
        );
        let extent = count.span.start..end;
        found.add(
            Finding { extent, ..Finding::fault(count.span, Weight::Firm, message) },
            Notation::Table,
        );
    }

    fn read(&mut self, keep: usize, found: &mut Findings) {
        while self.lines.0.len() > keep {
            match (&self.lines.0[0], self.site(found)) {
                (Line::Row(_), Some(start)) => self.site_list(start, found),
                (Line::Row(_), None) => self.block(keep > 0, found),
                (Line::Jumps(..), _) => self.arrows(found),
                _ => (self.heading, self.last_answer) = (self.lines.0.pop_front(), None),
            }
        }
    }

    fn arrows(&mut self, found: &mut Findings) {
        let (mut pairs, mut is_named) = (Vec::new(), false);
        while let Some(Line::Jumps(more, has_name)) = self.lines.0.front_mut() {
            is_named |= *has_name;
            pairs.append(more);
            self.lines.0.pop_front();
        }
        self.jump_list(pairs, is_named, found);
    }

    /// Adds lines of pairs, unless a line beside them seems to be one of them gone wrong.
    fn jump_list(&mut self, mut pairs: Vec<Row>, mut is_named: bool, found: &mut Findings) {
        match (&self.heading.take(), self.lines.0.front()) {
            (Some(Line::NearlyAJump(span)), _) | (_, Some(Line::NearlyAJump(span))) => {
                let fault = Finding::fault(
                    span.clone(),
                    Weight::Firm,
                    "this is no jump; write two squares, as in 4 -> 56",
                );
                return self.add(Finding { extent: extent(&pairs), ..fault }, found);
            }
            (Some(Line::JumpHeading { is_reversed }), _) => {
                is_named = true;
                pairs.iter_mut().filter(|_| *is_reversed).for_each(|pair| pair.cells.reverse());
            }
            _ => {}
        }
        found.add_jumps(JumpList::new(&pairs, is_named));
    }

    /// How a site's list starts here, if one does.
    fn site(&self, found: &Findings) -> Option<Start> {
        let first = self.lines.run().next().filter(|row| !row.has(Cell::is_mark))?;
        let is_alone = first.cells.len() == 1
            && self.lines.run().nth(1).is_none_or(|next| next.cells.len() > 1);
        let is_answer = self.is_answer(&first.cells[0]) && is_alone;
        match (&self.promise, found.options.from) {
            (Some((_, _, Some(site))), _) => Some(Start { site: *site, has_count: false }),
            (_, None) if !is_answer => {
                sites::detect(&self.lines, found.options.size.unwrap_or(SIZE))
            }
            (_, Some(from)) if !(is_answer || first.cells.len() == 1 && self.are_answers()) => {
                from.site().map(|site| Start { site, has_count: site == Site::HackerRank })
            }
            _ => None,
        }
    }

    fn site_list(&mut self, start: Start, found: &mut Findings) {
        let Some(first) = self.lines.run().next().cloned() else { return };
        let size = found.options.size.unwrap_or(SIZE);
        let mut outcome = sites::board(&self.lines, start, size);
        let mut extent = first.span.clone();
        if let Ok((_, numbers)) = outcome {
            extent.end = self.lines.drop_numbers(numbers);
            if let (true, Some(count)) = (start.has_count, first.cells[0].count()) {
                self.promise = Some((first.cells[0].clone(), count, Some(start.site)));
            }
            self.count_board();
            // A count that is too low shows only in the pairs left over.
            if self.promise.is_none() && self.lines.run().next().is_some_and(Row::is_pair) {
                outcome = sites::board(&self.lines, Start { has_count: false, ..start }, size)
                    .and(outcome);
            }
        }
        let mut weight = Weight::Firm;
        if outcome.is_err() {
            let rest = self.lines.take(|_, row| !row.has(Cell::is_mark));
            (extent.end, self.promise) = (rest[rest.len() - 1].span.end, None);
            if found.options.from.is_none() && rest[0].span == first.span {
                // Without counts that a site allows, pairs are a plain jump list.
                let has_heading =
                    matches!(self.heading, Some(Line::JumpHeading { .. } | Line::NearlyAJump(_)));
                if rest.iter().all(Row::is_pair)
                    && (has_heading || first.has(|cell| cell.count() > Some(15)))
                {
                    return self.jump_list(rest, false, found);
                }
                weight = if rest.len() < 3 { Weight::Code } else { weight };
            }
        }
        self.add(Finding::new(extent, weight, outcome.map(|(board, _)| board)), found);
    }

    /// Takes the lone numbers at the front, and the grids or sheets below them.
    fn block(&mut self, may_go_on: bool, found: &mut Findings) {
        let is_answer = self
            .lines
            .run()
            .next()
            .is_some_and(|row| row.cells.len() == 1 && self.is_answer(&row.cells[0]));
        let mut lone = self.lines.take(|_, row| row.cells.len() == 1);
        let is_site = is_answer && sites::detect(&self.lines, SIZE).is_some();
        let mut rows = self.lines.take(|above, row| {
            !is_site
                && row.cells.len() > 1
                && above.is_none_or(|above| grid::belong_together(above, row))
        });
        if let ([only], true) = (&mut rows[..], self.are_answers()) {
            only.is_loose = true;
        }
        if found.options.from == Some(Format::Jumps)
            && !rows.is_empty()
            && rows.iter().all(Row::is_pair)
        {
            return self.jump_list(rows, true, found);
        }
        let keep = if may_go_on && self.lines.0.is_empty() && rows.len() > MAX_SIZE + 1 {
            MAX_SIZE + 1
        } else {
            0
        };
        let mut findings = grid::read(&mut rows, keep, found.options.from == Some(Format::Sheet));
        rows.into_iter().rev().for_each(|row| self.lines.0.push_front(Line::Row(row)));
        if !self.are_answers() {
            let fault = self.explain(&mut lone, findings.first());
            findings.splice(..0, fault);
        }
        for finding in findings {
            if finding.weight == Weight::Firm {
                self.count_board();
            }
            self.add(finding, found);
        }
    }

    /// The lone numbers above a grid are the last board's answer, a test count and its size.
    fn explain(&mut self, lone: &mut Vec<Row>, below: Option<&Finding>) -> Option<Finding> {
        if lone.len() >= 4 && 2 * count(lone, Cell::is_mark) >= lone.len() {
            let message = "these may be a board's cells, one a line; write each row on a line";
            return Some(Finding::fault(extent(lone), Weight::Unsure, message));
        }
        let size =
            below.and_then(|first| first.outcome.as_ref().ok()).map(|entry| entry.board.size());
        let has_size = lone.pop_if(|row| size.is_some() && row.cells[0].count() == size).is_some();
        let cell =
            lone.pop()?.cells.pop().filter(|cell| !(lone.is_empty() && self.is_answer(cell)))?;
        let message = match (size, self.last_answer) {
            (Some(_), None) if self.promise.is_none() && cell.count() > Some(0) => {
                self.promise = cell.count().map(|count| (cell, count, None));
                return None;
            }
            (Some(size), Some(_)) if !has_size => {
                format!("the board below is {size} x {size}; correct this size")
            }
            (None, _) if below.is_none() => {
                "no rows follow this number; add the rest of the board, or remove it".into()
            }
            _ => return None,
        };
        let may_be_a_size = self.last_answer.is_some() && cell.count() > Some(1);
        Some(Finding::fault(
            cell.span,
            if may_be_a_size { Weight::Firm } else { Weight::Code },
            message,
        ))
    }

    fn are_answers(&self) -> bool {
        matches!(self.heading, Some(Line::AnswerHeading))
    }

    fn is_answer(&self, cell: &Cell) -> bool {
        matches!(cell.content, Content::Integer(value) if self.last_answer == Some(value.into()))
    }

    fn count_board(&mut self) {
        self.promise.take_if(|(_, left, _)| {
            *left = left.saturating_sub(1);
            *left == 0
        });
    }

    fn add(&mut self, finding: Finding, found: &mut Findings) {
        let board = finding.outcome.as_ref().ok().map(|entry| &entry.board);
        (self.heading, self.last_answer) =
            (None, board.map(|board| answer_number(min_rolls(board))));
        found.add(finding, Notation::Table);
    }
}
