//! A leg: a run of squares that takes a known number of rolls to cross, and that no roll leaves
//! except by a jump.

use std::iter;
use std::ops::{Range, RangeInclusive};

use crate::board::{Board, DIE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leg {
    /// Plain squares, and then six that hold jumps.
    Plain { rolls: usize },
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
pub(crate) struct Stop {
    pub(super) square: usize,
    /// The squares that are first landed on from here, and that still need a jump.
    pub(crate) landings: Range<usize>,
}

impl Stop {
    /// A stop from which the way to the next is there already.
    pub(super) fn settled(square: usize) -> Self {
        Self { square, landings: 0..0 }
    }

    /// A stop whose landings for these values of the die still need a jump.
    fn needing_jumps(square: usize, dice: RangeInclusive<usize>) -> Self {
        Self { square, landings: square + dice.start()..square + dice.end() + 1 }
    }
}

impl Leg {
    const CROWD_ROLLS: usize = 4;

    /// How many rolls it takes to cross.
    pub(super) fn rolls(self) -> usize {
        match self {
            Self::Plain { rolls } | Self::Up { rolls, .. } | Self::Down { rolls, .. } => rolls,
            Self::Crowd { .. } => Self::CROWD_ROLLS,
            Self::Huddle | Self::Pack => 2,
        }
    }

    /// How many squares it takes up.
    pub(super) fn room(self) -> usize {
        match self {
            Self::Plain { rolls } => DIE * rolls,
            Self::Up { rolls, stride } | Self::Down { rolls, stride } => DIE + stride * (rolls - 1),
            Self::Crowd { width } => DIE * branches(width).iter().sum::<usize>(),
            Self::Huddle => 26 + DIE,
            Self::Pack => 3 * DIE - 1,
        }
    }

    /// Lays the leg on the squares after `base`, and gives its stops in the order of play.
    pub(crate) fn lay(self, base: usize, board: &mut Board) -> Vec<Stop> {
        match self {
            Self::Plain { rolls } => {
                let walk = (0..rolls - 1).map(|roll| Stop::settled(base + DIE * roll));
                walk.chain([Stop::needing_jumps(base + DIE * (rolls - 1), 1..=DIE)]).collect()
            }
            // After the first stop, only `stride` of a stop's landings are new.
            Self::Up { rolls, stride } => {
                let next = |roll| Stop::needing_jumps(base + stride * roll, DIE + 1 - stride..=DIE);
                iter::once(Stop::needing_jumps(base, 1..=DIE)).chain((1..rolls).map(next)).collect()
            }
            Self::Down { rolls, stride } => {
                let top = base + stride * (rolls - 1);
                let next = |roll| Stop::needing_jumps(top - stride * roll, 1..=stride);
                iter::once(Stop::needing_jumps(top, 1..=DIE)).chain((1..rolls).map(next)).collect()
            }
            Self::Crowd { width } => self.lay_crowd(width, base, board),
            Self::Huddle => self.lay_huddle(base, board),
            Self::Pack => self.lay_pack(base, board),
        }
    }

    /// A tree. With `base` 0 and `width` 72, the first roll leads to square 6. The second leads to 12
    /// and 18, and the third to every sixth square from 24 to 90. From those, the last roll lands on 25
    /// to 96. Square 25 leads on, and the rest jump to squares that no game has stood on yet.
    fn lay_crowd(self, width: usize, base: usize, board: &mut Board) -> Vec<Stop> {
        let last = base + self.room();
        let (mut stops, mut square) = (Vec::new(), base);
        for pair in branches(width).windows(2) {
            let next = square + DIE * pair[0];
            for (index, landing) in (square + 1..=next).enumerate() {
                board.set_jump(landing, next + DIE * (index % pair[1]));
            }
            stops.push(Stop::settled(square));
            square = next;
        }
        let between = (base..last - DIE).filter(|other| !(other - base).is_multiple_of(DIE));
        for (landing, end) in (square + 2..=last).zip(between.cycle()) {
            board.set_jump(landing, end);
        }
        stops.push(Stop::needing_jumps(square, 1..=1));
        stops
    }

    /// It catches a search that takes a square to be covered by its neighbours. With `base` 0, the
    /// first roll leads to 6, 9, 13, 19 and 26. Only 9 can land on 13, which leads on. Square 26
    /// holds a ladder to the goal, but no game can land on it.
    fn lay_huddle(self, base: usize, board: &mut Board) -> Vec<Stop> {
        let [low, needed, onward, below_bait, unreachable_ladder] =
            [6, 9, 13, 19, 26].map(|step| base + step);
        (base + 1..=base + self.room()).for_each(|landing| board.set_jump(landing, base));
        for (landing, end) in
            (base + 1..).zip([low, onward, below_bait, unreachable_ladder, needed])
        {
            board.set_jump(landing, end);
        }
        board.set_jump(unreachable_ladder, board.goal());
        board.clear_jump(onward);
        vec![Stop::settled(base), Stop { square: needed, landings: onward..onward + 1 }]
    }

    /// With `base` 0, the first roll leads to squares 6 to 11. Only 6 can land on 7, which leads on.
    fn lay_pack(self, base: usize, board: &mut Board) -> Vec<Stop> {
        let lowest = base + DIE;
        (1..=DIE).for_each(|die| board.set_jump(base + die, lowest + die - 1));
        (lowest + 2..=base + self.room()).for_each(|landing| board.set_jump(landing, base));
        vec![Stop::settled(base), Stop::needing_jumps(lowest, 1..=1)]
    }
}

/// How many squares each roll of a crowd starts from.
fn branches(width: usize) -> [usize; Leg::CROWD_ROLLS] {
    [4, 3, 2, 1].map(|rolls_left| width.div_ceil(DIE.pow(rolls_left)))
}
