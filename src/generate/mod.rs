//! Boards built to a difficulty, from a seed.

mod assorted;
mod classic;
mod difficulty;
pub(crate) mod edit;
mod error;
pub(crate) mod maze;
#[cfg(feature = "arbitrary")]
pub(crate) mod mutate;
mod request;
mod sample;
mod style;
mod syntax;
mod wild;

#[cfg(feature = "cli")]
pub(crate) use assorted::filled;
pub(crate) use assorted::{FULL_TOUR, assorted, every_kind};
pub use difficulty::Difficulty;
pub use error::{NotFound, RequestError};
pub use request::Request;
use request::Target;
pub(crate) use sample::Sampler;
pub use style::Style;

use crate::board::Board;
use crate::solve::{Trait, min_rolls, missing_traits};

/// How many boards of each style to try for the required traits. Counts, not times, so that
/// success does not depend on the machine.
const CLASSIC_ATTEMPTS: usize = 300;
const WILD_ATTEMPTS: usize = 200_000;

/// The endless series of boards that a request and a seed stand for.
#[derive(Clone, Debug)]
pub struct Generator {
    targets: Vec<Target>,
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
}

impl Generator {
    /// Refuses a request in which some number or range matches no board that can exist.
    pub fn new(request: &Request, seed: u64) -> Result<Self, RequestError> {
        Ok(Self { targets: request.targets()?, traits: request.traits.clone(), seed })
    }

    /// How many (size, difficulty) pairs the request holds. The boards cycle through them.
    pub fn pairs(&self) -> usize {
        self.targets.len()
    }

    /// The boards from index 0 on, without end.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, NotFound>> + use<> {
        let generator = self.clone();
        (0..=u64::MAX).map(move |index| generator.puzzle(index))
    }

    /// The board at `index`, which depends on the request, the seed and the index alone.
    ///
    /// Only a request with traits can fail.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, NotFound> {
        let Target { size, difficulty, style } =
            self.targets[(index % self.pairs() as u64) as usize];
        // With the target in the key, one seed does not give near copies at two difficulties.
        let rolls = difficulty.rolls().unwrap_or(0);
        let mut sampler = Sampler::new([self.seed, size as u64, rolls.into(), style as u64], index);
        let attempts = match style {
            Style::Classic => CLASSIC_ATTEMPTS,
            Style::Wild => WILD_ATTEMPTS,
        };
        for _ in 0..attempts {
            let board = match style {
                Style::Classic => classic::build(size, difficulty, &self.traits, &mut sampler),
                Style::Wild => Some(wild::build(size, difficulty, &mut sampler)),
            };
            if let Some(board) = board {
                assert_eq!(min_rolls(&board), difficulty.rolls(), "built wrongly: {board}");
                if missing_traits(&board, &self.traits) == 0 {
                    return Ok(Puzzle { board, difficulty, style });
                }
            }
        }
        Err(NotFound { size, difficulty, style, traits: self.traits.clone() })
    }
}
