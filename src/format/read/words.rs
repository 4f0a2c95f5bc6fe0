//! Text as numbers, signs and whole words, and the few words that mean something to the reader.

use super::lex::{Letter, Span, Text};
use super::parts::Content;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Ladder,
    Snake,
}

/// A number, a sign or a word. A word is a `Word` unless it has a [`meaning`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Number(Content),
    Arrow,
    Delimiter,
    Sign(char),
    Word,
    Kind(Kind),
    Jump,
    From,
    To,
    Size,
    Times,
    Board,
    Answer,
    Row,
    Column,
    /// A word that changes nothing in a heading or a jump.
    Filler,
}

fn meaning(word: &str) -> Token {
    match word {
        "ladder" | "ladders" => Token::Kind(Kind::Ladder),
        "snake" | "snakes" | "chute" | "chutes" => Token::Kind(Kind::Snake),
        "jump" | "jumps" => Token::Jump,
        "from" | "start" | "starts" | "begin" | "source" | "src" | "origin" | "head" => Token::From,
        "to" | "end" | "ends" | "finish" | "destination" | "dest" | "dst" | "target" | "tail" => {
            Token::To
        }
        "size" => Token::Size,
        "x" | "×" | "by" => Token::Times,
        "board" | "puzzle" | "game" | "example" | "case" | "test" | "level" => Token::Board,
        "output" | "outputs" | "answer" | "answers" | "expected" | "result" => Token::Answer,
        "results" | "explanation" | "rolls" | "path" => Token::Answer,
        "row" | "r" | "top" => Token::Row,
        "column" | "col" => Token::Column,
        "the" | "and" | "is" | "square" | "cell" | "position" | "pos" => Token::Filler,
        "of" | "at" | "on" | "move" | "goes" | "leads" => Token::Filler,
        "kind" | "type" | "const" | "let" | "var" | "int" => Token::Filler,
        _ => Token::Word,
    }
}

/// Each token of some letters, with its place. Spaces and quotes are left out.
pub(super) fn tokens(letters: &[Letter]) -> impl Iterator<Item = (Token, Span)> {
    let is_one_token = |&(a, _): &Letter, &(b, _): &Letter| match (a, b) {
        ('0'..='9', '0'..='9' | '.') | ('-' | '.', '0'..='9') => true,
        // `snakeMap` is two words.
        _ => a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()),
    };
    let (mut word, mut last) = (String::new(), ' ');
    letters.chunk_by(is_one_token).filter_map(move |letters| {
        let ((first, start), (end_letter, end)) = (&letters[0], &letters[letters.len() - 1]);
        let before = std::mem::replace(&mut last, *end_letter);
        word.clear();
        word.extend(letters.iter().map(|(letter, _)| letter.to_ascii_lowercase()));
        let token = match *first {
            ' ' | '\n' | '"' | '\'' | '`' | '_' => return None,
            '→' => Token::Arrow,
            ',' | ';' | '|' | '\t' => Token::Delimiter,
            // The dash in `4-56` or `n-1` is no minus sign.
            '-' if word.len() > 1 && before.is_alphanumeric() => {
                Token::Number(Content::OtherNumber)
            }
            '-' | '.' if word.len() > 1 => Token::Number(Content::of(&word)),
            // The digits of `uint64` are part of a name, but not those of `6x6`.
            '0'..='9' if before.is_alphabetic() && before != 'x' => Token::Word,
            '0'..='9' => Token::Number(Content::of(&word)),
            sign if !sign.is_alphabetic() && sign != '×' => Token::Sign(sign),
            _ => meaning(&word),
        };
        Some((token, start.start..end.end))
    })
}

/// The tokens of a line, or of a name in code.
pub(super) struct Phrase(pub(super) Vec<Token>);

impl Phrase {
    pub(super) fn of(text: Text<'_>, span: Span) -> Self {
        Self::of_letters(&text.letters(span))
    }

    pub(super) fn of_letters(letters: &[Letter]) -> Self {
        Self(tokens(letters).map(|(token, _)| token).collect())
    }

    /// The name that the brackets at `at` are given: `snakes =`, or `"a":`, or a line above them.
    pub(super) fn name_before(text: Text<'_>, at: usize) -> Self {
        let start = text.floor(at.saturating_sub(80));
        let near = text.get(start..at).trim_end_matches(['{', '(']);
        let cut = near.trim_end().rfind(['\n', ';', '{', '(', ',']).map_or(0, |cut| cut + 1);
        Self::of(text, start + cut..start + near.len())
    }

    pub(super) fn has(&self, token: Token) -> bool {
        self.0.contains(&token)
    }

    pub(super) fn unknown_words(&self) -> usize {
        self.0.iter().filter(|&&token| token == Token::Word).count()
    }

    pub(super) fn numbers(&self) -> Vec<Content> {
        let number = |token: &Token| if let Token::Number(n) = token { Some(*n) } else { None };
        self.0.iter().filter_map(number).collect()
    }

    /// How many numbers stand alone between delimiters, as in a row of CSV.
    pub(super) fn number_fields(&self) -> usize {
        let fields = self.0.split(|&token| token == Token::Delimiter);
        fields.filter(|field| matches!(field, [Token::Number(_)])).count()
    }

    pub(super) fn names_jumps(&self) -> bool {
        self.0.iter().any(|token| matches!(token, Token::Kind(_) | Token::Jump))
    }

    /// The kind of jump that it names, unless it names both.
    pub(super) fn kind(&self) -> Option<Kind> {
        let is_ladder = self.has(Token::Kind(Kind::Ladder));
        let is_one = is_ladder != self.has(Token::Kind(Kind::Snake));
        is_one.then_some(if is_ladder { Kind::Ladder } else { Kind::Snake })
    }
}
