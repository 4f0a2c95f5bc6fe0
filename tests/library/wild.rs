use std::collections::{HashMap, HashSet};

use snlgen::{Board, Difficulty, Style, oracle};

use crate::support::{puzzles, request};

#[test]
fn every_pair_that_exists_is_built_exactly() {
    let mut pairs = Vec::new();
    for puzzle in puzzles(&request("2..20", "1..max,unreachable", Style::Wild), 7, 1) {
        pairs.push((puzzle.board.size(), oracle::min_rolls(&puzzle.board.to_rows())));
        assert_eq!(Board::from_rows(&puzzle.board.to_rows()), Ok(puzzle.board));
    }
    let mut expected = vec![(2, Some(1))];
    for size in 3..=20 {
        expected.extend((1..=size * size - 6).map(|rolls| (size, Some(rolls as u32))));
        expected.push((size, None));
    }
    assert_eq!(pairs, expected);
    assert_eq!(pairs.len(), 2_776);
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn exhaustive_a_million_draws_hold_every_board_of_the_small_families() {
    let mut found: HashMap<(usize, Difficulty), HashSet<Board>> = HashMap::new();
    let request = request("2,3", "1..max,unreachable", Style::Wild);
    for puzzle in puzzles(&request, 1, 200_000) {
        if puzzle.board.size() == 2 || puzzle.difficulty >= Difficulty::Rolls(3) {
            found.entry((puzzle.board.size(), puzzle.difficulty)).or_default().insert(puzzle.board);
        }
    }
    assert_eq!(found[&(2, Difficulty::Rolls(1))].len(), 25);
    assert_eq!(found[&(3, Difficulty::Rolls(3))].len(), 665);
    assert_eq!(found[&(3, Difficulty::Unreachable)].len(), 200);
}

#[test]
fn boards_vary_widely_at_every_difficulty() {
    type Feature = (&'static str, fn(&Board) -> bool);
    let features: [Feature; 9] = [
        ("sparse", |board| board.jumps().count() < 25),
        ("dense", |board| board.jumps().count() > 90),
        ("near jump", |board| board.jumps().any(|(start, end)| start.abs_diff(end) == 1)),
        ("far jump", |board| board.jumps().any(|(start, end)| start.abs_diff(end) > 70)),
        ("chain", |board| {
            board.jumps().any(|(start, end)| start != end && board.jump(end).is_some())
        }),
        ("self-jump", |board| board.jumps().any(|(start, end)| start == end)),
        ("shared end", |board| {
            board.jumps().map(|(_, end)| end).collect::<HashSet<_>>().len() < board.jumps().count()
        }),
        ("jump to 1", |board| board.jumps().any(|(_, end)| end == 1)),
        ("jump to the goal", |board| board.jumps().any(|(_, end)| end == 100)),
    ];
    for difficulty in ["1", "3", "7", "17", "25", "unreachable"] {
        let boards: Vec<Board> = puzzles(&request("10", difficulty, Style::Wild), 5, 500)
            .map(|puzzle| puzzle.board)
            .collect();
        for (name, has) in features {
            assert!(boards.iter().any(has), "no {name} at {difficulty}");
        }
    }
}

#[test]
fn unreachable_boards_are_more_than_a_wall_after_the_start() {
    let (mut highest_squares, mut with_a_lure, mut with_a_loop) = (HashSet::new(), 0, 0);
    for puzzle in puzzles(&request("10", "unreachable", Style::Wild), 5, 500) {
        let board = puzzle.board;
        let (mut stood, mut to_visit) = (HashSet::from([1]), vec![1]);
        while let Some(square) = to_visit.pop() {
            let ends =
                (square + 1..=square + 6).map(|landing| board.jump(landing).unwrap_or(landing));
            to_visit.extend(ends.filter(|&end| stood.insert(end)));
        }
        let highest = *stood.iter().max().unwrap();
        highest_squares.insert(highest / 10);
        with_a_lure += usize::from(board.jumps().any(|(_, end)| end == 100));
        with_a_loop += usize::from(highest > 20 && board.jump(highest + 1).unwrap() > 1);
    }
    assert_eq!(highest_squares.len(), 10, "the player should get stuck in every row");
    assert!(with_a_lure > 100 && with_a_loop > 100, "{with_a_lure} {with_a_loop}");
}

#[test]
fn adjacent_seeds_share_no_boards() {
    for (style, rounds) in [(Style::Wild, 300), (Style::Classic, 10)] {
        let request = request("10", "7", style);
        let boards = (41..=43).flat_map(|seed| puzzles(&request, seed, rounds));
        assert_eq!(boards.map(|puzzle| puzzle.board).collect::<HashSet<_>>().len(), 3 * rounds);
    }
}
