//! Which known mistakes a test set exposes.

use std::collections::BTreeSet;

use super::catalogue::{MISTAKES, Mistake};
use crate::board::Board;
use crate::format::answer_number;
use crate::solve::min_rolls;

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
