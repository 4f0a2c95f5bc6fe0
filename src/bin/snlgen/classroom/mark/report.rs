//! The marks for the teacher, for a program, for a gradebook and for each student.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::json;
use snlgen::internal::answer_number;
use snlgen::internal::text::{STRONG, counted};
use snlgen::shortest_game;

use super::answer_files::MAX_MIB;
use super::key::Key;
use super::marksheet::Marksheet;
use super::result::Mark;
use crate::classroom::feedback::Feedback;
use crate::classroom::gradebook::{self, Grade};
use crate::output::{Transaction, would_lose};
use crate::{console, input};

/// Each score, and each mark that is not right.
pub(crate) fn print_text(sheets: &[Marksheet]) -> io::Result<()> {
    let mut absent = Vec::new();
    for sheet in sheets {
        let mut text = match sheet.title() {
            Some(title) if sheet.best.is_empty() => {
                absent.push(title);
                continue;
            }
            title => title
                .map(|it| format!("{STRONG}{it}: {}{STRONG:#}\n", score(sheet)))
                .unwrap_or_default(),
        };
        for (number, _, mark) in sheet.marks().filter(|(.., mark)| **mark != Mark::Right) {
            text += &format!("  {}\n", result(number, mark));
        }
        console::print(&text)?;
    }
    if !absent.is_empty() {
        // A name may have a comma in it.
        console::print(&format!("No answers: {}\n", absent.join("; ")))?;
    }
    let [right, puzzles] =
        [Marksheet::right, Marksheet::out_of].map(|it| sheets.iter().map(it).sum::<usize>());
    console::print(&format!("{STRONG}In all: {right} of {puzzles} right{STRONG:#}\n"))
}

fn score(sheet: &Marksheet) -> String {
    match sheet.score() {
        Some(score) => format!("{score} of {} right", sheet.out_of()),
        None if sheet.is_held() => "no score yet".to_owned(),
        None => "no answers".to_owned(),
    }
}

fn result(number: usize, mark: &Mark) -> String {
    format!(
        "Puzzle {number}: {}{}",
        mark.name(),
        mark.why().map(|why| format!(": {why}")).unwrap_or_default()
    )
}

pub(crate) fn print_json(sheets: &[Marksheet]) -> io::Result<()> {
    sheets.iter().try_for_each(|sheet| {
        let set =
            sheet.set.as_ref().map(|set| set.parse::<u64>().map_or(json!(set), |it| json!(it)));
        let objects = sheet.marks().map(|(number, puzzle, mark)| {
            json!({
                "set": set,
                "student": sheet.student,
                "puzzle": number,
                "result": mark.name(),
                "roll": if let Mark::Illegal { roll, .. } = mark { Some(roll) } else { None },
                "expected": answer_number(puzzle.fewest),
                "detail": mark.why(),
            })
        });
        console::print(&String::from_iter(objects.map(|object| format!("{object}\n"))))
    })
}

pub(super) fn is_report(text: &str, assignment: &str) -> bool {
    gradebook::is_report(text, "Puzzle ", assignment)
}

/// `--report`. `assignment` heads the scores.
pub(crate) fn write_grades(
    path: &Path,
    key: &Key,
    sheets: &[Marksheet],
    assignment: &str,
    transaction: &mut Transaction,
) -> anyhow::Result<()> {
    ensure!(
        path != Path::new("-") && (path.extension().is_none() || input::has_extension(path, "csv")),
        "--report writes a CSV file, so name it FILE.csv, not {}",
        path.display()
    );
    transaction.claim(path, || match input::read_text(path, MAX_MIB) {
        Ok((_, text)) if is_report(&text, assignment) => Ok(()),
        _ => Err(would_lose(
            path,
            "is no report of snlgen mark, or has another header",
            "name a new file",
        )),
    })?;
    let grades = Vec::from_iter(sheets.iter().map(|sheet| {
        let is_shown =
            |number: &usize| !sheet.best.is_empty() && sheet.key_set.puzzles.contains_key(number);
        let result = |number: &usize| {
            if is_shown(number) { sheet.mark(*number).name() } else { "" }.to_owned()
        };
        let details = key.numbers.iter().map(result).collect();
        Grade {
            gradebook: &sheet.key_set.gradebook,
            student: sheet.name(),
            details,
            score: sheet.score(),
            of: sheet.out_of(),
        }
    }));
    let headings = Vec::from_iter(key.numbers.iter().map(|number| format!("Puzzle {number}")));
    let bytes = gradebook::report(&grades, &headings, assignment)?;
    transaction.open_draft(path)?.write_all(&bytes).context("cannot write the file of --report")
}

/// `--feedback`.
pub(crate) fn write_feedback(
    folder: &Path,
    sheets: &[Marksheet],
    transaction: &mut Transaction,
) -> anyhow::Result<()> {
    let names = Vec::from_iter(
        sheets.iter().map(|it| Some(it.name()).filter(|it| !it.is_empty()).unwrap_or("you".into())),
    );
    let students = Vec::from_iter(
        names.iter().zip(sheets).map(|(name, it)| (name.as_str(), it.set.as_deref())),
    );
    Feedback::open(folder, &students, transaction)?.write(sheets.iter().map(feedback), transaction)
}

/// A student with no score may yet hand in answers, so they are told none. Nor are they told why, since that
/// may name a classmate.
fn feedback(sheet: &Marksheet) -> String {
    if sheet.score().is_none() {
        let why = if sheet.is_held() {
            "Your teacher has yet to look at some of your answers."
        } else {
            "No answers of yours were found."
        };
        return format!("\n{why}\n");
    }
    let results = sheet.marks().map(|(number, puzzle, mark)| {
        let game = shortest_game(&puzzle.board).filter(|_| *mark != Mark::Right).map(|game| {
            let [dice, squares] = [game.dice(), game.path()]
                .map(|it| Vec::from_iter(it.iter().map(usize::to_string)).join(" "));
            format!(
                "  A shortest game has {}.\n  Dice: {dice}\n  Squares: {squares}\n",
                counted(game.rolls().into(), "roll")
            )
        });
        let no_way = (puzzle.fewest.is_none() && *mark != Mark::Right)
            .then(|| "  No game reaches the goal.\n".to_owned());
        format!("\n{}\n{}", result(number, mark), game.or(no_way).unwrap_or_default())
    });
    format!("\nScore: {}\n{}", score(sheet), String::from_iter(results))
}
