//! The geometry of a straight line between two cells, tabulated. It depends only on the step from
//! one end to the other, so all strokes with one step share a table, at any place on any board.

use std::sync::OnceLock;

use crate::board::MAX_SIZE;

/// A cell, or the step from one to another, as `column + STRIDE * row`. Rows count from the top.
pub(super) type Place = i32;
/// Wide enough that no two steps have the same number.
pub(super) const STRIDE: i32 = 2 * MAX_SIZE as i32;
/// The length of a table by step. A negative step counts from its end.
pub(super) const STEPS: usize = 2048;

/// Limits on squared distances, in hundredths of a squared cell side.
const UNDER: i32 = 40;
const ON_ITS_WORD: i32 = 60;
const TOUCHING: i32 = 90;
const CLOSE: i32 = 150;

/// How a cell lies to a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Bearing(u16);

impl Bearing {
    const LEFT: u16 = 1 << 15;
    const RIGHT: u16 = 1 << 14;
    const IS_ON_ITS_WORD: u16 = 1 << 13;
    const COST_UNDER: u16 = 400;

    /// `line` and `cell` are steps from the line's start, each as columns and rows.
    fn of(line: (i32, i32), cell: (i32, i32)) -> Self {
        let squared_length = line.0 * line.0 + line.1 * line.1;
        let (side, along) = (line.0 * cell.1 - line.1 * cell.0, line.0 * cell.0 + line.1 * cell.1);
        let past_an_end = along - along.clamp(0, squared_length);
        let is_within =
            |limit: i32| 100 * (side * side + past_an_end * past_an_end) < limit * squared_length;
        let costs = [(UNDER, Self::COST_UNDER), (TOUCHING, 90), (CLOSE, 14)];
        let cost = costs.into_iter().find(|&(limit, _)| is_within(limit)).map_or(0, |it| it.1);
        let flag = |is_set: bool, flag: u16| if is_set { flag } else { 0 };
        Self(
            cost | flag(side < 0, Self::LEFT)
                | flag(side > 0, Self::RIGHT)
                | flag(is_within(ON_ITS_WORD), Self::IS_ON_ITS_WORD),
        )
    }

    /// The cost of other jumps' ends lying in these cells. An end right under a line is the worst,
    /// for then nobody can tell which jump it belongs to.
    pub(super) fn crowding([a, b, c, d]: [Self; 4]) -> i32 {
        // The costs are in the low bits, and their sum does not reach the flags.
        i32::from(a.0.wrapping_add(b.0).wrapping_add(c.0).wrapping_add(d.0) % Self::IS_ON_ITS_WORD)
    }

    pub(super) fn is_under(self) -> bool {
        self.0 % Self::IS_ON_ITS_WORD == Self::COST_UNDER
    }

    /// Whether the line would cover a word in this cell, such as START.
    pub(super) fn covers_a_word(self) -> bool {
        self.0 & Self::IS_ON_ITS_WORD != 0
    }

    /// Whether the two cells are on opposite sides of the line.
    pub(super) fn is_opposite(self, other: Self) -> bool {
        self.0 ^ other.0 >= Self::LEFT | Self::RIGHT
    }
}

pub(super) struct Shape {
    /// Very short, nearly flat and exactly vertical jumps look machine-made, and have this cost.
    pub(super) awkwardness: i32,
    bearings: [Bearing; STEPS],
}

impl Shape {
    /// The shape of a line that goes so many columns right and rows down. It is made on first use.
    #[inline]
    pub(super) fn of(across: i32, down: i32) -> &'static Self {
        static SHAPES: [OnceLock<Box<Shape>>; STEPS] = [const { OnceLock::new() }; STEPS];
        SHAPES[slot(across + STRIDE * down)].get_or_init(|| Box::new(Self::new(across, down)))
    }

    fn new(across: i32, down: i32) -> Self {
        let stub = match down.abs() {
            1 => 45,
            2 => 12,
            _ => 0,
        };
        let flat = if across.abs() > down.abs() { 25 } else { 0 };
        let vertical = if across == 0 { 30 } else { 0 };
        let mut bearings = [Bearing::default(); STEPS];
        let offsets = 1 - MAX_SIZE as i32..MAX_SIZE as i32;
        for row in offsets.clone() {
            for column in offsets.clone() {
                bearings[slot(column + STRIDE * row)] = Bearing::of((across, down), (column, row));
            }
        }
        Self { awkwardness: stub + flat + vertical, bearings }
    }

    /// How the cell lies that is this step from the line's start.
    #[inline]
    pub(super) fn bearing(&self, step: Place) -> Bearing {
        self.bearings[slot(step)]
    }
}

/// The index of a place or a step in a table.
pub(super) fn slot(step: Place) -> usize {
    step as usize % STEPS
}
