//! All the shortest games at once.

use super::search::search;
use crate::board::set::{SquareSet, bits};
use crate::board::{Board, DIE, MAX_SQUARES};

/// The squares that some shortest game lands on, before any jump is taken.
///
/// All shortest games that land on a square do so with the same roll (the first, the second, and so
/// on): the earliest that can, since a game that got there later would not be shortest.
pub(super) struct Landings {
    /// The length of a shortest game.
    pub(super) rolls: u16,
    /// In the order of their rolls.
    pub(super) squares: Vec<usize>,
    /// For each square, which roll lands on it, counted from 1, or 0 if no shortest game does.
    pub(super) roll_of: [u16; MAX_SQUARES + DIE + 1],
    /// Whether every shortest game goes down a snake.
    pub(super) needs_snake: bool,
}

impl Landings {
    /// `None` if the goal is unreachable.
    #[inline(always)]
    pub(super) fn of(board: &Board) -> Option<Self> {
        // The search's words that are not empty, each with its roll and its place in a set. Every word
        // is written and those are kept, since a branch would be as good as random.
        let (mut words, mut rolls) = (Vec::with_capacity(64), 0);
        search(board, 1, |first, landed| {
            rolls += 1;
            for (word, &landed) in (first..).zip(landed) {
                words.push((landed, rolls, word as u16));
                words.truncate(words.len() - usize::from(landed == 0));
            }
        })?;

        // Work back from the goal, and keep a landing only if it ends on a square that `leads_on`: the
        // goal, or one within a roll of a kept landing of the next roll. Even and odd rolls each read one
        // set and fill the other. Neither needs clearing: no roll can end within reach of a square that is
        // first landed on two or more rolls later.
        let mut leads_on = [SquareSet::of(board.goal()); 2];
        // The same, for games that take no snake from there on.
        let mut leads_up = leads_on;
        let (mut squares, mut roll_of) =
            (Vec::with_capacity(board.goal().min(128)), [0; MAX_SQUARES + DIE + 1]);
        for &(landed, roll, word) in words.iter().rev() {
            let (word, parity) = (usize::from(word), usize::from(roll % 2));
            let (starts, ahead, ahead_up) =
                (board.starts().0[word], &leads_on[parity], &leads_up[parity]);
            let [mut kept, mut kept_up] =
                [ahead, ahead_up].map(|set| landed & !starts & set.0[word]);
            for bit in bits(landed & starts) {
                let (start, end) = (word * 64 + bit, board.end_of(word * 64 + bit));
                kept |= u64::from(ahead.contains(end)) << bit;
                kept_up |= u64::from(ahead_up.contains(end) & (end >= start)) << bit;
            }
            leads_on[1 - parity].insert_behind(word, kept);
            leads_up[1 - parity].insert_behind(word, kept_up);
            while let Some(bit) = kept.checked_ilog2() {
                kept ^= 1 << bit;
                roll_of[word * 64 + bit as usize] = roll;
                squares.push(word * 64 + bit as usize);
            }
        }
        squares.reverse();
        Some(Self { rolls, squares, roll_of, needs_snake: !leads_up[0].contains(1) })
    }

    /// Where the `roll`th roll of a shortest game can land from a square, highest first.
    #[inline]
    pub(super) fn next(&self, from: usize, roll: u16) -> impl Iterator<Item = usize> + use<> {
        let ahead = self.roll_of[from + 1..][..DIE].iter();
        let mask = ahead.fold(0, |mask, &own| (mask << 1) | u64::from(own == roll));
        bits(mask).map(move |bit| from + DIE - bit)
    }
}
