//! Small changes to a board, to learn what a failure depends on.

use super::assorted::sampler;
use crate::board::{Board, DIE, MAX_SIZE, MIN_SIZE};
use crate::generate::Sampler;
use crate::solve::shortest_game;

/// Makes the same edits on every run.
pub(crate) struct Editor(Sampler);

impl Editor {
    pub(crate) fn new() -> Self {
        Self(sampler(0, 1))
    }

    /// One of the boards, with a cell changed, with fewer jumps, or at the next size up or down.
    pub(crate) fn edit_one_of(&mut self, boards: &[Board]) -> Board {
        let board = &boards[self.0.below(boards.len())];
        match self.0.below(5) {
            0 => self.thinned(board),
            1 => {
                resized(board, (board.size() + self.0.between(0, 2) - 1).clamp(MIN_SIZE, MAX_SIZE))
            }
            2 => {
                let (mut board, goal) = (board.clone(), board.goal());
                let starts: Vec<usize> = board.jumps().map(|(start, _)| start).chain([2]).collect();
                board.set_jump(self.0.pick(&starts), self.0.between(1, goal));
                board
            }
            _ => changed(board.clone(), &mut self.0),
        }
    }

    /// The board with only its snakes, only its ladders, a few of its jumps, or none.
    pub(crate) fn thinned(&mut self, board: &Board) -> Board {
        let (mut thinned, jumps) = (board.clone(), board.jumps().count());
        let kind = self.0.below(4);
        for (start, end) in board.jumps() {
            let keeps = [end < start, end > start, self.0.below(jumps) < 2, false];
            if !keeps[kind] {
                thinned.clear_jump(start);
            }
        }
        thinned
    }
}

/// The board at another size. Each square keeps its number, except that the old goal becomes the
/// new one.
fn resized(board: &Board, size: usize) -> Board {
    board.renumbered(size, |square| if square == board.goal() { size * size } else { square })
}

/// The board with one cell changed: one that a shortest game lands on, or could have landed on.
pub(super) fn changed(mut board: Board, sampler: &mut Sampler) -> Board {
    let goal = board.goal();
    let anywhere = sampler.between(1, goal);
    let (landing, stop) = match shortest_game(&board) {
        Some(game) => {
            let roll = sampler.below(game.dice().len());
            let die = if sampler.one_in(2) { game.dice()[roll] } else { sampler.between(1, DIE) };
            (game.path()[roll] + die, sampler.pick(game.path()))
        }
        None => (sampler.between(2, goal), anywhere),
    };
    let start = landing.min(goal - 1);
    let near = |square: usize, sampler: &mut Sampler| {
        (square + sampler.between(0, 2 * DIE)).saturating_sub(DIE).clamp(1, goal)
    };
    let ends = [1, goal, start, stop, anywhere, near(start, sampler), near(stop, sampler)];
    if board.jump(start).is_some() && sampler.one_in(4) {
        board.clear_jump(start);
    } else {
        board.set_jump(start, sampler.pick(&ends));
    }
    board
}
