//! A subject that records every wrong reply, so that the clues can be checked against them all.

use std::collections::HashSet;

use super::{Patience, Reply, Subject};
use crate::board::Board;
use crate::corpus::Case;
use crate::hunt::Boards;

pub(super) struct Recorder<'a, S> {
    subject: &'a mut S,
    failures: Vec<(Board, Reply)>,
    seen: HashSet<Board>,
}

impl<'a, S> Recorder<'a, S> {
    pub(super) fn new(subject: &'a mut S, first_failure: (Board, Reply)) -> Self {
        let seen = HashSet::from([first_failure.0.clone()]);
        Self { subject, failures: vec![first_failure], seen }
    }

    /// The boards that failed, each once, with the first wrong reply to each.
    pub(super) fn failures(&self) -> &[(Board, Reply)] {
        &self.failures
    }
}

impl<S: Subject> Subject for Recorder<'_, S> {
    type Error = S::Error;

    fn ask(&mut self, board: &Board, patience: Patience) -> Result<Reply, S::Error> {
        let reply = self.subject.ask(board, patience)?;
        if !reply.is_right_for(board) && self.seen.insert(board.clone()) {
            self.failures.push((board.clone(), reply.clone()));
        }
        Ok(reply)
    }

    fn forget(&mut self) -> bool {
        self.subject.forget()
    }

    fn allows(&self, board: &Board) -> bool {
        self.subject.allows(board)
    }

    fn corpus(&self) -> &'static [Case] {
        self.subject.corpus()
    }

    fn generated(&self, seed: u64) -> Boards {
        self.subject.generated(seed)
    }
}
