//! The files that hold answers.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::Key;
use super::{AnswerPath, Marking, Sender, grades};
use crate::classroom::table;
use crate::console;
use crate::input::{self, folder};
use crate::output::is_same_file;
use crate::status::Status;

/// The most that a file may hold.
const MAX_MIB: usize = 64;

pub(crate) struct AnswerFile {
    found: AnswerPath,
    name: String,
    sender: Sender,
    is_only_file: bool,
}

/// Each file as it was named, and the files in and below each folder, but for the `key` and the
/// `report`.
pub(crate) fn list(
    answers: &[PathBuf],
    key: &Path,
    report: Option<&Path>,
) -> anyhow::Result<Vec<AnswerFile>> {
    let mut files = Vec::new();
    for named in answers {
        if !named.is_dir() {
            files.push(AnswerPath { path: named.clone(), folder: None });
            continue;
        }
        let before = files.len();
        // The file that is read later counts.
        for path in
            folder::in_counting_order(named)?.into_iter().filter(|it| !is_ours(it, key, report))
        {
            files.push(AnswerPath { path, folder: Some(named.clone()) });
        }
        ensure!(
            files.len() > before,
            "{} holds no file of answers; name the folder that does",
            input::name(named)
        );
    }
    let is_only_file = matches!(files[..], [AnswerPath { folder: None, .. }]);
    let senders = Sender::of_each(&files);
    let file = |(found, sender): (AnswerPath, _)| AnswerFile {
        name: input::name(&found.path),
        found,
        sender,
        is_only_file,
    };
    Ok(files.into_iter().zip(senders).map(file).collect())
}

/// Marks every file, and prints the notes. The status is an error if some answers were not marked.
pub(crate) fn mark_all<'a>(
    key: &'a Key,
    files: &'a [AnswerFile],
) -> anyhow::Result<(Marking<'a>, Status)> {
    let (mut marking, mut status) = (Marking::new(key), Status::Success);
    for file in files {
        match file.add_to(&mut marking) {
            // What one student handed in must not stop the class.
            Err(error) if file.found.folder.is_some() => {
                console::note(format_args!("not marked: {error:#}"));
                status = Status::Error;
            }
            outcome => outcome?,
        }
    }
    marking.notes().for_each(console::note);
    if marking.has_unmatched() {
        status = Status::Error;
    }
    ensure!(
        status == Status::Success || marking.has_answers(),
        "no answer could be marked; the lines above say why"
    );
    Ok((marking, status))
}

/// The key and the grades may be kept in the folder of answers.
fn is_ours(path: &Path, key: &Path, report: Option<&Path>) -> bool {
    let what = if is_same_file(path, key) {
        "the key"
    } else if report.is_some_and(|it| is_same_file(path, it)) && grades::is_at(path) {
        "the file of --report"
    } else {
        return false;
    };
    console::note(format_args!("Passing over {}, which is {what}.", input::name(path)));
    true
}

impl AnswerFile {
    pub(crate) fn path(&self) -> &PathBuf {
        &self.found.path
    }

    fn add_to<'a>(&'a self, marking: &mut Marking<'a>) -> anyhow::Result<()> {
        let Self { found: AnswerPath { path, .. }, name, sender, is_only_file } = self;
        // Moodle keeps what a student pasted as HTML.
        let is_pasted = path.as_os_str().as_encoded_bytes().ends_with(b"onlinetext.html");
        let (_, text) = if is_pasted {
            input::read_text(path, MAX_MIB)?
        } else {
            table::read_file(path, MAX_MIB)?
        };
        // A key among the answers would give everyone full marks.
        let is_a_key = text.starts_with("{\"board\":") && text.contains("\"traits\":");
        let what = if grades::is_grades_file(&text) {
            "a file of grades"
        } else if is_a_key && !is_only_file {
            "a key"
        } else {
            return marking.add(name, &text, sender).map_err(|fault| anyhow!("{name}:{fault}"));
        };
        console::note(format_args!("Passing over {name}, which is {what}."));
        Ok(())
    }
}
