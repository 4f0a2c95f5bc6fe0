use std::collections::HashSet;

use snlgen::{Board, Generator, Request, RequestErrorKind, Style, Trait, oracle, shortest_game};

use crate::support::{board, every_matrix, puzzles, random_board, request, rng};

const ALL: [Trait; 3] = [Trait::Snake, Trait::Unique, Trait::GreedyFails];

/// The snakes and ladders taken by each dice sequence of `rolls` that ends on the goal.
fn games(board: &Board, square: usize, rolls: u32) -> HashSet<Vec<(usize, usize)>> {
    if rolls == 0 {
        return HashSet::from_iter((square == board.goal()).then(Vec::new));
    }
    let mut all = HashSet::new();
    for landing in square + 1..=board.goal().min(square + 6) {
        let end = board.jump(landing).unwrap_or(landing);
        for rest in games(board, end, rolls - 1) {
            all.insert(
                (end != landing).then_some((landing, end)).into_iter().chain(rest).collect(),
            );
        }
    }
    all
}

fn brute_force(board: &Board) -> Vec<Trait> {
    let Some(rolls) = oracle::min_rolls(&board.to_rows()) else { return Vec::new() };
    let games = games(board, 1, rolls);
    let mut greedy = 1;
    for _ in 0..rolls {
        let landings = (1..=6).map(|die| greedy + die).filter(|&landing| landing <= board.goal());
        greedy = landings.map(|landing| board.jump(landing).unwrap_or(landing)).max().unwrap();
    }
    let holds = [
        games.iter().all(|jumps| jumps.iter().any(|(start, end)| end < start)),
        games.len() == 1,
        greedy != board.goal(),
    ];
    ALL.into_iter().zip(holds).filter_map(|(name, holds)| holds.then_some(name)).collect()
}

fn reported(board: &Board) -> Vec<Trait> {
    shortest_game(board).map(|game| game.traits().to_vec()).unwrap_or_default()
}

fn requiring(request: Request, traits: &[Trait]) -> Request {
    traits.iter().copied().fold(request, Request::require)
}

#[test]
fn traits_match_brute_force_over_dice_sequences() {
    let mut rng = rng();
    let random = (0..600).map(|index| random_board(2 + index % 4, &mut rng));
    let built = puzzles(&request("3,4,6,9,20", "1..5,unreachable", Style::Wild), 2, 40);
    let mut combinations = HashSet::new();
    for board in random.chain(built.map(|puzzle| puzzle.board)) {
        assert_eq!(reported(&board), brute_force(&board), "{board}");
        combinations.insert(reported(&board));
    }
    assert_eq!(combinations.len(), 8, "each combination of traits should be among the boards");
}

#[test]
fn a_cell_that_names_itself_is_neither_snake_nor_ladder() {
    assert_eq!(reported(&board(3, &[(6, 6)])), [Trait::Unique]);
}

#[test]
fn all_three_traits_can_be_required_at_4_to_12_rolls_in_both_styles() {
    for style in [Style::Classic, Style::Wild] {
        let mut made = puzzles(&requiring(request("10", "4..12", style), &ALL), 3, 2);
        for rolls in (4..=12).chain(4..=12) {
            let puzzle = made.next().unwrap();
            assert_eq!(
                [oracle::min_rolls(&puzzle.board.to_rows()), puzzle.difficulty.rolls()],
                [Some(rolls); 2]
            );
            let check = if rolls <= 6 { brute_force } else { reported };
            assert_eq!(check(&puzzle.board), ALL, "{}", puzzle.board);
        }
    }
}

#[test]
fn the_order_of_required_traits_does_not_change_the_boards() {
    let first = |traits: &[Trait]| {
        puzzles(&requiring(request("8", "6", Style::Classic), traits), 1, 1).next().unwrap()
    };
    assert_eq!(
        first(&[Trait::Unique, Trait::Snake]),
        first(&[Trait::Snake, Trait::Unique, Trait::Snake])
    );
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn exhaustive_traits_are_refused_just_where_no_small_board_has_them() {
    for size in [2, 3] {
        let mut exists = HashSet::new();
        every_matrix(size, |rows| {
            if let Some(game) = shortest_game(&Board::from_rows(rows).unwrap()) {
                exists.extend(game.traits().iter().map(|&name| (game.rolls(), name)));
            }
        });
        for (rolls, name) in (1..=4).flat_map(|rolls| ALL.map(|name| (rolls, name))) {
            let request = request(&size.to_string(), &rolls.to_string(), Style::Wild).require(name);
            let made = Generator::new(&request, 0).map(|generator| generator.puzzle(0).unwrap());
            assert_eq!(made.is_ok(), exists.contains(&(rolls, name)), "{size} {rolls} {name}");
        }
    }
}

#[test]
fn a_request_that_the_search_cannot_meet_is_refused_with_what_to_relax() {
    let request = requiring(request("5", "4", Style::Classic), &ALL);
    let message = Generator::new(&request, 0).unwrap_err().to_string();
    assert!(
        message.starts_with("found no classic 5 x 5 board of 4 rolls with snake and unique and")
    );
    assert!(message.contains("try fewer traits, `style` wild, a larger"));
}

#[test]
fn a_request_is_refused_whole_if_its_last_boards_would_not_be_found() {
    let too_long = [
        Request::rolls(7..=16).style(Style::Classic).require(Trait::Snake),
        Request::rolls(20..=93).style(Style::Wild).require(Trait::GreedyFails),
    ];
    for request in too_long {
        assert_eq!(Generator::new(&request, 0).unwrap_err().kind(), RequestErrorKind::NoSuchBoard);
    }
}

#[test]
fn a_board_that_one_run_of_the_search_misses_is_found_in_another() {
    let request = Request::rolls(14..=14).ladders(6..=6).require(Trait::Snake);
    // 0.1.0, which made one run, failed at this index.
    let puzzle = Generator::new(&request, 1).unwrap().puzzle(5).unwrap();
    assert_eq!(crate::classic::check(&puzzle).0, 6);
    assert!(shortest_game(&puzzle.board).unwrap().traits().contains(&Trait::Snake));
}

#[test]
fn traits_print_as_in_records() {
    assert_eq!(ALL.map(|name| name.to_string()), ["snake", "unique", "greedy-fails"]);
}
