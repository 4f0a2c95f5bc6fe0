//! HackerRank's and Baekjoon's lists: counts, and that many ladders and snakes.

use super::jumps::{Jump, JumpList};
use super::line::{Line, Shape, extent};
use super::parts::{Cell, Finding, Problem, Row, Setting, Weight};
use super::sheet;
use super::words::Kind;
use crate::board::MAX_SQUARES;
use crate::site::Site;

/// The most lone numbers above the first pair: answers, a test count, and counts that are 0.
const MOST_LONE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) site: Site,
    /// How many numbers come before the first board: any answers, and then a test count.
    pub(super) skipped: usize,
}

/// The rows that a list may take, with their places. They go on past prose, up to an answer.
fn rows(lines: &[Line]) -> impl Iterator<Item = (usize, &Row)> {
    let is_other =
        |line: &Line| matches!(line.shape, Shape::Answers | Shape::Jumps(_) | Shape::Literal(_));
    let inside = lines.iter().take_while(move |line| !line.has_mark() && !is_other(line));
    inside.enumerate().filter_map(|(index, line)| Some((index, line.row()?)))
}

/// The numbers of those rows, each with the place of its row.
pub(super) fn numbers(lines: &[Line]) -> impl Iterator<Item = (usize, &Cell)> {
    let cells =
        rows(lines).flat_map(|(index, row)| row.cells.iter().map(move |cell| (index, cell)));
    cells.filter(|(_, cell)| !cell.is_empty())
}

/// Which site's list starts here, if any. The lone numbers above the first pair tell the site.
pub(super) fn detect(lines: &[Line]) -> Option<Start> {
    let lone = Vec::from_iter(
        rows(lines).take(MOST_LONE).map_while(|(index, _)| lines[index].lone_number()),
    );
    let (place, first) = rows(lines).nth(lone.len())?;
    let seven = Vec::from_iter(numbers(lines).take(7).map(|(_, cell)| cell));
    let are_pairs = first.cells.len() % 2 == 0 && !first.has(|cell| cell.count().is_none());
    let is_counting = seven.len() == 7 && sheet::is_counting(seven);
    (are_pairs && first.has(|cell| cell.count() > Some(0)) && !is_counting).then_some(())?;
    // HackerRank's test count is just above the first board's counts, of which some may be 0.
    let zeros = lone.iter().rev().skip(1).position(|cell| cell.count() != Some(0));
    let hackerrank =
        zeros.map(|zeros| Start { site: Site::HackerRank, skipped: lone.len() - 1 - zeros });
    // HackerRank once had a test count, and then both counts on one line, as Baekjoon has.
    let (baekjoon, is_adjacent) =
        (Start { site: Site::Baekjoon, skipped: lone.len() }, place == lone.len());
    let mut starts =
        hackerrank.into_iter().chain((first.is_pair() && is_adjacent).then_some(baekjoon));
    // Lone numbers with prose below them are more often answers than a broken list.
    starts
        .clone()
        .find(|&start| lists(lines, start).is_ok())
        .or(starts.next().filter(|_| is_adjacent))
}

/// The list that the counts describe, with any more that start on its last line, and how many
/// lines they take.
pub(super) fn lists(lines: &[Line], start: Start) -> Result<(Vec<JumpList>, usize), Problem> {
    let (site, mut numbers) = (start.site, numbers(lines).skip(start.skipped).peekable());
    let cut_off = format!(
        "the {site} board that starts here is cut off; check its counts, and those before it. \
         If this is a jump list for another board, write it as lines of 4 -> 56 and pass --size; \
         LeetCode 909 has only square boards"
    );
    let no_count = format!(
        "in {site}'s format this is a count of ladders or snakes; correct it, or name another format with --from"
    );
    let count = |cell: &Cell| match cell.count() {
        Some(count @ ..MAX_SQUARES) => Ok(count),
        _ => Problem::at(cell.span.clone(), &no_count),
    };
    let (mut lists, mut last_line) = (Vec::new(), 0);
    while lists.is_empty() || numbers.peek().is_some_and(|&(index, _)| index == last_line) {
        let first = numbers.peek().map_or(&lines[0].span, |(_, cell)| &cell.span);
        let mut next = || match numbers.next() {
            Some((index, cell)) => Ok(cell).inspect(|_| last_line = index),
            None => Problem::at(first.clone(), &cut_off),
        };
        let (mut jumps, ladders) = (Vec::new(), count(next()?)?);
        let snakes = if site == Site::Baekjoon { Some(count(next()?)?) } else { None };
        for (kind, known) in [(Kind::Ladder, Some(ladders)), (Kind::Snake, snakes)] {
            for _ in 0..known.map_or_else(|| count(next()?), Ok)? {
                jumps.push(Jump::new(next()?, next()?, Some(kind)));
            }
        }
        lists.push(JumpList { jumps, ..JumpList::default() });
    }
    Ok((lists, last_line + 1))
}

/// How many lines a list takes. `None` if its counts need more numbers, or leave pairs over.
pub(super) fn length(lines: &[Line], start: Start) -> Option<usize> {
    let (_, length) = lists(lines, start).ok()?;
    let has_more = lines.get(length).and_then(Line::row).is_some_and(Row::is_pair);
    (!has_more || lists(&lines[length..], Start { skipped: 0, ..start }).is_ok()).then_some(length)
}

pub(super) fn is_valid(lines: &[Line]) -> bool {
    let lists = detect(lines).and_then(|start| lists(lines, start).ok());
    lists.is_some_and(|(lists, _)| lists[0].board(None).is_ok())
}

/// The boards of a block. `is_expected` says that a test count or `--from` has named the site.
pub(super) fn read(
    lines: &[Line],
    start: Start,
    is_expected: bool,
    size: Option<usize>,
) -> Vec<Finding> {
    let whole = lists(lines, start).and_then(|(found, length)| match &lines[length..] {
        [] => Ok(found),
        left_over => {
            lists(left_over, Start { skipped: 0, ..start }).map(|(more, _)| [found, more].concat())
        }
    });
    let boards = whole.map_or_else(
        |problem| vec![Err(problem)],
        |lists| lists.iter().map(|list| list.board(size)).collect(),
    );
    let alone = lines.iter().filter(|line| matches!(line.shape, Shape::Row(_, Setting::Alone)));
    let weight = if is_expected || alone.count() >= 3 { Weight::Firm } else { Weight::Code };
    let finding = |board: Result<_, _>| {
        Finding::new(extent(lines), if board.is_ok() { Weight::Firm } else { weight }, board)
    };
    boards.into_iter().map(finding).collect()
}
