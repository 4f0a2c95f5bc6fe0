//! Thickets: boards full of random jumps, from which the easy ways through have been cut.
//!
//! On a random board, so many games are shortest that a solver can lose most of them and still be
//! right. Cutting them one by one leaves few shortest games, among many that are nearly as short.

use super::route::shortest_route;
use crate::board::Board;
use crate::generate::Sampler;

/// Builds a board of size 3 or more. Each of the `cuts` gives a new end to a square that a shortest
/// game lands on, unless the goal would then be nearer or out of reach.
pub(crate) fn build(size: usize, cuts: usize, sampler: &mut Sampler) -> Board {
    let mut board = Board::plain(size);
    let goal = board.goal();
    // Jumps that go anywhere make a search wide. Short ones, most of them down, make a game long.
    let up = if sampler.one_in(3) { goal } else { sampler.between(size, 2 * size) };
    let end = |start: usize, sampler: &mut Sampler| {
        sampler.between(start.saturating_sub(3 * up).max(1), goal.min(start + up))
    };
    let jumps_in_16 = if up == goal { 16 } else { sampler.pick(&[11, 15, 15]) };
    for start in 2..goal {
        if sampler.below(16) < jumps_in_16 {
            board.set_jump(start, end(start, sampler));
        }
    }

    let Some(mut game) = shortest_route(&board) else { return board };
    for _ in 0..cuts {
        let landing = game[sampler.below(game.len())].landing.min(goal - 1);
        let mut cut = board.clone();
        cut.set_jump(landing, end(landing, sampler));
        if let Some(no_faster) = shortest_route(&cut).filter(|new| new.len() >= game.len()) {
            (board, game) = (cut, no_faster);
        }
    }
    board
}
