use std::collections::HashSet;

use snlgen::{Board, Style, oracle, shrink};

use crate::support::{board, puzzles, random_board, request, rng};

fn measure(board: &Board) -> (usize, usize) {
    (board.size(), board.jumps().count())
}

fn wild(size: &str, difficulty: &str) -> Board {
    puzzles(&request(size, difficulty, Style::Wild), 1, 1).next().unwrap().board
}

#[test]
fn a_failure_on_every_board_shrinks_to_the_plain_2x2() {
    assert_eq!(shrink(&random_board(20, &mut rng()), |_| true), board(2, &[]));
}

#[test]
fn a_board_comes_back_when_nothing_smaller_fails() {
    let only = wild("5", "9");
    assert_eq!(shrink(&only, |board| *board == only), only);
}

#[test]
fn a_long_game_shrinks_to_the_smallest_size_that_holds_it() {
    let is_long = |board: &Board| oracle::min_rolls(&board.to_rows()) > Some(30);
    let small = shrink(&wild("20", "300"), is_long);
    assert!(is_long(&small));
    assert_eq!(small.size(), 7, "a 6 x 6 board takes 30 rolls at most");
}

#[test]
fn no_jump_of_the_result_can_go_and_no_board_is_asked_about_twice() {
    let fails = |board: &Board| oracle::min_rolls(&board.to_rows()) == Some(8);
    let mut asked = HashSet::new();
    let small = shrink(&wild("9", "8"), |board| {
        assert!(asked.insert(board.clone()));
        fails(board)
    });
    assert_eq!((small.size(), oracle::min_rolls(&small.to_rows())), (4, Some(8)));
    for gone in small.jumps() {
        assert!(!fails(&board(4, &small.jumps().filter(|&jump| jump != gone).collect::<Vec<_>>())));
    }
}

/// A pattern that no generated board has by chance, so only cutting the board can shrink it.
fn has_fan_at(board: &Board, first: usize) -> bool {
    (0..5).all(|step| board.jump(first + step) == Some(first + 9 - step))
}

#[test]
fn a_rare_pattern_is_carried_to_a_smaller_board() {
    let fan = |first: usize| (0..5).map(move |step| (first + step, first + 9 - step));
    let fans = |board: &Board| (2..board.goal()).filter(|&first| has_fan_at(board, first)).count();
    for first in [2, 200, 391] {
        let large = board(20, &fan(first).collect::<Vec<_>>());
        assert_eq!(measure(&shrink(&large, |board| fans(board) == 1)), (4, 5), "{first}");
    }
    let apart = board(20, &fan(100).chain(fan(200)).chain(fan(300)).collect::<Vec<_>>());
    assert_eq!(measure(&shrink(&apart, |board| fans(board) == 3)), (6, 15));
}

#[test]
fn two_jumps_in_a_row_become_one() {
    let fails = |board: &Board| {
        board.size() == 6 && board.jumps().any(|(_, end)| end == 33) && board.jump(3).is_some()
    };
    assert_eq!(shrink(&board(6, &[(3, 14), (20, 33)]), fails), board(6, &[(3, 33)]));
}

#[test]
fn every_needless_jump_goes_where_the_size_cannot() {
    // They end on the goal, so that none can be merged with another.
    let large = board(9, &(2..70).map(|start| (start, 81)).collect::<Vec<_>>());
    let fails = |board: &Board| {
        [5, 40].map(|start| board.jump(start)) == [Some(81); 2] && board.size() == 9
    };
    assert_eq!(shrink(&large, fails), board(9, &[(5, 81), (40, 81)]));
    // Here 20 can go only once 61 has gone, which takes a second pass.
    let fails =
        |board: &Board| fails(board) && (board.jump(20).is_some() || board.jump(61).is_none());
    let small = shrink(&board(9, &[(5, 81), (20, 81), (40, 81), (61, 81)]), fails);
    assert_eq!(small, board(9, &[(5, 81), (40, 81)]));
}

#[test]
fn the_search_asks_about_a_bounded_number_of_valid_boards() {
    let (only, mut asked) = (board(5, &[(3, 10), (17, 2), (24, 25)]), Vec::new());
    shrink(&only, |board| {
        asked.push(board.clone());
        false
    });
    assert!((1_000..4_000).contains(&asked.len()), "{}", asked.len());
    // At its own size it asks only about fewer jumps, as in the merge of 17 to 2 with 3 to 10.
    assert!(asked.iter().all(|other| other.size() < 5 || other.jumps().count() < 3));
    assert!(asked.contains(&board(5, &[(17, 10), (24, 25)])));
}

#[test]
fn a_board_can_be_cut_down_to_its_lowest_squares() {
    // Only the ladder from 2 may end on the new goal, and the jump on 63 must stay in place.
    let fails = |board: &Board| {
        board.jump(2) == Some(board.goal())
            && board.jump(63) == Some(62)
            && board.jump(3) >= Some(63)
            && board.jump(3) != Some(board.goal())
            && has_fan_at(board, 50)
    };
    let fan = (0..5).map(|step| (50 + step, 59 - step));
    let large = board(20, &fan.chain([(2, 400), (63, 62), (3, 200)]).collect::<Vec<_>>());
    assert_eq!(measure(&shrink(&large, fails)), (8, 8));
}

#[test]
fn a_cell_that_names_itself_is_kept_only_where_the_failure_needs_it() {
    let start = board(3, &[(5, 5)]);
    let needs_a_jump_on_5 = shrink(&start, |board| board.jump(5).is_some());
    // Any other end would do, and the highest is tried first.
    assert_eq!(needs_a_jump_on_5, board(3, &[(5, 9)]));
    assert_eq!(shrink(&start, |board| board.jump(5) == Some(5)), start);
}
