//! A ladder, a snake and an arrow. Lengths are in cells, so they scale with the board.

use super::clearance::{self, Disc};
use super::geometry::Point;
use super::ink::{BLACK, JumpColours, WHITE};
use super::scene::{Page, Shape};

pub(super) struct Pen {
    /// The side of a cell.
    pub(super) cell: f64,
    pub(super) coat: JumpColours,
}

impl Pen {
    /// Draws it, and gives what it covers.
    pub(super) fn ladder(&self, page: &mut Page, foot: Point, top: Point) -> Vec<Disc> {
        let (cell, length) = (self.cell, (top - foot).length());
        let along = (top - foot).unit();
        let (half, stub) = (along.across() * (0.15 * cell), along * (0.1 * cell));
        let rails = || {
            Shape::lines([half, half * -1.0].map(|side| (foot - stub + side, top + stub + side)))
        };
        let gaps = (length / (0.27 * cell)).round().max(2.0);
        let rungs = (0..=gaps as usize).map(|rung| foot + along * (length * rung as f64 / gaps));

        // The white edge makes it pass over whatever it crosses.
        page.add(rails().stroke(WHITE, 0.11 * cell));
        page.add(
            Shape::lines(rungs.map(|at| (at - half, at + half)))
                .stroke(self.coat.line, 0.035 * cell),
        );
        page.add(rails().stroke(self.coat.line, 0.065 * cell));
        page.add(rails().stroke(self.coat.body, 0.03 * cell));
        [half, half * -1.0]
            .into_iter()
            .flat_map(|side| clearance::along(foot - stub + side, top + stub + side, 0.04 * cell))
            .chain(clearance::along(foot, top, 0.15 * cell))
            .collect()
    }

    /// Draws it, and gives what it covers. `mirrored` picks the side that the body first bends to.
    pub(super) fn snake(
        &self,
        page: &mut Page,
        head: Point,
        tail: Point,
        mirrored: bool,
    ) -> Vec<Disc> {
        let (cell, length) = (self.cell, (tail - head).length());
        let bends = (length / (0.95 * cell)).round().max(2.0);
        let sway = (0.2 * length / bends).min(0.19 * cell) * if mirrored { -1.0 } else { 1.0 };
        let aside = (tail - head).unit().across() * sway;
        let spine = |t: f64| head + (tail - head) * t + aside * wave(t * bends);
        let heading = |t: f64| (spine(t + 0.001) - spine(t)).unit();
        let girth = |t: f64| cell * (0.012 + 0.088 * (1.0 - t * t * t * t));

        let steps = 12 * bends as usize;
        let edge = |step: usize, side: f64| {
            let t = step as f64 / steps as f64;
            spine(t) + heading(t).across() * (side * girth(t))
        };
        let outline = || {
            let (left, right) =
                ((0..=steps).map(|step| edge(step, 1.0)), (0..=steps).map(|step| edge(step, -1.0)));
            Shape::polygon(left.chain(right.rev()))
        };
        page.add(outline().stroke(WHITE, 0.08 * cell));
        page.add(outline().fill(self.coat.body).stroke(self.coat.line, 0.025 * cell));
        let bands = (length / (0.22 * cell)) as usize;
        for t in (2..bands).map(|band| band as f64 / bands as f64) {
            page.add(Shape::circle(spine(t), 0.42 * girth(t)).fill(WHITE));
        }
        let ahead = heading(0.0) * -cell;
        self.head(page, head, ahead);
        page.add(Shape::circle(tail, 0.055 * cell).fill(self.coat.line));
        let body = (0..=steps).map(|step| step as f64 / steps as f64);
        body.map(|t| Disc(spine(t), girth(t).max(0.04 * cell) + 0.02 * cell))
            .chain([Disc(head, 0.21 * cell), Disc(head + ahead * 0.29, 0.08 * cell)])
            .collect()
    }

    /// `ahead` points the way that the snake faces, and is one cell long.
    fn head(&self, page: &mut Page, at: Point, ahead: Point) {
        let side = ahead.across();
        let (mouth, fork) = (at + ahead * 0.18, at + ahead * 0.29);
        let prongs = [0.045, -0.045].map(|spread| (fork, fork + ahead * 0.06 + side * spread));
        page.add(
            Shape::lines([(mouth, fork)].into_iter().chain(prongs))
                .stroke(self.coat.line, 0.025 * self.cell),
        );
        page.add(
            Shape::ellipse(at, ahead * 0.21, side * 0.16)
                .fill(self.coat.body)
                .stroke(self.coat.line, 0.025 * self.cell),
        );
        for eye in [0.075, -0.075].map(|offset| at + ahead * 0.05 + side * offset) {
            page.add(Shape::circle(eye, 0.055 * self.cell).fill(WHITE));
            page.add(Shape::circle(eye + ahead * 0.012, 0.027 * self.cell).fill(self.coat.line));
        }
    }
}

/// A black triangle with its tip at `tip`. `along` gives its direction and length.
pub(super) fn arrowhead(tip: Point, along: Point) -> Shape {
    let (base, half) = (tip - along, along.across() * 0.55);
    Shape::polygon([tip, base + half, base - half]).fill(BLACK)
}

/// Close to sin(πx), without the platform's `sin`.
fn wave(x: f64) -> f64 {
    let arch = x.fract() * (1.0 - x.fract());
    let sign = if (x as usize).is_multiple_of(2) { 1.0 } else { -1.0 };
    sign * 16.0 * arch / (5.0 - 4.0 * arch)
}
