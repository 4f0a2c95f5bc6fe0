//! Where a fault is.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::parts::Span;

/// Finds the lines of offsets, quickly if each is near the last.
pub(super) struct Places<'a> {
    text: &'a str,
    /// The offset in `text` for each one in the plain text.
    origins: &'a [u32],
    /// An offset in `text`, and its line.
    known: (usize, usize),
}

impl<'a> Places<'a> {
    pub(super) fn new(text: &'a str, origins: &'a [u32], first_line: usize) -> Self {
        Self { text, origins, known: (0, first_line) }
    }

    pub(super) fn line(&mut self, offset: usize) -> usize {
        let (offset, (from, line)) = (self.origins[offset] as usize, self.known);
        let between = &self.text.as_bytes()[offset.min(from)..offset.max(from)];
        let breaks = memchr::memchr_iter(b'\n', between).count();
        self.known = (offset, if offset < from { line - breaks } else { line + breaks });
        self.known.1
    }

    pub(super) fn excerpt(&mut self, span: Span) -> Excerpt {
        const WIDTH: usize = 36;
        let line = self.line(span.start);
        let span = self.origins[span.start] as usize..self.origins[span.end] as usize;
        let visible = |character: char| match character {
            '\t' => ' ',
            _ if character.is_control() => char::REPLACEMENT_CHARACTER,
            _ => character,
        };
        let clip = |characters: &mut dyn Iterator<Item = char>| {
            let kept: String = characters.take(WIDTH).map(visible).collect();
            kept + characters.next().map_or("", |_| "…")
        };
        let before = self.text[..span.start]
            .rsplit('\n')
            .next()
            .unwrap_or("")
            .trim_start_matches('\u{feff}');
        let rest = self.text[span.start..].lines().next().unwrap_or("");
        let (fault, after) = rest.split_at(rest.len().min(span.len()));
        let fault = clip(&mut fault.chars());
        let after = if fault.ends_with('…') { String::new() } else { clip(&mut after.chars()) };
        let parts = [clip(&mut before.chars().rev()).chars().rev().collect(), fault, after];
        Excerpt { line, column: before.chars().count() + 1, parts }
    }
}

/// A fault's place, counted from 1, and the text around it.
#[derive(Debug, PartialEq)]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    /// The text before the fault, the fault, and the text after it, all on one line.
    parts: [String; 3],
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, fault, after] = &self.parts;
        let gutter = " ".repeat(self.line.to_string().len());
        writeln!(f, " {} | {before}{fault}{after}", self.line)?;
        write!(f, " {gutter} | {}{}", " ".repeat(before.width()), "^".repeat(fault.width().max(1)))
    }
}
