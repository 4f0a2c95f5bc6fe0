//! Breadth-first search on bit sets.

use std::array;

use crate::board::Board;
use crate::board::set::{WORDS, bits, roll_from, rolls_into};

/// The fewest rolls from square 1 to the goal, or `None` if it is unreachable. Does not allocate.
pub fn min_rolls(board: &Board) -> Option<u32> {
    min_rolls_from(board, 1)
}

/// [`min_rolls`] for a player who stands on `start`, which is not the goal.
#[inline]
pub(super) fn min_rolls_from(board: &Board, start: usize) -> Option<u32> {
    search(board, start, |_, _| {})
}

/// [`min_rolls_from`], which also calls `on_roll(first, words)` for each roll with the squares that no
/// earlier roll could land on. Bit `b` of `words[w]` stands for square `64 * (first + w) + b`.
#[inline(always)]
pub(super) fn search(
    board: &Board,
    start: usize,
    on_roll: impl FnMut(usize, &[u64]),
) -> Option<u32> {
    // A width known at compile time unrolls the loops over words.
    match board.size() {
        ..=7 => search_words::<1>(board, start, on_roll),
        8..=11 => search_words::<2>(board, start, on_roll),
        12..=15 => search_words::<4>(board, start, on_roll),
        _ => search_words::<WORDS>(board, start, on_roll),
    }
}

/// The search, on sets of `W` words.
///
/// It remembers the squares that were landed on, and not those that were stood on after a jump. To
/// stand on a square a second time is harmless, since every roll from there has been tried. Bits
/// past the goal need no mask: a roll that passes the goal could have landed on it, which ends the
/// search.
fn search_words<const W: usize>(
    board: &Board,
    start: usize,
    mut on_roll: impl FnMut(usize, &[u64]),
) -> Option<u32> {
    let (starts, finishes) = (&board.starts().0, &board.finishes().0);
    let mut never_landed = [u64::MAX; W];
    let mut standing = set_of::<W>(start);
    let mut rolls = 0;
    loop {
        rolls += 1;
        let mut landed = [0; W];
        let (mut carry, mut any_landed, mut any_finished) = (0, 0, 0);
        for word in 0..W {
            let (low, high) = roll_from(standing[word]);
            landed[word] = (low | carry) & never_landed[word];
            carry = high;
            never_landed[word] &= !landed[word];
            standing[word] = landed[word] & !starts[word];
            any_landed |= landed[word];
            any_finished |= landed[word] & finishes[word];
        }
        on_roll(0, &landed);
        if any_finished != 0 {
            return Some(rolls);
        }
        if any_landed == 0 {
            return None;
        }
        for word in 0..W {
            for bit in bits(landed[word] & starts[word]) {
                let end = board.end_of(word * 64 + bit);
                // The `min` changes no index, but it lets the compiler keep a small set in
                // registers.
                standing[(end / 64).min(W - 1)] |= 1 << (end % 64);
            }
        }

        // In the longest games each roll has just one new landing, and following that square costs
        // far less than sweeping every word. One bit in `any_landed` is a cheap hint of this case,
        // and `sole_square` confirms it.
        if W > 2
            && any_landed.is_power_of_two()
            && let Some(mut square) = sole_square(&standing)
        {
            loop {
                let choices = rolls_into(&never_landed, square);
                let landing = square + choices.trailing_zeros() as usize;
                if !choices.is_power_of_two() || board.finishes().contains(landing) {
                    break;
                }
                rolls += 1;
                on_roll(landing / 64, &[1 << (landing % 64)]);
                never_landed[landing / 64] &= !(1 << (landing % 64));
                square = board.after_landing(landing);
            }
            standing = set_of(square);
        }
    }
}

fn set_of<const W: usize>(square: usize) -> [u64; W] {
    array::from_fn(|word| u64::from(word == square / 64) << (square % 64))
}

fn sole_square<const W: usize>(squares: &[u64; W]) -> Option<usize> {
    let word = squares.iter().position(|&word| word != 0)?;
    let lowest = word * 64 + squares[word].trailing_zeros() as usize;
    (*squares == set_of(lowest)).then_some(lowest)
}
