//! Puzzles: boards built to a difficulty, from a seed. A seed gives the same ones in every release.

mod classic;
mod count_ranges;
mod counts;
mod difficulty;
mod error;
mod pools;
mod request;
mod sample;
mod style;
pub mod syntax;
mod target;
mod tier;
pub(crate) mod wild;

use std::ops::RangeInclusive;

use count_ranges::CountRanges;
use counts::Counts;
use target::Target;
use tier::Tier;

use crate::board::Board;
use crate::solve::{Constraints, Level, Trait, min_rolls, stars};

pub use difficulty::Difficulty;
pub use error::{NotFound, RequestError, RequestErrorKind};
pub use request::Request;
pub(crate) use sample::Sampler;
pub use style::Style;

/// Wild boards to try for the required traits. A count, so that success does not depend on the machine.
const WILD_ATTEMPTS: usize = 200_000;
/// The last word of a [`Sampler`]'s key says what the numbers are for, so that no two uses share
/// any. For building a board it is the style's number, or `LEVEL_KEY` plus the level's
/// number, or `STARS_KEY` plus the stars.
const LEVEL_KEY: u64 = 0x100;
const STARS_KEY: u64 = 0x300;
/// For shuffling a list, for picking from a pool, and for the numbers of snakes and ladders.
const ORDER_KEY: u64 = 0x200;
const POOL_KEY: u64 = 0x400;
const COUNTS_KEY: u64 = 0x500;

/// The endless series of boards that a request and a seed stand for.
#[derive(Clone, Debug)]
pub struct Generator {
    /// What the boards cycle through: a pool for each tier, or else one target for each pair of a
    /// size and a difficulty.
    choices: Vec<Vec<Target>>,
    /// Boards in a row from one choice.
    each: u64,
    is_shuffled: bool,
    /// No style was asked for, so a wild board will do where no classic one is found.
    may_fall_back_to_wild: bool,
    traits: Vec<Trait>,
    count_ranges: CountRanges,
    seed: u64,
}

/// A generated board, with the difficulty that the solver has confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board.
    pub board: Board,
    /// Its answer.
    pub difficulty: Difficulty,
    /// The style that it was built in.
    pub style: Style,
    /// The level that it was built to, if the request named any.
    pub level: Option<Level>,
    /// The rating that it was built to, if the request named any.
    pub stars: Option<u8>,
}

impl Generator {
    /// Refuses a request in which some number or range matches no board that can exist.
    pub fn new(request: &Request, seed: u64) -> Result<Self, RequestError> {
        let refuse = |kind, message: &str| Err(RequestError::new(kind, message));
        let request = &match (request.count_ranges.is_set(), request.style) {
            _ if request.each == 0 => {
                return refuse(RequestErrorKind::InvalidValue, "`each` must be 1 or more");
            }
            (true, Some(Style::Wild)) => {
                return refuse(
                    RequestErrorKind::Conflict,
                    "`snakes` and `ladders` are for classic boards; leave out `style` wild",
                );
            }
            (true, _) => request.clone().style(Style::Classic),
            (false, _) => request.clone(),
        };
        let tiers = request.tiers()?;
        let choices = match tiers[..] {
            [] => request.targets()?.into_iter().map(|target| vec![target]).collect(),
            _ => pools::of(request, &tiers)?,
        };
        if request.count_ranges.is_set() {
            request.count_ranges.check(&choices.concat(), &request.traits)?;
        }
        Ok(Self {
            choices,
            each: request.each,
            is_shuffled: request.is_shuffled && tiers.iter().all(|tier| tier.level().is_none()),
            may_fall_back_to_wild: request.style.is_none() && tiers.is_empty(),
            traits: request.traits.clone(),
            count_ranges: request.count_ranges.clone(),
            seed,
        })
    }

    /// How many (size, difficulty) pairs the request holds, or how many ratings or levels if it
    /// names any. The boards cycle through them. With none of these, it is the number of sizes.
    pub fn pairs(&self) -> usize {
        self.choices.len()
    }

    /// The boards from index 0 on, without end.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, NotFound>> + use<> {
        let generator = self.clone();
        (0..=u64::MAX).map(move |index| generator.puzzle(index))
    }

    /// The board at `index`, which depends on the request, the seed and the index alone.
    ///
    /// The search makes a fixed number of attempts, and fails if they run out.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        self.unconfirmed_puzzle(index).inspect(|Puzzle { board, difficulty, .. }| {
            assert_eq!(min_rolls(board), difficulty.rolls(), "built wrongly: {board}");
        })
    }

    /// [`puzzle`](Self::puzzle), for a caller that solves the board anyway, and checks its answer then.
    #[doc(hidden)]
    pub fn unconfirmed_puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        let target = self.target(index);
        let counts = (self.count_ranges.is_set() || target.tier.stars().is_some()).then(|| {
            let sampler = &mut Sampler::new([self.seed, 0, 0, COUNTS_KEY], index);
            self.count_ranges.choose(target, &self.traits, sampler)
        });
        let wild = Target { style: Style::Wild, ..target };
        let fallback = (self.may_fall_back_to_wild && target != wild).then_some(wild);
        let mut targets = [target].into_iter().chain(fallback);
        targets.find_map(|target| self.build(target, counts, index)).ok_or_else(|| NotFound {
            target: fallback.unwrap_or(target),
            traits: self.traits.clone(),
            counts: counts.filter(|_| self.count_ranges.is_set()),
        })
    }

    fn target(&self, index: u64) -> Target {
        let (turn, choices) = (index / self.each, self.choices.len());
        let which = if self.is_shuffled {
            self.shuffled(0, choices, turn)
        } else {
            (turn % choices as u64) as usize
        };
        let pool = &self.choices[which];
        match pool[0].tier {
            _ if pool.len() == 1 => pool[0],
            // Sample without replacement. Changing this changes seeded output.
            Tier::Level(_) => {
                let earlier_boards = turn / choices as u64 * self.each + index % self.each;
                pool[self.shuffled(which as u64, pool.len(), earlier_boards)]
            }
            // Sample with replacement, so that one board's answer says nothing about another's.
            tier => {
                let stars = tier.stars().unwrap_or(0).into();
                let mut sampler = Sampler::new([self.seed, stars, 0, POOL_KEY], index);
                // The size comes first, since a larger one has more roll counts.
                let of_size = sampler.pick(&Vec::from_iter(pools::by_size(pool)));
                sampler.pick(of_size)
            }
        }
    }

    /// The number at `position` in an endless series of rounds, each of which has the numbers below
    /// `length` in an order of its own. Each `series` has other orders.
    fn shuffled(&self, series: u64, length: usize, position: u64) -> usize {
        let (round, place) = (position / length as u64, (position % length as u64) as usize);
        let mut sampler = Sampler::new([self.seed, series, 0, ORDER_KEY], round);
        let mut order: Vec<usize> = (0..length).collect();
        (0..=place).for_each(|next| order.swap(next, sampler.between(next, length - 1)));
        order[place]
    }

    /// `counts` is `None` where the style is to choose them.
    fn build(&self, target: Target, counts: Option<Counts>, index: u64) -> Option<Puzzle> {
        let Target { size, difficulty, style, tier } = target;
        // With the target in the key, one seed does not give near copies at two difficulties.
        let rolls = difficulty.rolls().unwrap_or(0);
        let kind = match tier {
            Tier::Any => style as u64,
            Tier::Level(level) => LEVEL_KEY + level as u64,
            Tier::Stars(stars) => STARS_KEY + u64::from(stars),
        };
        let sampler = &mut Sampler::new([self.seed, size as u64, rolls.into(), kind], index);
        let constraints = Constraints { traits: &self.traits, level: tier.level() };
        let board = match (style, tier, counts) {
            (Style::Wild, ..) => (0..WILD_ATTEMPTS)
                .map(|_| wild::build(size, difficulty, sampler))
                .find(|board| constraints.violations(board) == 0),
            (_, Tier::Stars(stars), Some(counts)) => {
                let needs_snake = self.traits.contains(&Trait::Snake);
                classic::Rated { size, rolls, stars, counts, needs_snake }.build(sampler)
            }
            (_, _, Some(counts)) => {
                classic::build_counted(size, difficulty, counts, constraints, sampler)
            }
            (_, Tier::Level(_), None) => classic::build_level(size, rolls, constraints, sampler),
            (_, _, None) => classic::build(size, difficulty, constraints, sampler),
        }?;
        assert!(tier.stars().is_none() || stars(&board) == tier.stars(), "built wrongly: {board}");
        Some(Puzzle { board, difficulty, style, level: tier.level(), stars: tier.stars() })
    }
}

/// The entries of a request's list of sizes that none of its generator's boards has.
pub fn unused_sizes(request: &Request, generator: &Generator) -> Vec<RangeInclusive<usize>> {
    let mut sizes = request.sizes.clone().unwrap_or_default();
    let targets = || generator.choices.iter().flatten();
    sizes.retain(|sizes| !targets().any(|target| sizes.contains(&target.size)));
    sizes
}
