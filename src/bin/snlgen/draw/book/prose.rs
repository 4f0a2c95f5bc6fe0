//! Paragraphs that must fit a place on the page.

use crate::draw::font;
use crate::draw::geometry::point;
use crate::draw::puzzle::Slot;
use crate::draw::scene::{Label, Page};

/// From one line to the next, and the further room after a paragraph, in font sizes.
const LINE_SPACING: f64 = 1.27;
const PARAGRAPH_SPACING: f64 = 0.36;

/// The lines from the top of `slot`, in the `largest` size at which they fit, and the height that they take.
pub(super) fn fit(slot: Slot, paragraphs: &[String], largest: f64) -> (Vec<Label>, f64) {
    let mut size = largest;
    loop {
        let (mut lines, mut height) = (Vec::new(), 0.0);
        for paragraph in paragraphs {
            for line in font::wrap(paragraph, size, slot.width) {
                lines.push(Label::new(slot.corner + point(0.0, height + size), size, line));
                height += LINE_SPACING * size;
            }
            height += PARAGRAPH_SPACING * size;
        }
        if height - PARAGRAPH_SPACING * size <= slot.height || size < 1.0 {
            return (lines, height);
        }
        size *= 0.98;
    }
}

/// Writes what [`fit`] lays out, and gives its height.
pub(super) fn write(page: &mut Page, slot: Slot, paragraphs: &[String], largest: f64) -> f64 {
    let (lines, height) = fit(slot, paragraphs, largest);
    lines.into_iter().for_each(|line| page.write(line, slot.width));
    height
}
