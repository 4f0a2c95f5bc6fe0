use std::collections::BTreeMap;

use snlgen::{Board, Style, min_rolls, oracle, shortest_game};

use crate::support::{board, every_matrix, puzzles, random_board, request, rng};

fn census(size: usize) -> Vec<(Option<u32>, usize)> {
    let mut census = BTreeMap::new();
    every_matrix(size, |rows| {
        let rolls = min_rolls(&Board::from_rows(rows).unwrap());
        assert_eq!(rolls, oracle::min_rolls(rows), "{rows:?}");
        *census.entry(rolls).or_insert(0) += 1;
    });
    census.into_iter().collect()
}

#[test]
fn solver_and_oracle_agree_on_every_2x2_board() {
    assert_eq!(census(2), [(Some(1), 25)]);
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn exhaustive_solver_and_oracle_agree_on_every_3x3_board() {
    assert_eq!(
        census(3),
        [(None, 200), (Some(1), 4_685_590), (Some(2), 5_313_545), (Some(3), 665)]
    );
}

#[test]
fn solver_and_oracle_get_the_known_hard_cases_right() {
    let lines: Vec<&str> = include_str!("../data/boards.jsonl").lines().collect();
    assert_eq!(lines.len(), 15);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<Vec<i32>> = serde_json::from_value(case["board"].clone()).unwrap();
        let expected = u32::try_from(case["rolls"].as_i64().unwrap()).ok();
        assert_eq!(min_rolls(&Board::from_rows(&rows).unwrap()), expected, "{}", case["name"]);
        assert_eq!(oracle::min_rolls(&rows), expected, "{}", case["name"]);
    }
}

#[test]
fn a_board_without_jumps_takes_a_roll_for_every_six_squares() {
    for size in 2..=20 {
        assert_eq!(min_rolls(&board(size, &[])), Some((size * size - 1).div_ceil(6) as u32));
    }
}

#[test]
fn the_shortest_game_replays_by_the_rules_in_the_oracles_count() {
    let mut rng = rng();
    let random = (0..2_000).map(|index| random_board(2 + index % 19, &mut rng));
    let long = puzzles(&request("7,8,11,12,15,16,20", "1..max,unreachable", Style::Wild), 1, 1);
    for board in random.chain(long.map(|puzzle| puzzle.board)) {
        let game = shortest_game(&board);
        assert_eq!(game.as_ref().map(|game| game.rolls()), oracle::min_rolls(&board.to_rows()));
        let Some(game) = game else { continue };
        let mut path = vec![1];
        for &die in game.dice() {
            let landing = path.last().unwrap() + die;
            assert!((1..=6).contains(&die) && landing <= board.goal(), "{board}");
            path.push(board.jump(landing).unwrap_or(landing));
        }
        assert_eq!(game.path(), path);
        assert_eq!(path.last(), Some(&board.goal()));
    }
}

#[test]
fn of_several_shortest_games_the_one_with_high_rolls_first_is_shown() {
    let game = shortest_game(&board(3, &[(3, 2)])).unwrap();
    assert_eq!((game.path(), game.dice()), (&[1, 7, 9][..], &[6, 2][..]));
}

#[test]
fn the_oracle_survives_matrices_that_are_not_boards() {
    assert_eq!(oracle::min_rolls(&[]), None);
    assert_eq!(oracle::min_rolls(&[vec![-1, i32::MAX]]), None);
}

#[test]
fn two_corridors_a_word_apart_are_both_followed() {
    let corridors =
        [(2, 100), (3, 164), (101, 101), (107, 102), (165, 165), (171, 166), (172, 400)];
    let jumps: Vec<_> = (2..400).map(|start| (start, 1)).chain(corridors).collect();
    assert_eq!(min_rolls(&board(20, &jumps)), Some(4));
}
