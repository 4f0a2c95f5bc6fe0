//! How extreme the corpus and the generated boards get, measured by a textbook search. The figures
//! are in `docs/corpus.md`.

use std::collections::{HashSet, VecDeque};

use crate::harness::boards::{BOARDS_PER_PASS, of_every_size};
use crate::harness::corpus::corpus;
use crate::{Board, oracle};

/// The name of each value of [`measure`], and the least that some board must reach.
const MEASURES: [(&str, usize); 12] = [
    ("rolls", 394),
    ("queue that the answer needs", 310),
    ("depth of a failed search", 385),
    ("squares seen before the goal", 393),
    ("snakes in the game", 385),
    ("ladders in the game", 290),
    ("rolls that end lower", 380),
    ("rolls without a jump", 100),
    ("self-jumps in the game", 100),
    ("bits in the count of shortest games", 129),
    ("ladders on the board", 398),
    ("jumps with one end", 397),
];

#[derive(Default)]
struct Measures {
    /// Each roll of a shortest game, as `(from, landing, end)`, if there is one.
    game: Option<Vec<(usize, usize, usize)>>,
    widest: usize,
    depth: usize,
    seen: usize,
    games: f64,
}

/// A search whose queue drops what does not fit in `capacity`.
fn search(board: &Board, capacity: usize) -> Measures {
    let (mut found, goal) = (Measures::default(), board.goal());
    let (mut rolls, mut came_by, mut games) = ([usize::MAX; 401], [(0, 0); 401], [0.0; 401]);
    (rolls[1], games[1]) = (0, 1.0);
    let mut queue = VecDeque::from([1]);
    while let Some(from) = queue.pop_front().filter(|&square| square != goal) {
        (found.depth, found.seen) = (rolls[from], found.seen + 1);
        for landing in from + 1..=goal.min(from + 6) {
            let end = board.jump(landing).unwrap_or(landing);
            if rolls[end] == usize::MAX && queue.len() < capacity {
                (rolls[end], came_by[end]) = (rolls[from] + 1, (from, landing));
                queue.push_back(end);
            }
            games[end] += if rolls[end] == rolls[from] + 1 { games[from] } else { 0.0 };
        }
        found.widest = found.widest.max(queue.len());
    }
    let back = |end: usize| (end != 1).then(|| (came_by[end].0, came_by[end].1, end));
    let game = std::iter::successors(back(goal), |step| back(step.0));
    Measures {
        game: (rolls[goal] != usize::MAX).then(|| game.collect()),
        games: games[goal],
        ..found
    }
}

fn measure(board: &Board) -> [usize; 12] {
    let full = search(board, usize::MAX);
    let rolls = |search: &Measures| search.game.as_ref().map(Vec::len);
    let needs_its_queue = rolls(&search(board, full.widest.saturating_sub(1))) != rolls(&full);
    let steps = |kind: &dyn Fn(usize, usize, usize) -> bool| {
        full.game.iter().flatten().filter(|step| kind(step.0, step.1, step.2)).count()
    };
    let mut ends = [0; 401];
    board.jumps().for_each(|(_, end)| ends[end] += 1);
    [
        rolls(&full).unwrap_or(0),
        if needs_its_queue { full.widest } else { 0 },
        if full.game.is_none() { full.depth } else { 0 },
        if full.game.is_some() { full.seen } else { 0 },
        steps(&|_, landing, end| end < landing),
        steps(&|_, landing, end| end > landing),
        steps(&|from, _, end| end < from),
        steps(&|_, landing, _| board.jump(landing).is_none()),
        steps(&|_, landing, _| board.jump(landing) == Some(landing)),
        full.games.log2() as usize,
        board.jumps().filter(|(start, end)| start < end).count(),
        ends.into_iter().max().unwrap(),
    ]
}

fn furthest(boards: impl Iterator<Item = Board>) -> [usize; 12] {
    boards
        .map(|board| measure(&board))
        .fold([0; 12], |best, found| std::array::from_fn(|index| best[index].max(found[index])))
}

#[test]
fn the_corpus_and_the_generated_boards_reach_every_extreme() {
    let in_corpus = furthest(corpus().iter().map(|case| case.board.clone()));
    let generated = furthest(of_every_size(909).take(20_000));
    for (index, (name, _)) in MEASURES.iter().enumerate() {
        println!("{name}: corpus {}, generated {}", in_corpus[index], generated[index]);
    }
    for (index, (name, min)) in MEASURES.into_iter().enumerate() {
        assert!(in_corpus[index].min(generated[index]) >= min, "{name}");
    }
}

#[test]
fn a_full_tour_meets_every_answer() {
    let tour = of_every_size(1).take(BOARDS_PER_PASS);
    let answers: HashSet<_> = tour.map(|board| oracle::min_rolls(&board.to_rows())).collect();
    assert_eq!(answers, (1..=394).map(Some).chain([None]).collect());
}
