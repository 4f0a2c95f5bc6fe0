//! The search with a queue, and its flaws.

use std::collections::VecDeque;

use super::prediction::Prediction;
use super::rules::Rules;
use crate::board::zigzag;

/// A flaw in a breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum QueueFlaw {
    /// A jump in the top left cell is answered with -1.
    TopLeftGuard,
    /// If a jump's end is marked, the player stays on its start.
    StaysIfTheEndIsMarked,
    /// A landing is queued as it is. When it leaves the queue, the end of its jump joins the back
    /// at no cost, which puts the queue out of order.
    FreeEdges,
    /// As `FreeEdges`, and a jump's end is treated as a landing too, so chains are followed.
    FreeChains,
    /// A jump costs a roll of its own.
    JumpCostsARoll,
    /// The newest square leaves the queue first.
    Stack,
    /// The highest square leaves the queue first.
    HighestFirst,
    DepthLimit(Cutoff),
    /// Gives up after more than this many rolls in a row reach no new highest square.
    NeedsProgress(i64),
    /// The goal is only noticed as a landing.
    MissesLaddersToTheGoal(FromTheGoal),
    /// Counts the squares stood on, which is one more than the rolls.
    CountsSquares,
    RollsInAByte {
        signed: bool,
    },
    /// When the queue is empty, it gives this in place of -1.
    Exhausted(WhenUnreachable),
    /// Six jumps in a row that go down are taken as proof that the goal is unreachable.
    WallMeansUnreachable,
    /// Visited squares are bits of a word this wide.
    VisitedInAWord(usize),
    /// The visited table is one row, repeated, so all the squares of a column share a mark.
    SharedRows {
        marks_landings: bool,
    },
    /// The visited array has this many slots. `None` stands for n * n, one too few for squares that
    /// count from 1.
    VisitedArray(Option<usize>),
    /// The queue is an array of this many slots.
    QueueArray(usize, Overflow),
}

/// What a queue of a fixed size does when it is full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overflow {
    /// It is a ring whose tail meets its head, and so it looks empty.
    Wraps,
    /// It drops the new square.
    Drops,
    /// No slot is used twice, and the next lies outside the array.
    RunsOff,
}

/// What a search does on the goal, if it has not noticed that it is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FromTheGoal {
    NoMove,
    /// A roll past the goal counts as landing on it.
    OneMoreRoll,
    /// It reads outside the board.
    Crash,
}

/// The number of rolls after which a search gives up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cutoff {
    /// The board's size, plus this.
    SizePlus(i64),
    /// Twice the board's size.
    TwiceSize,
    Rolls(i64),
    /// What a board without jumps takes.
    PlainBoard,
}

/// What a search does in place of answering -1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WhenUnreachable {
    Always(Prediction),
    /// The count of rolls searched, plus this.
    Depth(i64),
}

impl Overflow {
    /// Whether the queue has overflowed, with `waiting` squares in it now and `queued` ever added.
    fn is_due(self, slots: usize, waiting: usize, queued: usize) -> bool {
        match self {
            Self::Wraps => waiting == slots,
            Self::Drops => waiting > slots,
            Self::RunsOff => queued > slots,
        }
    }
}

pub(super) fn run(rules: &Rules, flaw: Option<QueueFlaw>) -> Prediction {
    if rules.may_loop() {
        return Prediction::Unsure;
    }
    let prediction = search(rules, flaw).unwrap_or_else(|prediction| prediction);
    let rolls = match prediction {
        Prediction::Answer(rolls @ 0..) => rolls,
        _ => return prediction,
    };
    let is_snake = |square: usize| rules.jump(square).is_some_and(|end| end < square);
    Prediction::Answer(match flaw {
        Some(QueueFlaw::TopLeftGuard) if rules.jump(rules.top_left()).is_some() => -1,
        Some(QueueFlaw::CountsSquares) => rolls + 1,
        Some(QueueFlaw::RollsInAByte { signed: true }) => (rolls as i8).into(),
        Some(QueueFlaw::RollsInAByte { signed: false }) => (rolls as u8).into(),
        Some(QueueFlaw::DepthLimit(limit)) if rolls > limit.rolls(rules) => -1,
        Some(QueueFlaw::WallMeansUnreachable)
            if (1..rules.last).any(|first| (first..first + 6).all(is_snake)) =>
        {
            -1
        }
        _ => rolls,
    })
}

impl Cutoff {
    fn rolls(self, rules: &Rules) -> i64 {
        match self {
            Self::SizePlus(extra) => rules.size as i64 + extra,
            Self::TwiceSize => 2 * rules.size as i64,
            Self::Rolls(rolls) => rolls,
            Self::PlainBoard => (rules.last - 1).div_ceil(6) as i64,
        }
    }
}

/// `Err` is an outcome too: it lets `?` end the search on a crash.
fn search(rules: &Rules, flaw: Option<QueueFlaw>) -> Result<Prediction, Prediction> {
    let has_free_edges = matches!(flaw, Some(QueueFlaw::FreeEdges | QueueFlaw::FreeChains));
    let mut visited = Visited { marks: vec![false; rules.last + 1], size: rules.size, flaw };
    if flaw != Some(QueueFlaw::SharedRows { marks_landings: true }) {
        visited.mark(rules.start())?;
    }
    // Each entry is a square, the rolls to it, and whether its own jump is still to be taken.
    let mut queue = VecDeque::from([(rules.start(), 0, false)]);
    let (mut depth, mut highest, mut last_gain) = (0, 0, 0);
    let mut queued = 1;

    while let Some((square, rolls, is_landing)) = take_next(&mut queue, flaw) {
        if rules.is_goal(square) {
            match flaw {
                Some(QueueFlaw::MissesLaddersToTheGoal(FromTheGoal::NoMove)) => continue,
                Some(QueueFlaw::MissesLaddersToTheGoal(FromTheGoal::OneMoreRoll)) => {
                    return Ok(Prediction::Answer(rolls + 1));
                }
                Some(QueueFlaw::MissesLaddersToTheGoal(FromTheGoal::Crash)) => {
                    return Err(Prediction::Crash);
                }
                _ => return Ok(Prediction::Answer(rolls)),
            }
        }
        depth = rolls;
        if square > highest {
            (highest, last_gain) = (square, rolls);
        }
        if matches!(flaw, Some(QueueFlaw::NeedsProgress(max_stalled_rolls)) if rolls - last_gain > max_stalled_rolls)
        {
            return Ok(Prediction::UNREACHABLE);
        }
        if let Some(end) = rules.jump(square).filter(|_| is_landing) {
            if !visited.mark(end)? {
                queue.push_back((end, rolls, flaw == Some(QueueFlaw::FreeChains)));
            }
            continue;
        }
        for (landing, end) in rules.moves(square)? {
            let (end, rolls) = match flaw {
                _ if has_free_edges => (landing, rolls + 1),
                Some(QueueFlaw::JumpCostsARoll) if end != landing => (end, rolls + 2),
                Some(QueueFlaw::StaysIfTheEndIsMarked) if visited.has(end) => (landing, rolls + 1),
                Some(QueueFlaw::MissesLaddersToTheGoal(_)) if landing == rules.last => {
                    return Ok(Prediction::Answer(rolls + 1));
                }
                _ => (end, rolls + 1),
            };
            let marks_landings = flaw == Some(QueueFlaw::SharedRows { marks_landings: true });
            if !visited.mark(if marks_landings { landing } else { end })? {
                queue.push_back((end, rolls, has_free_edges));
                queued += 1;
                if let Some(QueueFlaw::QueueArray(slots, overflow)) = flaw
                    && overflow.is_due(slots, queue.len(), queued)
                {
                    match overflow {
                        // Solvers that test for the goal as they queue it have answered by now.
                        _ if visited.has(rules.last) => return Err(Prediction::Unsure),
                        Overflow::Wraps => queue.clear(),
                        Overflow::Drops => queue.truncate(slots),
                        Overflow::RunsOff => return Err(Prediction::Crash),
                    }
                }
            }
        }
    }
    Ok(match flaw {
        Some(QueueFlaw::Exhausted(WhenUnreachable::Always(prediction))) => prediction,
        Some(QueueFlaw::Exhausted(WhenUnreachable::Depth(extra))) => {
            Prediction::Answer(depth + extra)
        }
        _ => rules.when_queue_is_empty(),
    })
}

fn take_next(
    queue: &mut VecDeque<(usize, i64, bool)>,
    flaw: Option<QueueFlaw>,
) -> Option<(usize, i64, bool)> {
    match flaw {
        Some(QueueFlaw::Stack) => queue.pop_back(),
        Some(QueueFlaw::HighestFirst) => {
            queue.remove((0..queue.len()).max_by_key(|&index| queue[index].0)?)
        }
        _ => queue.pop_front(),
    }
}

struct Visited {
    marks: Vec<bool>,
    size: usize,
    flaw: Option<QueueFlaw>,
}

impl Visited {
    fn slot(&self, square: usize) -> usize {
        match self.flaw {
            Some(QueueFlaw::VisitedInAWord(bits)) => square % bits,
            Some(QueueFlaw::SharedRows { .. }) => zigzag::cell_of(self.size, square).1,
            _ => square,
        }
    }

    fn has(&self, square: usize) -> bool {
        self.marks[self.slot(square)]
    }

    /// Marks a square, and tells whether it was marked already.
    fn mark(&mut self, square: usize) -> Result<bool, Prediction> {
        if matches!(self.flaw, Some(QueueFlaw::VisitedArray(slots)) if square >= slots.unwrap_or(self.marks.len() - 1))
        {
            return Err(Prediction::Crash);
        }
        let slot = self.slot(square);
        Ok(std::mem::replace(&mut self.marks[slot], true))
    }
}
