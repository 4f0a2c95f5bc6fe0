//! Who handed a file in, going by its path.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::role::take_puzzle_number;
use super::student_index::{StudentHints, set_number};
use crate::class::Name;
use crate::class::download::{UploadName, shared_folder};
use crate::class::heading::Heading;

pub(crate) struct Sender {
    pub(super) who: StudentHints,
    pub(super) origin: NameOrigin,
    /// The number in a file's name such as `KeyPuzzle 2.txt`.
    pub(super) puzzle: Option<usize>,
}

/// Where a sender's name comes from, which says how far it can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameOrigin {
    /// Moodle or Canvas put it into the path, and they know who was logged in.
    Platform,
    /// The path of one file among several, or in a folder.
    OneOfMany,
    /// The name of the only file, which is often just `answers.txt`.
    OnlyFile,
}

/// A file of answers, and the folder that the user named, if it was found in one.
pub(crate) struct AnswerPath {
    pub(crate) path: PathBuf,
    pub(crate) folder: Option<PathBuf>,
}

impl Sender {
    /// One for each file. Only the part of a path that differs from the others names a student.
    pub(crate) fn of_each(files: &[AnswerPath]) -> Vec<Self> {
        let named = files.iter().filter(|file| file.folder.is_none()).map(|file| &*file.path);
        let shared = shared_folder(named);
        let mut files_in: HashMap<Option<&Path>, usize> = HashMap::new();
        files.iter().for_each(|file| *files_in.entry(file.path.parent()).or_default() += 1);
        let sender = |AnswerPath { path, folder }: &AnswerPath| {
            let (all, below) =
                (parts(path), path.strip_prefix(folder.as_deref().unwrap_or(shared)));
            let puzzle = all.last().and_then(|stem| take_puzzle_number(&mut Heading::new(stem)));
            let on_platform =
                all.iter().find_map(|part| moodle(part)).or_else(|| canvas(all.last()?));
            if let Some(who) = on_platform {
                return Self { who, origin: NameOrigin::Platform, puzzle };
            }
            let mut own = parts(below.unwrap_or(path));
            // `Ann/answers.txt` goes by its folder, if it is alone there.
            if own.len() > 1 && files_in[&path.parent()] == 1 {
                own.pop();
            }
            let is_only_file = files.len() == 1 && folder.is_none();
            let origin = if is_only_file { NameOrigin::OnlyFile } else { NameOrigin::OneOfMany };
            Self { who: from_plain_path(&own.join("/"), &all), origin, puzzle }
        };
        files.iter().map(sender).collect()
    }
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

fn moodle(part: &str) -> Option<StudentHints> {
    let UploadName { student, number, .. } = UploadName::of_moodle(part)?;
    Some(StudentHints {
        hints: names([student, &format!("participant {number}")]),
        ..StudentHints::default()
    })
}

fn canvas(file: &str) -> Option<StudentHints> {
    let UploadName { student, number, .. } = UploadName::of_canvas(file)?;
    Some(StudentHints { hints: names([student, number]), ..StudentHints::default() })
}

/// `own` is what tells the path from the others. Only the last two of `all` its parts may be names.
fn from_plain_path(own: &str, all: &[String]) -> StudentHints {
    // A file of `--split` has a number before the name.
    let is_before_name = |ch: char| ch.is_ascii_digit() || " -_".contains(ch);
    let nearby = all.iter().rev().take(2).map(|part| part.trim_start_matches(is_before_name));
    let (set, hint) = if set_number(own).is_some() { (own, "") } else { ("", own) };
    StudentHints {
        set: Name::new(set),
        name: None,
        hints: names([hint]),
        mentions: names(nearby.chain(own.split('/'))),
    }
}

fn names<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Name> {
    texts.into_iter().filter_map(Name::new).collect()
}
