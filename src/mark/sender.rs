//! Who handed a file in, going by its path.

use std::path::{Path, PathBuf};

use super::register::{Who, set_number};
use crate::class::Name;

pub(crate) struct Sender {
    pub(super) who: Who,
    pub(super) source: Source,
}

/// Where a sender's name comes from, which says how far it can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// Moodle or Canvas put it into the path, and they know who was logged in.
    Platform,
    /// The path of one file among several, or in a folder.
    OneOfMany,
    /// The name of the only file, which is often just `answers.txt`.
    OnlyFile,
}

impl Sender {
    /// One for each path. `is_only_file` tells that the user named just one file, and no folder.
    pub(crate) fn of_each(paths: &[PathBuf], is_only_file: bool) -> Vec<Self> {
        let parts = Vec::from_iter(paths.iter().map(|path| parts(path)));
        let Some(first) = parts.first() else { return Vec::new() };
        let is_shared = |&depth: &usize| {
            parts.iter().all(|path| depth + 1 < path.len() && path[depth] == first[depth])
        };
        let shared_folders = (0..first.len()).take_while(is_shared).count();
        let share_a_stem = parts.len() > 1 && parts.iter().all(|path| path.last() == first.last());
        let sender = |path: &Vec<String>| {
            if let Some(who) =
                path.iter().find_map(|part| moodle(part)).or_else(|| canvas(path.last()?))
            {
                return Self { who, source: Source::Platform };
            }
            // `Ann/answers.txt` beside `Bob/answers.txt` goes by its folder.
            let own = match &path[shared_folders..] {
                [folders @ .., _] if share_a_stem && !folders.is_empty() => folders,
                own => own,
            };
            Self {
                who: from_own_parts(own),
                source: if is_only_file { Source::OnlyFile } else { Source::OneOfMany },
            }
        };
        parts.iter().map(sender).collect()
    }
}

/// The folders, and the file's name without its extension.
fn parts(path: &Path) -> Vec<String> {
    path.with_extension("").iter().map(|part| part.to_string_lossy().into_owned()).collect()
}

/// `Full Name_1234_assignsubmission_file`. The number is in no gradebook, but it tells namesakes apart.
fn moodle(part: &str) -> Option<Who> {
    let (name, number) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some(hinted([name, &format!("participant {number}")]))
}

/// `lastfirst_1234_5678_FILE`, perhaps with `_LATE` after the name. The first number is the
/// gradebook's `ID`.
fn canvas(file: &str) -> Option<Who> {
    let file = file.replacen("_LATE_", "_", 1);
    let [name, user, upload, _] = file.splitn(4, '_').collect::<Vec<_>>()[..] else { return None };
    // A date, as in `answers_2026_12_01`, has shorter numbers.
    let has_numbers =
        user.parse::<u64>().is_ok() && upload.parse::<u64>().is_ok() && upload.len() > 2;
    (has_numbers && !name.contains(char::is_uppercase)).then(|| hinted([name, user]))
}

fn from_own_parts(parts: &[String]) -> Who {
    let whole = parts.join("/");
    if set_number(&whole).is_some() {
        return Who { set: Name::new(&whole), ..Who::default() };
    }
    // A file of `--split` has a number before the name.
    let is_before_name = |letter: char| letter.is_ascii_digit() || " -_".contains(letter);
    hinted(
        [whole.as_str()]
            .into_iter()
            .chain(parts.iter().map(|part| part.trim_start_matches(is_before_name))),
    )
}

fn hinted<'a>(hints: impl IntoIterator<Item = &'a str>) -> Who {
    Who { hints: hints.into_iter().filter_map(Name::new).collect(), ..Who::default() }
}
