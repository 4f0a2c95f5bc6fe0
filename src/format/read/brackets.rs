//! The records, matrices and jump lists that stand in brackets.

use super::changes::MAY_CHANGE;
use super::jumps::JumpList;
use super::line::{Line, LineKind};
use super::literal::{self, Literal};
use super::parts::{Confidence, Finding};
use super::text::Text;
use super::words::Phrase;
use super::{matrix, record};

/// No list of boards starts with this many opening brackets.
const MAX_NESTING: usize = 8;

/// The findings, and a line for each. A jump list is only a line so far, as it may be half a board.
pub(super) fn read(text: &Text<'_>) -> (Vec<Finding>, Vec<Line>) {
    let (literals, mut findings, mut lines, mut end) =
        (literal::find(text), Vec::new(), Vec::new(), 0);
    for (open, _) in text.plain.match_indices(['[', '{', '(']) {
        if open < end {
            continue;
        }
        let literal = literals.binary_search_by_key(&open, |literal| literal.span.start);
        let finding = match (record::read(text, open, &literals), literal.map(|at| &literals[at])) {
            (Some((record, other_boards)), _) => {
                findings.extend(other_boards);
                Some(record)
            }
            (None, Ok(literal)) => {
                let name = name_before(text, open);
                if let Some(list) = JumpList::of_literal(text, &name, literal) {
                    lines.push(Line::new(
                        LineKind::Literal(list.into()),
                        literal.span.clone(),
                        name,
                    ));
                    end = literal.span.end;
                    continue;
                }
                Some(matrix(text, literal))
            }
            (None, Err(_)) => unclosed(text, open),
        };
        let Some(finding) = finding else { continue };
        // Snakes that are cut off must not leave their ladders to be read alone.
        let name =
            if text.end_of(open).is_none() { name_before(text, open) } else { Phrase::default() };
        let shape = if name.names_jumps() { LineKind::NearMiss } else { LineKind::Boundary };
        lines.extend(
            (finding.confidence > Confidence::Code)
                .then(|| Line::new(shape, finding.extent.clone(), name)),
        );
        end = finding.extent.end;
        findings.push(finding);
    }
    (findings, lines)
}

/// The name that the brackets at `open` are given: `snakes =`, or `"a":`.
fn name_before(text: &Text<'_>, open: usize) -> Phrase {
    let lead = text.plain[open.saturating_sub(80)..open].trim_end().trim_end_matches(['{', '(']);
    let name = lead.rsplit(['\n', ';', '{', '(', ',']).next().unwrap_or(lead);
    let has_words = name.contains(char::is_alphabetic);
    if has_words { Phrase::of(&text.plain, text.span_of(name)) } else { Phrase::default() }
}

fn matrix(text: &Text<'_>, literal: &Literal) -> Finding {
    let start = literal.span.start;
    let is_first = text.before(start).chars().all(|character| " \t,-*>".contains(character));
    let is_alone = is_first && text.around(start).is_none();
    let mut finding = matrix::finding(&literal.rows(), literal.span.clone(), is_alone);
    finding.refuse(literal.code.clone().map(|code| (code, MAY_CHANGE.into())));
    finding
}

/// The fault, if a board or a list of them starts at `open` and does not end.
fn unclosed(text: &Text<'_>, open: usize) -> Option<Finding> {
    let start = regex!(r#"^[\[{]\s*(?:(?:vec!)?[\[({][\s\[]*-?\d|\{"board"|-1,)"#);
    // Skip all but the last few brackets of a run, or matching would take quadratic time.
    let is_in_run = |rest: &str| {
        rest.bytes()
            .filter(|byte| !byte.is_ascii_whitespace())
            .take(MAX_NESTING)
            .filter(|&byte| byte == b'[')
            .count()
            == MAX_NESTING
    };
    let rest = text.end_of(open).is_none().then(|| &text.plain[open..]);
    let rest = rest.filter(|rest| !is_in_run(rest) && start.is_match(rest))?;
    let fault = "this bracket is never closed; the board is cut off, or a bracket is missing";
    Some(Finding::fault(text.span_of(rest.lines().next()?), Confidence::Sure, fault))
}
