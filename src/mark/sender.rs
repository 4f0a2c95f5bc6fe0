//! Who handed a file in, going by its path.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::register::{Who, set_number};
use super::role::take_puzzle_number;
use crate::class::Name;
use crate::class::heading::Heading;

pub(crate) struct Sender {
    pub(super) who: Who,
    pub(super) source: Source,
    /// The number in a file's name such as `Puzzle 2.txt`.
    pub(super) puzzle: Option<usize>,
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

/// A file of answers, and the folder that the user named, if it was found in one.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    pub(crate) folder: Option<PathBuf>,
}

impl Sender {
    /// One for each file. Only the part of a path that differs from the others names a student.
    pub(crate) fn of_each(files: &[Found]) -> Vec<Self> {
        let named = files.iter().filter(|file| file.folder.is_none()).map(|file| &*file.path);
        let shared = shared_folder(named);
        let mut files_in: HashMap<Option<&Path>, usize> = HashMap::new();
        files.iter().for_each(|file| *files_in.entry(file.path.parent()).or_default() += 1);
        let sender = |Found { path, folder }: &Found| {
            let (all, below) =
                (parts(path), path.strip_prefix(folder.as_deref().unwrap_or(shared)));
            let puzzle = all.last().and_then(|stem| take_puzzle_number(&mut Heading::new(stem)));
            let on_platform =
                all.iter().find_map(|part| moodle(part)).or_else(|| canvas(all.last()?));
            if let Some(who) = on_platform {
                return Self { who, source: Source::Platform, puzzle };
            }
            let mut own = parts(below.unwrap_or(path));
            // `Ann/answers.txt` goes by its folder, if it is alone there.
            if own.len() > 1 && files_in[&path.parent()] == 1 {
                own.pop();
            }
            let is_only_file = files.len() == 1 && folder.is_none();
            let source = if is_only_file { Source::OnlyFile } else { Source::OneOfMany };
            Self { who: from_plain_path(&own.join("/"), &all), source, puzzle }
        };
        files.iter().map(sender).collect()
    }
}

fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a Path>) -> &'a Path {
    let first = paths.next().and_then(Path::parent).unwrap_or(Path::new(""));
    paths.fold(first, |shared, path| {
        shared.ancestors().find(|folder| path.starts_with(folder)).unwrap_or(Path::new(""))
    })
}

/// The folders, and the file's name without its extension or the `(1)` that a browser gives to a
/// second download.
fn parts(path: &Path) -> Vec<String> {
    let without_count = |part: &str| {
        let (name, count) = part.strip_suffix(')')?.rsplit_once('(')?;
        count.parse::<u16>().is_ok().then(|| name.trim_end().to_owned())
    };
    let path = path.with_extension("");
    let parts = path.iter().map(|part| part.to_string_lossy());
    parts.map(|part| without_count(&part).unwrap_or_else(|| part.into_owned())).collect()
}

/// `Full Name_1234_assignsubmission_file`. The number is in no gradebook, but it tells namesakes apart.
fn moodle(part: &str) -> Option<Who> {
    let (name, number) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some(Who { hints: names([name, &format!("participant {number}")]), ..Who::default() })
}

/// `lastfirst_1234_5678_FILE`, perhaps with `_LATE` after the name. The first number is the
/// gradebook's `ID`.
fn canvas(file: &str) -> Option<Who> {
    let file = file.replacen("_LATE_", "_", 1);
    let [name, user, upload, _] = file.splitn(4, '_').collect::<Vec<_>>()[..] else { return None };
    // A date, as in `answers_2026_12_01`, has shorter numbers.
    let has_numbers =
        user.parse::<u64>().is_ok() && upload.parse::<u64>().is_ok() && upload.len() > 2;
    (has_numbers && !name.contains(char::is_uppercase))
        .then(|| Who { hints: names([name, user]), ..Who::default() })
}

/// `own` is what tells the path from the others. Only the last two of `all` its parts may be names.
fn from_plain_path(own: &str, all: &[String]) -> Who {
    // A file of `--split` has a number before the name.
    let is_before_name = |letter: char| letter.is_ascii_digit() || " -_".contains(letter);
    let nearby = all.iter().rev().take(2).map(|part| part.trim_start_matches(is_before_name));
    let (set, hint) = if set_number(own).is_some() { (own, "") } else { ("", own) };
    Who {
        set: Name::new(set),
        name: None,
        hints: names([hint]),
        mentions: names(nearby.chain(own.split('/'))),
    }
}

fn names<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Name> {
    texts.into_iter().filter_map(Name::new).collect()
}
