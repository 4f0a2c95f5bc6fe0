//! Errors that may be the machine's fault, and not the solution's.

use super::error::first_error;
use super::memo::regex;
use snlgen::internal::text::printable_lines;

/// Something that LeetCode has, and that this machine or our imitation of Python 2 may lack.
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
        // The first error, and the matching line if that is another.
        let matching_line = error[..groups.get(0)?.end()].lines().count().saturating_sub(1);
        let mut lines = Vec::from_iter(
            [first_error(error)].into_iter().chain(error.lines().nth(matching_line)),
        );
        lines.dedup();
        message.extend(lines.iter().map(|line| format!("\n    {}", line.trim())));
        Some(printable_lines(&message).trim_end().to_owned())
    }
}
