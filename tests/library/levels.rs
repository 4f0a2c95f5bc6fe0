use std::collections::HashSet;

use snlgen::{Generator, Level, Request, Style, Trait};

use crate::support::{board, puzzles, request};

const ALL: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Fiendish];

#[test]
fn the_level_of_any_board_names_its_stars() {
    // No decision; then a snake; then a ladder to turn down as well.
    let jumps = [(2, 50), (32, 99), (52, 30), (4, 55)];
    let levels = [1, 3, 4].map(|count| Level::of(&board(10, &jumps[..count])));
    assert_eq!(levels, [Level::Easy, Level::Medium, Level::Hard].map(Some));
    assert_eq!(Level::of(&board(4, &[2, 3, 4, 5, 6, 7].map(|head| (head, 1)))), None);
}

#[test]
fn a_level_gives_the_puzzles_of_its_stars() {
    assert_eq!(
        ALL.map(|level| level.to_string()),
        ["easy", "medium", "hard", "expert", "fiendish"]
    );
    for (stars, level) in (1..).zip(ALL) {
        let made = |request: Request| Vec::from_iter(puzzles(&request, 2, 2));
        let by_level = made(level.into());
        assert_eq!(by_level, made(Request::default().stars(stars..=stars)));
        assert_eq!((by_level[0].level, by_level[0].stars), (Some(level), Some(stars)));
    }
}

#[test]
fn a_level_that_cannot_be_is_refused_with_what_can() {
    let refusal = |request: Request| Generator::new(&request, 0).unwrap_err().to_string();
    assert!(refusal(Request::rolls(12..=12).level(Level::Expert)).contains("take 5 to 10 rolls"));
    assert!(refusal(Request::from(Level::Hard).size_range(5..=5).unwrap()).contains("`size` 7"));
    assert!(
        refusal(Request::from(Level::Easy).require(Trait::GreedyFails)).contains("no 1-star board")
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
