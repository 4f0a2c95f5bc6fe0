use std::collections::{BTreeMap, HashSet};

use snlgen::{Board, Generator, Level, Request, Style, Trait, oracle};

use crate::support::{puzzles, request};

const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn ends(board: &Board, square: usize) -> impl Iterator<Item = (usize, usize)> {
    (square + 1..=board.goal().min(square + 6))
        .map(|landing| (landing, board.jump(landing).unwrap_or(landing)))
}

fn greedy_rolls(board: &Board) -> Option<u32> {
    let best = |&square: &usize| ends(board, square).map(|(_, end)| end).max();
    (0..400)
        .zip(std::iter::successors(Some(1), best))
        .find(|&(_, square)| square == board.goal())
        .map(|(rolls, _)| rolls)
}

/// Plays every sequence of dice, as the set of squares and snake counts that they lead to.
fn brute_force(board: &Board) -> Option<Level> {
    let rolls = oracle::min_rolls(&board.to_rows())?;
    let mut games = HashSet::from([(1, 0)]);
    for _ in 0..rolls {
        let roll = |&(square, snakes): &(usize, usize)| {
            ends(board, square)
                .map(move |(landing, end)| (end, snakes + usize::from(end < landing)))
        };
        games = games.iter().flat_map(roll).collect();
    }
    let snakes =
        games.iter().filter(|(square, _)| *square == board.goal()).map(|game| game.1).min()?;
    Some(if greedy_rolls(board) == Some(rolls) { Level::Easy } else { ALL[1 + snakes.min(2)] })
}

#[test]
fn the_level_of_any_board_is_that_of_brute_force() {
    let mut seen = HashSet::new();
    for puzzle in puzzles(&request("4,6,9", "1..12,unreachable", Style::Wild), 1, 30) {
        assert_eq!(Level::of(&puzzle.board), brute_force(&puzzle.board), "{}", puzzle.board);
        seen.insert(Level::of(&puzzle.board));
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn each_level_spreads_evenly_tempts_and_hides_behind_its_counts() {
    for level in ALL {
        let (mut spread, mut counts) = (BTreeMap::new(), HashSet::new());
        for puzzle in puzzles(&level.into(), 2, 40) {
            let (board, rolls) = (&puzzle.board, puzzle.difficulty.rolls().unwrap());
            assert_eq!([puzzle.level, brute_force(board)], [Some(level); 2], "{board}");
            assert_eq!(greedy_rolls(board).unwrap() > rolls, level != Level::Easy, "{board}");
            *spread.entry(rolls).or_insert(0) += 1;
            counts.insert(crate::classic::check(&puzzle));
        }
        assert_eq!(spread, [(6, 10), (7, 10), (8, 10), (9, 10)].into());
        assert_eq!(counts, [(5, 5), (5, 6), (6, 5), (6, 6)].into());
    }
}

#[test]
fn every_size_that_is_offered_has_its_levels_at_the_most_rolls() {
    for (level, smallest) in ALL.into_iter().zip([5, 5, 7, 9]) {
        let request = Request::new("max").unwrap().level(level).size_range(2..=20).unwrap();
        let made = puzzles(&request, 3, 21 - smallest)
            .inspect(|puzzle| assert_eq!(Level::of(&puzzle.board), Some(level)));
        assert_eq!(
            made.map(|puzzle| puzzle.board.size()).collect::<HashSet<_>>(),
            (smallest..=20).collect()
        );
    }
}

#[test]
fn a_level_that_cannot_be_is_refused_with_what_can() {
    let refusal = |request: Request| Generator::new(&request, 0).unwrap_err().to_string();
    assert!(refusal(Request::rolls(12..=12).level(Level::Expert)).contains("take 6 to 9 rolls"));
    assert!(refusal(Request::from(Level::Hard).size_range(5..=5).unwrap()).contains("`size` 7"));
    assert!(
        refusal(Request::from(Level::Easy).require(Trait::GreedyFails)).contains("no easy board")
    );
    assert!(refusal(Request::from(Level::Easy).style(Style::Wild)).contains("classic"));
}

#[test]
fn a_shuffle_keeps_each_round_whole_and_changes_its_order() {
    let shuffled = request("6", "1..12", Style::Wild).shuffle();
    let rolls: Vec<_> =
        puzzles(&shuffled, 1, 3).map(|puzzle| puzzle.difficulty.rolls().unwrap()).collect();
    let rounds: HashSet<&[u32]> = rolls.chunks(12).collect();
    assert!(
        rounds.len() == 3
            && rounds
                .iter()
                .all(|round| !round.is_sorted() && (1..=12).all(|count| round.contains(&count)))
    );
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn traits_in_tight_corners_are_found() {
    let long = Request::rolls(15..=15).require(Trait::Snake);
    let tiny = request("3", "2", Style::Classic).require(Trait::Unique);
    for (request, wanted) in [(long, Trait::Snake), (tiny, Trait::Unique)] {
        for puzzle in puzzles(&request, 1, 2) {
            assert!(snlgen::shortest_game(&puzzle.board).unwrap().traits().contains(&wanted));
        }
    }
}
