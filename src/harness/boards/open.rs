//! Open ground: boards that can be crossed on foot, so that a solver's short cut looks safe.

use crate::board::{Board, DIE};
use crate::generate::Sampler;

/// Only snakes, in runs too short to bar the way. They force small rolls.
pub(crate) fn potholes(size: usize, sampler: &mut Sampler) -> Board {
    let mut board = Board::plain(size);
    let mut first = sampler.between(2, DIE);
    while first < board.goal() {
        let after = board.goal().min(first + sampler.between(1, DIE - 1));
        (first..after).for_each(|head| board.set_jump(head, sampler.between(1, head - 1)));
        first = after + sampler.between(1, 3);
    }
    board
}

/// The most snakes that [`staircase`] has room for: neither walking from the start to the bottom of
/// the stairs, nor from their top to the goal, may be as quick as taking them.
pub(crate) const fn max_stairs(size: usize) -> usize {
    (size * size).saturating_sub(4 * DIE + 1) / (2 * DIE + 2)
}

/// The shortest game climbs a ladder, takes `snakes` snakes in a row, and climbs to just below the
/// goal. Walking on from the first ladder loses by one roll.
pub(crate) fn staircase(size: usize, snakes: usize) -> Board {
    let mut board = Board::plain(size);
    let top = board.goal() - 1 - DIE * (snakes + 2);
    board.set_jump(1 + DIE, top);
    add_stairs(&mut board, top, snakes);
    board
}

/// Adds snakes that lead down from `top`, and at the bottom a ladder to the square before the goal.
/// From square `s`, a 1 lands on a snake to `s - 2`. The next snake starts on `s - 1`, so it cannot be
/// reached early. Gives the bottom square.
pub(super) fn add_stairs(board: &mut Board, top: usize, snakes: usize) -> usize {
    (0..snakes).map(|stair| top - 2 * stair).for_each(|from| board.set_jump(from + 1, from - 2));
    let bottom = top - 2 * snakes;
    board.set_jump(bottom + 1, board.goal() - 1);
    bottom
}
