//! All the sampling that shapes a board.
//!
//! Seeds must give the same boards for good, on every platform. ChaCha's raw words are fixed by
//! its specification, but `rand`'s ranges and shuffles change between versions. So everything here
//! is integer arithmetic on raw words.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The random numbers for one board.
pub(crate) struct Sampler {
    rng: ChaCha8Rng,
}

impl Sampler {
    /// Every key and index gives an unrelated stream.
    pub(crate) fn new(key: [u64; 4], index: u64) -> Self {
        let mut seed = [0; 32];
        for (bytes, word) in seed.chunks_exact_mut(8).zip(key) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        let mut rng = ChaCha8Rng::from_seed(seed);
        rng.set_stream(index);
        Self { rng }
    }

    /// A number in `0..bound`. The bias is under `bound` in 2^32, too small to be worth a retry.
    #[inline(always)]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.rng.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number in `low..=high`.
    pub(crate) fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// A seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        self.rng.next_u64()
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A word in which each bit is set with a chance of `density` in 64.
    pub(super) fn mask(&mut self, density: u32) -> u64 {
        // AND with a random word takes a bit's chance from p to p / 2, and OR takes it to (1 + p) /
        // 2. So the binary digits of the density, lowest first, spell out the operations.
        let all_or_none = if density == 64 { u64::MAX } else { 0 };
        (density.trailing_zeros()..6).fold(all_or_none, |mask, digit| {
            let word = self.rng.next_u64();
            if density >> digit & 1 == 1 { mask | word } else { mask & word }
        })
    }
}
