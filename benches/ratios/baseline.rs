//! What people write today.

use std::collections::VecDeque;
use std::io::Write;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The textbook solution: a queue, on the nested vectors that LeetCode passes.
pub fn textbook_rolls(rows: &[Vec<i32>]) -> Option<u32> {
    let size = rows.len();
    queue_search(size * size, |square| {
        let (height, steps) = ((square - 1) / size, (square - 1) % size);
        rows[size - 1 - height][if height % 2 == 0 { steps } else { size - 1 - steps }]
    })
}

fn queue_search(goal: usize, cell: impl Fn(usize) -> i32) -> Option<u32> {
    let mut seen = vec![false; goal + 1];
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        for landing in square + 1..=goal.min(square + 6) {
            let end = usize::try_from(cell(landing)).unwrap_or(landing);
            if end == goal {
                return Some(rolls + 1);
            }
            if !seen[end] {
                seen[end] = true;
                queue.push_back((end, rolls + 1));
            }
        }
    }
    None
}

/// The cells of a random board, indexed by square.
pub fn random_cells(size: usize, share: f64, rng: &mut ChaCha8Rng) -> Vec<i32> {
    let goal = size * size;
    let mut cells = vec![-1; goal + 1];
    for cell in &mut cells[2..goal] {
        if rng.random_bool(share) {
            *cell = rng.random_range(1..=goal as i32);
        }
    }
    cells
}

pub fn to_rows(cells: &[i32], size: usize) -> Vec<Vec<i32>> {
    let mut rows: Vec<Vec<i32>> = cells[1..].chunks(size).map(<[i32]>::to_vec).collect();
    rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
    rows.reverse();
    rows
}

/// Draws 20 x 20 boards with 10% jumps, and writes the first `count` that take 7 rolls.
pub fn generate_and_filter(count: usize, rng: &mut ChaCha8Rng, out: &mut impl Write) {
    let boards = std::iter::repeat_with(|| random_cells(20, 0.1, rng));
    for cells in
        boards.filter(|cells| queue_search(400, |square| cells[square]) == Some(7)).take(count)
    {
        serde_json::to_writer(&mut *out, &to_rows(&cells, 20)).expect("the sink takes anything");
        writeln!(out).expect("the sink takes anything");
    }
}
