//! *Greedy* play: always taking the roll that ends highest.

use std::ops::Range;

use crate::board::set::SquareSet;
use crate::board::{Board, DIE};

/// The squares that a roll from `from` can land on.
pub(crate) fn landings(board: &Board, from: usize) -> Range<usize> {
    from + 1..board.goal().min(from + DIE) + 1
}

/// The highest square that one roll can end on, from a square before the goal.
#[inline(always)]
pub(crate) fn highest(board: &Board, from: usize) -> usize {
    // If the six squares ahead are not all on the board, the goal is among them.
    board.ends_ahead(from).map_or(board.goal(), |ends| ends.into_iter().fold(0, u16::max).into())
}

/// The rolls that greedy play takes to the goal, if they are `max_rolls` or fewer.
pub(crate) fn rolls(board: &Board, max_rolls: u16) -> Option<u16> {
    // A game that comes back to a square will go round for ever.
    let (mut square, mut rolls, mut seen) = (1, 0, SquareSet::default());
    while square != board.goal() && rolls < max_rolls && !seen.contains(square) {
        seen.insert(square);
        (square, rolls) = (highest(board, square), rolls + 1);
    }
    (square == board.goal()).then_some(rolls)
}
