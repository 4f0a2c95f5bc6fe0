//! The search for one board, and the trial that shows whether it can be relied on.
//!
//! A *run* is a fixed number of attempts. All limits are counts, so that success does not depend on
//! the machine.

use super::counts::Counts;
use super::error::NotFound;
use super::sample::Sampler;
use super::style::Style;
use super::target::Target;
use super::tier::{Tier, default_rolls};
use super::{classic, wild};
use crate::board::Board;
use crate::solve::{Trait, missing_traits, stars};

/// Runs before giving up. A search that has passed its trial seldom needs more than two.
const RUNS: u64 = 200;
/// A trial is passed once this many runs have found a board, and failed once this many have not.
const TRIAL_FINDS: u64 = 2;
const TRIAL_MISSES: u64 = 3;
/// Wild boards to try for the required traits in one run.
const WILD_ATTEMPTS: usize = 200_000;
/// In a run of a trial, the most rolls that those boards may have in all, so that a refusal is quick.
const WILD_TRIAL_ROLLS: usize = 2_000_000;
/// The last word of a [`Sampler`]'s key is the style's number, or `STARS_KEY` plus the stars, and then
/// `RUN_KEY` more for each run.
const STARS_KEY: u64 = 0x300;
const RUN_KEY: u64 = 0x1_0000;
/// From this size up, a board with the usual rolls and numbers of jumps has room for its band of tries.
const MIN_SIZE_FOR_BANDS: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct BoardSearch<'a> {
    pub(super) target: Target,
    pub(super) traits: &'a [Trait],
    /// `None` where the style is to choose them.
    pub(super) counts: Option<Counts>,
    pub(super) are_counts_named: bool,
    /// No style was asked for, so a wild board will do where no classic one is found.
    pub(super) may_fall_back_to_wild: bool,
}

impl BoardSearch<'_> {
    #[inline(always)]
    pub(super) fn find(self, seed: u64, index: u64) -> Result<(Style, Board), NotFound> {
        for run in 0..RUNS {
            for style in self.styles() {
                let sampler = &mut self.sampler(style, seed, index, run);
                if let Some(board) = self.run(style, WILD_ATTEMPTS, sampler) {
                    return Ok((style, board));
                }
            }
        }
        Err(self.not_found())
    }

    /// Fails unless the search finds boards readily, in one of its styles.
    pub(super) fn trial(self) -> Result<(), NotFound> {
        let rolls = self.target.difficulty.rolls().unwrap_or(1) as usize;
        let wild_attempts = WILD_ATTEMPTS.min(WILD_TRIAL_ROLLS / rolls);
        let passes = |style: Style| {
            let (mut found, mut missed) = (0, 0);
            while found < TRIAL_FINDS && missed < TRIAL_MISSES {
                let sampler = &mut self.sampler(style, 0, 0, found + missed);
                match self.run(style, wild_attempts, sampler) {
                    Some(_) => found += 1,
                    None => missed += 1,
                }
            }
            found == TRIAL_FINDS
        };
        // The wild style is the likelier to pass.
        if self.styles().rev().any(passes) { Ok(()) } else { Err(self.not_found()) }
    }

    /// In order of preference.
    fn styles(self) -> impl DoubleEndedIterator<Item = Style> {
        let falls_back = self.may_fall_back_to_wild && self.target.style != Style::Wild;
        [self.target.style].into_iter().chain(falls_back.then_some(Style::Wild))
    }

    /// With the target in the key, one seed does not give near copies at two difficulties.
    #[inline(always)]
    fn sampler(self, style: Style, seed: u64, index: u64, run: u64) -> Sampler {
        let Target { size, difficulty, tier, .. } = self.target;
        let kind = tier.stars().map_or(style as u64, |stars| STARS_KEY + u64::from(stars));
        let rolls = difficulty.rolls().unwrap_or(0);
        Sampler::new([seed, size as u64, rolls.into(), kind + RUN_KEY * run], index)
    }

    #[inline(always)]
    fn run(self, style: Style, wild_attempts: usize, sampler: &mut Sampler) -> Option<Board> {
        let Self { target: Target { size, difficulty, tier, .. }, traits, .. } = self;
        match (style, tier, self.counts) {
            (Style::Wild, ..) => (0..wild_attempts)
                .map(|_| wild::build(size, difficulty, sampler))
                .find(|board| missing_traits(board, traits) == 0),
            (_, Tier::Stars(wanted), Some(counts)) => {
                let (rolls, needs_snake) = (difficulty.rolls()?, traits.contains(&Trait::Snake));
                let has_room_for_band = size >= MIN_SIZE_FOR_BANDS
                    && default_rolls(size, tier).contains(&rolls)
                    && !self.are_counts_named;
                let rated = classic::Rated {
                    size,
                    rolls,
                    stars: wanted,
                    counts,
                    needs_snake,
                    has_room_for_band,
                };
                rated
                    .build(sampler)
                    .inspect(|it| assert_eq!(stars(it), Some(wanted), "built wrongly: {it}"))
            }
            (_, _, Some(counts)) => {
                classic::build_counted(size, difficulty, counts, traits, sampler)
            }
            (_, _, None) => classic::build(size, difficulty, traits, sampler),
        }
    }

    fn not_found(self) -> NotFound {
        let style = self.styles().last().unwrap_or(self.target.style);
        NotFound {
            target: Target { style, ..self.target },
            traits: self.traits.to_vec(),
            counts: self.counts.filter(|_| self.are_counts_named),
        }
    }
}
