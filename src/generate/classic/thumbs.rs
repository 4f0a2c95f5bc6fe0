//! *Rules of thumb*: quick ways to play without thinking, which a hard puzzle must defeat.
//!
//! They decide which board a seed gives, so none can change, and none can be added.

use std::cmp::Reverse;

use crate::board::{Board, DIE, MAX_SQUARES};
use crate::solve::greedy;

/// Plays a board by each rule. A result is the rolls that the game takes, or `patience` if it
/// takes that many or more.
pub(super) struct Player<'a> {
    board: &'a Board,
    patience: u32,
    ladders: Vec<Ladder>,
    /// The highest square that one roll from each square can end on. It is signed, since processors
    /// compare many of those at once.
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
    pub(super) fn new(board: &'a Board, patience: u32) -> Self {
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
        Self { board, patience, ladders, highest }
    }

    pub(super) fn with_patience(self, patience: u32) -> Self {
        Self { patience, ..self }
    }

    pub(super) fn greedy(&self) -> u32 {
        self.play(|from| self.highest(from))
    }

    /// The rules that anyone tries first: greedy play, feeding on snakes, and heading for the
    /// longest or the highest ladder.
    pub(super) fn simple_rules(&self) -> [u32; 4] {
        let longest = self.ladders.iter().min_by_key(|ladder| Reverse(ladder.climb()));
        let highest = self.ladders.iter().max_by_key(|ladder| ladder.top);
        let head_for =
            |ladder: Option<&Ladder>| ladder.map_or(self.patience, |&ladder| self.head_for(ladder));
        [self.greedy(), self.feed_on_snakes(), head_for(longest), head_for(highest)]
    }

    /// The rules that take a little more care. Each gives its best game.
    pub(super) fn careful_rules(&self) -> [u32; 5] {
        let best = |rule: fn(&Self, Ladder) -> u32| {
            self.ladders.iter().map(|&ladder| rule(self, ladder)).min().unwrap_or(self.patience)
        };
        [
            best(Self::head_for),
            best(Self::pass_shorter_ladders),
            best(Self::head_for_the_best_exit),
            self.look_ahead(),
            self.work_backwards(),
        ]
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

    /// Climbs `first`, and then makes for the ladder that looks best to finish by, being both long
    /// and high. While that is behind, it takes the next snake down; while it is far ahead, the next
    /// long ladder.
    fn head_for_the_best_exit(&self, first: Ladder) -> u32 {
        let exit = self.ladders.iter().max_by_key(|ladder| ladder.top + ladder.climb());
        let exit = *exit.unwrap_or(&first);
        let next_jump = |from: usize| {
            let mut ahead = self.board.jumps().skip_while(|&(start, _)| start <= from);
            match exit.foot.checked_sub(from + 1) {
                None => ahead.find(|&(_, end)| end < from),
                Some(..=17) => Some((exit.foot, exit.top)),
                Some(_) => ahead.find(|&(start, end)| end > start + 2 * DIE || start == exit.foot),
            }
        };
        let mut jump = Some((first.foot, first.top));
        self.play(|from| match jump {
            None => self.highest(from),
            Some((start, end)) if start <= from + DIE => {
                jump = if start == exit.foot { None } else { next_jump(end) };
                end
            }
            Some(_) => {
                let plain = self.rolls(from).filter(|(landing, end)| landing == end);
                plain.last().map_or(from, |(landing, _)| landing)
            }
        })
    }

    /// Always heads for the next ladder that is at least as long as `shortest`.
    fn pass_shorter_ladders(&self, shortest: Ladder) -> u32 {
        self.play(|from| {
            let is_next = |next: &&Ladder| next.foot > from && next.climb() >= shortest.climb();
            let next = self.ladders.iter().find(is_next);
            next.map_or_else(|| self.highest(from), |&next| self.towards(next, from))
        })
    }

    /// Climbs any ladder, or else takes a snake that leads to a long one, or else goes furthest.
    /// It does not take a jump to a square that it has stood on.
    fn feed_on_snakes(&self) -> u32 {
        let mut is_seen = [false; MAX_SQUARES + 1];
        self.play(|from| {
            let new = || self.rolls(from).filter(|&(_, end)| !is_seen[end]);
            let goal = self.rolls(from).find(|&(_, end)| end == self.board.goal());
            let ladder =
                || new().filter(|(landing, end)| end > landing).max_by_key(|&(_, end)| end);
            let snake = || {
                new().find(|&(landing, end)| end < landing && self.highest(end) > from + 2 * DIE)
            };
            let to = goal.or_else(ladder).or_else(snake).map_or(self.highest(from), |(_, end)| end);
            is_seen[to] = true;
            to
        })
    }

    /// Takes the roll after which the next roll can end highest.
    fn look_ahead(&self) -> u32 {
        self.play(|from| {
            let ends = self.rolls(from).map(|(_, end)| end);
            ends.max_by_key(|&end| (self.highest(end), end)).unwrap_or(from)
        })
    }

    /// Greedy play in reverse: from the goal, always back to the lowest landing that leads here.
    fn work_backwards(&self) -> u32 {
        let entrance = |square: usize| {
            let ladder = self.ladders.iter().find(|ladder| ladder.top == square);
            ladder.map_or(square, |ladder| ladder.foot)
        };
        self.count_rolls(self.board.goal(), 1, |landing| {
            let before = landing.saturating_sub(DIE).max(1)..landing;
            let stands = before.filter(|&square| self.board.jump(square).is_none());
            stands.map(entrance).min().unwrap_or(landing)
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
        while square != last && rolls < self.patience {
            (square, rolls) = (roll(square), rolls + 1);
        }
        rolls
    }
}
