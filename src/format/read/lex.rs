//! The letters, numbers and comments that all formats share.

use super::error::Problem;
use super::source::Source;

/// The ASCII that a word processor's or chat's character stands for.
pub(super) fn plain(letter: char) -> char {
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

/// What stands in one place of a matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Empty,
    Integer(i32),
    /// A fraction, or too large a number.
    OtherNumber,
    Text,
}

impl Content {
    /// Reads `16`, and the same as programs and spreadsheets write it: `16.0`, `1.6e1`, `16i32`.
    pub(super) fn of(text: &str) -> Self {
        if let Ok(value) = text.parse() {
            return Self::Integer(value);
        }
        const SUFFIXES: [&str; 9] = ["i16", "i32", "i64", "isize", "LL", "ll", "L", "l", "n"];
        let text: String = text.chars().map(plain).collect();
        let bare = SUFFIXES.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(&text);
        let has_digit = bare.contains(|letter: char| letter.is_ascii_digit());
        match bare.trim_end_matches('_').parse::<f64>() {
            Ok(value) if has_digit && f64::from(value as i32) == value => {
                Self::Integer(value as i32)
            }
            Ok(_) if has_digit => Self::OtherNumber,
            _ if text.is_empty() => Self::Empty,
            _ => Self::Text,
        }
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self, Self::Integer(_) | Self::OtherNumber)
    }
}

/// Whether a comment starts with `first` and `second`, after the letter `before`.
///
/// `Case #1`, `C#` and `https://` start none.
fn starts_comment(before: Option<char>, first: char, second: Option<char>) -> bool {
    match (first, second) {
        ('#', _) => {
            !before.is_some_and(char::is_alphabetic)
                && !second.is_some_and(|next| next.is_ascii_digit())
        }
        ('/', Some('/')) => before != Some(':'),
        ('/', Some('*')) => true,
        _ => false,
    }
}

/// Whether a cell such as `#N/A` starts at `at`. Taken for a comment, it would pass as empty.
pub(super) fn is_error_cell(source: &mut Source<'_>, at: usize) -> bool {
    source.byte(at) == Some(b'#')
        && matches!(source.byte(at.saturating_sub(1)), Some(b',' | b';' | b'\t' | b'|' | b'"'))
        && source.byte(at + 1) != Some(b' ')
}

/// The end of the comment at `at`, if one starts there. A line's break is not part of it.
pub(super) fn skip_comment(source: &mut Source<'_>, at: usize) -> Result<Option<usize>, Problem> {
    let Some(first @ (b'#' | b'/')) = source.byte(at) else { return Ok(None) };
    let before =
        at.checked_sub(1).and_then(|at| source.byte(at)).filter(u8::is_ascii).map(char::from);
    let second = source.letter(at + 1);
    if !starts_comment(before, first.into(), second) {
        return Ok(None);
    }
    if (first, second) != (b'/', Some('*')) {
        return source.find(at, |letter| letter == '\n').map(Some);
    }
    let mut previous = ' ';
    let slash = source
        .find(at + 2, |letter| (std::mem::replace(&mut previous, letter), letter) == ('*', '/'))?;
    match source.byte(slash) {
        Some(_) => Ok(Some(slash + 1)),
        None => Problem::at(at..at + 2, "this comment is never closed; add */"),
    }
}
