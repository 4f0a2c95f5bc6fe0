//! The rating against a slow, plain version that follows its definition.

use std::ops::Range;

use snlgen::internal::Lesson;
use snlgen::internal::oracle::{self, NEVER};
use snlgen::{Board, stars};

/// Panics unless the rating is the oracle's, and the game on an answer page is a shortest one with
/// the fewest decisions, which are marked at the right rolls.
pub fn stars_agree_with_the_oracle(board: &Board) {
    let ends = oracle::ends(&board.to_rows());
    let to_go = oracle::rolls_to_go(&ends);
    let fewest = fewest_decisions(&ends, &to_go);
    let expected = fewest.map(|decisions| (decisions + 1).min(5) as u8);
    assert_eq!(stars(board), expected, "solver (left) against oracle on {board}");

    let answer = Lesson::with_game(board);
    assert_eq!(answer.as_ref().map(|(_, lesson)| lesson.decisions.len()), fewest, "on {board}");
    let Some((game, Lesson { decisions, .. })) = answer else { return };
    let (mut state, mut expected) = (GameState::default(), Vec::new());
    for (roll, die) in (1..).zip(game.dice()) {
        let next = state.after(state.square + die, state.highest_end(&ends), &ends);
        expected.extend((next.decisions > state.decisions).then_some(roll));
        state = next;
    }
    assert_eq!(Vec::from_iter(decisions.iter().map(|decision| decision.roll)), expected, "{board}");
    let shortest = (ends.len() - 1, to_go[0]);
    assert_eq!((state.square, game.rolls()), shortest, "{game:?} on {board}");
}

/// A game so far. As in the oracle, squares count from 0.
#[derive(Clone, Copy, Default)]
struct GameState {
    square: usize,
    decisions: usize,
    has_turned_down_in_this_leg: bool,
}

impl GameState {
    fn landings(self, ends: &[usize]) -> Range<usize> {
        self.square + 1..ends.len().min(self.square + 7)
    }

    fn highest_end(self, ends: &[usize]) -> usize {
        let (goal, mut highest) = (ends.len() - 1, 0);
        for die in 1..7 {
            highest = highest.max(ends[goal.min(self.square + die)]);
        }
        highest
    }

    fn has_the_future_of(self, other: &Self) -> bool {
        (self.square == other.square)
            & (self.has_turned_down_in_this_leg == other.has_turned_down_in_this_leg)
    }

    fn after(self, landing: usize, highest_end: usize, ends: &[usize]) -> Self {
        let turns_down = highest_end > ends[landing];
        let is_new_leg = ends[landing] != landing;
        Self {
            square: ends[landing],
            decisions: self.decisions + usize::from(turns_down & !self.has_turned_down_in_this_leg),
            has_turned_down_in_this_leg: !is_new_leg
                & (turns_down | self.has_turned_down_in_this_leg),
        }
    }
}

/// Plays every shortest game from the start, a roll at a time. Games that can go on in just the same
/// ways are merged into the one with the fewest decisions so far.
fn fewest_decisions(ends: &[usize], to_go: &[u32]) -> Option<usize> {
    if to_go[0] == NEVER {
        return None;
    }
    let (mut states, mut next_states) = (vec![GameState::default()], Vec::new());
    for rolls_left in (0..to_go[0]).rev() {
        for state in states.drain(..) {
            let highest_end = state.highest_end(ends);
            for landing in state.landings(ends).filter(|&at| to_go[ends[at]] == rolls_left) {
                let next = state.after(landing, highest_end, ends);
                match next_states.iter_mut().find(|other| next.has_the_future_of(other)) {
                    Some(other) => other.decisions = other.decisions.min(next.decisions),
                    None => next_states.push(next),
                }
            }
        }
        std::mem::swap(&mut states, &mut next_states);
    }
    states.iter().map(|state| state.decisions).min()
}
