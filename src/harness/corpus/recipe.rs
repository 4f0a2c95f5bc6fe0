//! The pool that the corpus is chosen from.
//!
//! A *recipe* is a kind of board and a number, which fixes the size and the plan. A seed then lays the
//! plan out. So a private corpus has other boards than the public one, and aims at the same mistakes.

use super::extremes::EXTREMES;
use super::{Case, new_case};
use crate::board::{Board, MAX_SIZE};
use crate::generate::{Sampler, Style, wild};
use crate::harness::boards::bounds::{self, MAX_CROWD, MAX_FUNNEL, PILEUPS, RATCHETS, TWINS};
use crate::harness::boards::detour::{self, DetourPlan};
use crate::harness::boards::maze::{self, MazePlan};
use crate::harness::boards::race::{self, MIN_RACE_SIZE, RacePlan};
use crate::harness::boards::{open, thicket};

/// The names of the corpus's recipes, one a line, best first. `benches/choose` writes them.
pub(super) const CHOSEN: &str = include_str!("../../../corpus/chosen.txt");

/// A kind of board. Its `why` must hold for every board of the kind.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) name: &'static str,
    pub(super) recipes: usize,
    pub(super) why: &'static str,
    pub(super) build: fn(&mut Draw) -> Board,
}

/// What a board is built from.
pub(super) struct Draw {
    index: usize,
    /// Random numbers that depend on the recipe alone.
    plan: Sampler,
    /// Random numbers that depend on the seed too.
    pub(super) layout: Sampler,
}

impl Draw {
    /// Half of the recipes have the largest size, since most bounds are passed only there.
    fn size(&mut self, min: usize) -> usize {
        let any = self.plan.between(min, MAX_SIZE);
        self.plan.pick(&[any, MAX_SIZE])
    }
}

#[rustfmt::skip]
const KINDS: [Kind; 12] = [
    Kind { name: "detour", recipes: 3_000, why: "Random jumps, moved about to make the shortest game look poor.", build: |draw| {
        let size = draw.size(4);
        detour::build(size, DetourPlan::random(size, &mut draw.plan), &mut draw.layout)
    } },
    Kind { name: "race", recipes: 1_500, why: "Several routes reach the goal, and one is the shortest.", build: |draw| {
        let size = draw.size(MIN_RACE_SIZE);
        race::build(size, &RacePlan::random(size, &mut draw.plan), &mut draw.layout)
    } },
    Kind { name: "maze", recipes: 1_000, why: "Few rolls lead on, and the way may be sealed at its end.", build: |draw| {
        let size = draw.size(4);
        maze::build(size, MazePlan::random(size, &mut draw.plan), &mut draw.layout)
    } },
    Kind { name: "thicket", recipes: 200, why: "Random jumps all over, with the easy ways through cut off.", build: |draw| {
        let size = draw.size(4);
        thicket::build(size, draw.plan.between(size, 10 * size), &mut draw.layout)
    } },
    Kind { name: "wild", recipes: 200, why: "Random jumps, with chains and shared ends allowed.", build: |draw| {
        let size = draw.size(3);
        let most = *Style::Wild.rolls(size, &[]).end() as usize;
        let [any, few] = [most, most.min(size)].map(|most| draw.plan.between(1, most) as u32);
        wild::build(size, draw.plan.pick(&[None, Some(any), Some(few)]).into(), &mut draw.layout)
    } },
    Kind { name: "potholes", recipes: 40, why: "No ladders, and runs of snakes that force small rolls.", build: |draw| {
        open::potholes(draw.size(4), &mut draw.layout)
    } },
    Kind { name: "staircase", recipes: 100, why: "Open ground, on which taking the snakes is one roll quicker than walking.", build: |draw| {
        let size = draw.size(7);
        open::staircase(size, draw.plan.between(1, open::max_stairs(size)))
    } },
    Kind { name: "crowd", recipes: MAX_CROWD, why: "One roll reaches over 300 squares, and only one of them leads on.", build: |draw| bounds::crowd(MAX_CROWD, draw.index) },
    Kind { name: "funnel", recipes: MAX_FUNNEL, why: "Over 380 jumps end on one square, and a game can take only one of them.", build: |draw| bounds::funnel(MAX_FUNNEL, draw.index) },
    Kind { name: "pileup", recipes: PILEUPS, why: "Over 1,000 rolls are open at once, and few of them lead on.", build: |draw| bounds::pileup(draw.index) },
    Kind { name: "twins", recipes: TWINS, why: "The first roll reaches two squares that are 64, 128 or 256 apart, and one leads on.", build: |draw| bounds::twins(draw.index) },
    Kind { name: "ratchet", recipes: RATCHETS, why: "A search that does not go level by level finds a better way again and again.", build: |draw| bounds::ratchet(draw.index) },
];

#[derive(Clone, Copy)]
pub struct Recipe {
    kind: &'static Kind,
    index: usize,
}

impl Recipe {
    /// Every recipe. The extremes come first, and then the kinds take turns.
    pub fn pool() -> impl Iterator<Item = Self> {
        let with_index = |index: usize| {
            let kinds = EXTREMES.iter().chain(&KINDS).filter(move |kind| index < kind.recipes);
            kinds.map(move |kind| Self { kind, index })
        };
        (0..KINDS.iter().fold(0, |most, kind| kind.recipes.max(most))).flat_map(with_index)
    }

    /// The recipes of the corpus, best first.
    pub(super) fn chosen() -> impl Iterator<Item = Self> {
        let pool = Vec::from_iter(Self::pool().map(|recipe| (recipe.name(), recipe)));
        CHOSEN.lines().map(move |name| {
            pool.iter().find(|(other, _)| other == name).expect("a test builds each of them").1
        })
    }

    /// Whether it takes a limit of the game to its extreme. The corpus has all of these.
    pub fn is_extreme(self) -> bool {
        EXTREMES.iter().any(|extreme| extreme.name == self.kind.name)
    }

    pub fn name(self) -> String {
        match self.is_extreme() {
            true => self.kind.name.to_owned(),
            false => format!("{}-{}", self.kind.name, self.index + 1),
        }
    }

    /// Without a seed, the board is the public one.
    pub fn case(self, seed: Option<u64>) -> Case {
        let kind =
            self.kind.name.bytes().fold(0, |key: u64, byte| key.rotate_left(7) ^ u64::from(byte));
        let sampler =
            |seed, stream| Sampler::new([seed, stream, kind, u64::MAX], self.index as u64);
        let (plan, layout) =
            (sampler(0, 0), sampler(seed.unwrap_or(0), 1 + u64::from(seed.is_some())));
        let board = (self.kind.build)(&mut Draw { index: self.index, plan, layout });
        new_case(self.name(), self.kind.why, board)
    }
}
