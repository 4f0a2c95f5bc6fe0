//! The geometry of a straight line between two cells, tabulated. It depends only on the step from
//! one end to the other, so all strokes with one step share a table, at any place on any board.

use std::sync::OnceLock;

use crate::board::MAX_SIZE;

/// A cell, or the step from one to another, as `column + STRIDE * row`. Rows count from the top.
pub(super) type CellIndex = i32;
/// Wide enough that no two steps have the same number.
pub(super) const STRIDE: i32 = 2 * MAX_SIZE as i32;
/// The length of a table by step. A negative step counts from its end.
pub(super) const STEPS: usize = 2048;

/// Limits on squared distances, in hundredths of a squared cell side.
const UNDER: i32 = 40;
const OVER_TEXT: i32 = 60;
const TOUCHING: i32 = 90;
const CLOSE: i32 = 150;

/// How a cell lies to a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Bearing(u16);

impl Bearing {
    const LEFT: u16 = 1 << 15;
    const RIGHT: u16 = 1 << 14;
    const COVERS_TEXT: u16 = 1 << 13;
    /// The bits below the flags hold the cost of another jump's end lying in the cell.
    const COST: u16 = Self::COVERS_TEXT - 1;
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
                | flag(is_within(OVER_TEXT), Self::COVERS_TEXT),
        )
    }

    /// The cost of other jumps' ends lying in these cells. An end right under a line is the worst,
    /// for then nobody can tell which jump it belongs to.
    pub(super) fn crowding([a, b, c, d]: [Self; 4]) -> i32 {
        // The sum of four costs does not reach the flags.
        i32::from(a.0.wrapping_add(b.0).wrapping_add(c.0).wrapping_add(d.0) & Self::COST)
    }

    pub(super) fn is_under(self) -> bool {
        self.0 & Self::COST == Self::COST_UNDER
    }

    /// Whether the line would cover text in this cell, such as START.
    pub(super) fn covers_text(self) -> bool {
        self.0 & Self::COVERS_TEXT != 0
    }

    /// Whether the two cells are on opposite sides of the line.
    pub(super) fn is_opposite(self, other: Self) -> bool {
        (self.0 ^ other.0) >= (Self::LEFT | Self::RIGHT)
    }
}

pub(super) struct Line {
    /// Very short, nearly flat and exactly vertical jumps look machine-made, and have this cost.
    pub(super) awkwardness: i32,
    bearings: [Bearing; STEPS],
}

impl Line {
    /// The line that goes so many columns right and rows down. It is made on first use.
    #[inline]
    pub(super) fn of(across: i32, down: i32) -> &'static Self {
        static LINES: [OnceLock<Box<Line>>; STEPS] = [const { OnceLock::new() }; STEPS];
        LINES[slot(across + STRIDE * down)].get_or_init(|| Box::new(Self::new(across, down)))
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
    pub(super) fn bearing(&self, step: CellIndex) -> Bearing {
        self.bearings[slot(step)]
    }
}

/// The index of a cell or a step in a table.
pub(super) fn slot(step: CellIndex) -> usize {
    step as usize % STEPS
}
