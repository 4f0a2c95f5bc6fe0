//! The simulated player of `docs/stars.md`, slowly and plainly, and on any board.

use std::collections::BTreeMap;

use snlgen::Board;

/// `legs[a][b]` is the rolls of the leg from square 1 or the jump on `a`, to the goal or the jump on `b`.
type Legs = BTreeMap<usize, BTreeMap<usize, f64>>;
/// The rolls that are left, or seem to be, from each of those squares.
type Left = BTreeMap<usize, f64>;

fn end(board: &Board, square: usize) -> usize {
    board.jump(square).unwrap_or(square)
}

fn legs(board: &Board) -> Legs {
    let from = |stop: usize| {
        let (mut walked, mut legs) = (BTreeMap::from([(end(board, stop), 0)]), BTreeMap::new());
        for square in end(board, stop) + 1..=board.goal() {
            let behind = walked.range(square.saturating_sub(6)..square);
            let Some(rolls) = behind.map(|(_, rolls)| rolls + 1).min() else { continue };
            if end(board, square) == square && square != board.goal() {
                walked.insert(square, rolls);
            } else {
                legs.insert(square, f64::from(rolls));
            }
        }
        (stop, legs)
    };
    board.jumps().map(|jump| jump.0).chain([1, board.goal()]).map(from).collect()
}

fn reversed(legs: &Legs) -> Legs {
    let into = |to| legs.iter().filter_map(move |(&from, ways)| Some((from, *ways.get(to)?)));
    legs.keys().map(|to| (*to, into(to).collect())).collect()
}

fn look(legs: &Legs, last: usize, left: Left, times: usize) -> Left {
    (0..times).fold(left, |left, _| {
        let best = |ways: &BTreeMap<usize, f64>| {
            ways.iter().map(|(to, rolls)| rolls + left[to]).fold(f64::INFINITY, f64::min)
        };
        legs.iter().map(|(&at, ways)| (at, if at == last { 0.0 } else { best(ways) })).collect()
    })
}

fn truth(legs: &Legs, last: usize) -> Left {
    look(legs, last, legs.keys().map(|&at| (at, f64::INFINITY)).collect(), legs.len())
}

/// The chance of a shortest game from `at`.
fn chance(legs: &Legs, at: usize, guess: &Left, truth: &Left) -> f64 {
    if truth[&at] == 0.0 {
        return 1.0;
    }
    let weight = |(to, rolls): (&usize, &f64)| 0.5_f64.powf(rolls + guess[to]);
    let right = legs[&at].iter().filter(|(to, rolls)| *rolls + truth[to] == truth[&at]);
    let won: f64 = right.map(|leg| weight(leg) * chance(legs, *leg.0, guess, truth)).sum();
    won / legs[&at].iter().map(weight).sum::<f64>()
}

pub fn tries(board: &Board) -> f64 {
    let (goal, forwards) = (board.goal(), legs(board));
    let players =
        [(reversed(&forwards), goal, 1), (forwards, 1, goal)].map(|(legs, first, last)| {
            let squares = |at: usize| if first == 1 { goal - end(board, at) } else { at - 1 };
            let plain: Left = legs.keys().map(|&at| (at, squares(at).div_ceil(6) as f64)).collect();
            let truth = truth(&legs, last);
            [1, 2].map(|sight| {
                1.0 / chance(&legs, first, &look(&legs, last, plain.clone(), sight), &truth)
            })
        });
    players.into_iter().flatten().fold(f64::INFINITY, f64::min)
}

/// The rolls of the shortest game that takes the jump on `start`.
pub fn rolls_by_way_of(board: &Board, start: usize) -> f64 {
    let legs = legs(board);
    truth(&reversed(&legs), 1)[&start] + truth(&legs, board.goal())[&start]
}

pub fn is_in_band(board: &Board) -> bool {
    let bands = [0.0..5.0, 4.0..10.0, 10.0..25.0, 25.0..60.0, 60.0..f64::INFINITY];
    bands[usize::from(snlgen::stars(board).unwrap()) - 1].contains(&tries(board))
}

#[test]
fn a_leg_that_seems_one_roll_longer_is_picked_half_as_often() {
    // From 1, the ladder on 2 wins in 2 rolls, and walking takes 3. Back from the goal it is the same.
    assert_eq!(tries(&crate::support::board(4, &[(2, 10)])), 1.5);
    assert_eq!(tries(&crate::support::board(10, &[])), 1.0);
}
