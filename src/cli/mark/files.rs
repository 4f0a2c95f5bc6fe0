//! The files that hold answers.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::MarkArgs;
use crate::cli::output::is_same_file;
use crate::cli::{console, folder, input};
use crate::mark::{Marking, Sender, gradebook};

/// The most that a file may hold.
const MOST_MIB: usize = 64;

pub(super) struct AnswerFile {
    path: PathBuf,
    name: String,
    sender: Sender,
    /// Whether it was found in a folder, and not named by the user.
    pub(super) is_from_folder: bool,
}

/// Each file as it was named, and the files in and below each folder.
pub(super) fn list(args: &MarkArgs) -> anyhow::Result<Vec<AnswerFile>> {
    let (mut paths, mut are_from_folders) = (Vec::new(), Vec::new());
    for named in &args.answers {
        if named.is_dir() {
            let before = paths.len();
            for path in folder::files(named)? {
                if holds_answers(&path, args)? {
                    paths.push(path);
                }
            }
            ensure!(
                paths.len() > before,
                "{} holds no file of answers; name the folder that does",
                input::name(named)
            );
        } else {
            paths.push(named.clone());
        }
        are_from_folders.resize(paths.len(), named.is_dir());
    }
    let senders = Sender::of_each(&paths, are_from_folders == [false]);
    let files = paths.into_iter().zip(senders).zip(are_from_folders);
    let file = |((path, sender), is_from_folder): ((PathBuf, _), _)| AnswerFile {
        name: input::name(&path),
        path,
        sender,
        is_from_folder,
    };
    Ok(files.map(file).collect())
}

/// The key and the grades may be kept in the folder of answers.
fn holds_answers(path: &Path, args: &MarkArgs) -> anyhow::Result<bool> {
    let name = input::name(path);
    let what = if is_same_file(path, &args.puzzles) {
        "the key"
    } else if args.report.as_ref().is_some_and(|report| is_same_file(path, report)) {
        ensure!(
            gradebook::is_one(&input::read_text(path, MOST_MIB)?.1),
            "--report would replace {name}, which is among the answers; name another file"
        );
        "the file of --report"
    } else {
        return Ok(true);
    };
    console::note(format_args!("Passing over {name}, which is {what}."));
    Ok(false)
}

impl AnswerFile {
    pub(super) fn add_to<'a>(&'a self, marking: &mut Marking<'a>) -> anyhow::Result<()> {
        let Self { path, name, sender, .. } = self;
        let (_, text) = input::read_table(path, MOST_MIB)?;
        if gradebook::is_one(&text) {
            console::note(format_args!("Passing over {name}, which holds grades and no answers."));
            return Ok(());
        }
        marking.add(name, &text, sender).map_err(|fault| anyhow!("{name}:{fault}"))
    }
}
