//! Which known mistake a solution makes, if its answers leave no doubt.

use std::time::{Duration, Instant};

use super::error::JudgeError;
use super::process::Limits;
use super::reply::Reply;
use super::schedule::generated;
use super::subject::Subject;
use crate::board::{Board, MAX_SQUARES};
use crate::corpus;
use crate::corpus::catalogue::{MISTAKES, Mistake};
use crate::corpus::wrong::{Outcome, Solver};
use crate::solve::min_rolls;

/// Generated boards to put to the solution whatever the suspects do on them.
const PLAIN_PROBES: usize = 80;
/// Generated boards to look through for those on which a suspect fails.
const POOL: usize = 4_000;
/// Wrong answers to foretell before the search for more stops, and before a mistake may be named.
const AMPLE_EVIDENCE: usize = 30;
const LEAST_EVIDENCE: usize = 3;
const BUDGET: Duration = Duration::from_secs(10);

/// The one mistake that foretells every reply, right or wrong, on the corpus and many more boards.
pub(super) fn diagnose(
    subject: &Subject,
    limits: Limits,
    failure: (&Board, &Reply),
) -> Result<Option<&'static Mistake>, JudgeError> {
    let forms = |mistake: &'static Mistake| mistake.forms.iter().map(move |&form| (mistake, form));
    let mut suspects: Vec<(&Mistake, Solver)> = MISTAKES.iter().flat_map(forms).collect();
    suspects.retain(|(_, form)| fits(form.run(failure.0), failure.1));

    let corpus: Vec<Board> = corpus::committed()
        .into_iter()
        .map(|entry| entry.board)
        .filter(|board| subject.allows(board))
        .collect();
    let always = corpus.len() + PLAIN_PROBES;
    let (started, mut conversation) = (Instant::now(), subject.conversation());
    let (mut evidence, mut hangs) = (0, 0);
    for (index, board) in
        corpus.into_iter().chain(generated(subject, u64::MAX).take(POOL)).enumerate()
    {
        let is_settled = suspects.iter().all(|(mistake, _)| mistake.name == suspects[0].0.name);
        if suspects.is_empty() || (index >= always && is_settled && evidence >= AMPLE_EVIDENCE) {
            break;
        }
        if started.elapsed() > BUDGET {
            if index < always {
                return Ok(None);
            }
            break;
        }
        let right = Outcome::right(min_rolls(&board));
        let foretold: Vec<Outcome> = suspects.iter().map(|(_, form)| form.run(&board)).collect();
        let differ = foretold.iter().any(|&outcome| outcome != foretold[0]);
        let is_telling = differ || (foretold[0] != right && evidence < AMPLE_EVIDENCE);
        // A hang costs time, so a few must do, and none is worth waiting for that proves nothing.
        let is_unsure = foretold.contains(&Outcome::Unsure);
        let may_hang = is_unsure || foretold.contains(&Outcome::Hang);
        let is_waste =
            (is_settled || !differ) && (is_unsure || (may_hang && hangs >= LEAST_EVIDENCE));
        if is_waste || (index >= always && !is_telling) {
            continue;
        }
        let time = if may_hang { limits.time / 8 } else { limits.time };
        let reply = conversation.ask(&board, Limits { time, ..limits })?;
        evidence += usize::from(!reply.is_right_for(&board) && !is_unsure);
        hangs += usize::from(fits(Outcome::Hang, &reply) && !is_unsure);
        let mut foretold = foretold.into_iter();
        suspects.retain(|_| foretold.next().is_some_and(|outcome| fits(outcome, &reply)));
    }
    let first = suspects.first().map(|&(mistake, _)| mistake);
    Ok(first.filter(|first| {
        evidence >= LEAST_EVIDENCE && suspects.iter().all(|(other, _)| other.name == first.name)
    }))
}

fn fits(foretold: Outcome, reply: &Reply) -> bool {
    match (foretold, reply) {
        (Outcome::Answer(foretold), Reply::Answer(answer)) => foretold == *answer,
        (Outcome::Nonsense, Reply::Answer(answer)) => !(-1..=MAX_SQUARES as i64).contains(answer),
        (Outcome::Unsure, _)
        | (Outcome::Nonsense, Reply::Garbled(_))
        | (Outcome::Crash, Reply::Crash(_))
        | (Outcome::Hang, Reply::TimeLimit | Reply::MemoryLimit | Reply::OutputLimit) => true,
        _ => false,
    }
}
