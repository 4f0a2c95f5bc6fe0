//! A toolchain's error messages, cut down to what concerns the user.

use super::memo::regex;

/// How the sentence about an old toolchain starts. It is the last line of an error.
pub(super) const IS_OLDER: &str = "The toolchain is older than LeetCode's: ";

/// The line of a compiler's or a runtime's output that best says what is wrong.
pub(super) fn first_error(diagnostics: &str) -> &str {
    error_line(diagnostics).or(diagnostics.lines().next()).unwrap_or_default()
}

fn error_line(diagnostics: &str) -> Option<&str> {
    // Go's errors, and the linker's first, lack the word.
    let error = regex(r"^.*(?:(?i:error)|\.go:\d+:|undefined reference).*").find(diagnostics);
    error.map(|line| line.as_str())
}

/// An error on one line, for a table.
pub(crate) fn headline(diagnostics: &str) -> String {
    line_and_versions(first_error(diagnostics), diagnostics)
}

/// `line`, and the sentence about an old toolchain if `diagnostics` has it.
pub(super) fn line_and_versions(line: &str, diagnostics: &str) -> String {
    match diagnostics.lines().last().filter(|last| last.starts_with(IS_OLDER)) {
        Some(older) => format!("{}. {older}", line.trim_end_matches('.')),
        None => line.to_owned(),
    }
}

/// A compiler's messages, but for those whose place is in our driver. `None` if all its errors are.
pub(super) fn without_driver_errors(diagnostics: &str) -> Option<String> {
    let start = regex(r"^(?:error|\S.*(?:: (?:fatal )?error|: In |: At )|\S*\.go:\d+:)");
    let is_ours = regex(r"\A(?:.*\n *--> )?\S*snlgen_driver");
    let is_summary = regex(r"\A(?:error: aborting due to|# )");
    let mut starts = Vec::from_iter(start.find_iter(diagnostics).map(|found| found.start()));
    starts.insert(0, 0);
    starts.push(diagnostics.len());
    let messages = starts.windows(2).map(|pair| &diagnostics[pair[0]..pair[1]]);
    let (ours, users): (Vec<_>, Vec<_>) = messages.partition(|message| is_ours.is_match(message));
    let users = String::from_iter(users.into_iter().filter(|it| !is_summary.is_match(it)));
    (ours.is_empty() || error_line(&users).is_some()).then_some(users)
}

/// Takes `preamble` out of the quoted lines of code, and moves the caret below each to match.
pub(super) fn without_preamble(diagnostics: &str, preamble: &str) -> String {
    let quoted =
        regex(&format!(r"{}(.*\n)(?: {{{}}})?", regex_lite::escape(preamble), preamble.len()));
    quoted.replace_all(&format!("{diagnostics}\n"), "$1").trim_end().to_owned()
}
