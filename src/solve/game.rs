//! One shortest game, picked from all of them.

use super::landings::Landings;
use super::traits::Trait;
use crate::board::Board;

/// One shortest game on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    path: Vec<usize>,
    dice: Vec<usize>,
    traits: Vec<Trait>,
}

impl Game {
    /// `choose(from, roll)` gives the landing of each roll, which must be one of `landings`.
    pub(super) fn played(
        board: &Board,
        landings: &Landings,
        mut choose: impl FnMut(usize, u16) -> Option<usize>,
    ) -> Self {
        let mut path = Vec::with_capacity(usize::from(landings.rolls) + 1);
        let mut dice = Vec::with_capacity(landings.rolls.into());
        let mut square = 1;
        path.push(square);
        for roll in 1..=landings.rolls {
            let landing = choose(square, roll);
            let landing =
                landing.expect("each landing of a shortest game leads to one of the next roll");
            dice.push(landing - square);
            square = board.after_landing(landing);
            path.push(square);
        }
        // A plain loop is unrolled, so that each trait's test is inlined.
        let mut traits = Vec::new();
        for found in Trait::ALL {
            if found.holds(board, landings) {
                traits.push(found);
            }
        }
        Self { path, dice, traits }
    }

    /// The number of rolls.
    pub fn rolls(&self) -> u32 {
        self.dice.len() as u32
    }

    /// The square stood on at the start and after each roll.
    pub fn path(&self) -> &[usize] {
        &self.path
    }

    /// What each roll shows, from 1 to 6.
    pub fn dice(&self) -> &[usize] {
        &self.dice
    }

    /// The board's traits. They describe all its shortest games, not only this one.
    pub fn traits(&self) -> &[Trait] {
        &self.traits
    }
}

/// One roll: the player stands on `from`, lands on `landing`, and is on `end` after any jump.
#[allow(missing_docs)]
pub struct Move {
    pub from: usize,
    pub landing: usize,
    pub end: usize,
}

impl Move {
    /// The rolls of a game, in order.
    pub fn of(game: &Game) -> impl Iterator<Item = Self> + '_ {
        let stops = game.path.windows(2).zip(&game.dice);
        stops.map(|(stops, die)| Self { from: stops[0], landing: stops[0] + die, end: stops[1] })
    }
}

/// A shortest game, or `None` if the goal is unreachable.
///
/// Of several, it is the one whose first differing roll is the highest.
pub fn shortest_game(board: &Board) -> Option<Game> {
    let landings = Landings::of(board)?;
    Some(Game::played(board, &landings, |from, roll| landings.next(from, roll).next()))
}
