use std::collections::BTreeSet;

use snlgen::{Generator, Level, Request, Style, stars};

use crate::classic;
use crate::support::puzzles;

#[test]
fn a_board_has_just_the_snakes_and_ladders_asked_for() {
    let requests = [
        (Request::new("1..max").unwrap(), 8, 3),
        (Request::new("1..16,unreachable").unwrap(), 15, 15),
        (Request::new("2..16").unwrap(), 1, 1),
        (Request::rolls(20..=20), 9, 4),
        (Request::from(Level::Medium).level(Level::Expert), 4, 9),
        (Request::default().stars(1..=5), 4, 8),
        (Request::default(), 2, 12),
    ];
    for (request, snakes, ladders) in requests {
        for puzzle in puzzles(&request.snakes(snakes..=snakes).ladders(ladders..=ladders), 1, 2) {
            assert_eq!(classic::check(&puzzle), (ladders, snakes), "{}", puzzle.board);
        }
    }
}

#[test]
fn counts_leave_the_rating_and_the_level_as_asked() {
    let boards =
        |request: Request| puzzles(&request.snakes(7..=7), 1, 1).map(|puzzle| puzzle.board);
    let ratings = boards(Request::default().stars(1..=5)).flat_map(|board| stars(&board));
    assert_eq!(Vec::from_iter(ratings), [1, 2, 3, 4, 5]);
    let levels =
        boards(Request::from(Level::Hard).level(Level::Easy)).flat_map(|board| Level::of(&board));
    assert_eq!(Vec::from_iter(levels), [Level::Hard, Level::Easy]);
}

#[test]
fn a_board_may_have_none_of_a_kind() {
    let jumps = |request: Request| {
        let board = puzzles(&request, 1, 1).next().unwrap().board;
        BTreeSet::from_iter(
            board.jumps().map(|(start, end)| if start < end { "up" } else { "down" }),
        )
    };
    assert_eq!(jumps(Request::rolls(7..=7).snakes(0..=0)), ["up"].into());
    assert_eq!(jumps(Request::rolls(17..=17).ladders(0..=0)), ["down"].into());
    assert_eq!(jumps(Request::rolls(17..=17).snakes(0..=0).ladders(0..=0)), [].into());
}

#[test]
fn a_list_of_counts_is_drawn_from_apart_from_the_answer() {
    let request = Request::rolls(6..=8).snakes(2..=3).snakes(9..=9);
    let pairs = puzzles(&request, 1, 30)
        .map(|puzzle| (puzzle.difficulty.rolls().unwrap(), classic::check(&puzzle).1));
    let all = (6..=8).flat_map(|rolls| [2, 3, 9].map(|snakes| (rolls, snakes)));
    assert_eq!(BTreeSet::from_iter(pairs), BTreeSet::from_iter(all));
}

#[test]
fn with_no_difficulty_the_boards_take_each_size_in_turn() {
    let request = Request::default().snakes(3..=3).sizes("8,5,12").unwrap();
    assert_eq!(
        Vec::from_iter(puzzles(&request, 1, 2).map(|puzzle| puzzle.board.size())),
        [8, 5, 12].repeat(2)
    );
}

#[test]
fn counts_that_do_not_fit_are_refused_with_those_that_do() {
    let refusal = |request: Request| Generator::new(&request, 0).unwrap_err().to_string();
    assert!(refusal(Request::rolls(7..=7).ladders(0..=0)).contains("1 to 15 ladders"));
    assert!(
        refusal(Request::rolls(7..=17).ladders(12..=12)).contains("17 rolls have 0 to 10 ladders")
    );
    assert!(
        refusal(Request::rolls(7..=17).ladders(3..=3).ladders(40..=40)).contains("1 to 15 ladders")
    );
    assert!(refusal(Request::new("unreachable").unwrap().snakes(5..=5)).contains("6 to 15 snakes"));
    assert!(refusal(Request::rolls(7..=7).snakes(3..=3).style(Style::Wild)).contains("classic"));
}
