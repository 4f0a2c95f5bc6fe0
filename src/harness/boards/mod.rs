//! Adversarial boards, made to expose bugs: mazes, races and thickets, a mix of every kind, boards
//! for the contest sites, and small edits.
//!
//! These may change in any release. The puzzles of `generate` never do.

pub(super) mod assorted;
pub(super) mod contest;
pub(super) mod edit;
pub(super) mod maze;
pub(super) mod open;
pub(super) mod race;
pub(super) mod thicket;

pub use assorted::BOARDS_FOR_EVERY_ANSWER;
pub(super) use assorted::{assorted, every_kind, filled};

use crate::board::Board;
use crate::site::Site;

pub(super) type Boards = Box<dyn Iterator<Item = Board>>;

/// Endless boards that a contest site allows, or without one, boards of every kind.
pub(super) fn generated(site: Option<Site>, seed: u64) -> Boards {
    match site {
        Some(site) => Box::new(contest::boards(site, seed)),
        None => Box::new(every_kind(seed)),
    }
}

/// Whether a board is within the limits of the site, if there is one.
pub(super) fn is_allowed(site: Option<Site>, board: &Board) -> bool {
    site.is_none_or(|site| site.allows(board))
}
