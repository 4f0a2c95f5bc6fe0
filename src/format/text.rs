//! `text`: a drawn board for a terminal, in colour.

use super::{Entry, Origin};
use crate::generate::Difficulty;
use crate::solve::{Game, shortest_game};
use crate::text::{FAINT, STRONG, board, moves, printable};

/// How much of the answer to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    /// Nor the seed, which would give the answer away.
    Nothing,
    Rolls,
    Game,
}

/// A heading, the board, and as much of the answer as is to be `shown`.
pub fn entry(entry: &Entry, number: u64, shown: Shown) -> String {
    let game = shortest_game(&entry.board);
    let (size, difficulty) = (entry.board.size(), Difficulty::from(game.as_ref().map(Game::rolls)));
    let name = printable(&match (&entry.name, entry.set().zip(entry.number_in_set())) {
        (Some(name), _) => name.clone(),
        (None, Some((set, number))) => format!("Set {set}, puzzle {number}"),
        (None, None) => format!("Board {number}"),
    });
    let answer = if shown == Shown::Nothing { String::new() } else { format!(", {difficulty}") };
    let mut text = format!("{STRONG}{name}: {size} x {size}{answer}{STRONG:#}");
    if let Some(Origin { style, seed, index }) = entry.origin.filter(|_| shown != Shown::Nothing) {
        text += &format!("  {FAINT}({style}, seed {seed}, index {index}){FAINT:#}");
    }
    text.push('\n');
    if let Some(why) = &entry.why {
        text += &format!("{}\n", printable(why));
    }
    text += &board(&entry.board);
    if shown == Shown::Game {
        text += &moves(game.as_ref());
    }
    text
}
