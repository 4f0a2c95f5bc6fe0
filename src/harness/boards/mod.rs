//! Adversarial boards, made to expose bugs: a file for each kind, and `mix`, which draws from them
//! all. A new kind goes into `mix::any_board`, or into `mix::SERIES`.
//!
//! These may change in any release. The puzzles of `generate` never do.

pub(super) mod bounds;
pub(super) mod contest;
pub(super) mod detour;
pub(super) mod edit;
mod local_search;
pub(super) mod maze;
pub(super) mod mix;
pub(super) mod open;
pub(super) mod race;
mod route;
pub(super) mod thicket;

pub use mix::BOARDS_PER_PASS;
pub(super) use mix::{filled, of_every_size, of_size};

use crate::board::Board;
use crate::site::Site;

pub(super) type Boards = Box<dyn Iterator<Item = Board>>;

/// Endless boards that a contest site allows, or without one, boards of every kind.
pub(super) fn generated(site: Option<Site>, seed: u64) -> Boards {
    match site {
        Some(site) => Box::new(contest::boards(site, seed)),
        None => Box::new(of_every_size(seed)),
    }
}

/// Whether a board is within the limits of the site, if there is one.
pub(super) fn is_allowed(site: Option<Site>, board: &Board) -> bool {
    site.is_none_or(|site| site.allows(board))
}
