//! Puts findings in the order of the text, and checks what lies between them.

use std::mem::take;

use super::lex::{Span, Text};
use super::parts::{Content, Finding, Weight};
use super::words::{Token, tokens};
use super::{Options, TEXT_LIMIT, weigh};
use crate::format::Notation;

const STRAY_MARKS: &str = "these -1s are in no board that can be read; write one as [[-1,-1],[-1,-1]], or as rows of numbers";

#[derive(Default)]
pub(super) struct Findings {
    pub(super) options: Options,
    pub(super) unsettled: Vec<Finding>,
    pub(super) settled: Vec<Finding>,
    /// All the text before this offset is in a settled finding, or has been checked.
    pub(super) checked: usize,
}

impl Findings {
    /// What `--from` leaves out is named, and not read.
    pub(super) fn add(&mut self, mut finding: Finding, notation: Notation) {
        if let Some(from) = self.options.from.filter(|from| from.notation() != Some(notation)) {
            let message = format!("--from {} leaves this out", from.name());
            finding = Finding::fault(finding.extent, finding.weight.min(Weight::Unsure), message);
        }
        self.unsettled.push(finding);
    }

    /// Passes on the findings that start before `offset`, where no more can turn up.
    pub(super) fn settle(&mut self, text: Text<'_>, offset: usize) {
        let mut unsettled = take(&mut self.unsettled);
        unsettled.sort_by_key(|finding| finding.extent.start);
        let early = unsettled.partition_point(|finding| finding.extent.start < offset);
        for finding in unsettled.drain(..early) {
            if finding.weight > Weight::Code {
                self.check_up_to(text, finding.extent.start);
                self.check_inside(text, finding.extent.clone());
                self.checked = self.checked.max(finding.extent.end);
            }
            self.settled.push(finding);
        }
        self.unsettled = unsettled;
        if offset > self.checked.saturating_add(TEXT_LIMIT) {
            self.check_up_to(text, text.floor(offset));
        }
    }

    /// Names any run of -1s in the text that no finding has claimed.
    fn check_up_to(&mut self, text: Text<'_>, end: usize) {
        let between = self.checked..end.max(self.checked);
        self.checked = between.end;
        if !text.get(between.clone()).trim_ascii().is_empty() {
            let letters = text.letters(between);
            let fault = |span| Finding::fault(span, Weight::Unsure, STRAY_MARKS);
            self.settled.extend(runs_of_marks(tokens(&letters)).into_iter().map(fault));
            let parts_boards = |token| matches!(token, Token::Delimiter | Token::Sign('[' | ']'));
            self.report_other_text(tokens(&letters).find(|&(token, _)| !parts_boards(token)));
        }
    }

    /// Reports the words and comments inside a board, which rewriting it would lose. A JSON record
    /// loses nothing.
    fn check_inside(&mut self, text: Text<'_>, extent: Span) {
        let as_record = || serde_json::from_str::<serde_json::Map<_, _>>(text.get(extent.clone()));
        if self.options.reports_other_text && as_record().is_err() {
            let is_lost = |&(token, _): &_| {
                matches!(token, Token::Word | Token::Board | Token::Sign('#' | '/'))
            };
            self.report_other_text(tokens(&text.letters(extent)).find(is_lost));
        }
    }

    fn report_other_text(&mut self, token: Option<(Token, Span)>) {
        if let Some((_, span)) = token.filter(|_| self.options.reports_other_text) {
            self.settled.push(Finding::fault(span, Weight::Unsure, "this is no part of a board"));
        }
    }
}

struct Number {
    content: Content,
    span: Span,
    /// The words since the number before. An operator or a call counts for three.
    distance: usize,
}

/// The stretches in which -1s stand as close as in a board, whatever the notation: two among four
/// numbers with little between them, or five with somewhat more.
fn runs_of_marks(tokens: impl Iterator<Item = (Token, Span)>) -> Vec<Span> {
    let (mut numbers, mut distance) = (Vec::new(), 0);
    for (token, span) in tokens {
        match token {
            Token::Number(content) => {
                numbers.push(Number { content, span, distance: take(&mut distance) })
            }
            Token::Sign('=' | '*' | '+') => distance += 3,
            Token::Sign('(') if distance > 0 => distance += 3,
            Token::Sign(_) | Token::Delimiter | Token::Arrow => {}
            _ => distance += 1,
        }
    }
    let is_mark = |number: &&Number| number.content == Content::MARK;
    let has = |run: &[Number], marks: usize| {
        run.iter().filter(is_mark).count() >= marks
            && !weigh::are_steps(run.iter().map(|number| number.content))
    };
    let span = |run: &[Number]| {
        let mut tight = run.chunk_by(|_, next| next.distance <= 2);
        (has(run, 5) || tight.any(|run| run.len() >= 4 && has(run, 2))).then_some(())?;
        Some(run.iter().find(is_mark)?.span.start..run.iter().rfind(is_mark)?.span.end)
    };
    numbers.chunk_by(|_, next| next.distance <= 7).filter_map(span).collect()
}
