//! Detours: boards with any number of jumps, which a [local search](super::local_search) has moved
//! until the shortest game takes many rolls that look poor.
//!
//! A maze or a race fills the board. These can be nearly empty, which is where solvers take short cuts.

use super::local_search::{Measures, Roll, improve};
use crate::board::{Board, DIE};
use crate::generate::Sampler;

#[derive(Clone, Copy)]
pub(crate) struct DetourPlan {
    jumps: usize,
    longest_ladder: usize,
    /// With 0, there are no snakes.
    longest_snake: usize,
    points: Points,
    changes: usize,
}

/// What a roll of the shortest game is worth for each thing that it does.
#[derive(Clone, Copy)]
struct Points {
    passes_up_a_higher_end: usize,
    takes_a_snake: usize,
    takes_a_ladder: usize,
    starts_far_behind: usize,
    is_small: usize,
    any: usize,
}

impl DetourPlan {
    /// A plan for a size of 4 or more.
    pub(crate) fn random(size: usize, sampler: &mut Sampler) -> Self {
        let goal = size * size;
        let jumps = [2, 3, 4, 6, 8, 12, size, 2 * size, 3 * size, goal / 4, goal / 2, goal];
        let [passes_up, takes_a_snake, takes_a_ladder, starts_far_behind, is_small] =
            [(); 5].map(|()| sampler.pick(&[0, 0, 1, 3]));
        Self {
            jumps: sampler.pick(&jumps),
            longest_ladder: sampler.pick(&[DIE, 2 * DIE, size, 2 * size, goal / 4, goal, goal]),
            longest_snake: sampler.pick(&[0, DIE, 2 * DIE, 2 * size, goal / 4, goal, goal]),
            points: Points {
                passes_up_a_higher_end: passes_up + 1,
                takes_a_snake,
                takes_a_ladder,
                starts_far_behind,
                is_small,
                any: sampler.pick(&[0, 0, 1]),
            },
            changes: sampler.pick(&[300, 1_000, 3_000]),
        }
    }

    fn worth(self, board: &Board, Roll { from, landing, end, leader, .. }: Roll) -> usize {
        let furthest = board.goal().min(from + DIE);
        let passes_up_a_higher_end = (from + 1..=furthest).any(|it| board.after_landing(it) > end);
        let points = self.points;
        points.any
            + points.passes_up_a_higher_end * usize::from(passes_up_a_higher_end)
            + points.takes_a_snake * usize::from(end < landing)
            + points.takes_a_ladder * usize::from(end > landing)
            + points.starts_far_behind * usize::from(from + DIE <= leader)
            + points.is_small * usize::from(landing < furthest)
    }

    fn random_end(self, start: usize, goal: usize, sampler: &mut Sampler) -> usize {
        match self.longest_snake == 0 || sampler.one_in(2) {
            true => sampler.between(start + 1, goal.min(start + self.longest_ladder)),
            false => sampler.between(start.saturating_sub(self.longest_snake).max(1), start),
        }
    }

    /// The board with one jump moved: a little, or next to another jump, or anywhere.
    fn changed(self, mut board: Board, sampler: &mut Sampler) -> Option<Board> {
        let (goal, jumps) = (board.goal(), board.starts().len());
        let (old_start, old_end) = board.jumps().nth(sampler.below(jumps))?;
        let (other_start, other_end) = board.jumps().nth(sampler.below(jumps))?;
        let (other, anywhere) = (sampler.pick(&[other_start, other_end]), sampler.below(goal));
        let [near_start, near_other, near_end] = [old_start, other, old_end]
            .map(|square| (square + sampler.between(0, 2 * DIE)).saturating_sub(DIE));
        let start = sampler.pick(&[old_start, near_start, near_other, anywhere]).clamp(2, goal - 1);
        let end = match start.abs_diff(old_start) <= DIE && sampler.one_in(2) {
            true => near_end.clamp(
                start.saturating_sub(self.longest_snake).max(1),
                goal.min(start + self.longest_ladder),
            ),
            false => self.random_end(start, goal, sampler),
        };
        if jumps >= self.jumps {
            board.clear_jump(old_start);
        }
        board.set_jump(start, end);
        Some(board)
    }
}

pub(crate) fn build(size: usize, plan: DetourPlan, sampler: &mut Sampler) -> Board {
    let mut board = Board::plain(size);
    for _ in 0..plan.jumps {
        let start = sampler.between(2, board.goal() - 1);
        board.set_jump(start, plan.random_end(start, board.goal(), sampler));
    }
    let measures = |it: &Board| Measures::new(it, |so_far, roll| so_far + plan.worth(it, roll));
    improve(&mut board, plan.changes, measures, |board| plan.changed(board, sampler));
    board
}
