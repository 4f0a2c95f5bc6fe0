//! Jump lists: a board as its snakes and ladders, in one list or two.

use super::candidate::{Content, Finding, Row, Weight, extent};
use super::error::Problem;
use super::lex::{Span, Text};
use super::line::names_jumps;
use super::literal::{Parser, Value};
use super::{Options, validate};
use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::format::Format;
use crate::format::contest::SIZE;

pub(super) struct JumpList {
    /// Each pair, and whether its list's name says that it goes up.
    pairs: Vec<(Row, Option<bool>)>,
    extent: Span,
    is_named: bool,
}

impl JumpList {
    /// One or more rows of two cells.
    pub(super) fn new(pairs: &[Row], is_named: bool) -> Self {
        Self {
            pairs: pairs.iter().map(|pair| (pair.clone(), None)).collect(),
            extent: extent(pairs),
            is_named,
        }
    }

    /// The rows as a list, if they are pairs of squares. `lead` is the text before them.
    pub(super) fn after(lead: &str, rows: &[Row]) -> Option<Self> {
        let name = lead
            .rsplit([';', '{', '(', ','])
            .find(|part| !part.is_empty())
            .unwrap_or("")
            .to_lowercase();
        let is_jump = |row: &Row| row.is_pair() && !row.has(|cell| cell.count() == Some(0));
        let mut list = rows.iter().all(is_jump).then(|| Self::new(rows, names_jumps(&name)))?;
        let (up, down) =
            (name.contains("ladder"), name.contains("snake") || name.contains("chute"));
        list.pairs.iter_mut().for_each(|(_, goes_up)| *goes_up = (up != down).then_some(up));
        Some(list)
    }

    /// The board of a record's lists, given as keys and values, unless one holds something else.
    pub(super) fn of_record(
        text: Text<'_>,
        lists: &[(Span, Span)],
        size: Option<Span>,
        extent: Span,
        options: Options,
    ) -> Option<Finding> {
        let mut whole = Self { pairs: Vec::new(), extent, is_named: true };
        for (key, value) in lists {
            text.get(value.clone()).starts_with(['[', '{', '(']).then_some(())?;
            match Parser::new(text.until(value.end), value.start).value(0).ok()? {
                Value::Rows(rows) => {
                    whole.pairs.extend(Self::after(text.get(key.clone()), &rows)?.pairs)
                }
                Value::Row(row) if row.cells.is_empty() => {}
                _ => return None,
            }
        }
        let Some(span) = size else { return Some(whole.finish(options)) };
        // Some count the side, and some the squares.
        let is_side = |side: &usize| {
            [*side, side * side].into_iter().any(|size| {
                Content::of(text.get(span.clone()).trim_matches('"'))
                    == Content::Integer(size as i32)
            })
        };
        Some(match (MIN_SIZE..=MAX_SIZE).rfind(is_side) {
            Some(side) => whole.finish(Options { size: Some(side), ..options }),
            None => Finding::new(
                whole.extent,
                Weight::Firm,
                Problem::at(
                    span,
                    format!(
                        "LeetCode 909 has only square boards, with a side from {MIN_SIZE} to {MAX_SIZE}; correct this size"
                    ),
                ),
            ),
        })
    }

    /// Whether all its jumps go up, or all down.
    fn way(&self) -> Option<bool> {
        let goes_up = |(pair, _): &(Row, _)| pair.cells[0].count() < pair.cells[1].count();
        self.pairs
            .first()
            .map(goes_up)
            .filter(|&first| self.pairs.iter().all(|pair| goes_up(pair) == first))
    }

    /// Whether one holds the ladders and the other the snakes.
    pub(super) fn is_completed_by(&self, other: &Self) -> bool {
        self.is_named == other.is_named && self.way().zip(other.way()).is_some_and(|(a, b)| a != b)
    }

    pub(super) fn append(&mut self, other: Self) {
        self.pairs.extend(other.pairs);
        self.extent.end = other.extent.end;
    }

    pub(super) fn finish(self, Options { from, size }: Options) -> Finding {
        let mut board = Board::plain(size.unwrap_or(SIZE));
        let outcome = self
            .pairs
            .iter()
            .try_for_each(|(pair, goes_up)| validate::jump(&mut board, pair, *goes_up));
        let weight = match (self.is_named || from == Some(Format::Jumps), &outcome) {
            (true, _) => Weight::Firm,
            (false, Ok(())) if self.pairs.len() > 1 => Weight::Unsure,
            (false, Err(_)) if self.pairs.len() > 3 => Weight::Unsure,
            _ => Weight::Code,
        };
        let caveat = size
            .is_none()
            .then(|| format!("this jump list is read as {SIZE} x {SIZE}; pass --size for another"));
        Finding { caveat, ..Finding::new(self.extent, weight, outcome.map(|()| board)) }
    }
}
