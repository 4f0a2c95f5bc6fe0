//! The files that hold answers, and what their paths say.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::attempt::{Attempt, Content};
use super::cell::may_be_an_answer;
use super::file::FileReader;
use super::header::has_header;
use super::key::Key;
use super::role::ColumnChoice;
use super::{records, report};
use crate::classroom::feedback::is_feedback;
use crate::classroom::owner::{self, StudentPath, shared_folder};
use crate::classroom::sender::Sender;
use crate::classroom::table::{self, Row, Table};
use crate::console;
use crate::input::{self, folder};
use crate::output::is_same_file;

/// The most that a file may hold.
pub(super) const MAX_MIB: usize = 64;

pub(crate) struct AnswerFile {
    pub(crate) path: PathBuf,
    pub(super) name: String,
    pub(super) attempts: Vec<Attempt>,
    /// How it was taken.
    pub(super) description: Option<String>,
}

/// Reads each file that is named, and those in and below each folder. In a folder, a file that cannot be
/// read is unclear, and stops nobody else's.
pub(crate) fn read(
    named: &[PathBuf],
    (key, key_path): (&Key, &Path),
    choices: &[ColumnChoice],
    assignment: &str,
) -> anyhow::Result<Vec<AnswerFile>> {
    let shared = shared_folder(named.iter().filter(|it| !it.is_dir()).map(PathBuf::as_path));
    let mut found = Vec::new();
    for path in named {
        let inside =
            if path.is_dir() { folder::in_counting_order(path)? } else { vec![path.clone()] };
        ensure!(
            !inside.is_empty(),
            "{} holds no file of answers; name the folder that does",
            input::name(path)
        );
        found.extend(
            inside.into_iter().map(|it| (it, Some(path.as_path()).filter(|it| it.is_dir()))),
        );
    }
    let mut files_in: HashMap<Option<&Path>, usize> = HashMap::new();
    found.iter().for_each(|(path, _)| *files_in.entry(path.parent()).or_default() += 1);
    let is_only_file = matches!(found[..], [(_, None)]);

    let (mut files, mut unused) = (Vec::new(), choices.to_vec());
    for (path, folder) in &found {
        let name = input::name(path);
        let mut sender = sender(path, folder.unwrap_or(shared), files_in[&path.parent()] == 1);
        // The only file is often just `answers.txt`.
        if is_only_file && sender.ids.is_empty() {
            sender.mentions.extend(sender.name.take());
        }
        let text = text(path, choices);
        let known = text.as_deref().unwrap_or_default();
        // A key among the answers would give everyone full marks.
        let is_a_key = is_same_file(path, key_path) || records::is_key(known);
        if (is_a_key && !is_only_file) || report::is_report(known, assignment) || is_feedback(known)
        {
            console::note(format_args!(
                "Passing over {name}, which is a key, a report or feedback."
            ));
            continue;
        }
        let has = |row: &Row, choice: &ColumnChoice| {
            (0..row.cells.len()).any(|it| choice.is_for(row, it))
        };
        unused.retain(|it| {
            !Table::has_header(known, |row| has(row, it).into())
                && !known.contains(&format!("{:?}:", it.heading))
        });

        let mut reader = FileReader { key, choices, attempts: Vec::new() };
        let outcome = match &text {
            Ok(text) if !is_a_key && records::has_key_record(text) => {
                Err(format!("{name} has a key's records among its answers; remove those"))
            }
            Ok(text) => reader
                .read(text, &sender)
                .and_then(|note| reader.refuse_nameless_repeats().map(|()| note))
                .map_err(|fault| format!("{name}:{fault}")),
            Err(error) => Err(format!("{error:#}")),
        };
        if let Err(why) = &outcome {
            ensure!(folder.is_some(), "{why}");
            // A table may be the whole class's.
            let sender =
                if has_header(known, choices) { sender.without_name_from_path() } else { sender };
            reader.attempts =
                vec![Attempt { sender, line: None, content: Content::Unclear(None, why.clone()) }];
        }
        files.push(AnswerFile {
            path: path.clone(),
            name,
            attempts: reader.attempts,
            description: outcome.ok().flatten(),
        });
    }
    if let Some(ColumnChoice { heading, .. }) = unused.first() {
        bail!(
            "no file has the heading {heading:?} of --column; copy it from the header, or give its place, as in #4"
        );
    }
    Ok(files)
}

fn text(path: &Path, choices: &[ColumnChoice]) -> anyhow::Result<String> {
    if input::has_extension(path, "html htm") {
        return Ok(records::without_html(&input::read_text(path, MAX_MIB)?.1));
    }
    // Rows on a sheet with no header must not be lost either.
    let is_row = |line: &str| line.split('\t').filter(|it| may_be_an_answer(it)).count() > 2;
    let has_answers = |sheet: &str| has_header(sheet, choices) || sheet.lines().any(is_row);
    Ok(table::read_file(path, MAX_MIB, has_answers)?.1)
}

/// `Ann/answers.txt` goes by its folder, if it `is_alone` there.
fn sender(path: &Path, class_folder: &Path, is_alone: bool) -> Sender {
    let student_path = StudentPath::new(path, class_folder);
    let owner =
        student_path.owner(|folder| is_alone && Some(folder) == student_path.folders().last());
    let parts = owner::parts(&path.with_extension(""));
    // The folder that the user named may be a student's too.
    Sender::of_owner(
        &owner,
        &parts[parts.len().saturating_sub(student_path.folders().count() + 2)..],
    )
}
