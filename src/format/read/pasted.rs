//! Reads a whole text, and decides what becomes of each finding: it is read, it is noted, it stops
//! the run, or it is ordinary code.

use super::parts::{Confidence, Finding};
use super::place::Places;
use super::text::{self, Text};
use super::words::Phrase;
use super::{Options, ParsedBoard, Reading, chars, find};
use crate::format::{Notation, SAVE_AS_UTF_8};

const DRAWING: &str = "a drawing cannot be read back; write boards as jsonl to keep them";
const IN_A_COMMENT: &str = "this board is in a comment, and the file has another; take it out of \
                            the comment, or delete it";
const HAS_OTHERS: &str = "this may be a board, but the file has others; give it a file of its own";

/// `has_others` says that the input has boards outside this text.
pub(super) fn read(source: &str, line: usize, has_others: bool, options: Options) -> Vec<Reading> {
    let (plain, origins) = chars::to_ascii(source);
    let (code, comments) = text::split_comments(&plain);
    let [code, comments] = [code, comments].map(|it| Text::new(source, &origins, it, options));
    let (mut commented, comment_lines) = find::all(&comments, ("", &[]));
    let (mut findings, _) = find::all(&code, (&comments.plain, &comment_lines));
    let plain_at = |offset| origins.partition_point(|&origin| (origin as usize) < offset);
    for at in source.match_indices("┌─").map(|(offset, _)| plain_at(offset)) {
        findings.push(Finding::fault(at..at + 1, Confidence::Unsure, DRAWING));
    }
    // A code page's dashes or no-break spaces, among numbers.
    let garbled = regex!(r"(?m)^[-\d ,;\t]*(?:\x{fffd}[-\d][-\d ,;\t]*){2,}$");
    // The pattern is slow, and needs two such bytes before a digit or a dash.
    let is_number = |rest: &&str| matches!(rest.as_bytes(), [b'-' | b'0'..=b'9', ..]);
    let may_be_garbled =
        options.has_undecoded && source.split('\u{fffd}').skip(1).filter(is_number).count() > 1;
    for row in garbled.find_iter(if may_be_garbled { source } else { "" }) {
        let span = plain_at(row.start())..plain_at(row.end());
        findings.push(Finding::fault(span, Confidence::Sure, "this row cannot be read"));
    }

    // Findings of the highest confidence are read or refused, and the others only get a note. Those
    // in comments are unsure, and are refused beside an unsure one outside.
    let weights = findings.iter().map(|finding| finding.confidence);
    let surest =
        weights.chain(has_others.then_some(Confidence::Sure)).max().unwrap_or(Confidence::Code);
    commented.retain(|finding| finding.confidence > Confidence::Code);
    let counted = if commented.is_empty() { surest } else { surest.max(Confidence::Unsure) };
    for mut finding in commented {
        let fault = (finding.extent.clone(), IN_A_COMMENT.into());
        finding.refuse((surest > Confidence::Code).then_some(fault));
        findings.push(Finding { confidence: Confidence::Unsure, ..finding });
    }
    // Ordinary code counts only if there is nothing else, and then not as a broken matrix.
    let may_count = |it: &Finding| it.outcome.is_ok() || it.notation == Notation::Jumps;
    findings.retain(|it| {
        it.confidence > Confidence::Code || counted == Confidence::Code && may_count(it)
    });
    findings.sort_by_key(|finding| finding.extent.start);

    let mut places = Places::new(source, &origins, line);
    let other = options.reports_other_text.then(|| other_text(&code, &comments, &findings));
    let other = other.flatten().map(|at| Reading::OtherText { line: places.line(at) });
    let reading = |finding: Finding| {
        let Finding { extent, confidence, outcome, stored_rolls, note, boards_due, .. } = finding;
        let line = places.line(extent.start);
        let lines = line..=places.line(extent.start.max(extent.end.saturating_sub(1)));
        match outcome {
            Ok(_) if confidence != counted => Reading::Unread { lines, message: HAS_OTHERS.into() },
            Err((_, message)) if confidence != counted => Reading::Unread { lines, message },
            Ok(it) => {
                Reading::Board(ParsedBoard { entry: *it, stored_rolls, note, line, boards_due })
            }
            Err((span, mut message)) => {
                let place = Box::new(places.excerpt(span));
                if options.has_undecoded && place.to_string().contains('\u{fffd}') {
                    message = format!("{message}; {SAVE_AS_UTF_8}");
                }
                Reading::Broken { lines, message, place }
            }
        }
    };
    findings.into_iter().map(reading).chain(other).collect()
}

/// Where the text first holds something that writing its boards anew would lose. A JSON record
/// loses nothing, and nor do the headings of a jump list.
fn other_text(code: &Text<'_>, comments: &Text<'_>, findings: &[Finding]) -> Option<usize> {
    let extents = || findings.iter().map(|finding| &finding.extent);
    let rest = code.without(extents());
    let is_lost = |plain: &str| {
        let kept = Phrase::of(plain, 0..plain.len()).without("ladder snake jump from to , ; : [ ]");
        !kept.is_empty()
    };
    let between = rest.lines().find(|line| is_lost(line));
    let between = between.map(|line| line.as_ptr().addr() - rest.as_ptr().addr());
    let inside = extents().find(|&span| {
        let json = || serde_json::from_str::<serde_json::Value>(code.source(span.clone()));
        json().is_err() && Phrase::of(&code.plain, span.clone()).has_any("word title serial")
    });
    let comment = comments.plain.find(|character| character != '\n');
    [between, inside.map(|span| span.start), comment].into_iter().flatten().min()
}
