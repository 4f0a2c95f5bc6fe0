//! The marks on standard output.

use std::io;

use serde_json::json;
use snlgen::internal::answer_number;
use snlgen::internal::text::STRONG;

use super::{Mark, Marksheet};
use crate::console;

/// Tells whether every answer is right.
pub(crate) fn marks<'a>(
    marksheets: impl Iterator<Item = Marksheet<'a>>,
    is_json: bool,
) -> io::Result<bool> {
    let (mut right, mut puzzles, mut absent) = (0, 0, Vec::new());
    for marksheet in marksheets {
        right += marksheet.score();
        puzzles += marksheet.out_of();
        match marksheet.title() {
            _ if is_json => console::print(&json_lines(&marksheet))?,
            Some(title) if marksheet.is_blank() => absent.push(title),
            _ => console::print(&text(&marksheet))?,
        }
    }
    if !absent.is_empty() {
        // A name may have a comma in it.
        console::print(&format!("No answers: {}\n", absent.join("; ")))?;
    }
    if !is_json {
        console::print(&score("In all", right, puzzles))?;
    }
    Ok(right == puzzles)
}

/// The score, and each mark that is not right.
fn text(marksheet: &Marksheet<'_>) -> String {
    let mut text = marksheet
        .title()
        .map(|title| score(&title, marksheet.score(), marksheet.out_of()))
        .unwrap_or_default();
    for (puzzle, mark) in marksheet.marks().filter(|(_, mark)| **mark != Mark::Right) {
        let why = mark.why().map(|why| format!(": {why}")).unwrap_or_default();
        text += &format!("  Puzzle {}: {}{why}\n", puzzle.number, mark.name());
    }
    text
}

fn score(title: &str, right: usize, puzzles: usize) -> String {
    format!("{STRONG}{title}: {right} of {puzzles} right{STRONG:#}\n")
}

fn json_lines(marksheet: &Marksheet<'_>) -> String {
    let set = marksheet
        .set
        .as_ref()
        .map(|set| set.parse::<u64>().map_or(json!(set), |number| json!(number)));
    let objects = marksheet.marks().map(|(puzzle, mark)| {
        json!({
            "set": set,
            "student": marksheet.student,
            "puzzle": puzzle.number,
            "result": mark,
            "roll": if let Mark::Illegal { roll, .. } = mark { Some(roll) } else { None },
            "expected": answer_number(puzzle.fewest),
            "detail": mark.why(),
        })
    });
    objects.map(|object| format!("{object}\n")).collect()
}
