//! A crash, in the words of the language's own report of it.

use std::collections::BTreeSet;
use std::process::ExitStatus;

use super::memo::regex;

/// How a runtime reports one kind of crash.
#[derive(Debug)]
pub(super) struct CrashPattern {
    /// Text in the first line of the report.
    pub(super) opening: &'static str,
    /// A pattern that matches from the start of that line. Its groups are the error.
    pub(super) error: &'static str,
}

const MAX_FRAMES: usize = 3;
const MAX_LINE_CHARS: usize = 400;

/// What a runtime said when it ended a solution.
pub(super) struct CrashLog<'a> {
    /// What the solution printed before that.
    pub(super) before: &'a str,
    pub(super) text: &'a str,
    error: String,
}

impl<'a> CrashLog<'a> {
    /// Uses the first of the patterns that matches.
    pub(super) fn find(
        output: &'a str,
        patterns: impl IntoIterator<Item = &'a CrashPattern>,
    ) -> Option<Self> {
        patterns.into_iter().find_map(|CrashPattern { opening, error }| {
            let pattern = regex(&format!(r"\A.*?(?:{error})"));
            output.match_indices(opening).find_map(|(place, _)| {
                let start = output[..place].rfind('\n').map_or(0, |end| end + 1);
                let (before, text) = output.split_at(start);
                let groups = pattern.captures(text)?;
                let error = Vec::from_iter(groups.iter().skip(1).flatten().map(|it| it.as_str()));
                // AddressSanitizer draws a rule above its report.
                let rule = format!("{}\n", "=".repeat(65));
                let before = before.strip_suffix(&rule).unwrap_or(before);
                Some(Self { before, text, error: shortened(&without_addresses(&error.join(": "))) })
            })
        })
    }

    /// The error, and the innermost places in `file`, whose text is `source`.
    pub(super) fn summary(&self, file: &str, source: &str) -> String {
        let frames = regex(&format!(r#"{}(?:", line |:)(\d+)"#, regex_lite::escape(file)));
        let numbers = frames.captures_iter(self.text).filter_map(|frame| frame[1].parse().ok());
        let mut numbers: Vec<usize> = numbers.collect();
        if self.text.contains("most recent call last") {
            numbers.reverse();
        }
        // Where the stack happens to run out differs from run to run, but the calls that filled it do not.
        let repeated = recursive_calls(&numbers);
        if !repeated.is_empty()
            && regex("(?i)stack.?overflow|call stack|recursion").is_match(&self.error)
        {
            numbers = Vec::from_iter(repeated);
        }
        numbers.dedup();
        let frame = |&number: &usize| Some(format!("\nat {}", place(file, source, number)?));
        self.error.clone() + &String::from_iter(numbers.iter().filter_map(frame).take(MAX_FRAMES))
    }

    /// The error, and the end of the report, for a command whose source we do not have.
    pub(super) fn in_full(&self) -> String {
        format!("{}\n{}", self.error, last_lines(self.text))
    }
}

/// The lines that are in a stack more than once.
pub(super) fn recursive_calls(stack: &[usize]) -> BTreeSet<usize> {
    let mut seen = BTreeSet::new();
    stack.iter().copied().filter(|&line| !seen.insert(line)).collect()
}

/// A line of `file`, whose text is `source`, with its number.
pub(super) fn place(file: &str, source: &str, number: usize) -> Option<String> {
    let line = source.lines().nth(number.checked_sub(1)?)?;
    Some(format!("{file}:{number}: {}", shortened(line.trim())))
}

/// For a solution that ended with no report that we know.
pub(super) fn unexplained(status: ExitStatus, output: &str) -> String {
    let how = match status.success() {
        true => "exited without an answer".to_owned(),
        false => format!("stopped ({status})"),
    };
    format!("The solution {how}.\n{}", last_lines(output))
}

/// An error comes last, after any debugging output.
fn last_lines(text: &str) -> String {
    let mut lines = Vec::from_iter(text.trim().lines().rev().take(10).map(shortened));
    lines.reverse();
    without_addresses(&lines.join("\n"))
}

fn shortened(line: &str) -> String {
    line.chars().take(MAX_LINE_CHARS).collect()
}

/// The system gives a process other addresses on each run, and a report must be the same on each.
pub(super) fn without_addresses(text: &str) -> String {
    regex(r"\b0x[0-9a-fA-F]{9,}\b").replace_all(text, "0x...").into_owned()
}
