//! Paragraphs that must fit a place on the page.

use crate::draw::font;
use crate::draw::geometry::point;
use crate::draw::puzzle::Slot;
use crate::draw::scene::{Label, Page};

/// From one line to the next, and the further room after a paragraph, in font sizes.
const LINE_SPACING: f64 = 1.27;
const PARAGRAPH_SPACING: f64 = 0.36;

/// Writes them from the top of `slot`, in the `largest` size at which they fit. `style` may change each
/// line. Gives the height that they took.
pub(super) fn write(
    page: &mut Page,
    slot: Slot,
    paragraphs: &[String],
    largest: f64,
    style: fn(Label) -> Label,
) -> f64 {
    // Lines are broken for regular letters, and bold ones are up to an eighth wider.
    let is_bold = style(Label::new(slot.corner, largest, "")).is_bold;
    let (mut size, width) = (largest, if is_bold { slot.width / 1.125 } else { slot.width });
    let (lines, height) = loop {
        let (mut lines, mut height) = (Vec::new(), 0.0);
        for paragraph in paragraphs {
            for line in font::wrap(paragraph, size, width) {
                lines.push(Label::new(slot.corner + point(0.0, height + size), size, line));
                height += LINE_SPACING * size;
            }
            height += PARAGRAPH_SPACING * size;
        }
        if height - PARAGRAPH_SPACING * size <= slot.height || size < 1.0 {
            break (lines, height);
        }
        size *= 0.98;
    };
    lines.into_iter().for_each(|line| page.write(style(line), slot.width));
    height
}

/// The style of ordinary text.
pub(super) fn plain(line: Label) -> Label {
    line
}
