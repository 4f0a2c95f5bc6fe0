//! `text`: a drawn board for a terminal, in colour.

use std::cmp::Ordering;

use super::Entry;
use super::labels::Labels;
use crate::generate::Difficulty;
use crate::solve::{Decision, Game, Lesson, MAX_STARS, Move};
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
        for sentence in lesson.iter().flat_map(|lesson| lesson_sentences(lesson, Labels::english()))
        {
            // A decision a line keeps within 80 columns.
            text += &(sentence.replace("; ", ";\n           ") + "\n");
        }
    }
    text
}

/// A rating as five stars, of which those earned are filled in.
fn stars(rating: u8) -> String {
    (1..=MAX_STARS).map(|place| if place <= rating { '★' } else { '☆' }).collect()
}

/// A sentence on the game's decisions, and one on greedy play.
pub fn lesson_sentences(lesson: &Lesson, labels: &Labels) -> [String; 2] {
    /// Further decisions are only counted.
    const MAX_LISTED: usize = 6;
    let decision = |Decision { roll, turned_down }: &Decision| {
        let Move { landing, end, .. } = turned_down;
        let key = match end.cmp(landing) {
            Ordering::Greater => "lesson_ladder",
            Ordering::Less => "lesson_snake",
            Ordering::Equal => "lesson_square",
        };
        labels.fill(key, &[("roll", roll), ("from", landing), ("to", end)])
    };
    let list = Vec::from_iter(lesson.decisions.iter().take(MAX_LISTED).map(decision)).join("; ");
    let key = match lesson.decisions.len() {
        0 => "lesson_no_decisions",
        1 => "lesson_one_decision",
        2..=MAX_LISTED => "lesson_decisions",
        _ => "lesson_more_decisions",
    };
    let more = lesson.decisions.len().saturating_sub(MAX_LISTED);
    let greedy = match lesson.greedy_rolls {
        Some(rolls) => labels.fill("lesson_greedy", &[("rolls", &labels.rolls(rolls.into()))]),
        None => labels.get("lesson_greedy_circles").to_owned(),
    };
    [labels.fill(key, &[("list", &list), ("count", &more)]), greedy]
}
