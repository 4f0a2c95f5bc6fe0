//! The extremes of a contest site's corpus.

use std::cmp::Reverse;

use super::{Case, new_case};
use crate::board::Board;
use crate::harness::boards::contest::{Aim, MAX_WALLED_STAIRS};
use crate::site::MAX_PER_KIND;
use crate::solve::min_rolls;
use crate::text::counted;

/// The most extreme boards of a pool, each once. What the site forbids is not in the pool, and so gets
/// no case.
pub(super) fn extremes(pool: &[Board]) -> Vec<Case> {
    let max = |aim: Aim| pool.iter().max_by_key(|board| aim.measure(board));
    let quickest = pool.iter().max_by_key(|board| min_rolls(board).map(Reverse));
    let with_jumps = |count: usize| pool.iter().find(|board| board.starts().len() == count);
    let unreachable = pool.iter().find(|board| min_rolls(board).is_none());

    let mut cases: Vec<Case> = Vec::new();
    let mut add = |name: &str, why: &str, board: Option<&Board>| {
        let new = board.filter(|&board| cases.iter().all(|case| case.board != *board));
        cases.extend(new.map(|board| new_case(name, why, board.clone())));
    };
    add("most-rolls", "The longest game found.", max(Aim::Rolls));
    add("most-ladders", "The most ladders found that a game must climb.", max(Aim::Ladders));
    add("widest-queue", "The most squares found to wait in a queue at once.", max(Aim::Width));
    add("fewest-rolls", "The quickest game found.", quickest);
    add("fewest-jumps", "One ladder and one snake.", with_jumps(2));
    add("most-jumps", "Fifteen ladders and fifteen snakes.", with_jumps(2 * MAX_PER_KIND));
    add("unreachable", "No game reaches the goal.", unreachable);
    for snakes in 1..=MAX_WALLED_STAIRS {
        let board = pool.iter().rfind(|board| Aim::Snakes.measure(board) == snakes);
        let why =
            format!("Every shortest game takes at least {}.", counted(snakes as u64, "snake"));
        add(&format!("snakes-{snakes}"), &why, board);
    }
    cases
}
