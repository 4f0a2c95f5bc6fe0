//! What one line is, taken alone.

use super::cells;
use super::jumps::{Jump, JumpList, Side, side};
use super::lex::{Span, Text};
use super::parts::{Cell, Content, Row, Setting};
use super::words::{Kind, Phrase, Token};
use crate::board::MAX_SQUARES;

pub(super) struct Line {
    pub(super) shape: Shape,
    pub(super) span: Span,
}

pub(super) enum Shape {
    Row(Row, Setting),
    /// `4 -> 56`, or `ladder,4,56`. Two bare numbers are a `Row`.
    Jumps(JumpList),
    /// Jumps in brackets of their own, which may take several lines.
    Literal(JumpList),
    /// Beside jumps, this is a broken one: `4 - 56`, `4 -> x`, `n/a,56`, `4 goes up to 56`.
    NearMiss(Phrase),
    Heading(Heading),
    /// "Sample Output", or "Expected: 2".
    Answers,
    /// Anything else, and how many numbers it has.
    Prose(usize),
}

/// What a short line says of the jumps below it.
pub(super) struct Heading {
    pub(super) names_jumps: bool,
    pub(super) kind: Option<Kind>,
    /// If it heads columns, which comes first: `Token::From` or `Token::To`.
    pub(super) first_column: Option<Token>,
    pub(super) size: Option<Side>,
    /// "Board 2", or "Example B".
    pub(super) starts_a_board: bool,
}

impl Line {
    /// Gives `None` for a blank line, a rule or a fence, none of which means anything.
    pub(super) fn of(text: Text<'_>, span: Span, setting: Setting) -> Option<Self> {
        let letters = text.letters(span.clone());
        let is_only = |signs: &str| letters.iter().all(|(letter, _)| signs.contains(*letter));
        let is_rule = is_only("|-:+= ") && text.get(span.clone()).contains("--");
        if is_rule || text.get(span.clone()).starts_with("```") || is_only(" \"'+") {
            return None;
        }
        let row = match cells::row(&letters, span.clone(), setting) {
            Some((row, Setting::Alone)) => {
                return Some(Self { shape: Shape::Row(row, setting), span });
            }
            row => row,
        };
        let phrase = Phrase::of_letters(&letters);
        let (is_named, is_answer) = (phrase.names_jumps(), phrase.has(Token::Answer));
        let row = row.filter(|_| !phrase.has(Token::Column));
        let shape = match (row, Jump::all_in(&phrase, &span), Heading::of(&phrase)) {
            (Some((row, setting)), jumps, _) if jumps.is_none() || !row.has(Cell::is_word) => {
                Shape::Row(row, setting)
            }
            (_, Some(jumps), _) if !is_answer => {
                Shape::Jumps(JumpList { jumps, is_named, ..JumpList::default() })
            }
            (.., Some(heading)) => Shape::Heading(heading),
            _ if is_answer && phrase.unknown_words() <= 2 => Shape::Answers,
            _ if !is_answer && is_near_miss(&phrase) => Shape::NearMiss(phrase),
            _ => Shape::Prose(phrase.numbers().len()),
        };
        Some(Self { shape, span })
    }

    pub(super) fn row(&self) -> Option<&Row> {
        if let Shape::Row(row, _) = &self.shape { Some(row) } else { None }
    }

    pub(super) fn heading(&self) -> Option<&Heading> {
        if let Shape::Heading(heading) = &self.shape { Some(heading) } else { None }
    }

    pub(super) fn lone_number(&self) -> Option<&Cell> {
        self.row().filter(|row| row.cells.len() == 1).map(|row| &row.cells[0])
    }

    pub(super) fn has_mark(&self) -> bool {
        self.row().is_some_and(|row| row.has(Cell::is_mark))
    }

    /// Its jumps, taking two bare numbers for one.
    pub(super) fn jumps(&self) -> Option<JumpList> {
        match &self.shape {
            Shape::Jumps(list) | Shape::Literal(list) => Some(list.clone()),
            Shape::Row(row, _) if row.is_pair() => Some(JumpList {
                jumps: vec![Jump::new(&row.cells[0], &row.cells[1], None)],
                ..JumpList::default()
            }),
            _ => None,
        }
    }

    /// The kind of its jumps, if all are of one. A broken `snakes = ...` has a kind too.
    pub(super) fn kind(&self) -> Option<Kind> {
        let Shape::NearMiss(phrase) = &self.shape else { return self.jumps()?.kind() };
        let is_label = |two: &[Token]| matches!(two, [Token::Kind(_), Token::Sign(':' | '=')]);
        phrase.kind().filter(|_| phrase.0.windows(2).any(is_label))
    }
}

/// From the first of one or more lines to the last.
pub(super) fn extent(lines: &[Line]) -> Span {
    lines[0].span.start..lines[lines.len() - 1].span.end
}

fn is_near_miss(phrase: &Phrase) -> bool {
    let numbers = Vec::from_iter(phrase.numbers().into_iter().map(Content::count));
    let (words, fields, has_arrow) =
        (phrase.unknown_words(), phrase.number_fields(), phrase.has(Token::Arrow));
    let is_linked = has_arrow || phrase.has(Token::To);
    let has_numbers_at_an_end = matches!(
        phrase.0[..],
        [Token::Number(_), ..]
            | [.., Token::Number(_), Token::Number(_)]
            | [Token::Filler | Token::Sign(_), Token::Number(_), ..]
    );
    let is_date = numbers.iter().any(|&number| number > Some(MAX_SQUARES));
    match numbers[..] {
        [] => false,
        _ if words <= 2 && fields > 0 => true,
        [_] if matches!(phrase.0[..], [Token::Number(_), Token::Sign(':')]) => true,
        [_] => words <= 2 && has_arrow || words == 0 && (is_linked || phrase.has(Token::From)),
        // "From 1 to 100" is about the whole board.
        [Some(1), Some(goal)] if goal.isqrt().pow(2) == goal => false,
        _ => {
            is_linked
                || fields >= 2
                || !is_date && (words == 0 || has_numbers_at_an_end || phrase.kind().is_some())
        }
    }
}

impl Heading {
    /// Whether it gives a kind or columns, and so is more than a title.
    pub(super) fn says_how_to_read(&self) -> bool {
        self.kind.is_some() || self.first_column.is_some()
    }

    pub(super) fn of(phrase: &Phrase) -> Option<Self> {
        let (numbers, words, kind) = (phrase.numbers(), phrase.unknown_words(), phrase.kind());
        let product = phrase.0.windows(3).find_map(|three| match *three {
            [Token::Number(width), Token::Times, Token::Number(height)] => {
                Some(side(width).filter(|&side| width == height && width.count() == Some(side)))
            }
            _ => None,
        });
        let is_of_the_board = words == 0 || phrase.names_jumps() || phrase.has(Token::Board);
        let (size, others) = match (product, &numbers[..]) {
            (Some(size), _) if is_of_the_board => (Some(size), numbers.len() - 2),
            (None, &[size]) if phrase.has(Token::Size) && words == 0 => (Some(side(size)), 0),
            _ => (None, numbers.len()),
        };
        let is_code = size.is_none() && "=<{".chars().any(|sign| phrase.has(Token::Sign(sign)));
        let first_column = first_column(phrase).filter(|_| numbers.is_empty());
        let mut tokens = phrase.0.iter().filter(|token| !matches!(token, Token::Sign(_)));
        let is_numbered = others > 0
            && matches!(
                [tokens.next(), tokens.next()],
                [Some(Token::Board), Some(Token::Number(_))]
            );
        let is_titled =
            is_numbered || phrase.has(Token::Board) && (1..=2).contains(&(words + others));
        let starts_a_board = is_titled && kind.is_none();
        // "3 ladders and 2 snakes" is a heading, but "snake 97 - 20" is a broken jump.
        let names_both =
            kind.is_none() && phrase.has(Token::Kind(Kind::Snake)) && !phrase.has(Token::Arrow);
        let is_short =
            words <= 4 && (names_both || others == 0 || others == 1 && !is_near_miss(phrase));
        let names_jumps = phrase.names_jumps() || first_column.is_some();
        let is_heading = !is_code
            && (starts_a_board && !phrase.has(Token::Arrow)
                || is_short && (names_jumps || size.is_some()));
        is_heading.then_some(Self { names_jumps, kind, first_column, size, starts_a_board })
    }
}

/// A word for a start or an end heads a column only if no unknown word shares its field. With no
/// delimiters the whole line is one field, so "Ladders to climb" heads none.
fn first_column(phrase: &Phrase) -> Option<Token> {
    let fields = Vec::from_iter(phrase.0.split(|&token| token == Token::Delimiter));
    let plain =
        fields.iter().filter(|field| !field.contains(&Token::Word)).flat_map(|field| *field);
    match Vec::from_iter(plain.filter(|token| matches!(token, Token::From | Token::To)))[..] {
        [first, second] if first != second => Some(*first),
        // Of two columns, one name is enough.
        [only] if fields.len() == 2 && fields[0].contains(only) => Some(*only),
        [only] if fields.len() == 2 => {
            Some(if *only == Token::To { Token::From } else { Token::To })
        }
        _ => None,
    }
}
