//! Puzzles: boards built to a difficulty, from a seed. A seed gives the same ones in every release.

mod classic;
mod counts;
mod difficulty;
mod error;
mod grade;
mod menus;
mod quota;
mod request;
mod sample;
mod style;
pub(crate) mod syntax;
mod target;
pub(crate) mod wild;

use counts::Counts;
pub use difficulty::Difficulty;
pub use error::{NotFound, RequestError};
use grade::Grade;
use quota::Quota;
pub use request::Request;
pub(crate) use sample::Sampler;
pub use style::Style;
use target::Target;

use crate::board::Board;
use crate::solve::{Level, Trait, Wish, min_rolls, stars};

/// Wild boards to try for the required traits. A count, so that success does not depend on the machine.
const WILD_ATTEMPTS: usize = 200_000;
/// The last word of a [`Sampler`]'s key says what the numbers are for, so that no two uses share
/// any. For building a board it is the style's number, or `LEVEL_KEY` plus the level's
/// number, or `STARS_KEY` plus the stars.
const LEVEL_KEY: u64 = 0x100;
const STARS_KEY: u64 = 0x300;
/// For shuffling a list, for picking from a menu, and for the numbers of snakes and ladders.
const ORDER_KEY: u64 = 0x200;
const MENU_KEY: u64 = 0x400;
const COUNTS_KEY: u64 = 0x500;

/// The endless series of boards that a request and a seed stand for.
#[derive(Clone, Debug)]
pub struct Generator {
    /// What the boards take in turn. Each is a grade's menu, or the one target of a pair of a size
    /// and a difficulty.
    choices: Vec<Vec<Target>>,
    /// Boards in a row from one choice.
    each: u64,
    is_shuffled: bool,
    /// No style was asked for, so a wild board will do where no classic one is found.
    may_go_wild: bool,
    traits: Vec<Trait>,
    quota: Quota,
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
        let refuse = |message: &str| Err(RequestError::new(message.to_owned()));
        let request = &match (request.quota.is_set(), request.style) {
            _ if request.each == 0 => return refuse("--each must be 1 or more"),
            (true, Some(Style::Wild)) => {
                return refuse(
                    "--snakes and --ladders are for classic boards; leave out --style wild",
                );
            }
            (true, _) => request.clone().style(Style::Classic),
            (false, _) => request.clone(),
        };
        let grades = request.grades()?;
        let choices = match grades[..] {
            [] => request.targets()?.into_iter().map(|target| vec![target]).collect(),
            _ => menus::of(request, &grades)?,
        };
        if request.quota.is_set() {
            request.quota.check(&choices.concat(), &request.traits)?;
        }
        Ok(Self {
            choices,
            each: request.each,
            is_shuffled: request.is_shuffled && grades.iter().all(|grade| grade.level().is_none()),
            may_go_wild: request.style.is_none() && grades.is_empty(),
            traits: request.traits.clone(),
            quota: request.quota.clone(),
            seed,
        })
    }

    /// How many (size, difficulty) pairs the request holds, or how many ratings or levels if it
    /// names any. The boards cycle through them. With none of these, it is the number of sizes.
    pub fn pairs(&self) -> usize {
        self.choices.len()
    }

    /// The entries of the request's list of sizes that none of the boards has.
    #[cfg(feature = "cli")]
    pub(crate) fn unused_sizes(&self, request: &Request) -> Vec<std::ops::RangeInclusive<usize>> {
        let mut sizes = request.sizes.clone().unwrap_or_default();
        sizes.retain(|sizes| {
            !self.choices.iter().flatten().any(|target| sizes.contains(&target.size))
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
    /// The search makes a fixed number of attempts, and fails if they run out.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        let target = self.target(index);
        let counts = (self.quota.is_set() || target.grade.stars().is_some()).then(|| {
            let sampler = &mut Sampler::new([self.seed, 0, 0, COUNTS_KEY], index);
            self.quota.choose(target, &self.traits, sampler)
        });
        let wild = Target { style: Style::Wild, ..target };
        let fallback = (self.may_go_wild && target != wild).then_some(wild);
        let mut targets = [target].into_iter().chain(fallback);
        targets.find_map(|target| self.build(target, counts, index)).ok_or_else(|| NotFound {
            target: fallback.unwrap_or(target),
            traits: self.traits.clone(),
            counts: counts.filter(|_| self.quota.is_set()),
        })
    }

    fn target(&self, index: u64) -> Target {
        let (turn, choices) = (index / self.each, self.choices.len());
        let which = if self.is_shuffled {
            self.shuffled(0, choices, turn)
        } else {
            (turn % choices as u64) as usize
        };
        let menu = &self.choices[which];
        match menu[0].grade {
            _ if menu.len() == 1 => menu[0],
            // Released seeds give a level each target once before any comes again.
            Grade::Level(_) => {
                let earlier_boards = turn / choices as u64 * self.each + index % self.each;
                menu[self.shuffled(which as u64, menu.len(), earlier_boards)]
            }
            // Each is drawn afresh, so that an answer tells nothing of the next board's, nor of this
            // board's at another rating.
            grade => {
                let stars = grade.stars().unwrap_or(0).into();
                let mut sampler = Sampler::new([self.seed, stars, 0, MENU_KEY], index);
                // The size comes first, since a larger one has more roll counts.
                let of_size = sampler.pick(&Vec::from_iter(menus::by_size(menu)));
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
        let Target { size, difficulty, style, grade } = target;
        // With the target in the key, one seed does not give near copies at two difficulties.
        let rolls = difficulty.rolls().unwrap_or(0);
        let kind = match grade {
            Grade::Any => style as u64,
            Grade::Level(level) => LEVEL_KEY + level as u64,
            Grade::Stars(stars) => STARS_KEY + u64::from(stars),
        };
        let sampler = &mut Sampler::new([self.seed, size as u64, rolls.into(), kind], index);
        let wish = Wish { traits: &self.traits, level: grade.level() };
        let board = match (style, grade, counts) {
            (Style::Wild, ..) => (0..WILD_ATTEMPTS)
                .map(|_| wild::build(size, difficulty, sampler))
                .find(|board| wish.shortfall(board) == 0),
            (_, Grade::Stars(stars), Some(counts)) => {
                let needs_snake = self.traits.contains(&Trait::Snake);
                classic::Rated { size, rolls, stars, counts, needs_snake }.build(sampler)
            }
            (_, _, Some(counts)) => classic::build_counted(size, difficulty, counts, wish, sampler),
            (_, Grade::Level(_), None) => classic::build_level(size, rolls, wish, sampler),
            (_, _, None) => classic::build(size, difficulty, wish, sampler),
        }?;
        assert_eq!(min_rolls(&board), difficulty.rolls(), "built wrongly: {board}");
        assert!(
            grade.stars().is_none() || stars(&board) == grade.stars(),
            "built wrongly: {board}"
        );
        Some(Puzzle { board, difficulty, style, level: grade.level(), stars: grade.stars() })
    }
}
