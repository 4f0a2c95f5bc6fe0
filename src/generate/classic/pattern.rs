//! The route of a rated board: first its pattern of ladders and snakes, and then their places.

use super::layout::{Layout, longest_rise};
use super::look::JumpKind;
use super::skeleton::MAX_ROUTE_JUMP_COST;
use crate::board::DIE;
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;

/// Places to try for each jump.
const TRIES: usize = 6;

/// The kinds of the jumps that a shortest game takes, in order.
pub(super) struct RoutePattern(Vec<JumpKind>);

impl RoutePattern {
    /// A pattern that suits a board of this rating. `None` if the board has too few jumps, or
    /// the game too few rolls, for the one that came up.
    pub(super) fn random(
        size: usize,
        rolls: usize,
        stars: u8,
        needs_snake: bool,
        counts: Counts,
        sampler: &mut Sampler,
    ) -> Option<Self> {
        // Each snake of the route is a decision. Each other decision takes a ladder and a bait.
        let decisions = usize::from(stars) - 1;
        let snakes = match decisions {
            0 | 1 => sampler.between(needs_snake.into(), decisions),
            // Ladders alone can hardly defeat every rule of thumb. Routes with two snakes
            // fail more often than those with one, so they are chosen two times in three.
            _ => 2 - usize::from(sampler.one_in(3)),
        };
        let baits = decisions - snakes;
        let fewest = baits.max(if snakes > 0 { 2 } else { 1 });
        let max = counts.ladders.checked_sub(baits)?.min(rolls.checked_sub(snakes + 1)?);
        if snakes > counts.snakes || fewest > max {
            return None;
        }

        // Ladders of the usual length, since long ones would draw the eye to the route.
        let to_climb = (size * size + snakes * size).saturating_sub(rolls * (DIE - 1));
        let usual = to_climb.div_ceil(size * longest_rise(size) * 3 / 5);
        let first = usual.saturating_sub(1).clamp(fewest, max);
        // A long route seldom has room for many baits.
        let ladders = sampler.between(first, first + 3usize.saturating_sub(baits).min(2));
        if ladders > max {
            return None;
        }

        // A snake helps only between two ladders. Two share a gap only if there is no other.
        let mut kinds = vec![JumpKind::Ladder; ladders];
        let mut gaps = Vec::from_iter(1..ladders.max(2));
        while gaps.len() > snakes {
            gaps.remove(sampler.below(gaps.len()));
        }
        gaps.resize(snakes, 1);
        gaps.into_iter().rev().for_each(|gap| kinds.insert(gap, JumpKind::Snake));
        Some(Self(kinds))
    }

    /// Lays the jumps out for a game of `rolls`. The caller checks that they allow no shorter one.
    pub(super) fn lay(&self, size: usize, rolls: usize, sampler: &mut Sampler) -> Option<Layout> {
        let mut layout = Layout::new(size);
        let goal = layout.board.goal();
        // The rolls of the walk to each jump, and of the last one, to the goal.
        let mut walks = vec![1; self.0.len() + 1];
        for _ in walks.len()..rolls {
            walks[sampler.below(self.0.len() + 1)] += 1;
        }

        let squares = |walk: usize, sampler: &mut Sampler| walks[walk] * DIE - sampler.below(DIE);

        // A snake must fall past the walks on both sides of it, to reach a ladder that was skipped.
        let falls = self.0.iter().enumerate().map(|(jump, kind)| match kind {
            JumpKind::Snake => {
                squares(jump, sampler)
                    + squares(jump + 1, sampler)
                    + sampler.between(1, 3 * size / 4)
            }
            JumpKind::Ladder => 0,
        });
        let falls: Vec<usize> = falls.collect();
        let walked = rolls * DIE - walks.len() * DIE / 2;
        let mut to_climb = (goal + falls.iter().sum::<usize>()).checked_sub(walked)?;

        let mut from = 1;
        for (jump, &kind) in self.0.iter().enumerate() {
            let ladders_left =
                self.0[jump..].iter().filter(|&&next| next == JumpKind::Ladder).count();
            let stroke = (0..TRIES).find_map(|_| {
                let start = from + squares(jump, sampler);
                let end = match (kind, ladders_left) {
                    (JumpKind::Snake, _) => start.checked_sub(falls[jump] + sampler.below(3))?,
                    (_, 1) => goal.checked_sub(squares(jump + 1, sampler))?,
                    _ => start + to_climb * sampler.between(60, 140) / 100 / ladders_left,
                };
                let stroke = layout.stroke(start, end).filter(|stroke| stroke.kind() == kind)?;
                stroke.cost_among(&layout.strokes, MAX_ROUTE_JUMP_COST).map(|_| stroke)
            })?;
            layout.add(stroke);
            to_climb = to_climb.saturating_sub(stroke.end.saturating_sub(stroke.start));
            from = stroke.end;
        }
        Some(layout)
    }
}
