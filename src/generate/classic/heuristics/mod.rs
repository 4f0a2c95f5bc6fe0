//! Heuristics, which the manual calls *rules of thumb*: quick ways to play without thinking, which
//! boards of three stars and up defeat.
//!
//! They decide which board a seed gives, so none can change, and none can be added.

mod careful;
mod simple;

use crate::board::{Board, DIE, Jump, MAX_SQUARES};
use crate::solve::greedy;

/// Plays a board by each rule. A result is the rolls that the game takes, or `max_rolls` if it
/// takes that many or more.
pub(super) struct Player<'a> {
    board: &'a Board,
    max_rolls: u32,
    ladders: Vec<Ladder>,
    /// The highest square that one roll from each square can end on. The rules ask so often that
    /// a table pays, and with `i16` the loop that fills it is vectorised.
    highest: [i16; MAX_SQUARES + 1],
}

#[derive(Clone, Copy)]
struct Ladder {
    foot: usize,
    top: usize,
}

impl Ladder {
    fn climb(self) -> usize {
        self.top - self.foot
    }
}

impl<'a> Player<'a> {
    pub(super) fn new(board: &'a Board, max_rolls: u32) -> Self {
        let goal = board.goal();
        // A roll that would pass the goal could land on it instead.
        let mut ends = [goal as i16; MAX_SQUARES + DIE + 1];
        (0..).zip(&mut ends[..goal]).for_each(|(square, end)| *end = square);
        let mut ladders = Vec::with_capacity(board.starts().len());
        for (start, end) in board.jumps() {
            ends[start] = end as i16;
            ladders.extend((start < end).then_some(Ladder { foot: start, top: end }));
        }
        let mut highest = [0; MAX_SQUARES + 1];
        for die in 1..=DIE {
            let reach = highest[..=goal].iter_mut().zip(&ends[die..]);
            reach.for_each(|(highest, &end)| *highest = end.max(*highest));
        }
        Self { board, max_rolls, ladders, highest }
    }

    pub(super) fn with_max_rolls(self, max_rolls: u32) -> Self {
        Self { max_rolls, ..self }
    }

    /// Walks to one ladder, and plays greedily from its top.
    fn head_for(&self, ladder: Ladder) -> u32 {
        let mut has_climbed = false;
        self.play(|from| {
            let to = if has_climbed { self.highest(from) } else { self.towards(ladder, from) };
            has_climbed |= to == ladder.top;
            to
        })
    }

    /// Where one roll ends on the way to a ladder that lies ahead: its top, or else the highest
    /// square short of its foot.
    fn towards(&self, ladder: Ladder, from: usize) -> usize {
        if ladder.foot <= from + DIE {
            return ladder.top;
        }
        let ends = self.rolls(from).map(|(_, end)| end);
        ends.filter(|&end| end < ladder.foot).fold(from, usize::max)
    }

    /// Walks over plain squares to a jump, takes it, and asks for the next. When there is none, it
    /// plays greedily.
    fn follow(&self, first: Option<Jump>, mut after: impl FnMut(Jump) -> Option<Jump>) -> u32 {
        let mut jump = first;
        self.play(|from| match jump {
            None => self.highest(from),
            Some((start, end)) if start <= from + DIE => {
                jump = after((start, end));
                end
            }
            Some(_) => {
                let plain = self.rolls(from).filter(|(landing, end)| landing == end);
                plain.last().map_or(from, |(landing, _)| landing)
            }
        })
    }

    fn highest(&self, from: usize) -> usize {
        self.highest[from] as usize
    }

    /// Where each roll from a square lands, and where it ends.
    fn rolls(&self, from: usize) -> impl Iterator<Item = (usize, usize)> {
        greedy::landings(self.board, from)
            .map(|landing| (landing, self.board.after_landing(landing)))
    }

    /// `roll` gives the square that the player goes to from the one given.
    fn play(&self, roll: impl FnMut(usize) -> usize) -> u32 {
        self.count_rolls(1, self.board.goal(), roll)
    }

    fn count_rolls(&self, first: usize, last: usize, mut roll: impl FnMut(usize) -> usize) -> u32 {
        let (mut square, mut rolls) = (first, 0);
        while square != last && rolls < self.max_rolls {
            (square, rolls) = (roll(square), rolls + 1);
        }
        rolls
    }
}
