//! A fuzzer's mutator that knows the game.
//!
//! Coverage tells a fuzzer little about a search, which runs the same few lines on any board, and
//! random bytes give short games in which few cells matter. So this draws fresh boards of every
//! shape, and aims its changes at the squares of a shortest game.

use arbitrary::{Arbitrary, Unstructured};

use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::harness::boards::edit::with_a_landing_changed;
use crate::harness::boards::mix::{any_board, sampler};

/// Turns the board in `bytes[..length]` into another of at most `max_length` bytes, and returns its
/// length. `None` leaves this turn to the fuzzer's own byte mutations.
pub fn mutate(bytes: &mut [u8], length: usize, max_length: usize, seed: u32) -> Option<usize> {
    let mut sampler = sampler(seed.into(), 0);
    let board = match sampler.below(8) {
        // Most limits can be reached only at the largest size.
        0 => any_board(MAX_SIZE, &mut sampler),
        1..=3 => any_board(sampler.between(MIN_SIZE, MAX_SIZE), &mut sampler),
        4..=6 => with_a_landing_changed(
            Board::arbitrary(&mut Unstructured::new(&bytes[..length])).ok()?,
            &mut sampler,
        ),
        _ => return None,
    };
    let room = max_length.min(bytes.len());
    Some(board.write_fuzz_bytes(&mut bytes[..room]))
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
        for seed in 0..3_000 {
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
            for seed in 0..100 {
                let mut bytes = [7; 800];
                lengths.insert(mutate(&mut bytes, 800, room, seed));
                assert_eq!(bytes[room..], [7; 800][room..]);
            }
            assert_eq!(lengths, [None, Some(room)].into());
        }
    }
}
