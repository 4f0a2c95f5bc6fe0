//! The traits against an oracle that follows their definitions.

use snlgen::internal::oracle::{self, NEVER};
use snlgen::{Board, Trait, shortest_game};

/// Panics unless the solver reports just the traits that the oracle finds.
pub fn traits_agree_with_the_oracle(board: &Board) {
    let game = shortest_game(board);
    let reported = game.as_ref().map_or(&[][..], |game| game.traits());
    assert_eq!(reported, by_definition(board), "solver (left) against oracle on {board}");
}

pub(super) fn by_definition(board: &Board) -> Vec<Trait> {
    let ends = oracle::ends(&board.to_rows());
    let (to_go, goal) = (oracle::rolls_to_go(&ends), ends.len() - 1);
    if to_go[0] == NEVER {
        return Vec::new();
    }
    let mut known = vec![None; ends.len()];
    known[goal] = Some(Games { first_jump: None, take_same_jumps: true, can_avoid_snakes: true });
    let games = Games::of(0, &ends, &to_go, &mut known);

    let mut greedy = 0;
    for _ in 0..to_go[0] {
        greedy = (1..7).fold(0, |highest, die| highest.max(ends[goal.min(greedy + die)]));
    }
    let found = [
        (Trait::Snake, !games.can_avoid_snakes),
        (Trait::Unique, games.take_same_jumps),
        (Trait::GreedyFails, greedy != goal),
    ];
    found.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
}

/// What is true of the shortest games from a square to the goal.
#[derive(Clone, Copy)]
struct Games {
    /// Where one of them first takes a jump.
    first_jump: Option<u16>,
    take_same_jumps: bool,
    can_avoid_snakes: bool,
}

impl Games {
    /// Tries each roll that leaves one fewer to go. `known` keeps the answer for each square.
    fn of(square: usize, ends: &[usize], to_go: &[u32], known: &mut [Option<Self>]) -> Self {
        let mut games: Option<Self> = None;
        for landing in square + 1..ends.len().min(square + 7) {
            let end = ends[landing];
            if to_go[end] == to_go[square] - 1 {
                let mut rest = known[end].unwrap_or_else(|| Self::of(end, ends, to_go, known));
                rest.first_jump =
                    if end == landing { rest.first_jump } else { Some(landing as u16) };
                rest.can_avoid_snakes &= end >= landing;
                games = Some(games.map_or(rest, |games| games.together_with(rest)));
            }
        }
        known[square] = games;
        games.expect("some roll leaves one fewer to go")
    }

    /// Games with the same first jump go on from the same square. So if neither group differs
    /// within itself, that jump decides whether the two differ.
    fn together_with(self, other: Self) -> Self {
        Self {
            first_jump: self.first_jump,
            take_same_jumps: self.take_same_jumps
                & other.take_same_jumps
                & (self.first_jump == other.first_jump),
            can_avoid_snakes: self.can_avoid_snakes | other.can_avoid_snakes,
        }
    }
}
