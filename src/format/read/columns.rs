//! Whether a line heads the two columns of a jump list, and which of them is then the start.

use super::words::{Phrase, SnakeOrLadder};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ColumnHeader {
    No,
    /// Which comes first: `from`, `to`, `bottom` or `top`.
    Known(&'static str),
    /// It has their shape, with words that we do not know: `fin,inicio`.
    Unknown,
    /// It has this many words with only spaces between them, so it may also be a title.
    Words(usize),
}

impl ColumnHeader {
    /// A word heads a column only if no unknown word shares its field. With no delimiters the whole
    /// line is one field, so "Ladders to climb" heads none.
    pub(super) fn of(phrase: &Phrase) -> Self {
        let tokens = &phrase.tokens;
        let known = tokens.split(" ,").filter(|field| !field.contains("word"));
        let end = |word| ["from", "to", "bottom", "top"].into_iter().find(|&end| end == word);
        let words = tokens.split(' ').filter(|token| token.starts_with(char::is_alphabetic));
        match Vec::from_iter(known.flat_map(|field| field.split(' ')).filter_map(end))[..] {
            _ if tokens.is_empty() || phrase.has_any("N ? = {") => Self::No,
            // A column that names boards would part the rows.
            _ if phrase.has_any("title")
                && regex!(r"(?:^| ,) title ,|, title$").is_match(tokens) =>
            {
                Self::Unknown
            }
            [first @ "from", "to"] | [first @ "to", "from"] => Self::Known(first),
            [first @ "bottom", "top"] | [first @ "top", "bottom"] => Self::Known(first),
            _ if phrase.names_the_end_first() => Self::Unknown,
            _ if tokens.ends_with(['.', '!']) => Self::No,
            _ if phrase.has_any(", / -> -")
                && regex!(r"\w(?: \W)* (?:,|/|->|-)(?: \W)* \w").is_match(tokens) =>
            {
                Self::Unknown
            }
            // "Jumps (end first)"
            _ if phrase.has_any("from to") && regex!(r"[(:].* (?:from|to)\b").is_match(tokens) => {
                Self::Unknown
            }
            _ if phrase.has_any("title ladder snake jump") => Self::No,
            _ => Self::Words(words.count()),
        }
    }

    pub(super) fn is_known(self) -> bool {
        matches!(self, Self::Known(_))
    }

    /// Whether it surely heads columns, understood or not.
    pub(super) fn is_sure(self) -> bool {
        matches!(self, Self::Known(_) | Self::Unknown)
    }

    /// Whether two numbers below it give the end first, or `None` if that is unclear. `is_spaced`
    /// says that only spaces part them, and `kind` is what they are listed as.
    pub(super) fn is_reversed(self, is_spaced: bool, kind: Option<SnakeOrLadder>) -> Option<bool> {
        match self {
            Self::Known(first @ ("from" | "to")) => Some(first == "to"),
            Self::Known(first) => {
                kind.map(|kind| (first == "top") == (kind == SnakeOrLadder::Ladder))
            }
            Self::Unknown => None,
            // With a kind, a jump that goes the wrong way is refused anyway.
            Self::Words(words) if kind.is_none() && (words == 2 || words > 2 && is_spaced) => None,
            Self::Words(_) | Self::No => Some(false),
        }
    }
}
