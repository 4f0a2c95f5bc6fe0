//! Reads a block of jumps.

use std::collections::HashSet;

use super::Options;
use super::jumps::{Jump, JumpList};
use super::lex::Text;
use super::line::{Line, Shape, extent};
use super::parts::{Finding, Weight};
use super::words::{Phrase, Token};
use crate::site::MOST_OF_A_KIND;

/// A jump list in brackets. Of the lines around it, only one that gives its size counts.
pub(super) fn literals(text: Text<'_>, lines: &[Line], options: Options) -> Finding {
    let counts = |line: &&Line| {
        matches!(line.shape, Shape::Literal(_))
            || line.heading().is_some_and(|heading| heading.size.is_some())
    };
    list(text, lines.iter().filter(counts), options).finding(extent(lines), options)
}

/// Lines of jumps are one board. But if a square starts two jumps and the lines repeat a pattern,
/// each repeat is a board.
pub(super) fn lines(text: Text<'_>, lines: &[Line], options: Options) -> Vec<Finding> {
    let (whole, repeats) = (list(text, lines, options), repeats(text, lines));
    let starts: HashSet<_> = whole.jumps.iter().map(|jump| jump.squares[0].count()).collect();
    if repeats.len() > 1 && starts.len() < whole.jumps.len() {
        let read = |part: &[Line]| list(text, part, options).finding(extent(part), options);
        return repeats.into_iter().map(read).collect();
    }
    if whole.jumps.is_empty() && whole.stray.is_none() {
        return Vec::new();
    }
    let mut finding = whole.finding(extent(lines), options);
    finding.caveats.extend(caveat(text, lines, options).map(str::to_owned));
    // With no name, a lone `(1, 2)` or "from 5 to 10" is part of some code or of a sentence.
    let is_among_words = |jump: &Jump| {
        text.get(jump.span.clone())
            .contains(|letter: char| letter.is_alphabetic() || "([{".contains(letter))
    };
    let is_noise = finding.weight == Weight::Code && whole.jumps.iter().all(is_among_words);
    if lines[0].heading().is_some_and(|heading| heading.starts_a_board) {
        finding.weight = finding.weight.max(Weight::Unsure);
    }
    Vec::from_iter((!is_noise).then_some(finding))
}

/// Another way in which the lines may have been meant.
fn caveat(text: Text<'_>, lines: &[Line], options: Options) -> Option<&'static str> {
    let last_heading =
        lines.iter().rposition(|line| line.heading().is_some_and(|heading| heading.names_jumps));
    let above = list(text, &lines[..last_heading.unwrap_or(0)], options);
    if !above.jumps.is_empty() && above.kind().is_none() {
        return Some(
            "these jumps are read as one board; to start another, put a line such as \"Board 2\" above it",
        );
    }
    let is_title = |line: &&Line| line.heading().is_some_and(|heading| !heading.says_how_to_read());
    let first = lines.iter().find(|line| !is_title(line))?.row()?;
    let may_be_counts = !first.has(|cell| cell.count() > Some(MOST_OF_A_KIND));
    may_be_counts
        .then_some("the first pair is read as a jump; if it is Baekjoon's counts, they do not fit")
}

/// The jumps of one board, each with the kind and the direction that the headings above it give.
fn list<'a>(
    text: Text<'_>,
    lines: impl IntoIterator<Item = &'a Line>,
    options: Options,
) -> JumpList {
    let (mut list, mut kind) = (JumpList::default(), None);
    // The first column, and the kind that it is for: "Snakes (tail, head)" says nothing of ladders.
    let (mut first_column, mut kind_of_columns) = (None, None);
    let mut jumps_above_heading = 0;
    for line in lines {
        let (span, phrase) = (line.span.clone(), Phrase::of(text, line.span.clone()));
        let jumps = line.jumps();
        let is_in_columns = first_column.is_some()
            && kind_of_columns.is_none_or(|own| Some(own) == kind)
            && ![Token::Arrow, Token::From, Token::To].into_iter().any(|token| phrase.has(token))
            && (jumps.is_some() || phrase.number_fields() == 2);
        let numbers = match line.row().filter(|row| row.is_pair()) {
            Some(pair) => pair.cells.iter().map(|cell| cell.content).collect(),
            None => phrase.numbers(),
        };
        match (&line.shape, jumps, &numbers[..]) {
            (Shape::Heading(heading), ..) => {
                if heading.first_column.is_some() {
                    (first_column, kind_of_columns) = (heading.first_column, heading.kind);
                }
                kind = heading.kind.or(kind.filter(|_| heading.first_column.is_some()));
                list.is_named |= heading.names_jumps;
                jumps_above_heading = list.jumps.len();
                // `--size` overrules a heading, and a second size that differs is a fault.
                if let Some(size) = heading.size.filter(|_| options.size.is_none())
                    && list.size.get_or_insert((size, span.clone())).0 != size
                {
                    list.stray.get_or_insert(span);
                }
            }
            (.., &[a, b]) if is_in_columns => {
                let squares = if first_column == Some(Token::To) { [b, a] } else { [a, b] };
                list.add(vec![Jump { squares, kind: phrase.kind(), span }], kind);
            }
            (_, Some(jumps), _) => list.append(jumps, kind),
            (Shape::Row(row, _), ..) if row.is_blank() => {}
            // Prose below jumps may be a heading that we do not know, so forget the kind.
            (Shape::Prose(0 | 1), ..) => {
                kind = kind.filter(|_| list.jumps.len() == jumps_above_heading)
            }
            _ => list.append(
                JumpList {
                    stray: Some(span),
                    is_named: line.kind().is_some(),
                    ..JumpList::default()
                },
                None,
            ),
        }
    }
    list
}

/// The lines, cut wherever their pattern starts again, or else whole. The pattern is that of the
/// headings, or with no heading on top, that of the jumps themselves.
fn repeats<'a>(text: Text<'_>, lines: &'a [Line]) -> Vec<&'a [Line]> {
    let is_headed = lines[0].heading().is_some();
    let sign = |(index, line): (usize, &Line)| {
        let letters = text.get(line.span.clone()).chars().filter(char::is_ascii_graphic);
        let words: String = letters.filter(|letter| !is_headed || letter.is_alphabetic()).collect();
        (if is_headed { line.heading().is_some() } else { line.jumps().is_some() })
            .then_some((index, words))
    };
    let (places, pattern): (Vec<usize>, Vec<String>) =
        lines.iter().enumerate().filter_map(sign).unzip();
    let is_period = |&period: &usize| pattern[period..] == pattern[..pattern.len() - period];
    let Some(period) = (1..=pattern.len() / 2).find(is_period) else { return vec![lines] };
    let cuts = Vec::from_iter(
        [0].into_iter().chain(places.into_iter().step_by(period).skip(1)).chain([lines.len()]),
    );
    // Prose at the end of a repeat is in no list.
    let trimmed = |part: &'a [Line]| {
        &part[..=part.iter().rposition(|line| !matches!(line.shape, Shape::Prose(_))).unwrap_or(0)]
    };
    cuts.windows(2).map(|cut| trimmed(&lines[cut[0]..cut[1]])).collect()
}
