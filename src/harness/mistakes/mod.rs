//! The known mistakes, each written out as wrong solvers.
//!
//! A wrong solver has one flaw: in its reading of the rules, or in its breadth-first search,
//! its sweeps of dynamic programming, or its recursion.

pub(crate) mod catalogue;
pub(crate) mod layers;
mod prediction;
mod queue;
mod recursion;
mod rules;
mod sweep;
pub(crate) mod visited;

pub use prediction::Prediction;
pub(crate) use queue::{Cutoff, FromTheGoal, Overflow, QueueFlaw, WhenUnreachable};
pub(crate) use recursion::RecursionFlaw;
use rules::Rules;

use crate::board::Board;
use crate::solve::min_rolls;

pub(crate) use rules::{Corner, RuleFlaw};
pub(crate) use sweep::SweepFlaw;

/// A solver that is right but for one deviation.
#[derive(Clone, Copy, Debug)]
pub(crate) enum WrongSolver {
    /// A sound breadth-first search of the wrong game.
    Rules(RuleFlaw),
    Queue(QueueFlaw),
    Visited(visited::VisitedFlaw),
    Layers(layers::LayerFlaw),
    Sweep(SweepFlaw),
    Recursion(RecursionFlaw),
}

impl WrongSolver {
    pub(crate) fn run(self, board: &Board) -> Prediction {
        match self {
            Self::Rules(flaw) => queue::run(&Rules::new(board, Some(flaw)), None),
            Self::Queue(flaw) => queue::run(&Rules::new(board, None), Some(flaw)),
            Self::Visited(flaw) => visited::run(&Rules::new(board, None), flaw),
            Self::Layers(flaw) => layers::run(&Rules::new(board, None), flaw),
            Self::Sweep(flaw) => sweep::run(&Rules::new(board, None), flaw),
            Self::Recursion(flaw) => recursion::run(&Rules::new(board, None), flaw),
        }
    }

    pub(crate) fn fails_on(self, board: &Board) -> bool {
        let predicted = self.run(board);
        predicted != Prediction::Unsure && predicted != Prediction::right(min_rolls(board))
    }
}
