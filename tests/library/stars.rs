use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::LazyLock;

use snlgen::{Board, Difficulty, Generator, Level, Puzzle, Request, Trait, shortest_game, stars};

use crate::support::{board, puzzles};
use crate::{classic, tries};

#[test]
fn a_rating_counts_the_legs_that_turn_down_the_highest_roll() {
    let rating = |size, jumps: &[_]| stars(&board(size, jumps));
    assert_eq!(rating(10, &[]), Some(1));
    assert_eq!(rating(10, &[(4, 56), (60, 98)]), Some(1));
    // The way to 20 passes two ladders that skip it, but both are in one leg.
    assert_eq!(rating(10, &[(3, 21), (20, 99)]), Some(2));
    assert_eq!(rating(10, &[(3, 21), (9, 22), (20, 99)]), Some(2));
    // Up to 50, down to 30 and up to 99: the snake is one decision, and each bait is another.
    let route = [(2, 50), (52, 30), (32, 99)];
    assert_eq!(rating(10, &route), Some(2));
    assert_eq!(rating(10, &[&route[..], &[(4, 55)]].concat()), Some(3));
    // Of two shortest games, by 2 or by 3, the one without a decision counts.
    assert_eq!(rating(10, &[(2, 95), (3, 94)]), Some(1));
    assert_eq!(rating(4, &[2, 3, 4, 5, 6, 7].map(|head| (head, 1))), None);
}

/// A hundred boards of each rating.
static BOOKLET: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| puzzles(&Request::default().stars(1..=5).each(100), 1, 100).collect());

fn rolls(puzzle: &Puzzle) -> usize {
    puzzle.difficulty.rolls().unwrap() as usize
}

fn commonest<T: Eq + Hash>(values: impl Iterator<Item = T>) -> usize {
    let mut times = HashMap::new();
    values.for_each(|value| *times.entry(value).or_insert(0) += 1);
    times.into_values().max().unwrap()
}

/// Where each roll from a square lands, and where it ends.
fn options(board: &Board, from: usize) -> Vec<(usize, usize)> {
    (from + 1..=board.goal().min(from + 6)).map(|at| (at, board.jump(at).unwrap_or(at))).collect()
}

fn highest(board: &Board, from: usize) -> usize {
    options(board, from).iter().map(|option| option.1).max().unwrap_or(from)
}

/// The rolls that a rule takes, or 99 if it does not finish.
fn play(board: &Board, mut rule: impl FnMut(usize) -> usize) -> usize {
    let squares = std::iter::successors(Some(1), |&from| Some(rule(from)));
    squares.take(99).position(|square| square == board.goal()).unwrap_or(99)
}

fn ladders(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    board.jumps().filter(|(foot, top)| foot < top)
}

fn towards(board: &Board, (foot, top): (usize, usize), from: usize) -> usize {
    let ends = options(board, from).into_iter().map(|option| option.1);
    if foot <= from + 6 { top } else { ends.filter(|&end| end < foot).fold(from, usize::max) }
}

fn head_for(board: &Board, ladder: (usize, usize)) -> usize {
    let mut has_climbed = false;
    play(board, |from| {
        let to = if has_climbed { highest(board, from) } else { towards(board, ladder, from) };
        has_climbed |= to == ladder.1;
        to
    })
}

fn take_useful_snakes(board: &Board) -> usize {
    let mut seen = HashSet::new();
    play(board, |from| {
        let mut new = options(board, from);
        new.retain(|(_, end)| !seen.contains(end));
        let ladder = new.iter().filter(|(at, end)| end > at).max_by_key(|jump| jump.1);
        let snake = new.iter().find(|&&(at, end)| end < at && highest(board, end) > from + 12);
        let to = ladder.or(snake).map_or(highest(board, from), |jump| jump.1);
        seen.insert(to);
        if from + 6 >= board.goal() { board.goal() } else { to }
    })
}

/// Whether the line of one jump passes within 0.6 of a cell of an end of another.
fn hides_an_end(board: &Board) -> bool {
    let point = |square| board.cell_of(square).map(|(y, x)| (x as f64, y as f64)).unwrap();
    board.jumps().any(|(start, end)| {
        let (a, b) = (point(start), point(end));
        let line = (0..=50).map(|step| f64::from(step) / 50.0);
        let line = Vec::from_iter(line.map(|t| (a.0 + t * (b.0 - a.0), a.1 + t * (b.1 - a.1))));
        let others = board.jumps().filter(|jump| jump.0 != start).flat_map(<[usize; 2]>::from);
        others.map(point).any(|p| line.iter().any(|q| (p.0 - q.0).hypot(p.1 - q.1) < 0.6))
    })
}

#[test]
fn a_booklet_rises_and_keeps_the_classic_rules() {
    for (index, puzzle) in BOOKLET.iter().enumerate() {
        let wanted = Some((index / 100) as u8 + 1);
        assert_eq!([puzzle.stars, stars(&puzzle.board)], [wanted; 2], "{}", puzzle.board);
        let (ladders, snakes) = classic::check(puzzle);
        let usual = [(6, 5), (7, 5), (8, 6), (9, 7), (10, 9)][index / 100];
        assert!(ladders == usual.0 && snakes.abs_diff(usual.1) <= 1, "{}", puzzle.board);
        assert!(tries::is_in_band(&puzzle.board), "{}", puzzle.board);
        assert!(!hides_an_end(&puzzle.board), "{}", puzzle.board);
        assert!(shortest_game(&puzzle.board).unwrap().traits().contains(&Trait::Unique));
    }
}

/// The jumps of a shortest game.
fn route(puzzle: &Puzzle) -> Vec<(usize, usize)> {
    let game = shortest_game(&puzzle.board).unwrap();
    let steps = game.path().windows(2).zip(game.dice());
    steps.map(|(stops, die)| (stops[0] + die, stops[1])).filter(|(at, end)| at != end).collect()
}

fn highest_ladder(board: &Board) -> (usize, usize) {
    ladders(board).max_by_key(|ladder| ladder.1).unwrap()
}

#[test]
fn the_manuals_table_is_that_of_the_booklet_and_each_rating_is_varied() {
    let rules: [fn(&Board) -> usize; 3] = [
        |board| head_for(board, ladders(board).min_by_key(|(foot, top)| 100 + foot - top).unwrap()),
        |board| head_for(board, highest_ladder(board)),
        take_useful_snakes,
    ];
    let mut table = String::new();
    for (stars, rating) in (1..).zip(BOOKLET.chunks(100)) {
        let count = |is_so: &dyn Fn(&Puzzle) -> bool| rating.iter().filter(|it| is_so(it)).count();
        let wins = rules.map(|rule| count(&|it| rule(&it.board) == rolls(it)));
        assert!(stars < 3 || wins == [0; 3]);
        let kinds = |it| Vec::from_iter(route(it).into_iter().map(|(at, end)| at < end));
        let (answers, routes) =
            (commonest(rating.iter().map(rolls)), commonest(rating.iter().map(kinds)));
        assert!(answers <= 33 && routes <= 33, "{stars}: {answers}, {routes}");
        let snake = count(&|it| route(it).iter().any(|(at, end)| at > end));
        let highest = count(&|it| route(it).contains(&highest_ladder(&it.board)));
        assert!(stars < 4 || highest <= 66);
        let mut tries = Vec::from_iter(rating.iter().map(|it| tries::tries(&it.board)));
        tries.sort_by(f64::total_cmp);
        let shares = [wins[0], wins[1], wins[2], snake, highest, answers, routes];
        let shares = shares.map(|share| format!("{share}%")).join(" | ");
        table += &format!("| {stars} | {:.0} | {shares} |\n", tries[50]);
    }
    assert!(include_str!("../../docs/stars.md").contains(&table), "{table}");
}

#[test]
fn a_hard_board_that_needs_no_snake_tempts_with_one() {
    let needs_none = |it: &&Puzzle| route(it).iter().all(|(at, end)| at < end);
    assert!(BOOKLET[200..300].iter().filter(needs_none).count() >= 10);
    for puzzle @ Puzzle { board, .. } in BOOKLET[200..].iter().filter(needs_none) {
        let tempts = |(head, tail)| {
            tail < head
                && highest(board, tail) > head + 6
                && tries::rolls_by_way_of(board, head) == rolls(puzzle) as f64 + 1.0
        };
        assert!(board.jumps().any(tempts), "{board}");
    }
}

#[test]
fn boards_are_in_their_bands_at_larger_sizes_and_wherever_the_request_leaves_room() {
    let requests = [
        Request::default().size_range(11..=20).unwrap(),
        Request::rolls(7..=7),
        Request::rolls(12..=12).size_range(14..=14).unwrap(),
        Request::default().snakes(8..=8).ladders(9..=9),
    ];
    for puzzle in requests.iter().flat_map(|it| puzzles(&it.clone().stars(1..=5), 4, 3)) {
        assert!(tries::is_in_band(&puzzle.board), "{}", puzzle.board);
    }
}

#[test]
fn an_answer_cannot_be_guessed_from_the_neighbours_the_counts_or_greedy_play() {
    for rating in BOOKLET.chunks(100).skip(1) {
        let loss =
            |puzzle: &Puzzle| play(&puzzle.board, |at| highest(&puzzle.board, at)) - rolls(puzzle);
        assert!(commonest(rating.iter().map(loss)) <= 45);
    }
    // Chance gives each of the 25 pairs about 20 times in 500.
    let neighbours = BOOKLET.windows(2).map(|pair| (rolls(&pair[0]), rolls(&pair[1])));
    assert!(commonest(neighbours) < 36);
    assert!(commonest(BOOKLET.iter().map(|puzzle| (classic::check(puzzle), rolls(puzzle)))) < 20);
    // Four neighbours all differ about one time in five, and not every time as in a shuffle.
    let all_differ = |four: &&[Puzzle]| commonest(four.iter().map(rolls)) == 1;
    assert!((12..38).contains(&BOOKLET.chunks(4).filter(all_differ).count()));
}

#[test]
fn every_size_that_is_offered_has_its_ratings_at_the_most_rolls() {
    for (rating, smallest) in (1..).zip([5, 5, 7, 8, 10]) {
        let request = Request::new("max").unwrap().stars(rating..=rating);
        for size in 2..=20 {
            let generator = Generator::new(&request.clone().size_range(size..=size).unwrap(), 1);
            let made = generator.ok().map(|generator| generator.puzzle(0).unwrap().board);
            assert_eq!(made.map(|board| stars(&board)), (size >= smallest).then_some(Some(rating)));
        }
    }
}

#[test]
fn a_rating_goes_with_a_roll_count_and_a_snake() {
    let request = Request::rolls(6..=6).stars(2..=4).require(Trait::Snake);
    for puzzle in puzzles(&request.size_range(6..=10).unwrap(), 3, 6) {
        let game = shortest_game(&puzzle.board).unwrap();
        assert_eq!((game.rolls(), game.traits().len()), (6, 3), "{}", puzzle.board);
    }
}

#[test]
fn each_keeps_an_entry_for_so_many_boards_in_a_row() {
    let made = |request: Request| Vec::from_iter(puzzles(&request.each(2), 1, 4));
    let by_rolls = made(Request::rolls(5..=6));
    assert_eq!(Vec::from_iter(by_rolls.iter().map(rolls)), [5, 5, 6, 6, 5, 5, 6, 6]);
    let by_level = made(Request::from(Level::Easy).level(Level::Medium));
    let is_easy = by_level.iter().map(|puzzle| puzzle.level == Some(Level::Easy));
    assert_eq!(Vec::from_iter(is_easy), [true, true, false, false].repeat(2));
}

#[test]
fn a_request_for_stars_that_makes_no_sense_is_refused() {
    let refusal = |request: Request| Generator::new(&request, 0).unwrap_err().to_string();
    assert!(refusal(Request::default().stars(0..=2)).contains("within 1 to 5"));
    assert!(refusal(Request::default().stars(5..=6)).contains("within 1 to 5"));
    assert!(refusal(Request::from(Difficulty::Rolls(7)).each(0)).contains("1 or more"));
}

#[test]
fn the_longest_five_star_game_is_made_with_few_jumps() {
    for (snakes, ladders) in [(3, 4), (3, 5), (4, 5), (6, 5)] {
        let request = Request::rolls(10..=10).stars(5..=5).snakes(snakes..=snakes);
        for puzzle in puzzles(&request.ladders(ladders..=ladders), 1, 2) {
            assert_eq!(
                (stars(&puzzle.board), classic::check(&puzzle)),
                (Some(5), (ladders, snakes))
            );
        }
    }
}
