//! A board as its snakes and ladders, however they are written.

use super::Options;
use super::lex::{Span, Text};
use super::parts::{Cell, Content, Finding, Problem, Row, Weight};
use super::words::Token::{self, Arrow, Number, Sign};
use super::words::{Kind, Phrase};
use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::format::Format;
use crate::site::SIZE;

#[derive(Clone)]
pub(super) struct Jump {
    /// Its start and its end.
    pub(super) squares: [Content; 2],
    /// What it is listed as.
    pub(super) kind: Option<Kind>,
    pub(super) span: Span,
}

impl Jump {
    pub(super) fn new(start: &Cell, end: &Cell, kind: Option<Kind>) -> Self {
        Self { squares: [start.content, end.content], kind, span: start.span.start..end.span.end }
    }

    /// The jumps that a phrase consists of, if it is nothing else.
    pub(super) fn all_in(phrase: &Phrase, span: &Span) -> Option<Vec<Self>> {
        let is_name = |token: &Token| matches!(token, Token::Kind(_) | Token::Jump);
        let is_bracket = |token: &Token| matches!(token, Sign('(' | ')' | '[' | ']' | '{' | '}'));
        let mut tokens = phrase.0.clone();
        tokens.retain(|t| {
            !(is_name(t) || is_bracket(t) || matches!(t, Token::Filler | Token::Delimiter))
        });
        let (label, body) = tokens.split_at(tokens.iter().position(|t| matches!(t, Number(_)))?);
        let is_call = phrase.0.windows(2).any(|two| is_name(&two[0]) && is_bracket(&two[1]));
        let is_bare = label.iter().all(|token| matches!(token, Sign(':' | '-' | '*' | '•' | '>')));
        let linked = body.chunks(3).map(|link| match *link {
            [Number(start), Arrow, Number(end)] => Some([start, end]),
            [Number(start), Sign(':') | Token::To, Number(end)] if is_bare => Some([start, end]),
            // `ladder,4,56`, but not `jump(4, 56)`.
            [Number(start), Number(end)] if is_bare && body.len() == 2 && !is_call => {
                Some([start, end])
            }
            _ => None,
        });
        // `from 4 to 56`, or `{end: 56, start: 4}`, which may have other fields.
        let words = Vec::from_iter(tokens.iter().filter(|token| !matches!(token, Sign(_))));
        let has_a_list = words.windows(2).any(|two| matches!(two, [Number(_), Number(_)]));
        let is_an_object = phrase.has(Sign('{')) && !has_a_list;
        let after =
            |key: Token| match words.get(words.iter().position(|&&word| word == key)? + 1)? {
                Number(square) if words.len() == 4 || is_an_object => Some(*square),
                _ => None,
            };
        let keyed = || Some(vec![[after(Token::From)?, after(Token::To)?]]);
        let jump = |squares: [Content; 2]| {
            squares[0].count().and(squares[1].count())?;
            Some(Self { squares, kind: phrase.kind(), span: span.clone() })
        };
        linked.collect::<Option<Vec<_>>>().or_else(keyed)?.into_iter().map(jump).collect()
    }

    /// What it is listed as, or else what its squares make it.
    fn seeming_kind(&self) -> Kind {
        let goes_up = self.squares[0].count() < self.squares[1].count();
        self.kind.unwrap_or(if goes_up { Kind::Ladder } else { Kind::Snake })
    }

    fn add_to(&self, board: &mut Board) -> Result<(), Problem> {
        let (size, goal) = (board.size(), board.goal());
        let [start, end] = self.squares.map(|square| square.count().unwrap_or(0));
        let banned =
            |why| format!("LeetCode 909 allows no jump here: {why}, and this one can be left out");
        let listed = |kind, way| {
            format!(
                "this is listed as a {kind}, but it does not go {way}; check it, and any counts"
            )
        };
        let fault = match self.kind {
            _ if start.min(end) == 0 => {
                "a jump is two squares, which count from 1; correct it".into()
            }
            _ if start.max(end) > goal => format!(
                "a {size} x {size} board ends at square {goal}; correct this jump, or pass --size. \
                 LeetCode 909 has only square boards, up to {MAX_SIZE} x {MAX_SIZE}"
            ),
            _ if start == 1 => banned("play starts on square 1, so no roll lands there"),
            _ if !board.allows(start, end) => banned("the game ends on the last square"),
            _ if board.jump(start).is_some() => {
                format!("square {start} starts a second jump here; keep one")
            }
            Some(Kind::Ladder) if end < start => listed("ladder", "up"),
            Some(Kind::Snake) if end > start => listed("snake", "down"),
            _ => {
                board.set_jump(start, end);
                return Ok(());
            }
        };
        Problem::at(self.span.clone(), fault)
    }
}

/// A board's side, or `None` for a size that no board has.
pub(super) type Side = Option<usize>;

/// The side that one number gives. Some people count the side, and some the squares.
pub(super) fn side(size: Content) -> Side {
    (MIN_SIZE..=MAX_SIZE).rfind(|&side| [Some(side), Some(side * side)].contains(&size.count()))
}

#[derive(Clone, Default)]
pub(super) struct JumpList {
    pub(super) jumps: Vec<Jump>,
    /// The first part of the list that is no jump.
    pub(super) stray: Option<Span>,
    /// The size that its text gives, and where.
    pub(super) size: Option<(Side, Span)>,
    /// A word such as "ladders" says that these are jumps, and not just any pairs of numbers.
    pub(super) is_named: bool,
}

impl JumpList {
    /// The rows of a literal as jumps, unless they are more likely a matrix or ordinary code.
    pub(super) fn of_literal(text: Text<'_>, name: &Phrase, rows: &[Row]) -> Option<Self> {
        let mut list = Self { is_named: name.names_jumps(), ..Self::default() };
        for row in rows {
            let jumps = match &row.cells[..] {
                _ if row.has(Cell::is_mark) => return None,
                [start, end] if row.is_pair() => Some(vec![Jump::new(start, end, None)]),
                _ => Jump::all_in(&Phrase::of(text, row.span.clone()), &row.span),
            };
            match jumps.filter(|jumps| !jumps[0].squares.contains(&Content::Integer(0))) {
                Some(jumps) => list.add(jumps, name.kind()),
                None => _ = list.stray.get_or_insert(row.span.clone()),
            }
        }
        (list.stray.is_none() || list.is_named && !list.jumps.is_empty()).then_some(list)
    }

    /// `kind` is for those that have none of their own.
    pub(super) fn add(&mut self, jumps: Vec<Jump>, kind: Option<Kind>) {
        self.is_named |= jumps.iter().any(|jump| jump.kind.is_some());
        self.jumps.extend(jumps.into_iter().map(|jump| Jump { kind: jump.kind.or(kind), ..jump }));
    }

    pub(super) fn append(&mut self, other: Self, kind: Option<Kind>) {
        self.add(other.jumps, kind);
        (self.stray, self.is_named) =
            (self.stray.take().or(other.stray), self.is_named || other.is_named);
    }

    /// The kind of its jumps, if all are of one.
    pub(super) fn kind(&self) -> Option<Kind> {
        let kind = self.jumps.first()?.seeming_kind();
        self.jumps.iter().all(|jump| jump.seeming_kind() == kind).then_some(kind)
    }

    pub(super) fn board(&self, size: Option<usize>) -> Result<Board, Problem> {
        let no_side =
            "LeetCode 909 has only square boards, with a side from 2 to 20; correct this size";
        let side = match self.size.clone() {
            Some((side, span)) => side.map_or(Problem::at(span, no_side), Ok)?,
            None => size.unwrap_or(SIZE),
        };
        if let Some(span) = self.stray.clone() {
            return Problem::at(span, "this is no jump; write two squares, as in 4 -> 56");
        }
        let mut board = Board::plain(side);
        self.jumps.iter().try_for_each(|jump| jump.add_to(&mut board)).map(|()| board)
    }

    pub(super) fn finding(&self, extent: Span, Options { from, size, .. }: Options) -> Finding {
        let outcome = self.board(size);
        let weight = match (self.is_named || from == Some(Format::Jumps), self.jumps.len()) {
            (true, 0) if self.stray.is_some() => Weight::Unsure,
            (true, _) => Weight::Firm,
            (false, 2..) if outcome.is_ok() || self.stray.is_some() => Weight::Unsure,
            (false, 4..) => Weight::Unsure,
            (false, _) => Weight::Code,
        };
        let guess = format!("this jump list is read as {SIZE} x {SIZE}; pass --size for another");
        let caveats = Vec::from_iter((size.is_none() && self.size.is_none()).then_some(guess));
        Finding { caveats, ..Finding::new(extent, weight, outcome) }
    }
}
