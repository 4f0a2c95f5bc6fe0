//! Boards within a contest site's limits.
//!
//! Thirty jumps with no end in common leave no room for a maze or a race. So these boards are found
//! by [local search](super::local_search).

use super::local_search::{Measures, improve};
use super::mix::sampler;
use super::open::{add_stairs, max_stairs, staircase};
use crate::board::{Board, DIE};
use crate::generate::Sampler;
use crate::site::{MAX_PER_KIND, SIZE, Site};

const GOAL: usize = SIZE * SIZE;
/// The changes that a search tries before it gives its next board.
const CHANGES_PER_BOARD: usize = 200;
/// A search starts afresh after this many boards, as it will have got stuck.
const BOARDS_PER_SEARCH: usize = 10;
/// The most snakes that [`walled_staircase`] can put in a game.
pub(crate) const MAX_WALLED_STAIRS: usize = 10;

/// What a local search makes as large as it can.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Rolls,
    /// The snakes that every shortest game takes.
    Snakes,
    /// The ladders that every shortest game takes.
    Ladders,
    /// The squares that wait in a solver's queue at once.
    Width,
}

/// Endless boards that the site allows. Random ones take turns with the boards of a search for each
/// aim.
pub(crate) fn boards(site: Site, seed: u64) -> impl Iterator<Item = Board> {
    let mut sampler = sampler(seed, SIZE);
    let mut best = Aim::ALL.map(|_| Board::plain(SIZE));
    let turns =
        (0..BOARDS_PER_SEARCH).flat_map(|age| (0..Aim::ALL.len()).map(move |turn| (age, turn)));
    turns.cycle().flat_map(move |(age, turn)| {
        let aim = Aim::ALL[turn];
        if age == 0 {
            best[turn] = aim.head_start(site, &mut sampler);
        }
        let changed =
            |board| Some(with_a_jump_changed(board, &mut sampler)).filter(|it| site.allows(it));
        improve(&mut best[turn], CHANGES_PER_BOARD, |board| aim.measures(board), changed);
        [random(site, &mut sampler), best[turn].clone()]
    })
}

impl Aim {
    const ALL: [Self; 4] = [Self::Snakes, Self::Rolls, Self::Ladders, Self::Width];

    /// How far a board goes in this direction. One with no way to the goal counts as 0.
    pub(crate) fn measure(self, board: &Board) -> usize {
        self.measures(board).at_goal()
    }

    fn measures(self, board: &Board) -> Measures {
        Measures::new(board, |so_far, roll| match self {
            Self::Rolls => so_far + 1,
            Self::Snakes => so_far + usize::from(roll.end < roll.landing),
            Self::Ladders => so_far + usize::from(roll.end > roll.landing),
            Self::Width => so_far.max(roll.waiting),
        })
    }

    /// Where a search begins. Left to chance, it gets to about 3 snakes, 9 ladders or 19 rolls.
    fn head_start(self, site: Site, sampler: &mut Sampler) -> Board {
        match self {
            Self::Snakes => match sampler.between(1, MAX_WALLED_STAIRS) {
                snakes if snakes <= max_stairs(SIZE) => staircase(SIZE, snakes),
                snakes => walled_staircase(snakes),
            },
            Self::Ladders if sampler.one_in(2) => short_ladders(),
            Self::Rolls if sampler.one_in(2) => long_game(),
            _ => random(site, sampler),
        }
    }
}

/// A [`staircase`] with more snakes than open ground has room for. A wall keeps a game from walking
/// on, and its first snake is the first stair.
fn walled_staircase(snakes: usize) -> Board {
    let mut board = Board::plain(SIZE);
    let top = add_wall(&mut board);
    board.set_jump(1 + DIE, top);
    add_stairs(&mut board, top, snakes);
    board
}

/// A walk to six ladders in a row, which pass over the stairs and end before a wall. The wall's
/// first snake leads to the stairs.
fn long_game() -> Board {
    let mut board = Board::plain(SIZE);
    let before_wall = add_wall(&mut board);
    let top = before_wall - DIE - 1;
    board.set_jump(before_wall + 1, top);
    let bottom = add_stairs(&mut board, top, MAX_WALLED_STAIRS - 1);
    (1..=DIE).for_each(|step| board.set_jump(bottom - step, before_wall + 1 - step));
    board
}

/// Puts snakes on 94 to 98, and gives 92. The caller completes the wall with a snake on 93.
fn add_wall(board: &mut Board) -> usize {
    let before = GOAL - 2 - DIE;
    (2..=DIE).for_each(|die| board.set_jump(before + die, die));
    before
}

/// The shortest game rolls only sixes, and each but the last lands on a ladder of one or two squares.
fn short_ladders() -> Board {
    let (mut board, mut square) = (Board::plain(SIZE), 1);
    for length in [2, 2].into_iter().chain([1; 11]) {
        board.set_jump(square + DIE, square + DIE + length);
        square += DIE + length;
    }
    // The sites want at least one snake.
    board.set_jump(3, 2);
    board
}

/// Any numbers of ladders and snakes, often the most, and at times five or six snakes in a row.
fn random(site: Site, sampler: &mut Sampler) -> Board {
    loop {
        let mut free = Vec::from_iter(2..GOAL);
        let [ladders, mut snakes] = [(); 2].map(|()| sampler.between(1, 20).min(MAX_PER_KIND));
        let mut board = Board::plain(SIZE);
        let wall = sampler.between(DIE - 1, DIE);
        if snakes >= wall && sampler.one_in(2) {
            let first = sampler.between(2 * DIE, GOAL - DIE);
            free.retain(|square| !(first..first + wall).contains(square));
            for head in first..first + wall {
                let below = free.partition_point(|&square| square < first);
                board.set_jump(head, free.remove(sampler.below(below)));
            }
            snakes -= wall;
        }
        for index in 0..ladders + snakes {
            let [one, other] = [(); 2].map(|()| free.remove(sampler.below(free.len())));
            let (low, high) = (one.min(other), one.max(other));
            if index < ladders { board.set_jump(low, high) } else { board.set_jump(high, low) }
        }
        // One change may move an end to square 1 or to the goal, where HackerRank allows it.
        let board = with_a_jump_changed(board, sampler);
        if site.allows(&board) {
            return board;
        }
    }
}

/// The board with a jump added or removed, or with one end of a jump moved.
fn with_a_jump_changed(mut board: Board, sampler: &mut Sampler) -> Board {
    let (start, end) = (sampler.between(2, GOAL - 1), sampler.between(1, GOAL));
    let chosen = board.jumps().nth(sampler.below(board.starts().len()));
    let (old_start, old_end) = chosen.expect("a site's board has jumps");
    match sampler.below(6) {
        0 => board.set_jump(start, end),
        1 => board.clear_jump(old_start),
        2 | 3 => board.set_jump(old_start, end),
        _ => {
            board.clear_jump(old_start);
            board.set_jump(start, old_end);
        }
    }
    board
}
