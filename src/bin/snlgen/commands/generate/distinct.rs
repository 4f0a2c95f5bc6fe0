//! `--distinct`, and a class: which boards are new, and when to stop looking for more.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use snlgen::Board;

/// The draws that the boards still wanted may be expected to take.
const MAX_DRAWS: u64 = 5_000_000;

#[derive(Default)]
pub(super) struct Distinct {
    /// 128 bits of hash stand for a board; a false repeat is less likely than a hardware fault.
    hashers: [RandomState; 2],
    seen: HashSet<[u64; 2]>,
    /// Draws since the last new board.
    pub(super) repeats: u64,
}

impl Distinct {
    pub(super) fn is_new(&mut self, board: &Board) -> bool {
        let is_new = self.seen.insert(self.hashers.each_ref().map(|hasher| hasher.hash_one(board)));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }

    pub(super) fn found(&self) -> u64 {
        self.seen.len() as u64
    }

    /// Whether to give up. The more boards there are, the rarer the last ones, so the limit on
    /// repeats grows with the number found. It also gives up if the rest would take too many draws
    /// at this rate.
    pub(super) fn is_exhausted(&self, wanted: u64) -> bool {
        let is_hopeless =
            self.repeats > 2_000 && self.repeats.saturating_mul(wanted - self.found()) > MAX_DRAWS;
        is_hopeless || self.repeats > (5_000 + 500 * self.found()).min(1_000_000)
    }
}
