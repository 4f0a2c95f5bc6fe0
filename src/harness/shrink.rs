//! From a failing board to the smallest one that still fails.

use std::collections::HashSet;

use super::boards::edit::Editor;
use super::boards::of_size;
use crate::board::{Board, DIE, MIN_SIZE};

/// A smaller size gets `FRESH_BOARDS / size` newly generated boards. Small sizes get the most,
/// since their boards are quick to check and make the best results.
const FRESH_BOARDS: usize = 4_000;
/// The last size gets `SPARSE_BOARDS / size` boards with fewer jumps than the best so far.
const SPARSE_BOARDS: usize = 6_000;
const MAX_READABLE_JUMPS: usize = 8;
/// A person can still play through a board of this size by hand.
pub(crate) const MAX_SIZE_BY_HAND: usize = 7;

/// The smallest board found on which `fails` holds, by size first and then by number of jumps.
/// Of two as small, it prefers one in which no cell names its own square.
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
pub fn shrink(board: &Board, mut fails: impl FnMut(&Board) -> bool) -> Board {
    shrink_dyn(board, &mut fails)
}

/// Not generic, so that it is compiled once.
fn shrink_dyn(board: &Board, fails: &mut dyn FnMut(&Board) -> bool) -> Board {
    let tried = HashSet::from([board.clone()]);
    let mut shrinker = Shrinker { best: board.clone(), fails, tried };
    // Sizes are tried from the smallest up, so one pass over fresh boards leaves none for a second.
    let mut fresh_sizes = MIN_SIZE..board.size();
    // Cheap steps come first, so that a caller who stops early still gains the most.
    loop {
        shrinker.drop_jumps();
        let size = shrinker.best.size();
        let best = shrinker.best.clone();
        let shrunk = shrinker
            .adopt_first((MIN_SIZE..size).flat_map(|size| smaller_boards(&best, size)))
            || shrinker.adopt_first(
                std::mem::take(&mut fresh_sizes)
                    .take_while(|&smaller| smaller < size)
                    .flat_map(|size| of_size(size, 0).take(FRESH_BOARDS / size)),
            )
            || shrinker.adopt_first(merges(&best))
            || shrinker.adopt_first(with_fewer_jumps(&best).take(SPARSE_BOARDS / size));
        if !shrunk {
            shrinker.avoid_self_jumps();
            return shrinker.best;
        }
    }
}

/// As [`shrink`], for a board that a person will play through. If the smallest board is crowded with
/// jumps, a slightly larger one with half as many or fewer takes its place.
pub(crate) fn shrink_for_people(board: &Board, mut fails: impl FnMut(&Board) -> bool) -> Board {
    let smallest = shrink(board, &mut fails);
    let (size, jumps) = (smallest.size(), smallest.jumps().count());
    if jumps <= MAX_READABLE_JUMPS {
        return smallest;
    }
    let mut editor = Editor::new();
    let roomier = (size + 1..=MAX_SIZE_BY_HAND).find_map(|size| {
        let random = (0..=jumps / 2).cycle().map(|jumps| editor.random(size, jumps));
        let candidates = of_size(size, 2).zip(random).take(SPARSE_BOARDS / size);
        candidates
            .flat_map(<[Board; 2]>::from)
            .find(|board| board.jumps().count() <= jumps / 2 && fails(board))
    });
    roomier.map_or(smallest, |roomier| {
        shrink(&roomier, |board| board.jumps().count() <= jumps / 2 && fails(board))
    })
}

struct Shrinker<'a> {
    best: Board,
    fails: &'a mut dyn FnMut(&Board) -> bool,
    tried: HashSet<Board>,
}

impl Shrinker<'_> {
    /// Makes the first untried candidate that fails the best board. Returns whether there was one.
    fn adopt_first(&mut self, candidates: impl IntoIterator<Item = Board>) -> bool {
        let mut candidates = candidates.into_iter();
        candidates
            .find(|board| self.tried.insert(board.clone()) && (self.fails)(board))
            .map(|board| self.best = board)
            .is_some()
    }

    /// A *self-jump*, a cell that names its own square, is valid but looks like a trick. This tries
    /// every other end for each one. If some remain, it looks among fresh boards without any for
    /// one that fails and shrinks as far.
    fn avoid_self_jumps(&mut self) {
        for square in self_jumps(&self.best) {
            let best = self.best.clone();
            self.adopt_first((1..=best.goal()).rev().filter(|&end| end != square).map(|end| {
                let mut board = best.clone();
                board.set_jump(square, end);
                board
            }));
        }
        let best = self.best.clone();
        if self_jumps(&best).is_empty() {
            return;
        }
        for mut board in of_size(best.size(), 1).take(FRESH_BOARDS / best.size()) {
            self_jumps(&board).into_iter().for_each(|square| board.clear_jump(square));
            if self.adopt_first([board]) {
                self.drop_jumps();
                if self.best.jumps().count() <= best.jumps().count() {
                    return;
                }
            }
        }
        self.best = best;
    }

    /// Drops runs of consecutive jumps, halving the length of a run whenever none can go, until no
    /// single jump can.
    fn drop_jumps(&mut self) {
        let mut run = self.best.jumps().count();
        while run > 0 {
            let jumps: Vec<(usize, usize)> = self.best.jumps().collect();
            let mut dropped = false;
            for chunk in jumps.chunks(run) {
                let mut board = self.best.clone();
                chunk.iter().for_each(|&(start, _)| board.clear_jump(start));
                dropped |= self.adopt_first([board]);
            }
            if !dropped {
                run /= 2;
            }
        }
    }
}

fn self_jumps(board: &Board) -> Vec<usize> {
    board.jumps().filter(|(start, end)| start == end).map(|(start, _)| start).collect()
}

/// The board at a smaller size, with squares cut out in several ways.
fn smaller_boards(board: &Board, size: usize) -> Vec<Board> {
    let (old, new) = (board.goal(), size * size);
    let surplus = old - new;
    // Cut out one run of squares, at up to 17 places along the board.
    let mut smaller_boards: Vec<Board> = (1..new)
        .step_by(new.div_ceil(16))
        .chain([new - 1])
        .map(|kept| {
            board.renumbered(size, |square| square - square.saturating_sub(kept).min(surplus))
        })
        .collect();

    // Cut out the squares furthest from any jump, which keeps every cluster of jumps as it is.
    let landmarks: Vec<usize> =
        board.jumps().flat_map(<[usize; 2]>::from).chain([1, old]).collect();
    let mut nearest_first: Vec<usize> = (2..old).collect();
    nearest_first
        .sort_by_cached_key(|&square| landmarks.iter().map(|mark| mark.abs_diff(square)).min());
    let cut = &nearest_first[nearest_first.len() - surplus..];
    smaller_boards
        .push(board.renumbered(size, |square| {
            square - cut.iter().filter(|&&gone| gone <= square).count()
        }));
    smaller_boards
}

/// Endless boards of the same size with fewer jumps. Every other one is random. The rest are the
/// board with one jump removed, and another moved to make up for it.
fn with_fewer_jumps(board: &Board) -> impl Iterator<Item = Board> + '_ {
    let (mut editor, jumps) = (Editor::new(), Vec::from_iter(board.jumps()));
    (1..jumps.len()).cycle().flat_map(move |count| {
        let mut fewer = board.clone();
        fewer.clear_jump(editor.pick(&jumps).0);
        [editor.with_a_jump_moved(&fewer), editor.random(board.size(), count)]
    })
}

/// Each way to merge two jumps into one, where the second starts on the end of the first or within
/// a roll after it. The merged jump runs from the first's start to the second's end.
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
