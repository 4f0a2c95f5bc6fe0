//! Boards with a given number of stars.
//!
//! The skeleton is a route of a random [`RoutePattern`], with [`decoys`] that tempt a player off
//! it. The search then adds the other jumps and moves them all about, until the rules of thumb lose
//! as they should. It keeps the rating, and keeps the route the only shortest one.

use std::iter::repeat_n;

use super::decoys::{self, DecoyPlacer};
use super::heuristics::Player;
use super::layout::Layout;
use super::local_search::LocalSearch;
use super::losses::{LOSS_CAP, Losses};
use super::pattern::RoutePattern;
use crate::board::Board;
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;
use crate::solve::{SoleRoute, min_rolls};

/// From this rating up, a board must defeat every rule of thumb.
const MIN_STARS_TO_DEFEAT_HEURISTICS: u8 = 3;

/// Patterns to try for each of the [`Losses`], and then for any losses at all.
const PATTERNS_FOR_LOSSES: usize = 6;
const PATTERNS_FOR_ANY: usize = 4_000;
/// For each pattern: the most times that it is laid out, and the most skeletons that are filled in.
const LAYOUTS: usize = 1_000;
const SKELETONS: usize = 2;
/// A missing false link counts as this many violations, since it is the hardest to fix.
const NO_FALSE_LINK: usize = 4;
/// A skeleton with more violations is dropped: the search seldom fixes so many, and skeletons are
/// cheap.
const MAX_SKELETON_VIOLATIONS: usize = NO_FALSE_LINK + 2;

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
}

/// What the search must achieve on one skeleton, or preserve.
#[derive(Clone, Copy)]
struct Goals {
    losses: Losses,
    has_lure: bool,
}

impl Rated {
    pub(in crate::generate) fn build(self, sampler: &mut Sampler) -> Option<Board> {
        let drawn = Losses::random(sampler);
        let drawn = drawn.flat_map(|losses| repeat_n(losses, PATTERNS_FOR_LOSSES));
        drawn.chain(repeat_n(Losses::ANY, PATTERNS_FOR_ANY)).find_map(|losses| {
            let Self { size, rolls, stars, counts, needs_snake } = self;
            let pattern =
                RoutePattern::random(size, rolls as usize, stars, needs_snake, counts, sampler)?;
            self.with_pattern(&pattern, losses, sampler)
        })
    }

    fn must_defeat_heuristics(self) -> bool {
        self.stars >= MIN_STARS_TO_DEFEAT_HEURISTICS
    }

    fn with_pattern(
        self,
        pattern: &RoutePattern,
        losses: Losses,
        sampler: &mut Sampler,
    ) -> Option<Board> {
        let mut skeletons_left = SKELETONS;
        for _ in 0..LAYOUTS {
            let Some((skeleton, has_lure)) = self.skeleton(pattern, sampler) else { continue };
            let goals = Goals { losses, has_lure };
            if self.violations(&skeleton.board, goals, MAX_SKELETON_VIOLATIONS).is_none() {
                continue;
            }
            let violations = |board: &Board, max: usize| self.violations(board, goals, max);
            let board = LocalSearch::new(skeleton, self.counts, violations)?.complete(sampler);
            skeletons_left -= 1;
            if board.is_some() || skeletons_left == 0 {
                return board;
            }
        }
        None
    }

    /// The route and its baits, and whether there was a place for a lure too.
    fn skeleton(self, pattern: &RoutePattern, sampler: &mut Sampler) -> Option<(Layout, bool)> {
        let missing_stars = |board: &Board| {
            // The count is far cheaper than the rating, and rules out most boards.
            if min_rolls(board)? != self.rolls {
                return None;
            }
            self.stars.checked_sub(SoleRoute::of(board)?.stars).map(usize::from)
        };
        let laid = pattern.lay(self.size, self.rolls as usize, sampler)?;
        let mut placer = DecoyPlacer::new(laid, self.counts, missing_stars)?;
        if !placer.add_baits(sampler) {
            return None;
        }
        let has_lure = self.must_defeat_heuristics() && placer.add_lure(sampler);
        Some((placer.layout, has_lure))
    }

    /// How far the rules of thumb are from losing by the margins in `goals`. At two stars, only greedy
    /// play has to lose.
    ///
    /// `None` if the board has lost something that its skeleton had, or if the count is over `max`.
    /// The cheap checks come first.
    fn violations(self, board: &Board, goals: Goals, max: usize) -> Option<usize> {
        let Goals { losses, has_lure } = goals;
        let within_max = |violations: usize| (violations <= max).then_some(violations);
        if min_rolls(board)? != self.rolls {
            return None;
        }
        let player = Player::new(board, self.rolls + LOSS_CAP);
        let violations = within_max(match self.stars {
            1 => 0,
            2 => losses.greedy_violations(&player, self.rolls),
            _ => {
                losses.greedy_violations(&player, self.rolls)
                    + losses.rules_violations(&player, self.rolls)
            }
        })?;

        let SoleRoute { jumps, .. } = SoleRoute::of(board).filter(|route| {
            route.stars == self.stars
                && (!self.needs_snake || route.jumps.iter().any(|(start, end)| start > end))
                && (!has_lure || decoys::has_lure(board, &route.jumps))
        })?;
        if !self.must_defeat_heuristics() {
            return Some(violations);
        }
        let link = if decoys::has_false_link(board, &jumps) { 0 } else { NO_FALSE_LINK };
        let violations = within_max(violations + link)?;
        let games = player.with_max_rolls(self.rolls + 1).careful_rules();
        within_max(violations + games.iter().filter(|&&rolls| rolls == self.rolls).count())
    }
}
