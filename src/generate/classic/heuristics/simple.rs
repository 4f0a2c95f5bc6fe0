//! The rules that anyone tries first.

use std::cmp::Reverse;

use super::{Ladder, Player};
use crate::board::{DIE, MAX_SQUARES};

impl Player<'_> {
    /// Greedy play, taking useful snakes, and heading for the longest and for the highest ladder.
    pub(in crate::generate::classic) fn simple_rules(&self) -> [u32; 4] {
        let longest = self.ladders.iter().min_by_key(|ladder| Reverse(ladder.climb()));
        let highest = self.ladders.iter().max_by_key(|ladder| ladder.top);
        let head_for = |ladder: Option<&Ladder>| {
            ladder.map_or(self.max_rolls, |&ladder| self.head_for(ladder))
        };
        [self.greedy(), self.take_useful_snakes(), head_for(longest), head_for(highest)]
    }

    pub(in crate::generate::classic) fn greedy(&self) -> u32 {
        self.play(|from| self.highest(from))
    }

    /// Climbs any ladder, or else takes a snake that leads to a long one, or else goes furthest.
    /// It does not take a jump to a square that it has stood on.
    fn take_useful_snakes(&self) -> u32 {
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
}
