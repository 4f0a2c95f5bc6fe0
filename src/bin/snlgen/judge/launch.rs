//! How to start a solution that has been built.

use std::ffi::{OsStr, OsString};
use std::process::Command;

use super::missing_feature::MissingFeature;

#[derive(Clone)]
pub(super) struct Launch {
    /// The program and its arguments.
    pub(super) argv: Vec<OsString>,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// What the user should know about this way of running it.
    pub(super) note: Option<String>,
    /// The place in `argv` at which these arguments add the language's [sampler](super::running_line).
    pub(super) sampler: Option<(usize, Vec<OsString>)>,
    /// Errors that this way of running it may cause in a right solution. They give no verdict.
    pub(super) inconclusive_errors: &'static [MissingFeature],
}

impl Launch {
    pub(super) fn new(argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        Self {
            argv: Vec::new(),
            environment: &[],
            note: None,
            sampler: None,
            inconclusive_errors: &[],
        }
        .with(argv)
    }

    pub(super) fn with(mut self, argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.argv.extend(argv.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Notes that the arguments of a `sampler` would go here, after those so far.
    pub(super) fn with_place_for(
        self,
        sampler: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Self {
        Self { sampler: Some((self.argv.len(), Self::new(sampler).argv)), ..self }
    }

    pub(super) fn with_sampler(&self) -> Option<Self> {
        let (place, sampler) = self.sampler.as_ref()?;
        let argv = [&self.argv[..*place], sampler, &self.argv[*place..]].concat();
        Some(Self { argv, ..self.clone() })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.argv[0]);
        command.args(&self.argv[1..]).envs(self.environment.iter().copied());
        command
    }
}
