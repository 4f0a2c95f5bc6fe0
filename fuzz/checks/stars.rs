//! The rating against a slow, plain version that follows its definition.

use std::collections::BTreeSet;

use snlgen::internal::Lesson;
use snlgen::internal::oracle::{self, NEVER};
use snlgen::{Board, stars};

/// Panics unless the rating is the oracle's, and the game on an answer page is a shortest one with
/// the fewest decisions, which are marked at the right rolls.
pub fn stars_agree_with_the_oracle(board: &Board) {
    let ends = oracle::ends(&board.to_rows());
    let fewest = fewest_decisions(&ends);
    let expected = fewest.map(|decisions| (decisions + 1).min(5) as u8);
    assert_eq!(stars(board), expected, "solver (left) against oracle on {board}");

    let answer = Lesson::with_game(board);
    assert_eq!(answer.as_ref().map(|(_, lesson)| lesson.decisions.len()), fewest, "on {board}");
    let Some((game, Lesson { decisions, .. })) = answer else { return };
    let (mut state, mut expected) = (GameState::default(), Vec::new());
    for (roll, die) in (1..).zip(game.dice()) {
        let next = state.after(state.square + die, &ends);
        expected.extend((next.decisions > state.decisions).then_some(roll));
        state = next;
    }
    assert_eq!(Vec::from_iter(decisions.iter().map(|decision| decision.roll)), expected, "{board}");
    let shortest = (ends.len() - 1, oracle::rolls_to_go(&ends)[0]);
    assert_eq!((state.square, game.rolls()), shortest, "{game:?} on {board}");
}

/// A game so far. As in the oracle, squares count from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct GameState {
    square: usize,
    decisions: usize,
    has_turned_down_in_this_leg: bool,
}

impl GameState {
    fn landings(self, ends: &[usize]) -> impl Iterator<Item = usize> + use<> {
        self.square + 1..ends.len().min(self.square + 7)
    }

    fn after(self, landing: usize, ends: &[usize]) -> Self {
        let turns_down = self.landings(ends).any(|other| ends[other] > ends[landing]);
        let is_new_leg = ends[landing] != landing;
        Self {
            square: ends[landing],
            decisions: self.decisions
                + usize::from(turns_down && !self.has_turned_down_in_this_leg),
            has_turned_down_in_this_leg: !is_new_leg
                && (turns_down || self.has_turned_down_in_this_leg),
        }
    }
}

/// Plays every shortest game from the start, a roll at a time.
fn fewest_decisions(ends: &[usize]) -> Option<usize> {
    let to_go = oracle::rolls_to_go(ends);
    if to_go[0] == NEVER {
        return None;
    }
    let mut states = BTreeSet::from([GameState::default()]);
    for rolls_left in (0..to_go[0]).rev() {
        let rolls = |state: GameState| state.landings(ends).map(move |at| state.after(at, ends));
        let next = states.into_iter().flat_map(rolls);
        states = next.filter(|state| to_go[state.square] == rolls_left).collect();
    }
    states.iter().map(|state| state.decisions).min()
}
