//! Sets of squares, one bit each.

use std::array;
use std::ops::Sub;

use super::{DIE, MAX_SQUARES};

/// Words in a set that holds every square of the largest board, and a roll beyond it.
pub(crate) const WORDS: usize = (MAX_SQUARES + DIE + 1).div_ceil(64);

/// Square `s` is bit `s % 64` of word `s / 64`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct SquareSet(pub(crate) [u64; WORDS]);

impl SquareSet {
    pub(crate) fn of(square: usize) -> Self {
        let mut set = Self::default();
        set.insert(square);
        set
    }

    /// The squares `first..=last`.
    #[inline(always)]
    pub(crate) fn range(first: usize, last: usize) -> Self {
        let below =
            |end: usize, word: usize| !u64::MAX.unbounded_shl(end.saturating_sub(word * 64) as u32);
        let mut set = Self::default();
        for word in 0..=last.min(MAX_SQUARES + DIE) / 64 {
            set.0[word] = below(last + 1, word) & !below(first, word);
        }
        set
    }

    pub(crate) fn insert(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    pub(crate) fn remove(&mut self, square: usize) {
        self.0[square / 64] &= !(1 << (square % 64));
    }

    pub(crate) fn contains(&self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn is_disjoint(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |any, (own, other)| any | (own & other)) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The squares, lowest first.
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| word * 64 + bit))
    }

    /// The square that has `below` others below it.
    pub(crate) fn nth(&self, mut below: usize) -> Option<usize> {
        for (word, &squares) in self.0.iter().enumerate() {
            match below.checked_sub(squares.count_ones() as usize) {
                Some(rest) => below = rest,
                None => return Some(word * 64 + bits(squares).nth(below)?),
            }
        }
        None
    }

    /// The lowest square from `square` up.
    pub(crate) fn first_from(&self, square: usize) -> Option<usize> {
        let mut mask = u64::MAX << (square % 64);
        (square / 64..WORDS).find_map(|word| {
            let bits = self.0[word] & std::mem::replace(&mut mask, u64::MAX);
            (bits != 0).then(|| word * 64 + bits.trailing_zeros() as usize)
        })
    }

    /// The highest square below `square`.
    pub(crate) fn last_below(&self, square: usize) -> Option<usize> {
        let mut mask = !(u64::MAX << (square % 64));
        (0..=square / 64).rev().find_map(|word| {
            let bits = self.0[word] & std::mem::replace(&mut mask, u64::MAX);
            (bits != 0).then(|| word * 64 + bits.ilog2() as usize)
        })
    }

    /// Adds the squares from which one roll can land on any of `landings`, which is word `word` of a set.
    #[inline(always)]
    pub(crate) fn insert_behind(&mut self, word: usize, landings: u64) {
        let smear = |bits: u64| {
            let two = (bits >> 1) | (bits >> 2);
            two | (two >> 2) | (two >> 4)
        };
        self.0[word] |= smear(landings);
        if word > 0 {
            self.0[word - 1] |= smear(landings << (64 - DIE)) << DIE;
        }
    }

    /// Removes the squares that one roll from `square` can land on.
    pub(crate) fn remove_ahead_of(&mut self, square: usize) {
        // Not `roll_from`: this builds the boards that test the solver, so it must not share its bugs.
        let ahead = 0b111_1110_u128 << (square % 64);
        self.0[square / 64] &= !(ahead as u64);
        if let Some(word) = self.0.get_mut(square / 64 + 1) {
            *word &= !((ahead >> 64) as u64);
        }
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// The squares that one roll can land on from any square in `word`, as two words: the landings
/// within `word`'s own 64 squares, and those that spill into the next 64.
#[inline(always)]
pub(crate) fn roll_from(word: u64) -> (u64, u64) {
    let smear = |bits: u64| {
        let two = (bits << 1) | (bits << 2);
        two | (two << 2) | (two << 4)
    };
    (smear(word), smear(word >> (64 - DIE)) >> DIE)
}

/// The rolls from `square` that land in the set `words`: bit `d` stands for a roll of `d`.
#[inline(always)]
pub(crate) fn rolls_into(words: &[u64], square: usize) -> u8 {
    let (low, high) = (words[square / 64], words.get(square / 64 + 1).copied().unwrap_or(0));
    (((u128::from(high) << 64) + u128::from(low)) >> (square % 64)) as u8 & 0b111_1110
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            bit
        })
    })
}
