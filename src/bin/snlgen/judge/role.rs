//! Which of some files are solutions, and which are their helpers and tests.

use super::detect;
use super::detect::{Container, is_code};
use super::memo::regex;
use super::source::{Settings, Source};
use crate::input::has_extension;
use crate::input::upload::{FileRole, Upload};

/// The role of each file of one folder, or of one student in a download that has everyone's files
/// in one folder.
pub(crate) fn roles(files: &[(&Upload, &str)], settings: &Settings) -> Vec<FileRole> {
    let source = |(file, _): &(&Upload, &str)| {
        let is_code = file.is_named || is_code(&file.path, &file.text);
        is_code.then(|| detect::source(&file.path, &file.text, settings.clone()).ok())?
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
                Some(Container::Archive) => FileRole::Archive,
                Some(_) if !has_extension(&file.path, "png jpg jpeg heic") && !is_readme(name) => {
                    FileRole::Document
                }
                None if is_code(&file.path, &file.text) && !is_readme(name) => FileRole::OtherCode,
                _ => FileRole::NoCode,
            };
        };
        let uses_a_solution = || others.clone().any(|(_, other)| source.uses(other));
        if solves(&source) {
            // A test may have a solution of its own to compare with.
            if is_named_as_a_test(name) && uses_a_solution() {
                return FileRole::Test;
            }
            let is_called =
                programs.iter().any(|other| other.path != file.path && other.uses(name));
            return if is_called { FileRole::Helper } else { FileRole::Solution };
        }
        if is_named_as_a_test(name) || uses_a_solution() {
            FileRole::Test
        } else if others.any(|(other, _)| other.uses(name)) {
            FileRole::Helper
        } else {
            FileRole::OtherCode
        }
    };
    files.iter().zip(&sources).map(role).collect()
}

fn is_named_as_a_test(name: &str) -> bool {
    regex(r"^(?:[Tt]ests?[_.A-Z-]|conftest\.)|(?:[_.-](?:tests?|spec)|Test(?:s|er)?)\.\w+$")
        .is_match(name)
}

fn is_readme(name: &str) -> bool {
    name.to_lowercase().starts_with("readme")
}
