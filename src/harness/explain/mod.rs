//! Why a solver fails a board: a known mistake if one fits, else clues, and a lead, as a report.

mod clues;
mod diagnose;
mod failure;
mod lead;
mod reach;
mod recorder;
mod report;
mod slow;

use super::budget::Budget;
use super::reply::Reply;
use super::solver::Solver;
use crate::board::Board;
use crate::site::Site;

pub use failure::{Cause, Failure};
pub(super) use recorder::Recorder;
pub(super) use slow::too_slow;

/// The cause of a failure that repeats in a fresh solver. Each of its steps may take the whole `budget`.
pub(super) fn explain<S: Solver>(
    recorder: &mut Recorder<'_, S>,
    site: Option<Site>,
    (board, reply): (&Board, &Reply),
    budget: Budget,
) -> Result<Cause, S::Error> {
    Ok(match diagnose::diagnose(recorder, site, (board, reply), budget)? {
        Some(mistake) => Cause::Mistake(mistake),
        // A clue needs many failures, and each of these would be a long wait.
        None if reply.is_over_a_limit() => Cause::Board(Vec::new()),
        None => Cause::Board(clues::gather(recorder, site, (board, reply), budget)?),
    })
}
