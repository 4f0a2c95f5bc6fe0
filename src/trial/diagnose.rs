//! Which known mistake a solver makes, if its answers leave no doubt.
//!
//! Every wrong solver of the catalogue starts as a *suspect*, and is dropped when it fails to
//! predict a reply.

use std::time::{Duration, Instant};

use super::{Patience, Reply, Subject};
use crate::board::Board;
use crate::corpus::catalogue::{MISTAKES, Mistake};
use crate::corpus::wrong::{Outcome, Solver};
use crate::solve::min_rolls;

/// Generated boards to try even if they neither tell the suspects apart nor add evidence.
const COMPULSORY_PROBES: usize = 80;
/// Generated boards to look through for those on which a suspect fails.
const POOL: usize = 4_000;
/// Wrong replies that a mistake must have predicted before it is named.
const LEAST_EVIDENCE: usize = 3;
/// Predicted wrong replies after which there is no need to look for more.
const AMPLE_EVIDENCE: usize = 30;
/// A crash costs a restart, and a hang a wait. After this many, a board that is predicted to cause
/// another is tried only to tell two mistakes apart.
const COSTLY: [(Outcome, usize); 2] = [(Outcome::Crash, 15), (Outcome::Hang, LEAST_EVIDENCE)];

/// The one mistake that predicts every reply, right or wrong, on the corpus and many more boards.
pub(super) fn diagnose<S: Subject>(
    subject: &mut S,
    (board, reply): (&Board, &Reply),
    time: Duration,
) -> Result<Option<&'static Mistake>, S::Error> {
    let mut suspects = Suspects::all();
    suspects.keep_those_that_fit(&suspects.predict(board), reply);

    let boards: Vec<Board> = subject.corpus().iter().map(|case| case.board.clone()).collect();
    let compulsory = boards.len() + COMPULSORY_PROBES;
    let pool = boards.into_iter().chain(subject.generated(u64::MAX).take(POOL));
    let (started, mut evidence, mut replies) = (Instant::now(), 0, Vec::<Reply>::new());
    for (index, board) in pool.enumerate() {
        let is_settled = suspects.only_mistake().is_some();
        let is_optional = index >= compulsory;
        let is_late = started.elapsed() > time;
        if suspects.0.is_empty() || (is_late && !is_optional) {
            return Ok(None);
        }
        if is_late || (is_optional && is_settled && evidence >= AMPLE_EVIDENCE) {
            break;
        }
        let predicted = suspects.predict(&board);
        let differ = predicted.iter().any(|&outcome| outcome != predicted[0]);
        let adds_evidence =
            predicted[0] != Outcome::right(min_rolls(&board)) && evidence < AMPLE_EVIDENCE;
        let is_unsure = predicted.contains(&Outcome::Unsure);
        let may_hang = is_unsure || predicted.contains(&Outcome::Hang);
        let is_costly = is_unsure
            || COSTLY.iter().any(|(outcome, enough)| {
                let seen = || replies.iter().filter(|reply| reply.fits(*outcome)).count();
                predicted.contains(outcome) && seen() >= *enough
            });
        if (is_costly && (is_settled || !differ)) || (is_optional && !differ && !adds_evidence) {
            continue;
        }
        let reply = subject.ask(&board, if may_hang { Patience::Short } else { Patience::Full })?;
        evidence += usize::from(!reply.is_right_for(&board) && !is_unsure);
        suspects.keep_those_that_fit(&predicted, &reply);
        replies.extend((!is_unsure).then_some(reply));
    }
    Ok(suspects.only_mistake().filter(|_| evidence >= LEAST_EVIDENCE))
}

/// The forms of mistakes that have predicted every reply so far.
struct Suspects(Vec<(&'static Mistake, Solver)>);

impl Suspects {
    fn all() -> Self {
        let forms =
            |mistake: &'static Mistake| mistake.forms.iter().map(move |&form| (mistake, form));
        Self(MISTAKES.iter().flat_map(forms).collect())
    }

    fn predict(&self, board: &Board) -> Vec<Outcome> {
        self.0.iter().map(|(_, form)| form.run(board)).collect()
    }

    fn keep_those_that_fit(&mut self, predicted: &[Outcome], reply: &Reply) {
        let mut predicted = predicted.iter();
        self.0.retain(|_| predicted.next().is_some_and(|&outcome| reply.fits(outcome)));
    }

    fn only_mistake(&self) -> Option<&'static Mistake> {
        let &(first, _) = self.0.first()?;
        self.0.iter().all(|(other, _)| other.name == first.name).then_some(first)
    }
}
