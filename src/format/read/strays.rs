//! Runs of -1s that are in no board. Every board has some, whatever its notation.

use super::matrix::are_steps;
use super::parts::{Cell, Confidence, Finding, Row, Span};
use super::text::TAKEN;
use super::words::{is_word_byte, skip, tokens};

const STRAY: &str = "these -1s are in no board that can be read; write one as [[-1,-1],[-1,-1]], \
                     or as rows of numbers";

/// The stretches of a span in which -1s stand as close as in a board: two among four numbers with
/// little between them, or five with somewhat more.
pub(super) fn find(plain: &str, span: Span) -> Vec<Finding> {
    let span = if plain[span.clone()].contains("-1") { span } else { 0..0 };
    let length = |text: &[u8]| match text[0] {
        b'0'..=b'9' => skip(text, 1, |byte| matches!(byte, b'0'..=b'9' | b'.')),
        b'a'..=b'z' | b'A'..=b'Z' => {
            let end = skip(text, 1, is_word_byte);
            end + usize::from(text.get(end) == Some(&b'('))
        }
        _ => 1,
    };
    // Each number, with the words since the one before. An operator or a call counts for three.
    let (mut numbers, mut distance) = (Vec::<(Cell, usize)>::new(), 0);
    for (token, cell) in tokens(plain, span, length) {
        match token.as_bytes() {
            _ if cell.is_number() => numbers.push((cell, std::mem::take(&mut distance))),
            [.., last] if last.is_ascii_alphanumeric() => distance += 1,
            [b'=' | b'*' | b'+' | TAKEN] | [_, _, ..] => distance += 3,
            _ => {}
        }
    }
    let minus_ones = |run: &[(Cell, usize)]| {
        let cells = Row::from_iter(run.iter().map(|(cell, _)| cell.clone()));
        let are_steps = are_steps(&cells);
        Row::from_iter(cells.into_iter().filter(|cell| cell.is_minus_one() && !are_steps))
    };
    let stray = |run: &[(Cell, usize)]| {
        let mut tight = run.chunk_by(|_, next| next.1 <= 2);
        let all = minus_ones(run);
        if all.len() < 5 && !tight.any(|run| run.len() >= 4 && minus_ones(run).len() >= 2) {
            return None;
        }
        Some(Finding::fault(
            all.first()?.span.start..all.last()?.span.end,
            Confidence::Unsure,
            STRAY,
        ))
    };
    numbers.chunk_by(|_, next| next.1 <= 7).filter_map(stray).collect()
}
