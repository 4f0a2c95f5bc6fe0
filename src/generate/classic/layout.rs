//! A classic board in the making.

use super::grid::Grid;
use super::look::{JumpKind, Stroke};
use crate::board::{Board, MAX_SQUARES};
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;

/// A board on which no two jumps share a square, as a start or as an end, with a [`Stroke`] for
/// each jump.
pub(super) struct Layout {
    pub(super) board: Board,
    pub(super) strokes: Vec<Stroke>,
    pub(super) grid: &'static Grid,
    /// Whether a new jump may start or end on each square.
    is_free: [bool; MAX_SQUARES + 1],
    ladders: usize,
}

impl Layout {
    pub(super) fn new(size: usize) -> Self {
        let board = Board::plain(size);
        let mut is_free = [false; MAX_SQUARES + 1];
        is_free[2..board.goal()].fill(true);
        Self { board, strokes: Vec::new(), grid: Grid::of(size), is_free, ladders: 0 }
    }

    /// The stroke between two squares, if it is upright and both are free.
    #[inline(always)]
    pub(super) fn stroke(&self, start: usize, end: usize) -> Option<Stroke> {
        // The last entry stands for every square beyond. It is never free, since at most it is the goal.
        let is_free = |square: usize| self.is_free[square.min(MAX_SQUARES)];
        if is_free(start) & is_free(end) { Stroke::new(self.grid, start, end) } else { None }
    }

    /// A random stroke of moderate length from `start`, if it fits.
    #[inline(always)]
    pub(super) fn random_stroke_from(
        &self,
        start: usize,
        kind: JumpKind,
        sampler: &mut Sampler,
    ) -> Option<Stroke> {
        self.random_stroke_within(start, kind, longest_rise(self.board.size()), sampler)
    }

    /// A random stroke from `start` that spans `rows` at most, if it fits.
    #[inline(always)]
    pub(super) fn random_stroke_within(
        &self,
        start: usize,
        kind: JumpKind,
        rows: usize,
        sampler: &mut Sampler,
    ) -> Option<Stroke> {
        let rise = sampler.between(1, rows) as i32;
        let lean = rise.min(3) + 1;
        let (column, row) = self.grid.cell(start);
        let row = row + if kind == JumpKind::Ladder { -rise } else { rise };
        // To draw a column for a ladder that has left the board would change seeded output.
        if row < 0 {
            return None;
        }
        let column = column + sampler.between(0, 2 * lean as usize) as i32 - lean;
        self.stroke(start, self.grid.square(column, row))
    }

    /// A random stroke of moderate length, if it fits.
    #[inline(always)]
    pub(super) fn random_stroke(&self, kind: JumpKind, sampler: &mut Sampler) -> Option<Stroke> {
        self.random_stroke_from(sampler.between(2, self.board.goal() - 1), kind, sampler)
    }

    /// A random stroke that could replace `old`, if it fits: one of its kind, from the same start, or
    /// with each end moved along by up to two squares, or anywhere.
    #[inline(always)]
    pub(super) fn random_move(&mut self, old: &Stroke, sampler: &mut Sampler) -> Option<Stroke> {
        self.set_free(old, true);
        let new = match sampler.below(4) {
            0 => self.random_stroke_from(old.start, old.kind(), sampler),
            1 => {
                let mut shift = |square: usize| square + sampler.between(0, 4) - 2;
                self.stroke(shift(old.start), shift(old.end)).filter(|it| it.kind() == old.kind())
            }
            _ => self.random_stroke(old.kind(), sampler),
        };
        self.set_free(old, false);
        new
    }

    /// How much adding `stroke` would raise the layout's cost.
    pub(super) fn cost(&self, stroke: &Stroke) -> i32 {
        stroke.cost_among(&self.strokes, i32::MAX).unwrap_or(i32::MAX)
    }

    pub(super) fn add(&mut self, stroke: Stroke) {
        self.board.set_jump(stroke.start, stroke.end);
        self.set_free(&stroke, false);
        self.ladders += usize::from(stroke.kind() == JumpKind::Ladder);
        self.strokes.push(stroke);
    }

    pub(super) fn remove_last(&mut self) {
        let Some(stroke) = self.strokes.pop() else { return };
        self.board.clear_jump(stroke.start);
        self.set_free(&stroke, true);
        self.ladders -= usize::from(stroke.kind() == JumpKind::Ladder);
    }

    #[inline(always)]
    fn set_free(&mut self, stroke: &Stroke, is_free: bool) {
        self.is_free[stroke.start] = is_free;
        self.is_free[stroke.end] = is_free & (stroke.end != self.board.goal());
    }

    /// Whether a jump passes right over an end of another, or jumps cross more than once.
    pub(super) fn is_tangled(&self) -> bool {
        let pairs = || {
            let strokes = self.strokes.iter().enumerate();
            strokes.flat_map(|(index, a)| self.strokes[..index].iter().map(move |b| (a, b)))
        };
        pairs().any(|(a, b)| a.hides_an_end(b)) || pairs().filter(|(a, b)| a.crosses(b)).count() > 1
    }

    pub(super) fn count(&self, kind: JumpKind) -> usize {
        kind.count_in(Counts { snakes: self.strokes.len() - self.ladders, ladders: self.ladders })
    }
}

/// The most rows that a jump spans, unless a short game needs longer ladders.
pub(super) fn longest_rise(size: usize) -> usize {
    (size / 2).clamp(2, size / 4 + 3)
}
