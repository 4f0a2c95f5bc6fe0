//! A slow, plain second opinion on the solver.
//!
//! It shares no code with the rest of the crate. It reads the raw matrix, numbers the squares by
//! walking the rows, and works back from the goal, where the solver works forward from the start.

/// The fewest rolls on a valid matrix, top row first, or `None` if the goal is unreachable.
///
/// For a matrix that [`Board::from_rows`](crate::Board::from_rows) refuses, the answer means
/// nothing, but there is no panic.
pub fn min_rolls(rows: &[Vec<i32>]) -> Option<u32> {
    let mut cells: Vec<i32> = Vec::new();
    let mut rightwards = true;
    for row in rows.iter().rev() {
        if rightwards {
            cells.extend(row);
        } else {
            cells.extend(row.iter().rev());
        }
        rightwards = !rightwards;
    }

    // to_go[i] is the best known count from square i + 1. Snakes make cycles, so no order settles
    // it in one sweep: sweep until nothing improves.
    let mut to_go: Vec<Option<u32>> = vec![None; cells.len()];
    *to_go.last_mut()? = Some(0);
    let mut improved = true;
    while improved {
        improved = false;
        for from in (0..cells.len() - 1).rev() {
            let landings = (from + 1..cells.len()).take(6);
            let best = landings
                .filter_map(|landing| match cells[landing] {
                    end @ 1.. => *to_go.get(end as usize - 1)?,
                    _ => to_go[landing],
                })
                .min()
                .map(|rolls| rolls + 1);
            improved |= best != to_go[from];
            to_go[from] = best;
        }
    }
    to_go[0]
}
