//! Boards with a given number of stars.
//!
//! The skeleton is a route of a random [`Pattern`], with [`decoys`] that tempt a player off it. The search then adds
//! the other jumps and moves them all about, until the rules of thumb lose as they should. It keeps
//! the rating, and keeps the route the only shortest one.

use std::iter::repeat_n;

use super::decoys::{self, Planter};
use super::layout::Layout;
use super::losses::{HEAVY, Losses};
use super::pattern::Pattern;
use super::thumbs::Player;
use super::tidy::Search;
use crate::board::Board;
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;
use crate::solve::{SoleRoute, min_rolls};

/// From this rating up, a board must defeat every rule of thumb.
const DEFEATS_THUMBS: u8 = 3;

/// Patterns to try for each of the [`Losses`], and then for any losses at all.
const PATTERNS_FOR_LOSSES: usize = 6;
const PATTERNS_FOR_ANY: usize = 4_000;
/// For each pattern: the most times that it is laid out, and the most skeletons that are filled in.
const LAYOUTS: usize = 1_000;
const SKELETONS: usize = 2;
/// The shortfall for a missing false link. It is the hardest thing to come by, so it outweighs a
/// rule of thumb.
const NO_FALSE_LINK: usize = 4;
/// The search seldom makes up more of a shortfall than this, and skeletons are cheap.
const PROMISING: usize = NO_FALSE_LINK + 2;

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
                Pattern::random(size, rolls as usize, stars, needs_snake, counts, sampler)?;
            self.with_pattern(&pattern, losses, sampler)
        })
    }

    fn must_defeat_thumbs(self) -> bool {
        self.stars >= DEFEATS_THUMBS
    }

    fn with_pattern(
        self,
        pattern: &Pattern,
        losses: Losses,
        sampler: &mut Sampler,
    ) -> Option<Board> {
        let mut skeletons_left = SKELETONS;
        for _ in 0..LAYOUTS {
            let Some((skeleton, has_lure)) = self.skeleton(pattern, sampler) else { continue };
            let demands = Demands { losses, has_lure };
            if self.shortfall(&skeleton.board, demands, PROMISING).is_none() {
                continue;
            }
            let shortfall = |board: &Board, most: usize| self.shortfall(board, demands, most);
            let board = Search::new(skeleton, self.counts, shortfall)?.complete(sampler);
            skeletons_left -= 1;
            if board.is_some() || skeletons_left == 0 {
                return board;
            }
        }
        None
    }

    /// The route and its baits, and whether there was a place for a lure too.
    fn skeleton(self, pattern: &Pattern, sampler: &mut Sampler) -> Option<(Layout, bool)> {
        let missing_stars = |board: &Board| {
            // The count is far cheaper than the rating, and rules out most boards.
            (min_rolls(board)? == self.rolls).then_some(())?;
            self.stars.checked_sub(SoleRoute::of(board)?.stars).map(usize::from)
        };
        let laid = pattern.lay(self.size, self.rolls as usize, sampler)?;
        let mut planter = Planter::new(laid, self.counts, missing_stars)?;
        planter.add_baits(sampler)?;
        let has_lure = self.must_defeat_thumbs() && planter.add_lure(sampler).is_some();
        Some((planter.layout, has_lure))
    }

    /// How far a board is from losing every rule of thumb as demanded. At two stars, only greedy
    /// play has to lose.
    ///
    /// `None` if the board has lost something that its skeleton had, or if the shortfall is over
    /// `most`. The cheap checks come first.
    fn shortfall(self, board: &Board, demands: Demands, most: usize) -> Option<usize> {
        let Demands { losses, has_lure } = demands;
        let within_most = |shortfall: usize| (shortfall <= most).then_some(shortfall);
        (min_rolls(board)? == self.rolls).then_some(())?;
        let player = Player::new(board, self.rolls + HEAVY);
        let shortfall = within_most(match self.stars {
            1 => 0,
            2 => losses.greedy_shortfall(&player, self.rolls),
            _ => {
                losses.greedy_shortfall(&player, self.rolls)
                    + losses.rules_shortfall(&player, self.rolls)
            }
        })?;

        let SoleRoute { jumps, .. } = SoleRoute::of(board).filter(|route| {
            route.stars == self.stars
                && (!self.needs_snake || route.jumps.iter().any(|(start, end)| start > end))
                && (!has_lure || decoys::has_lure(board, &route.jumps))
        })?;
        if !self.must_defeat_thumbs() {
            return Some(shortfall);
        }
        let link = if decoys::has_false_link(board, &jumps) { 0 } else { NO_FALSE_LINK };
        let shortfall = within_most(shortfall + link)?;
        let games = player.with_patience(self.rolls + 1).careful_rules();
        within_most(shortfall + games.iter().filter(|&&rolls| rolls == self.rolls).count())
    }
}
