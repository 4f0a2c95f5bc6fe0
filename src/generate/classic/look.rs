//! How untidy a layout looks, as a number to minimise. Integers only, so that it is the same on
//! every platform.

use crate::board::zigzag;

/// A cell's column, and its row counted from the top.
type Point = (i32, i32);

fn point(size: usize, square: usize) -> Point {
    let (row, column) = zigzag::cell_of(size, square);
    (column as i32, row as i32)
}

/// Squared distances are in this fraction of a squared cell side.
const UNIT: i32 = 100;

/// Repulsion between unlike jumps and like ones, by four times the squared distance of their middles.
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
/// From here on, there is none.
const REACH: usize = 127;

/// A jump as it lies on the paper.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) start: usize,
    pub(super) end: usize,
    from: Point,
    to: Point,
    /// The corners of its box, top left and bottom right.
    bounds: [Point; 2],
    /// Squared.
    length: i32,
    /// What it costs whatever else is on the board.
    pub(super) own_cost: i32,
}

impl Stroke {
    pub(super) fn new(size: usize, start: usize, end: usize) -> Self {
        let (from, to) = (point(size, start), point(size, end));
        let bounds = [(from.0.min(to.0), from.1.min(to.1)), (from.0.max(to.0), from.1.max(to.1))];
        let length = (to.0 - from.0).pow(2) + (to.1 - from.1).pow(2);
        let stroke = Self { start, end, from, to, bounds, length, own_cost: 0 };
        // The start is bottom left, and the goal is in one of the top corners.
        let last = size as i32 - 1;
        let covers = stroke.cover((0, last)) + stroke.cover((last * (size as i32 % 2), 0));
        Self { own_cost: stroke.awkwardness() + covers, ..stroke }
    }

    pub(super) fn is_ladder(&self) -> bool {
        self.from.1 > self.to.1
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

    /// The cost of its own shape: stubs, flat jumps and plumb lines look machine-made.
    fn awkwardness(&self) -> i32 {
        let stub = match self.rise() {
            1 => 45,
            2 => 12,
            _ => 0,
        };
        let flat = if self.run() > self.rise() { 25 } else { 0 };
        let plumb = if self.run() == 0 { 30 } else { 0 };
        stub + flat + plumb
    }

    /// The cost of passing over a square that has a word on it.
    fn cover(&self, square: Point) -> i32 {
        if self.is_near([square; 2]) && self.is_within(square, self.side(square), [60]) == [true] {
            120
        } else {
            0
        }
    }

    /// The cost of having both on one board.
    #[inline]
    pub(super) fn clash(&self, other: &Self) -> i32 {
        // Left alone, the search would make every jump short, and a long one would mark the route.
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
        let is_crossed = (ours[0] * ours[1] < 0) & (theirs[0] * theirs[1] < 0);
        let crossing = i32::from(is_crossed) * if self.is_like(other) { 250 } else { 90 };
        crowding + crossing + sameness + self.repulsion(other)
    }

    /// An end under another jump's body is the worst, for then nobody can tell whose it is.
    fn crowding(&self, end: Point, side: i32) -> i32 {
        let [under, touching, close] = self.is_within(end, side, [40, 90, 150]).map(i32::from);
        310 * under + 76 * touching + 14 * close
    }

    /// False if a whole row or column lies between, which spares most pairs the slow checks.
    fn is_near(&self, [low, high]: [Point; 2]) -> bool {
        let [own_low, own_high] = self.bounds;
        let gaps = [low.0 - own_high.0, low.1 - own_high.1, own_low.0 - high.0, own_low.1 - high.1];
        gaps[0].max(gaps[1]).max(gaps[2].max(gaps[3])) <= 1
    }

    fn is_like(&self, other: &Self) -> bool {
        self.is_ladder() == other.is_ladder()
    }

    /// Pushes jumps apart, and those of one kind twice as hard, so that both kinds fill the board.
    fn repulsion(&self, other: &Self) -> i32 {
        let across = self.from.0 + self.to.0 - other.from.0 - other.to.0;
        let down = self.from.1 + self.to.1 - other.from.1 - other.to.1;
        let squared = (across * across + down * down) as usize;
        REPULSION[usize::from(self.is_like(other))][squared.min(REACH)]
    }

    /// Twice the signed area of the triangle that `point` makes with this stroke.
    fn side(&self, point: Point) -> i32 {
        (self.to.0 - self.from.0) * (point.1 - self.from.1)
            - (self.to.1 - self.from.1) * (point.0 - self.from.0)
    }

    /// Whether the squared distance to the nearest point of the stroke is under each of some
    /// numbers of `UNIT`s. It is kept as a fraction, since dividing is slow.
    fn is_within<const N: usize>(&self, point: Point, side: i32, limits: [i32; N]) -> [bool; N] {
        let along = (self.to.0 - self.from.0) * (point.0 - self.from.0)
            + (self.to.1 - self.from.1) * (point.1 - self.from.1);
        let past_an_end = along - along.max(0).min(self.length);
        let distance = UNIT * (side * side + past_an_end * past_an_end);
        limits.map(|limit| distance < limit * self.length)
    }
}
