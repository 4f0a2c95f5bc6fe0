//! The solutions that a command line names, for `judge` and `corpus build --against`.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::classroom::owner::shared_folder;
use crate::classroom::submissions::{SortedFiles, Submission};
use crate::input::upload::{self, Upload};
use crate::judge::{self, Settings};
use crate::{console, input};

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
    let mut uploads = upload::find(paths)?;
    uploads.retain(|upload| upload.path != folder && !is_ours(upload));
    let SortedFiles { submissions, passed_over } =
        SortedFiles::new(&uploads, folder, |files| judge::roles(files, settings));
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
