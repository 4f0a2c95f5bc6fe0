//! A *lead*: a fact about one failing board and the wrong answer to it.
//!
//! It gives no advice, since one board cannot show where a bug is.

use super::reach::{rolls_to_each, rolls_without};
use crate::board::{Board, Jump};
use crate::harness::reply::Reply;
use crate::solve::min_rolls;
use crate::text::counted;

/// How the answer is wrong, and what part the jumps play on this board.
pub(super) fn of(board: &Board, wrong: &Reply) -> String {
    let answer = about_the_answer(board, wrong);
    let (Some(rolls), &Reply::Answer(got @ -1..)) = (min_rolls(board), wrong) else {
        return answer;
    };
    let jumps = match got {
        _ if board.jumps().next().is_none() => Some("This board has no jump at all.".to_owned()),
        -1 => needed_jump(board, |without| without.is_none())
            .map(|jump| format!("Every way takes {}.", name(jump))),
        _ if got > rolls.into() => needed_jump(board, |without| without != Some(rolls))
            .map(|jump| format!("Every shortest game takes {}.", name(jump))),
        _ => Some(format!(
            "In {}, no game ends higher than square {}.",
            counted(got.unsigned_abs(), "roll"),
            furthest_within(board, got as u32)
        )),
    };
    jumps.map_or(answer.clone(), |jumps| format!("{answer} {jumps}"))
}

/// How the answer is wrong, in one sentence.
pub(super) fn about_the_answer(board: &Board, wrong: &Reply) -> String {
    match (min_rolls(board).map(i64::from), wrong) {
        (_, Reply::Fault(..)) => {
            "Its answer is not -1 or a possible count of rolls, in plain digits.".to_owned()
        }
        (None, _) => format!(
            "No move ends higher than square {}, so the answer is -1.",
            furthest_within(board, u32::MAX)
        ),
        (_, Reply::Answer(-1)) => "It answers -1, but there is a way.".to_owned(),
        (_, Reply::Answer(..-1)) => "Its answer is below 0, but there is a way.".to_owned(),
        (Some(rolls), Reply::Answer(got)) => {
            let side = if *got > rolls { "high" } else { "low" };
            format!("Its answer is too {side} by {}.", got.abs_diff(rolls))
        }
    }
}

/// A jump that `is_needed` accepts, given the fewest rolls without that jump. A
/// snake comes first, since a needed snake is the greater surprise.
fn needed_jump(board: &Board, is_needed: impl Fn(Option<u32>) -> bool) -> Option<Jump> {
    let needed = board
        .jumps()
        .filter(|(start, end)| start != end)
        .filter(|&(start, _)| is_needed(rolls_without(board, |_, landing| landing == start)));
    needed.min_by_key(|&(start, end)| end >= start)
}

/// The highest square that a player can stand on within this many rolls.
fn furthest_within(board: &Board, max: u32) -> usize {
    let is_within = |rolls: &Option<u32>| rolls.is_some_and(|rolls| rolls <= max);
    rolls_to_each(board).iter().rposition(is_within).unwrap_or(1)
}

fn name((start, end): Jump) -> String {
    format!("the {} from {start} to {end}", if end < start { "snake" } else { "ladder" })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lead(size: usize, jumps: &[Jump], got: i64) -> String {
        let mut board = Board::plain(size);
        jumps.iter().for_each(|&(start, end)| board.set_jump(start, end));
        assert!(!Reply::Answer(got).is_right_for(&board));
        of(&board, &Reply::Answer(got))
    }

    #[test]
    fn each_kind_of_failing_board_gets_its_own_fact() {
        let wall = [(4, 1), (5, 1), (6, 1), (7, 1), (8, 1), (9, 1)];
        // Only the ladder on 2 passes the snakes on 3 to 8, and from its end only the snake on 16
        // leads to 9. From there a roll of 1 takes the ladder to the goal.
        let mut detour = vec![(2, 15), (16, 9), (10, 25)];
        detour.extend((3..=8).chain(17..=21).map(|start| (start, 1)));
        let cases = [
            (lead(4, &wall, 2), "No move ends higher than square 3, so the answer is -1."),
            (lead(3, &[], 3), "Its answer is too high by 1. This board has no jump at all."),
            (lead(3, &[], -7), "Its answer is below 0, but there is a way."),
            (
                lead(5, &detour, -1),
                "It answers -1, but there is a way. Every way takes the snake from 16 to 9.",
            ),
            (lead(3, &[(2, 3)], -1), "It answers -1, but there is a way."),
            (
                lead(4, &[(2, 16)], 3),
                "Its answer is too high by 2. Every shortest game takes the ladder from 2 to 16.",
            ),
            (lead(3, &[(2, 3)], 3), "Its answer is too high by 1."),
            (
                lead(4, &[(7, 2)], 2),
                "Its answer is too low by 1. In 2 rolls, no game ends higher than square 12.",
            ),
        ];
        for (lead, fact) in cases {
            assert_eq!(lead, fact);
        }
    }
}
