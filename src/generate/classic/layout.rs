//! A classic board in the making.

use super::look::{JumpKind, Stroke};
use crate::board::set::SquareSet;
use crate::board::{Board, zigzag};
use crate::generate::sample::Sampler;

/// A board on which no two jumps share a square, as a start or as an end, with a [`Stroke`] for
/// each jump.
pub(super) struct Layout {
    pub(super) board: Board,
    pub(super) strokes: Vec<Stroke>,
    /// Squares that no new jump may start or end on.
    taken: SquareSet,
}

impl Layout {
    pub(super) fn new(size: usize) -> Self {
        let board = Board::plain(size);
        let mut taken = SquareSet::of(1);
        taken.insert(board.goal());
        Self { board, strokes: Vec::new(), taken }
    }

    /// The stroke between two squares, if it is upright and both are free.
    pub(super) fn stroke(&self, start: usize, end: usize) -> Option<Stroke> {
        let is_free = |square: usize| {
            (1..=self.board.goal()).contains(&square) && !self.taken.contains(square)
        };
        (is_free(start) && is_free(end))
            .then(|| Stroke::new(self.board.size(), start, end))
            .filter(Stroke::is_upright)
    }

    /// A random stroke of moderate length from `start`, if it fits.
    pub(super) fn random_stroke_from(
        &self,
        start: usize,
        kind: JumpKind,
        sampler: &mut Sampler,
    ) -> Option<Stroke> {
        let size = self.board.size();
        let rise = sampler.between(1, longest_rise(size));
        let lean = rise.min(3) + 1;
        let (row, column) = zigzag::cell_of(size, start);
        let row = if kind == JumpKind::Ladder { row.checked_sub(rise)? } else { row + rise };
        let column = (column + sampler.between(0, 2 * lean)).checked_sub(lean)?;
        self.stroke(start, self.board.square_at(row, column)?)
    }

    /// A random stroke of moderate length, if it fits.
    pub(super) fn random_stroke(&self, kind: JumpKind, sampler: &mut Sampler) -> Option<Stroke> {
        self.random_stroke_from(sampler.between(2, self.board.goal() - 1), kind, sampler)
    }

    /// `stroke` with each end moved along by up to two squares, if it fits and keeps its kind.
    pub(super) fn nudge(&self, stroke: &Stroke, sampler: &mut Sampler) -> Option<Stroke> {
        let mut shift = |square: usize| square + sampler.between(0, 4) - 2;
        self.stroke(shift(stroke.start), shift(stroke.end))
            .filter(|moved| moved.kind() == stroke.kind())
    }

    /// How much adding `stroke` would raise the layout's cost.
    pub(super) fn cost(&self, stroke: &Stroke) -> i32 {
        self.cost_within(stroke, i32::MAX).unwrap_or(i32::MAX)
    }

    /// [`cost`](Self::cost), if that is `limit` or less. No part of a cost is negative, so the sum
    /// can stop early, and for most strokes it does.
    pub(super) fn cost_within(&self, stroke: &Stroke, limit: i32) -> Option<i32> {
        let add = |cost: i32, part: i32| Some(cost + part).filter(|&cost| cost <= limit);
        let own = add(0, stroke.own_cost)?;
        self.strokes.iter().try_fold(own, |cost, other| add(cost, stroke.clash(other)))
    }

    pub(super) fn add(&mut self, stroke: Stroke) {
        self.board.set_jump(stroke.start, stroke.end);
        self.taken.insert(stroke.start);
        self.taken.insert(stroke.end);
        self.strokes.push(stroke);
    }

    pub(super) fn remove(&mut self, index: usize) -> Stroke {
        let stroke = self.strokes.swap_remove(index);
        self.board.clear_jump(stroke.start);
        self.taken.remove(stroke.start);
        if stroke.end != self.board.goal() {
            self.taken.remove(stroke.end);
        }
        stroke
    }

    /// Whether a jump passes right over an end of another, or jumps cross more than once.
    pub(super) fn is_tangled(&self) -> bool {
        let pairs = || {
            let strokes = self.strokes.iter().enumerate();
            strokes.flat_map(|(index, a)| self.strokes[..index].iter().map(move |b| (a, b)))
        };
        pairs().any(|(a, b)| a.hides_an_end_of(b) || b.hides_an_end_of(a))
            || pairs().filter(|(a, b)| a.crosses(b)).count() > 1
    }

    pub(super) fn count(&self, kind: JumpKind) -> usize {
        self.strokes.iter().filter(|stroke| stroke.kind() == kind).count()
    }
}

/// The most rows that a jump spans, unless a short game needs longer ladders.
pub(super) fn longest_rise(size: usize) -> usize {
    (size / 2).clamp(2, size / 4 + 3)
}
