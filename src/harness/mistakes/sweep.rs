//! Dynamic programming that sweeps the squares in order, as if the board had no cycles.

use super::prediction::Prediction;
use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SweepFlaw {
    /// Pushes counts up from square 1, this many times.
    Forward(usize),
    /// The same, as many times as the board has rows.
    ForwardPerRow,
    /// Pulls counts down from the goal, this many times.
    Backward(usize),
}

pub(super) fn run(rules: &Rules, flaw: SweepFlaw) -> Prediction {
    let (passes, is_forward) = match flaw {
        SweepFlaw::Forward(passes) => (passes, true),
        SweepFlaw::ForwardPerRow => (rules.size, true),
        SweepFlaw::Backward(passes) => (passes, false),
    };
    let (source, sink) = if is_forward { (1, rules.last) } else { (rules.last, 1) };
    let mut rolls: Vec<Option<u32>> = vec![None; rules.last + 1];
    rolls[source] = Some(0);
    for step in (0..passes).flat_map(|_| 1..rules.last) {
        let square = if is_forward { step } else { rules.last - step };
        for (_, end) in rules.moves(square).unwrap_or_default() {
            let (from, to) = if is_forward { (square, end) } else { (end, square) };
            rolls[to] = rolls[to].into_iter().chain(rolls[from].map(|rolls| rolls + 1)).min();
        }
    }
    Prediction::right(rolls[sink])
}
