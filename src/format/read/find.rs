//! All that looks like a board in a text: first what is in brackets, and then what is in its lines.

use super::changes::Changes;
use super::line::Line;
use super::parts::{Confidence, Finding};
use super::size::PossibleSizes;
use super::statement::{LIST_DEPTH, MATRIX_DEPTH};
use super::text::{TAKEN, Text};
use super::{blocks, brackets, remarks, strays};
use crate::format::Notation;

/// The findings and the lines. `comments` are the text and the lines that were set apart from it.
pub(super) fn all(text: &Text<'_>, comments: (&str, &[Line])) -> (Vec<Finding>, Vec<Line>) {
    if text.plain.is_empty() {
        return (Vec::new(), Vec::new());
    }
    let (mut findings, mut lines) = brackets::read(text);
    lines.extend(other_lines(text, &text.without(lines.iter().map(|line| &line.span))));
    lines.sort_by_key(|line| line.span.start);
    findings.extend(blocks::read(text, &lines, comments.1));

    // What is left around the boards may change them, may give their size, or may be one more.
    let is_meant =
        |finding: &&Finding| finding.confidence > Confidence::Code || finding.outcome.is_ok();
    let rest = text.without(findings.iter().filter(is_meant).flat_map(|it| &it.sources));
    let (mut changes, mut possible_sizes) = (None, PossibleSizes::default());
    if findings.iter().any(|finding| finding.assumes_size) {
        [&rest, comments.0].into_iter().for_each(|plain| possible_sizes.add(plain, 0..plain.len()));
    }
    for finding in findings.iter_mut().filter(|finding| finding.outcome.is_ok()) {
        let depth = if finding.notation == Notation::Jumps { LIST_DEPTH } else { MATRIX_DEPTH };
        let changes = changes.get_or_insert_with(|| Changes::new(text, &rest));
        finding.refuse(finding.sources.iter().find_map(|it| changes.find(it.start, depth)));
        possible_sizes.check(finding);
    }
    [&rest, comments.0].into_iter().for_each(|plain| remarks::check(plain, &mut findings));
    let claimed = findings.iter().filter(|finding| finding.confidence > Confidence::Code);
    let strays = strays::find(&text.without(claimed.map(|it| &it.extent)), 0..rest.len());
    if let Some(from) = text.options.from {
        for finding in findings.iter_mut().filter(|it| Some(it.notation) != from.notation()) {
            finding.confidence = finding.confidence.min(Confidence::Unsure);
            let fault = format!("`from` {} leaves this out", from.name());
            finding.outcome = Err((finding.extent.clone(), fault));
        }
    }
    findings.extend(strays);
    (findings, lines)
}

/// The lines that have no board in brackets. A string of several lines starts and ends one, and so
/// does each row in `[-1, 3], [-1, -1]`.
fn other_lines(text: &Text<'_>, rest: &str) -> Vec<Line> {
    let ends_a_line = |&at: &usize| match text.byte(at) {
        b'"' => {
            let string = text.end_of(at).map(|end| at..end).or(text.around(at.saturating_sub(1)));
            string.is_some_and(|string| text.plain[string].contains(['\n', '\r']))
        }
        b']' => text.around(at).is_none() && regex!(r"^\][, ]+\[-?\d+[, ]").is_match(&rest[at..]),
        _ => true,
    };
    let ends = rest.match_indices(['\n', '\r', '"', ']']).map(|(at, _)| at).filter(ends_a_line);
    let spans =
        ends.chain([rest.len()]).scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end));
    let spans = spans.filter(|span| !rest.as_bytes()[span.clone()].contains(&TAKEN));
    spans.filter_map(|span| Line::of(text, &text.plain[span])).collect()
}
