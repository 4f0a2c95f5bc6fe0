//! Where to start looking, going by one failing board alone.
//!
//! A *lead* states a fact about the board and the wrong answer, and then says where to look. The
//! fact is worked out, so it is true even where the advice does not find the bug.

use std::cmp::Ordering;

use super::reach::{rolls_to_each, rolls_without};
use crate::board::{Board, Jump};
use crate::harness::reply::Reply;
use crate::solve::{answer_number, min_rolls};
use crate::text::counted;

/// The lead for a wrong answer. Of those that fit, the one that narrows the search most is taken.
pub(super) fn of(board: &Board, wrong: &Reply) -> String {
    let Some(rolls) = min_rolls(board) else {
        return format!(
            "No game gets past square {}, so the answer is -1. Look at what it answers when the \
             search runs out of squares, and whether it takes every snake.",
            furthest_within(board, u32::MAX)
        );
    };
    let got = match *wrong {
        Reply::Answer(got @ -1..) => got,
        _ => {
            return "The goal can be reached, but the answer is no count of rolls. Look at what the \
                    solution returns, or prints as its answer."
                .to_owned();
        }
    };
    if board.jumps().next().is_none() {
        return "This board has no jump at all. Look at the counting and the numbering, not at the \
                jumps."
            .to_owned();
    }
    let about_a_jump = missed_snake(board, got)
        .or_else(|| skipped_jump(board, got))
        .or_else(|| followed_chain(board, got));
    about_a_jump.unwrap_or_else(|| match got {
        -1 => "It answers -1, but there is a way. Follow the shortest game, and find the first \
               square that its search does not reach."
            .to_owned(),
        _ if got > rolls.into() => too_high(board, rolls),
        _ => format!(
            "In {}, no game gets past square {}. Look for a roll that it does not count, a cell that \
             it misreads, or a move that the rules forbid.",
            counted(got.unsigned_abs(), "roll"),
            furthest_within(board, got as u32)
        ),
    })
}

fn missed_snake(board: &Board, got: i64) -> Option<String> {
    let (start, end) =
        needed_jump(board, |without| without.is_none()).filter(|(start, end)| end < start)?;
    (got == -1).then(|| {
        format!(
            "It answers -1, but there is a way, and every way goes down the snake from {start} to \
             {end}. Check that its search goes on from square {end}."
        )
    })
}

fn skipped_jump(board: &Board, got: i64) -> Option<String> {
    let suspects = board.jumps().filter(|&(start, _)| answer_with(board, (start, start)) == got);
    let suspects = Vec::from_iter(suspects.map(name));
    let advice = match suspects.len() {
        1 => "that cell, and takes the jump",
        2 | 3 => "each of those cells, and takes its jump",
        _ => return None,
    };
    let suspects = suspects.join(", or without ");
    Some(format!("Its answer would be right without {suspects}. Check that it finds {advice}."))
}

fn followed_chain(board: &Board, got: i64) -> Option<String> {
    board.jumps().find_map(|(start, middle)| {
        let end = board.jump(middle).filter(|&end| answer_with(board, (start, end)) == got)?;
        Some(format!(
            "Its answer would be right if {} went on to {end}. Check that a player who is taken to \
             {middle} stays there, and rolls on from there.",
            name((start, middle))
        ))
    })
}

fn too_high(board: &Board, rolls: u32) -> String {
    match needed_jump(board, |without| without != Some(rolls)) {
        Some(jump) => format!(
            "Its answer is too high, and every shortest game takes {}. Check the count that it has \
             for square {}.",
            name(jump),
            jump.1
        ),
        None => "Its answer is too high. Follow the shortest game, and find the first square for \
                 which it has a higher count."
            .to_owned(),
    }
}

/// A jump that `is_needed` accepts, given the fewest rolls without that jump. A
/// snake comes first, since a needed snake is the greater surprise.
fn needed_jump(board: &Board, is_needed: impl Fn(Option<u32>) -> bool) -> Option<Jump> {
    let needed = board
        .jumps()
        .filter(|&(start, _)| is_needed(rolls_without(board, |_, landing| landing == start)));
    needed.min_by_key(|&(start, end)| end >= start)
}

/// The answer once this jump replaces the one on its start.
fn answer_with(board: &Board, (start, end): Jump) -> i64 {
    let mut changed = board.clone();
    changed.set_jump(start, end);
    answer_number(min_rolls(&changed))
}

/// The highest square that a player can stand on within this many rolls.
fn furthest_within(board: &Board, max: u32) -> usize {
    let is_within = |rolls: &Option<u32>| rolls.is_some_and(|rolls| rolls <= max);
    rolls_to_each(board).iter().rposition(is_within).unwrap_or(1)
}

fn name((start, end): Jump) -> String {
    match end.cmp(&start) {
        Ordering::Greater => format!("the ladder from {start} to {end}"),
        Ordering::Less => format!("the snake from {start} to {end}"),
        Ordering::Equal => format!("the jump from {start} to itself"),
    }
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
            (lead(4, &wall, 2), "No game gets past square 3, so the answer is -1."),
            (lead(3, &[], 3), "This board has no jump at all."),
            (lead(3, &[], -7), "The goal can be reached, but the answer is no count of rolls."),
            (lead(3, &[(5, 7), (7, 9)], 2), "would be right without the ladder from 7 to 9."),
            (lead(3, &[(2, 8), (8, 9)], 1), "right if the ladder from 2 to 8 went on to 9."),
            (lead(5, &detour, -1), "every way goes down the snake from 16 to 9."),
            (lead(3, &[(2, 3)], -1), "It answers -1, but there is a way. Follow"),
            (
                lead(4, &[(2, 16)], 2),
                "too high, and every shortest game takes the ladder from 2 to 16.",
            ),
            (lead(3, &[(2, 3)], 3), "Its answer is too high. Follow"),
            (lead(4, &[(7, 2)], 2), "In 2 rolls, no game gets past square 12."),
        ];
        for (lead, fact) in cases {
            assert!(lead.contains(fact), "{lead}");
        }
    }
}
