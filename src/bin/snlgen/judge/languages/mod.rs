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

use super::build::Build;
use super::code::{Code, Syntax};
use super::error::JudgeError;
use super::language::Language;
use super::launch::Launch;

type BuildFn = fn(&mut Build) -> Built;

const LANGUAGES: [(&Language, BuildFn); 9] = [
    (&PYTHON, python::build),
    (&python::PYTHON_2, python::build_2),
    (&cpp::CPP, cpp::build),
    (&c::C, c::build),
    (&java::JAVA, java::build),
    (&typescript::TYPESCRIPT, typescript::build),
    (&javascript::JAVASCRIPT, javascript::build),
    (&go::GO, go::build),
    (&rust::RUST, rust::build),
];

/// How to start the solution, and a second way to try if its text fits two dialects, as with Python
/// 2 and 3.
pub(super) type Built = Result<(Launch, Option<Launch>), JudgeError>;

pub(crate) fn all() -> impl Iterator<Item = &'static Language> {
    LANGUAGES.into_iter().map(|(language, _)| language)
}

/// Builds the solution in the way of its language.
pub(super) fn build(build: &mut Build) -> Built {
    let own = LANGUAGES.iter().find(|(language, _)| language.names == build.source.language.names);
    own.expect("every language is listed").1(build).map_err(|error| build.reword(error))
}

pub(super) fn by_extension(extension: &str) -> Option<&'static Language> {
    all().find(|language| language.extensions.contains(&extension))
}

/// The first language whose `declaration` is in the text.
pub(super) fn by_text(text: &str) -> Option<&'static Language> {
    let is_declared = |language: &&Language| {
        // The file may be in another language, so `//` and `/*` count as comments in Python too.
        let code =
            || Code::new(Code::new(text.to_owned(), language.syntax).stripped, Syntax::JavaScript);
        text.contains(language.function) && language.declaration.is_some_and(|it| code().has(it))
    };
    all().find(is_declared)
}
