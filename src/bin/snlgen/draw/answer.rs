//! A puzzle's answer, in the words that go with its board.

use std::cmp::Ordering;
use std::fmt::Display;

use snlgen::Game;
use snlgen::internal::format::Entry;
use snlgen::internal::format::labels::Labels;
use snlgen::internal::format::lesson::paragraphs;
use snlgen::internal::{Decision, Move};

pub(super) struct Answer {
    /// Such as "Puzzle 3: 7 rolls".
    pub(super) heading: String,
    pub(super) game: Option<Game>,
    pub(super) decisions: Vec<Decision>,
    /// The game spelt out, and its lesson if the puzzle is rated.
    pub(super) paragraphs: Vec<String>,
}

impl Answer {
    pub(super) fn of(entry: &Entry, number: impl Display, labels: &Labels) -> Self {
        let (game, lesson) = entry.answer();
        let mut text = spell_out(game.as_ref(), labels);
        if let (Some(game), Some(lesson)) = (&game, &lesson) {
            text.extend(paragraphs(&entry.board, game, lesson, labels));
        }
        let rolls = game.as_ref().map_or(labels.get("answers_unreachable").to_owned(), |game| {
            labels.rolls(game.rolls())
        });
        Self {
            heading: format!("{}: {rolls}", labels.fill("puzzle", &[("number", &number)])),
            game,
            decisions: lesson.map(|lesson| lesson.decisions).unwrap_or_default(),
            paragraphs: text,
        }
    }
}

fn spell_out(game: Option<&Game>, labels: &Labels) -> Vec<String> {
    /// A longer game's squares are not listed, and show only as the marks on the board.
    const LONGEST_ROUTE: usize = 70;
    let Some(game) = game else { return vec![labels.get("answers_no_game").to_owned()] };
    let dice: Vec<String> = game.dice().iter().map(usize::to_string).collect();
    let stops = Move::of(game).map(|step| {
        let key = match step.end.cmp(&step.landing) {
            Ordering::Greater => "answers_up",
            Ordering::Less => "answers_down",
            Ordering::Equal => return format!(", {}", step.end),
        };
        // No-break spaces keep each jump on one line.
        format!(
            ", {}",
            labels.fill(key, &[("from", &step.landing), ("to", &step.end)]).replace(' ', "\u{a0}")
        )
    });
    let route = (dice.len() <= LONGEST_ROUTE)
        .then(|| format!("{} 1{}", labels.get("answers_route"), stops.collect::<String>()));
    [format!("{} {}", labels.get("dice"), dice.join(" "))].into_iter().chain(route).collect()
}
