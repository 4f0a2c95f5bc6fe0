//! A board as its snakes and ladders, however they are written.

use super::Options;
use super::changes::MAY_CHANGE;
use super::literal::Literal;
use super::parts::{Cell, Confidence, Finding, Problem, Span, is_pair, problem};
use super::text::Text;
use super::words::{Phrase, SnakeOrLadder};
use crate::board::{Board, MAX_SIZE};
use crate::format::{Format, Notation};
use crate::site::SIZE;

#[derive(Clone)]
pub(super) struct ListedJump {
    pub(super) start: usize,
    pub(super) end: usize,
    /// What it is listed as.
    pub(super) kind: Option<SnakeOrLadder>,
    pub(super) span: Span,
}

impl ListedJump {
    pub(super) fn new(start: &Cell, end: &Cell, kind: Option<SnakeOrLadder>) -> Self {
        let span = start.span.start.min(end.span.start)..start.span.end.max(end.span.end);
        Self { start: start.as_usize().unwrap_or(0), end: end.as_usize().unwrap_or(0), kind, span }
    }

    /// The jumps that a phrase consists of, if it is nothing else.
    pub(super) fn all_in(phrase: &Phrase) -> Option<Vec<Self>> {
        if phrase.numbers.len() < 2 || phrase.has_any("word ?") && !phrase.has_any("-> from") {
            return None;
        }
        let (tokens, numbers) =
            (phrase.without("ladder snake jump square , ; ( ) [ ] { }"), &phrase.numbers);
        let jump = |start: &Cell, end: &Cell| Self::new(start, end, phrase.kind());
        let linked = regex!(r"^(?:[^N?]*(?: N -> N)+|(?: [-:*>])*(?:(?: N (?:to|:) N)+| N N))$");
        // `jump(2, 3)` is a call.
        if linked.is_match(&tokens)
            && !regex!(r"(?:jump|ladder|snake) \( N , N").is_match(&phrase.tokens)
        {
            return Some(numbers.chunks(2).map(|two| jump(&two[0], &two[1])).collect());
        }
        // `from 4 to 56`, or `{end: 56, start: 4}`, which may have other fields.
        let keyed = regex!(r"^(?: [-:*>=])*(?: (?:from|to)(?: [:=])? N){2}$").is_match(&tokens);
        if !keyed && (!phrase.has_any("{") || tokens.contains("N N")) {
            return None;
        }
        let tokens = phrase.without(": = square");
        let after = |key| numbers.get(tokens.split_once(key)?.0.matches('N').count());
        Some(vec![jump(after(" from N")?, after(" to N")?)])
    }

    fn add_to(&self, board: &mut Board) -> Result<(), Problem> {
        let (start, end, size, goal) = (self.start, self.end, board.size(), board.goal());
        let banned = |why| format!("LeetCode 909 allows no jump here: {why}; leave it out");
        let listed =
            |kind, way| format!("this is listed as a {kind}, but it does not go {way}; check it");
        let fault = match self.kind {
            _ if start.min(end) == 0 => "a jump is two squares, from 1 up; correct it".into(),
            _ if start.max(end) > goal => format!(
                "a {size} x {size} board ends at square {goal}; correct this jump, or pass `size`. \
                 LeetCode 909 has only square boards, up to {MAX_SIZE} x {MAX_SIZE}"
            ),
            _ if start == 1 => banned("play starts on square 1, so no roll lands there"),
            _ if !board.allows(start, end) => banned("the game ends on the last square"),
            _ if board.jump(start).is_some() => format!("square {start} has two jumps; keep one"),
            Some(SnakeOrLadder::Ladder) if end < start => listed("ladder", "up"),
            Some(SnakeOrLadder::Snake) if end > start => listed("snake", "down"),
            _ => {
                board.set_jump(start, end);
                return Ok(());
            }
        };
        problem(self.span.clone(), fault)
    }
}

#[derive(Clone, Default)]
pub(super) struct JumpList {
    pub(super) jumps: Vec<ListedJump>,
    /// The literals or the lines that hold them.
    pub(super) sources: Vec<Span>,
    /// The first thing that is wrong with its text.
    pub(super) problem: Option<Problem>,
    /// The side that its text gives.
    pub(super) size: Option<Result<usize, Problem>>,
    /// A word such as "ladders" says that these are jumps, and not just any pairs of numbers.
    pub(super) is_named: bool,
}

impl JumpList {
    pub(super) const NO_JUMP: &str = "this is no jump; write two squares, as in 4 -> 56";
    pub(super) const UNCLEAR: &str = "this may head the jumps, but it does not say that each has \
        its start first; head lines from,to or to,from, and write pairs in brackets as (start, end)";
    pub(super) const SECOND_BOARD: &str = "this may or may not be part of the board beside it; \
        join the two, or give each a title such as \"Board 2\"";

    /// The rows of a literal as jumps, unless they are more likely a matrix or ordinary code.
    pub(super) fn of_literal(text: &Text<'_>, name: &Phrase, literal: &Literal) -> Option<Self> {
        let mut list = Self { is_named: name.names_jumps(), ..Self::default() };
        let kind = name.kind();
        for row in &literal.items {
            // `Ladder(4, 56)`
            let callee =
                text.before(row.span.start).rsplit(|it: char| !it.is_alphanumeric()).next()?;
            let kind = || kind.or_else(|| Phrase::of(&text.plain, text.span_of(callee)).kind());
            let jumps = match &row.items[..] {
                cells if cells.iter().any(Cell::is_minus_one) => return None,
                cells @ [start, end] if is_pair(cells) => {
                    Some(vec![ListedJump::new(start, end, None)])
                }
                _ => ListedJump::all_in(&Phrase::of(&text.plain, row.span.clone())),
            };
            match jumps.filter(|jumps| jumps[0].start.min(jumps[0].end) > 0) {
                Some(jumps) => list.add(jumps, kind()),
                None => list.fault(row.span.clone(), Self::NO_JUMP),
            }
        }
        if list.problem.is_some() && (!list.is_named || list.jumps.is_empty()) {
            return None;
        }
        literal.code.iter().for_each(|code| list.fault(code.clone(), MAY_CHANGE));
        Some(list)
    }

    /// `kind` is for those that have none of their own.
    pub(super) fn add(&mut self, jumps: Vec<ListedJump>, kind: Option<SnakeOrLadder>) {
        self.jumps
            .extend(jumps.into_iter().map(|jump| ListedJump { kind: jump.kind.or(kind), ..jump }));
        self.is_named |= self.jumps.last().is_some_and(|jump| jump.kind.is_some());
    }

    pub(super) fn append(&mut self, other: Self) {
        self.jumps.extend(other.jumps);
        self.sources.extend(other.sources);
        self.is_named |= other.is_named;
        self.problem = self.problem.take().or(other.problem);
    }

    pub(super) fn fault(&mut self, span: Span, message: &str) {
        self.problem.get_or_insert_with(|| (span, message.into()));
    }

    /// The kinds that its jumps are listed as, or else that their directions make them.
    pub(super) fn kinds(&self) -> Vec<SnakeOrLadder> {
        let by_direction = |jump: &ListedJump| {
            if jump.start < jump.end { SnakeOrLadder::Ladder } else { SnakeOrLadder::Snake }
        };
        let has = |kind: &SnakeOrLadder| {
            self.jumps.iter().any(|it| it.kind.unwrap_or(by_direction(it)) == *kind)
        };
        [SnakeOrLadder::Ladder, SnakeOrLadder::Snake].into_iter().filter(has).collect()
    }

    pub(super) fn finding(&self, extent: Span, Options { from, size, .. }: Options) -> Finding {
        let board = self.size.clone().unwrap_or(Ok(size.unwrap_or(SIZE))).and_then(|side| {
            let mut board = self.problem.clone().map_or(Ok(Board::plain(side)), Err)?;
            self.jumps.iter().try_for_each(|jump| jump.add_to(&mut board)).map(|()| board)
        });
        let confidence = match (self.is_named || from == Some(Format::Jumps), self.jumps.len()) {
            (true, 0) if self.problem.is_some() => Confidence::Unsure,
            (true, _) => Confidence::Sure,
            (false, 2..) if board.is_ok() || self.problem.is_some() => Confidence::Unsure,
            (false, 4..) => Confidence::Unsure,
            (false, _) => Confidence::Code,
        };
        let assumes_size = size.is_none() && self.size.is_none();
        let note =
            assumes_size.then_some("this jump list is read as 10 x 10; pass `size` for another");
        let mut finding = Finding::new(extent, confidence, board);
        if !self.sources.is_empty() {
            finding.sources.clone_from(&self.sources);
        }
        Finding { notation: Notation::Jumps, assumes_size, note, ..finding }
    }
}
