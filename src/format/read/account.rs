//! What becomes of each finding: it is read, it is named, it stops the run, or it is ordinary code.

use std::collections::VecDeque;

use super::candidate::{Finding, Weight};
use super::error::{Notice, ReadError};
use super::window::Window;
use crate::format::Entry;

/// The most findings that wait to see whether the input has a firm one.
const MOST_HELD: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Item {
    Board(Box<Found>),
    /// Something that looks like a board, and why it was not read.
    Unread(Notice),
}

#[derive(Debug, PartialEq)]
pub struct Found {
    pub entry: Entry,
    /// The answer that its record claims.
    pub stored_rolls: Option<i64>,
    /// A guess that went into reading it.
    pub caveat: Option<String>,
    pub line: usize,
}

/// A finding with its place looked up, since the window moves on.
struct Placed {
    weight: Weight,
    outcome: Result<Item, ReadError>,
    /// What to say if it is passed over.
    unread: Option<Notice>,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) ready: VecDeque<Result<Item, ReadError>>,
    held: Vec<Placed>,
    has_firm: bool,
}

impl Ledger {
    pub(super) fn enter(&mut self, finding: Finding, window: &mut Window<'_>) {
        let Finding { extent, weight, outcome, stored_rolls, caveat } = finding;
        // Of ordinary code, only the first fault can matter.
        if weight == Weight::Code && (self.has_firm || (outcome.is_err() && !self.held.is_empty()))
        {
            return;
        }
        let lines = window.line_of(extent.start)..=window.line_of(extent.end.saturating_sub(1));
        let notice = |message: String| Notice { lines: lines.clone(), message };
        let unread = match (weight, &outcome) {
            (Weight::Code | Weight::Firm, _) => None,
            (_, Err(problem)) => Some(problem.message.as_str()),
            (Weight::Comment, Ok(_)) => {
                Some("this board is in a comment or in a record's other fields")
            }
            (Weight::Unsure, Ok(_)) => {
                Some("this may be a board, but the file has others; give it a file of its own")
            }
        };
        let unread = unread.map(|why| notice(why.to_owned()));
        let outcome = match outcome {
            Ok(entry) => {
                Ok(Item::Board(Found { entry, stored_rolls, caveat, line: *lines.start() }.into()))
            }
            Err(problem) => {
                Err(ReadError::Broken(notice(problem.message), window.excerpt(problem.span).into()))
            }
        };
        self.held.push(Placed { weight, outcome, unread });
        self.has_firm |= weight == Weight::Firm;
        if self.has_firm || self.held.len() > MOST_HELD {
            self.release(|placed| placed.weight == Weight::Firm);
        }
    }

    /// With no firm finding, the weightiest boards are read. With no board, the weightiest fault is the error.
    pub(super) fn close(&mut self) {
        let rank =
            |placed: &Placed| (placed.weight > Weight::Code, placed.outcome.is_ok(), placed.weight);
        match self.held.iter().map(rank).max() {
            Some(best) => self.release(|placed| rank(placed) == best),
            None if self.has_firm => {}
            None => self.ready.push_back(Err(ReadError::NoBoard)),
        }
    }

    fn release(&mut self, counts: impl Fn(&Placed) -> bool) {
        let unread = |placed: Placed| placed.unread.map(Item::Unread).map(Ok);
        let items = self.held.drain(..).filter_map(|placed| {
            if counts(&placed) { Some(placed.outcome) } else { unread(placed) }
        });
        self.ready.extend(items);
    }
}
