//! What the failing boards have in common, for a solver whose mistake may have no name.
//!
//! A *clue* is a condition that holds on every failing board, though on few enough boards of a
//! sample that this is unlikely to be chance. The clues are then *challenged*: failing boards are
//! edited until a clue no longer holds, and tried again. An edited board that still fails refutes
//! the clue, and the clues are chosen anew.

mod conditions;
mod pattern;
mod resemblance;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use conditions::Condition;

use super::recorder::Recorder;
use super::{Patience, Reply, Subject};
use crate::board::Board;
use crate::corpus::catalogue::Mistake;
use crate::hunt::edit::Editor;

const SAMPLE: usize = 2_000;
/// With this many failures, sampling stops once it has tried a quarter of [`SAMPLE`].
const AMPLE_FAILURES: usize = 150;
/// The highest chance that a clue would hold on all the sample's failures by luck.
const LUCK: f64 = 1e-4;
const MOST_CLUES: usize = 3;
/// A challenge tries up to this many edited boards, picked from ten times as many edits.
const CHALLENGERS: usize = 200;
const MOST_CHALLENGES: usize = 8;

#[derive(Default)]
pub(crate) struct Clues {
    /// Each held on every failing board that was tried.
    pub(crate) sentences: Vec<String>,
    /// The known mistake that predicts nearly all the answers.
    pub(crate) resembles: Option<&'static Mistake>,
}

/// Half of `time` goes to the sample, and half to the challenges.
pub(super) fn gather<S: Subject>(
    recorder: &mut Recorder<'_, S>,
    patience: Patience,
    time: Duration,
) -> Result<Clues, S::Error> {
    let (started, mut editor) = (Instant::now(), Editor::new());
    let mut sample: Vec<(Board, Reply)> = Vec::new();
    let mut wrong = 0;
    for (index, board) in recorder.generated(u64::MAX - 1).take(SAMPLE).enumerate() {
        if started.elapsed() > time / 2 || (wrong >= AMPLE_FAILURES && index >= SAMPLE / 4) {
            break;
        }
        // Nearly every generated board has every kind of jump, so no kind would stand out among the
        // failures. Two boards in five therefore lose some of their jumps.
        let thinned = (index % 5 < 2).then(|| editor.thinned(&board));
        let board = thinned.filter(|thinned| recorder.allows(thinned)).unwrap_or(board);
        let reply = recorder.ask(&board, patience)?;
        wrong += usize::from(!reply.is_right_for(&board));
        sample.push((board, reply));
    }

    let mut chosen = choose(&sample, recorder.failures());
    for _ in 0..MOST_CHALLENGES {
        let known = recorder.failures().len();
        let failing: Vec<Board> =
            recorder.failures().iter().map(|(board, _)| board.clone()).collect();
        let edits = (0..10 * CHALLENGERS).map(|_| editor.edit_one_of(&failing));
        let challengers = edits.filter(|board| !all_hold(&chosen, board) && recorder.allows(board));
        for board in challengers.take(CHALLENGERS).collect::<Vec<_>>() {
            if started.elapsed() < time {
                recorder.ask(&board, patience)?;
            }
        }
        if recorder.failures().len() == known {
            break;
        }
        chosen = choose(&sample, recorder.failures());
    }
    let sentences = sentences(&chosen, &sample, recorder.failures());
    Ok(Clues { sentences, resembles: resemblance::find(&sample) })
}

fn all_hold(conditions: &[Condition], board: &Board) -> bool {
    conditions.iter().all(|condition| (condition.holds)(board))
}

/// Takes the condition that rules out the most boards, then the best on those left, and so on.
fn choose(sample: &[(Board, Reply)], failures: &[(Board, Reply)]) -> Vec<Condition> {
    let failing: Vec<&Board> = failures.iter().map(|(board, _)| board).collect();
    let wrong = sample.iter().filter(|(board, reply)| !reply.is_right_for(board)).count();
    let mut left: Vec<&Board> = sample.iter().map(|(board, _)| board).collect();
    let (mut candidates, mut chosen) = (conditions::shared_by(&failing), Vec::new());
    while chosen.len() < MOST_CLUES {
        let share = |condition: &Condition| {
            let count = left.iter().filter(|board| (condition.holds)(board)).count();
            count as f64 / left.len() as f64
        };
        // A later clue must rule out half of the boards that are left: a weaker one is more often a
        // side effect than a cause.
        let max_share = if chosen.is_empty() { 1.0 } else { 0.5 };
        let shares = candidates.iter().map(share).enumerate();
        let best = shares
            .filter(|&(index, share)| share <= candidates[index].max_share.min(max_share))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((index, _)) =
            best.filter(|&(index, _)| luck(&candidates[index], &left, wrong) <= LUCK)
        else {
            break;
        };
        let condition = candidates.remove(index);
        left.retain(|board| (condition.holds)(board));
        chosen.push(condition);
    }
    chosen
}

/// The chance that a condition holds on `wrong` boards that are picked at random. A board that comes
/// many times, as the empty ones do, counts once.
fn luck(condition: &Condition, boards: &[&Board], wrong: usize) -> f64 {
    let distinct = HashSet::<&Board>::from_iter(boards.iter().copied());
    let holding = distinct.iter().filter(|board| (condition.holds)(board)).count();
    (holding as f64 / distinct.len() as f64).powi(wrong as i32)
}

fn sentences(
    chosen: &[Condition],
    sample: &[(Board, Reply)],
    failures: &[(Board, Reply)],
) -> Vec<String> {
    let mut sentences: Vec<String> =
        chosen.iter().map(|condition| format!("It fails only when {}.", condition.text)).collect();
    let such: Vec<_> = sample.iter().filter(|(board, _)| all_hold(chosen, board)).collect();
    let wrong = such.iter().filter(|(board, reply)| !reply.is_right_for(board)).count();
    match (chosen.is_empty(), such.len()) {
        (false, 20..) if wrong == such.len() => {
            sentences.push("It failed on every such board.".to_owned())
        }
        (true, tried @ 20..) if 10 * wrong >= 8 * tried => {
            sentences.push(format!("It failed on {wrong} of {tried} boards, of every kind."));
        }
        _ => {}
    }
    sentences.extend(pattern::of(failures).map(|pattern| format!("When it is wrong, {pattern}.")));
    sentences
}
