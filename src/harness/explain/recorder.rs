//! A wrapper that records each board that a solver runs and each wrong reply, so that clues can be
//! checked against them all.

use std::collections::HashSet;

use crate::board::Board;
use crate::harness::reply::{Reply, Timeout};
use crate::harness::solver::Solver;

pub(crate) struct Recorder<'a, S> {
    solver: &'a mut S,
    failures: Vec<(Board, Reply)>,
    tried: HashSet<Board>,
    failed: HashSet<Board>,
    has_met_a_limit: bool,
}

impl<'a, S> Recorder<'a, S> {
    pub(crate) fn new(solver: &'a mut S, first_failure: (Board, Reply)) -> Self {
        let failed = HashSet::from([first_failure.0.clone()]);
        Self {
            solver,
            failures: vec![first_failure],
            tried: failed.clone(),
            failed,
            has_met_a_limit: false,
        }
    }

    fn record(&mut self, board: &Board, reply: Reply) -> Reply {
        self.tried.insert(board.clone());
        self.has_met_a_limit |= reply.is_over_a_limit();
        if !reply.is_right_for(board) && self.failed.insert(board.clone()) {
            self.failures.push((board.clone(), reply.clone()));
        }
        reply
    }

    /// The boards that failed, each once, with the first wrong reply to each.
    pub(super) fn failures(&self) -> &[(Board, Reply)] {
        &self.failures
    }

    /// Every board that it has met, each once.
    pub(super) fn tried(&self) -> impl Iterator<Item = &Board> {
        self.tried.iter()
    }

    pub(super) fn has_met_a_limit(&self) -> bool {
        self.has_met_a_limit
    }

    pub(super) fn is_new(&self, board: &Board) -> bool {
        !self.tried.contains(board)
    }
}

impl<S: Solver> Solver for Recorder<'_, S> {
    type Error = S::Error;
    const CAN_RESTART: bool = S::CAN_RESTART;

    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, S::Error> {
        let reply = self.solver.solve(board, timeout)?;
        Ok(self.record(board, reply))
    }

    fn solve_after(
        &mut self,
        earlier: impl Iterator<Item = Board>,
        board: &Board,
    ) -> Result<Reply, S::Error> {
        let reply = self.solver.solve_after(earlier, board)?;
        Ok(self.record(board, reply))
    }

    fn cost(&self, reply: &Reply, timeout: Timeout) -> usize {
        self.solver.cost(reply, timeout)
    }

    fn restart(&mut self) {
        self.solver.restart();
    }

    fn printed(&self) -> Option<String> {
        self.solver.printed()
    }
}
