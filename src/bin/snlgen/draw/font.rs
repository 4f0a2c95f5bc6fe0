//! How wide text is in Helvetica, and how to make it fit.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// The advance of each character from space to `~`, in thousandths of the font size.
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

/// An accented letter counts as its base, and other letters are guessed on the wide side.
pub(super) fn width(text: &str, size: f64, is_bold: bool) -> f64 {
    let (widths, other_letter) = if is_bold { (&BOLD, 750) } else { (&REGULAR, 650) };
    let advance = |ch: char| {
        let base = if ch == '\u{a0}' { ' ' } else { ch.nfd().next().unwrap_or(ch) };
        let guess = match ch.width() {
            Some(0) => 0,
            Some(1) if ch.is_alphabetic() && ch > 'ƒ' => other_letter,
            _ => 1000,
        };
        widths.get((base as usize).wrapping_sub(0x20)).copied().unwrap_or(guess)
    };
    text.chars().map(|ch| f64::from(advance(ch))).sum::<f64>() * size / 1000.0
}

/// Lines of regular text no wider than `room`, broken at spaces where there are any.
pub(super) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0.0;
    for word in text.split_inclusive(' ') {
        let is_too_long = width(word, size, false) > room;
        let pieces: Vec<&str> =
            if is_too_long { word.split_inclusive(|_| true).collect() } else { vec![word] };
        for piece in pieces {
            if used + width(piece.trim_end(), size, false) > room {
                lines.push(String::new());
                used = 0.0;
            }
            used += width(piece, size, false);
            lines.last_mut().into_iter().for_each(|line| line.push_str(piece));
        }
    }
    lines
}
