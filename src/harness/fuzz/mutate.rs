//! A fuzzer's mutator that knows the game.
//!
//! Coverage tells a fuzzer little about a search, which runs the same few lines on any board, and
//! random bytes give short games in which few cells matter. So the mutator first hands out boards like
//! those of `check`, which take each count to its extreme. After that it looks for what a few thousand
//! boards cannot hold: a rare shape, or a coincidence among a few cells. Most turns change one cell of
//! a small board, where a run is quick and nearly every cell matters.

use std::cell::RefCell;

use arbitrary::{Arbitrary, Unstructured};

use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::generate::Sampler;
use crate::harness::boards::edit::{with_a_landing_changed, with_any_cell_changed};
use crate::harness::boards::mix::{any_board, sampler, scattered};
use crate::harness::boards::{BOARDS_FOR_EVERY_ANSWER, Boards, generated};
use crate::harness::corpus::corpus;

const MAX_SMALL_SIZE: usize = 8;
const SMALL_BYTES: usize = 2 * MAX_SMALL_SIZE * MAX_SMALL_SIZE;
const CHANGES_TO_A_SMALL_BOARD: usize = 24;

struct Mutator {
    sampler: Sampler,
    /// What is left of the boards that come first.
    opening: Boards,
    /// The latest board of each kind, to make changes to.
    large: Board,
    small: Board,
}

thread_local! {
    static MUTATOR: RefCell<Option<Mutator>> = const { RefCell::new(None) };
}

/// Turns the board in `bytes[..length]` into another of at most `max_length` bytes, and returns its
/// length. `None` leaves this turn to the fuzzer's own byte mutations. The first `seed` decides all
/// that follows.
pub fn mutate(bytes: &mut [u8], length: usize, max_length: usize, seed: u32) -> Option<usize> {
    let room = max_length.min(bytes.len());
    MUTATOR.with_borrow_mut(|mutator| {
        let mutator = mutator.get_or_insert_with(|| Mutator::new(seed.into()));
        Some(mutator.next(&bytes[..length])?.write_fuzz_bytes(&mut bytes[..room]))
    })
}

impl Mutator {
    fn new(seed: u64) -> Self {
        let corpus = corpus().iter().map(|case| case.board.clone());
        let opening = corpus.chain(generated(None, seed).take(BOARDS_FOR_EVERY_ANSWER));
        let [large, small] = [MAX_SIZE, MAX_SMALL_SIZE].map(Board::plain);
        Self { sampler: sampler(seed, 1), opening: Box::new(opening), large, small }
    }

    fn next(&mut self, input: &[u8]) -> Option<Board> {
        let Self { sampler, opening, large, small } = self;
        if let Some(board) = opening.next() {
            return Some(board);
        }
        Some(match sampler.below(32) {
            0 => scattered(sampler),
            1..=3 => {
                // Most limits can be reached only at the largest size.
                let size = [MAX_SIZE, sampler.between(MAX_SMALL_SIZE + 1, MAX_SIZE)];
                *large = any_board(sampler.pick(&size), sampler);
                large.clone()
            }
            4 => with_a_landing_changed(large.clone(), sampler),
            // The input is one that reached new code. The larger it is, the longer a run takes, and the
            // fewer turns it gets.
            5..=20 if sampler.below(input.len().max(1)) < SMALL_BYTES => match sampler.below(8) {
                0 => return None,
                1 => with_a_landing_changed(decode(input), sampler),
                _ => with_any_cell_changed(decode(input), sampler),
            },
            _ => {
                *small = match sampler.one_in(CHANGES_TO_A_SMALL_BOARD) {
                    true => any_board(sampler.between(MIN_SIZE + 1, MAX_SMALL_SIZE), sampler),
                    false => with_any_cell_changed(small.clone(), sampler),
                };
                small.clone()
            }
        })
    }
}

/// The board that a fuzzer's bytes stand for.
pub fn decode(bytes: &[u8]) -> Board {
    Board::arbitrary(&mut Unstructured::new(bytes)).expect("any bytes give a board")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::oracle;

    #[test]
    fn from_nothing_it_reaches_every_size_long_games_and_unreachable_boards() {
        let (mut bytes, mut length) = ([0; 4096], 0);
        let (mut sizes, mut answers) = (HashSet::new(), HashSet::new());
        for seed in 0..6_000 {
            length = mutate(&mut bytes, length, 4096, seed).unwrap_or(length);
            let board = Board::arbitrary(&mut Unstructured::new(&bytes[..length])).unwrap();
            sizes.insert(board.size());
            answers.insert(oracle::min_rolls(&board.to_rows()));
        }
        assert_eq!(sizes.len(), 19);
        assert!(answers.is_superset(&[None, Some(1), Some(394)].into()) && answers.len() > 200);
    }

    #[test]
    fn a_board_survives_being_written() {
        for size in MIN_SIZE..=MAX_SIZE {
            let (board, mut bytes) = (any_board(size, &mut sampler(1, size)), [7; 800]);
            let length = board.write_fuzz_bytes(&mut bytes);
            assert_eq!(Board::arbitrary(&mut Unstructured::new(&bytes[..length])).unwrap(), board);
        }
    }

    #[test]
    fn a_mutation_fills_a_small_room_and_writes_nothing_past_it() {
        // The smallest board takes five bytes, so every board fills these rooms.
        for room in 0..=5 {
            let mut lengths = HashSet::new();
            for seed in 0..5_000 {
                let mut bytes = [7; 800];
                lengths.insert(mutate(&mut bytes, 800, room, seed));
                assert_eq!(bytes[room..], [7; 800][room..]);
            }
            assert_eq!(lengths, [None, Some(room)].into());
        }
    }
}
