//! Boards and games as text for a terminal. Arrows say all that the colours do.

use std::cmp::Ordering;

use anstyle::{AnsiColor, Style};

use crate::board::{Board, zigzag};

const LADDER: Style = AnsiColor::Green.on_default().bold();
const SNAKE: Style = AnsiColor::Red.on_default().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const STRONG: Style = Style::new().bold();

/// Text from a user, made safe for a terminal and for XML: tabs and line breaks become spaces, and
/// other control characters become escapes such as `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let visible = |ch: char| match ch {
        _ if ch.is_control() && ch.is_whitespace() => " ".to_owned(),
        '\u{fffe}' | '\u{ffff}' => ch.escape_unicode().to_string(),
        _ if ch.is_control() => ch.escape_unicode().to_string(),
        _ => ch.to_string(),
    };
    text.chars().map(visible).collect()
}

/// A program's output, with each line made [`printable`].
pub(crate) fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// Removes the colour codes that we added. Any text from a user has been made [`printable`], so
/// every escape character here starts one of our codes.
pub(crate) fn without_colour(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().into_iter();
    first.chain(pieces.filter_map(|piece| Some(piece.split_once('m')?.1))).collect()
}

/// Rising numbers, as in "-1, 1..4, 7".
#[cfg(feature = "cli")]
pub(crate) fn runs(numbers: impl IntoIterator<Item = i64>) -> String {
    let run = |run: &[i64]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(numbers).chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
}

/// "1 file" or "2 files".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn boards(count: u64) -> String {
    counted(count, "board")
}

pub(crate) fn board(board: &Board) -> String {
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
#[cfg(feature = "formats")]
pub(crate) fn moves(game: Option<&crate::solve::Game>) -> String {
    let Some(game) = game else { return "No run of rolls reaches the goal.\n".to_owned() };
    let mut text = "A shortest game:\n".to_owned();
    for (roll, step) in (1..).zip(game.moves()) {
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
