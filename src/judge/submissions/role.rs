//! What part a file plays in a submission.

use super::Upload;
use crate::judge::memo::regex;
use crate::judge::source::{Container, Settings, Source, is_code};

/// A student with no solution is reported by the file whose role comes first here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FileRole {
    Solution,
    /// An archive or a web page, which may have a solution inside.
    Packed,
    /// Code without the function, or in a language that the judge cannot build.
    OtherCode,
    /// Code that a solution uses.
    Helper,
    /// Code that is named as a test is, or that uses a solution.
    Test,
    /// Notes, data or a picture.
    NoCode,
}

impl FileRole {
    /// The role of each file of one folder, or of one student of a flat download.
    pub(super) fn of_each(files: &[(&Upload, &str)], settings: &Settings) -> Vec<Self> {
        let source = |(file, _): &(&Upload, &str)| {
            let is_code = file.is_named || is_code(&file.path, &file.text);
            is_code.then(|| Source::new(&file.path, &file.text, settings.clone()).ok())?
        };
        let sources = Vec::from_iter(files.iter().map(source));
        let solves = |source: &&Source| source.is_program() || source.defines_function();
        let solutions = sources.iter().zip(files);
        let solutions: Vec<(&Source, &str)> = solutions
            .filter_map(|(source, (_, name))| Some((source.as_ref().filter(solves)?, *name)))
            .collect();

        let programs = solutions.iter().map(|&(source, _)| source);
        let programs = Vec::from_iter(programs.filter(|source| source.is_program()));

        let role = |(&(file, name), source): (&(&Upload, &str), &Option<Source>)| {
            let mut others = solutions.iter().filter(|(other, _)| other.path != file.path);
            let Some(source) = source else {
                return match Container::of(&file.path, &file.text) {
                    Some(Container::Archive | Container::WebPage) => Self::Packed,
                    None if is_code(&file.path, &file.text) && !is_readme(name) => Self::OtherCode,
                    _ => Self::NoCode,
                };
            };
            let uses_a_solution = || others.clone().any(|(_, other)| source.uses(other));
            if solves(&source) {
                // A test may have a solution of its own to compare with.
                if is_named_as_a_test(name) && uses_a_solution() {
                    return Self::Test;
                }
                let is_called =
                    programs.iter().any(|other| other.path != file.path && other.uses(name));
                return if is_called { Self::Helper } else { Self::Solution };
            }
            if is_named_as_a_test(name) || uses_a_solution() {
                Self::Test
            } else if others.any(|(other, _)| other.uses(name)) {
                Self::Helper
            } else {
                Self::OtherCode
            }
        };
        files.iter().zip(&sources).map(role).collect()
    }

    /// What a file is that gets no row.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Packed => "was not opened",
            Self::OtherCode => "is code, but no solution that the judge knows",
            Self::Helper => "supports a solution",
            Self::Test => "tests a solution",
            _ => "is no solution",
        }
    }
}

fn is_named_as_a_test(name: &str) -> bool {
    regex(r"^(?:[Tt]ests?[_.A-Z-]|conftest\.)|(?:[_.-](?:tests?|spec)|Test(?:s|er)?)\.\w+$")
        .is_match(name)
}

fn is_readme(name: &str) -> bool {
    name.to_lowercase().starts_with("readme")
}
