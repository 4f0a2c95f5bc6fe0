//! Local search for a good look. Every change that it keeps leaves the answer as it was.

use super::layout::Layout;
use super::look::{JumpKind, Stroke};
use crate::board::MAX_SQUARES;
use crate::generate::sample::Sampler;
use crate::solve::{Wish, min_rolls};

/// Changes to try for each jump that the board should have.
const CHANGES_PER_JUMP: usize = 150;
/// How much moving a jump may raise the cost at first. This falls to 0 by the last change.
const FIRST_TOLERANCE: usize = 60;
/// The most that adding a jump may raise the cost.
const WORTH_OF_A_JUMP: i32 = 230;
/// The extra cost allowed for each step that a change takes towards the wish.
const WORTH_OF_A_TRAIT: i32 = 300;

/// How many snakes, and how many ladders, a board should have, indexed by [`JumpKind`].
pub(super) fn quotas(size: usize, sampler: &mut Sampler) -> [usize; 2] {
    let usual = (size * size + 8 * size) / 32;
    [(); 2].map(|()| sampler.between(usual, usual + size / 6).max(1))
}

/// Adds snakes and ladders to a skeleton, and moves them about until they lie well.
pub(super) fn fill_and_tidy(
    layout: Layout,
    quotas: [usize; 2],
    wish: Wish<'_>,
    sampler: &mut Sampler,
) -> Layout {
    let size = layout.board.size();
    let changes = CHANGES_PER_JUMP * (quotas[0] + quotas[1]);

    let rolls = min_rolls(&layout.board);
    let shortfall = wish.shortfall(&layout.board);
    let mut search =
        Search { clashes: vec![[0; MAX_SQUARES]; size * size], layout, rolls, wish, shortfall };
    search.layout.strokes.clone().iter().for_each(|stroke| search.note_clashes(stroke));
    for changes_left in (0..changes).rev() {
        let kind = if sampler.one_in(2) { JumpKind::Ladder } else { JumpKind::Snake };
        if search.layout.count(kind) < quotas[kind as usize] && sampler.one_in(2) {
            search.add_one(kind, sampler);
        } else if !search.layout.strokes.is_empty() {
            search.move_one((FIRST_TOLERANCE * changes_left / changes) as i32, sampler);
        }
    }
    search.layout
}

struct Search<'a> {
    layout: Layout,
    rolls: Option<u32>,
    wish: Wish<'a>,
    /// How far the layout is from the wish. It never grows.
    shortfall: usize,
    /// The [`Stroke::clash`] of each pair of strokes on the board, indexed by their start squares.
    clashes: Vec<[i16; MAX_SQUARES]>,
}

impl Search<'_> {
    fn add_one(&mut self, kind: JumpKind, sampler: &mut Sampler) {
        // The first jump of its kind may cost ten times as much: a small board has little choice.
        let budget =
            if self.layout.count(kind) == 0 { 10 * WORTH_OF_A_JUMP } else { WORTH_OF_A_JUMP };
        if let Some(stroke) = self.layout.random_stroke(kind, sampler) {
            self.try_to_add(stroke, budget);
        }
    }

    fn move_one(&mut self, tolerance: i32, sampler: &mut Sampler) {
        let old = self.layout.remove(sampler.below(self.layout.strokes.len()));
        let new = match sampler.below(4) {
            0 => self.layout.random_stroke_from(old.start, old.kind(), sampler),
            1 => self.layout.nudge(&old, sampler),
            _ => self.layout.random_stroke(old.kind(), sampler),
        };
        let is_moved = new.is_some_and(|new| {
            let clashes =
                self.layout.strokes.iter().map(|other| self.clashes[old.start][other.start]);
            self.try_to_add(new, old.own_cost + clashes.map(i32::from).sum::<i32>() + tolerance)
        });
        if !is_moved {
            self.layout.add(old);
        }
    }

    fn note_clashes(&mut self, stroke: &Stroke) {
        for other in self.layout.strokes.iter().filter(|other| other.start != stroke.start) {
            let clash = stroke.clash(other) as i16;
            self.clashes[stroke.start][other.start] = clash;
            self.clashes[other.start][stroke.start] = clash;
        }
    }

    /// Adds the stroke if it is within budget, keeps the answer, and takes the layout no further
    /// from the wish. Returns whether it was added.
    fn try_to_add(&mut self, stroke: Stroke, budget: i32) -> bool {
        let limit = |gained: usize| budget + WORTH_OF_A_TRAIT * gained as i32;
        // The look is cheaper to judge than the answer, so it goes first.
        let Some(cost) = self.layout.cost_within(&stroke, limit(self.shortfall)) else {
            return false;
        };
        self.layout.add(stroke);
        if min_rolls(&self.layout.board) == self.rolls {
            let shortfall = self.wish.shortfall(&self.layout.board);
            if self.shortfall.checked_sub(shortfall).is_some_and(|gained| cost <= limit(gained)) {
                self.note_clashes(&stroke);
                self.shortfall = shortfall;
                return true;
            }
        }
        self.layout.remove(self.layout.strokes.len() - 1);
        false
    }
}
