//! Which known mistake a solver makes, if exactly one fits its answers.
//!
//! Every wrong solver of the catalogue starts as a candidate, and is dropped when it fails to
//! predict a reply.

use crate::board::Board;
use crate::harness::boards::generated;
use crate::harness::budget::{Budget, Meter};
use crate::harness::corpus::corpus_for;
use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
use crate::harness::mistakes::{Prediction, WrongSolver};
use crate::harness::reply::{Reply, Timeout};
use crate::harness::solver::Solver;
use crate::site::Site;
use crate::solve::min_rolls;

/// Generated boards to try even if they neither tell the candidates apart nor add evidence.
const REQUIRED_PROBES: usize = 80;
/// Generated boards to look through for those on which a candidate fails.
const POOL: usize = 4_000;
/// Wrong replies that a mistake must have predicted before it is named.
const MIN_EVIDENCE: usize = 3;
/// Predicted wrong replies after which there is no need to look for more.
const ENOUGH_EVIDENCE: usize = 30;
/// A crash costs a restart, and a hang a wait. After this many, a board that is predicted to cause
/// another is tried only to tell two mistakes apart.
const COSTLY: [(Prediction, usize); 2] =
    [(Prediction::Crash, 15), (Prediction::Hang, MIN_EVIDENCE)];

/// The one mistake that predicts every reply, right or wrong, on the corpus and many more boards.
pub(super) fn diagnose<S: Solver>(
    solver: &mut S,
    site: Option<Site>,
    (board, reply): (&Board, &Reply),
    budget: Budget,
) -> Result<Option<&'static Mistake>, S::Error> {
    let mut candidates = Candidates::all();
    candidates.keep_those_that_fit(&candidates.predict(board), reply);

    let corpus = corpus_for(site).iter().map(|case| case.board.clone());
    let required = corpus.len() + REQUIRED_PROBES;
    let pool = corpus.chain(generated(site, u64::MAX).take(POOL));
    let (mut meter, mut evidence, mut replies) = (Meter::start(budget), 0, Vec::<Reply>::new());
    for (index, board) in pool.enumerate() {
        let is_settled = candidates.only_mistake().is_some();
        let is_optional = index >= required;
        let is_late = meter.is_spent();
        if candidates.0.is_empty() || (is_late && !is_optional) {
            return Ok(None);
        }
        if is_late || (is_optional && is_settled && evidence >= ENOUGH_EVIDENCE) {
            break;
        }
        let predicted = candidates.predict(&board);
        let differ = predicted.iter().any(|&prediction| prediction != predicted[0]);
        let adds_evidence =
            predicted[0] != Prediction::right(min_rolls(&board)) && evidence < ENOUGH_EVIDENCE;
        let is_unsure = predicted.contains(&Prediction::Unsure);
        let may_hang = is_unsure || predicted.contains(&Prediction::Hang);
        let is_costly = is_unsure
            || COSTLY.iter().any(|(prediction, enough)| {
                let seen = || replies.iter().filter(|reply| reply.fits(*prediction)).count();
                predicted.contains(prediction) && seen() >= *enough
            });
        if (is_costly && (is_settled || !differ)) || (is_optional && !differ && !adds_evidence) {
            continue;
        }
        let timeout = if may_hang { Timeout::Short } else { Timeout::Full };
        let reply = meter.solve(solver, &board, timeout)?;
        evidence += usize::from(!reply.is_right_for(&board) && !is_unsure);
        candidates.keep_those_that_fit(&predicted, &reply);
        replies.extend((!is_unsure).then_some(reply));
    }
    Ok(candidates.only_mistake().filter(|_| evidence >= MIN_EVIDENCE))
}

/// The forms of mistakes that have predicted every reply so far.
struct Candidates(Vec<(&'static Mistake, WrongSolver)>);

impl Candidates {
    fn all() -> Self {
        let forms =
            |mistake: &'static Mistake| mistake.forms.iter().map(move |&form| (mistake, form));
        Self(MISTAKES.iter().flat_map(forms).collect())
    }

    fn predict(&self, board: &Board) -> Vec<Prediction> {
        self.0.iter().map(|(_, form)| form.run(board)).collect()
    }

    fn keep_those_that_fit(&mut self, predicted: &[Prediction], reply: &Reply) {
        let mut predicted = predicted.iter();
        self.0.retain(|_| predicted.next().is_some_and(|&prediction| reply.fits(prediction)));
    }

    fn only_mistake(&self) -> Option<&'static Mistake> {
        let &(first, _) = self.0.first()?;
        self.0.iter().all(|(other, _)| other.name == first.name).then_some(first)
    }
}
