//! The few words that mean something to the reader, and a line reduced to those meanings.

use super::parts::{Cell, Span};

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
}

/// The words of a name in code: `snakeMap` and `start_square` have two each, and `row1` has one.
pub(super) fn words_of(name: &str) -> impl Iterator<Item = &str> {
    regex!("[A-Z]?[a-z]+|[A-Z]+").find_iter(name).map(|word| word.as_str())
}

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

impl Phrase {
    pub(super) fn of(plain: &str, span: Span) -> Self {
        // The dash in `4-56` is no minus sign, and the digits of `uint64` are no number.
        let tokens = regex!(
            r#"(?:\B-)?\d+(?:\.\d+)?(?:[eE]\+?\d+)?|(?:[A-Z]?[a-z]+|[A-Z]+)\d*|->|'\w+|[^ _"'\x01]"#
        );
        let mut phrase = Self::default();
        for token in tokens.find_iter(&plain[span.clone()]) {
            let cell = Cell::of(token.as_str(), span.start + token.start());
            let word = token.as_str().trim_end_matches(char::is_numeric);
            let meaning = match token.as_str() {
                _ if cell.as_usize().is_some() => "N",
                _ if cell.is_number() => "?",
                "," | ";" | "|" | "\t" => ",",
                "\n" | "\r" => ";",
                possessive if possessive.starts_with('\'') => "",
                sign if !word.starts_with(char::is_alphabetic) => sign,
                _ => MEANINGS.iter().find(|it| is_in(it.1, word)).map_or("word", |it| it.0),
            };
            phrase.numbers.extend(cell.as_usize().map(|_| cell));
            phrase.tokens.extend([" ", meaning].iter().filter(|_| !meaning.is_empty()).copied());
        }
        phrase
    }

    pub(super) fn count(&self, token: &str) -> usize {
        self.tokens.split(' ').filter(|own| *own == token).count()
    }

    /// Whether it has any of some tokens, which spaces part.
    pub(super) fn has_any(&self, tokens: &str) -> bool {
        tokens.split(' ').any(|token| self.count(token) > 0)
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
