//! Points on paper, in PostScript points from the top left.
//!
//! Only arithmetic and square roots are used, which IEEE 754 fixes to the bit. So the same boards
//! give the same file on every platform.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(super) fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction, one unit long. Not for the zero vector.
    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// Turned by a right angle.
    pub(super) fn across(self) -> Self {
        point(-self.y, self.x)
    }

    /// The distance to the nearest point on the line between two others.
    pub(super) fn distance_to(self, from: Self, to: Self) -> f64 {
        let line = to - from;
        let share = ((self - from).dot(line) / line.dot(line).max(f64::EPSILON)).clamp(0.0, 1.0);
        (self - (from + line * share)).length()
    }

    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
