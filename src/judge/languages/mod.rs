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

pub(super) use python::PYTHON;

use super::build::{Build, Launch};
use super::code::{Code, Syntax};
use super::crash::CrashPattern;
use super::error::JudgeError;
use super::missing_feature::MissingFeature;

pub(crate) const LANGUAGES: [&Language; 9] = [
    &PYTHON,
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
    pub(crate) extensions: &'static [&'static str],
    /// The extensions of files that are included, not compiled.
    pub(crate) headers: &'static [&'static str],
    pub(super) syntax: Syntax,
    /// A pattern for how LeetCode's function is declared, if that tells the language from others.
    declaration: Option<&'static str>,
    /// LeetCode's name for the function.
    pub(super) function: &'static str,
    /// A pattern for code that uses the file whose name, without its extension, is `NAME`.
    pub(super) import: Option<&'static str>,
    /// A pattern for code that reads standard input.
    pub(super) reads_input: &'static str,
    /// What to install if its toolchain is absent.
    pub(super) install: &'static str,
    /// A function that builds and answers on any working toolchain. A [`MissingFeature`]'s test takes the
    /// place of `FEATURE_TEST`.
    pub(super) known_good: &'static str,
    pub(super) crashes: &'static [CrashPattern],
    pub(super) missing_features: &'static [MissingFeature],
    pub(super) build: fn(&mut Build) -> Built,
}

pub(super) fn by_extension(extension: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension))
}

/// The first language whose `declaration` is in the text.
pub(super) fn by_text(text: &str) -> Option<&'static Language> {
    let is_declared = |language: &&Language| {
        // The file may be in another language, so `//` and `/*` count as comments in Python too.
        let code =
            || Code::new(Code::new(text.to_owned(), language.syntax).stripped, Syntax::JavaScript);
        text.contains(language.function) && language.declaration.is_some_and(|it| code().has(it))
    };
    LANGUAGES.into_iter().find(is_declared)
}
