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

/// A jump as it lies on the paper.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) start: usize,
    pub(super) end: usize,
    from: Point,
    to: Point,
}

impl Stroke {
    pub(super) fn new(size: usize, start: usize, end: usize) -> Self {
        Self { start, end, from: point(size, start), to: point(size, end) }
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
    pub(super) fn awkwardness(&self) -> i32 {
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
    pub(super) fn cover(&self, size: usize, square: usize) -> i32 {
        if self.distance_to(point(size, square)) < 60 { 120 } else { 0 }
    }

    /// The cost of having both on one board.
    pub(super) fn clash(&self, other: &Self) -> i32 {
        // Left alone, the search would make every jump short, and a long one would mark the route.
        let sameness = if self.is_like(other) && self.rise() == other.rise() { 22 } else { 0 };
        if self.is_left_of(other) || other.is_left_of(self) {
            return sameness + self.repulsion(other);
        }
        let gap = [
            self.distance_to(other.from),
            self.distance_to(other.to),
            other.distance_to(self.from),
            other.distance_to(self.to),
        ];
        // An end under another jump's body is the worst, for then nobody can tell whose it is.
        let crowding: i32 = gap
            .iter()
            .map(|&squared| match squared {
                ..40 => 400,
                40..90 => 90,
                90..150 => 14,
                _ => 0,
            })
            .sum();
        let crossing = match (self.separates(other) && other.separates(self), self.is_like(other)) {
            (false, _) => 0,
            (true, false) => 90,
            (true, true) => 250,
        };
        crowding + crossing + sameness + self.repulsion(other)
    }

    /// Whether a whole column lies between them, which spares most pairs the slow checks.
    fn is_left_of(&self, other: &Self) -> bool {
        self.from.0.max(self.to.0) + 1 < other.from.0.min(other.to.0)
    }

    fn is_like(&self, other: &Self) -> bool {
        self.is_ladder() == other.is_ladder()
    }

    /// Pushes jumps apart, and those of one kind twice as hard, so that both kinds fill the board.
    fn repulsion(&self, other: &Self) -> i32 {
        let across = self.from.0 + self.to.0 - other.from.0 - other.to.0;
        let down = self.from.1 + self.to.1 - other.from.1 - other.to.1;
        let strength = if self.is_like(other) { 900 } else { 450 };
        (strength / (across * across + down * down + 8) - 6).max(0)
    }

    /// Twice the signed area of the triangle that `point` makes with this stroke.
    fn side(&self, point: Point) -> i32 {
        (self.to.0 - self.from.0) * (point.1 - self.from.1)
            - (self.to.1 - self.from.1) * (point.0 - self.from.0)
    }

    /// Whether the ends of `other` lie on opposite sides of this stroke's line.
    fn separates(&self, other: &Self) -> bool {
        self.side(other.from) * self.side(other.to) < 0
    }

    /// The squared distance to the nearest point of the stroke, in `UNIT`s.
    fn distance_to(&self, point: Point) -> i32 {
        let squared = |a: Point, b: Point| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2);
        let (to_start, to_end) = (squared(point, self.from), squared(point, self.to));
        let length = squared(self.from, self.to);
        if (to_start - to_end).abs() < length {
            UNIT * self.side(point).pow(2) / length
        } else {
            UNIT * to_start.min(to_end)
        }
    }
}
