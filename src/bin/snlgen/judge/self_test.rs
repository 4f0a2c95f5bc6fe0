//! Whether an error is the solution's fault. The test is to build a right solution the same way.

use std::path::{Path, PathBuf};

use snlgen::corpus;
use snlgen::internal::harness::Reply;
use snlgen::internal::text::printable_lines;

use super::detect;
use super::error::JudgeError;
use super::function::Function;
use super::language::Language;
use super::memo::Memo;
use super::missing_feature::MissingFeature;
use super::process::Limits;
use super::source::{Settings, Source};

const REFUSED_BY_THE_SANDBOX: MissingFeature = MissingFeature {
    error_regex: "(?i)permission denied|EACCES|AccessDenied",
    feature_test: None,
    message: "reached for a file or the network, which the sandbox refused; remove that code, or if \
        you trust it, pass --no-sandbox",
};

/// A test of the toolchain that one file is built with.
pub(super) struct SelfTest {
    file: String,
    language: &'static Language,
    settings: Settings,
}

impl SelfTest {
    pub(super) fn of(source: &Source) -> Self {
        let (language, Settings { toolchain, no_sanitize, sandbox, .. }) =
            (source.language, source.settings.clone());
        let settings = Settings {
            language: Some(language),
            toolchain,
            no_sanitize,
            sandbox,
            ..Settings::default()
        };
        Self { file: source.name(), language, settings }
    }

    /// A compile error stays one only if the toolchain works, and has the libraries that the solution uses.
    pub(super) fn reclassify_compile_error(&self, error: JudgeError) -> JudgeError {
        let (JudgeError::Compile(diagnostics) | JudgeError::OtherSignature(diagnostics)) = &error
        else {
            return error;
        };
        if let Err(diagnostics) = self.try_known_good("") {
            return JudgeError::BrokenToolchain { install: self.language.install, diagnostics };
        }
        self.check_missing_features(diagnostics).err().unwrap_or(error)
    }

    /// Fails if a compiler's or a crash's output points to what this machine lacks or the sandbox refuses.
    pub(super) fn check_missing_features(&self, diagnostics: &str) -> Result<(), JudgeError> {
        let sandbox = self.settings.sandbox.as_ref().map(|_| &REFUSED_BY_THE_SANDBOX);
        let message = self.language.missing_features.iter().chain(sandbox).find_map(|feature| {
            let message = feature.explain(&self.file, diagnostics)?;
            feature
                .feature_test
                .is_none_or(|feature_test| self.try_known_good(feature_test).is_err())
                .then_some(message)
        });
        message.map_or(Ok(()), |message| Err(JudgeError::Unsupported(message)))
    }

    /// Builds and runs the known good solution with `feature_test` in it. An error is what went wrong.
    fn try_known_good(&self, feature_test: &'static str) -> Result<(), String> {
        type Key = (&'static str, Option<PathBuf>, &'static str);
        static TRIED: Memo<Key, Result<(), String>> = Memo::new();
        let run = || {
            let text = self.language.known_good.replace("FEATURE_TEST", feature_test);
            let source = detect::source(Path::new("known-good"), &text, self.settings.clone())?;
            let built =
                Function::build(source.with_students_files(Some(Vec::new())), Limits::DEFAULT)?;
            built.solve(&mut None, &corpus()[0].board, Limits::DEFAULT)
        };
        let key = (self.language.names[0], self.settings.toolchain.clone(), feature_test);
        TRIED.get(key, || match run().map(|response| response.reply) {
            Ok(Reply::Answer(_)) => Ok(()),
            Ok(Reply::Fault(_, diagnostics)) => Err(printable_lines(&diagnostics)),
            Err(error) => Err(printable_lines(&error.to_string())),
        })
    }
}
