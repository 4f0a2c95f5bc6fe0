//! The things that failing boards may have in common.

use std::ops::RangeInclusive;

use crate::board::{Board, DIE};
use crate::harness::boards::edit::{Editor, resized};
use crate::harness::explain::reach::rolls_without;
use crate::solve::{greedy, min_rolls};

type Edit = dyn Fn(Board, &mut Editor) -> Board;

/// Something that is true of some boards. Its text follows "boards where".
pub(super) struct Condition {
    pub(super) text: String,
    pub(super) holds: Box<dyn Fn(&Board) -> bool>,
    /// Changes a board so that the condition is unlikely to hold on it.
    pub(super) undo: Box<Edit>,
    /// The condition is a clue only if this share of the boards on which it holds fail, or more.
    pub(super) min_failure_rate: f64,
}

impl Condition {
    /// A condition on what the board holds, whether or not a game meets it.
    fn of_board(text: impl Into<String>, holds: impl Fn(&Board) -> bool + 'static) -> Self {
        let undo = Box::new(|board, _: &mut Editor| board);
        Self { text: text.into(), holds: Box::new(holds), undo, min_failure_rate: 0.0 }
    }

    /// A condition on the length or the course of the game. Any rare failure needs a long and
    /// eventful game, so such a condition points to the bug only if most boards that meet it fail.
    fn of_game(text: impl Into<String>, holds: impl Fn(&Board) -> bool + 'static) -> Self {
        Self { min_failure_rate: 0.5, ..Self::of_board(text, holds) }
    }

    fn undone_by(self, undo: impl Fn(Board, &mut Editor) -> Board + 'static) -> Self {
        Self { undo: Box::new(undo), ..self }
    }
}

/// Whether the jump from one square to another is of some kind.
type JumpFilter = fn(&Board, usize, usize) -> bool;

/// Nearly every board has these, so having one is no clue, but needing one is.
const COMMON_KINDS: [(&str, JumpFilter); 2] =
    [("a snake", |_, start, end| end < start), ("a ladder", |_, start, end| end > start)];

const SPECIAL_KINDS: [(&str, JumpFilter); 16] = [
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

/// A quantity of a board.
#[derive(Clone, Copy)]
struct Measure {
    name: &'static str,
    /// `None` where it does not apply, as for the rolls of an unreachable board.
    of: fn(&Board) -> Option<usize>,
    /// A board that has the given value, or the nearest possible one.
    board_with: fn(&mut Editor, &Board, usize) -> Board,
}

const MEASURES: [Measure; 2] = [
    Measure {
        name: "the size",
        of: |board| Some(board.size()),
        board_with: |_, board, size| resized(board, size),
    },
    Measure {
        name: "the right answer",
        of: |board| min_rolls(board).map(|rolls| rolls as usize),
        board_with: |editor, _, rolls| editor.with_answer(rolls),
    },
];

/// Every condition that holds on all the `failures`, of which there is one or more.
pub(super) fn shared_by(failures: &[&Board]) -> Vec<Condition> {
    let next_size = |board: Board, _: &mut Editor| resized(&board, board.size() ^ 1);
    let mut conditions = vec![
        Condition::of_board("the size is odd", |board| board.size() % 2 == 1).undone_by(next_size),
        Condition::of_board("the size is even", |board| board.size() % 2 == 0).undone_by(next_size),
        Condition::of_board("there are six snakes in a row", has_a_wall),
        Condition::of_game("the goal cannot be reached", |board| min_rolls(board).is_none()),
        Condition::of_game(
            "always taking the roll that ends highest is not shortest, or is forced back",
            |board| min_rolls(board).is_some_and(|rolls| !climbs_to_the_goal(board, rolls)),
        ),
    ];
    for (kind, is_of_kind) in SPECIAL_KINDS {
        let has_one = Condition::of_board(format!("there is {kind}"), move |board| {
            board.jumps().any(|(start, end)| is_of_kind(board, start, end))
        });
        conditions.push(has_one.undone_by(move |board, _| without(&board, is_of_kind)));
    }
    for (kind, is_of_kind) in COMMON_KINDS.into_iter().chain(SPECIAL_KINDS) {
        conditions.push(Condition::of_game(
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
            .push(Condition::of_game(format!("every shortest game rolls a {die}"), move |board| {
                every_shortest_game_has(board, |from, landing| landing == from + die)
            }));
    }
    conditions.retain(|condition| failures.iter().all(|board| (condition.holds)(board)));
    conditions.extend(MEASURES.into_iter().flat_map(|measure| bounds(measure, failures)));
    conditions
}

/// The conditions that a measure lies within the range that it has on the failures.
fn bounds(measure: Measure, failures: &[&Board]) -> Vec<Condition> {
    let values: Option<Vec<usize>> = failures.iter().map(|board| (measure.of)(board)).collect();
    let values = values.unwrap_or_default();
    let (Some(&min), Some(&max)) = (values.iter().min(), values.iter().max()) else {
        return Vec::new();
    };
    let bound = |text: String, range: RangeInclusive<usize>, just_outside: [usize; 2]| {
        Condition::of_game(format!("{} is {text}", measure.name), move |board| {
            (measure.of)(board).is_some_and(|value| range.contains(&value))
        })
        .undone_by(move |board, editor| {
            let value = *editor.pick(&just_outside);
            (measure.board_with)(editor, &board, value)
        })
    };
    if min == max {
        return vec![bound(min.to_string(), min..=max, [min - 1, max + 1])];
    }
    vec![
        bound(format!("{min} or more"), min..=usize::MAX, [min - 1, min.saturating_sub(2)]),
        bound(format!("{max} or less"), 0..=max, [max + 1, max + 2]),
    ]
}

fn without(board: &Board, is_of_kind: JumpFilter) -> Board {
    let mut rest = board.clone();
    for (start, end) in board.jumps() {
        if is_of_kind(&rest, start, end) {
            rest.clear_jump(start);
        }
    }
    rest
}

/// Whether greedy play takes these `rolls`, each of which ends higher than it began. A search that
/// tries the highest square first plays the same game only while that holds.
fn climbs_to_the_goal(board: &Board, rolls: u32) -> bool {
    let climb = |from, _| Some(greedy::highest(board, from)).filter(|&end| end > from);
    (0..rolls).try_fold(1, climb) == Some(board.goal())
}

fn has_a_wall(board: &Board) -> bool {
    let heads: Vec<usize> =
        board.jumps().filter(|(start, end)| end < start).map(|(start, _)| start).collect();
    heads.windows(DIE).any(|heads| heads[DIE - 1] - heads[0] == DIE - 1)
}

/// Whether every shortest game has a roll for which `is_of_kind(from, landing)` holds.
fn every_shortest_game_has(board: &Board, is_of_kind: impl Fn(usize, usize) -> bool) -> bool {
    min_rolls(board).is_some_and(|rolls| rolls_without(board, is_of_kind) != Some(rolls))
}
