//! Keeping the words on a board off its snakes, its ladders and its game.

use super::font;
use super::geometry::{Point, point};
use super::scene::Label;

/// The height of a digit or a capital, in font sizes.
pub(super) const CAP_HEIGHT: f64 = 0.72;

/// A centre and a radius. A row of these stands for a thing that is drawn.
#[derive(Clone, Copy)]
pub(super) struct Disc(pub(super) Point, pub(super) f64);

/// A row of discs that covers a straight line.
pub(super) fn along(from: Point, to: Point, radius: f64) -> impl Iterator<Item = Disc> {
    let steps = ((to - from).length() / radius).ceil().max(1.0);
    (0..=steps as usize).map(move |step| Disc(from + (to - from) * (step as f64 / steps), radius))
}

/// One square of a board, as its words are written.
pub(super) struct Square {
    corner: Point,
    side: f64,
    /// What is in it so far.
    taken: Vec<Disc>,
}

impl Square {
    pub(super) fn new(corner: Point, side: f64, drawn: &[Disc]) -> Self {
        let is_inside = |disc: &Disc| depth(disc, corner, point(side, side)) > 0.0;
        Self { corner, side, taken: drawn.iter().copied().filter(is_inside).collect() }
    }

    /// Moves a label to the first of `places` that is free, or else to the one that is least covered.
    /// A place runs from (0, 0), the top left, to (1, 1). `indent` keeps room before the label.
    pub(super) fn place(&mut self, label: Label, indent: f64, places: &[(f64, f64)]) -> Label {
        let width = indent + font::width(&label.text, label.size, label.is_bold);
        let (extent, margin) = (point(width, CAP_HEIGHT * label.size), 0.03 * self.side + 0.7);
        let slack = point(1.0, 1.0) * (self.side - 2.0 * margin) - extent;
        let corners = places
            .iter()
            .map(|&(x, y)| self.corner + point(margin + x * slack.x, margin + y * slack.y));
        // A later place must be clearly better, or the numbers beside a ladder would hop about.
        let covered = (0_u8..).zip(corners).map(|(rank, corner)| {
            let depths = self.taken.iter().map(|disc| depth(disc, corner, extent));
            (depths.sum::<f64>() * (1.0 + 0.15 * f64::from(rank)), corner)
        });
        let best = covered.min_by(|a, b| a.0.total_cmp(&b.0));
        let corner = best.map_or(self.corner, |(_, corner)| corner);
        let middle = corner + point(0.0, extent.y / 2.0);
        self.taken.extend(along(middle, middle + point(width, 0.0), 0.6 * extent.y));
        Label { at: corner + point(indent, extent.y), ..label }
    }
}

/// How far a disc reaches into a rectangle.
fn depth(&Disc(centre, radius): &Disc, corner: Point, extent: Point) -> f64 {
    let nearest = point(
        centre.x.clamp(corner.x, corner.x + extent.x),
        centre.y.clamp(corner.y, corner.y + extent.y),
    );
    (radius - (centre - nearest).length()).max(0.0)
}
