//! The rules that take a little more care. Their distances are those that did best on boards which
//! were not built to defeat them.

use super::{Ladder, Player};
use crate::board::{DIE, Jump, MAX_SQUARES};

impl Player<'_> {
    /// A rule that starts from a choice of ladder gives its best game over all of them.
    pub(in crate::generate::classic) fn careful_rules(&self) -> [u32; 6] {
        let best = |rule: fn(&Self, Ladder) -> u32| {
            self.ladders.iter().map(|&ladder| rule(self, ladder)).min().unwrap_or(self.max_rolls)
        };
        [
            best(Self::head_for),
            best(Self::pass_shorter_ladders),
            best(Self::head_for_the_best_exit),
            self.follow_leads(),
            self.look_ahead(),
            self.work_backwards(),
        ]
    }

    /// Always heads for the next ladder that is at least as long as `shortest`.
    fn pass_shorter_ladders(&self, shortest: Ladder) -> u32 {
        self.play(|from| {
            let is_next = |next: &&Ladder| next.foot > from && next.climb() >= shortest.climb();
            let next = self.ladders.iter().find(is_next);
            next.map_or_else(|| self.highest(from), |&next| self.towards(next, from))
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
            if exit.foot <= from {
                ahead.find(|&(_, end)| end < from)
            } else if exit.foot <= from + 3 * DIE {
                Some((exit.foot, exit.top))
            } else {
                ahead.find(|&(start, end)| end > start + 2 * DIE || start == exit.foot)
            }
        };
        self.follow(Some((first.foot, first.top)), |(start, end)| {
            if start == exit.foot { None } else { next_jump(end) }
        })
    }

    /// Takes the next jump that is a prize, or that leads on to one.
    fn follow_leads(&self) -> u32 {
        let mut is_taken = [false; MAX_SQUARES + 1];
        let mut next_jump = |from: usize| {
            let mut ahead =
                self.board.jumps().filter(|&(start, _)| start > from && !is_taken[start]);
            let jump =
                ahead.find(|&jump| self.is_prize(jump) || self.is_lead(jump, from, &is_taken))?;
            is_taken[jump.0] = true;
            (from + 2 * DIE < self.board.goal()).then_some(jump)
        };
        self.follow(next_jump(1), |(_, end)| next_jump(end))
    }

    /// A *prize* is a ladder of about three rows or more, or one that ends within two rolls of the
    /// goal.
    fn is_prize(&self, (start, end): Jump) -> bool {
        let is_long = end + 2 >= start + 3 * self.board.size();
        is_long || (end + 1 >= start + DIE && end + 2 * DIE >= self.board.goal())
    }

    /// A *lead* is a fair-sized ladder, or a short snake close by, that ends within two rolls of a
    /// prize. A first jump or a snake may also end just before a short snake.
    fn is_lead(&self, (start, end): Jump, from: usize, is_taken: &[bool]) -> bool {
        const FAIR_SIZED: usize = 2 * DIE + 3;
        const JUST_BEFORE: usize = DIE + 2;
        let is_short_snake =
            |(start, end): Jump| end < start && start <= end + 3 * self.board.size();
        let is_close_snake = is_short_snake((start, end)) && start <= from + 3 * DIE;
        let leads_to = |next: Jump| {
            (self.is_prize(next) && next.1 > start)
                || ((from == 1 || end < start)
                    && next.0 <= end + JUST_BEFORE
                    && is_short_snake(next))
        };
        // A snake is of use only for a jump that the player has passed.
        let mut near = (end + 1..self.board.goal().min(end + 2 * DIE + 1))
            .filter(|&at| !is_taken[at] && (end > start || at < from));
        end >= FAIR_SIZED
            && (end >= start + FAIR_SIZED || is_close_snake)
            && near.any(|at| leads_to((at, self.board.after_landing(at))))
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
}
