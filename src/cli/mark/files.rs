//! The files that hold answers.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::MarkArgs;
use crate::cli::output::is_same_file;
use crate::cli::{console, folder, input};
use crate::mark::{AnswerPath, Marking, Sender, grades};

/// The most that a file may hold.
const MAX_MIB: usize = 64;

pub(super) struct AnswerFile {
    found: AnswerPath,
    name: String,
    sender: Sender,
    is_only_file: bool,
}

/// Each file as it was named, and the files in and below each folder.
pub(super) fn list(args: &MarkArgs) -> anyhow::Result<Vec<AnswerFile>> {
    let mut files = Vec::new();
    for named in &args.answers {
        if !named.is_dir() {
            files.push(AnswerPath { path: named.clone(), folder: None });
            continue;
        }
        let before = files.len();
        // The file that is read later counts.
        for path in folder::in_counting_order(named)?.into_iter().filter(|it| !is_ours(it, args)) {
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

/// The key and the grades may be kept in the folder of answers.
fn is_ours(path: &Path, args: &MarkArgs) -> bool {
    let what = if is_same_file(path, &args.puzzles) {
        "the key"
    } else if args.report.as_ref().is_some_and(|it| is_same_file(path, it)) && is_grades_file(path)
    {
        "the file of --report"
    } else {
        return false;
    };
    console::note(format_args!("Passing over {}, which is {what}.", input::name(path)));
    true
}

pub(super) fn is_grades_file(path: &Path) -> bool {
    input::read_text(path, MAX_MIB).is_ok_and(|(_, text)| grades::is_grades_file(&text))
}

impl AnswerFile {
    pub(super) fn path(&self) -> &PathBuf {
        &self.found.path
    }

    pub(super) fn is_from_folder(&self) -> bool {
        self.found.folder.is_some()
    }

    pub(super) fn add_to<'a>(&'a self, marking: &mut Marking<'a>) -> anyhow::Result<()> {
        let Self { found: AnswerPath { path, .. }, name, sender, is_only_file } = self;
        // Moodle keeps what a student pasted as HTML.
        let is_pasted = path.as_os_str().as_encoded_bytes().ends_with(b"onlinetext.html");
        let (_, text) = if is_pasted {
            input::read_text(path, MAX_MIB)?
        } else {
            input::read_table(path, MAX_MIB)?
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
