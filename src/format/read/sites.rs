//! HackerRank's and Baekjoon's lists: counts, and that many ladders and snakes.

use super::candidate::{Cell, Row};
use super::error::Problem;
use super::lines::Lines;
use super::{sheet, validate};
use crate::board::Board;
use crate::format::contest::Site;

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) site: Site,
    /// A test count comes first.
    pub(super) has_count: bool,
}

/// Every grid holds a -1 or an empty cell, so pairs of other numbers can only be jumps. The lone
/// numbers above them tell the site.
pub(super) fn detect(lines: &Lines, size: usize) -> Option<Start> {
    let lone = lines.rows().take_while(|row| row.cells.len() == 1).count();
    let mut rows = lines.rows().skip(lone);
    let first = rows.next().filter(|row| !row.is_loose && row.cells.len() % 2 == 0)?;
    // `2 2` may be the size of the grid below, and `1 2` the heading of a sheet.
    let is_grid = rows.next().is_some_and(|row| {
        row.cells.len() > 1 && row.has(|cell| cell.is_mark() || cell.is_empty())
    });
    let start = match (lone, first.cells.len()) {
        _ if is_grid
            || first.has(|cell| cell.count().is_none())
            || !first.has(|cell| cell.count() > Some(0)) =>
        {
            return None;
        }
        // HackerRank once had a test count, and then both counts as Baekjoon has.
        (0 | 1, 2) => Start { site: Site::Baekjoon, has_count: lone == 1 },
        (2.., _) => Start { site: Site::HackerRank, has_count: true },
        _ => return None,
    };
    let numbers: Vec<Cell> = lines.numbers().take(7).cloned().collect();
    if numbers.len() == 7 && sheet::is_counting(&numbers) {
        return None;
    }
    // Lone numbers with prose below them are more often answers.
    let is_adjacent = lines.run().nth(lone).is_some();
    (is_adjacent || (lone > 1 && board(lines, start, size).is_ok())).then_some(start)
}

/// The board that the lines start with, and how many numbers it takes.
pub(super) fn board(
    lines: &Lines,
    Start { site, has_count }: Start,
    size: usize,
) -> Result<(Board, usize), Problem> {
    let (mut board, mut taken) = (Board::plain(size), usize::from(has_count));
    let mut numbers = lines.numbers().skip(taken);
    let start =
        lines.numbers().take(taken + 1).last().map(|cell| cell.span.clone()).unwrap_or_default();
    let mut next = || {
        taken += 1;
        numbers.next().cloned().ok_or_else(|| Problem {
            span: start.clone(),
            message: format!(
                "the {site} board that starts here is cut off; check its counts, and those before it. \
                 If this is a jump list for another board, write it as lines of 4 -> 56 and pass --size; \
                 LeetCode 909 has only square boards"
            ),
        })
    };
    let count = |cell: Cell| match cell.count() {
        Some(count) if count < size * size => Ok(count),
        _ => Problem::at(
            cell.span,
            format!(
                "in {site}'s format this is a count of ladders or snakes; correct it, or name another format with --from"
            ),
        ),
    };
    let ladders = count(next()?)?;
    let early_snakes = if site == Site::Baekjoon { Some(count(next()?)?) } else { None };
    let mut pairs = Vec::new();
    for _ in 0..ladders {
        pairs.push((Row::new(&[next()?, next()?]), true));
    }
    for _ in 0..early_snakes.map_or_else(|| count(next()?), Ok)? {
        pairs.push((Row::new(&[next()?, next()?]), false));
    }
    pairs
        .iter()
        .try_for_each(|(pair, goes_up)| validate::jump(&mut board, pair, Some(*goes_up)))?;
    Ok((board, taken))
}
