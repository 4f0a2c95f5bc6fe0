//! Searches that keep one count of rolls for the whole queue, and raise it at the wrong time.
//!
//! A *layer* is all the squares that take the same number of rolls. The count should rise once a
//! layer.

use std::collections::VecDeque;

use super::prediction::Prediction;
use super::rules::Rules;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LayerFlaw {
    pub(crate) rises: Rises,
    pub(crate) notices_the_goal: When,
    pub(crate) marks_a_square: When,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rises {
    /// As in `for (i = 0; i < queue.size(); i++)`, where the size is read anew each time.
    AtTheCurrentLength,
    AfterEachSquare,
}

/// As a square joins the queue, or as it leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum When {
    Queued,
    Taken,
}

pub(super) fn run(rules: &Rules, flaw: LayerFlaw) -> Prediction {
    let mut is_marked = vec![false; rules.last + 1];
    is_marked[1] = flaw.marks_a_square == When::Queued;
    let (mut queue, mut rolls, mut taken) = (VecDeque::from([1]), 0, 0);
    while let Some(square) = queue.pop_front() {
        if square == rules.last {
            return Prediction::Answer(rolls);
        }
        let is_stale = flaw.marks_a_square == When::Taken && is_marked[square];
        is_marked[square] = true;
        for (_, end) in rules.moves(square).unwrap_or_default() {
            if end == rules.last && flaw.notices_the_goal == When::Queued {
                return Prediction::Answer(rolls + 1);
            }
            if !is_stale && !is_marked[end] {
                is_marked[end] = flaw.marks_a_square == When::Queued;
                queue.push_back(end);
            }
        }
        taken += 1;
        if matches!(flaw.rises, Rises::AfterEachSquare) || taken >= queue.len() {
            (rolls, taken) = (rolls + 1, 0);
        }
    }
    Prediction::UNREACHABLE
}
