//! A plain second opinion on the solver.
//!
//! It shares no code with the rest of the crate. It reads the raw matrix, numbers the squares by
//! walking the rows, and fills a table of rolls to go back from the goal, where the solver searches
//! forward from the start.

use std::collections::VecDeque;

/// The fewest rolls on a valid matrix, top row first, or `None` if the goal is unreachable.
///
/// For a matrix that [`Board::from_rows`](crate::Board::from_rows) refuses, the answer means
/// nothing, but there is no panic.
pub fn min_rolls(rows: &[Vec<i32>]) -> Option<u32> {
    rolls_to_go(&ends(rows)).first().copied().filter(|&rolls| rolls != NEVER)
}

/// The rolls to go from a square that has no way to the goal.
pub(crate) const NEVER: u32 = u32::MAX;

/// Where a landing on each square ends. Here squares count from 0.
pub(crate) fn ends(rows: &[Vec<i32>]) -> Vec<usize> {
    let mut cells: Vec<i32> = Vec::with_capacity(rows.iter().map(Vec::len).sum());
    let mut rightwards = true;
    for row in rows.iter().rev() {
        if rightwards {
            cells.extend(row);
        } else {
            cells.extend(row.iter().rev());
        }
        rightwards = !rightwards;
    }
    let end = |(square, &cell): (usize, &i32)| if cell >= 1 { cell as usize - 1 } else { square };
    cells.iter().enumerate().map(end).collect()
}

/// Solves `to_go[from] = 1 + min(to_go[ends[landing]])`, over the six landings after `from`.
///
/// Snakes make cycles, so no order of the squares settles the table in one sweep, and sweeping
/// until nothing changes can take hundreds. So each entry that improves is passed on to the squares
/// that depend on it, until none does.
pub(crate) fn rolls_to_go(ends: &[usize]) -> Vec<u32> {
    // For each square, a linked list of the landings that end on it: `first[end]` is its head, and
    // `next[landing]` is the link.
    let (mut first, mut next) = (vec![None; ends.len()], vec![None; ends.len()]);
    for (landing, &end) in ends.iter().enumerate() {
        next[landing] = first.get_mut(end).and_then(|first| first.replace(landing));
    }

    let mut to_go = vec![NEVER; ends.len()];
    let mut improved = VecDeque::with_capacity(ends.len());
    if let Some(goal) = ends.len().checked_sub(1) {
        to_go[goal] = 0;
        improved.push_back(goal);
    }
    while let Some(end) = improved.pop_front() {
        let rolls = to_go[end] + 1;
        for landing in std::iter::successors(first[end], |&landing| next[landing]) {
            let lowest = landing.saturating_sub(6);
            for (from, best) in (lowest..).zip(&mut to_go[lowest..landing]) {
                if rolls < *best {
                    *best = rolls;
                    improved.push_back(from);
                }
            }
        }
    }
    to_go
}
