//! `text`: a drawn board for a terminal, in colour.

use super::labels::Labels;
use super::{Entry, lesson};
use crate::generate::Difficulty;
use crate::solve::{Game, MAX_STARS};
use crate::text::{FAINT, STRONG, board, moves, printable};

/// How much of the answer to show.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerDetail {
    /// No answer, and no seed either, since that would give the answer away.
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
pub fn entry(entry: &Entry, place: Place, shown: AnswerDetail) -> String {
    let (game, lesson) = entry.answer();
    let (size, difficulty) = (entry.board.size(), Difficulty::from(game.as_ref().map(Game::rolls)));
    let number = match place {
        Place::Number(number) => number,
        Place::Generated => entry.index.unwrap_or(0).saturating_add(1),
    };
    let name = printable(&match (&entry.name, entry.set.as_ref().zip(entry.number_in_set())) {
        (Some(name), _) => name.clone(),
        (None, Some((set, number))) => match &entry.student {
            Some(student) => format!("{student} (set {set}), puzzle {number}"),
            None => format!("Set {set}, puzzle {number}"),
        },
        (None, None) => format!("Board {number}"),
    });
    let answer =
        if shown == AnswerDetail::Nothing { String::new() } else { format!(", {difficulty}") };
    let mut text = format!("{STRONG}{name}: {size} x {size}{answer}{STRONG:#}");
    if let Some(rating) = entry.stars() {
        text += &format!("  {}", stars(rating));
    }
    if let (Place::Generated, Some(style), Some(seed), Some(index)) =
        (place, entry.style, entry.seed, entry.index)
        && shown != AnswerDetail::Nothing
    {
        text += &format!("  {FAINT}({style}, seed {seed}, index {index}){FAINT:#}");
    }
    text.push('\n');
    if let Some(why) = &entry.why {
        text += &format!("{}\n", printable(why));
    }
    text += &board(&entry.board);
    if shown == AnswerDetail::Game {
        text += &moves(game.as_ref());
        if let Some((game, lesson)) = game.zip(lesson) {
            for paragraph in lesson::paragraphs(&entry.board, &game, &lesson, Labels::english()) {
                // A sentence a line keeps within 80 columns.
                text += &(paragraph.replace(". ", ".\n  ") + "\n");
            }
        }
    }
    text
}

/// A rating as five stars, of which those earned are filled in.
fn stars(rating: u8) -> String {
    (1..=MAX_STARS).map(|place| if place <= rating { '★' } else { '☆' }).collect()
}
