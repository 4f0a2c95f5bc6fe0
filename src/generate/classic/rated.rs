//! Boards with a given number of stars.
//!
//! The skeleton is a route of a random [`RoutePattern`], with the [`decoys`] that give it its stars.
//! The search adds the other jumps and moves them all about, until the board is in its band of
//! [tries](super::tries) and defeats the [`rules_of_thumb`]. It keeps the stars, and keeps the route
//! the only shortest one.

use std::ops::Range;

use super::decoys;
use super::layout::Layout;
use super::local_search::LocalSearch;
use super::pattern::RoutePattern;
use super::rules_of_thumb;
use super::tries::Legs;
use crate::board::{Board, DIE, Jump};
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;
use crate::solve::{SoleRoute, greedy, min_rolls};

/// The tries to aim for, by rating. Each range is the upper part of the manual's band: the search stops
/// soon after it enters one, and boards at the bottom of a band feel like those of the rating below.
/// Each ends just under the band's limit, so that summing in another order cannot put a board over it.
const BANDS: [Range<f64>; 5] = [0.0..4.9, 6.5..9.9, 12.0..24.9, 28.0..59.0, 72.0..f64::INFINITY];
/// Tries that are out of their band count as one violation for each such factor.
const BAND_STEP: f64 = 1.2;
/// From this rating up, a board must defeat every rule of thumb.
const MIN_STARS_TO_DEFEAT_RULES: u8 = 3;

/// The rating leaves few places for a jump, so even a sparse board counts as this crowded.
const MIN_OVERFILL: usize = 2;

/// Plans to draw before giving up.
const PLANS: usize = 400;
/// A plan is dropped after this many routes, or this many searches.
const ROUTES_PER_PLAN: usize = 200;
const SEARCHES_PER_PLAN: usize = 4;
/// Where a board may have no room for its band, this divided by its jumps is the number of *strict*
/// searches. A fuller board gets fewer, since each takes longer.
const STRICT_EFFORT: usize = 400;

/// What a rated board is built to.
#[derive(Clone, Copy)]
pub(in crate::generate) struct Rated {
    pub(in crate::generate) size: usize,
    pub(in crate::generate) rolls: u32,
    pub(in crate::generate) stars: u8,
    pub(in crate::generate) counts: Counts,
    /// Whether the route must take a snake. The other traits come by themselves: every rated board
    /// is `unique`, and from two stars up `greedy-fails`.
    pub(in crate::generate) needs_snake: bool,
    /// Whether the board is known to have room for its band. If not, it comes as near as it can.
    pub(in crate::generate) has_room_for_band: bool,
}

/// What is drawn for each board, so that no one trick solves a whole set.
struct Plan {
    pattern: RoutePattern,
    /// Whether the highest ladder must be off the route.
    has_lure: bool,
    /// The fewest rolls that greedy play must lose. Left to itself, the search would make that nearly
    /// always one, and a greedy game would give the answer away.
    greedy_loss: u32,
}

impl Rated {
    pub(in crate::generate) fn build(self, sampler: &mut Sampler) -> Option<Board> {
        // A request has 120 jumps at most: 15 of each kind for every 100 squares.
        match self.counts.total() + 2 {
            ..=32 => self.build_with::<32>(sampler),
            33..=64 => self.build_with::<64>(sampler),
            _ => self.build_with::<128>(sampler),
        }
    }

    /// The board has `STOPS` [stops](super::tries) at most.
    fn build_with<const STOPS: usize>(self, sampler: &mut Sampler) -> Option<Board> {
        let overfill = self.counts.overfill(self.size).max(MIN_OVERFILL);
        let strict_searches =
            if self.has_room_for_band { usize::MAX } else { STRICT_EFFORT / self.counts.total() };
        let mut searches: usize = 0;
        for plans in 0..PLANS {
            let Some(plan) = self.plan(sampler) else { continue };
            for _ in 0..SEARCHES_PER_PLAN {
                // Past the strict searches, or half the plans, the band widens by a step each time. The
                // board may then be too full to keep every jump's ends clear, so that is given up too.
                let late_plans =
                    if self.has_room_for_band { 0 } else { plans.saturating_sub(PLANS / 2) };
                let slack = searches.saturating_sub(strict_searches).max(late_plans);
                let Some(skeleton) = self.skeleton::<STOPS>(&plan, slack, sampler) else { break };
                let violations =
                    |board: &Board, max: usize| self.violations::<STOPS>(board, &plan, slack, max);
                let search = LocalSearch::new(skeleton, self.counts, violations)?;
                if let Some(layout) = search.hiding_ends(slack > 0).complete(overfill, sampler) {
                    return Some(layout.board);
                }
                searches += 1;
            }
        }
        None
    }

    fn plan(self, sampler: &mut Sampler) -> Option<Plan> {
        let Self { size, rolls, stars, counts, needs_snake, .. } = self;
        let pattern =
            RoutePattern::random(size, rolls as usize, stars, needs_snake, counts, sampler)?;
        let lures_in_four = [0, 0, 1, 2, 3][usize::from(stars) - 1];
        let has_lure =
            sampler.below(4) < lures_in_four && pattern.ladders_with_baits() < counts.ladders;
        let greedy_loss = if stars == 1 { 0 } else { sampler.between(1, 3) as u32 };
        Some(Plan { pattern, has_lure, greedy_loss })
    }

    /// A route and its decoys, with the wanted stars.
    fn skeleton<const STOPS: usize>(
        self,
        plan: &Plan,
        slack: usize,
        sampler: &mut Sampler,
    ) -> Option<Layout> {
        let missing_stars =
            |board: &Board| self.stars.checked_sub(self.route(board, plan)?.stars).map(usize::from);
        for _ in 0..ROUTES_PER_PLAN {
            let route = plan.pattern.lay(self.size, self.rolls as usize, sampler)?;
            let Some(layout) = decoys::add(route, missing_stars, plan.has_lure, sampler) else {
                continue;
            };
            // More jumps seldom make a board easier.
            let tries =
                Legs::<STOPS>::of(&layout.board).tries(&self.route(&layout.board, plan)?.jumps);
            if tries < self.band().end || self.steps_from_band(tries) <= slack {
                return Some(layout);
            }
        }
        None
    }

    /// The board's route, if it is the only shortest one, and has the planned rolls and pattern.
    fn route(self, board: &Board, plan: &Plan) -> Option<SoleRoute> {
        // The count is far cheaper than the route, and rules out most boards.
        if min_rolls(board)? != self.rolls {
            return None;
        }
        SoleRoute::of(board).filter(|route| plan.pattern.is_that_of(&route.jumps))
    }

    /// How far a board is from what is wanted, if its band is wider by `slack` steps. `None` if its
    /// route, stars or lure are not as planned, or if the count is over `max`. The cheap checks come first.
    fn violations<const STOPS: usize>(
        self,
        board: &Board,
        plan: &Plan,
        slack: usize,
        max: usize,
    ) -> Option<usize> {
        let within_max = |violations: usize| (violations <= max).then_some(violations);
        let route = self.route(board, plan).filter(|route| route.stars == self.stars)?;
        if plan.has_lure && route.jumps.contains(&rules_of_thumb::highest_ladder(board)?) {
            return None;
        }
        let must_defeat_rules = self.stars >= MIN_STARS_TO_DEFEAT_RULES;
        let wanted = self.rolls + plan.greedy_loss;
        let greedy = greedy::rolls(board, wanted as u16).map_or(wanted, u32::from);
        let winners =
            if must_defeat_rules { rules_of_thumb::winners(board, self.rolls) } else { 0 };
        let mut violations = within_max((wanted - greedy) as usize + winners)?;
        let legs = Legs::<STOPS>::of(board);
        if must_defeat_rules && !plan.pattern.has_snake() {
            violations += usize::from(!self.has_tempting_snake(board, &legs));
        }
        let steps = self.steps_from_band(legs.tries(&route.jumps)).saturating_sub(slack);
        within_max(violations + steps)
    }

    /// Whether a snake leads straight to a ladder that climbs well past it, in a game that is just one
    /// roll too long.
    fn has_tempting_snake<const STOPS: usize>(self, board: &Board, legs: &Legs<STOPS>) -> bool {
        legs.games_by_jump().any(|((head, tail), rolls): (Jump, u32)| {
            tail < head && rolls == self.rolls + 1 && greedy::highest(board, tail) > head + DIE
        })
    }

    fn band(self) -> Range<f64> {
        BANDS[usize::from(self.stars) - 1].clone()
    }

    fn steps_from_band(self, tries: f64) -> usize {
        let band = self.band();
        let (mut factor, mut steps) = ((band.start / tries).max(tries / band.end), 0);
        while factor > 1.0 {
            (factor, steps) = (factor / BAND_STEP, steps + 1);
        }
        steps
    }
}
