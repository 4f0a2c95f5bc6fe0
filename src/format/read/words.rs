//! The few words that mean something to the reader, and a line reduced to those meanings.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::parts::{Cell, Span};
use super::text::TAKEN;

/// Each meaning, and the words that have it. The fillers have none.
const MEANINGS: [(&str, &str); 15] = [
    ("ladder", "ladder ladders"),
    ("snake", "snake snakes chute chutes"),
    ("jump", "jump jumps"),
    ("from", "from start starts begin source src origin head"),
    ("to", "to end ends finish destination dest dst target tail"),
    ("bottom", "bottom foot low"),
    ("top", "top high"),
    ("square", "square squares cell cells position pos"),
    ("size", "size"),
    ("x", "x by"),
    ("title", "board puzzle game example case test level"),
    ("serial", "id index seed set week page"),
    ("answer", "output outputs answer answers expected result results explanation rolls path dice"),
    ("column", "column col"),
    ("", "the and is of at on goes leads kind type const let var int"),
];

static MEANING_OF: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    MEANINGS.iter().flat_map(|it| it.1.split(' ').map(|word| (word, it.0))).collect()
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SnakeOrLadder {
    Ladder,
    Snake,
}

#[derive(Clone, Default)]
pub(super) struct Phrase {
    /// Each after a space: a meaning, `word` for any other word, `N` for a whole number from 0 up,
    /// `?` for any other number, `,` for any delimiter, `;` for a line break, or a sign. So
    /// `Big ladder | 4 => 56` gives ` word ladder , N -> N`.
    pub(super) tokens: String,
    /// The number for each `N`.
    pub(super) numbers: Vec<Cell>,
    /// A bit for the first byte of each token. Most tokens that a rule asks for are absent.
    initials: u128,
}

/// The words of a name in code: `snakeMap` and `start_square` have two each, and `row1` has one.
pub(super) fn words_of(name: &str) -> impl Iterator<Item = &str> {
    regex!("[A-Z]?[a-z]+|[A-Z]+").find_iter(name).map(|word| word.as_str())
}

pub(super) fn is_in(list: &str, word: &str) -> bool {
    split(list).any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a text holds any of some parts, which spaces part. It spares most texts a slow pattern.
pub(super) fn mentions(text: &str, parts: &str) -> bool {
    split(parts).any(|part| {
        memchr::memchr_iter(part[0], text.as_bytes())
            .any(|at| text.as_bytes()[at..].starts_with(part))
    })
}

/// On words this short, splitting bytes is several times as fast as `str::split`.
fn split(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|&byte| byte == b' ')
}

pub(super) fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// The offset of the first byte from `at` on that fails a test.
pub(super) fn skip(text: &[u8], at: usize, test: fn(&u8) -> bool) -> usize {
    at + text[at..].iter().take_while(|byte| test(byte)).count()
}

/// Cuts a span into tokens, each with its cell. `length` measures the token that some text starts
/// with. The dash in `4-56` is no minus sign, so it is a token by itself.
pub(super) fn tokens(
    plain: &str,
    span: Span,
    length: fn(&[u8]) -> usize,
) -> impl Iterator<Item = (&str, Cell)> {
    let (text, mut end) = (&plain.as_bytes()[..span.end], span.start);
    std::iter::from_fn(move || {
        let at = end + text[end..].iter().position(|byte| !matches!(byte, b' ' | b'_' | b'"'))?;
        end = at
            + match text[at..] {
                [b'-', b'0'..=b'9', ..] if at > span.start && is_word_byte(&text[at - 1]) => 1,
                [b'-', b'0'..=b'9', ..] => 1 + length(&text[at + 1..]),
                [TAKEN, ..] => skip(&text[at..], 1, |&byte| byte == TAKEN),
                _ => length(&text[at..]),
            };
        Some((&plain[at..end], Cell::of(&plain[at..end], at)))
    })
}

/// A token of a phrase is a number, one word of a name, `->`, a possessive, or any other byte. The
/// digits of `uint64` are no number.
fn token_length(text: &[u8]) -> usize {
    let digits = |at| skip(text, at, u8::is_ascii_digit);
    match text {
        [b'0'..=b'9', ..] => {
            let end = digits(1);
            let end = if let [b'.', b'0'..=b'9', ..] = text[end..] { digits(end + 1) } else { end };
            let exponent = matches!(
                text[end..],
                [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+', b'0'..=b'9', ..]
            );
            if exponent { digits(end + 2) } else { end }
        }
        [b'a'..=b'z', ..] | [b'A'..=b'Z', b'a'..=b'z', ..] => {
            digits(skip(text, 1, u8::is_ascii_lowercase))
        }
        [b'A'..=b'Z', ..] => digits(skip(text, 1, u8::is_ascii_uppercase)),
        [b'-', b'>', ..] => 2,
        [b'\'', ..] => skip(text, 1, is_word_byte),
        _ => 1,
    }
}

impl Phrase {
    pub(super) fn of(plain: &str, span: Span) -> Self {
        let mut phrase = Self::default();
        for (token, cell) in tokens(plain, span, token_length) {
            let meaning = match token.as_bytes() {
                _ if cell.as_usize().is_some() => "N",
                _ if cell.is_number() => "?",
                b"," | b";" | b"|" | b"\t" => ",",
                b"\n" | b"\r" => ";",
                [b'\'' | TAKEN, ..] => "",
                [b'a'..=b'z' | b'A'..=b'Z', ..] => {
                    let word = token.trim_end_matches(char::is_numeric).to_ascii_lowercase();
                    MEANING_OF.get(&*word).unwrap_or(&"word")
                }
                _ => token,
            };
            let Some(initial) = meaning.bytes().next() else { continue };
            phrase.numbers.extend(cell.as_usize().map(|_| cell));
            phrase.tokens.extend([" ", meaning]);
            phrase.initials |= 1 << initial;
        }
        phrase
    }

    pub(super) fn count(&self, token: &str) -> usize {
        split(&self.tokens).filter(|own| *own == token.as_bytes()).count()
    }

    /// Whether it has any of some tokens, which spaces part.
    pub(super) fn has_any(&self, tokens: &str) -> bool {
        let mut likely = split(tokens).filter(|token| self.initials >> token[0] & 1 == 1);
        likely.any(|token| split(&self.tokens).any(|own| own == token))
    }

    pub(super) fn without(&self, tokens: &str) -> String {
        Vec::from_iter(self.tokens.split(' ').filter(|token| !is_in(tokens, token))).join(" ")
    }

    /// Whether it is a row of CSV that holds just two numbers, and perhaps words.
    pub(super) fn has_two_number_fields(&self) -> bool {
        self.numbers.len() == 2
            && self.tokens.split(" ,").filter(|field| *field == " N").count() == 2
    }

    pub(super) fn names_jumps(&self) -> bool {
        self.has_any("ladder snake jump")
    }

    /// As in "each line has the end, then the start".
    pub(super) fn names_the_end_first(&self) -> bool {
        self.tokens.split_once(" from").is_some_and(|(lead, _)| lead.contains(" to"))
    }

    /// The kind of jump that it names, unless it names both.
    pub(super) fn kind(&self) -> Option<SnakeOrLadder> {
        let kind =
            if self.has_any("ladder") { SnakeOrLadder::Ladder } else { SnakeOrLadder::Snake };
        (self.has_any("ladder") != self.has_any("snake")).then_some(kind)
    }
}
