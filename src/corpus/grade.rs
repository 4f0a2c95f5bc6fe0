//! Which known mistakes a test set exposes.

use std::collections::BTreeSet;

use super::catalogue::{MISTAKES, Mistake};
use super::wrong::{Outcome, Solver};
use crate::board::Board;
use crate::solve::answer_number;
use crate::solve::min_rolls;

impl Solver {
    pub(super) fn fails_on(self, board: &Board) -> bool {
        let outcome = self.run(board);
        outcome != Outcome::Unsure && outcome != Outcome::right(min_rolls(board))
    }
}

impl Mistake {
    pub(crate) fn is_exposed_by(&self, board: &Board) -> bool {
        self.forms[0].fails_on(board)
    }
}

/// The grade of the boards seen so far.
pub(crate) struct Grade {
    pub(crate) boards: u64,
    pub(crate) sizes: BTreeSet<i64>,
    pub(crate) answers: BTreeSet<i64>,
    pub(crate) exposed: Vec<&'static Mistake>,
    pub(crate) missed: Vec<&'static Mistake>,
}

impl Grade {
    pub(crate) fn new() -> Self {
        let (sizes, answers) = (BTreeSet::new(), BTreeSet::new());
        Self { boards: 0, sizes, answers, exposed: Vec::new(), missed: MISTAKES.iter().collect() }
    }

    pub(crate) fn add(&mut self, board: &Board) {
        self.boards += 1;
        self.sizes.insert(board.size() as i64);
        self.answers.insert(answer_number(min_rolls(board)));
        self.exposed.extend(self.missed.extract_if(.., |mistake| mistake.is_exposed_by(board)));
    }
}
