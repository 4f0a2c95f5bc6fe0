//! How badly thoughtless play does on a rated board.
//!
//! Left to itself, the search gives boards on which a quick game nearly always loses by the same
//! number of rolls, and that would give the answer away. So the losses are drawn first, and then met.

use super::heuristics::Player;
use crate::generate::sample::Sampler;

/// A loss of this many rolls means "this many or more".
pub(super) const LOSS_CAP: u32 = 4;

/// A *loss* is the extra rolls that a game takes, over the answer.
#[derive(Clone, Copy)]
pub(super) struct Losses {
    /// Exactly what greedy play loses, or `None` if any loss will do.
    greedy: Option<u32>,
    /// The least that each of the simple rules of thumb loses.
    min: u32,
}

impl Losses {
    pub(super) const ANY: Self = Self { greedy: None, min: 1 };

    /// The losses to try for, in turn. It is hard to make every rule lose by two, so that may have
    /// to be given up.
    pub(super) fn random(sampler: &mut Sampler) -> impl Iterator<Item = Self> + use<> {
        let greedy = sampler.between(1, LOSS_CAP as usize) as u32;
        (1..=greedy.min(2)).rev().map(move |min| Self { greedy: Some(greedy), min })
    }

    /// The rolls by which greedy play is off its loss.
    pub(super) fn greedy_violations(self, player: &Player<'_>, answer: u32) -> usize {
        self.greedy.map_or(0, |loss| (answer + loss).abs_diff(player.greedy()) as usize)
    }

    /// The rolls by which the simple rules lose too little, in all.
    pub(super) fn rules_violations(self, player: &Player<'_>, answer: u32) -> usize {
        let games = player.simple_rules().into_iter();
        games.map(|rolls| (answer + self.min).saturating_sub(rolls) as usize).sum()
    }
}
