//! The letters, comments and strings that all formats share.

/// Byte offsets into the decoded text of the whole input.
pub(super) type Span = std::ops::Range<usize>;

/// A plain letter, and the text that stands for it.
pub(super) type Letter = (char, Span);

/// Stands for a tag such as `<b>`, or a stray backslash. It is skipped, and splits no word.
pub(super) const NOTHING: char = '\u{ffff}';

/// A stretch of the input, addressed by offsets into the whole.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub(super) text: &'a str,
    pub(super) base: usize,
}

impl<'a> Text<'a> {
    pub(super) fn from(self, at: usize) -> &'a str {
        &self.text[at - self.base..]
    }

    pub(super) fn get(self, span: Span) -> &'a str {
        &self.from(span.start)[..span.len()]
    }

    pub(super) fn before(self, at: usize) -> &'a str {
        &self.text[..at - self.base]
    }

    pub(super) fn line_before(self, at: usize) -> &'a str {
        self.before(at).rsplit('\n').next().unwrap_or("")
    }

    /// Whether `at` comes straight after a word, a number or a closing bracket.
    pub(super) fn is_attached(self, at: usize) -> bool {
        self.before(at).ends_with(|last: char| last.is_alphanumeric() || "_])".contains(last))
    }

    /// The nearest offset at or before this one that starts a character in the text.
    pub(super) fn floor(self, at: usize) -> usize {
        let index = at.saturating_sub(self.base).min(self.text.len());
        self.base + (0..=index).rev().find(|&index| self.text.is_char_boundary(index)).unwrap_or(0)
    }

    pub(super) fn until(self, end: usize) -> Self {
        Self { text: self.before(self.floor(end)), ..self }
    }

    /// The plain letter that the text at `at` stands for, and the offset of the next.
    pub(super) fn letter(self, at: usize) -> Option<(char, usize)> {
        let rest = self.from(at);
        let first = rest.chars().next()?;
        let spelt = match rest.as_bytes() {
            [b'-' | b'=', b'>', ..] => Some(('→', 2)),
            [b'-', b'-', b'>', ..] => Some(('→', 3)),
            [b'*', b'*', ..] => Some((' ', 2)),
            [b'\\', b'n' | b'r', ..] => Some(('\n', 2)),
            [b'\\', b't', ..] => Some(('\t', 2)),
            [b'\\', b'u', ..] => rest.get(2..6).and_then(|digits| Some((code(digits, 16)?, 6))),
            [b'\\', ..] => Some((NOTHING, 1)),
            [b'&', ..] => entity(rest),
            [b'<', ..] => tag(rest),
            _ => None,
        };
        let (letter, length) = spelt.unwrap_or((first, first.len_utf8()));
        Some((plain(letter), at + length))
    }

    pub(super) fn letters(self, span: Span) -> Vec<Letter> {
        let (mut letters, mut at) = (Vec::with_capacity(span.len()), span.start);
        while let Some((letter, next)) = self.letter(at).filter(|_| at < span.end) {
            letters.extend((letter != NOTHING).then_some((letter, at..next)));
            at = next;
        }
        letters
    }

    /// The end of the comment at `at`, if one starts there. A line's break is not part of it.
    /// These start none: `Case #1`, `C#`, `## Heading`, `#[test]`, `https://`, and a `/*` that is
    /// not closed before the next `/*`.
    pub(super) fn comment_end(self, at: usize) -> Option<usize> {
        let (rest, before) = (self.from(at), self.before(at).bytes().next_back().unwrap_or(b'\n'));
        let is_heading = || before == b'\n' && rest.trim_start_matches('#').starts_with(' ');
        match rest.as_bytes() {
            [b'/', b'*', ..] => {
                let before_next = rest[2..].find("/*").map_or(rest.len(), |next| next + 3);
                return rest[2..before_next].find("*/").map(|close| at + close + 4);
            }
            [b'#', b'0'..=b'9', ..] | [b'#', b'[', b'a'..=b'z', ..] | [b'#', b'!', b'[', ..] => {
                return None;
            }
            [b'#', b'#', ..] if is_heading() => return None,
            [b'#', ..] if !before.is_ascii_alphabetic() && before != b'#' => {}
            [b'/', b'/', ..] if before != b':' => {}
            _ => return None,
        }
        Some(at + rest.find('\n').unwrap_or(rest.len()))
    }

    /// Whether a cell such as `#N/A` starts at `at`. Taken for a comment, it would pass as empty.
    pub(super) fn is_error_cell(self, at: usize) -> bool {
        let is_hash = matches!(self.from(at).as_bytes(), [b'#', next, ..] if *next != b' ');
        let is_known = |name: &&str| self.from(at).starts_with(name);
        let errors = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
        is_hash && (self.before(at).ends_with([',', ';', '\t', '|']) || errors.iter().any(is_known))
    }

    /// The end of the string at `at`, if one starts there and ends on the same line.
    pub(super) fn string_end(self, at: usize) -> Option<usize> {
        let mut bytes = (at + 1..).zip(self.from(at).bytes());
        let (_, quote @ (b'"' | b'\'')) = bytes.next()? else { return None };
        let before = self.before(at).bytes().next_back().unwrap_or(b' ');
        if before == b'\\' || (quote == b'\'' && before.is_ascii_alphanumeric()) {
            return None;
        }
        loop {
            match bytes.next()? {
                (_, b'\\') => _ = bytes.next(),
                (_, b'\n') => return None,
                (end, byte) if byte == quote => return Some(end),
                _ => {}
            }
        }
    }
}

/// The ASCII that a word processor's or chat's character stands for.
fn plain(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '˗' | '➖' => '-',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        // The full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

fn code(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}

fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let letter = match &text[1..end] {
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "minus" | "ndash" | "hyphen" => '-',
        "quot" => '"',
        "apos" => '\'',
        "lbrack" | "lsqb" => '[',
        "rbrack" | "rsqb" => ']',
        "rarr" => '→',
        name => match name.strip_prefix("#x") {
            Some(digits) => code(digits, 16)?,
            None => code(name.strip_prefix('#')?, 10)?,
        },
    };
    Some((letter, end + 1))
}

/// A table's cells end with tabs, and its rows with line breaks, however the HTML is laid out.
fn tag(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(400).skip(1).position(|byte| b"<>[\n".contains(&byte))? + 2;
    let inside =
        text[1..end].strip_suffix('>').filter(|inside| inside.matches("-1").count() < 2)?;
    let name = inside.trim_end_matches('/').split(' ').next()?.to_ascii_lowercase();
    let after_space = text.len() - text[end..].trim_start().len();
    match (name.trim_start_matches('/'), name.starts_with('/')) {
        ("td" | "th", true)
            if text[after_space..].get(..3).unwrap_or("</t").eq_ignore_ascii_case("</t") =>
        {
            Some(('\n', end))
        }
        ("td" | "th", is_closing) => Some((if is_closing { '\t' } else { NOTHING }, after_space)),
        ("br" | "p" | "div" | "li" | "pre" | "tr" | "table" | "thead" | "tbody", _) => {
            Some(('\n', end))
        }
        ("span" | "code" | "b" | "i" | "u" | "em" | "strong" | "font" | "mark", _) => {
            Some((NOTHING, end))
        }
        _ => None,
    }
}
