//! The languages that the judge builds. Each has a file, and its drivers are in `drivers/`.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod sanitizers;
mod typescript;

use super::build::{Build, Launch};
use super::error::JudgeError;

pub(crate) const LANGUAGES: [&Language; 9] = [
    &python::PYTHON,
    &python::PYTHON_2,
    &cpp::CPP,
    &c::C,
    &java::JAVA,
    &typescript::TYPESCRIPT,
    &javascript::JAVASCRIPT,
    &go::GO,
    &rust::RUST,
];

/// How to start the solution, and a second way to try if its text fits two dialects, as with Python
/// 2 and 3.
pub(super) type Built = Result<(Launch, Option<Launch>), JudgeError>;

#[derive(Debug)]
pub(crate) struct Language {
    /// For `--language`: the name, then its aliases.
    pub(crate) names: &'static [&'static str],
    extensions: &'static [&'static str],
    /// Ways that LeetCode's function is declared, without any white space. `@` stands for any
    /// identifier.
    declarations: &'static [&'static str],
    /// LeetCode's name for the function.
    pub(super) function: &'static str,
    /// The name of our copy of the solution.
    pub(super) file: &'static str,
    /// What to install if its toolchain is absent.
    pub(super) install: &'static str,
    /// The commands that compile and that run a whole program called `FILE`.
    pub(super) whole_program: (Option<&'static str>, &'static str),
    /// Whether a line of the compiler's errors says that a library is absent.
    pub(super) names_a_missing_library: fn(&str) -> bool,
    pub(super) build: fn(&mut Build) -> Built,
}

pub(super) fn by_extension(extension: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension))
}

/// The first language that has one of its `declarations` in the text.
pub(super) fn by_text(text: &str) -> Option<&'static Language> {
    let tight: String = text.split_whitespace().collect();
    let declares = |declaration: &&str| {
        let (head, tail) = declaration.split_once('@').unwrap_or((declaration, ""));
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        tight.split(head).skip(1).any(|rest| rest.trim_start_matches(is_in_name).starts_with(tail))
    };
    LANGUAGES.into_iter().find(|language| language.declarations.iter().any(declares))
}
