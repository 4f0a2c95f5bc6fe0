//! The traits against an oracle that follows their definitions.

use std::collections::BTreeSet;

use snlgen::internal::oracle::{self, NEVER};
use snlgen::{Board, Trait, shortest_game};

/// Panics unless the solver reports just the traits that the oracle finds.
pub fn traits_agree_with_the_oracle(board: &Board) {
    let reported = shortest_game(board).map(|game| game.traits().to_vec()).unwrap_or_default();
    assert_eq!(reported, by_definition(board), "solver (left) against oracle on {board}");
}

/// Works back from the goal, and keeps for each square the lists of jumps that its shortest games
/// take. Two different lists are enough to know that there is more than one.
pub(super) fn by_definition(board: &Board) -> Vec<Trait> {
    let ends = oracle::ends(&board.to_rows());
    let (to_go, goal) = (oracle::rolls_to_go(&ends), ends.len() - 1);
    if to_go[0] == NEVER {
        return Vec::new();
    }
    let landings = |from: usize| from + 1..=goal.min(from + 6);

    let mut games: Vec<BTreeSet<Vec<(usize, usize)>>> = vec![BTreeSet::new(); ends.len()];
    let mut can_avoid_snakes = vec![false; ends.len()];
    (games[goal], can_avoid_snakes[goal]) = ([Vec::new()].into(), true);
    let mut nearest_first: Vec<usize> = (0..goal).filter(|&from| to_go[from] <= to_go[0]).collect();
    nearest_first.sort_by_key(|&from| to_go[from]);
    for from in nearest_first {
        for landing in landings(from).filter(|&landing| to_go[ends[landing]] == to_go[from] - 1) {
            let end = ends[landing];
            can_avoid_snakes[from] |= end >= landing && can_avoid_snakes[end];
            for mut jumps in games[end].clone() {
                jumps.extend((end != landing).then_some((landing, end)));
                if games[from].len() < 2 {
                    games[from].insert(jumps);
                }
            }
        }
    }

    let mut greedy = 0;
    for _ in 0..to_go[0] {
        greedy = landings(greedy).map(|landing| ends[landing]).max().unwrap_or(goal);
    }
    let found = [
        (Trait::Snake, !can_avoid_snakes[0]),
        (Trait::Unique, games[0].len() == 1),
        (Trait::GreedyFails, greedy != goal),
    ];
    found.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
}
