//! A board and a game, drawn for a terminal. Arrows say all that the colours do.

use std::cmp::Ordering;

use anstyle::{AnsiColor, Style};

use super::{FAINT, STRONG};
use crate::board::{Board, zigzag};
use crate::solve::Game;
use crate::solve::Move;

const LADDER: Style = AnsiColor::Green.on_default().bold();
const SNAKE: Style = AnsiColor::Red.on_default().bold();

pub fn board(board: &Board) -> String {
    let size = board.size();

    // Up to 10 x 10, a row is one line, with no rule below it, so that the board fits 80 x 24. On
    // larger boards a jump is stacked under its square.
    let is_stacked = size > 10;
    let width = if is_stacked { 4 } else { 6 };
    let rule = |[left, middle, right]: [&str; 3]| {
        format!("{FAINT}{left}{}{right}{FAINT:#}\n", vec!["─".repeat(width); size].join(middle))
    };
    let bar = format!("{FAINT}│{FAINT:#}");

    let mut text = rule(["┌", "┬", "┐"]);
    for row in 0..size {
        let cells = (0..size).map(|column| cell(board, zigzag::square_at(size, row, column)));
        let line = |show: &dyn Fn(usize, &str) -> String| {
            let cells = cells.clone().map(|(square, jump, style)| {
                format!("{style}{:<width$}{style:#}{bar}", show(square, &jump))
            });
            format!("{bar}{}\n", cells.collect::<String>())
        };
        if is_stacked {
            text += &line(&|square, _| format!("{square:>width$}"));
            text += &line(&|_, jump| format!("{jump:>width$}"));
        } else {
            let indent = if size == 10 { 2 } else { 3 };
            text += &line(&|square, jump| format!("{square:>indent$}{jump}"));
        }
        if is_stacked && row + 1 < size {
            text += &rule(["├", "┼", "┤"]);
        }
    }
    text += &rule(["└", "┴", "┘"]);
    text += &format!(
        "Start on 1, finish on {}. {LADDER}↑ ladder{LADDER:#}  {SNAKE}↓ snake{SNAKE:#}\n",
        board.goal()
    );
    if let Some((square, _)) = board.jumps().find(|(start, end)| start == end) {
        text += &format!(
            "{square}={square} is a jump to its own square: it is valid, and moves nobody.\n"
        );
    }
    text
}

/// A square, the text for its jump, and their style.
fn cell(board: &Board, square: usize) -> (usize, String, Style) {
    let (jump, style) = match board.jump(square).map(|end| (end, end.cmp(&square))) {
        Some((end, Ordering::Greater)) => (format!("↑{end}"), LADDER),
        Some((end, Ordering::Less)) => (format!("↓{end}"), SNAKE),
        Some((end, Ordering::Equal)) => (format!("={end}"), Style::new()),
        None if square == 1 || square == board.goal() => (String::new(), STRONG),
        None => (String::new(), Style::new()),
    };
    (square, jump, style)
}

/// A shortest game, roll by roll.
pub fn moves(game: Option<&Game>) -> String {
    let Some(game) = game else { return "No run of rolls reaches the goal.\n".to_owned() };
    let mut text = "A shortest game:\n".to_owned();
    for (roll, step) in (1..).zip(Move::of(game)) {
        let jump = match step.end.cmp(&step.landing) {
            Ordering::Greater => format!(", {LADDER}ladder up to {}{LADDER:#}", step.end),
            Ordering::Less => format!(", {SNAKE}snake down to {}{SNAKE:#}", step.end),
            Ordering::Equal => String::new(),
        };
        text += &format!(
            "{roll:>4}. roll {}: {} → {}{jump}\n",
            step.landing - step.from,
            step.from,
            step.landing
        );
    }
    text
}
