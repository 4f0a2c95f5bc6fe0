//! `text`: a drawn board for a terminal, in colour.

use super::Entry;
use crate::generate::Difficulty;
use crate::solve::{Game, shortest_game};
use crate::text::{FAINT, STRONG, board, moves, printable};

/// A heading with the answer, the board, and on request a shortest game.
pub fn entry(entry: &Entry, number: u64, answers: bool) -> String {
    let game = shortest_game(&entry.board);
    let (size, difficulty) = (entry.board.size(), Difficulty::from(game.as_ref().map(Game::rolls)));
    let name = entry.name.as_deref().map_or_else(|| format!("Board {number}"), printable);
    let mut text = format!("{STRONG}{name}: {size} x {size}, {difficulty}{STRONG:#}");
    if let Some(origin) = entry.origin {
        text += &format!(
            "  {FAINT}({}, seed {}, index {}){FAINT:#}",
            origin.style, origin.seed, origin.index
        );
    }
    text.push('\n');
    if let Some(why) = &entry.why {
        text += &format!("{}\n", printable(why));
    }
    text += &board(&entry.board);
    if answers {
        text += &moves(game.as_ref());
    }
    text
}
