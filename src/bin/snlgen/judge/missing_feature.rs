//! Errors that may be the machine's fault, and not the solution's.

use super::diagnostics::{IS_OLDER, first_error};
use super::memo::regex;
use snlgen::internal::text::printable_lines;

/// A library or a file that this machine may lack, or a part of Python 2 that our imitation may.
#[derive(Debug)]
pub(super) struct MissingFeature {
    /// Matches the errors that its absence causes. A compiler's errors quote their lines of
    /// code, so it may match those too.
    pub(super) error_regex: &'static str,
    /// Valid code that fails if the feature is missing. Without one, a match is proof enough.
    pub(super) feature_test: Option<&'static str>,
    /// The rest of a sentence that starts with the file's name. `$1` is the regex's first group.
    pub(super) message: &'static str,
}

impl MissingFeature {
    /// What to tell the user, if the error matches.
    pub(super) fn explain(&self, file: &str, error: &str) -> Option<String> {
        let groups = regex(self.error_regex).captures(error)?;
        let mut message = format!("{file} ");
        groups.expand(self.message, &mut message);
        // The first error with its place, and the matching line if that is another.
        let first = first_error(error);
        let place = error.lines().skip_while(|line| *line != first).nth(1);
        let matching_line = error[..groups.get(0)?.end()].lines().count().saturating_sub(1);
        let lines = indexmap::IndexSet::<&str>::from_iter(
            [first]
                .into_iter()
                .chain(place.filter(|line| line.trim_start().starts_with("--> ")))
                .chain(error.lines().nth(matching_line).filter(|line| !line.contains("^^")))
                .chain(error.lines().filter(|line| line.starts_with(IS_OLDER))),
        );
        message.extend(lines.iter().map(|line| format!("\n    {}", line.trim())));
        Some(printable_lines(&message).trim_end().to_owned())
    }
}
