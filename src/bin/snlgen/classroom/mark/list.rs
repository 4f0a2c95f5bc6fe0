//! One student's lines of answers as a table, and the numbering of rows that have no numbers.

use std::collections::{BTreeSet, HashSet};

use super::cell::{self, label, may_be_an_answer};
use super::key::Key;
use super::role::Role;
use crate::classroom::table::{Row, Table};
use crate::classroom::{LineError, Name};

/// The table has a column `puzzle` if the lines are numbered.
pub(super) fn read(text: &str, key: &Key) -> Result<Table, LineError> {
    let is_edge = |ch: char| ch.is_whitespace() || ",;\"".contains(ch);
    let lines = Vec::from_iter(text.lines().map(|line| line.trim_matches(is_edge)));
    (1..).zip(&lines).try_for_each(|(line, text)| LineError::if_garbled(line, text))?;
    // With nothing after it, `7.` may be a count with a full stop.
    let is_numbered = lines.iter().any(|it| {
        label(it).is_some() && !it.trim_end_matches('.').bytes().all(|it| it.is_ascii_digit())
    });
    let (titles, answers) = lines.split_at(count_titles(&lines, is_numbered, key));
    if !is_numbered && may_be_no_list(answers)
        || titles.iter().any(|it| it.replace(", ", "").contains([',', ';', '\t']))
    {
        let message = "this may be a table or have a title; number the answers, as in \"1. 7\", name \
                       the columns with --column HEADING=ROLE, or remove the file";
        return Err(LineError::new(1, message));
    }
    let mut answered = HashSet::new();
    let mut repeats = |text: &str| label(text).is_some_and(|it| !answered.insert(it.0));
    let starts_again = |text: &&str| name_line(text).is_some() || (is_numbered && repeats(text));
    if let Some(at) = answers.iter().position(starts_again) {
        let message =
            "a second list may start here; give each list a file of its own, with its name on top";
        return Err(LineError::new(titles.len() + at + 1, message));
    }

    let row = |line: usize, cells: &[&str]| Row {
        line,
        cells: cells.iter().map(|&it| it.into()).collect(),
    };
    // Among numbered lines, other words are a greeting, unless they follow a number that has no answer.
    let follows_bare_label = |line: usize| {
        let above = lines[..line - 1].iter().rfind(|it| !it.is_empty());
        above.and_then(|it| label(it)).is_some_and(|(_, rest)| rest.is_empty())
    };
    let rows = (titles.len() + 1..).zip(answers).map(|(line, &text)| match label(text) {
        _ if text.is_empty() => row(line, &[]),
        _ if is_numbered && !may_be_an_answer(text) && !follows_bare_label(line) => row(line, &[]),
        Some((puzzle, rest)) if is_numbered => row(line, &[&rest, &puzzle.to_string()]),
        _ => row(line, &[text]),
    });
    // An empty line is a puzzle with no answer, unless one after the title shows that it is only spacing.
    let rows = rows.filter(|row| !(row.is_blank() && titles.last() == Some(&"")));
    let heading = titles.last().filter(|it| matches!(Role::of(it), Role::Answer(None, _)));
    let header = row(1, &[heading.unwrap_or(&"answer"), "puzzle"][..1 + usize::from(is_numbered)]);
    Ok(Table {
        titles: (1..).zip(titles).map(|(line, it)| row(line, &[it])).collect(),
        header,
        rows: rows.collect(),
    })
}

/// The name in a line such as `Name: Ann Lee`.
pub(super) fn name_line(line: &str) -> Option<Name> {
    let (word, name) = line.split_once(':')?;
    Name::new(name).filter(|_| matches!(Role::of(word), Role::Name(_)))
}

/// A title stands above the first puzzle's line. Without numbers, it is a name or a heading, or else it has no
/// digit and leaves a line for each puzzle.
fn count_titles(lines: &[&str], is_numbered: bool, key: &Key) -> usize {
    let first_answer = lines.iter().position(|it| may_be_an_answer(it)).unwrap_or(lines.len());
    if is_numbered {
        let first_label = (0..).zip(lines).find_map(|(at, it)| Some((at, label(it)?.0)));
        return first_label
            .filter(|(_, it)| key.numbers.first() == Some(it))
            .map_or(first_answer, |it| it.0);
    }
    let filled = Vec::from_iter((0..lines.len()).filter(|&at| !lines[at].is_empty()));
    if filled.len() <= key.numbers.len()
        && filled.first().is_some_and(|&at| name_line(lines[at]).is_some())
    {
        return filled.get(1).copied().unwrap_or(lines.len());
    }
    let has_heading = lines.first().is_some_and(|it| matches!(Role::of(it), Role::Answer(None, _)));
    let spare = filled.len().saturating_sub(key.numbers.len());
    filled[..spare].last().map_or(usize::from(has_heading), |at| first_answer.min(at + 1))
}

/// Whether the lines start with the numbers from 1 in some order and go on, as `1,7` does, or only the first
/// has a word before a number, as `Week 3` has.
fn may_be_no_list(lines: &[&str]) -> bool {
    let lines = Vec::from_iter(lines.iter().filter(|it| !it.is_empty()));
    let first_number = |line: &&&str| match cell::split(line).0[..] {
        [first, _, ..] => first.parse::<usize>().ok(),
        _ => None,
    };
    let is_counted =
        BTreeSet::from_iter(lines.iter().filter_map(first_number)).into_iter().eq(1..=lines.len());
    let is_worded =
        |line: &&&str| line.starts_with(char::is_alphabetic) && line.contains(char::is_numeric);
    lines.len() > 1 && (is_counted || lines.iter().rposition(is_worded) == Some(0))
}

/// Adds the column `puzzle`, if there is a row for each puzzle. A file that `is_nobodys` may have one
/// for each of every set, and then gets `set` too. An empty row is a puzzle with no answer, unless the others answer them all.
pub(super) fn number(table: &mut Table, key: &Key, is_nobodys: bool) -> Result<(), LineError> {
    let Table { header, rows, .. } = table;
    rows.truncate(rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1));
    let of_one_set = Vec::from_iter(key.numbers.iter().map(|&number| (number, &None)));
    let of_all =
        key.sets.iter().flat_map(|(name, set)| set.puzzles.keys().map(move |&it| (it, name)));
    let filled = rows.iter().filter(|row| !row.is_blank()).count();
    let fits = |puzzles: &Vec<_>| [filled, rows.len()].contains(&puzzles.len()) || filled == 0;
    let Some(puzzles) =
        [of_one_set].into_iter().chain(is_nobodys.then(|| of_all.collect())).find(fits)
    else {
        let message = format!(
            "answers without numbers need a line for each of the {} puzzles, but there are {filled}; \
             number them, as in \"1. 7\", or name a table's columns with --column HEADING=ROLE",
            key.numbers.len()
        );
        return Err(LineError::new(header.line, message));
    };
    rows.retain(|row| filled != puzzles.len() || !row.is_blank());
    let width = header.cells.len();
    header.cells.push("puzzle".to_owned());
    header.cells.extend(puzzles[0].1.as_ref().map(|_| "set".to_owned()));
    for (row, (number, set)) in rows.iter_mut().zip(puzzles).filter(|(row, _)| !row.is_blank()) {
        let set = set.as_ref().map(|it| it.as_str().to_owned());
        row.cells.resize(row.cells.len().max(width), String::new());
        row.cells.splice(width..width, [number.to_string()].into_iter().chain(set));
    }
    Ok(())
}
