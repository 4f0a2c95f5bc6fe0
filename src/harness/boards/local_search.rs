//! *Local search*: change a board at random, and keep each change unless the board scores lower.

use crate::board::{Board, DIE, MAX_SQUARES};

/// A roll that some shortest way to its end takes, as a breadth-first search meets it.
pub(super) struct Roll {
    pub(super) from: usize,
    pub(super) landing: usize,
    pub(super) end: usize,
    /// The highest square that is as many rolls from the start as `from` is.
    pub(super) leader: usize,
    /// How many squares are in the search's queue.
    pub(super) waiting: usize,
}

/// A measure of each square that a game can reach: the least that any shortest way to it has.
pub(super) struct Measures {
    by_square: [Option<usize>; MAX_SQUARES + 1],
    goal: usize,
}

impl Measures {
    /// `after` gives a way's measure after one more roll.
    pub(super) fn new(board: &Board, after: impl Fn(usize, Roll) -> usize) -> Self {
        let (goal, mut by_square) = (board.goal(), [None; MAX_SQUARES + 1]);
        let (mut rolls, mut leaders) = ([0; MAX_SQUARES + 1], [1; MAX_SQUARES + 1]);
        let (mut queue, mut next) = (vec![1], 0);
        by_square[1] = Some(0);
        while let Some(&from) = queue.get(next) {
            next += 1;
            let (so_far, depth) = (by_square[from].unwrap_or(0), rolls[from]);
            for landing in from + 1..=goal.min(from + DIE) {
                let end = board.after_landing(landing);
                if by_square[end].is_none() {
                    (rolls[end], leaders[depth + 1]) = (depth + 1, leaders[depth + 1].max(end));
                    queue.push(end);
                }
                if rolls[end] == depth + 1 {
                    let (leader, waiting) = (leaders[depth], queue.len() - next);
                    let measure = after(so_far, Roll { from, landing, end, leader, waiting });
                    by_square[end] = Some(by_square[end].map_or(measure, |min| measure.min(min)));
                }
            }
        }
        Self { by_square, goal }
    }

    /// A board with no way to the goal counts as 0.
    pub(super) fn at_goal(&self) -> usize {
        self.by_square[self.goal].unwrap_or(0)
    }

    /// The goal's measure seldom moves with one change. Counting the other squares too lets a search
    /// build the first half of a detour before it finds the second.
    pub(super) fn score(&self) -> usize {
        let all: usize = self.by_square.iter().flatten().sum();
        self.by_square[self.goal].map_or(0, |at_goal| self.goal * at_goal + all)
    }
}

/// Tries `changes` changes. `changed` gives `None` for one that is not allowed.
pub(super) fn improve(
    board: &mut Board,
    changes: usize,
    measures: impl Fn(&Board) -> Measures,
    mut changed: impl FnMut(Board) -> Option<Board>,
) {
    let mut best = measures(board).score();
    for _ in 0..changes {
        let Some(candidate) = changed(board.clone()) else { continue };
        let score = measures(&candidate).score();
        if score >= best {
            (*board, best) = (candidate, score);
        }
    }
}
