//! Local search for a good look. Every change that it keeps leaves the answer as it was.

use super::layout::Layout;
use super::look::{JumpKind, Stroke};
use crate::board::{Board, MAX_SQUARES};
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;

/// Changes to try for each jump that the board should have.
const CHANGES_PER_JUMP: usize = 150;
/// The search gives up after this many changes without progress, for each jump on the board.
const MAX_STALLED_CHANGES_PER_JUMP: usize = 200;
/// How much moving a jump may raise the cost at first. This falls to 0 by the last change.
const FIRST_TOLERANCE: usize = 60;
/// The most that adding a jump may raise the cost.
const COST_ALLOWED_PER_JUMP: i32 = 230;
/// The extra cost allowed for each violation that a change removes.
const COST_ALLOWED_PER_VIOLATION: i32 = 300;

/// Adds snakes and ladders to a skeleton, and moves them about until they lie well.
pub(super) struct LocalSearch<F> {
    layout: Layout,
    /// How many jumps of each kind the board should have.
    counts: Counts,
    /// `count_violations(board, max)` is `None` for a board that must be rejected, such as one with
    /// another answer. It may stop counting above `max`, and give `None` then too.
    count_violations: F,
    /// The current layout's count. No change that raises it is kept.
    violations: usize,
    /// The most that adding a jump may raise the cost.
    cost_allowed_per_jump: i32,
    /// Whether a jump may pass right over an end of another, if that is within budget.
    may_hide_ends: bool,
    /// How much each stroke on the board adds to the cost, by its start square.
    costs: [i32; MAX_SQUARES],
}

impl<F: Fn(&Board, usize) -> Option<usize>> LocalSearch<F> {
    /// `None` if `count_violations` rejects the skeleton.
    pub(super) fn new(skeleton: Layout, counts: Counts, count_violations: F) -> Option<Self> {
        let mut search = Self {
            violations: count_violations(&skeleton.board, usize::MAX)?,
            costs: [0; MAX_SQUARES],
            may_hide_ends: true,
            layout: skeleton,
            counts,
            count_violations,
            cost_allowed_per_jump: COST_ALLOWED_PER_JUMP,
        };
        for (index, stroke) in search.layout.strokes.iter().enumerate() {
            note_arrival(&mut search.costs, stroke, &search.layout.strokes[..index]);
        }
        Some(search)
    }

    pub(super) fn hiding_ends(self, may_hide_ends: bool) -> Self {
        Self { may_hide_ends, ..self }
    }

    /// Makes a fixed number of changes. The layout may end with too few jumps, or with violations.
    pub(super) fn polish(mut self, sampler: &mut Sampler) -> Layout {
        let changes = CHANGES_PER_JUMP * self.counts.total();
        // The tolerance falls evenly. This many of the changes, the last, are made with a lower one.
        let changes_below = |tolerance: usize| (tolerance * changes).div_ceil(FIRST_TOLERANCE);
        for tolerance in (0..FIRST_TOLERANCE).rev() {
            for _ in changes_below(tolerance)..changes_below(tolerance + 1) {
                self.change(tolerance, sampler);
            }
        }
        self.layout
    }

    /// Searches until the board has exactly its jumps and no violation, and then polishes it. `None`
    /// if progress stalls. The greater the `overfill`, the sooner the search grows less choosy.
    pub(super) fn complete(mut self, overfill: usize, sampler: &mut Sampler) -> Option<Layout> {
        let (mut min, mut stalled_changes) = (usize::MAX, 0);
        loop {
            let room =
                |kind: JumpKind| kind.count_in(self.counts).checked_sub(self.layout.count(kind));
            let left_to_do = self.violations + room(JumpKind::Snake)? + room(JumpKind::Ladder)?;
            if left_to_do == 0 {
                break;
            }
            stalled_changes = if left_to_do < min { 0 } else { stalled_changes + 1 };
            if stalled_changes > MAX_STALLED_CHANGES_PER_JUMP * self.counts.total() {
                return None;
            }
            min = left_to_do;
            // A crowded board has no tidy place for one more jump, so the search grows less choosy.
            self.cost_allowed_per_jump =
                COST_ALLOWED_PER_JUMP + (stalled_changes * overfill / 10) as i32;
            self.change(FIRST_TOLERANCE, sampler);
        }
        Some(self.polish(sampler))
    }

    /// Tries to add a jump or to move one. A move may raise the cost by `tolerance`.
    #[inline(always)]
    fn change(&mut self, tolerance: usize, sampler: &mut Sampler) {
        let kind = if sampler.one_in(2) { JumpKind::Ladder } else { JumpKind::Snake };
        if self.layout.count(kind) < kind.count_in(self.counts) && sampler.one_in(2) {
            self.add_one(kind, sampler);
        } else if !self.layout.strokes.is_empty() {
            self.move_one(tolerance as i32, sampler);
        }
    }

    fn add_one(&mut self, kind: JumpKind, sampler: &mut Sampler) {
        // The first jump of its kind may cost ten times as much: a small board has little choice.
        let budget = self.cost_allowed_per_jump * if self.layout.count(kind) == 0 { 10 } else { 1 };
        if let Some(stroke) = self.layout.random_stroke(kind, sampler) {
            self.try_to_place(stroke, budget, self.layout.strokes.len());
        }
    }

    #[inline(always)]
    fn move_one(&mut self, tolerance: i32, sampler: &mut Sampler) {
        let last = self.layout.strokes.len() - 1;
        let index = sampler.below(last + 1);
        let strokes = &mut self.layout.strokes[..];
        let old = strokes[index];
        // It goes last, where it can be replaced. The new order stays even if it is not, as seeds expect.
        strokes.swap(index, last);
        if let Some(new) = self.layout.random_move(&old, sampler)
            && (new.start, new.end) != (old.start, old.end)
        {
            self.try_to_place(new, self.costs[old.start] + tolerance, last);
        }
    }

    /// Puts the stroke on the board if it is within budget and adds no violation. The first `kept` strokes stay,
    /// and it replaces the one after them, if there is one.
    #[inline(always)]
    fn try_to_place(&mut self, stroke: Stroke, budget: i32, kept: usize) {
        // The look is cheaper to judge than the answer, so it goes first.
        let limit = budget + COST_ALLOWED_PER_VIOLATION * self.violations as i32;
        if let Some(cost) = stroke.cost_among(&self.layout.strokes[..kept], limit) {
            let max = self.violations.min(((limit - cost) / COST_ALLOWED_PER_VIOLATION) as usize);
            self.place_within(stroke, max, kept);
        }
    }

    /// As [`try_to_place`](Self::try_to_place), if the board is left with `max` violations at most.
    fn place_within(&mut self, stroke: Stroke, max: usize, kept: usize) {
        if !self.may_hide_ends
            && self.layout.strokes[..kept].iter().any(|it| it.hides_an_end(&stroke))
        {
            return;
        }
        let old = self.layout.strokes.get(kept).copied();
        if old.is_some() {
            self.layout.remove_last();
        }
        self.layout.add(stroke);
        match (self.count_violations)(&self.layout.board, max) {
            Some(violations) if violations <= max => {
                let others = &self.layout.strokes[..kept];
                if let Some(old) = old {
                    others.iter().for_each(|other| self.costs[other.start] -= old.clash(other));
                }
                note_arrival(&mut self.costs, &stroke, others);
                self.violations = violations;
            }
            _ => {
                self.layout.remove_last();
                old.into_iter().for_each(|old| self.layout.add(old));
            }
        }
    }
}

/// Brings the strokes' costs up to date with one that has joined the `others`.
fn note_arrival(costs: &mut [i32], stroke: &Stroke, others: &[Stroke]) {
    costs[stroke.start] = stroke.own_cost;
    for other in others {
        let clash = stroke.clash(other);
        costs[other.start] += clash;
        costs[stroke.start] += clash;
    }
}
