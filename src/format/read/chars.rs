//! The ASCII that pasted text stands for: `&minus;` is `-`, and `<br>` a line break.

use crate::text::is_invisible;

/// A line break that is spelt out, as by `\n` or `<br>`. It ends no comment and no string.
pub(super) const SOFT_BREAK: char = '\r';

/// The plain text, and the offset in `source` of each of its bytes and of its end. Pasted text is
/// limited, so 32 bits hold any offset.
pub(super) fn to_ascii(source: &str) -> (String, Vec<u32>) {
    let (mut plain, mut origins, mut at) =
        (String::with_capacity(source.len()), Vec::with_capacity(source.len() + 1), 0);
    while let Some((character, length)) = first(&source[at..], plain.ends_with('/')) {
        match character {
            Some('→') => plain.push_str("->"),
            Some('x' | 'X') if plain.ends_with(char::is_numeric) => plain.push_str(" x "),
            _ => plain.extend(character),
        }
        origins.resize(plain.len(), at as u32);
        at += length;
    }
    origins.push(at as u32);
    (plain, origins)
}

/// The character, if any, for the start of `text`, and how many bytes stand for it.
fn first(text: &str, is_after_slash: bool) -> Option<(Option<char>, usize)> {
    let spelt = match text.as_bytes() {
        [b'-', b'-', b'>', ..] => Some((Some('→'), 3)),
        [b'=', b'>', ..] => Some((Some('→'), 2)),
        // Markdown's bold type, but not the ends of a comment.
        [b'*', b'*', ..] if !is_after_slash && !text.starts_with("**/") => Some((Some(' '), 2)),
        [b'\\', b'n' | b'r', ..] => Some((Some(SOFT_BREAK), 2)),
        [b'\\', b't', ..] => Some((Some('\t'), 2)),
        [b'\\', b'u', ..] => text.get(2..6).and_then(|it| code(it, 16)).map(|it| (Some(it), 6)),
        [b'\\', b'"' | b'\'' | b'\\', ..] => Some((None, 2)),
        [b'\\' | b'`', ..] => Some((None, 1)),
        [b'&', ..] => entity(text).map(|(character, length)| (Some(character), length)),
        [b'<', ..] => tag(text),
        _ => None,
    };
    let (first, length) = spelt.or_else(|| text.chars().next().map(|c| (Some(c), c.len_utf8())))?;
    Some((first.map(plain), length))
}

fn plain(character: char) -> char {
    match character {
        ' '..='~' | '\n' | '\t' | SOFT_BREAK | '→' => character,
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '˗' | '➖' => '-',
        '‘'..='„' => ' ',
        '×' => 'x',
        '•' => '*',
        // The full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ if character.is_whitespace() || is_invisible(character) => ' ',
        // Any other letter becomes `q`, which none of the reader's keywords has. A byte that did
        // not decode is most often a letter.
        _ if character == char::REPLACEMENT_CHARACTER || character.is_alphabetic() => 'q',
        _ => '~',
    }
}

fn code(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}

fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let character = match &text[1..end] {
        "nbsp" | "ensp" | "emsp" | "thinsp" | "quot" | "apos" => ' ',
        "minus" | "ndash" | "hyphen" => '-',
        "lbrack" | "lsqb" => '[',
        "rbrack" | "rsqb" => ']',
        "rarr" => '→',
        name if name.starts_with("#x") => code(&name[2..], 16)?,
        name => code(name.strip_prefix('#')?, 10)?,
    };
    Some((character, end + 1))
}

/// A table's cells end with tabs, and its rows with line breaks, however the HTML is laid out.
fn tag(text: &str) -> Option<(Option<char>, usize)> {
    let end = text.bytes().take(400).skip(1).position(|byte| b"<>[\n".contains(&byte))? + 2;
    let inside = text[1..end].strip_suffix('>').filter(|it| it.matches("-1").count() < 2)?;
    let name = inside.trim_end_matches('/').split(' ').next()?.to_ascii_lowercase();
    let next = text.len() - text[end..].trim_start().len();
    let ends_the_row = text[next..].get(..3).unwrap_or("</t").eq_ignore_ascii_case("</t");
    Some(match name.trim_start_matches('/') {
        "td" | "th" => ((name.starts_with('/') && !ends_the_row).then_some('\t'), next),
        "br" | "p" | "div" | "li" | "pre" | "tr" | "table" => (Some(SOFT_BREAK), end),
        "span" | "code" | "b" | "i" | "u" | "em" | "strong" | "font" | "mark" => (None, end),
        "thead" | "tbody" => (None, end),
        _ => return None,
    })
}
