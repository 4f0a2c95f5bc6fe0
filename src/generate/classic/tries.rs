//! *Tries*: the games that a simulated player needs, on average, to play a shortest one. `docs/stars.md`
//! describes the player.
//!
//! The player goes from one *stop* to another. The stops are square 1, each jump and the goal,
//! numbered from 0 in that order. A *leg* walks from where one stop leaves the player to another stop,
//! and takes no jump on the way.
//!
//! The floating point here is only `+`, `*` and `/`, which give the same bits on every platform.

use std::array;

use crate::board::{Board, DIE, Jump};

/// A number of rolls that stands for "no way".
const NEVER: u8 = u8::MAX;

/// How likely the player is to pick a leg, by the rolls that the game then seems to take.
static WEIGHTS: [f64; NEVER as usize + 1] = {
    let (mut weights, mut rolls, mut weight) = ([0.0; NEVER as usize + 1], 0, 1.0);
    while rolls < NEVER as usize {
        (weights[rolls], rolls, weight) = (weight, rolls + 1, weight / 2.0);
    }
    weights
};

/// Every leg of a classic board with `STOPS` stops at most. With rows of a fixed length, the loops
/// over them are vectorised.
pub(super) struct Legs<const STOPS: usize> {
    /// Where each stop starts and ends.
    stops: Vec<Jump>,
    /// `rolls[to][from]` is the length of the leg between two stops.
    rolls: Vec<[u8; STOPS]>,
}

/// The end of the board that a player starts from.
#[derive(Clone, Copy)]
enum Direction {
    Forwards,
    Backwards,
}

impl<const STOPS: usize> Legs<STOPS> {
    /// Walks up the board once, from every stop at the same time.
    pub(super) fn of(board: &Board) -> Self {
        let goal = board.goal();
        let mut stops = Vec::with_capacity(STOPS);
        stops.push((1, 1));
        board.jumps().for_each(|jump| stops.push(jump));
        stops.push((goal, goal));
        assert!(stops.len() <= STOPS);
        // The rolls from each stop to stand on each square. `DIE` empty rows come before square 0.
        let mut standing = vec![[NEVER; STOPS]; DIE + goal + 1];
        for (stop, &(_, end)) in stops.iter().enumerate() {
            standing[DIE + end][stop] = 0;
        }
        let mut rolls = Vec::with_capacity(stops.len());
        rolls.push([NEVER; STOPS]);
        for square in 2..=goal {
            let behind = &standing[square..square + DIE];
            let landing = plus(behind.iter().fold([NEVER; STOPS], |min, &row| least(min, row)), 1);
            if square == stops[rolls.len()].0 {
                rolls.push(landing);
            } else {
                standing[DIE + square] = least(standing[DIE + square], landing);
            }
        }
        Self { stops, rolls }
    }

    /// The tries of the best of four players: from either end, seeing one leg further or two. All the
    /// shortest games must take just the jumps of `route`.
    pub(super) fn tries(&self, route: &[Jump]) -> f64 {
        let mut path = Vec::with_capacity(route.len() + 2);
        path.push(0);
        path.extend(route.iter().map(|jump| self.stops.partition_point(|stop| stop < jump)));
        path.push(self.stops.len() - 1);
        let goal = self.stops[self.stops.len() - 1].0;
        let mut fewest = f64::MAX;
        for direction in [Direction::Forwards, Direction::Backwards] {
            let mut guess = [NEVER; STOPS];
            for (guess, &(start, end)) in guess.iter_mut().zip(&self.stops) {
                let squares = match direction {
                    Direction::Forwards => goal - end,
                    Direction::Backwards => start - 1,
                };
                *guess = squares.div_ceil(DIE) as u8;
            }
            for _sight in 1..=2 {
                guess = self.look_further(guess, direction);
                let odds = |leg: &[usize]| self.odds_against(leg[0], leg[1], &guess, direction);
                fewest = fewest.min(path.windows(2).map(odds).product());
            }
        }
        fewest
    }

    /// Each jump, with the rolls of the shortest game that takes it.
    pub(super) fn games_by_jump(&self) -> impl Iterator<Item = (Jump, u32)> {
        let [after, before] = [Direction::Forwards, Direction::Backwards].map(|direction| {
            let mut known = [NEVER; STOPS];
            loop {
                let next = self.look_further(known, direction);
                if next == known {
                    return known;
                }
                known = next;
            }
        });
        let rolls = move |stop: usize| u32::from(before[stop]) + u32::from(after[stop]);
        (1..self.stops.len() - 1).map(move |stop| (self.stops[stop], rolls(stop)))
    }

    /// `guess` has the rolls that seem to be left from each stop. The result looks one leg further.
    fn look_further(&self, guess: [u8; STOPS], direction: Direction) -> [u8; STOPS] {
        let mut better = [NEVER; STOPS];
        match direction {
            Direction::Forwards => {
                for (&legs, &left) in self.rolls.iter().zip(&guess) {
                    better = least(better, plus(legs, left));
                }
                better[self.stops.len() - 1] = 0;
            }
            Direction::Backwards => {
                for (legs, better) in self.rolls.iter().zip(&mut better) {
                    let games = legs.iter().zip(guess).map(|(leg, left)| leg.saturating_add(left));
                    *better = games.fold(NEVER, u8::min);
                }
                better[0] = 0;
            }
        }
        better
    }

    /// One over the chance that the player picks the leg between these stops.
    fn odds_against(
        &self,
        from: usize,
        to: usize,
        guess: &[u8; STOPS],
        direction: Direction,
    ) -> f64 {
        let weight = |from: usize, to: usize, next: usize| {
            WEIGHTS[usize::from(self.rolls[to][from].saturating_add(guess[next]))]
        };
        let others = 0..self.stops.len();
        match direction {
            Direction::Forwards => {
                others.map(|other| weight(from, other, other)).sum::<f64>() / weight(from, to, to)
            }
            Direction::Backwards => {
                others.map(|other| weight(other, to, other)).sum::<f64>() / weight(from, to, from)
            }
        }
    }
}

#[inline(always)]
fn least<const N: usize>(a: [u8; N], b: [u8; N]) -> [u8; N] {
    array::from_fn(|index| a[index].min(b[index]))
}

#[inline(always)]
fn plus<const N: usize>(row: [u8; N], rolls: u8) -> [u8; N] {
    array::from_fn(|index| row[index].saturating_add(rolls))
}
