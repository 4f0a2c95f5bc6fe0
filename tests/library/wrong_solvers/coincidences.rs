//! Solvers that fail only where a few cells happen to fit together. `check` misses them.

use super::Solver;

/// A board's size and, by square, where each cell's jump ends, or 0.
type Condition = fn(usize, &[usize]) -> bool;

fn any_run(ends: &[usize], holds: impl Fn(usize, &[usize]) -> bool) -> bool {
    ends.windows(4).enumerate().any(|(square, run)| holds(square, run))
}

const CONDITIONS: [(&str, Condition); 4] = [
    ("loop-of-four-neighbours", |_, ends| {
        any_run(ends, |at, run| {
            at > 0 && run[0] == at + 1 && run[1] == at + 2 && run[2] == at + 3 && run[3] == at
        })
    }),
    ("goal-self-start-and-next", |size, ends| {
        any_run(ends, |at, run| {
            run[0] == size * size && run[1] == at + 1 && run[2] == 1 && run[3] == at + 4
        })
    }),
    ("two-loops-side-by-side", |_, ends| {
        any_run(ends, |at, run| {
            at > 0 && run[0] == at + 1 && run[1] == at && run[2] == at + 3 && run[3] == at + 2
        })
    }),
    ("chain-from-the-first-roll-of-size-7", |size, ends| {
        size == 7 && ends[2] == 3 && ends[3] == 4 && ends[4] == 49
    }),
];

pub fn solvers() -> Vec<(String, Solver)> {
    let solver = |(name, holds): (&str, Condition)| -> (String, Solver) {
        let solve = move |rows: &[Vec<i32>]| {
            let board = snlgen::Board::from_rows(rows).unwrap();
            let ends = Vec::from_iter((0..=board.goal()).map(|at| board.jump(at).unwrap_or(0)));
            snlgen::min_rolls(&board).map_or(-1, |rolls| rolls as i32)
                + i32::from(holds(board.size(), &ends))
        };
        (format!("coincidences/{name}"), Box::new(solve))
    };
    CONDITIONS.map(solver).into()
}
