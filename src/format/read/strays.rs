//! Runs of -1s that are in no board. Every board has some, whatever its notation.

use super::matrix::are_steps;
use super::parts::{Cell, Confidence, Finding, Row, Span};

const STRAY: &str = "these -1s are in no board that can be read; write one as [[-1,-1],[-1,-1]], \
                     or as rows of numbers";

/// The stretches of a span in which -1s stand as close as in a board: two among four numbers with
/// little between them, or five with somewhat more.
pub(super) fn find(plain: &str, span: Span) -> Vec<Finding> {
    let part = Some(&plain[span.clone()]).filter(|part| part.contains("-1")).unwrap_or("");
    // Each number, with the words since the one before. An operator or a call counts for three.
    let (mut numbers, mut distance) = (Vec::<(Cell, usize)>::new(), 0);
    for token in regex!(r"(?:\B-)?\d[\d.]*|[A-Za-z]\w*\(?|[=*+]|\x01+").find_iter(part) {
        match (Cell::of(token.as_str(), span.start + token.start()), token.as_str()) {
            (cell, _) if cell.is_number() => numbers.push((cell, std::mem::take(&mut distance))),
            (_, other) if other.ends_with(char::is_alphanumeric) => distance += 1,
            _ => distance += 3,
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
