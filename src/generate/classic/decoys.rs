//! Ladders that lead a player away from the shortest route. There are two kinds.
//!
//! - A *bait* carries the player past the foot of the route's next ladder. To turn it down is a decision.
//! - A *lure* ends higher than any ladder of the route, so that the highest is not the one to head for.

use super::layout::Layout;
use super::look::{JumpKind, Stroke};
use super::skeleton::MAX_ROUTE_JUMP_COST;
use crate::board::{Board, DIE};
use crate::generate::sample::Sampler;

/// Places to try for each decoy.
const PLACES: usize = 160;

/// Adds the baits that a route needs, and a lure if it `has_lure`. `None` if they have no place.
///
/// `missing_stars` gives how many stars a board lacks, or `None` if the route is no longer its only
/// shortest one.
pub(super) fn add(
    route: Layout,
    missing_stars: impl Fn(&Board) -> Option<usize>,
    has_lure: bool,
    sampler: &mut Sampler,
) -> Option<Layout> {
    let mut placer = Placer { missing: missing_stars(&route.board)?, layout: route, missing_stars };
    (placer.add_baits(sampler) && (!has_lure || placer.add_lure(sampler))).then_some(placer.layout)
}

struct Placer<F> {
    layout: Layout,
    missing_stars: F,
    /// How many stars the layout lacks.
    missing: usize,
}

impl<F: Fn(&Board) -> Option<usize>> Placer<F> {
    /// Baits legs in a random order until no star is missing. Returns `false` if the legs run out first.
    fn add_baits(&mut self, sampler: &mut Sampler) -> bool {
        let route = &self.layout.strokes;
        let legs = [1].into_iter().chain(route.iter().map(|jump| jump.end)).zip(route);
        let legs = legs.filter(|(_, jump)| jump.kind() == JumpKind::Ladder);
        let mut legs = Vec::from_iter(legs.map(|(from, ladder)| (from, ladder.start)));
        while (1..=legs.len()).contains(&self.missing) {
            let (from, foot) = legs.swap_remove(sampler.below(legs.len()));
            let reach = (from + (foot - from).next_multiple_of(DIE)).min(self.layout.board.goal());
            self.add(1, |layout| {
                let start = sampler.between(from + 1, reach);
                let ladder = layout.random_stroke_from(start, JumpKind::Ladder, sampler);
                ladder.filter(|ladder| ladder.end > foot)
            });
        }
        self.missing == 0
    }

    /// Returns whether there was a place for one.
    fn add_lure(&mut self, sampler: &mut Sampler) -> bool {
        let highest = self.layout.strokes.iter().map(|jump| jump.end).fold(1, usize::max);
        self.add(0, |layout| {
            let top = sampler.between(highest, layout.board.goal());
            // A snake from the top, turned round.
            layout.stroke(layout.random_stroke_from(top, JumpKind::Snake, sampler)?.end, top)
        })
    }

    /// Adds the first of the proposed strokes that is tidy enough and gains at least `stars`. Returns
    /// whether there was one.
    fn add(&mut self, stars: usize, mut propose: impl FnMut(&Layout) -> Option<Stroke>) -> bool {
        for _ in 0..PLACES {
            let is_tidy = |stroke: &Stroke| self.layout.cost(stroke) <= MAX_ROUTE_JUMP_COST;
            let Some(stroke) = propose(&self.layout).filter(is_tidy) else { continue };
            self.layout.add(stroke);
            if let Some(missing) = (self.missing_stars)(&self.layout.board)
                && missing + stars <= self.missing
            {
                self.missing = missing;
                return true;
            }
            self.layout.remove_last();
        }
        false
    }
}
