//! Jumps that lead a player away from the shortest route. There are three kinds.
//!
//! - A *bait* is a ladder that carries the player past the foot of the route's next ladder. To turn
//!   it down is a decision.
//! - A *false link* misleads a player who works back from the goal. It is a long jump that ends just
//!   before one of the route's jumps, and starts lower than the jump that really comes before.
//! - A *lure* is a ladder that ends higher than the route's last, so that the highest ladder is not
//!   always the one to head for.

use super::layout::Layout;
use super::look::{JumpKind, Stroke};
use super::skeleton::MAX_ROUTE_JUMP_COST;
use crate::board::{Board, DIE, Jump};
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;

/// Places to try for each decoy.
const TRIES: usize = 80;

pub(super) fn has_false_link(board: &Board, route: &[Jump]) -> bool {
    // Players cross out short jumps, and snakes that fall behind every ladder worth going back for.
    let first_foot = board.jumps().find(|(start, end)| start < end).map_or(0, |(foot, _)| foot);
    let is_long = |&(start, end): &Jump| {
        end > start + 2 * DIE || (start > end + DIE + 1 && end > first_foot + DIE)
    };
    board.jumps().filter(|jump| is_long(jump) && !route.contains(jump)).any(|(start, end)| {
        let rolls = |from: usize, to: usize| (to - from).div_ceil(DIE);
        route.windows(2).any(|pair| {
            let ((right_start, right_end), (next, _)) = (pair[0], pair[1]);
            start < right_start && end < next && rolls(end, next) <= rolls(right_end, next)
        })
    })
}

pub(super) fn has_lure(board: &Board, route: &[Jump]) -> bool {
    let last_top = route.last().map_or(0, |&(_, top)| top);
    board.jumps().any(|(foot, top)| top > last_top && top > foot + DIE)
}

/// Adds baits and a lure to a layout that holds just a route.
pub(super) struct DecoyPlacer<F> {
    pub(super) layout: Layout,
    route: Vec<Jump>,
    counts: Counts,
    /// How many stars a board lacks, or `None` if its route is no longer the only shortest one.
    missing_stars: F,
    /// How many the layout lacks.
    missing: usize,
}

impl<F: Fn(&Board) -> Option<usize>> DecoyPlacer<F> {
    pub(super) fn new(layout: Layout, counts: Counts, missing_stars: F) -> Option<Self> {
        let missing = missing_stars(&layout.board)?;
        let route = layout.strokes.iter().map(|jump| (jump.start, jump.end)).collect();
        Some(Self { layout, route, counts, missing_stars, missing })
    }

    /// Baits legs in a random order until no star is missing. Returns `false` if the legs run out
    /// first.
    pub(super) fn add_baits(&mut self, sampler: &mut Sampler) -> bool {
        let leg_starts = [1].into_iter().chain(self.route.iter().map(|&(_, end)| end));
        let legs = leg_starts.zip(&self.route).filter(|(_, (start, end))| start < end);
        let mut legs = Vec::from_iter(legs.map(|(from, &(foot, _))| (from, foot)));
        while (1..=legs.len()).contains(&self.missing) {
            let (from, foot) = legs.swap_remove(sampler.below(legs.len()));
            let reach = (from + (foot - from).next_multiple_of(DIE)).min(self.layout.board.goal());
            let bait = |layout: &Layout| {
                let start = sampler.between(from + 1, reach);
                let ladder = layout.random_stroke_from(start, JumpKind::Ladder, sampler);
                ladder.filter(|ladder| ladder.end > foot)
            };
            self.add(bait, 1, |_, _| true);
        }
        self.missing == 0
    }

    /// Returns whether there was a place for one.
    pub(super) fn add_lure(&mut self, sampler: &mut Sampler) -> bool {
        let last_top = self.route.last().map_or(1, |&(_, top)| top);
        let lure = |layout: &Layout| {
            let top = sampler.between(last_top, layout.board.goal());
            // A snake from the top, turned round.
            layout.stroke(layout.random_stroke_from(top, JumpKind::Snake, sampler)?.end, top)
        };
        self.add(lure, 0, has_lure)
    }

    /// Adds the first of the proposed strokes that is tidy enough, gains at least `stars`, and
    /// `serves` its purpose. Returns whether there was one.
    fn add(
        &mut self,
        mut propose: impl FnMut(&Layout) -> Option<Stroke>,
        stars: usize,
        serves: fn(&Board, &[Jump]) -> bool,
    ) -> bool {
        for _ in 0..TRIES {
            let Some(stroke) = propose(&self.layout).filter(|stroke| {
                self.layout.count(stroke.kind()) < stroke.kind().count_in(self.counts)
                    && self.layout.cost(stroke) <= MAX_ROUTE_JUMP_COST
            }) else {
                continue;
            };
            self.layout.add(stroke);
            if serves(&self.layout.board, &self.route)
                && let Some(missing) = (self.missing_stars)(&self.layout.board)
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
