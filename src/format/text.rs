//! `text`: a drawn board for a terminal, in colour.

use super::Entry;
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

/// Which board of an output it is.
#[derive(Clone, Copy)]
pub enum Place {
    /// Counted from 1.
    Number(u64),
    /// It has just been generated, and goes by its index, so that shards join to the same text.
    Generated,
}

/// A heading, the board, and as much of the answer as is to be `shown`.
pub fn entry(entry: &Entry, place: Place, shown: Shown) -> String {
    let game = shortest_game(&entry.board);
    let (size, difficulty) = (entry.board.size(), Difficulty::from(game.as_ref().map(Game::rolls)));
    let number = match place {
        Place::Number(number) => number,
        Place::Generated => entry.index.unwrap_or(0).saturating_add(1),
    };
    let name = printable(&match (&entry.name, entry.set.as_ref().zip(entry.number_in_set())) {
        (Some(name), _) => name.clone(),
        (None, Some((set, number))) => format!("Set {set}, puzzle {number}"),
        (None, None) => format!("Board {number}"),
    });
    let answer = if shown == Shown::Nothing { String::new() } else { format!(", {difficulty}") };
    let mut text = format!("{STRONG}{name}: {size} x {size}{answer}{STRONG:#}");
    if let (Place::Generated, Some(style), Some(seed), Some(index)) =
        (place, entry.style, entry.seed, entry.index)
        && shown != Shown::Nothing
    {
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
