//! Text for people: made safe to show, counted and coloured.

mod board;
mod fingerprint;

use anstyle::Style;
pub use board::{board, moves};
pub use fingerprint::fingerprint;

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

/// Text from a user, made safe for a terminal and for XML: tabs and line breaks become spaces, and
/// other control characters become escapes such as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let visible = |ch: char| match ch {
        _ if ch.is_control() && ch.is_whitespace() => " ".to_owned(),
        '\u{fffe}' | '\u{ffff}' => ch.escape_unicode().to_string(),
        _ if ch.is_control() => ch.escape_unicode().to_string(),
        _ => ch.to_string(),
    };
    text.chars().map(visible).collect()
}

/// A program's output, with each line made [`printable`].
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// Removes the colour codes that we added. Any text from a user has been made [`printable`], so
/// every escape character here starts one of our codes.
pub fn without_colour(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().into_iter();
    first.chain(pieces.filter_map(|piece| Some(piece.split_once('m')?.1))).collect()
}

/// Rising numbers, as in "-1, 1..4, 7".
pub fn runs(numbers: impl IntoIterator<Item = i64>) -> String {
    let run = |run: &[i64]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(numbers).chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
}

/// "1 file" or "2 files".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn boards(count: u64) -> String {
    counted(count, "board")
}

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// Whether a character shows nothing: a zero-width space or joiner, a direction mark, a variation
/// selector or a byte order mark. A soft hyphen is not among them, as it can stand for a minus sign.
pub fn is_invisible(ch: char) -> bool {
    matches!(ch, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2065}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether a character can reverse the order in which the text after it is shown. It shows nothing
/// itself, but numbers that it reverses cannot be read as if it were not there.
pub fn is_direction_control(ch: char) -> bool {
    matches!(ch, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
