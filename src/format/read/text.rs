//! Pasted text as plain ASCII, with its comments set apart and its brackets and quotes paired.

use super::parts::{Cell, Span};
use super::{Options, chars};

/// Stands for each character of a board that has been taken out of the text.
pub(super) const TAKEN: u8 = 1;
const NOWHERE: u32 = u32::MAX;

pub(super) struct Text<'a> {
    source: &'a str,
    /// For each byte of `plain`, and for its end, the offset in `source`.
    origins: &'a [u32],
    pub(super) plain: String,
    pub(super) options: Options,
    /// At an opening bracket, the offset of its closing one. Strings have `"` for brackets.
    closers: Vec<u32>,
    /// At each byte, the offset of the opening bracket of the innermost pair around it.
    openers: Vec<u32>,
}

/// The code and the comments, each with the other blanked out. The second is empty if there are none.
pub(super) fn split_comments(plain: &str) -> (Vec<u8>, Vec<u8>) {
    let pattern = regex!(
        r#"(?xm) (?<quote> """(?s:.*?)""" | '''(?s:.*?)''' | "[^"\n]*" | \B'[^'\n]*'\B )
        # These only look like comments: `Case #1`, `C#`, a heading, an attribute, a URL, `#N/A`.
        | \w\ ?\#\d | [A-Za-z]\# | ^\#\#+\x20 | \#!?\[[a-z] | :// | [,;\t|]\#\S | \#[A-Z/0]+[!?] | \#N/A
        | (?<comment> \B/\*(?s:.*?)\*/ | (?://|\#).* )"#
    );
    let (mut code, mut comments) = (plain.replace('"', " ").into_bytes(), Vec::new());
    // The pattern is slow, so it starts just before a sign that may open either, and is spared the
    // usual string.
    let mut at = 0;
    for (sign, mark) in plain.match_indices(['"', '\'', '#', '/']) {
        let rest = &plain[sign + 1..];
        let end = || rest.find(|it| it == '\n' || mark.starts_with(it));
        let closer = || end().filter(|&end| rest[end..].starts_with(mark));
        let (span, is_string, is_comment) = match mark {
            _ if sign < at => continue,
            "/" if !rest.starts_with(['/', '*']) => continue,
            "\"" | "'" if closer().is_none() => continue,
            "\"" if !rest.starts_with('"') => (sign..sign + closer().unwrap_or(0) + 2, true, false),
            _ => {
                let start = at.max(sign.saturating_sub(2));
                let Some(found) = pattern.captures_at(plain, start) else { break };
                let span = found.get(0).map_or(0..0, |whole| whole.range());
                (span, found.name("quote").is_some(), found.name("comment").is_some())
            }
        };
        at = span.end;
        if is_string {
            code[span.clone()].iter_mut().filter(|it| **it == b'\'').for_each(|it| *it = b' ');
            (code[span.start], code[span.end - 1]) = (b'"', b'"');
        } else if is_comment {
            let blank = |found: &regex_lite::Captures| " ".repeat(found[0].len());
            let words =
                regex!(r#"(?m)^[ \t#/*!]+|\*/|["']"#).replace_all(&plain[span.clone()], blank);
            comments.resize(plain.len(), b'\n');
            comments[span.clone()].copy_from_slice(words.as_bytes());
            code[span].iter_mut().filter(|it| **it != b'\n').for_each(|it| *it = b' ');
        }
    }
    (code, comments)
}

impl<'a> Text<'a> {
    pub(super) fn new(
        source: &'a str,
        origins: &'a [u32],
        plain: Vec<u8>,
        options: Options,
    ) -> Self {
        let (mut closers, mut open) = (vec![NOWHERE; plain.len()], Vec::<usize>::new());
        let mut quote = None;
        for (at, &byte) in plain.iter().enumerate() {
            let opener = b")]}".iter().position(|&closer| closer == byte).map(|kind| b"([{"[kind]);
            // Prose leaves brackets open, so a few may be passed over, but not a string's start.
            let near = (quote.unwrap_or(0).max(open.len().saturating_sub(8))..open.len()).rev();
            match (byte, opener.and_then(|it| near.into_iter().find(|&i| plain[open[i]] == it))) {
                (b'"', _) if quote.is_none() => {
                    quote = Some(open.len());
                    open.push(at)
                }
                (b'"', _) => closers[open.split_off(quote.take().unwrap_or(0))[0]] = at as u32,
                (b'(' | b'[' | b'{', _) => open.push(at),
                (_, Some(depth)) => closers[open.split_off(depth)[0]] = at as u32,
                _ => {}
            }
        }
        let (mut openers, mut open) = (Vec::with_capacity(plain.len()), Vec::new());
        for at in 0..plain.len() as u32 {
            open.pop_if(|opener| closers[*opener as usize] == at);
            openers.push(open.last().copied().unwrap_or(NOWHERE));
            open.extend((closers[at as usize] != NOWHERE).then_some(at));
        }
        let plain = String::from_utf8(plain).expect("it is ASCII");
        Self { source, origins, plain, options, closers, openers }
    }

    pub(super) fn byte(&self, at: usize) -> u8 {
        self.plain.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    /// The offset after the pair of brackets that opens at `open`.
    pub(super) fn end_of(&self, open: usize) -> Option<usize> {
        self.closers.get(open).filter(|&&close| close != NOWHERE).map(|&close| close as usize + 1)
    }

    /// The innermost pair of brackets around an offset.
    pub(super) fn around(&self, at: usize) -> Option<Span> {
        let open = *self.openers.get(at)? as usize;
        Some(open..self.end_of(open)?)
    }

    /// The parts of a span between the separators that stand outside its brackets, trimmed.
    pub(super) fn split(&self, span: Span, separator: u8) -> Vec<Span> {
        let (mut parts, mut start, mut at) = (Vec::new(), span.start, span.start);
        while at <= span.end {
            if at == span.end || self.byte(at) == separator {
                parts.push(self.span_of(self.plain[start..at].trim()));
                start = at + 1;
            }
            at = self.end_of(at).filter(|_| at < span.end).unwrap_or(at + 1);
        }
        parts
    }

    /// Where a part of `plain` is.
    pub(super) fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.plain.as_ptr().addr();
        start..start + part.len()
    }

    /// A part of `plain` as a cell.
    pub(super) fn cell(&self, part: &str) -> Cell {
        Cell::of(part, self.span_of(part).start)
    }

    /// The plain text with some spans taken out.
    pub(super) fn without<'b>(&self, spans: impl Iterator<Item = &'b Span>) -> String {
        let mut bytes = self.plain.clone().into_bytes();
        spans.for_each(|span| bytes[span.clone()].fill(TAKEN));
        String::from_utf8(bytes).expect("it is ASCII")
    }

    /// The text before an offset, on its line. It is cut short, for lines of many boards.
    pub(super) fn before(&self, at: usize) -> &str {
        self.plain[at.saturating_sub(80)..at].rsplit(['\n', chars::SOFT_BREAK]).next().unwrap_or("")
    }

    /// What the user wrote for a span.
    pub(super) fn source(&self, span: Span) -> &'a str {
        &self.source[self.origins[span.start] as usize..self.origins[span.end] as usize]
    }
}
