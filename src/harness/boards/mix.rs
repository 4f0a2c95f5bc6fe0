//! The mix of boards that the corpus, `check`, the judge and the fuzzers draw from.

use super::bounds::{self, LIKELY, MAX_CROWD, MAX_FUNNEL, PILEUPS, RATCHETS, TWINS};
use super::race::{self, MIN_RACE_SIZE};
use super::{maze, open, thicket};
use crate::board::{Board, DIE, MAX_SIZE, MAX_SQUARES, MIN_SIZE};
use crate::generate::{Difficulty, Sampler, Style, wild};

const MAX_ROLLS: usize = MAX_SQUARES - DIE;
// A *round* of `of_every_size` has some boards of each size below the largest, more of the largest, and
// then a part of each series. A *pass* is as many rounds as get through every series.
const PER_SMALLER_SIZE: usize = 5;
const OF_LARGEST_SIZE: usize = 28;
const OF_ANY_SHAPE: usize = PER_SMALLER_SIZE * (MAX_SIZE - MIN_SIZE) + OF_LARGEST_SIZE;
const ROUNDS_PER_PASS: usize = 18;
/// Spreads a round's boards over their series. A prime above every count meets each index once.
const STRIDE: usize = 1_009;

/// Numbered boards, all of which a solver should meet.
#[derive(Clone, Copy)]
struct Series {
    count: usize,
    build: fn(usize, &mut Sampler) -> Board,
}

#[rustfmt::skip]
const SERIES: [Series; 9] = [
    Series { count: MAX_ROLLS, build: |index, sampler| with_answer(index + 1, sampler) },
    Series { count: MAX_CROWD, build: |index, _| bounds::crowd(MAX_CROWD, index) },
    Series { count: MAX_FUNNEL, build: |index, _| bounds::funnel(MAX_FUNNEL, index) },
    Series { count: LIKELY.len(), build: |index, _| bounds::crowd(LIKELY[index], LIKELY[index] - 1) },
    Series { count: LIKELY.len(), build: |index, _| bounds::funnel(LIKELY[index], LIKELY[index] - 1) },
    Series { count: PILEUPS, build: |index, _| bounds::pileup(index) },
    Series { count: TWINS, build: |index, _| bounds::twins(index) },
    Series { count: 540, build: |_, sampler| scattered(sampler) },
    Series { count: RATCHETS, build: |index, _| bounds::ratchet(index) },
];

impl Series {
    const fn per_round(self) -> usize {
        self.count.div_ceil(ROUNDS_PER_PASS)
    }
}

/// How many generated boards it takes to meet every answer, and every board of the other series.
pub const BOARDS_PER_PASS: usize = {
    let (mut per_round, mut series) = (OF_ANY_SHAPE, 0);
    while series < SERIES.len() {
        per_round += SERIES[series].per_round();
        series += 1;
    }
    ROUNDS_PER_PASS * per_round
};

/// Endless boards of every size, shape and answer. Each round goes from small to large, and is
/// short, so that a slow solver meets every size before its time is up.
pub(crate) fn of_every_size(seed: u64) -> impl Iterator<Item = Board> {
    let mut sampler = sampler(seed, 0);
    let places = (0..).flat_map(|round: usize| {
        let part = move |series: Series| {
            let steps = round * series.per_round()..(round + 1) * series.per_round();
            steps.map(move |step| (Some(series), step % series.count * STRIDE % series.count))
        };
        (0..OF_ANY_SHAPE).map(|place| (None, place)).chain(SERIES.into_iter().flat_map(part))
    });
    places.map(move |place| match place {
        (Some(series), index) => (series.build)(index, &mut sampler),
        (None, place) => any_board(MAX_SIZE.min(MIN_SIZE + place / PER_SMALLER_SIZE), &mut sampler),
    })
}

fn with_answer(rolls: usize, sampler: &mut Sampler) -> Board {
    let size = sampler.between((rolls - 1 + DIE).isqrt() + 1, MAX_SIZE);
    wild::build(size, Difficulty::Rolls(rolls as u32), sampler)
}

/// Endless boards of one size.
pub(crate) fn of_size(size: usize, seed: u64) -> impl Iterator<Item = Board> {
    let mut sampler = sampler(seed, size);
    std::iter::repeat_with(move || any_board(size, &mut sampler))
}

/// Random numbers for adversarial boards. No `Generator` uses a key that ends in `u64::MAX`, so
/// these boards are unrelated to the puzzles of any seed.
pub(crate) fn sampler(seed: u64, stream: usize) -> Sampler {
    Sampler::new([seed, stream as u64, 0, u64::MAX], 0)
}

/// A board of any shape. The wild ones lean to short games: at large sizes, an even spread of answers
/// would give almost nothing but long ones.
pub(crate) fn any_board(size: usize, sampler: &mut Sampler) -> Board {
    let max_rolls = *Style::Wild.rolls(size, &[]).end() as usize;
    let rolls = match sampler.below(26) {
        _ if size == MIN_SIZE => Some(1),
        0..=6 => return maze::build(size, maze::MazePlan::random(size, sampler), sampler),
        7 | 8 => return few_jumps(size, sampler),
        9 => return uniform(size, sampler),
        10 => None,
        11 => Some(sampler.between(1, max_rolls)),
        12 | 13 => return thicket::build(size, size / 2, sampler),
        14..=19 if size >= MIN_RACE_SIZE => {
            return race::build(size, &race::RacePlan::random(size, sampler), sampler);
        }
        20 => return open::potholes(size, sampler),
        21 if open::max_stairs(size) > 0 => {
            return open::staircase(size, sampler.between(1, open::max_stairs(size)));
        }
        _ => Some(sampler.between(1, max_rolls.min(size + 2))),
    };
    wild::build(size, rolls.map(|rolls| rolls as u32).into(), sampler)
}

/// A nearly empty board: a handful of jumps, and at times five or six snakes in a row. Some bugs
/// show only on such boards, and they need little shrinking.
fn few_jumps(size: usize, sampler: &mut Sampler) -> Board {
    let mut board = Board::plain(size);
    let goal = board.goal();
    for _ in 0..sampler.between(1, size) {
        board.set_jump(sampler.between(2, goal - 1), sampler.between(1, goal));
    }
    if sampler.one_in(3) {
        let first = sampler.between(2, goal - DIE);
        for head in first..first + sampler.between(DIE - 1, DIE) {
            board.set_jump(head, sampler.between(1, first - 1));
        }
    }
    board
}

/// A large board of random jumps, built to no plan: a handful, as many as in a real game, or one on
/// nearly every square. Its many games of nearly one length catch a rule that is only nearly always right.
pub(crate) fn scattered(sampler: &mut Sampler) -> Board {
    let size = sampler.between(MAX_SIZE - 4, MAX_SIZE);
    let (mut board, goal) = (Board::plain(size), size * size);
    let (up, down) = (sampler.pick(&[2 * size, 2 * size, goal]), sampler.pick(&[2 * size, goal]));
    for _ in 0..sampler.pick(&[3, goal / 16, goal / 10, goal / 8, 2 * goal, 2 * goal]) {
        let start = sampler.between(2, goal - 1);
        let ends = [(start, goal.min(start + up)), (start.saturating_sub(down).max(1), start)];
        let (lowest, highest) = sampler.pick(&ends);
        board.set_jump(start, sampler.between(lowest, highest));
    }
    board
}

/// Every square jumps by the same distance, or to the same square. These have the most jumps of one
/// kind, the longest chains and the most shared ends.
fn uniform(size: usize, sampler: &mut Sampler) -> Board {
    let goal = size * size;
    if sampler.one_in(4) {
        let end = sampler.between(1, goal);
        return filled(size, |_| end);
    }
    let distance = sampler.between(0, 2 * DIE);
    filled(size, |start| (start + distance).saturating_sub(DIE).clamp(1, goal))
}

/// A jump on every square that may hold one.
pub(crate) fn filled(size: usize, end: impl Fn(usize) -> usize) -> Board {
    let mut board = Board::plain(size);
    (2..board.goal()).for_each(|start| board.set_jump(start, end(start)));
    board
}
