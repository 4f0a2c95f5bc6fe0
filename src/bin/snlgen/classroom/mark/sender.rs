//! What a file's path tells marking about who handed it in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::role::take_puzzle_number;
use super::student_index::{StudentHints, set_number};
use crate::classroom::Name;
use crate::classroom::heading::Heading;
use crate::classroom::owner::{self, Owner, Platform, StudentPath, shared_folder};

pub(crate) struct Sender {
    pub(super) who: StudentHints,
    pub(super) origin: NameOrigin,
    /// The number in a file's name such as `Puzzle 2.txt`.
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
            let class_folder = folder.as_deref().unwrap_or(shared);
            let all = Vec::from_iter(
                owner::parts(&path.with_extension("")).iter().map(|it| without_copy_number(it)),
            );
            let puzzle = all.last().and_then(|stem| take_puzzle_number(&mut Heading::new(stem)));
            let student_path = StudentPath::new(path, class_folder);
            // `Ann/answers.txt` goes by its folder, if it is alone there.
            let belongs_to_one_student = |folder: &[String]| {
                Some(folder) == student_path.folders().last() && files_in[&path.parent()] == 1
            };
            let (who, origin) = match student_path.owner(belongs_to_one_student) {
                Owner::Platform { platform, name, number } => {
                    let id = match platform {
                        Platform::Moodle => format!("participant {number}"),
                        Platform::Canvas => number,
                    };
                    (
                        StudentHints { hints: names([&*name, &id]), ..StudentHints::default() },
                        NameOrigin::Platform,
                    )
                }
                owner => {
                    let own =
                        Vec::from_iter(owner.name().split('/').map(without_copy_number)).join("/");
                    let is_only_file = files.len() == 1 && folder.is_none();
                    (
                        from_plain_path(&own, &all),
                        if is_only_file { NameOrigin::OnlyFile } else { NameOrigin::OneOfMany },
                    )
                }
            };
            Self { who, origin, puzzle }
        };
        files.iter().map(sender).collect()
    }
}

/// A name without the `(1)` that a browser gives to a second download.
fn without_copy_number(name: &str) -> String {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let split = split.filter(|(_, count)| count.parse::<u16>().is_ok());
    split.map_or(name, |(name, _)| name.trim_end()).to_owned()
}

/// `own` is what tells the path from the others. `all` is the whole path; only its last two parts
/// may be names.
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
