//! A line of text in any script, as glyphs from left to right.

use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::fonts::{FontError, Fonts};

/// Lengths are in ems.
pub(super) struct ShapedLine {
    pub(super) clusters: Vec<Cluster>,
    pub(super) width: f64,
}

/// Letters that are drawn together, such as a ligature or a syllable.
pub(super) struct Cluster {
    /// An index into [`Fonts::used`].
    pub(super) face: usize,
    pub(super) text: String,
    /// Each glyph, and its offset along the line and above it.
    pub(super) glyphs: Vec<(u16, f64, f64)>,
}

pub(super) fn shape(
    text: &str,
    is_bold: bool,
    is_right_to_left: bool,
    fonts: &mut Fonts,
) -> Result<ShapedLine, FontError> {
    let bidi = ParagraphBidiInfo::new(
        text,
        Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }),
    );
    let mut line = ShapedLine { clusters: Vec::new(), width: 0.0 };
    if text.is_empty() {
        return Ok(line);
    }
    let (levels, runs) = bidi.visual_runs(0..text.len());
    for run in runs {
        let is_backwards = levels[run.start].is_rtl();
        let mut pieces = Vec::new();
        for piece in by_script(&text[run]) {
            with_fonts(piece, text, is_bold, fonts, &mut pieces)?;
        }
        if is_backwards {
            pieces.reverse();
        }
        for (piece, face) in pieces {
            line.append(piece, face, is_backwards, fonts)?;
        }
    }
    Ok(line)
}

/// Splits the text where its script changes. Spaces, digits and accents stay with the script before
/// them.
fn by_script(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut current) = (Vec::new(), 0, None);
    for (at, ch) in text.char_indices() {
        let script = Some(ch.script())
            .filter(|script| !matches!(script, Script::Common | Script::Inherited));
        if script.is_some()
            && std::mem::replace(&mut current, script).is_some_and(|last| Some(last) != script)
        {
            pieces.push(&text[std::mem::replace(&mut start, at)..at]);
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Adds `piece` to `pieces` with a font that has all of it. If there is none, the piece is split,
/// between letters and other signs where possible, and each part is tried alone.
fn with_fonts<'a>(
    piece: &'a str,
    line: &str,
    is_bold: bool,
    fonts: &mut Fonts,
    pieces: &mut Vec<(&'a str, usize)>,
) -> Result<(), FontError> {
    if let Some(face) = fonts.find(piece, line, is_bold) {
        pieces.push((piece, face));
        return Ok(());
    }
    let chars: Vec<(usize, char)> = piece.char_indices().collect();
    let is_sign = |ch: char| ch.script() == Script::Common;
    let boundary = chars.windows(2).find(|pair| is_sign(pair[0].1) != is_sign(pair[1].1));
    let cut = match (boundary, &chars[..]) {
        (_, &[(_, ch)]) => {
            return Err(FontError::MissingGlyph { ch, text: line.to_owned() });
        }
        (Some(pair), _) => pair[1].0,
        (None, _) => chars[chars.len() / 2].0,
    };
    [&piece[..cut], &piece[cut..]]
        .into_iter()
        .try_for_each(|half| with_fonts(half, line, is_bold, fonts, pieces))
}

impl ShapedLine {
    fn append(
        &mut self,
        text: &str,
        face: usize,
        is_backwards: bool,
        fonts: &Fonts,
    ) -> Result<(), FontError> {
        let (font, mut buffer) = (&fonts.used[face].font, Buffer::new());
        buffer.push_str(text);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).map_err(
            |error| FontError::Unusable {
                name: fonts.used[face].name.clone(),
                why: error.to_string(),
            },
        )?;

        let ems = |units: i32| f64::from(units) / f64::from(font.units_per_em());
        let starts = || buffer.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        let chars = |start: usize| -> Range<usize> {
            start..starts().filter(|&next| next > start).min().unwrap_or(text.len())
        };
        let glyphs: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
        for cluster in glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster) {
            let mut glyphs = Vec::new();
            for (glyph, place) in cluster {
                glyphs.push((
                    glyph.glyph_id as u16,
                    self.width + ems(place.x_offset),
                    ems(place.y_offset),
                ));
                self.width += ems(place.x_advance);
            }
            self.clusters.push(Cluster {
                face,
                text: text[chars(cluster[0].0.cluster as usize)].to_owned(),
                glyphs,
            });
        }
        Ok(())
    }
}
