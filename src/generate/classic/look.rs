//! How untidy a layout looks, as a *cost* to minimise: each jump's own cost, plus a *clash* for
//! each pair of jumps. No part is negative. Integers only, so that it is the same on every platform.

use super::grid::Grid;
use super::line::{Bearing, CellIndex, Line, STRIDE};
use crate::generate::counts::Counts;

/// A stroke's *centre* is its midpoint in half cells, as `column + CENTRE_STRIDE * row`, plus
/// `LADDER_CENTRE` for a ladder. So the difference of two says how far apart the strokes are, and
/// whether they are of one kind.
const CENTRE_STRIDE: i32 = 2 * STRIDE;
const LADDER_CENTRE: i32 = 8192;

/// The cost of two jumps for lying near each other, by the difference of their centres. Those of one
/// kind are pushed apart twice as hard, so that both kinds fill the board.
static REPULSION: [u8; 2 * LADDER_CENTRE as usize] = {
    /// In half cells. Jumps further apart than this do not repel.
    const REACH: i32 = 11;
    let (mut table, mut count) = ([0; 2 * LADDER_CENTRE as usize], 0);
    while count < (2 * REACH + 1).pow(2) {
        let (across, down) = (count % (2 * REACH + 1) - REACH, count / (2 * REACH + 1) - REACH);
        let divisor = (across * across + down * down + 8) as u32;
        let step = across + CENTRE_STRIDE * down;
        table[step as usize % table.len()] = (900 / divisor).saturating_sub(6) as u8;
        table[(step + LADDER_CENTRE) as usize] = (450 / divisor).saturating_sub(6) as u8;
        count += 1;
    }
    table
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum JumpKind {
    Snake,
    Ladder,
}

impl JumpKind {
    pub(super) const BOTH: [Self; 2] = [Self::Snake, Self::Ladder];

    pub(super) fn count_in(self, counts: Counts) -> usize {
        match self {
            Self::Snake => counts.snakes,
            Self::Ladder => counts.ladders,
        }
    }
}

/// A jump as a straight line on the paper.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) start: usize,
    pub(super) end: usize,
    from: CellIndex,
    to: CellIndex,
    centre: i32,
    /// The rows that it goes down, which is negative for a ladder.
    fall: i32,
    line: &'static Line,
    /// The part of the cost that does not depend on other jumps.
    pub(super) own_cost: i32,
}

impl Stroke {
    /// `None` unless it changes row, and steeply enough to read as going up or down.
    #[inline(always)]
    pub(super) fn new(grid: &Grid, start: usize, end: usize) -> Option<Self> {
        let ((from_column, from_row), (to_column, to_row)) = (grid.cell(start), grid.cell(end));
        let (across, fall) = (to_column - from_column, to_row - from_row);
        if (fall == 0) | (across.abs() > fall.abs() + 1) {
            return None;
        }
        let (from, line) = (from_column + STRIDE * from_row, Line::of(across, fall));
        let centre = from_column + to_column + CENTRE_STRIDE * (from_row + to_row);
        let covers = |text: CellIndex| 120 * i32::from(line.bearing(text - from).covers_text());
        Some(Self {
            start,
            end,
            from,
            to: to_column + STRIDE * to_row,
            centre: centre + LADDER_CENTRE * i32::from(fall < 0),
            fall,
            line,
            own_cost: line.awkwardness + covers(grid.texts[0]) + covers(grid.texts[1]),
        })
    }

    pub(super) fn kind(&self) -> JumpKind {
        if self.fall < 0 { JumpKind::Ladder } else { JumpKind::Snake }
    }

    /// The rows that it spans.
    pub(super) fn rise(&self) -> usize {
        self.fall.unsigned_abs() as usize
    }

    /// How much it would add to the cost of the `others`, if that is `limit` or less. Most strokes
    /// fail on the quick parts.
    #[inline(always)]
    pub(super) fn cost_among(&self, others: &[Self], limit: i32) -> Option<i32> {
        let within = |cost: i32| (cost <= limit).then_some(cost);
        let likeness: i32 = others.iter().map(|other| self.likeness(other)).sum();
        let quick = within(self.own_cost + likeness)?;
        others.iter().try_fold(quick, |cost, other| within(cost + self.tangle(other)))
    }

    /// The cost of having both strokes on one board.
    #[inline]
    pub(super) fn clash(&self, other: &Self) -> i32 {
        self.likeness(other) + self.tangle(other)
    }

    /// The part of a clash that is quick to find: the cost of being near, and of rising alike.
    #[inline]
    fn likeness(&self, other: &Self) -> i32 {
        // Without a cost for equal rises, the local search would make every jump short, and the long
        // ones of the skeleton would give away the shortest game.
        let repulsion = REPULSION[(self.centre - other.centre) as usize % REPULSION.len()];
        22 * i32::from(self.fall == other.fall) + i32::from(repulsion)
    }

    /// The rest of a clash: the cost of crossing, and of passing near each other's ends.
    #[inline]
    fn tangle(&self, other: &Self) -> i32 {
        let crowding = Bearing::crowding(self.bearings(other));
        crowding
            + i32::from(self.crosses(other)) * if self.kind() == other.kind() { 250 } else { 90 }
    }

    /// Whether each has the other's ends on opposite sides.
    #[inline]
    pub(super) fn crosses(&self, other: &Self) -> bool {
        let [a, b, c, d] = self.bearings(other);
        a.is_opposite(b) & c.is_opposite(d)
    }

    /// Whether either passes right over an end of the other.
    pub(super) fn hides_an_end(&self, other: &Self) -> bool {
        self.bearings(other).into_iter().any(Bearing::is_under)
    }

    /// How the other's two ends lie to this stroke, and then how its own lie to the other.
    #[inline]
    fn bearings(&self, other: &Self) -> [Bearing; 4] {
        let of = |stroke: &Self, end: CellIndex| stroke.line.bearing(end - stroke.from);
        [of(self, other.from), of(self, other.to), of(other, self.from), of(other, self.to)]
    }
}
