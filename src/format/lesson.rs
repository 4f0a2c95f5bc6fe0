//! A rated puzzle's lesson, in words.

use std::cmp::Ordering;

use super::labels::Labels;
use crate::board::Board;
use crate::solve::{Decision, Game, Lesson, Move, Reason};

/// Further decisions are only counted.
const MAX_EXPLAINED: usize = 6;

/// A paragraph for each decision, and one on greedy play.
pub fn paragraphs(board: &Board, game: &Game, lesson: &Lesson, labels: &Labels) -> Vec<String> {
    let Lesson { decisions, greedy_rolls } = lesson;
    let (explained, others) = decisions.split_at(decisions.len().min(MAX_EXPLAINED));
    let why = |decision: &Decision| {
        let reason = decision.reason(board, game);
        let sentences = [turned_down(decision, &reason, labels), choice(&reason, labels)];
        sentences.join(" ").trim_end().to_owned()
    };
    let mut paragraphs = Vec::from_iter(explained.iter().map(why));
    if decisions.is_empty() {
        paragraphs.push(labels.get("lesson_no_decisions").to_owned());
    } else if !others.is_empty() {
        paragraphs.push(labels.fill("why_more", &[("count", &others.len())]));
    }
    paragraphs.push(match *greedy_rolls {
        Some(rolls) => labels.fill("lesson_greedy", &[("rolls", &labels.rolls(rolls.into()))]),
        None => labels.get("lesson_greedy_circles").to_owned(),
    });
    paragraphs
}

/// What is turned down, and what is wrong with it.
fn turned_down(decision: &Decision, reason: &Reason, labels: &Labels) -> String {
    let Decision { roll, turned_down: Move { landing, end, .. } } = decision;
    let rolls_left = &reason.rolls_left;
    let cost = match reason.rolls_otherwise {
        None => labels.get("why_dead_end").to_owned(),
        // The game has the fewest decisions, so any other that is as short has one still to come.
        Some(rolls) if rolls == *rolls_left => labels.get("why_tie").to_owned(),
        Some(rolls) => {
            labels.fill("why_slower", &[("rolls", &labels.rolls(rolls)), ("count", rolls_left)])
        }
    };
    let key = match end.cmp(landing) {
        Ordering::Greater if *landing < reason.jump.0 => "why_pass_ladder",
        Ordering::Greater => "why_avoid_ladder",
        Ordering::Less => "why_avoid_snake",
        Ordering::Equal => "why_avoid_square",
    };
    // Labels that were translated for 0.1.0 name both ends of a jump.
    labels.fill(key, &[("reason", &cost), ("from", landing), ("to", end), ("roll", roll)])
}

/// What the game does instead.
fn choice(reason: &Reason, labels: &Labels) -> String {
    let (from, to) = reason.jump;
    let (key, next) = match reason.next_jump.filter(|&(next, _)| next < from) {
        _ if from < to => return labels.fill("why_take_ladder", &[("from", &from)]),
        None => return labels.fill("why_take_snake", &[("from", &from)]),
        Some((foot, top)) if foot < top => ("why_snake_for_ladder", foot),
        Some((head, _)) => ("why_snake_for_snake", head),
    };
    labels.fill(key, &[("from", &from), ("next", &next)])
}
