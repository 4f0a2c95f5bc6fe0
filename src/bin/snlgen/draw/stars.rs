//! A rating as a row of five stars, of which those earned are filled in.

use snlgen::internal::MAX_STARS;

use super::geometry::{Point, point};
use super::ink::{BLACK, WHITE, grey};
use super::scene::{Page, Shape};

/// The usual side of the square that one star takes up.
pub(super) const SIDE: f64 = 13.0;
pub(super) const WIDTH: f64 = SIDE * MAX_STARS as f64;

/// The directions of a star's five tips, clockwise from the top.
const TIPS: [(f64, f64); 5] =
    [(0.0, -1.0), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)];

/// Draws the stars, if there are any, at the end of a line of text with this `room`. Gives the room
/// that is left for the text.
pub(super) fn draw_after_text(
    page: &mut Page,
    baseline: Point,
    room: f64,
    side: f64,
    stars: Option<u8>,
) -> f64 {
    let Some(stars) = stars else { return room };
    let width = (side * f64::from(MAX_STARS)).min(room / 2.0);
    let side = width / f64::from(MAX_STARS);
    let corner = baseline + point(room - width, -0.85 * side);
    draw(page, page.mirrored(corner, width), side, stars);
    room - width - 0.3 * side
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
