//! *Greedy* play: always taking the roll that ends highest.

use std::ops::Range;

use crate::board::{Board, DIE};

/// The squares that a roll from `from` can land on.
pub(crate) fn landings(board: &Board, from: usize) -> Range<usize> {
    from + 1..board.goal().min(from + DIE) + 1
}

/// The highest square that one roll can end on. From the goal there is no roll, and this is 0.
pub(super) fn highest(board: &Board, from: usize) -> usize {
    landings(board, from).fold(0, |best, landing| best.max(board.after_landing(landing)))
}

/// The rolls that greedy play takes to the goal, if they are `max_rolls` or fewer.
pub(super) fn rolls(board: &Board, max_rolls: u16) -> Option<u16> {
    // A game with more rolls than squares has come back to one, and will go round for ever.
    let max_rolls = max_rolls.min(board.goal() as u16);
    let (mut square, mut rolls) = (1, 0);
    while square != board.goal() && rolls < max_rolls {
        (square, rolls) = (highest(board, square), rolls + 1);
    }
    (square == board.goal()).then_some(rolls)
}
