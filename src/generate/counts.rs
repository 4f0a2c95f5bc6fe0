//! How many snakes and ladders a classic board has.

use super::sample::Sampler;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts {
    pub(super) snakes: usize,
    pub(super) ladders: usize,
}

impl Counts {
    /// As many as a real game of this size would have.
    pub(super) fn usual(size: usize, sampler: &mut Sampler) -> Self {
        let usual = (size * size + 8 * size) / 32;
        let [snakes, ladders] = [(); 2].map(|()| sampler.between(usual, usual + size / 6).max(1));
        Self { snakes, ladders }
    }

    pub(super) fn total(self) -> usize {
        self.snakes + self.ladders
    }
}
