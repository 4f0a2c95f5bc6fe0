//! All the shortest games at once.

use super::search::search;
use crate::board::set::bits;
use crate::board::{Board, DIE, MAX_SQUARES};

/// The squares that some shortest game lands on, before any jump is taken.
///
/// All shortest games that land on a square do so with the same roll (the first, the second, and so
/// on): the earliest that can, since a game that got there later would not be shortest.
pub(super) struct Landings {
    /// The length of a shortest game.
    pub(super) rolls: u16,
    /// In the order of their rolls.
    pub(super) squares: Vec<usize>,
    /// For each square, which roll lands on it, counted from 1, or 0 if no shortest game does.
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

        // Work back from the goal, and keep a landing only if it ends the game or leads to a
        // landing of the next roll that was kept.
        for &square in squares.iter().rev() {
            let (end, roll) = (board.after_landing(square), roll_of[square]);
            let is_kept = if roll == rolls {
                end == board.goal()
            } else {
                first_six_include(&roll_of[end + 1..], roll + 1)
            };
            roll_of[square] = if is_kept { roll } else { 0 };
        }
        squares.retain(|&square| roll_of[square] != 0);
        Some(Self { rolls, squares, roll_of })
    }
}

/// Compares all six, which is faster than a branch to stop at the first match.
fn first_six_include(rolls: &[u16], roll: u16) -> bool {
    rolls[..DIE].iter().filter(|&&other| other == roll).count() > 0
}
