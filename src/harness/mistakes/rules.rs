//! The game, as a solver that has misread it plays it.

use std::ops::RangeInclusive;

use super::prediction::Prediction;
use crate::board::{Board, DIE, zigzag};

/// A misreading of the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RuleFlaw {
    RowsNotReversed,
    AllRowsReversed,
    /// A row's direction goes by its index from the top: the row is reversed if
    /// `index % 2 == reversed`.
    ParityFromTop {
        reversed: usize,
    },
    UpsideDown,
    RowsAndColumnsSwapped,
    /// A reversed row is read at `size - steps`, so its first square lies outside the matrix. In
    /// JavaScript that is no crash, and only loses the move.
    MirroredOneTooFar {
        crashes: bool,
    },
    TopLeftGoal(Corner),
    GoalOneShort,
    StartOnZero,
    /// Ends are used as indices from 0. A ladder to the goal then overshoots it, which may count as
    /// arriving or lose the move.
    EndsOneTooFar {
        overshooting_arrives: bool,
    },
    /// The lowest and the highest roll.
    Die(usize, usize),
    RollsPastTheGoal,
    NeverLandsOnTheGoal,
    /// Chains are followed, and a loop hangs the solver unless it is guarded.
    Chains {
        guarded: bool,
    },
    /// A player whom a jump has left on the start of another must spend the next roll taking that
    /// one.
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
    /// As `FurthestOnly`, with no check for a loop.
    FurthestForEver,
    /// As `FurthestOnly`, until no roll gets higher.
    FurthestUphill,
    /// A ladder within reach is always taken.
    LaddersFirst,
    /// A roll stops trying higher dice after it meets a jump.
    StopsAtFirstJump,
    /// A jump's end is written over the square that the remaining dice are added to.
    OverwritesTheSquare,
    /// A jump's end is written over the landing, which is also the variable of the loop.
    OverwritesTheLoopVariable,
}

/// How a solver that aims for the top left cell knows that it is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Corner {
    StoodOn,
    /// Landing on the cell is enough, even if it holds a jump.
    LandedOn,
    /// The cell is stood on, and no roll may pass it.
    Capped,
    /// The cell or any higher square is stood on.
    Passed,
}

pub(super) struct Rules {
    flaw: Option<RuleFlaw>,
    pub(super) size: usize,
    /// The last square, which is the true goal.
    pub(super) last: usize,
    /// The matrix value that the solver sees on each square, with 0 for -1.
    cells: Vec<usize>,
}

impl Rules {
    pub(super) fn new(board: &Board, flaw: Option<RuleFlaw>) -> Self {
        let (size, last) = (board.size(), board.goal());
        let value = |square: usize| {
            let (row, column) = zigzag::cell_of(size, square);
            let (steps, height) = ((square - 1) % size, size - 1 - row);
            let reversed_if = |reversed: bool| if reversed { size - 1 - steps } else { steps };
            let (row, column) = match flaw {
                Some(RuleFlaw::RowsNotReversed) => (row, steps),
                Some(RuleFlaw::AllRowsReversed) => (row, size - 1 - column),
                Some(RuleFlaw::ParityFromTop { reversed }) => {
                    (row, reversed_if(row % 2 == reversed))
                }
                Some(RuleFlaw::UpsideDown) => (height, column),
                Some(RuleFlaw::RowsAndColumnsSwapped) => (column, row),
                Some(RuleFlaw::MirroredOneTooFar { .. }) => (row, (column + height % 2) % size),
                _ => (row, column),
            };
            board.jump(zigzag::square_at(size, row, column)).unwrap_or(0)
        };
        Self { flaw, size, last, cells: [0].into_iter().chain((1..=last).map(value)).collect() }
    }

    pub(super) fn start(&self) -> usize {
        usize::from(self.flaw != Some(RuleFlaw::StartOnZero))
    }

    pub(super) fn top_left(&self) -> usize {
        zigzag::square_at(self.size, 0, 0)
    }

    pub(super) fn is_goal(&self, square: usize) -> bool {
        match self.flaw {
            Some(RuleFlaw::TopLeftGoal(Corner::Passed)) => square >= self.top_left(),
            Some(RuleFlaw::TopLeftGoal(_)) => square == self.top_left(),
            Some(RuleFlaw::GoalOneShort) => square + 1 == self.last,
            _ => square == self.last,
        }
    }

    pub(super) fn when_queue_is_empty(&self) -> Prediction {
        if self.flaw == Some(RuleFlaw::FurthestForEver) {
            Prediction::Hang
        } else {
            Prediction::UNREACHABLE
        }
    }

    pub(super) fn jump(&self, square: usize) -> Option<usize> {
        self.cells.get(square).copied().filter(|&end| end != 0)
    }

    /// Each `(landing, end)` that the solver tries from a square, or how it dies there.
    pub(super) fn moves(&self, square: usize) -> Result<Vec<(usize, usize)>, Prediction> {
        if self.flaw == Some(RuleFlaw::RollsPastTheGoal) && square + DIE > self.last {
            return Err(Prediction::Crash);
        }
        if let (Some(RuleFlaw::JumpsWhenLeaving), Some(end)) = (self.flaw, self.jump(square)) {
            return Ok(vec![(square, end)]);
        }
        if let Some(flaw @ (RuleFlaw::OverwritesTheSquare | RuleFlaw::OverwritesTheLoopVariable)) =
            self.flaw
        {
            return self.overwritten_moves(square, flaw);
        }
        let mut moves = Vec::with_capacity(DIE);
        for landing in self.landings(square) {
            match self.flaw {
                Some(RuleFlaw::MirroredOneTooFar { crashes })
                    if self.starts_a_reversed_row(landing) =>
                {
                    if crashes {
                        return Err(Prediction::Crash);
                    } else {
                        continue;
                    }
                }
                _ => {}
            }
            let end = self.end(landing);
            if self.flaw == Some(RuleFlaw::OptionalJumps) {
                moves.push((landing, landing));
            }
            moves.extend(end.map(|end| (landing, end)));
            if self.flaw == Some(RuleFlaw::StopsAtFirstJump) && self.jump(landing).is_some() {
                break;
            }
        }
        let furthest = moves.iter().map(|&(_, end)| end).max();
        let has_ladder = moves.iter().any(|(landing, end)| end > landing);
        match self.flaw {
            Some(RuleFlaw::FurthestOnly | RuleFlaw::FurthestForEver) => {
                moves.retain(|&(_, end)| Some(end) == furthest)
            }
            Some(RuleFlaw::FurthestUphill) => {
                moves.retain(|&(_, end)| Some(end) == furthest && end > square)
            }
            Some(RuleFlaw::LaddersFirst) if has_ladder => {
                moves.retain(|(landing, end)| end > landing)
            }
            _ => {}
        }
        Ok(moves)
    }

    /// The moves of a loop in which a jump's end decides where the next die lands.
    fn overwritten_moves(
        &self,
        square: usize,
        flaw: RuleFlaw,
    ) -> Result<Vec<(usize, usize)>, Prediction> {
        let (mut moves, mut from, mut landing) = (Vec::new(), square, square + 1);
        let goes_on = |landing: usize, dice: usize| match flaw {
            RuleFlaw::OverwritesTheSquare => dice < DIE,
            _ => landing <= square + DIE,
        };
        while landing <= self.last && goes_on(landing, moves.len()) {
            if moves.len() > self.last {
                // It goes round for ever, unless the solver stops as soon as it sees the goal.
                return Err(Prediction::Unsure);
            }
            let end = self.jump(landing).unwrap_or(landing);
            moves.push((landing, end));
            from = self.jump(landing).unwrap_or(from);
            landing =
                if flaw == RuleFlaw::OverwritesTheSquare { from + moves.len() } else { end } + 1;
        }
        Ok(moves)
    }

    fn starts_a_reversed_row(&self, square: usize) -> bool {
        square % (2 * self.size) == self.size + 1
    }

    fn landings(&self, square: usize) -> RangeInclusive<usize> {
        match self.flaw {
            Some(RuleFlaw::Die(low, high)) => square + low..=self.last.min(square + high),
            Some(RuleFlaw::TopLeftGoal(Corner::Capped)) => {
                square + 1..=self.top_left().min(square + DIE)
            }
            Some(RuleFlaw::NeverLandsOnTheGoal) => square + 1..=(self.last - 1).min(square + DIE),
            _ => square + 1..=self.last.min(square + DIE),
        }
    }

    /// Where a landing leaves the player, unless the solver drops the move.
    fn end(&self, landing: usize) -> Option<usize> {
        let Some(end) = self.jump(landing) else { return Some(landing) };
        Some(match self.flaw {
            Some(RuleFlaw::TopLeftGoal(Corner::LandedOn)) if self.is_goal(landing) => landing,
            Some(RuleFlaw::EndsOneTooFar { overshooting_arrives: false }) if end == self.last => {
                return None;
            }
            Some(RuleFlaw::EndsOneTooFar { .. }) => self.last.min(end + 1),
            Some(RuleFlaw::Chains { .. }) => self.follow_chain(landing),
            Some(RuleFlaw::NoJumps) => landing,
            Some(RuleFlaw::SnakesArePlain) => end.max(landing),
            Some(RuleFlaw::SnakesAreWalls) if end < landing => return None,
            Some(RuleFlaw::JumpsToOneArePlain) if end == 1 => landing,
            Some(RuleFlaw::EndsInAByte { signed }) => match end % 256 {
                wrapped @ 1.. if !signed || wrapped < 128 => wrapped,
                _ => landing,
            },
            _ => end,
        })
    }

    /// Where a chain of jumps ends, or first comes round again.
    fn follow_chain(&self, landing: usize) -> usize {
        let mut passed = Vec::new();
        let mut square = landing;
        while let Some(end) = self.jump(square).filter(|_| !passed.contains(&square)) {
            passed.push(square);
            square = end;
        }
        square
    }

    /// Whether the solver follows chains unguarded on a board with a loop of jumps. It then hangs,
    /// unless its search happens to end before it meets the loop.
    pub(super) fn may_loop(&self) -> bool {
        self.flaw == Some(RuleFlaw::Chains { guarded: false })
            && (1..self.last).any(|square| self.jump(self.follow_chain(square)).is_some())
    }
}
