//! A window on the input that slides forward, so that any length takes constant memory.

use std::io::{self, Read};

use super::decode::Decoder;
use super::error::{Excerpt, Problem, Span};

/// The most text that one board may take, with its labels and comments. A 20 x 20 record printed
/// with one number on each deeply indented line takes a thirtieth of this.
pub(super) const TEXT_LIMIT: usize = 1 << 20;
/// The most brackets that may be open at once.
pub(super) const NESTING_LIMIT: usize = 64;

pub(super) fn too_long<T>(start: usize) -> Result<T, Problem> {
    let fix = "check for a bracket or comment that is never closed";
    Problem::at(start..start + 1, format!("no board ends within 1 MiB of here; {fix}"))
}

pub(super) fn too_deep<T>(at: usize) -> Result<T, Problem> {
    let message = format!("brackets nest more than {NESTING_LIMIT} deep here; a board needs 2");
    Problem::at(at..at + 1, message)
}

pub(super) struct Source<'a> {
    /// Gone once the input has ended or failed.
    decoder: Option<Decoder<'a>>,
    failure: Option<io::Error>,
    window: String,
    /// The offset of the window, and how many characters of its first line came before it.
    base: usize,
    base_column: usize,
    /// An offset in the window and its line, from which to count to the next one asked for.
    known: (usize, usize),
}

impl<'a> Source<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        let decoder = Some(Decoder::new(input));
        Self {
            decoder,
            failure: None,
            window: String::new(),
            base: 0,
            base_column: 0,
            known: (0, 1),
        }
    }

    /// The byte at an offset, reading on if need be. `None` is the end, or a failure to read.
    #[inline]
    pub(super) fn byte(&mut self, offset: usize) -> Option<u8> {
        self.window.as_bytes().get(offset - self.base).copied().or_else(|| self.read_to(offset))
    }

    #[cold]
    fn read_to(&mut self, offset: usize) -> Option<u8> {
        while offset - self.base >= self.window.len() {
            let more = self.decoder.as_mut()?.read_into(&mut self.window);
            if !matches!(more, Ok(true)) {
                (self.decoder, self.failure) = (None, more.err());
            }
        }
        self.byte(offset)
    }

    pub(super) fn letter(&mut self, offset: usize) -> Option<char> {
        match self.byte(offset)? {
            ascii @ ..0x80 => Some(char::from(ascii)),
            _ => self.loaded(offset).chars().next(),
        }
    }

    /// The text from an offset to the end of what has been read so far.
    pub(super) fn loaded(&self, offset: usize) -> &str {
        &self.window[offset - self.base..]
    }

    pub(super) fn text(&self, span: Span) -> &str {
        &self.loaded(span.start)[..span.len()]
    }

    /// The offset of the first letter from `start` on that `stops`, or of the end.
    pub(super) fn find(
        &mut self,
        start: usize,
        mut stops: impl FnMut(char) -> bool,
    ) -> Result<usize, Problem> {
        let mut at = start;
        while let Some(letter) = self.letter(at).filter(|&letter| !stops(letter)) {
            at += letter.len_utf8();
            if at - start > TEXT_LIMIT {
                return too_long(start);
            }
        }
        Ok(at)
    }

    pub(super) fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    /// Lets go of text that lies more than two boards' limit before `offset`.
    pub(super) fn slide_to(&mut self, offset: usize) {
        if offset - self.base > 4 * TEXT_LIMIT {
            let base = self.boundary(offset - 2 * TEXT_LIMIT);
            self.line_of(base);
            self.base_column = self.columns_before(base);
            self.window.drain(..base - self.base);
            self.base = base;
        }
    }

    /// The nearest offset at or before this one that starts a character in the window.
    fn boundary(&self, offset: usize) -> usize {
        let index = offset.saturating_sub(self.base).min(self.window.len());
        self.base
            + (0..=index).rev().find(|&index| self.window.is_char_boundary(index)).unwrap_or(0)
    }

    pub(super) fn line_of(&mut self, offset: usize) -> usize {
        let (offset, (from, line)) = (self.boundary(offset), self.known);
        let between = self.text(offset.min(from)..offset.max(from));
        let breaks = memchr::memchr_iter(b'\n', between.as_bytes()).count();
        self.known = (offset, if offset < from { line - breaks } else { line + breaks });
        self.known.1
    }

    /// The text of a line up to an offset, as far as the window holds it.
    fn line_before(&self, offset: usize) -> &str {
        self.text(self.base..offset).rsplit('\n').next().unwrap_or("")
    }

    fn columns_before(&self, offset: usize) -> usize {
        let before = self.line_before(offset);
        let forgotten = if before.len() == offset - self.base { self.base_column } else { 0 };
        forgotten + before.trim_start_matches('\u{feff}').chars().count()
    }

    pub(super) fn excerpt(&mut self, span: Span) -> Excerpt {
        let (start, end) = (self.boundary(span.start), self.boundary(span.end));
        let line = self.line_of(start);
        let rest = self.loaded(start).lines().next().unwrap_or("");
        let (fault, after) = rest.split_at(rest.len().min(end - start));
        Excerpt::new(line, self.columns_before(start) + 1, [self.line_before(start), fault, after])
    }
}
