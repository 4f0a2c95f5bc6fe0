//! Wrong solvers. Each has one flaw: in its reading of the rules, or in its breadth-first search,
//! its sweeps of dynamic programming, or its recursion.

pub(crate) mod levels;
pub(crate) mod mixup;
mod outcome;
mod queue;
mod recursion;
mod rules;
mod sweep;

pub(crate) use outcome::Outcome;
pub(crate) use queue::{FromTheGoal, Limit, Overflow, Queue, WhenUnreachable};
pub(crate) use recursion::Recursion;
use rules::Rules;
pub(crate) use rules::{Corner, Slip};
pub(crate) use sweep::Sweep;

use crate::board::Board;

/// A solver that is right but for one deviation.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Solver {
    /// A sound breadth-first search of the wrong game.
    Rules(Slip),
    Queue(Queue),
    Mixup(mixup::Mixup),
    Levels(levels::Levels),
    Sweep(Sweep),
    Recursion(Recursion),
}

impl Solver {
    pub(crate) fn run(self, board: &Board) -> Outcome {
        match self {
            Self::Rules(slip) => queue::run(&Rules::new(board, Some(slip)), None),
            Self::Queue(flaw) => queue::run(&Rules::new(board, None), Some(flaw)),
            Self::Mixup(flaw) => mixup::run(&Rules::new(board, None), flaw),
            Self::Levels(flaw) => levels::run(&Rules::new(board, None), flaw),
            Self::Sweep(flaw) => sweep::run(&Rules::new(board, None), flaw),
            Self::Recursion(flaw) => recursion::run(&Rules::new(board, None), flaw),
        }
    }
}
