//! What becomes of each finding: it is read, it is named, it stops the run, or it is ordinary code.

use std::collections::VecDeque;

use super::error::{Notice, ReadError};
use super::parts::{Finding, Weight};
use super::window::Window;
use crate::format::Entry;

/// The most findings that wait to see whether the input has a weightier one.
const MOST_HELD: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Reading {
    Board(Box<Found>),
    /// Something that looks like a board, and why it was not read.
    Unread(Notice),
}

#[derive(Debug, PartialEq)]
pub struct Found {
    pub entry: Entry,
    /// The answer that its record claims.
    pub stored_rolls: Option<i64>,
    /// The guesses that went into reading it.
    pub caveats: Vec<String>,
    pub line: usize,
}

/// A finding with its place looked up, since the window moves on.
struct Placed {
    rank: Rank,
    outcome: Result<Reading, ReadError>,
    /// What to say if it is passed over.
    unread: Option<Notice>,
}

/// Where an input has no firm finding, a doubtful board counts before a doubtful fault.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Code { is_board: bool },
    Doubtful { is_board: bool, weight: Weight },
    Firm,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) ready: VecDeque<Result<Reading, ReadError>>,
    held: Vec<Placed>,
    /// The highest rank released so far. Only findings of this rank are read or refused.
    counted: Option<Rank>,
}

impl Ledger {
    pub(super) fn enter(&mut self, finding: Finding, window: &mut Window<'_>) {
        let Finding { extent, weight, outcome, stored_rolls, caveats } = finding;
        // Of ordinary code, only the first fault can matter.
        let has_another = self.counted.is_some() || !self.held.is_empty();
        if weight == Weight::Code && outcome.is_err() && has_another {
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
            Ok(entry) => Ok(Reading::Board(
                Found { entry, stored_rolls, caveats, line: *lines.start() }.into(),
            )),
            Err(problem) => {
                Err(ReadError::Broken(notice(problem.message), window.excerpt(problem.span).into()))
            }
        };
        let rank = match (weight, outcome.is_ok()) {
            (Weight::Code, is_board) => Rank::Code { is_board },
            (Weight::Unsure | Weight::Comment, is_board) => Rank::Doubtful { is_board, weight },
            (Weight::Firm, _) => Rank::Firm,
        };
        self.held.push(Placed { rank, outcome, unread });
        if weight == Weight::Firm || self.counted.is_some() || self.held.len() > MOST_HELD {
            self.release();
        }
    }

    pub(super) fn close(&mut self) {
        self.release();
        if self.counted.is_none() {
            self.ready.push_back(Err(ReadError::NoBoard));
        }
    }

    /// The findings of the highest rank so far are read, or are errors. The rest are named.
    fn release(&mut self) {
        self.counted = self.counted.max(self.held.iter().map(|placed| placed.rank).max());
        for Placed { rank, outcome, unread } in self.held.drain(..) {
            let named = || unread.map(Reading::Unread).map(Ok);
            self.ready.extend(if Some(rank) == self.counted { Some(outcome) } else { named() });
        }
    }
}
