//! Why a solver fails a board: a known mistake if one fits, else clues and a lead, as a report.

mod clues;
mod diagnose;
mod failure;
mod lead;
mod reach;
mod recorder;
mod report;

use std::time::Duration;

use clues::Clues;

use super::reply::Reply;
use super::solver::Solver;
use crate::board::Board;
use crate::site::Site;

pub use failure::{Cause, Failure};
pub(super) use recorder::Recorder;

/// The cause of a failure that repeats in a fresh solver. Naming the mistake may take `time`, and
/// gathering clues as long again.
pub(super) fn explain<S: Solver>(
    recorder: &mut Recorder<'_, S>,
    site: Option<Site>,
    (board, reply): (&Board, &Reply),
    time: Duration,
) -> Result<Cause, S::Error> {
    let mistake = diagnose::diagnose(recorder, site, (board, reply), time)?;
    // Gathering clues is slow if the solver crashes or hangs, and they add little once the mistake
    // has a name.
    let mut clues = match (mistake, reply) {
        (Some(_), Reply::Fault(..)) => Clues::default(),
        _ => clues::gather(recorder, site, reply.timeout(), time)?,
    };
    clues.resembles.take_if(|_| mistake.is_some());
    Ok(Cause::Board(mistake, clues))
}
