//! How far a game gets on a board, perhaps with some rolls forbidden.

use std::collections::VecDeque;

use crate::board::{Board, DIE};

/// The fewest rolls after which a player stands on each square, indexed by square.
pub(super) fn rolls_to_each(board: &Board) -> Vec<Option<u32>> {
    search(board, |_, _| false)
}

/// The fewest rolls to the goal, with no roll for which `is_forbidden(from, landing)` holds.
pub(super) fn rolls_without(
    board: &Board,
    is_forbidden: impl Fn(usize, usize) -> bool,
) -> Option<u32> {
    search(board, is_forbidden)[board.goal()]
}

fn search(board: &Board, is_forbidden: impl Fn(usize, usize) -> bool) -> Vec<Option<u32>> {
    let mut rolls = vec![None; board.goal() + 1];
    rolls[1] = Some(0);
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((from, count)) = queue.pop_front() {
        for landing in from + 1..=board.goal().min(from + DIE) {
            let end = board.after_landing(landing);
            if rolls[end].is_none() && !is_forbidden(from, landing) {
                rolls[end] = Some(count + 1);
                queue.push_back((end, count + 1));
            }
        }
    }
    rolls
}
