//! All the shortest games at once.

use super::search::search;
use crate::board::set::bits;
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
}

impl Landings {
    /// `None` if the goal is unreachable.
    pub(super) fn of(board: &Board) -> Option<Self> {
        // The search's words that are not empty, each with its roll and its first square. Every word
        // is written and those are counted, since a branch would be as good as random.
        let (mut words, mut places) = ([0; MAX_SQUARES + DIE], [(0, 0); MAX_SQUARES + DIE]);
        let (mut rolls, mut count) = (0, 0);
        search(board, |first, landed| {
            rolls += 1;
            for (word, &landed) in landed.iter().enumerate() {
                (words[count], places[count]) = (landed, (rolls, (first + word * 64) as u16));
                count += usize::from(landed != 0);
            }
        })?;

        // Work back from the goal, and keep a landing only if it ends the game, or ends within a
        // roll of a kept landing of the next roll. Few are kept, so it is cheaper for each of them to
        // mark the six squares before it than for every landing to look six squares ahead.
        //
        // A kept landing of roll `r` sets `next_roll[r % 2][square + DIE]` to `r` for those squares.
        // One table is read while the other is filled, and the offset keeps the indices above 0.
        let mut next_roll = [[0; MAX_SQUARES + 2 * DIE + 1]; 2];
        next_roll[usize::from(rolls + 1) % 2][board.goal() + DIE] = rolls + 1;
        let (mut squares, mut roll_of) =
            (Vec::with_capacity(board.goal()), [0; MAX_SQUARES + DIE + 1]);
        for (&word, &(roll, first)) in words[..count].iter().zip(&places).rev() {
            for square in bits(word.reverse_bits()).map(|bit| usize::from(first) + 63 - bit) {
                let end = board.after_landing(square);
                if next_roll[usize::from(roll + 1) % 2][end + DIE] == roll + 1 {
                    next_roll[usize::from(roll) % 2][square..square + DIE].fill(roll);
                    roll_of[square] = roll;
                    squares.push(square);
                }
            }
        }
        squares.reverse();
        Some(Self { rolls, squares, roll_of })
    }

    /// Where the `roll`th roll of a shortest game can land from a square, highest first.
    #[inline]
    pub(super) fn next(&self, from: usize, roll: u16) -> impl Iterator<Item = usize> + use<> {
        let ahead = self.roll_of[from + 1..][..DIE].iter();
        let mask = ahead.fold(0, |mask, &own| (mask << 1) | u64::from(own == roll));
        bits(mask).map(move |bit| from + DIE - bit)
    }
}
