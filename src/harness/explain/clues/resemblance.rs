//! The known mistake that predicts nearly all of a solver's answers, but perhaps not all.

use crate::board::Board;
use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
use crate::harness::mistakes::{Prediction, WrongSolver};
use crate::harness::reply::Reply;

/// The fewest wrong replies to base a guess on.
const MIN_EVIDENCE: usize = 10;
const MAX_BOARDS: usize = 600;

/// The mistake with strictly the fewest mispredictions, if they number at most 10% of the wrong
/// replies and 5% of all.
pub(super) fn find(sample: &[(Board, Reply)]) -> Option<&'static Mistake> {
    let mut sample: Vec<&(Board, Reply)> = sample.iter().take(MAX_BOARDS).collect();
    // The wrong replies go first, since they rule out most mistakes at once.
    sample.sort_by_cached_key(|(board, reply)| reply.is_right_for(board));
    let wrong = sample.partition_point(|(board, reply)| !reply.is_right_for(board));
    if wrong < MIN_EVIDENCE {
        return None;
    }
    let allowed = (wrong / 10).min(sample.len() / 20);
    let misses = |form: &WrongSolver| {
        let missed =
            sample.iter().enumerate().filter(|(index, (board, reply))| match form.run(board) {
                Prediction::Unsure => *index < wrong,
                predicted => !reply.fits(predicted),
            });
        missed.take(allowed + 1).count()
    };
    let mut ranked: Vec<(usize, &Mistake)> = MISTAKES
        .iter()
        .filter_map(|mistake| Some((mistake.forms.iter().map(misses).min()?, mistake)))
        .collect();
    ranked.sort_by_key(|&(misses, _)| misses);
    let (fewest, best) = ranked[0];
    (fewest <= allowed && fewest < ranked[1].0).then_some(best)
}
