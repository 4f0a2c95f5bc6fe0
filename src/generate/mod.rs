//! Puzzles: boards built to a difficulty, from a seed.

mod classic;
mod count_ranges;
mod counts;
mod difficulty;
mod error;
mod pools;
mod request;
mod sample;
mod search;
mod style;
pub mod syntax;
mod target;
mod tier;
pub(crate) mod wild;

use std::ops::RangeInclusive;

use count_ranges::CountRanges;
use counts::Counts;
use search::BoardSearch;
use target::Target;
use tier::Tier;

use crate::board::Board;
use crate::solve::{Level, Trait, min_rolls};

pub use difficulty::Difficulty;
pub use error::{NotFound, RequestError, RequestErrorKind};
pub use request::Request;
pub(crate) use sample::Sampler;
pub use style::Style;

/// The last word of a [`Sampler`]'s key says what the numbers are for, so that no two uses share any.
/// These are for shuffling a list, for picking from a pool, and for the numbers of snakes and ladders.
/// `search.rs` has those for building a board.
const ORDER_KEY: u64 = 0x200;
const POOL_KEY: u64 = 0x400;
const COUNTS_KEY: u64 = 0x500;
/// For a class: its roll counts, and the boards that stand in for repeats.
const CLASS_KEY: u64 = 0x600;
const REDRAW_KEY: u64 = 0x700;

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
    /// For a class: what each choice may be exchanged for, so that its place tells nothing of its answer.
    alternatives: Vec<Vec<Target>>,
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
    /// The name of its `stars`.
    pub level: Option<Level>,
    /// The rating that it was built to, if the request named any.
    pub stars: Option<u8>,
}

impl Generator {
    /// Refuses a request in which some number or range matches no board that can exist, or none that the
    /// search can find. To know that, it may build a few boards. The seed has no say in it.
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
        let generator = Self {
            choices,
            each: request.each,
            is_shuffled: request.is_shuffled,
            may_fall_back_to_wild: request.style.is_none() && tiers.is_empty(),
            traits: request.traits.clone(),
            count_ranges: request.count_ranges.clone(),
            seed,
            alternatives: Vec::new(),
        };
        let no_such_board =
            |error: NotFound| RequestError::new(RequestErrorKind::NoSuchBoard, error.to_string());
        generator.try_the_edges().map_err(no_such_board)?;
        Ok(generator)
    }

    /// How many (size, difficulty) pairs the request holds, or how many ratings if it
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
    /// The search has a limit, far beyond what a request that [`new`](Self::new) accepts should need.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        self.unconfirmed_puzzle(index).inspect(|Puzzle { board, difficulty, .. }| {
            assert_eq!(min_rolls(board), difficulty.rolls(), "built wrongly: {board}");
        })
    }

    /// [`puzzle`](Self::puzzle), for a caller that solves the board anyway, and checks its answer then.
    #[doc(hidden)]
    pub fn unconfirmed_puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        self.build(index, self.seed)
    }

    /// Draws each board's difficulty on its own, from those of `request`, which made this generator. A
    /// size that was asked for keeps its turn.
    #[doc(hidden)]
    pub fn for_a_class(mut self, request: &Request) -> Self {
        let all = self.choices.concat();
        // A rating's pool is drawn from already.
        if !request.difficulties.is_empty() && all[0].tier == Tier::Any {
            let alike = |own: &Target| {
                all.iter()
                    .copied()
                    .filter(|it| request.sizes.is_none() || it.size == own.size)
                    .collect()
            };
            self.alternatives = all.iter().map(alike).collect();
        }
        self
    }

    /// Another board for the place of `index`, with the same rating. Attempt 0 is its own.
    #[doc(hidden)]
    pub fn redrawn(&self, index: u64, attempt: u64) -> Result<Puzzle, NotFound> {
        let other = || Sampler::new([self.seed, attempt, 0, REDRAW_KEY], index).seed();
        self.build(index, if attempt == 0 { self.seed } else { other() })
    }

    /// The generator's own seed orders the choices, and `seed` draws all else.
    fn build(&self, index: u64, seed: u64) -> Result<Puzzle, NotFound> {
        let target = self.target(index, seed);
        let counts = (self.count_ranges.is_set() || target.tier.stars().is_some()).then(|| {
            let sampler = &mut Sampler::new([seed, 0, 0, COUNTS_KEY], index);
            self.count_ranges.choose(target, &self.traits, sampler)
        });
        let (style, board) = self.search(target, counts).find(seed, index)?;
        let stars = target.tier.stars();
        let level = stars.map(Level::with_stars);
        Ok(Puzzle { board, difficulty: target.difficulty, style, level, stars })
    }

    fn search(&self, target: Target, counts: Option<Counts>) -> BoardSearch<'_> {
        let Self { may_fall_back_to_wild, ref traits, .. } = *self;
        BoardSearch {
            target,
            traits,
            counts,
            are_counts_named: self.count_ranges.is_set(),
            may_fall_back_to_wild,
        }
    }

    /// Traits can ask for more than the search can give, in ways that no table holds. So it is tried at the
    /// edges of the request, where it is least likely to succeed: for each size, at the fewest and the most
    /// rolls, snakes and ladders. A rating needs no trial, since its limits are those of [`Tier::rolls`].
    fn try_the_edges(&self) -> Result<(), NotFound> {
        if self.traits.is_empty() || self.choices[0][0].tier != Tier::Any {
            return Ok(());
        }
        let mut targets = self.choices.concat();
        let group = |it: &Target| (it.size, it.style as u8);
        targets.sort_by_key(|it| (group(it), it.difficulty));
        targets.dedup();
        let groups = targets.chunk_by(|a, b| group(a) == group(b));
        for &target in groups.flat_map(|group| group.first().into_iter().chain(group[1..].last())) {
            if self.count_ranges.is_set() {
                for counts in self.count_ranges.extremes(target, &self.traits) {
                    self.search(target, Some(counts)).trial()?;
                }
            } else {
                self.search(target, None).trial()?;
            }
        }
        Ok(())
    }

    fn target(&self, index: u64, seed: u64) -> Target {
        let (turn, choices) = (index / self.each, self.choices.len());
        let (round, place) = (turn / choices as u64, (turn % choices as u64) as usize);
        let choice = if self.is_shuffled { self.shuffled(round, place) } else { place };
        if let Some(alternatives) = self.alternatives.get(choice) {
            return Sampler::new([seed, 0, 0, CLASS_KEY], index).pick(alternatives);
        }
        let pool = &self.choices[choice];
        if let [only] = pool[..] {
            return only;
        }
        // Sample with replacement, so that one board's answer says nothing about another's.
        let stars = pool[0].tier.stars().unwrap_or(0).into();
        let mut sampler = Sampler::new([seed, stars, 0, POOL_KEY], index);
        // The size comes first, since a larger one has more roll counts.
        let of_size = sampler.pick(&Vec::from_iter(pools::by_size(pool)));
        sampler.pick(of_size)
    }

    /// Which of the choices comes at this place in a round. Each round has an order of its own.
    fn shuffled(&self, round: u64, place: usize) -> usize {
        let mut sampler = Sampler::new([self.seed, 0, 0, ORDER_KEY], round);
        let mut order = Vec::from_iter(0..self.choices.len());
        (0..=place)
            .for_each(|next| order.swap(next, sampler.between(next, self.choices.len() - 1)));
        order[place]
    }
}

/// The entries of a request's list of sizes that none of its generator's boards has.
pub fn unused_sizes(request: &Request, generator: &Generator) -> Vec<RangeInclusive<usize>> {
    let mut sizes = request.sizes.clone().unwrap_or_default();
    let targets = || generator.choices.iter().flatten();
    sizes.retain(|sizes| !targets().any(|target| sizes.contains(&target.size)));
    sizes
}
