use std::hash::{BuildHasher, RandomState};

use snlgen::{Board, BoardError};

use crate::support::{board, random_board, rng, rows};

fn error(rows: &[&[i32]]) -> BoardError {
    Board::from_rows(&rows.iter().map(|row| row.to_vec()).collect::<Vec<_>>()).unwrap_err()
}

#[test]
fn the_mapping_follows_the_rows_and_round_trips_at_every_size() {
    for size in 2..=20 {
        let board = board(size, &[]);
        let numbers = rows(&(1..=(size * size) as i32).collect::<Vec<_>>());
        for (row, squares) in numbers.iter().enumerate() {
            for (column, &square) in squares.iter().enumerate() {
                assert_eq!(board.square_at(row, column), Some(square as usize));
                assert_eq!(board.cell_of(square as usize), Some((row, column)));
            }
        }
        assert_eq!(
            board.cell_of(board.goal()),
            Some((0, if size % 2 == 0 { 0 } else { size - 1 }))
        );
    }
}

#[test]
fn places_off_the_board_map_to_nothing() {
    let board = board(3, &[(2, 5)]);
    assert_eq!([board.cell_of(0), board.cell_of(10), board.cell_of(usize::MAX)], [None; 3]);
    assert_eq!([board.square_at(3, 0), board.square_at(0, 3)], [None; 2]);
    assert_eq!([board.jump(0), board.jump(10), board.jump(usize::MAX)], [None; 3]);
}

#[test]
fn a_board_gives_back_its_rows_and_prints_them_as_json() {
    let mut rng = rng();
    for size in 2..=20 {
        let board = random_board(size, &mut rng);
        assert_eq!(Board::from_rows(&board.to_rows()).as_ref(), Ok(&board));
        assert_eq!(board.to_string(), serde_json::to_string(&board.to_rows()).unwrap());
        assert_eq!(format!("{board:?}"), board.to_string());
    }
    let widest = board(20, &(2..400).map(|start| (start, 400)).collect::<Vec<_>>());
    assert_eq!(widest.to_string(), serde_json::to_string(&widest.to_rows()).unwrap());
}

#[test]
fn jumps_are_listed_from_the_lowest_start() {
    let jumps = [(2, 400), (63, 63), (64, 1), (399, 64)];
    assert_eq!(board(20, &jumps).jumps().collect::<Vec<_>>(), jumps);
}

#[test]
fn different_boards_hash_differently() {
    let state = RandomState::new();
    assert_ne!(state.hash_one(board(3, &[(8, 1)])), state.hash_one(board(3, &[(8, 2)])));
}

#[test]
fn a_matrix_must_be_square_and_2_to_20_wide() {
    assert_eq!(error(&[]), BoardError::Size { size: 0 });
    assert_eq!(error(&[&[-1]]), BoardError::Size { size: 1 });
    assert_eq!(error(&[&[-1; 21][..]; 21]), BoardError::Size { size: 21 });
    let ragged = error(&[&[-1, -1], &[-1]]);
    assert_eq!(ragged, BoardError::Ragged { size: 2, row: 1, length: 1 });
    assert!(ragged.to_string().starts_with("row 2 has a length of 1, but the board has 2 rows"));
}

#[test]
fn a_value_out_of_range_is_named_with_its_place() {
    for value in [0, -2, 10, i32::MIN, i32::MAX] {
        let error = error(&[&[-1, -1, -1], &[-1, -1, value], &[-1, -1, -1]]);
        assert_eq!(error, BoardError::OutOfRange { size: 3, row: 1, column: 2, square: 4, value });
        let expected = "; write -1 for no jump, or a square from 1 to 9";
        assert_eq!(
            error.to_string(),
            format!("row 2, column 3 (square 4) holds {value}{expected}")
        );
    }
}

#[test]
fn the_start_and_the_goal_hold_no_jump() {
    assert_eq!(
        error(&[&[-1, -1], &[4, -1]]),
        BoardError::JumpOnStart { size: 2, row: 1, column: 0 }
    );
    assert!(error(&[&[1, -1], &[-1, -1]]).to_string().contains("top left when the size is even"));
    let odd = error(&[&[-1, -1, 9], &[-1; 3], &[-1; 3]]);
    assert_eq!(odd, BoardError::JumpOnGoal { size: 3, row: 0, column: 2 });
    assert!(odd.to_string().starts_with("row 1, column 3 (square 9) is the goal"));
    assert!(odd.to_string().contains("top right when the size is odd"));
}
