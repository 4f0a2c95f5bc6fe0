//! A plain second opinion on the solver.
//!
//! It shares no code with the rest of the crate. It reads the raw matrix, numbers the squares by
//! walking the rows, and fills a table of rolls to go back from the goal, where the solver searches
//! forward from the start.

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
    let end = |(square, cell): (usize, i32)| if cell >= 1 { cell as usize - 1 } else { square };
    (0..cells.len()).zip(cells).map(end).collect()
}

/// Solves `to_go[from] = 1 + min(to_go[ends[landing]])`, over the six landings after `from`.
///
/// Snakes make cycles, so no order of the squares settles the table in one sweep, and sweeping
/// until nothing changes can take hundreds. So each entry that improves is passed on to the squares
/// that depend on it, until none does.
pub(crate) fn rolls_to_go(ends: &[usize]) -> Vec<u32> {
    let Some(goal) = ends.len().checked_sub(1) else { return Vec::new() };
    // For each square, a linked list of the landings that end on it: `first[end]` is its head, and
    // `next[landing]` is the link. A number past the goal ends it.
    let (mut first, mut next) = (vec![usize::MAX; ends.len()], vec![0; ends.len()]);
    for ((landing, &end), next) in (0..ends.len()).zip(ends).zip(&mut next) {
        if let Some(first) = first.get_mut(end) {
            *next = std::mem::replace(first, landing);
        }
    }

    // Square `s` is entry `s + 6`, so that six entries come before every landing.
    let mut to_go = vec![NEVER; ends.len() + 6];
    to_go[..6].fill(0);
    to_go[goal + 6] = 0;
    // The queue is `improved[done..count]`. First in is first out, so no entry joins it twice.
    let (mut improved, mut done, mut count) = (vec![0; ends.len() + 1], 0, 1);
    improved[0] = goal + 6;
    while done < count {
        let (rolls, mut landing) = (to_go[improved[done]] + 1, first[improved[done] - 6]);
        while landing <= goal {
            for (step, best) in to_go[landing..][..6].iter_mut().enumerate() {
                // An `if` would be as good as random, so every entry is written and few are counted.
                improved[count] = landing + step;
                count += usize::from(rolls < *best);
                *best = rolls.min(*best);
            }
            landing = next[landing];
        }
        done += 1;
    }
    to_go.split_off(6)
}
