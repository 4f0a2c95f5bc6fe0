//! A contest site's corpus: its extremes, and a *witness* for each known mistake, which is a board
//! that exposes it.

use std::cmp::Reverse;

use super::{Case, new_case};
use crate::board::Board;
use crate::harness::boards::contest::{Aim, MAX_WALLED_STAIRS, boards};
use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
use crate::harness::shrink::shrink;
use crate::site::{MAX_PER_KIND, Site};
use crate::solve::min_rolls;
use crate::text::counted;

const POOL: usize = 4_000;

/// `last_resort` gives the witnesses that the seed's own boards lack.
pub(super) fn cases(site: Site, seed: u64, last_resort: &[Case]) -> Vec<Case> {
    let mut pool = Vec::from_iter(boards(site, seed).take(POOL));
    let mut cases = extremes(&pool);
    pool.extend(last_resort.iter().map(|case| case.board.clone()));
    for mistake in MISTAKES {
        for (index, form) in mistake.forms.iter().enumerate() {
            if !cases.iter().any(|case| form.fails_on(&case.board)) {
                cases.extend(witness(site, mistake, index, &pool));
            }
        }
    }
    cases
}

/// The first board of the pool on which one form of a mistake fails, shrunk.
fn witness(site: Site, mistake: &Mistake, form: usize, pool: &[Board]) -> Option<Case> {
    let fails = |board: &Board| site.allows(board) && mistake.forms[form].fails_on(board);
    let board = shrink(pool.iter().find(|board| fails(board))?, fails);
    let variant = if form == 0 { String::new() } else { format!("-variant-{form}") };
    Some(new_case(format!("{}{variant}", mistake.name), mistake.wrong, board))
}

/// The most extreme boards of a pool, each once. What the site forbids is not in the pool, and so gets
/// no case.
fn extremes(pool: &[Board]) -> Vec<Case> {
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
