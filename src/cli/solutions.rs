//! The files that hold solutions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};

use super::{console, folder, input};
use crate::class::download::shared_folder;
use crate::judge::{
    Container, Limits, Settings, Solution, SortedFiles, Source, Submission, Upload,
};

/// The most that a solution's file may hold.
const MAX_MIB: usize = 4;

pub(super) fn read(path: &Path, settings: Settings) -> anyhow::Result<Source> {
    // An archive or a picture is often too long to read, and its name says enough.
    let text = if Container::of(path, "").is_some() && path.is_file() {
        String::new()
    } else {
        let too_long = |error: anyhow::Error| match error.downcast::<input::TooLong>() {
            Ok(too_long) => anyhow!("{too_long}, or if it is a program to judge, put -- before it"),
            Err(error) => error,
        };
        input::read_text(path, MAX_MIB).map_err(too_long)?.1
    };
    Ok(Source::new(path, &text, settings)?)
}

pub(super) fn build(
    submission: &Submission,
    settings: Settings,
    limits: Limits,
) -> anyhow::Result<Solution> {
    if let Some(obstacle) = submission.obstacle {
        bail!("{} {obstacle}", input::name(&submission.path));
    }
    let source = read(&submission.path, settings)?;
    Ok(Solution::build(source.with_students_files(submission.other_files.clone()), limits)?)
}

/// The submissions among the named files, and in and below the named folders. A note names each
/// other file, unless it `is_ours`.
pub(super) fn list(
    paths: &[PathBuf],
    settings: &Settings,
    is_ours: impl Fn(&Upload) -> bool,
) -> anyhow::Result<Vec<Submission>> {
    let folder = match paths {
        [only] if only.is_dir() => only,
        _ => shared_folder(paths.iter().map(PathBuf::as_path)),
    };
    let mut uploads = Vec::new();
    for named in paths {
        let found = if named.is_dir() { contents(named)? } else { vec![named.clone()] };
        uploads.extend(found.into_iter().filter(|path| path != folder).map(|path| {
            // A pipe can be read only once, so it is left for when it is judged.
            let text = path.is_file().then(|| input::read_text(&path, MAX_MIB).ok()).flatten();
            Upload { is_named: path == *named, text: text.unwrap_or_default().1, path }
        }));
    }
    uploads.retain(|upload| !is_ours(upload));
    let SortedFiles { submissions, passed_over } = SortedFiles::new(&uploads, folder, settings);
    passed_over.iter().for_each(|(path, what)| pass_over(path, what));
    ensure!(
        !submissions.is_empty(),
        "{} holds no solution; name a folder of source files",
        Vec::from_iter(paths.iter().map(|path| input::name(path))).join(", ")
    );
    Ok(submissions)
}

pub(super) fn pass_over(path: &Path, what: &str) {
    console::note(format_args!("Passing over {}, which {what}.", input::name(path)));
}

/// The files in and below a folder, and each folder in it that has none. If that is nothing, the
/// folder itself.
fn contents(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut found = folder::files(folder)?;
    let inner = fs::read_dir(folder)?.flatten().filter(|entry| !folder::is_left_out(entry));
    let is_empty = |inner: &PathBuf| found.iter().all(|file| !file.starts_with(inner));
    let empty = Vec::from_iter(inner.map(|entry| entry.path()).filter(is_empty));
    found.extend(empty);
    found.sort();
    Ok(if found.is_empty() { vec![folder.to_owned()] } else { found })
}
