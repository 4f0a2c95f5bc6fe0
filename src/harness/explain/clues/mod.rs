//! What the failing boards have in common, for a solver whose mistake may have no name.
//!
//! A *clue* is a condition that holds on every failing board, or a pattern that every wrong answer
//! has. It is first found in a sample of boards. Then it is *challenged*: the solver meets
//! boards that were made to break the clue, and one that does break it ends it. A clue
//! whose challenge does not fit the budget is not given.

mod conditions;
mod pattern;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use conditions::Condition;
use pattern::AnswerPattern;

use super::recorder::Recorder;
use crate::board::Board;
use crate::harness::boards::edit::Editor;
use crate::harness::boards::{generated, is_allowed};
use crate::harness::budget::{Budget, Meter};
use crate::harness::corpus::corpus_for;
use crate::harness::reply::{Reply, Timeout};
use crate::harness::solver::Solver;
use crate::site::Site;
use crate::solve::min_rolls;

const SAMPLE_SIZE: usize = 2_000;
/// With this many failures, sampling stops once it has tried a quarter of [`SAMPLE_SIZE`].
const ENOUGH_FAILURES: usize = 150;
/// A condition is dropped if it is likelier than this to hold on all the failures by coincidence.
const MAX_CHANCE_OF_COINCIDENCE: f64 = 1e-4;
/// The largest share of the sample on which the first condition may hold.
const MAX_FIRST_SHARE: f64 = 0.85;
/// The largest share of those boards on which a second may hold. A weak second condition is more
/// often a side effect than a cause.
const MAX_SECOND_SHARE: f64 = 0.5;
/// Boards made for each challenge. One that was seen before, or cannot break the clue, is not run.
const BOARDS_PER_CHALLENGE: usize = 3_000;
const MAX_CHALLENGES: usize = 20;

/// The clues as sentences, the plainest first. `failure` is the one that is reported.
pub(super) fn gather<S: Solver>(
    recorder: &mut Recorder<'_, S>,
    site: Option<Site>,
    failure: (&Board, &Reply),
    budget: Budget,
) -> Result<Vec<String>, S::Error> {
    if let Some(sentence) = about_every_answer(recorder, site, failure, budget)? {
        return Ok(vec![sentence]);
    }
    let mut finder = ClueFinder::new(recorder, site, budget)?;
    let (conditions, pattern) = finder.clues()?;
    // On which boards a solver exceeds a limit depends on the machine, and so would the counts.
    let is_steady = !finder.recorder.has_met_a_limit();
    Ok(if is_steady { finder.sentences(&conditions, pattern.as_ref()) } else { Vec::new() })
}

/// Says so if every answer on the corpus is the same as in `failure`, or is off by as much.
fn about_every_answer<S: Solver>(
    solver: &mut S,
    site: Option<Site>,
    (board, reply): (&Board, &Reply),
    budget: Budget,
) -> Result<Option<String>, S::Error> {
    let (mut patterns, mut meter) = (AnswerPattern::exact(board, reply), Meter::start(budget));
    let is_reachable = |board: &Board| min_rolls(board).is_some();
    let corpus = Vec::from_iter(corpus_for(site).iter().map(|case| &case.board));
    for &board in &corpus {
        if patterns.is_empty() || meter.is_spent() {
            return Ok(None);
        }
        let reply = meter.solve(solver, board, Timeout::Full)?;
        patterns.retain(|pattern| match pattern {
            AnswerPattern::OffBy(_) if !is_reachable(board) => true,
            _ => pattern.fits(board, &reply),
        });
    }
    Ok(patterns.first().map(|pattern| match pattern {
        AnswerPattern::Same(_) => {
            format!("Every answer was {pattern}, on all {} boards of the corpus.", corpus.len())
        }
        _ => format!(
            "Every answer was {pattern}, on all {} boards of the corpus whose goal can be reached.",
            corpus.iter().filter(|board| is_reachable(board)).count()
        ),
    }))
}

struct ClueFinder<'a, 'b, S> {
    recorder: &'a mut Recorder<'b, S>,
    site: Option<Site>,
    /// The sample may take a quarter of the budget, and the challenges the rest.
    meter: Meter,
    editor: Editor,
    /// Boards that were drawn with no regard to the solver, each once.
    sample: Vec<Board>,
    failures_in_sample: usize,
}

/// How a challenge ended.
#[derive(PartialEq)]
enum Challenge {
    Survived,
    Broken,
    OverBudget,
}

impl<'a, 'b, S: Solver> ClueFinder<'a, 'b, S> {
    /// Tries the sample.
    fn new(
        recorder: &'a mut Recorder<'b, S>,
        site: Option<Site>,
        budget: Budget,
    ) -> Result<Self, S::Error> {
        let (mut meter, mut editor) = (Meter::start(budget), Editor::new());
        let (mut sample, mut seen, mut failures) = (Vec::new(), HashSet::new(), 0);
        let mut generated = generated(site, u64::MAX - 1);
        for index in 0..SAMPLE_SIZE {
            if meter.share_spent() > 0.25
                || recorder.has_met_a_limit()
                || (failures >= ENOUGH_FAILURES && index >= SAMPLE_SIZE / 4)
            {
                break;
            }
            // Nearly every generated board has every kind of jump, so among those alone no kind
            // would stand out. Every other board is plain random, and many have few jumps.
            let random = (index % 2 == 0).then(|| editor.random_of_any_size());
            let board = random.filter(|board| is_allowed(site, board)).or_else(|| generated.next());
            if let Some(board) = board.filter(|board| seen.insert(board.clone())) {
                let reply = meter.solve(recorder, &board, Timeout::Full)?;
                failures += usize::from(!reply.is_right_for(&board));
                sample.push(board);
            }
        }
        Ok(Self { recorder, site, meter, editor, sample, failures_in_sample: failures })
    }

    /// The clues that survived their challenges, and hold on every failure that any challenge found.
    fn clues(&mut self) -> Result<(Vec<Condition>, Option<AnswerPattern>), S::Error> {
        let mut survivors = HashSet::new();
        let mut pattern = None;
        for _ in 0..MAX_CHALLENGES {
            let conditions = self.best_conditions();
            let outcome = match (
                conditions.iter().find(|new| !survivors.contains(&new.text)),
                self.best_pattern(),
            ) {
                (Some(condition), _) => {
                    let outcome = self.challenge_condition(condition)?;
                    if outcome == Challenge::Survived {
                        survivors.insert(condition.text.clone());
                    }
                    outcome
                }
                (None, Some(best)) if pattern.as_ref() != Some(&best) => {
                    let outcome = self.challenge_pattern(&best)?;
                    pattern = Some(best).filter(|_| outcome == Challenge::Survived);
                    outcome
                }
                _ => break,
            };
            if outcome == Challenge::OverBudget {
                break;
            }
        }
        let mut conditions = self.best_conditions();
        conditions.retain(|condition| survivors.contains(&condition.text));
        Ok((conditions, pattern.filter(|pattern| Some(pattern) == self.best_pattern().as_ref())))
    }

    /// The condition that rules out the most boards of the sample, then the best on those left.
    fn best_conditions(&self) -> Vec<Condition> {
        let failing = Vec::from_iter(self.recorder.failures().iter().map(|(board, _)| board));
        let mut left = Vec::from_iter(&self.sample);
        let (mut candidates, mut chosen) = (conditions::shared_by(&failing), Vec::new());
        let failures = self.failures_in_sample as f64;
        for max_share in [MAX_FIRST_SHARE, MAX_SECOND_SHARE] {
            let telling_share = |condition: &Condition| {
                let holding = left.iter().filter(|board| (condition.holds)(board)).count() as f64;
                let share = holding / left.len() as f64;
                let is_telling = share <= max_share
                    && share.powf(failures) <= MAX_CHANCE_OF_COINCIDENCE
                    && failures / holding >= condition.min_failure_rate;
                is_telling.then_some(share)
            };
            let shares = candidates.iter().enumerate();
            let shares = shares.filter_map(|(index, new)| Some((index, telling_share(new)?)));
            let Some((best, _)) = shares.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            let condition = candidates.remove(best);
            left.retain(|board| (condition.holds)(board));
            chosen.push(condition);
        }
        chosen
    }

    fn best_pattern(&self) -> Option<AnswerPattern> {
        AnswerPattern::of(self.recorder.failures())
            .filter(|_| self.failures_in_sample >= pattern::MIN_FAILURES)
    }

    fn challenge_condition(&mut self, condition: &Condition) -> Result<Challenge, S::Error> {
        let make = |board, editor: &mut Editor| {
            Some((condition.undo)(board, editor)).filter(|board| !(condition.holds)(board))
        };
        self.challenge(make, |_, _| true)
    }

    fn challenge_pattern(&mut self, pattern: &AnswerPattern) -> Result<Challenge, S::Error> {
        self.challenge(|board, _| Some(board), |board, wrong| !pattern.fits(board, wrong))
    }

    /// Passes random and edited boards through `make`, and tries them until a failure `breaks` the
    /// clue.
    fn challenge(
        &mut self,
        make: impl Fn(Board, &mut Editor) -> Option<Board>,
        breaks: impl Fn(&Board, &Reply) -> bool,
    ) -> Result<Challenge, S::Error> {
        let before = self.meter.share_spent();
        for index in 0..BOARDS_PER_CHALLENGE {
            // Stop early if at this rate the budget would not last the challenge.
            let share_due = 0.1 + 0.9 * index as f64 / BOARDS_PER_CHALLENGE as f64;
            if self.meter.share_spent() - before >= share_due * (1.0 - before)
                || self.recorder.has_met_a_limit()
            {
                return Ok(Challenge::OverBudget);
            }
            // The smallest of three, since a solver's time grows with the number of squares.
            let picks = [(); 3].map(|()| &self.editor.pick(self.recorder.failures()).0);
            let failure = picks.into_iter().min_by_key(|board| board.size()).unwrap_or(picks[0]);
            let board = if index % 2 == 0 {
                self.editor.edited(failure)
            } else {
                self.editor.random_like(failure)
            };
            let board = make(board, &mut self.editor);
            if let Some(board) =
                board.filter(|new| self.recorder.is_new(new) && is_allowed(self.site, new))
            {
                let reply = self.meter.solve(self.recorder, &board, Timeout::Full)?;
                if !reply.is_right_for(&board) && breaks(&board, &reply) {
                    return Ok(Challenge::Broken);
                }
            }
        }
        Ok(Challenge::Survived)
    }

    fn sentences(&self, conditions: &[Condition], pattern: Option<&AnswerPattern>) -> Vec<String> {
        let (failures, tried) = (self.recorder.failures().len(), self.sample.len());
        let mut sentences = Vec::from_iter(conditions.iter().map(|Condition { text, holds, .. }| {
            let others = self.recorder.tried().filter(|board| !holds(board)).count();
            format!("All {failures} failures seen were on boards where {text}. It passed all {others} boards tried where that is not so.")
        }));
        if conditions.is_empty() && tried >= 20 && 10 * self.failures_in_sample >= 8 * tried {
            let failures = self.failures_in_sample;
            sentences.push(format!("It failed on {failures} of {tried} assorted boards."));
        }
        if let Some(pattern) = pattern {
            let is_exact = matches!(pattern, AnswerPattern::Same(_) | AnswerPattern::OffBy(_));
            let place = if is_exact { 0 } else { sentences.len() };
            sentences.insert(place, format!("All {failures} wrong answers seen were {pattern}."));
        }
        sentences
    }
}
