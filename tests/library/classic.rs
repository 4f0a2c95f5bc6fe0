use std::collections::HashSet;

use snlgen::{Puzzle, Style, oracle};

use crate::support::{puzzles, request};

/// Checks the style's rules, and returns the numbers of ladders and snakes.
pub fn check(Puzzle { board, difficulty, .. }: &Puzzle) -> (usize, usize) {
    assert_eq!(oracle::min_rolls(&board.to_rows()), difficulty.rolls(), "{board}");
    let mut ends = HashSet::new();
    for (start, end) in board.jumps() {
        assert!(ends.insert(start) && ends.insert(end), "a shared end in {board}");
        assert_ne!((start - 1) / board.size(), (end - 1) / board.size(), "a flat jump in {board}");
    }
    assert!(!ends.contains(&1), "{board}");
    assert!(!ends.contains(&board.goal()) || difficulty.rolls() == Some(1), "{board}");
    let ladders = board.jumps().filter(|(start, end)| start < end).count();
    let snakes = board.jumps().count() - ladders;
    assert!(board.size() == 2 || ladders.min(snakes) > 0, "{board}");
    (ladders, snakes)
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn exhaustive_the_whole_range_is_built_exactly_and_by_the_styles_rules() {
    let mut pairs = Vec::new();
    for puzzle in puzzles(&request("2..20", "1..max,unreachable", Style::Classic), 7, 1) {
        check(&puzzle);
        pairs.push((puzzle.board.size(), puzzle.difficulty.rolls()));
    }
    let mut expected = Vec::new();
    for size in 2..=20_usize {
        expected
            .extend((1..=(size * size - 1).div_ceil(6)).map(|rolls| (size, Some(rolls as u32))));
        expected.extend((size >= 4).then_some((size, None)));
    }
    assert_eq!(pairs, expected);
}

#[test]
fn cramped_boards_keep_the_rules_too() {
    let checked =
        puzzles(&request("2..5", "1..max,unreachable", Style::Classic), 8, 20).map(|p| check(&p));
    assert_eq!(checked.count(), 12 * 20);
}

#[test]
fn a_10x10_board_has_1_to_15_of_each() {
    for puzzle in puzzles(&request("10", "1..max,unreachable", Style::Classic), 9, 5) {
        let (ladders, snakes) = check(&puzzle);
        assert!(ladders.max(snakes) <= 15, "{}", puzzle.board);
    }
}
