//! Takes the tables and the sites' lists out of the lines. What lies between may be jump lists.

use super::line::{Line, LineKind};
use super::parts::{Cell, Confidence, Finding, Span};
use super::text::Text;
use super::{jump_lists, sites, table};
use crate::format::Notation;

/// How many lines above some rows can say what they are.
const NEAR: usize = 4;

/// `comments` are the lines of the text's comments.
pub(super) fn read(text: &Text<'_>, lines: &[Line], mut comments: &[Line]) -> Vec<Finding> {
    let (mut findings, mut count, mut start, mut at) = (Vec::new(), TestCount::default(), 0, 0);
    while at <= lines.len() {
        let (above, rest) = (&lines[start..at], &lines[at..]);
        let near = &above[above.len().saturating_sub(NEAR)..];
        let says_how = |line: &Line| line.phrase.kind().is_some() || line.columns.is_known();
        let is_headed = near.iter().any(|line| line.is_heading() && says_how(line));
        let is_among_jumps = is_headed || near.iter().filter(|line| line.is_jump()).count() > 1;
        // Numbers that follow a board or "Output" may be answers.
        let may_be_answers = start > 0 && near.iter().all(|line| line.lone_number().is_some());
        // The end of the text is a boundary too, so that the last lines are read.
        let block = if rest.first().is_none_or(|line| matches!(line.shape, LineKind::Boundary)) {
            Some((Vec::new(), 1))
        } else if let Some(length) = table::length(rest, is_among_jumps) {
            let mut boards = table::read(text, &rest[..length], may_be_answers);
            count.tally(above, may_be_answers, &mut boards);
            Some((boards, length))
        } else {
            let is_first_row = near.last().is_none_or(|line| line.row().is_none());
            (is_first_row && !is_headed).then(|| sites::read(text, near, rest)).flatten()
        };
        let Some((boards, length)) = block else {
            at += 1;
            continue;
        };
        let end = rest.first().map_or(usize::MAX, |line| line.span.start);
        let own = comments.split_off(..comments.partition_point(|line| line.span.start < end));
        findings.extend(jump_lists::read(text, above, own.unwrap_or_default()));
        findings.extend(boards);
        (start, at) = (lines.len().min(at + length), at + length);
    }
    count.check(&mut findings);
    findings
}

/// A test count above grids, and how many of them have yet to come.
#[derive(Default)]
struct TestCount {
    span: Span,
    total: usize,
    left: usize,
}

impl TestCount {
    /// The lone numbers above a grid are any answers, then a test count, and then its size.
    fn tally(&mut self, above: &[Line], may_be_answers: bool, boards: &mut [Finding]) {
        let Some(Ok(entry)) = boards.first().map(|first| &first.outcome) else {
            self.left = 0;
            return;
        };
        let mut numbers = above.iter().rev().map_while(Line::lone_number).peekable();
        let size = numbers.next_if(|cell| cell.as_usize() == Some(entry.board.size()));
        let count = numbers.next().filter(|_| !may_be_answers && self.left == 0);
        if let Some((cell, total)) = count.zip(count.and_then(Cell::as_usize)) {
            *self = Self { span: cell.span.clone(), total, left: total };
        }
        boards[0].extent.start =
            count.or(size).map_or(boards[0].extent.start, |top| top.span.start);
        for board in boards {
            board.boards_due = if self.left < self.total { self.left } else { 0 };
            self.left = self.left.saturating_sub(1);
        }
    }

    /// After only one board, the number may be its size, written wrongly, so that board is dropped.
    fn check(self, findings: &mut Vec<Finding>) {
        let (Self { span, total, left: left @ 1.. }, Some(last)) = (self, findings.last()) else {
            return;
        };
        let fault = "this is neither the size of the board below nor the number of boards";
        let fault = format!("{fault}: the input ends {left} short of this test count; correct it");
        let (end, start) = (last.extent.end, span.start);
        let extent = if left + 1 == total { start..end } else { end..end };
        findings.retain(|finding| finding.extent.start != extent.start);
        findings.push(Finding {
            extent,
            notation: Notation::Table,
            ..Finding::fault(span, Confidence::Sure, fault)
        });
    }
}
