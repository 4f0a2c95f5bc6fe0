//! Small changes to a board, and plain random boards, to learn what a failure depends on.

use super::mix::sampler;
use super::route::shortest_route;
use crate::board::{Board, DIE, MAX_SIZE, MAX_SQUARES, MIN_SIZE};
use crate::generate::{Difficulty, Sampler, wild};

/// Makes the same boards on every run.
pub(crate) struct Editor(Sampler);

impl Editor {
    pub(crate) fn new() -> Self {
        Self(sampler(0, 1))
    }

    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.0.below(choices.len())]
    }

    /// The board with a cell changed, with fewer jumps, or at the next size up or down.
    pub(crate) fn edited(&mut self, board: &Board) -> Board {
        match self.0.below(5) {
            0 => self.thinned(board),
            1 => resized(board, board.size() + self.0.between(0, 2) - 1),
            2 => self.with_a_jump_moved(board),
            _ => with_a_landing_changed(board.clone(), &mut self.0),
        }
    }

    /// The board with one of a jump's two squares moved.
    pub(crate) fn with_a_jump_moved(&mut self, board: &Board) -> Board {
        let (mut moved, jumps) = (board.clone(), Vec::from_iter(board.jumps()));
        if !jumps.is_empty() {
            let (start, end) = self.0.pick(&jumps);
            if self.0.one_in(2) {
                moved.set_jump(start, self.0.between(1, board.goal()));
            } else {
                moved.clear_jump(start);
                moved.set_jump(self.0.between(2, board.goal() - 1), end);
            }
        }
        moved
    }

    /// The board with only its snakes, only its ladders, or a few of its jumps.
    fn thinned(&mut self, board: &Board) -> Board {
        let (mut thinned, jumps) = (board.clone(), board.jumps().count());
        let kind = self.0.below(3);
        for (start, end) in board.jumps() {
            let keeps = [end < start, end > start, self.0.below(jumps) < 2];
            if !keeps[kind] {
                thinned.clear_jump(start);
            }
        }
        thinned
    }

    /// A board with up to this many jumps, all at random: only ladders, only snakes, or both.
    pub(crate) fn random(&mut self, size: usize, jumps: usize) -> Board {
        let mut board = Board::plain(size);
        let (goal, kind) = (board.goal(), self.0.below(4));
        for _ in 0..jumps {
            let start = self.0.between(2, goal - 1);
            let (lowest, highest) = [(start + 1, goal), (1, start - 1), (1, goal), (1, goal)][kind];
            board.set_jump(start, self.0.between(lowest, highest));
        }
        board
    }

    pub(crate) fn random_of_any_size(&mut self) -> Board {
        let size = self.0.between(MIN_SIZE, MAX_SIZE);
        self.random_of_any_density(size)
    }

    /// A random board of the same size, or smaller.
    pub(crate) fn random_like(&mut self, board: &Board) -> Board {
        let size = self.0.between(MIN_SIZE + 1, MAX_SIZE).min(board.size());
        self.random_of_any_density(size)
    }

    /// A few jumps are as likely as some, and some as likely as one on nearly every square.
    fn random_of_any_density(&mut self, size: usize) -> Board {
        let max_jumps = 2 << self.0.between(0, (size * size).ilog2() as usize);
        let jumps = self.0.between(0, max_jumps);
        self.random(size, jumps)
    }

    /// A board that takes this many rolls, or the nearest number that is possible.
    pub(crate) fn with_answer(&mut self, rolls: usize) -> Board {
        let rolls = rolls.clamp(1, MAX_SQUARES - DIE);
        let min_size = (rolls + DIE).isqrt() + 1;
        let size = self.0.between(min_size.min(MAX_SIZE), (min_size + 4).min(MAX_SIZE));
        wild::build(size, Difficulty::Rolls(rolls as u32), &mut self.0)
    }
}

/// The board at another size, or the nearest that is possible. Each square keeps its number, except
/// that the old goal becomes the new one.
pub(crate) fn resized(board: &Board, size: usize) -> Board {
    let size = size.clamp(MIN_SIZE, MAX_SIZE);
    board.renumbered(size, |square| if square == board.goal() { size * size } else { square })
}

/// The board with one cell changed: one that a shortest game lands on, or could have landed on.
pub(crate) fn with_a_landing_changed(board: Board, sampler: &mut Sampler) -> Board {
    let goal = board.goal();
    let (landing, stop) = match shortest_route(&board) {
        Some(game) => {
            let roll = &game[sampler.below(game.len())];
            let landing =
                if sampler.one_in(2) { roll.landing } else { roll.from + sampler.between(1, DIE) };
            (landing, game.get(sampler.below(game.len() + 1)).map_or(goal, |roll| roll.from))
        }
        None => (sampler.between(2, goal), sampler.between(1, goal)),
    };
    with_cell_changed(board, landing.min(goal - 1), stop, sampler)
}

/// The board with any cell changed, which needs no search. Its end is often another jump's end.
#[cfg(feature = "arbitrary")]
pub(crate) fn with_any_cell_changed(board: Board, sampler: &mut Sampler) -> Board {
    let [start, other] = [(); 2].map(|()| sampler.between(2, board.goal() - 1));
    let anchor = board.after_landing(other);
    with_cell_changed(board, start, anchor, sampler)
}

/// Clears the cell, or gives it an end: often one that is special, or that is near it or `anchor`.
fn with_cell_changed(
    mut board: Board,
    start: usize,
    anchor: usize,
    sampler: &mut Sampler,
) -> Board {
    let goal = board.goal();
    let mut near =
        |square: usize| (square + sampler.between(0, 2 * DIE)).saturating_sub(DIE).clamp(1, goal);
    let ends = [1, goal, start, anchor, near(start), near(anchor), sampler.between(1, goal)];
    if board.jump(start).is_some() && sampler.one_in(4) {
        board.clear_jump(start);
    } else {
        board.set_jump(start, sampler.pick(&ends));
    }
    board
}
