//! A rating as a row of five stars, of which those earned are filled in.

use snlgen::internal::MAX_STARS;

use super::geometry::{Point, point};
use super::ink::{BLACK, WHITE, grey};
use super::scene::{Label, Page, Shape};

/// The usual side of the square that one star takes up.
pub(super) const SIDE: f64 = 13.0;
pub(super) const WIDTH: f64 = SIDE * MAX_STARS as f64;

/// The directions of a star's five tips, clockwise from the top.
const TIPS: [(f64, f64); 5] =
    [(0.0, -1.0), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)];

/// Writes a heading in bold at the start of `room`, and any stars, of up to this `side`, at its end.
pub(super) fn heading(page: &mut Page, text: Label, mut room: f64, stars: Option<u8>, side: f64) {
    if let Some(stars) = stars {
        let width = (side * f64::from(MAX_STARS)).min(room / 2.0);
        let side = width / f64::from(MAX_STARS);
        let corner = text.at + point(room - width, -0.85 * side);
        draw(page, page.mirrored(corner, width), side, stars);
        room -= width + 0.3 * side;
    }
    page.write(text.bold(), room);
}

/// `corner` is the top left of the row.
pub(super) fn draw(page: &mut Page, corner: Point, side: f64, stars: u8) {
    for place in 0..MAX_STARS {
        let centre = corner + point(f64::from(place) + 0.5, 0.54) * side;
        let towards = |tip: usize| point(TIPS[tip % 5].0, TIPS[tip % 5].1) * (0.46 * side);
        // The notch after a tip lies opposite the tip that is three further on.
        let corners = (0..5).flat_map(|tip| [towards(tip), towards(tip + 3) * -0.45]);
        let star = Shape::polygon(corners.map(|corner| centre + corner));
        page.add(if place < stars {
            star.fill(page.palette.star).stroke(BLACK, 0.07 * side)
        } else {
            star.fill(WHITE).stroke(grey(140), 0.4)
        });
    }
}
