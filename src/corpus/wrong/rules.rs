//! The game, as a solver that has misread it plays it.

use std::ops::RangeInclusive;

use super::outcome::Outcome;
use crate::board::{Board, DIE, zigzag};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    RowsNotReversed,
    AllRowsReversed,
    /// The direction goes by the row's index from the top, where an even or an odd one is reversed.
    ParityFromTop {
        reversed: usize,
    },
    Upsidedown,
    /// The goal is the top left cell, reached by standing on it, or also by landing on it.
    TopLeftGoal {
        by_landing: bool,
    },
    GoalOneShort,
    StartOnZero,
    /// Ends are used as indices from 0.
    EndsOneTooFar,
    Die(usize, usize),
    RollsPastTheGoal,
    NeverLandsOnTheGoal,
    /// Chains are followed, and a loop hangs the solver unless it is guarded.
    Chains {
        guarded: bool,
    },
    /// A square that was reached by a jump may take its own jump for a roll, and nothing else.
    JumpsWhenLeaving,
    OptionalJumps,
    SnakesArePlain,
    SnakesAreWalls,
    JumpsToOneArePlain,
    EndsInAByte {
        signed: bool,
    },
    NoJumps,
    /// Only the roll that ends highest is tried, until a square comes round again.
    FurthestOnly,
    /// The same, with no check for a loop.
    FurthestForEver,
    /// A ladder within reach is always taken.
    LaddersFirst,
    /// A roll stops trying higher dice after it meets a jump.
    StopsAtFirstJump,
}

pub(super) struct Rules {
    slip: Option<Slip>,
    pub(super) size: usize,
    pub(super) last: usize,
    /// The matrix value that the solver sees on each square, with 0 for -1.
    cells: Vec<usize>,
}

impl Rules {
    pub(super) fn new(board: &Board, slip: Option<Slip>) -> Self {
        let (size, last) = (board.size(), board.goal());
        let value = |square: usize| {
            let (row, column) = zigzag::cell_of(size, square);
            let (steps, height) = ((square - 1) % size, size - 1 - row);
            let reversed_if = |reversed: bool| if reversed { size - 1 - steps } else { steps };
            let (row, column) = match slip {
                Some(Slip::RowsNotReversed) => (row, steps),
                Some(Slip::AllRowsReversed) => (row, size - 1 - column),
                Some(Slip::ParityFromTop { reversed }) => (row, reversed_if(row % 2 == reversed)),
                Some(Slip::Upsidedown) => (height, column),
                _ => (row, column),
            };
            board.jump(zigzag::square_at(size, row, column)).unwrap_or(0)
        };
        Self { slip, size, last, cells: [0].into_iter().chain((1..=last).map(value)).collect() }
    }

    pub(super) fn start(&self) -> usize {
        usize::from(self.slip != Some(Slip::StartOnZero))
    }

    pub(super) fn is_goal(&self, square: usize) -> bool {
        match self.slip {
            Some(Slip::TopLeftGoal { .. }) => square == zigzag::square_at(self.size, 0, 0),
            Some(Slip::GoalOneShort) => square + 1 == self.last,
            _ => square == self.last,
        }
    }

    /// What the solver does when it finds nothing new.
    pub(super) fn dead_end(&self) -> Outcome {
        if self.slip == Some(Slip::FurthestForEver) { Outcome::Hang } else { Outcome::UNREACHABLE }
    }

    pub(super) fn jump(&self, square: usize) -> Option<usize> {
        self.cells.get(square).copied().filter(|&end| end != 0)
    }

    /// Each `(landing, end)` that the solver tries from a square, or how it dies there.
    pub(super) fn moves(&self, square: usize) -> Result<Vec<(usize, usize)>, Outcome> {
        if self.slip == Some(Slip::RollsPastTheGoal) && square + DIE > self.last {
            return Err(Outcome::Crash);
        }
        if let (Some(Slip::JumpsWhenLeaving), Some(end)) = (self.slip, self.jump(square)) {
            return Ok(vec![(square, end)]);
        }
        let mut moves = Vec::with_capacity(DIE);
        for landing in self.landings(square) {
            let end = self.end(landing)?;
            if self.slip == Some(Slip::OptionalJumps) {
                moves.push((landing, landing));
            }
            moves.extend(end.map(|end| (landing, end)));
            if self.slip == Some(Slip::StopsAtFirstJump) && self.jump(landing).is_some() {
                break;
            }
        }
        let furthest = moves.iter().map(|&(_, end)| end).max();
        let has_ladder = moves.iter().any(|(landing, end)| end > landing);
        match self.slip {
            Some(Slip::FurthestOnly | Slip::FurthestForEver) => {
                moves.retain(|&(_, end)| Some(end) == furthest)
            }
            Some(Slip::LaddersFirst) if has_ladder => moves.retain(|(landing, end)| end > landing),
            _ => {}
        }
        Ok(moves)
    }

    fn landings(&self, square: usize) -> RangeInclusive<usize> {
        match self.slip {
            Some(Slip::Die(low, high)) => square + low..=self.last.min(square + high),
            Some(Slip::NeverLandsOnTheGoal) => square + 1..=(self.last - 1).min(square + DIE),
            _ => square + 1..=self.last.min(square + DIE),
        }
    }

    /// Where a landing leaves the player, unless the solver drops the move.
    fn end(&self, landing: usize) -> Result<Option<usize>, Outcome> {
        let Some(end) = self.jump(landing) else { return Ok(Some(landing)) };
        Ok(Some(match self.slip {
            Some(Slip::TopLeftGoal { by_landing: true }) if self.is_goal(landing) => landing,
            Some(Slip::EndsOneTooFar) if end == self.last => return Ok(None),
            Some(Slip::EndsOneTooFar) => end + 1,
            Some(Slip::Chains { guarded }) => self.follow_chain(landing, guarded)?,
            Some(Slip::NoJumps) => landing,
            Some(Slip::SnakesArePlain) => end.max(landing),
            Some(Slip::SnakesAreWalls) if end < landing => return Ok(None),
            Some(Slip::JumpsToOneArePlain) if end == 1 => landing,
            Some(Slip::EndsInAByte { signed }) => match end % 256 {
                wrapped @ 1.. if !signed || wrapped < 128 => wrapped,
                _ => landing,
            },
            _ => end,
        }))
    }

    fn follow_chain(&self, landing: usize, guarded: bool) -> Result<usize, Outcome> {
        let mut passed = Vec::new();
        let mut square = landing;
        while let Some(end) = self.jump(square) {
            if passed.contains(&square) {
                return if guarded { Ok(square) } else { Err(Outcome::Hang) };
            }
            passed.push(square);
            square = end;
        }
        Ok(square)
    }
}
