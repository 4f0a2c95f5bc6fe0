//! What the judge knows of a language, as data. How each is built is in `languages`.

use super::code::Syntax;
use super::crash::CrashPattern;
use super::missing_feature::MissingFeature;

#[derive(Debug)]
pub(crate) struct Language {
    /// For `--language`: the name, then its aliases.
    pub(crate) names: &'static [&'static str],
    pub(super) extensions: &'static [&'static str],
    /// The extensions of files that are included, not compiled.
    pub(super) headers: &'static [&'static str],
    pub(super) syntax: Syntax,
    /// A pattern for how LeetCode's function is declared, if that tells the language from others.
    pub(super) declaration: Option<&'static str>,
    /// LeetCode's name for the function.
    pub(super) function: &'static str,
    /// How the driver calls the function `NAME`, in the language's own notation.
    pub(super) signature: &'static str,
    /// A pattern for code that uses the file or folder whose name, without its extension, is `NAME`.
    pub(super) import: Option<&'static str>,
    /// A pattern for code that reads standard input.
    pub(super) reads_input: &'static str,
    /// What to install if its toolchain is absent.
    pub(super) install: &'static str,
    /// A function that builds and answers on any working toolchain. If a [`MissingFeature`] has a
    /// test, this must hold the word `FEATURE_TEST`, whose place the test takes.
    pub(super) known_good: &'static str,
    pub(super) crashes: &'static [CrashPattern],
    pub(super) missing_features: &'static [MissingFeature],
}

impl Language {
    /// Whether its names are looked up only as it runs.
    pub(super) fn is_a_script(&self) -> bool {
        self.syntax != Syntax::C
    }
}
