//! A shortest game by the oracle. No adversarial board is built with snlgen's solver, since our own
//! fuzz targets test that solver, and a hang in their mutator would leave no board.

use crate::board::{Board, DIE};
use crate::oracle::{self, NEVER};
use crate::solve::Move;

/// Of several, it is the one whose first differing roll is the highest.
pub(super) fn shortest_route(board: &Board) -> Option<Vec<Move>> {
    // The oracle counts squares from 0.
    let ends = Vec::from_iter((1..board.goal() + 1).map(|square| board.after_landing(square) - 1));
    let (to_go, mut from) = (oracle::rolls_to_go(&ends), 1);
    let roll = |rolls_left: u32| {
        let mut landings = (from + 1..board.goal().min(from + DIE) + 1).rev();
        let landing = landings.find(|&landing| to_go[ends[landing - 1]] == rolls_left)?;
        let end = board.after_landing(landing);
        Some(Move { from: std::mem::replace(&mut from, end), landing, end })
    };
    (0..Some(to_go[0]).filter(|&rolls| rolls != NEVER)?).rev().map(roll).collect()
}
