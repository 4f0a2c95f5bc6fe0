//! The lines that wait to be read, and what one block passes on to the next.
//!
//! A block is read once 1,024 lines or 1 MiB follow its start, or a board in brackets does, or the
//! input ends. So it reads the same wherever it is in a file.

use super::blocks::{self, Block};
use super::findings::Findings;
use super::lex::Text;
use super::line::{Line, Shape};
use super::parts::{Cell, Finding, Weight};
use super::sites::{self, Start};
use super::{Options, TEXT_LIMIT, jump_lines, table};
use crate::format::{Format, Notation};
use crate::site::Site;

/// More lines than any board takes: 398 jumps, each under a heading of its own.
const LOOKAHEAD: usize = 1_024;

#[derive(Default)]
pub(super) struct Queue {
    pub(super) lines: Vec<Line>,
    /// A board or a heading such as "Output" came last, so a lone number is an answer and no count.
    pub(super) expects_answers: bool,
    /// The size that stood above the grid that came last.
    last_size: Option<usize>,
    series: Option<Series>,
}

/// A test count whose boards have not all come.
struct Series {
    count: Cell,
    left: usize,
    site: Option<Site>,
}

impl Queue {
    /// Reads the older lines, if the text up to `now` is far enough ahead of them.
    pub(super) fn catch_up(&mut self, text: Text<'_>, now: usize, found: &mut Findings) {
        if self.lines.len() >= 2 * LOOKAHEAD {
            self.read_before(self.lines[LOOKAHEAD].span.start, text, found);
        } else if self.lines.first().is_some_and(|first| now - first.span.start > 2 * TEXT_LIMIT) {
            self.read_before(now - TEXT_LIMIT, text, found);
        }
        found.settle(text, self.lines.first().map_or(now, |first| first.span.start));
    }

    pub(super) fn read_all(&mut self, text: Text<'_>, found: &mut Findings) {
        self.read_before(usize::MAX, text, found);
        let Some(Series { count, left, .. }) = self.series.take() else { return };
        let end = found.unsettled.last().map_or(found.checked, |last| last.extent.end);
        // If only one board came, the number may be its size, written wrongly. So drop that board.
        found
            .unsettled
            .pop_if(|last| last.weight == Weight::Firm && count.count() == Some(left + 1));
        let fault = "this is neither the size of the board below nor the number of boards";
        let (span, message) = match count.span {
            span if span.start < text.base => (
                end..end,
                format!("the boards end here, {left} short of the test count above them"),
            ),
            span => (
                span,
                format!("{fault}: the input ends {left} short of this test count; correct it"),
            ),
        };
        found.add(
            Finding::fault(span.clone(), Weight::Firm, message).over(span.start..end),
            Notation::Table,
        );
    }

    /// Reads the boards that start before `horizon`.
    fn read_before(&mut self, horizon: usize, text: Text<'_>, found: &mut Findings) {
        let mut lines = std::mem::take(&mut self.lines);
        let mut rest = &lines[..];
        while rest.first().is_some_and(|line| line.span.start < horizon) {
            let (mut findings, notation, mut length) =
                self.read_block(text, rest, horizon == usize::MAX, found.options);
            // The later boards of a long block wait for more lines.
            let early = findings.partition_point(|finding| finding.extent.start < horizon).max(1);
            if early < findings.len() {
                findings.truncate(early);
                length =
                    rest.partition_point(|line| line.span.start < findings[early - 1].extent.end);
            }
            for finding in findings {
                if finding.weight == Weight::Firm {
                    self.count_board(&finding);
                }
                found.add(finding, notation);
            }
            rest = &rest[length..];
        }
        lines.drain(..lines.len() - rest.len());
        self.lines = lines;
    }

    /// The findings of the first block, and how many lines it takes.
    fn read_block(
        &mut self,
        text: Text<'_>,
        lines: &[Line],
        are_all: bool,
        options: Options,
    ) -> (Vec<Finding>, Notation, usize) {
        let may_be_answers = self.expects_answers && lines[0].row().is_some();
        let named = options
            .from
            .and_then(Format::site)
            .filter(|_| !(may_be_answers && lines[0].lone_number().is_some()));
        let expected = match self.series.as_ref().and_then(|series| series.site) {
            Some(site) => Some(Start { site, skipped: 0 }),
            None => {
                named.map(|site| Start { site, skipped: usize::from(site == Site::HackerRank) })
            }
        };
        let (block, length) = blocks::cut(lines, expected, options.from);
        let (own, last_size) = (&lines[..length], self.last_size.take().filter(|_| may_be_answers));
        let (findings, notation) = match block {
            Block::Prose => (Vec::new(), Notation::Table),
            Block::JumpLiterals => {
                (vec![jump_lines::literals(text, own, options)], Notation::Jumps)
            }
            Block::JumpLines => (jump_lines::lines(text, own, options), Notation::Jumps),
            Block::SiteList(start) => {
                let findings = sites::read(own, start, expected.is_some(), options.size);
                let count = sites::numbers(own).take(start.skipped).last().map(|(_, cell)| cell);
                let is_count = findings[0].outcome.is_ok()
                    && (start.site == Site::HackerRank || !may_be_answers);
                self.begin_series(count.filter(|_| is_count), Some(start.site));
                (
                    findings,
                    options
                        .from
                        .and_then(Format::site)
                        .map_or(Notation::Jumps, |_| Notation::Table),
                )
            }
            Block::Table => {
                let mut findings =
                    table::read(own, may_be_answers, length == lines.len() && !are_all, options);
                self.explain_numbers(own, may_be_answers, last_size, &mut findings);
                (findings, Notation::Table)
            }
        };
        self.expects_answers =
            !findings.is_empty() || may_be_answers || matches!(own[0].shape, Shape::Answers);
        (findings, notation, length)
    }

    fn begin_series(&mut self, count: Option<&Cell>, site: Option<Site>) {
        if let (None, Some(cell), Some(left @ 1..)) =
            (&self.series, count, count.and_then(Cell::count))
        {
            self.series = Some(Series { count: cell.clone(), left, site });
        }
    }

    /// A series ends with its last board, or with a broken one.
    fn count_board(&mut self, finding: &Finding) {
        match &mut self.series {
            Some(series) if series.left > 1 && finding.outcome.is_ok() => series.left -= 1,
            _ => self.series = None,
        }
    }

    /// The lone numbers above a grid are any answers, then a test count, and then its size.
    fn explain_numbers(
        &mut self,
        lines: &[Line],
        may_be_answers: bool,
        last_size: Option<usize>,
        findings: &mut Vec<Finding>,
    ) {
        let mut numbers = Vec::from_iter(lines.iter().filter_map(Line::lone_number));
        let size =
            findings.first().and_then(|first| Some(first.outcome.as_ref().ok()?.board.size()));
        let own_size = numbers.pop_if(|cell| size.is_some() && cell.count() == size);
        let count = numbers.last().copied().filter(|_| size.is_some() && !may_be_answers);
        self.begin_series(count, None);
        self.last_size = own_size.and(size);
        let may_be_a_size = |cell: &&Cell| {
            last_size.is_some()
                && (cell.count() == last_size || size.is_some() && cell.count() > Some(1))
        };
        if let Some(top) = count.or(own_size) {
            findings[0].extent.start = top.span.start;
        } else if let Some(cell) = numbers.pop().filter(may_be_a_size) {
            let message = "this is taken for an answer; if it is a size, its board is missing or has another size";
            findings.insert(0, Finding::fault(cell.span.clone(), Weight::Unsure, message));
        }
    }
}
