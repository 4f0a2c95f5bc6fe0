//! How untidy a layout looks, as a *cost* to minimise: each jump's own cost, plus a *clash* for
//! each pair of jumps. Integers only, so that it is the same on every platform.

use crate::board::zigzag;
use crate::generate::counts::Counts;

/// A cell's column, and its row counted from the top.
type GridPoint = (i32, i32);

fn point(size: usize, square: usize) -> GridPoint {
    let (row, column) = zigzag::cell_of(size, square);
    (column as i32, row as i32)
}

/// Limits on squared distances are in hundredths of a squared cell side.
const UNIT: i32 = 100;
/// A point that is nearer than this to a stroke lies under it.
const UNDER: i32 = 40;

/// The cost of two jumps for lying near each other. The first index is 1 if they are of the same
/// kind. The second is four times the squared distance between their midpoints.
const REPULSION: [[i32; REACH + 1]; 2] = {
    let (mut table, mut squared) = ([[0; REACH + 1]; 2], 0);
    while squared <= REACH {
        let divisor = squared as u32 + 8;
        table[0][squared] = (450 / divisor).saturating_sub(6) as i32;
        table[1][squared] = (900 / divisor).saturating_sub(6) as i32;
        squared += 1;
    }
    table
};
/// The last index of [`REPULSION`]. Jumps this far apart, or further, do not repel.
const REACH: usize = 127;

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
    from: GridPoint,
    to: GridPoint,
    /// The corners of its bounding box, top left and bottom right.
    bounds: [GridPoint; 2],
    squared_length: i32,
    /// The part of the cost that does not depend on other jumps.
    pub(super) own_cost: i32,
}

impl Stroke {
    pub(super) fn new(size: usize, start: usize, end: usize) -> Self {
        let (from, to) = (point(size, start), point(size, end));
        let bounds = [(from.0.min(to.0), from.1.min(to.1)), (from.0.max(to.0), from.1.max(to.1))];
        let squared_length = (to.0 - from.0).pow(2) + (to.1 - from.1).pow(2);
        let stroke = Self { start, end, from, to, bounds, squared_length, own_cost: 0 };
        // The start is bottom left, and the goal is in one of the top corners.
        let last = size as i32 - 1;
        let covers = stroke.cost_of_covering((0, last))
            + stroke.cost_of_covering((last * (size as i32 % 2), 0));
        Self { own_cost: stroke.awkwardness() + covers, ..stroke }
    }

    pub(super) fn kind(&self) -> JumpKind {
        if self.from.1 > self.to.1 { JumpKind::Ladder } else { JumpKind::Snake }
    }

    fn rise(&self) -> i32 {
        (self.from.1 - self.to.1).abs()
    }

    fn run(&self) -> i32 {
        (self.from.0 - self.to.0).abs()
    }

    /// Whether it changes row, and steeply enough to read as going up or down.
    pub(super) fn is_upright(&self) -> bool {
        self.rise() >= 1 && self.run() <= self.rise() + 1
    }

    /// The cost of its shape: very short, nearly flat and exactly vertical jumps look machine-made.
    fn awkwardness(&self) -> i32 {
        let stub = match self.rise() {
            1 => 45,
            2 => 12,
            _ => 0,
        };
        let flat = if self.run() > self.rise() { 25 } else { 0 };
        let vertical = if self.run() == 0 { 30 } else { 0 };
        stub + flat + vertical
    }

    /// The cost of passing over `square`, where START or GOAL is printed.
    fn cost_of_covering(&self, square: GridPoint) -> i32 {
        if self.is_near([square; 2]) && self.is_within(square, self.side(square), [60]) == [true] {
            120
        } else {
            0
        }
    }

    /// The cost of having both strokes on one board.
    #[inline]
    pub(super) fn clash(&self, other: &Self) -> i32 {
        // Equal rises cost extra. Otherwise the local search would make every jump short, and the long
        // ones of the skeleton would give away the shortest game.
        let sameness = 22 * i32::from(self.to.1 - self.from.1 == other.to.1 - other.from.1);
        if !self.is_near(other.bounds) {
            return sameness + self.repulsion(other);
        }
        let (ours, theirs) = (
            [self.side(other.from), self.side(other.to)],
            [other.side(self.from), other.side(self.to)],
        );
        let crowding = self.crowding(other.from, ours[0])
            + self.crowding(other.to, ours[1])
            + other.crowding(self.from, theirs[0])
            + other.crowding(self.to, theirs[1]);
        let crossing =
            i32::from(self.crosses(other)) * if self.is_same_kind(other) { 250 } else { 90 };
        crowding + crossing + sameness + self.repulsion(other)
    }

    /// The cost of another jump's `end` lying near this stroke; `side` is `self.side(end)`. An end
    /// right under the stroke is the worst, for then nobody can tell which jump it belongs to.
    fn crowding(&self, end: GridPoint, side: i32) -> i32 {
        let [under, touching, close] = self.is_within(end, side, [UNDER, 90, 150]).map(i32::from);
        310 * under + 76 * touching + 14 * close
    }

    /// Whether each has the other's ends on opposite sides.
    pub(super) fn crosses(&self, other: &Self) -> bool {
        let splits = |a: &Self, b: &Self| a.side(b.from) * a.side(b.to) < 0;
        splits(self, other) & splits(other, self)
    }

    pub(super) fn hides_an_end_of(&self, other: &Self) -> bool {
        [other.from, other.to].iter().any(|&end| self.is_within(end, self.side(end), [UNDER])[0])
    }

    /// Whether no whole row or column lies between this stroke's bounding box and the given one.
    /// Most pairs are not near, and are spared the slow checks.
    fn is_near(&self, [low, high]: [GridPoint; 2]) -> bool {
        let [own_low, own_high] = self.bounds;
        let gaps = [low.0 - own_high.0, low.1 - own_high.1, own_low.0 - high.0, own_low.1 - high.1];
        gaps[0].max(gaps[1]).max(gaps[2].max(gaps[3])) <= 1
    }

    fn is_same_kind(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }

    /// Pushes jumps apart, and those of one kind twice as hard, so that both kinds fill the board.
    fn repulsion(&self, other: &Self) -> i32 {
        let across = self.from.0 + self.to.0 - other.from.0 - other.to.0;
        let down = self.from.1 + self.to.1 - other.from.1 - other.to.1;
        let squared = (across * across + down * down) as usize;
        REPULSION[usize::from(self.is_same_kind(other))][squared.min(REACH)]
    }

    /// Twice the signed area of the triangle that `point` makes with this stroke.
    fn side(&self, point: GridPoint) -> i32 {
        (self.to.0 - self.from.0) * (point.1 - self.from.1)
            - (self.to.1 - self.from.1) * (point.0 - self.from.0)
    }

    /// For each limit, in [`UNIT`]s, whether the squared distance from `point` to the stroke is
    /// under it; `side` is `self.side(point)`. Both sides of the comparison are scaled by the
    /// squared length, since dividing is slow.
    fn is_within<const N: usize>(
        &self,
        point: GridPoint,
        side: i32,
        limits: [i32; N],
    ) -> [bool; N] {
        let along = (self.to.0 - self.from.0) * (point.0 - self.from.0)
            + (self.to.1 - self.from.1) * (point.1 - self.from.1);
        let past_an_end = along - along.max(0).min(self.squared_length);
        let distance = UNIT * (side * side + past_an_end * past_an_end);
        limits.map(|limit| distance < limit * self.squared_length)
    }
}
