//! How many snakes and ladders a classic board has.

use super::sample::Sampler;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts {
    pub(super) snakes: usize,
    pub(super) ladders: usize,
}

/// The number of jumps grows in proportion to this. That is slower than the squares do, since a larger
/// board has longer jumps.
fn room(size: usize) -> usize {
    size * size + 8 * size
}

impl Counts {
    /// As many as a real game of this size would have.
    pub(super) fn usual(size: usize, sampler: &mut Sampler) -> Self {
        let usual = room(size) / 32;
        let [snakes, ladders] = [(); 2].map(|()| sampler.between(usual, usual + size / 6).max(1));
        Self { snakes, ladders }
    }

    /// Boards grow fuller as their rating rises, which gives a player more ways to go wrong.
    pub(super) fn rated(size: usize, stars: u8, sampler: &mut Sampler) -> Self {
        let at_10_by_10 = [[5, 6], [5, 7], [6, 8], [7, 9], [9, 10]][usize::from(stars) - 1];
        let [snakes, ladders] =
            at_10_by_10.map(|count| (count * room(size) + room(10) / 2) / room(10));
        Self { snakes: sampler.between(snakes - 1, snakes + 1).max(1), ladders }
    }

    /// How many jumps too many there are, for every 100 squares, to lie clear of each other.
    pub(super) fn overfill(self, size: usize) -> usize {
        const MAX_UNCROWDED_JUMPS: usize = 13;
        // Ladders are the harder to place, since most places for one would shorten the game.
        let jumps = self.total().max(2 * self.ladders.saturating_sub(1));
        (100 * jumps / (size * size)).saturating_sub(MAX_UNCROWDED_JUMPS)
    }

    pub(super) fn total(self) -> usize {
        self.snakes + self.ladders
    }
}
