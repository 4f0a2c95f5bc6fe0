//! A fuzzer's mutator that knows the game.
//!
//! Coverage tells a fuzzer little about a search, which runs the same few lines on any board, and
//! random bytes give short games in which few cells matter. So the mutator first hands out boards like
//! those of `check`, which take each count to its extreme. After that it looks for what a few thousand
//! boards cannot hold: a rare shape, or a coincidence among a few cells. Most turns change one cell of
//! a small board, where a run is quick and nearly every cell matters.

use std::cell::RefCell;
use std::iter;

use arbitrary::{Arbitrary, Unstructured};

use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::generate::Sampler;
use crate::harness::boards::edit::{with_a_landing_changed, with_any_cell_changed};
use crate::harness::boards::mix::{any_board, sampler, scattered};
use crate::harness::boards::{BOARDS_PER_PASS, Boards, generated};
use crate::harness::corpus::corpus;

const MAX_SMALL_SIZE: usize = 8;
const SMALL_BYTES: usize = 2 * MAX_SMALL_SIZE * MAX_SMALL_SIZE;
const CHANGES_TO_A_SMALL_BOARD: usize = 24;

struct Mutator {
    sampler: Sampler,
    /// What is left of the boards that come first.
    initial_boards: Boards,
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
        Some(mutator.next_board(&bytes[..length])?.write_fuzz_bytes(&mut bytes[..room]))
    })
}

impl Mutator {
    fn new(seed: u64) -> Self {
        // Reading the corpus needs the mapping, so our own target must have tested each size by then.
        let plain = (MIN_SIZE..=MAX_SIZE).map(Board::plain);
        let corpus = iter::once_with(corpus).flatten().map(|case| case.board.clone());
        let initial_boards = plain.chain(corpus).chain(generated(None, seed).take(BOARDS_PER_PASS));
        let [large, small] = [MAX_SIZE, MAX_SMALL_SIZE].map(Board::plain);
        Self { sampler: sampler(seed, 1), initial_boards: Box::new(initial_boards), large, small }
    }

    fn next_board(&mut self, input: &[u8]) -> Option<Board> {
        let Self { sampler, initial_boards, large, small } = self;
        if let Some(board) = initial_boards.next() {
            return Some(board);
        }
        // Of 32 turns, 4 draw a large board and 1 changes it. Up to 16 change the input, and the rest
        // go to a small board.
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
    fn after_the_initial_boards_come_all_kinds_and_changes_to_one_cell_of_the_input() {
        let (mut mutator, mut bytes) = (Mutator::new(1), [0; 800]);
        mutator.initial_boards = Box::new(iter::empty());
        let input = any_board(7, &mut sampler(2, 0));
        let length = input.write_fuzz_bytes(&mut bytes);
        let boards =
            Vec::from_iter((0..10_000).filter_map(|_| mutator.next_board(&bytes[..length])));

        let sizes = HashSet::<_>::from_iter(boards.iter().map(Board::size));
        assert_eq!(sizes, (3..=MAX_SIZE).collect());
        let answers =
            HashSet::<_>::from_iter(boards.iter().map(|it| oracle::min_rolls(&it.to_rows())));
        assert!(answers.is_superset(&[None, Some(1)].into()) && answers.len() > 100);
        let changes =
            |board: &Board| (1..50).filter(|&at| board.jump(at) != input.jump(at)).count();
        assert!(boards.iter().filter(|it| it.size() == 7 && changes(it) == 1).count() > 2_000);
    }

    #[test]
    fn a_board_survives_being_written() {
        for size in MIN_SIZE..=MAX_SIZE {
            let (board, mut bytes) = (any_board(size, &mut sampler(1, size)), [7; 800]);
            let length = board.write_fuzz_bytes(&mut bytes);
            assert_eq!(decode(&bytes[..length]), board);
        }
    }

    #[test]
    fn a_mutation_fills_a_small_room_and_writes_nothing_past_it() {
        // The smallest board takes five bytes, so every board fills these rooms.
        for room in 0..=5 {
            let mut lengths = HashSet::new();
            for _ in 0..5_000 {
                let mut bytes = [7; 800];
                lengths.insert(mutate(&mut bytes, 800, room, 1));
                assert_eq!(bytes[room..], [7; 800][room..]);
            }
            assert_eq!(lengths, [None, Some(room)].into());
        }
    }
}
