//! The solver against the oracle.

use snlgen::{Board, min_rolls, oracle, shortest_game};

/// Panics unless the count is the oracle's and the game replays by the rules.
pub fn solver_agrees_with_the_oracle(board: &Board) {
    let expected = oracle::min_rolls(&board.to_rows());
    assert_eq!(min_rolls(board), expected, "solver (left) against oracle on {board}");
    let game = shortest_game(board);
    assert_eq!(game.as_ref().map(|game| game.rolls()), expected, "game length on {board}");
    let Some(game) = game else { return };

    let (path, mut square) = (game.path(), 1);
    assert_eq!((path.first(), path.len()), (Some(&1), game.dice().len() + 1), "path on {board}");
    for (&die, &stop) in game.dice().iter().zip(&path[1..]) {
        assert!((1..=6).contains(&die) && square + die <= board.goal(), "a bad roll on {board}");
        square = board.jump(square + die).unwrap_or(square + die);
        assert!(stop == square, "{path:?} does not replay on {board}");
    }
    assert_eq!(square, board.goal(), "the end of the game on {board}");
}
