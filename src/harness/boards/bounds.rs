//! Boards that take some count of a search as high as it goes, so that it passes any bound that a
//! solver has put on it, and on which what overflows decides the answer.
//!
//! A solver may lose just one item at its bound, and nobody knows which. So each kind is a numbered
//! series, in which every item in turn is the one that matters. A *frontier* is the squares that a
//! breadth-first search first reaches with the same roll.

use super::mix::filled;
use super::race::leg::Leg;
use crate::board::{Board, DIE, MAX_SIZE, MAX_SQUARES};

/// The widest frontier that a [`Leg::Crowd`] has room for.
pub(crate) const MAX_CROWD: usize = 318;
pub(crate) const MAX_FUNNEL: usize = MAX_SQUARES - 2 * DIE - 1;
pub(crate) const PILEUPS: usize = 18;
pub(crate) const TWINS: usize = 24;
pub(crate) const RATCHETS: usize = 128;
/// Likely bounds: counts at which a narrow integer wraps, or a buffer is likely to be just full.
pub(super) const LIKELY: [usize; 18] =
    [15, 16, 17, 31, 32, 33, 63, 64, 65, 100, 127, 128, 129, 200, 255, 256, 257, 300];

/// Overflows a frontier. One roll queues `width` squares, and only the one at `index` leads on.
pub(crate) fn crowd(width: usize, index: usize) -> Board {
    let (mut board, first) = fan_out(MAX_CROWD);
    board.set_jump(first, board.after_landing(first + index));
    board.set_jump(first + index, MAX_SQUARES - DIE);
    (first + width..first + MAX_CROWD).for_each(|landing| board.set_jump(landing, 1));
    board
}

/// A board on which the fourth roll has `width` new landings, and the first of them.
fn fan_out(width: usize) -> (Board, usize) {
    let mut board = Board::plain(MAX_SIZE);
    let stops = Leg::Crowd { width }.lay(1, &mut board);
    (board, stops[stops.len() - 1].landings.start)
}

/// Overflows a frontier that is deduplicated late. From a long run of adjacent squares, over a thousand
/// rolls end on new ones. `index` chooses which landing leads on, and whether all the others share one end.
pub(crate) fn pileup(index: usize) -> Board {
    // The most for which both the crowd and the run fit below the last roll.
    const WIDTH: usize = 174;
    let (mut board, first) = fan_out(WIDTH);
    let row = first + WIDTH..first + 2 * WIDTH;
    (first..).zip(row.clone()).for_each(|(landing, square)| board.set_jump(landing, square));
    let landings = row.start + 1..row.end + DIE;
    // The crowd stands on every sixth square from 1, so these are new, and lead nowhere.
    let dead_ends = (2..).step_by(DIE).take(if index.is_multiple_of(2) { 1 } else { WIDTH / DIE });
    landings.clone().zip(dead_ends.cycle()).for_each(|(landing, end)| board.set_jump(landing, end));
    let onward = landings.start + (landings.len() - 1) * (index / 2) / (PILEUPS / 2 - 1);
    board.set_jump(onward, MAX_SQUARES - 1);
    board
}

/// Overflows a list of the jumps into a square, or the frontier of a search back from the goal. Up to
/// `width` jumps end on the square before the goal, but a game can land only on the one at `index`.
pub(crate) fn funnel(width: usize, index: usize) -> Board {
    let (first, stop) = (2 + DIE, 1 + DIE + index);
    filled(MAX_SIZE, |start| match start {
        _ if start < first => stop,
        _ if start >= first + width || (stop + 2..=stop + DIE).contains(&start) => 1,
        _ => MAX_SQUARES - 1,
    })
}

/// Overflows the bits that are kept of a square's number. The frontier is just two squares that are 64,
/// 128 or 256 apart, and one of them leads on.
pub(crate) fn twins(index: usize) -> Board {
    // The last and first bits of a word, whether squares count from 0 or from 1.
    let low = 62 + index % 4;
    let stops = [low, low + (64 << (index / 4 % 3))];
    filled(MAX_SIZE, |start| match start {
        2 | 3 => stops[start - 2],
        _ if start == stops[index / 12] + 1 => MAX_SQUARES - 1,
        _ => 1,
    })
}

/// Overflows a count of the improvements to a square, in a search that does not go level by level.
///
/// There are two chains of stops, a fast one and a slow one twice as long. Each stop of the fast one
/// has an *exit* to the slow one, which saves a roll more than the exit before it. A search that
/// follows every exit before it goes on improves the slow chain's last stops again and again, and
/// only the last time is right. Which searches do so depends on the way that each chain runs, on which
/// lies higher and on the order of the dice. The bits of `index` choose these, and also the mirror
/// image, for searches back from the goal: there the exits lead from the slow chain to the fast one.
pub(crate) fn ratchet(index: usize) -> Board {
    let bit = |bit: usize| index >> bit & 1 == 1;
    let (is_mirrored, is_fast_higher, is_exit_first) = (bit(0), bit(1), bit(2));
    let chain = |has_exits: bool, first_bit: usize| Chain {
        choices: 1 + usize::from(has_exits),
        is_falling: bit(first_bit),
        is_leaping: bit(first_bit + 1),
    };
    let (fast, slow) = (chain(!is_mirrored, 3), chain(is_mirrored, 5));
    // The slow chain has a few more stops, which every game goes through.
    const SHARED: usize = 3;
    let room = MAX_SQUARES - 2 - 3 * DIE - SHARED * slow.stride();
    let exits = room / (fast.stride() + 2 * slow.stride());
    let [fast_room, slow_room] =
        [exits * fast.stride(), (2 * exits + SHARED) * slow.stride()].map(|room| room + DIE);
    let fast_stops = fast.stops(if is_fast_higher { slow_room } else { 0 }, exits);
    let slow_stops = slow.stops(if is_fast_higher { 0 } else { fast_room }, 2 * exits + SHARED);

    let mut board = filled(MAX_SIZE, |_| 1);
    let ((from, from_stops), (to, to_stops)) = match is_mirrored {
        false => ((fast, &fast_stops), (slow, &slow_stops)),
        true => ((slow, &slow_stops), (fast, &fast_stops)),
    };
    let (onward, exit) = if is_exit_first { (1, 0) } else { (0, 1) };
    board.set_jump(2, from_stops[0]);
    from_stops.windows(2).for_each(|pair| board.set_jump(from.landing(pair[0], onward), pair[1]));
    for (&stop, &next) in to_stops.iter().zip(to_stops[1..].iter().chain(&[MAX_SQUARES])) {
        board.set_jump(to.landing(stop, 0), next);
    }
    for (number, &fast_stop) in fast_stops.iter().enumerate() {
        match is_mirrored {
            false => board.set_jump(fast.landing(fast_stop, exit), slow_stops[2 * number]),
            true => board.set_jump(slow.landing(slow_stops[SHARED + 2 * number], exit), fast_stop),
        }
    }
    board
}

/// How a chain's stops lie on the board.
#[derive(Clone, Copy)]
struct Chain {
    /// How many jumps lead on from each stop.
    choices: usize,
    is_falling: bool,
    /// Its stops are more than a roll apart, and not as close as they can be.
    is_leaping: bool,
}

impl Chain {
    fn stride(self) -> usize {
        if self.is_leaping { DIE + 1 } else { self.choices }
    }

    /// In the order of play, from `base` squares above the first roll's landings.
    fn stops(self, base: usize, count: usize) -> Vec<usize> {
        let place = |stop: usize| if self.is_falling { count - 1 - stop } else { stop };
        (0..count).map(|stop| 1 + DIE + base + self.stride() * place(stop)).collect()
    }

    /// A square that a roll from this stop can land on, and no roll from an earlier one.
    fn landing(self, stop: usize, choice: usize) -> usize {
        stop + choice + if self.is_falling { 1 } else { DIE + 1 - self.choices }
    }
}
