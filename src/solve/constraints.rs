//! What a generator requires of a board's shortest games, besides their length.

use super::landings::Landings;
use super::level::Level;
use super::traits::Trait;
use crate::board::Board;

/// The traits, and the level if any, that a board is required to have.
#[derive(Clone, Copy)]
pub(crate) struct Constraints<'a> {
    pub(crate) traits: &'a [Trait],
    pub(crate) level: Option<Level>,
}

impl Constraints<'_> {
    /// 1 for each missing trait, plus [`Level::violations`]. It is 0 just when the board meets the
    /// constraints.
    pub(crate) fn violations(self, board: &Board) -> usize {
        if self.traits.is_empty() && self.level.is_none() {
            return 0;
        }
        let Some(landings) = Landings::of(board) else { return self.traits.len().max(1) };
        let missing = self.traits.iter().filter(|wanted| !wanted.holds(board, &landings));
        missing.count() + self.level.map_or(0, |level| level.violations(board, &landings))
    }

    /// How many snakes a shortest game must take.
    pub(crate) fn min_snakes(self) -> usize {
        self.level.map_or(0, Level::min_snakes).max(self.traits.contains(&Trait::Snake).into())
    }
}
