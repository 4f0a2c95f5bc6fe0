//! The solver against the oracle.

use snlgen::{Board, min_rolls, oracle, shortest_game};

/// Panics unless the count is the oracle's and the game replays by the rules.
pub fn solver_agrees_with_the_oracle(board: &Board) {
    let expected = oracle::min_rolls(&board.to_rows());
    assert_eq!(min_rolls(board), expected, "solver (left) against oracle on {board}");
    let game = shortest_game(board);
    assert_eq!(game.as_ref().map(|game| game.rolls()), expected, "game length on {board}");
    let Some(game) = game else { return };

    let (mut path, mut square) = (vec![1], 1);
    for &die in game.dice() {
        assert!((1..=6).contains(&die) && square + die <= board.goal(), "a bad roll on {board}");
        square = board.jump(square + die).unwrap_or(square + die);
        path.push(square);
    }
    assert_eq!((game.path(), square), (&path[..], board.goal()), "replay on {board}");
}
