//! Boards with a given number of stars.
//!
//! A search has habits, and each would be a way to guess. So the kind of route is drawn first, and
//! so is the *margin*: the rolls by which the best of the simple rules of thumb loses. Left to
//! itself that is nearly always 1, which would make the answer "the best quick game, less one".

use std::iter::repeat_n;

use super::decoys::{self, Planter};
use super::layout::Layout;
use super::route::Route;
use super::thumbs::Player;
use super::tidy::Search;
use crate::board::Board;
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;
use crate::solve::{SoleRoute, min_rolls};

/// From this rating up, a board is *hard*: it must defeat every rule of thumb.
const HARD: u8 = 3;

const WIDEST_MARGIN: usize = 3;
/// Routes to try at each margin, from the one drawn down to 1, and then at any margin.
const ROUTES_AT_A_MARGIN: usize = 7;
const ROUTES_AT_ANY_MARGIN: usize = 400;
/// For each route: the times that it is laid out, at most; how many of the skeletons that come of
/// this are compared; and how many of the best of those are filled in.
const LAYOUTS: usize = 2_000;
const COMPARED: usize = 8;
const FILLED_IN: usize = 2;
/// The shortfall for a missing false link. It is the hardest thing to come by, so it outweighs a
/// rule of thumb.
const NO_FALSE_LINK: usize = 4;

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

/// What the search must bring about on one skeleton, or keep.
#[derive(Clone, Copy)]
struct Demands {
    /// `None` if any will do.
    margin: Option<u32>,
    has_lure: bool,
}

impl Rated {
    pub(in crate::generate) fn build(self, sampler: &mut Sampler) -> Option<Board> {
        let drawn = sampler.between(1, WIDEST_MARGIN) as u32;
        let margins =
            (1..=drawn).rev().flat_map(|margin| repeat_n(Some(margin), ROUTES_AT_A_MARGIN));
        margins.chain(repeat_n(None, ROUTES_AT_ANY_MARGIN)).find_map(|margin| {
            // A hard route with no snake seldom wins by much.
            let has_snake = self.needs_snake || (self.is_hard() && margin > Some(1));
            let route = Route::draw(
                self.size,
                self.rolls as usize,
                self.stars,
                has_snake,
                self.counts,
                sampler,
            )?;
            self.with_route(&route, margin, sampler)
        })
    }

    fn is_hard(self) -> bool {
        self.stars >= HARD
    }

    fn with_route(
        self,
        route: &Route,
        margin: Option<u32>,
        sampler: &mut Sampler,
    ) -> Option<Board> {
        let skeletons = (0..LAYOUTS).filter_map(|_| {
            let (skeleton, has_lure) = self.skeleton(route, sampler)?;
            let demands = Demands { margin, has_lure };
            Some((self.shortfall(&skeleton.board, demands, usize::MAX)?, skeleton, demands))
        });
        let mut skeletons: Vec<_> = skeletons.take(COMPARED).collect();
        skeletons.sort_by_key(|&(shortfall, ..)| shortfall);
        skeletons.into_iter().take(FILLED_IN).find_map(|(_, skeleton, demands)| {
            let shortfall = |board: &Board, most: usize| self.shortfall(board, demands, most);
            Search::new(skeleton, self.counts, shortfall)?.complete(sampler)
        })
    }

    /// The route and its baits, and whether there was a place for a lure too.
    fn skeleton(self, route: &Route, sampler: &mut Sampler) -> Option<(Layout, bool)> {
        let missing_stars = |board: &Board| {
            // The count is far cheaper than the rating, and rules out most boards.
            (min_rolls(board)? == self.rolls).then_some(())?;
            self.stars.checked_sub(SoleRoute::of(board)?.stars).map(usize::from)
        };
        let laid = route.lay(self.size, self.rolls as usize, sampler)?;
        let mut planter = Planter::new(laid, self.counts, missing_stars)?;
        planter.add_baits(sampler)?;
        let has_lure = self.is_hard() && planter.add_lure(sampler).is_some();
        Some((planter.layout, has_lure))
    }

    /// How far a board is from losing every rule of thumb as demanded. At two stars, only greedy
    /// play has to lose.
    ///
    /// `None` if the board has lost something that its skeleton had, or if the shortfall is over
    /// `most`. The cheap checks come first.
    fn shortfall(self, board: &Board, demands: Demands, most: usize) -> Option<usize> {
        let within_most = |shortfall: usize| (shortfall <= most).then_some(shortfall);
        (min_rolls(board)? == self.rolls).then_some(())?;
        let wanted = self.rolls + demands.margin.unwrap_or(1);
        // Where any margin will do, every longer game counts as one of just the wanted length.
        let player = Player::new(board, wanted + u32::from(demands.margin.is_some()));
        let shortfall = within_most(match self.stars {
            1 => 0,
            2 => miss(&[player.greedy()], wanted),
            _ => miss(&player.simple_rules(), wanted),
        })?;

        let SoleRoute { jumps, .. } = SoleRoute::of(board).filter(|route| {
            route.stars == self.stars
                && (!self.needs_snake || route.jumps.iter().any(|(start, end)| start > end))
                && (!demands.has_lure || decoys::has_lure(board, &route.jumps))
        })?;
        if !self.is_hard() {
            return Some(shortfall);
        }
        let link = if decoys::has_false_link(board, &jumps) { 0 } else { NO_FALSE_LINK };
        let shortfall = within_most(shortfall + link)?;
        let winners = player.careful_rules().into_iter().filter(|&rolls| rolls == self.rolls);
        within_most(shortfall + winners.count())
    }
}

/// 0 if the shortest of the `games` takes `wanted` rolls. The further from that, the higher.
fn miss(games: &[u32], wanted: u32) -> usize {
    let too_short: u32 = games.iter().map(|&rolls| wanted.saturating_sub(rolls)).sum();
    too_short as usize + usize::from(games.iter().all(|&rolls| rolls > wanted))
}
