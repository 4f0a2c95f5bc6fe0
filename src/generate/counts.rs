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

    /// Boards grow fuller as their rating rises, which gives a player more ways to go wrong.
    pub(super) fn rated(size: usize, stars: u8, sampler: &mut Sampler) -> Self {
        let at_10_by_10 = [[5, 6], [5, 7], [6, 8], [7, 9], [9, 10]][usize::from(stars) - 1];
        let [snakes, ladders] =
            at_10_by_10.map(|count| (count * (size * size + 8 * size) + 90) / 180);
        Self { snakes: sampler.between(snakes - 1, snakes + 1).max(1), ladders }
    }

    /// By how many jumps in 100 squares a board exceeds those that can all lie clear of each other.
    pub(super) fn crowding(self, size: usize) -> usize {
        const MAX_UNCROWDED_JUMPS: usize = 13;
        // Ladders are the harder to place, since most places for one would shorten the game.
        let jumps = self.total().max(2 * self.ladders.saturating_sub(1));
        (100 * jumps / (size * size)).saturating_sub(MAX_UNCROWDED_JUMPS)
    }

    pub(super) fn total(self) -> usize {
        self.snakes + self.ladders
    }
}
