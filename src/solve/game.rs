//! One shortest game, picked from all of them.

use super::search::search;
use super::traits::{self, Trait};
use crate::board::set::SquareSet;
use crate::board::{Board, DIE};

/// One shortest game on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    path: Vec<usize>,
    dice: Vec<usize>,
    traits: Vec<Trait>,
}

impl Game {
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

    #[cfg(feature = "cli")]
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let stops = self.path.windows(2).zip(&self.dice);
        stops.map(|(stops, die)| Move { from: stops[0], landing: stops[0] + die, end: stops[1] })
    }
}

/// The squares of one roll.
#[cfg(feature = "cli")]
pub(crate) struct Move {
    pub(crate) from: usize,
    pub(crate) landing: usize,
    pub(crate) end: usize,
}

/// A shortest game, or `None` if the goal is unreachable.
///
/// Of several, it is the one whose first differing roll is the highest.
pub fn shortest_game(board: &Board) -> Option<Game> {
    let landings = shortest_landings(board)?;
    let mut path = Vec::with_capacity(landings.len() + 1);
    let mut dice = Vec::with_capacity(landings.len());
    let mut square = 1;
    path.push(square);
    for choices in &landings {
        let die = (1..=DIE).rev().find(|die| choices.contains(square + die));
        let die = die.expect("each landing of a shortest game leads to one of the next roll");
        square = board.after_landing(square + die);
        path.push(square);
        dice.push(die);
    }
    Some(Game { path, dice, traits: traits::of(board, &landings) })
}

/// How many of the `required` traits the board lacks.
pub(crate) fn missing_traits(board: &Board, required: &[Trait]) -> usize {
    if required.is_empty() {
        return 0;
    }
    let found = shortest_landings(board).map(|landings| traits::of(board, &landings));
    let found = found.unwrap_or_default();
    required.iter().filter(|wanted| !found.contains(wanted)).count()
}

/// For each roll, the squares that it lands on in some shortest game.
fn shortest_landings(board: &Board) -> Option<Vec<SquareSet>> {
    let mut landings: Vec<SquareSet> = Vec::with_capacity(16);
    search(board, |words| {
        let mut landed = SquareSet::default();
        landed.0[..words.len()].copy_from_slice(words);
        landings.push(landed);
    })?;

    // Work back from the goal, dropping the landings that do not finish in the rolls left.
    let mut on_course = SquareSet::of(board.goal());
    for landed in landings.iter_mut().rev() {
        let jumps = *landed & *board.starts();
        *landed = (*landed - jumps) & on_course;
        jumps.iter().for_each(|start| {
            if on_course.contains(board.end_of(start)) {
                landed.insert(start);
            }
        });
        on_course = landed.behind();
    }
    Some(landings)
}
