//! Depth-first search with a memo, whose entries wrongly depend on the path that led to them.

use super::prediction::Prediction;
use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RecursionFlaw {
    /// Squares on the stack count as dead ends, and results are kept all the same.
    Memo { high_dice_first: bool },
    /// Nothing guards against a cycle.
    Unguarded,
}

#[derive(Clone, Copy)]
enum State {
    Unseen,
    OnTheStack,
    Done(Option<u32>),
}

pub(super) fn run(rules: &Rules, flaw: RecursionFlaw) -> Prediction {
    let mut states = vec![State::Unseen; rules.last + 1];
    states[rules.last] = State::Done(Some(0));
    rolls_from(1, rules, flaw, &mut states).map_or_else(|prediction| prediction, Prediction::right)
}

fn rolls_from(
    square: usize,
    rules: &Rules,
    flaw: RecursionFlaw,
    states: &mut [State],
) -> Result<Option<u32>, Prediction> {
    match states[square] {
        State::Done(rolls) => return Ok(rolls),
        State::OnTheStack if flaw == RecursionFlaw::Unguarded => return Err(Prediction::Crash),
        State::OnTheStack => return Ok(None),
        State::Unseen => states[square] = State::OnTheStack,
    }
    let mut moves = rules.moves(square)?;
    if flaw == (RecursionFlaw::Memo { high_dice_first: true }) {
        moves.reverse();
    }
    let mut best = None;
    for (_, end) in moves {
        best = best
            .into_iter()
            .chain(rolls_from(end, rules, flaw, states)?.map(|rolls| rolls + 1))
            .min();
    }
    states[square] = State::Done(best);
    Ok(best)
}
