//! What the boards are chosen for.

use snlgen::Board;

use crate::greedy::Goal;
use crate::solvers::Failures;

/// Variants of a few ideas, and flaws that only luck exposes. Each counts for little.
const MINOR_GROUPS: [&str; 3] = ["catalogue", "bounded", "coincidences"];
const MINOR: f64 = 0.05;
/// A test requires the corpus to expose all of these.
const REQUIRED_GROUPS: [&str; 3] = ["catalogue", "missed", "clever"];
const REQUIRED: f64 = 3.0;
/// What it is worth to expose a solver on one class of boards, beside 1 for exposing it at all.
const ON_A_CLASS: f64 = 0.03;
/// Each further board that exposes a solver is worth this share of the one before.
const AGAIN: f64 = 0.4;

/// A board of each size, and each solver exposed several times and on each class of boards.
/// `layouts` has, for each recipe, the indices of its boards.
pub fn all(boards: &[Board], layouts: &[Vec<usize>], solvers: &[Failures]) -> Vec<Goal> {
    let goal = |group: &str, worth: f64, decay: f64, is_met: &dyn Fn(usize) -> bool| {
        let share = |boards: &Vec<usize>| {
            boards.iter().filter(|&&board| is_met(board)).count() as f64 / boards.len() as f64
        };
        let met_by = layouts.iter().map(share).enumerate().filter(|&(_, share)| share > 0.0);
        Goal { group: group.to_owned(), worth, decay, met_by: met_by.collect() }
    };
    let of_size = |size: usize| goal("sizes", REQUIRED, 0.0, &|board| boards[board].size() == size);
    let mut goals = Vec::from_iter((2..=20).map(of_size));
    let classes = Vec::from_iter(boards.iter().map(classes));
    for solver in solvers {
        let (group, fails) = (solver.group(), |board: usize| solver.on[board]);
        let worth = if MINOR_GROUPS.contains(&group) { MINOR } else { 1.0 };
        goals.push(goal(group, worth, AGAIN, &fails));
        goals.extend((0..CLASSES).map(|class| {
            goal(group, worth * ON_A_CLASS, AGAIN, &|board| fails(board) && classes[board][class])
        }));
        if REQUIRED_GROUPS.contains(&group) {
            goals.push(goal(group, REQUIRED, 0.0, &fails));
        }
    }
    goals
}

const CLASSES: usize = 16;

/// The classes that a board is in. A solver that nobody has seen may make a known slip on just one
/// class, in a fast path. So the boards that expose a solver should differ in these ways.
fn classes(board: &Board) -> [bool; CLASSES] {
    let ladders = board.jumps().filter(|(start, end)| start < end).count();
    let snakes = board.jumps().filter(|(start, end)| start > end).count();
    let (size, jumps, rolls) = (board.size(), ladders + snakes, snlgen::min_rolls(board));
    let takes = |low: u32, high: u32| rolls.is_some_and(|rolls| (low..=high).contains(&rolls));
    [
        size <= 8,
        size <= 11,
        size % 2 == 1,
        jumps <= 3,
        jumps <= 8,
        jumps <= 2 * size,
        ladders == 0,
        ladders <= 4,
        snakes == 0,
        snakes <= 4,
        rolls.is_none(),
        takes(1, 4),
        takes(5, 8),
        takes(9, 20),
        takes(64, u32::MAX),
        takes(256, u32::MAX),
    ]
}
