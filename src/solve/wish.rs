//! What a generator wants of a board's shortest games, besides their length.

use super::landings::Landings;
use super::level::Level;
use super::traits::Trait;
use crate::board::Board;

#[derive(Clone, Copy)]
pub(crate) struct Wish<'a> {
    pub(crate) traits: &'a [Trait],
    pub(crate) level: Option<Level>,
}

impl Wish<'_> {
    /// How many steps the board is from it: one for each missing trait, and some for the level.
    pub(crate) fn shortfall(self, board: &Board) -> usize {
        if self.traits.is_empty() && self.level.is_none() {
            return 0;
        }
        let Some(landings) = Landings::of(board) else { return self.traits.len().max(1) };
        let missing = self.traits.iter().filter(|wanted| !wanted.holds(board, &landings));
        missing.count() + self.level.map_or(0, |level| level.shortfall(board, &landings))
    }

    /// How many snakes a shortest game must take.
    pub(crate) fn snakes(self) -> usize {
        self.level.map_or(0, Level::snakes).max(self.traits.contains(&Trait::Snake).into())
    }
}
