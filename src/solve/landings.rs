//! All the shortest games at once.

use super::search::search;
use crate::board::set::bits;
use crate::board::{Board, DIE, MAX_SQUARES};

/// The squares that some shortest game lands on. Each belongs to one roll: the first that can land
/// on it, since a game that came later would not be shortest.
pub(super) struct Landings {
    pub(super) rolls: u16,
    /// In the order of their rolls.
    pub(super) squares: Vec<usize>,
    /// The roll of each square, from 1, or 0 if no shortest game lands on it.
    pub(super) roll_of: [u16; MAX_SQUARES + DIE + 1],
}

impl Landings {
    /// `None` if the goal is unreachable.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let (mut rolls, mut roll_of) = (0, [0; MAX_SQUARES + DIE + 1]);
        let mut squares = Vec::with_capacity(board.goal());
        search(board, |first, landed| {
            rolls += 1;
            for (word, &landed) in landed.iter().enumerate() {
                for square in bits(landed).map(|bit| first + word * 64 + bit) {
                    roll_of[square] = rolls;
                    squares.push(square);
                }
            }
        })?;

        // Work back from the goal, dropping the landings that the next roll has no use for.
        for &square in squares.iter().rev() {
            let (end, roll) = (board.after_landing(square), roll_of[square]);
            let is_of_use = if roll == rolls {
                end == board.goal()
            } else {
                any_is(&roll_of[end + 1..], roll + 1)
            };
            roll_of[square] = if is_of_use { roll } else { 0 };
        }
        squares.retain(|&square| roll_of[square] != 0);
        Some(Self { rolls, squares, roll_of })
    }
}

/// Whether one of the first six is `roll`. It compares them all, as that is faster than to branch.
fn any_is(rolls: &[u16], roll: u16) -> bool {
    rolls[..DIE].iter().filter(|&&other| other == roll).count() > 0
}
