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

        // Work back from the goal, and keep a landing only if it ends the game, or ends within a
        // roll of a kept landing of the next roll. Few are kept, so it is cheaper for each of them to
        // mark the six squares before it than for every landing to look six squares ahead.
        //
        // A kept landing of roll `r` sets `next_roll[r % 2][square + DIE]` to `r` for those squares.
        // One table is read while the other is filled, and the offset keeps the indices above 0.
        let mut next_roll = [[0; MAX_SQUARES + 2 * DIE + 1]; 2];
        next_roll[usize::from(rolls + 1) % 2][board.goal() + DIE] = rolls + 1;
        let mut first_kept = squares.len();
        for index in (0..squares.len()).rev() {
            let square = squares[index];
            let (end, roll) = (board.after_landing(square), roll_of[square]);
            if next_roll[usize::from(roll + 1) % 2][end + DIE] == roll + 1 {
                next_roll[usize::from(roll) % 2][square..square + DIE].fill(roll);
                first_kept -= 1;
                squares[first_kept] = square;
            } else {
                roll_of[square] = 0;
            }
        }
        squares.drain(..first_kept);
        Some(Self { rolls, squares, roll_of })
    }
}
