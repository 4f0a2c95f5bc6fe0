//! How much work a step may do.

use std::time::{Duration, Instant};

use super::reply::{Reply, Timeout};
use super::solver::Solver;
use crate::board::Board;

/// A limit on one step, such as shrinking.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    /// The sum of the boards' [costs](Solver::cost). This gives the same result on any machine.
    Cost(usize),
}

/// A budget that is being spent.
pub(super) struct Meter {
    budget: Budget,
    started: Instant,
    cost: usize,
}

impl Meter {
    pub(super) fn start(budget: Budget) -> Self {
        Self { budget, started: Instant::now(), cost: 0 }
    }

    /// Runs the solver on a board, and counts that.
    pub(super) fn solve<S: Solver>(
        &mut self,
        solver: &mut S,
        board: &Board,
        timeout: Timeout,
    ) -> Result<Reply, S::Error> {
        let reply = solver.solve(board, timeout)?;
        self.cost += solver.cost(&reply, timeout);
        Ok(reply)
    }

    /// How much of the budget is spent, from 0 to 1.
    pub(super) fn share_spent(&self) -> f64 {
        let (spent, all) = match self.budget {
            Budget::Time(time) => (self.started.elapsed().as_secs_f64(), time.as_secs_f64()),
            Budget::Cost(cost) => (self.cost as f64, cost as f64),
        };
        if spent < all { spent / all } else { 1.0 }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.share_spent() >= 1.0
    }
}
