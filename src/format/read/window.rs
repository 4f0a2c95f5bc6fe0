//! A window on the input that slides forward, so that any length takes constant memory.

use std::io::{self, Read};

use super::TEXT_LIMIT;
use super::error::Excerpt;
use super::fast::LONGEST_LINE;
use super::lex::{Span, Text};
use crate::format::Decoder;

pub(super) struct Window<'a> {
    /// Gone once the input has ended.
    decoder: Option<Decoder<'a>>,
    text: String,
    /// The offset of the window, and how many characters of its first line came before it.
    base: usize,
    base_column: usize,
    /// An offset in the window and its line, from which to count to the next one asked for.
    known: (usize, usize),
}

impl<'a> Window<'a> {
    pub(super) fn new(input: impl Read + 'a) -> io::Result<Self> {
        let decoder = Some(Decoder::new(input)?);
        Ok(Self { decoder, text: String::new(), base: 0, base_column: 0, known: (0, 1) })
    }

    pub(super) fn text(&self) -> Text<'_> {
        Text { text: &self.text, base: self.base }
    }

    /// Lets go of the text before an offset, once that is worth the move of the rest.
    pub(super) fn forget_before(&mut self, offset: usize) {
        let base = self.text().floor(offset);
        let (gone, kept) = (base - self.base, self.text.len() + self.base - base);
        if gone > 2 * TEXT_LIMIT || gone > 16 * kept {
            self.line_of(base);
            self.base_column = self.columns_before(base);
            self.text.drain(..base - self.base);
            self.base = base;
        }
    }

    /// Loads the rest of the line, unless it is too long for the fast path.
    pub(super) fn load_line(&mut self, at: usize) -> io::Result<()> {
        self.load_while(at, |ahead| {
            ahead.len() < LONGEST_LINE && memchr::memchr(b'\n', ahead.as_bytes()).is_none()
        })
    }

    /// Loads all that one step can look at: a line and a board at its end, of 1 MiB each.
    pub(super) fn load_ahead(&mut self, at: usize) -> io::Result<()> {
        self.load_while(at, |ahead| ahead.len() < 2 * TEXT_LIMIT + 1_024)
    }

    fn load_while(&mut self, at: usize, wants_more: impl Fn(&str) -> bool) -> io::Result<()> {
        while wants_more(self.text().from(at))
            && let Some(decoder) = &mut self.decoder
        {
            if !decoder.read_into(&mut self.text)? {
                self.decoder = None;
            }
        }
        Ok(())
    }

    pub(super) fn line_of(&mut self, offset: usize) -> usize {
        let (offset, (from, line)) = (self.text().floor(offset), self.known);
        let between = self.text().get(offset.min(from)..offset.max(from));
        let breaks = memchr::memchr_iter(b'\n', between.as_bytes()).count();
        self.known = (offset, if offset < from { line - breaks } else { line + breaks });
        self.known.1
    }

    fn columns_before(&self, offset: usize) -> usize {
        let before = self.text().line_before(offset);
        let forgotten = if before.len() == offset - self.base { self.base_column } else { 0 };
        forgotten + before.trim_start_matches('\u{feff}').chars().count()
    }

    pub(super) fn excerpt(&mut self, span: Span) -> Excerpt {
        let line = self.line_of(span.start);
        let (text, start) = (self.text(), self.text().floor(span.start));
        let rest = text.from(start).lines().next().unwrap_or("");
        let (fault, after) = rest.split_at(rest.len().min(text.floor(span.end) - start));
        Excerpt::new(line, self.columns_before(start) + 1, [text.line_before(start), fault, after])
    }
}
