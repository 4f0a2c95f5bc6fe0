//! HackerRank's and Baekjoon's lists: counts, and that many ladders and snakes.

use std::cmp::Reverse;

use super::columns::ColumnHeader;
use super::jumps::{JumpList, ListedJump};
use super::line::Line;
use super::parts::{Cell, Confidence, Finding, Problem, Row, extent, problem};
use super::size::{self, PossibleSizes};
use super::text::Text;
use super::words::SnakeOrLadder;
use super::{Options, table};
use crate::format::{Format, Notation};
use crate::site::MAX_PER_KIND;

const CUT_OFF: &str = "the HackerRank or Baekjoon board that starts here is cut off; check its \
    counts, and those before it. If this is a jump list for another board, write it as lines of \
    4 -> 56 and pass `size`; LeetCode 909 has only square boards";

/// The boards in the numbers that `lines` start with, and how many lines they take. A broken list
/// counts only if it starts with counts, and nothing beside it says that it is a jump list.
pub(super) fn read(
    text: &Text<'_>,
    above: &[Line],
    lines: &[Line],
) -> Option<(Vec<Finding>, usize)> {
    let is_numbers =
        |row: &Row| row.len() == 1 || row.iter().map(Cell::as_usize).min().flatten().is_some();
    let mut rows = Vec::from_iter(lines.iter().map(Line::filled).take_while(is_numbers));
    // The last line may be the size of a table below.
    rows.truncate(
        rows.len().saturating_sub(table::length(&lines[rows.len()..], false).is_some().into()),
    );
    let first = rows
        .iter()
        .position(|row| row.len() > 1)
        .filter(|_| text.options.from != Some(Format::Jumps))?;

    let size =
        text.options.size.or(above.iter().find_map(|line| size::of_line(&line.phrase)?.ok()));
    let mut findings = boards(&rows, Options { size, ..text.options });
    let has_counts = match first {
        0 => rows[0].len() == 2 && rows[0].iter().all(|it| it.as_usize() <= Some(MAX_PER_KIND)),
        _ => rows[first].len() % 2 == 0 && rows[first - 1][0].as_usize() > Some(0),
    };
    let is_list =
        |line: &Line| line.is_heading() || line.is_jump() || line.columns == ColumnHeader::Unknown;
    let is_likely =
        rows.len() > 2 && has_counts && !above.iter().chain(lines.get(rows.len())).any(is_list);
    let is_named = text.options.from.and_then(Format::site).is_some();
    if !is_named && !is_likely && findings[0].outcome.is_err() {
        return None;
    }

    // The format implies 10 x 10, so only the line just above it is checked for another size.
    let mut possible_sizes = PossibleSizes::default();
    possible_sizes.add(&text.plain, above.last().map_or(0..0, |line| line.span.clone()));
    for finding in &mut findings {
        possible_sizes.check(finding);
        (finding.assumes_size, finding.note) = (false, None);
        finding.notation = if is_named { Notation::Table } else { Notation::Jumps };
    }
    Some((findings, rows.len()))
}

/// Lone numbers before and after a program's input are answers.
fn boards(mut rows: &[Row], options: Options) -> Vec<Finding> {
    let mut findings = Vec::new();
    while let Some(lone) = rows.iter().position(|row| row.len() > 1) {
        // Up to three lone numbers belong to the input: a test count, and two counts of jumps.
        let attempts = (lone.saturating_sub(3)..=lone).map(|at| {
            let (mut rest, mut boards) = (&rows[at..], Vec::new());
            (input(&mut rest, &mut boards, options).err(), boards, rest)
        });
        let best =
            attempts.min_by_key(|(fault, boards, _)| (fault.is_some(), Reverse(boards.len())));
        let Some((fault, boards, rest)) = best else { break };
        findings.extend(boards);
        if let Some(fault) = fault {
            // Wrong counts may have cut short the board before the fault, too.
            let start = findings.pop().map_or(rows[0][0].span.start, |last| last.extent.start);
            findings.push(Finding::new(
                start..extent(&rows[rows.len() - 1]).end,
                Confidence::Sure,
                Err(fault),
            ));
            break;
        }
        rows = rest;
    }
    findings
}

/// Takes one program's input: a test count, if there is one, and its boards.
fn input(rows: &mut &[Row], boards: &mut Vec<Finding>, options: Options) -> Result<(), Problem> {
    let top = extent(&rows[0]);
    for left in (1..=take_count(rows).unwrap_or(1).max(1)).rev() {
        let Some(first) = rows.first().map(|row| extent(row)) else {
            return problem(
                top,
                format!("the input ends {left} short of this test count; correct it"),
            );
        };
        let list = take_list(rows).ok_or_else(|| (first.clone(), CUT_OFF.to_owned()))?;
        let (start, boards_due) =
            if boards.is_empty() { (top.start, 0) } else { (first.start, left) };
        let end = list.jumps.last().map_or(first.end, |jump| jump.span.end);
        boards.push(Finding { boards_due, ..list.finding(start..end, options) });
    }
    Ok(())
}

/// Takes a number that has a line to itself.
fn take_count(rows: &mut &[Row]) -> Option<usize> {
    rows.first().filter(|row| row.len() == 1)?;
    rows.split_off_first()?[0].as_usize()
}

/// Takes one board. HackerRank has a count above each kind, and Baekjoon both counts on one line.
fn take_list(rows: &mut &[Row]) -> Option<JumpList> {
    let counts = match &rows.split_off_first()?[..] {
        [ladders] => [Some(ladders.as_usize()?), None],
        [ladders, snakes] => [ladders.as_usize(), snakes.as_usize()],
        _ => return None,
    };
    let mut list = JumpList { is_named: true, ..JumpList::default() };
    for (kind, known) in [SnakeOrLadder::Ladder, SnakeOrLadder::Snake].into_iter().zip(counts) {
        let (count, mut cells) = (known.or_else(|| take_count(rows))?, Vec::<&Cell>::new());
        while cells.len() / 2 < count {
            cells.extend(rows.split_off_first().filter(|row| row.len() % 2 == 0)?);
        }
        if cells.len() / 2 != count {
            return None;
        }
        list.jumps.extend(cells.chunks(2).map(|two| ListedJump::new(two[0], two[1], Some(kind))));
    }
    // Two zeros are more often part of a matrix than an empty board.
    (counts != [Some(0); 2]).then_some(list)
}
