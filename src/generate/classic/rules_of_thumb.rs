//! The three *rules of thumb*: quick ways to play without thinking, which boards of three stars and
//! up defeat. They decide which board a seed gives.

use std::cmp::Reverse;

use crate::board::set::SquareSet;
use crate::board::{Board, DIE, Jump};
use crate::solve::greedy;

/// How many of the rules reach the goal in `rolls`.
pub(super) fn winners(board: &Board, rolls: u32) -> usize {
    let longest = ladders(board).min_by_key(|(foot, top)| Reverse(top - foot));
    let heading = [longest, highest_ladder(board)].into_iter().flatten();
    heading.filter(|&ladder| head_for(board, ladder, rolls)).count()
        + usize::from(take_useful_snakes(board, rolls))
}

/// The ladder that ends highest.
pub(super) fn highest_ladder(board: &Board) -> Option<Jump> {
    ladders(board).max_by_key(|&(_, top)| top)
}

fn ladders(board: &Board) -> impl Iterator<Item = Jump> {
    board.jumps().filter(|(start, end)| start < end)
}

/// Goes as high as it can short of one ladder, climbs that, and plays greedily from its top.
fn head_for(board: &Board, (foot, top): Jump, rolls: u32) -> bool {
    let mut has_climbed = false;
    finishes(board, rolls, |from| {
        if has_climbed {
            greedy::highest(board, from)
        } else if foot <= from + DIE {
            has_climbed = true;
            top
        } else {
            let ends = greedy::landings(board, from).map(|at| board.after_landing(at));
            ends.filter(|&end| end < foot).fold(from, usize::max)
        }
    })
}

/// Climbs any ladder, or else takes a snake that leads to a long one, or else goes furthest. It does
/// not take a jump to a square that it has stood on.
fn take_useful_snakes(board: &Board, rolls: u32) -> bool {
    let mut seen = SquareSet::default();
    finishes(board, rolls, |from| {
        let rolls = greedy::landings(board, from).map(|at| (at, board.after_landing(at)));
        let mut new = rolls.filter(|&(_, end)| !seen.contains(end));
        let ladder = new.clone().filter(|(at, end)| end > at).max_by_key(|&(_, end)| end);
        let is_useful =
            |&(at, end): &Jump| end < at && greedy::highest(board, end) > from + 2 * DIE;
        let to = match ladder.or_else(|| new.find(is_useful)) {
            Some((_, end)) if from + DIE < board.goal() => end,
            _ => greedy::highest(board, from),
        };
        seen.insert(to);
        to
    })
}

/// Whether a player reaches the goal in `rolls`, if `roll` gives the square that they go to next.
fn finishes(board: &Board, rolls: u32, mut roll: impl FnMut(usize) -> usize) -> bool {
    (0..rolls).fold(1, |from, _| roll(from)) == board.goal()
}
