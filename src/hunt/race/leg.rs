//! A leg: a run of squares that takes a known number of rolls to cross, and that no roll leaves
//! except by a jump.

use std::ops::Range;

use crate::board::{Board, DIE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leg {
    /// Plain squares, and then six that hold jumps.
    Open { rolls: usize },
    /// Each roll ends `stride` squares higher, from 1 to 6. Short strides take a snake on each roll.
    Up { rolls: usize, stride: usize },
    /// Each roll ends `stride` squares lower, from 1 to 6.
    Down { rolls: usize, stride: usize },
    /// Its jumps branch out, until about `width` squares wait in a search's queue at once.
    Crowd { width: usize },
    /// A search stands on several squares that lie close together, and only a middle one leads on.
    Huddle,
    /// A search stands on six squares in a row, and only the lowest leads on.
    Pack,
}

/// A square that a route stands on.
pub(super) struct Stop {
    pub(super) square: usize,
    /// The squares that are first landed on from here, and that still need a jump. If there are
    /// none, the way to the next stop is there already.
    pub(super) landings: Range<usize>,
}

impl Leg {
    const CROWD_ROLLS: usize = 4;

    /// How many rolls it takes to cross.
    pub(super) fn rolls(self) -> usize {
        match self {
            Self::Open { rolls } | Self::Up { rolls, .. } | Self::Down { rolls, .. } => rolls,
            Self::Crowd { .. } => Self::CROWD_ROLLS,
            Self::Huddle | Self::Pack => 2,
        }
    }

    /// How many squares it takes up.
    pub(super) fn room(self) -> usize {
        match self {
            Self::Open { rolls } => DIE * rolls,
            Self::Up { rolls, stride } | Self::Down { rolls, stride } => DIE + stride * (rolls - 1),
            Self::Crowd { width } => DIE * branches(width).iter().sum::<usize>(),
            Self::Huddle => DIE + 2 * (2 * DIE + 1),
            Self::Pack => 3 * DIE - 1,
        }
    }

    /// Lays the leg on the squares after `base`, and gives its stops in the order of play.
    pub(super) fn lay(self, base: usize, board: &mut Board) -> Vec<Stop> {
        // Of the six squares ahead of a stop, the dice in `new` land on those that are new.
        let stop = |square: usize, new: Range<usize>| Stop {
            square,
            landings: square + new.start..square + new.end,
        };
        let all_if = |is_all: bool, other: Range<usize>| if is_all { 1..DIE + 1 } else { other };
        match self {
            Self::Open { rolls } => (0..rolls)
                .map(|roll| stop(base + DIE * roll, all_if(roll + 1 == rolls, 0..0)))
                .collect(),
            Self::Up { rolls, stride } => (0..rolls)
                .map(|roll| {
                    stop(base + stride * roll, all_if(roll == 0, DIE + 1 - stride..DIE + 1))
                })
                .collect(),
            Self::Down { rolls, stride } => (0..rolls)
                .map(|roll| {
                    stop(base + stride * (rolls - 1 - roll), all_if(roll == 0, 1..stride + 1))
                })
                .collect(),
            Self::Crowd { width } => self.lay_crowd(width, base, board),
            Self::Huddle => self.lay_huddle(base, board),
            Self::Pack => {
                let lowest = base + DIE;
                (1..=DIE).for_each(|die| board.set_jump(base + die, lowest + die - 1));
                (lowest + 2..=base + self.room()).for_each(|landing| board.set_jump(landing, base));
                vec![stop(base, 0..0), stop(lowest, 1..2)]
            }
        }
    }

    /// The squares are cut into groups of six, and the square before a group lands on all of it.
    /// Each roll's landings jump to before the groups of the next roll. Those of the last roll jump
    /// to the squares in between, except for the one that leads on.
    fn lay_crowd(self, width: usize, base: usize, board: &mut Board) -> Vec<Stop> {
        let last = base + self.room();
        let (mut stops, mut square) = (Vec::new(), base);
        for pair in branches(width).windows(2) {
            let next = square + DIE * pair[0];
            for (index, landing) in (square + 1..=next).enumerate() {
                board.set_jump(landing, next + DIE * (index % pair[1]));
            }
            stops.push(Stop { square, landings: 0..0 });
            square = next;
        }
        let between = (base..last - DIE).filter(|other| !(other - base).is_multiple_of(DIE));
        for (landing, end) in (square + 2..=last).zip(between.cycle()) {
            board.set_jump(landing, end);
        }
        stops.push(Stop { square, landings: square + 1..square + 2 });
        stops
    }

    /// The first roll leads to two pairs of squares. The squares of a pair are seven apart, so
    /// neither lands on the upper one. In the first pair that square leads on, and a stop between
    /// the two lands on it. In the second it holds a ladder to the goal, which no game takes.
    fn lay_huddle(self, base: usize, board: &mut Board) -> Vec<Stop> {
        let [first, second] = [base + DIE, base + 3 * DIE + 1].map(|low| [low, low + DIE + 1]);
        let (between, onward) = (first[0] + DIE / 2, first[1]);
        (base + 1..=base + self.room()).for_each(|landing| board.set_jump(landing, base));
        for (landing, end) in
            (base + 1..).zip([first, second].concat().into_iter().chain([between]))
        {
            board.set_jump(landing, end);
        }
        board.set_jump(second[1], board.goal());
        board.clear_jump(onward);
        vec![
            Stop { square: base, landings: 0..0 },
            Stop { square: between, landings: onward..onward + 1 },
        ]
    }
}

/// How many squares each roll of a crowd starts from.
fn branches(width: usize) -> [usize; Leg::CROWD_ROLLS] {
    [4, 3, 2, 1].map(|rolls_left| width.div_ceil(DIE.pow(rolls_left)))
}
