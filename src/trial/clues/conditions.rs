//! The things that failing boards may have in common.

use crate::board::{Board, DIE};
use crate::solve::{Trait, min_rolls, shortest_game};

/// Something that is true of some boards. Its text follows "It fails only when".
pub(super) struct Condition {
    pub(super) text: String,
    pub(super) holds: Box<dyn Fn(&Board) -> bool>,
    /// The condition is worth telling only if it holds on this share of the boards, or less.
    pub(super) max_share: f64,
}

impl Condition {
    fn new(text: impl Into<String>, holds: impl Fn(&Board) -> bool + 'static) -> Self {
        Self { text: text.into(), holds: Box::new(holds), max_share: 0.85 }
    }
}

/// Whether the jump from one square to another is of some kind.
type JumpKind = fn(&Board, usize, usize) -> bool;

const JUMP_KINDS: [(&str, JumpKind); 19] = [
    ("a jump", |_, _, _| true),
    ("a snake", |_, start, end| end < start),
    ("a ladder", |_, start, end| end > start),
    ("a cell that names its own square", |_, start, end| end == start),
    ("a jump to square 1", |_, _, end| end == 1),
    ("a ladder to the goal", |board, _, end| end == board.goal()),
    ("a jump that ends on the start of another", |board, start, end| {
        end != start && board.jump(end).is_some()
    }),
    ("two jumps that lead to each other", |board, start, end| {
        end != start && board.jump(end) == Some(start)
    }),
    ("a jump of six squares or less", |_, start, end| start.abs_diff(end) <= DIE),
    ("a jump within one row", |board, start, end| row(board, start) == row(board, end)),
    ("a jump in the top left cell", |board, start, _| board.cell_of(start) == Some((0, 0))),
    ("a jump in the top right cell", |board, start, _| {
        board.cell_of(start) == Some((0, board.size() - 1))
    }),
    ("a jump on square 2", |_, start, _| start == 2),
    ("a jump on the square before the goal", |board, start, _| start + 1 == board.goal()),
    ("a jump within one roll of the goal", |board, start, _| start + DIE >= board.goal()),
    ("a jump in the top row", |board, start, _| row(board, start) == 0),
    ("a jump in the bottom row", |board, start, _| start <= board.size()),
    ("a jump on the last square of a row", |board, start, _| start % board.size() == 0),
    ("a jump on the first square of a row", |board, start, _| start % board.size() == 1),
];

fn row(board: &Board, square: usize) -> usize {
    board.size() - 1 - (square - 1) / board.size()
}

/// A quantity of a board. `None` where it does not apply, as for the rolls of an unreachable one.
type Measure = fn(&Board) -> Option<usize>;

const MEASURES: [(&str, Measure); 2] = [
    ("the size is", |board| Some(board.size())),
    ("the right answer is", |board| min_rolls(board).map(|rolls| rolls as usize)),
];

/// Measures whose clues say "about". For [`MEASURES`], shrinking and trying every answer find the
/// exact value at which failures begin; for these, the least value seen is only near it.
const ROUGH_MEASURES: [(&str, Measure); 3] = [
    ("the number of jumps is", |board| Some(board.jumps().count())),
    ("the most squares that one roll newly reaches is", |board| {
        frontier_sizes(board).into_iter().max()
    }),
    ("the number of rolls that a search goes on for is", |board| Some(frontier_sizes(board).len())),
];

/// Every condition that holds on all the `failures`, of which there is one or more.
pub(super) fn shared_by(failures: &[&Board]) -> Vec<Condition> {
    let mut conditions = vec![
        Condition::new("the size is odd", |board| board.size() % 2 == 1),
        Condition::new("the size is even", |board| board.size() % 2 == 0),
        Condition::new("the goal cannot be reached", |board| min_rolls(board).is_none()),
        Condition::new("the board has six snakes in a row", has_a_wall),
        Condition::new("always taking the roll that ends highest is not shortest", |board| {
            shortest_game(board).is_some_and(|game| game.traits().contains(&Trait::GreedyFails))
        }),
    ];
    for (kind, is_of_kind) in JUMP_KINDS {
        conditions.push(Condition::new(format!("the board has {kind}"), move |board| {
            board.jumps().any(|(start, end)| is_of_kind(board, start, end))
        }));
        conditions.push(Condition::new(
            format!("every shortest game takes {kind}"),
            move |board| {
                every_shortest_game_has(board, |_, start| {
                    board.jump(start).is_some_and(|end| is_of_kind(board, start, end))
                })
            },
        ));
    }
    for die in 1..=DIE {
        conditions
            .push(Condition::new(format!("every shortest game rolls a {die}"), move |board| {
                every_shortest_game_has(board, |from, landing| landing == from + die)
            }));
    }
    conditions.retain(|condition| failures.iter().all(|board| (condition.holds)(board)));
    conditions.extend(MEASURES.into_iter().flat_map(|measure| bounds(measure, failures)));
    for rough in ROUGH_MEASURES.into_iter().flat_map(|measure| bounds(measure, failures)) {
        conditions.push(Condition { text: rough.text.replacen(" is ", " is about ", 1), ..rough });
    }
    conditions
}

/// The conditions that a measure lies within the range that it has on the failures.
fn bounds((name, measure): (&str, Measure), failures: &[&Board]) -> Vec<Condition> {
    let values: Option<Vec<usize>> = failures.iter().map(|board| measure(board)).collect();
    let values = values.unwrap_or_default();
    let (Some(&least), Some(&most)) = (values.iter().min(), values.iter().max()) else {
        return Vec::new();
    };
    let bound = |text: String, least: usize, most: usize| Condition {
        // Almost any bug needs a board of a certain size, which says nothing about the bug.
        max_share: 0.75,
        ..Condition::new(text, move |board| {
            measure(board).is_some_and(|value| (least..=most).contains(&value))
        })
    };
    if least == most {
        return vec![bound(format!("{name} {least}"), least, most)];
    }
    vec![
        bound(format!("{name} {least} or more"), least, usize::MAX),
        bound(format!("{name} {most} or less"), 0, most),
    ]
}

fn has_a_wall(board: &Board) -> bool {
    let heads: Vec<usize> =
        board.jumps().filter(|(start, end)| end < start).map(|(start, _)| start).collect();
    heads.windows(DIE).any(|heads| heads[DIE - 1] - heads[0] == DIE - 1)
}

/// Whether every shortest game has a roll for which `is_of_kind(from, landing)` holds.
fn every_shortest_game_has(board: &Board, is_of_kind: impl Fn(usize, usize) -> bool) -> bool {
    let without = || search(board, |from, landing| !is_of_kind(from, landing));
    min_rolls(board).is_some_and(|rolls| without()[board.goal()] != Some(rolls as usize))
}

/// How many squares each roll is the first to reach.
fn frontier_sizes(board: &Board) -> Vec<usize> {
    let mut rolls: Vec<usize> = search(board, |_, _| true).into_iter().flatten().collect();
    rolls.sort_unstable();
    rolls.chunk_by(|a, b| a == b).skip(1).map(<[usize]>::len).collect()
}

/// The fewest rolls to each square, using only rolls for which `allows(from, landing)` holds. The
/// search stops at the goal, so squares further away may be `None`.
fn search(board: &Board, allows: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
    let mut rolls = vec![None; board.goal() + 1];
    rolls[1] = Some(0);
    let mut queue = std::collections::VecDeque::from([(1, 0)]);
    while let Some((from, count)) = queue.pop_front().filter(|&(from, _)| from != board.goal()) {
        for landing in from + 1..=board.goal().min(from + DIE) {
            let end = board.after_landing(landing);
            if rolls[end].is_none() && allows(from, landing) {
                rolls[end] = Some(count + 1);
                queue.push_back((end, count + 1));
            }
        }
    }
    rolls
}
