//! Puzzles: boards built to a difficulty, from a seed. A seed gives the same ones in every release.

mod classic;
mod difficulty;
mod error;
mod levels;
mod request;
mod sample;
mod style;
pub(crate) mod syntax;
pub(crate) mod wild;

pub use difficulty::Difficulty;
pub use error::{NotFound, RequestError};
pub use request::Request;
use request::Target;
pub(crate) use sample::Sampler;
pub use style::Style;

use crate::board::Board;
use crate::solve::{Level, Trait, Wish, min_rolls};

/// Wild boards to try for the required traits. A count, so that success does not depend on the machine.
const WILD_ATTEMPTS: usize = 200_000;
/// The last word of a [`Sampler`]'s key says what the numbers are for, so that no two uses share
/// any: a style's number for its boards, `LEVEL_KEY` plus a level's number for that level's boards,
/// and `ORDER_KEY` for shuffling.
const LEVEL_KEY: u64 = 0x100;
const ORDER_KEY: u64 = 0x200;

/// The endless series of boards that a request and a seed stand for.
#[derive(Clone, Debug)]
pub struct Generator {
    /// One list of targets for each level, or a single list if the request has no levels.
    /// Successive boards come from the lists in turn.
    lists: Vec<Vec<Target>>,
    is_shuffled: bool,
    /// No style was asked for, so a wild board will do where no classic one is found.
    may_go_wild: bool,
    traits: Vec<Trait>,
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
}

impl Generator {
    /// Refuses a request in which some number or range matches no board that can exist.
    pub fn new(request: &Request, seed: u64) -> Result<Self, RequestError> {
        let has_levels = !request.levels.is_empty();
        Ok(Self {
            lists: if has_levels { levels::targets(request)? } else { vec![request.targets()?] },
            is_shuffled: request.is_shuffled || has_levels,
            may_go_wild: request.style.is_none() && !has_levels,
            traits: request.traits.clone(),
            seed,
        })
    }

    /// How many (size, difficulty) pairs the request holds, or how many levels if it names any.
    /// The boards cycle through them.
    pub fn pairs(&self) -> usize {
        if self.lists[0][0].level.is_some() { self.lists.len() } else { self.lists[0].len() }
    }

    /// The entries of the request's list of sizes that none of the boards has.
    #[cfg(feature = "cli")]
    pub(crate) fn unused_sizes(&self, request: &Request) -> Vec<std::ops::RangeInclusive<usize>> {
        let mut sizes = request.sizes.clone().unwrap_or_default();
        sizes.retain(|sizes| {
            !self.lists.iter().flatten().any(|target| sizes.contains(&target.size))
        });
        sizes
    }

    /// The boards from index 0 on, without end.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, NotFound>> + use<> {
        let generator = self.clone();
        (0..=u64::MAX).map(move |index| generator.puzzle(index))
    }

    /// The board at `index`, which depends on the request, the seed and the index alone.
    ///
    /// The search for traits or a level makes a fixed number of attempts, and fails if they run out.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        let target = self.target(index);
        let wild = Target { style: Style::Wild, ..target };
        let fallback = (self.may_go_wild && target != wild).then_some(wild);
        let found =
            [target].into_iter().chain(fallback).find_map(|target| self.build(target, index));
        found.ok_or_else(|| NotFound {
            target: fallback.unwrap_or(target),
            traits: self.traits.clone(),
        })
    }

    /// The target of the board at `index`. A *round* is one pass through a list, which has each of
    /// its targets once. If the request is shuffled, each round has an order of its own.
    fn target(&self, index: u64) -> Target {
        let (turn, which) = (index / self.lists.len() as u64, index % self.lists.len() as u64);
        let list = &self.lists[which as usize];
        let (round, place) = (turn / list.len() as u64, (turn % list.len() as u64) as usize);
        if !self.is_shuffled {
            return list[place];
        }
        let mut sampler = Sampler::new([self.seed, which, 0, ORDER_KEY], round);
        let mut order: Vec<usize> = (0..list.len()).collect();
        (0..=place).for_each(|next| order.swap(next, sampler.between(next, list.len() - 1)));
        list[order[place]]
    }

    fn build(
        &self,
        Target { size, difficulty, style, level }: Target,
        index: u64,
    ) -> Option<Puzzle> {
        // With the target in the key, one seed does not give near copies at two difficulties.
        let rolls = difficulty.rolls().unwrap_or(0);
        let kind = level.map_or(style as u64, |level| LEVEL_KEY + level as u64);
        let sampler = &mut Sampler::new([self.seed, size as u64, rolls.into(), kind], index);
        let wish = Wish { traits: &self.traits, level };
        let board = match (style, level) {
            (Style::Classic, Some(_)) => classic::build_level(size, rolls, wish, sampler),
            (Style::Classic, None) => classic::build(size, difficulty, wish, sampler),
            (Style::Wild, _) => (0..WILD_ATTEMPTS)
                .map(|_| wild::build(size, difficulty, sampler))
                .find(|board| wish.shortfall(board) == 0),
        }?;
        assert_eq!(min_rolls(&board), difficulty.rolls(), "built wrongly: {board}");
        Some(Puzzle { board, difficulty, style, level })
    }
}
