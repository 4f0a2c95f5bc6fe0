//! From a failing board to the smallest one that still fails.

use std::collections::HashSet;

use crate::board::{Board, DIE, MIN_SIZE};
use crate::generate::assorted;

/// Fresh boards to try at a smaller size, divided by that size: small boards are quick to check,
/// and worth the most.
const FRESH_BOARDS: usize = 4_000;

/// The smallest board found on which `fails` holds, by size first and then by number of jumps.
///
/// `fails` should hold on `board`; if it holds on nothing smaller, `board` comes back. It is asked
/// about no board twice. To stop early, have it return `false` from then on.
///
/// ```
/// use snlgen::{Generator, Request, min_rolls, shrink};
///
/// let large = Generator::new(&Request::new("unreachable")?.sizes("20")?, 1)?.puzzle(0)?.board;
/// let small = shrink(&large, |board| min_rolls(board).is_none());
/// assert_eq!((small.size(), small.jumps().count()), (3, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shrink(board: &Board, fails: impl FnMut(&Board) -> bool) -> Board {
    let tried = HashSet::from([board.clone()]);
    let mut shrinker = Shrinker { best: board.clone(), fails, tried };
    // Cheap steps come first, so that a caller who stops early still gains the most.
    loop {
        shrinker.drop_jumps();
        let size = shrinker.best.size();
        let best = shrinker.best.clone();
        let shrunk = shrinker.adopt_first((MIN_SIZE..size).flat_map(|size| cuts(&best, size)))
            || shrinker.adopt_first(
                (MIN_SIZE..size).flat_map(|size| assorted(size, 0).take(FRESH_BOARDS / size)),
            )
            || shrinker.adopt_first(merges(&best));
        if !shrunk {
            return shrinker.best;
        }
    }
}

struct Shrinker<F> {
    best: Board,
    fails: F,
    tried: HashSet<Board>,
}

impl<F: FnMut(&Board) -> bool> Shrinker<F> {
    /// Makes the first failing candidate the best board. Each must be smaller than the best.
    fn adopt_first(&mut self, candidates: impl IntoIterator<Item = Board>) -> bool {
        let mut candidates = candidates.into_iter();
        candidates
            .find(|board| self.tried.insert(board.clone()) && (self.fails)(board))
            .map(|board| self.best = board)
            .is_some()
    }

    /// Drops runs of jumps, halving the runs, until no single jump can go.
    fn drop_jumps(&mut self) {
        let mut run = self.best.jumps().count();
        while run > 0 {
            let jumps: Vec<(usize, usize)> = self.best.jumps().collect();
            let mut dropped = false;
            for run in jumps.chunks(run) {
                let mut board = self.best.clone();
                run.iter().for_each(|&(start, _)| board.clear_jump(start));
                dropped |= self.adopt_first([board]);
            }
            if !dropped {
                run /= 2;
            }
        }
    }
}

/// The board at a smaller size, with squares cut out in several ways.
fn cuts(board: &Board, size: usize) -> Vec<Board> {
    let (old, new) = (board.goal(), size * size);
    let surplus = old - new;
    // One run of squares, at each place in turn.
    let mut cuts: Vec<Board> = (1..new)
        .step_by(new.div_ceil(16))
        .chain([new - 1])
        .map(|kept| {
            renumber(board, size, |square| square - square.saturating_sub(kept).min(surplus))
        })
        .collect();

    // The squares furthest from any jump, which keeps every cluster of jumps as it is.
    let marks: Vec<usize> = board.jumps().flat_map(<[usize; 2]>::from).chain([1, old]).collect();
    let mut dull: Vec<usize> = (2..old).collect();
    dull.sort_by_cached_key(|&square| marks.iter().map(|mark| mark.abs_diff(square)).min());
    let cut = &dull[dull.len() - surplus..];
    cuts.push(renumber(board, size, |square| {
        square - cut.iter().filter(|&&gone| gone <= square).count()
    }));
    cuts
}

/// Moves every jump to a board of another size, dropping those that the rules forbid there.
fn renumber(board: &Board, size: usize, number: impl Fn(usize) -> usize) -> Board {
    let mut smaller = Board::plain(size);
    for (start, end) in board.jumps().map(|(start, end)| (number(start), number(end))) {
        if smaller.allows(start, end) {
            smaller.set_jump(start, end);
        }
    }
    smaller
}

/// The board with a jump that ends within a roll of another joined to it, so that one can go.
fn merges(board: &Board) -> impl Iterator<Item = Board> + '_ {
    board.jumps().flat_map(move |(start, middle)| {
        let follows = move |&(next, _): &(usize, usize)| {
            next != start && (middle..=middle + DIE).contains(&next)
        };
        board.jumps().filter(follows).map(move |(next, end)| {
            let mut merged = board.clone();
            merged.clear_jump(next);
            merged.set_jump(start, end);
            merged
        })
    })
}
