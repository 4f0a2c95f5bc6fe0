//! Searches that mix up landing on a square with standing on it.
//!
//! A move has two squares: the *landing* of the roll, and the *end* after any jump. Either one alone
//! will do for a visited set. These searches keep both in one set, or test one and mark the other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::prediction::Prediction;
use super::rules::Rules;
use crate::board::DIE;

#[derive(Clone, Copy, Debug)]
pub(crate) struct VisitedFlaw {
    pub(crate) checks: Checks,
    pub(crate) marks: Marks,
    pub(crate) order: VisitOrder,
}

/// The squares of a move that must be unmarked for its end to be queued.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Checks {
    Landing,
    End,
    Both,
}

/// The squares that are marked. That happens when the move is queued, unless the variant says
/// otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marks {
    Landing,
    End,
    Both,
    /// The end, and the landing even of a move that is not queued.
    EveryLanding,
    /// The end, when it leaves the queue.
    WhenTaken,
    /// Both, in a table of roll counts. A later move to the same end overwrites its count.
    Table(AnswerTime),
}

/// When a search reads its answer from its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnswerTime {
    GoalQueued,
    GoalTaken,
    QueueEmpty,
}

/// Which move gets to a square first, and so blocks the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum VisitOrder {
    LowDiceFirst,
    HighDiceFirst,
    /// Dijkstra's search, which takes the lowest square of those with the fewest rolls.
    Heap,
}

pub(super) fn run(rules: &Rules, VisitedFlaw { checks, marks, order }: VisitedFlaw) -> Prediction {
    let mut marked: Vec<Option<u32>> = vec![None; rules.last + 1];
    marked[1] = (marks != Marks::WhenTaken).then_some(0);
    // Each entry is its place in the order, its rolls and its square.
    let (mut queue, mut queued) = (BinaryHeap::from([Reverse((0, 0, 1))]), 0);
    while let Some(Reverse((_, carried, square))) = queue.pop() {
        // A search that checks squares which it never marks can go round in circles.
        if queued > DIE * rules.last {
            return Prediction::Unsure;
        }
        let rolls = match marks {
            Marks::Table(_) => marked[square].unwrap_or(carried),
            _ => carried,
        };
        if square == rules.last && marks != Marks::Table(AnswerTime::QueueEmpty) {
            return Prediction::right(Some(rolls));
        }
        if marks == Marks::WhenTaken && marked[square].replace(rolls).is_some() {
            continue;
        }
        let mut moves = rules.moves(square).unwrap_or_default();
        if order == VisitOrder::HighDiceFirst {
            moves.reverse();
        }
        for (landing, end) in moves {
            let tested = match checks {
                Checks::Landing => [landing; 2],
                Checks::End => [end; 2],
                Checks::Both => [landing, end],
            };
            let is_new = tested.iter().all(|&square| marked[square].is_none());
            let to_mark: &[usize] = match (marks, is_new) {
                (Marks::EveryLanding, false) | (Marks::Landing, true) => &[landing],
                (_, false) | (Marks::WhenTaken, _) => &[],
                (Marks::End, true) => &[end],
                (Marks::Both | Marks::EveryLanding | Marks::Table(_), true) => &[landing, end],
            };
            to_mark.iter().for_each(|&square| marked[square] = Some(rolls + 1));
            if is_new && end == rules.last && marks == Marks::Table(AnswerTime::GoalQueued) {
                return Prediction::right(Some(rolls + 1));
            }
            if is_new {
                queued += 1;
                let place = if order == VisitOrder::Heap { rolls as usize } else { queued };
                queue.push(Reverse((place, rolls + 1, end)));
            }
        }
    }
    Prediction::right(marked[rules.last])
}
