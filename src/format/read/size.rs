//! The size of a jump list's board: the one stated, or 10 if no number nearby could be a size.

use std::collections::BTreeMap;

use regex_lite::Captures;

use super::parts::{Cell, Finding, Problem, Span};
use super::words::{Phrase, is_in, mentions};
use crate::board::{MAX_SIZE, MAX_SQUARES, MIN_SIZE};
use crate::site::SIZE;

/// The sides from 3 up.
const SIDES: &str = "three four five six seven eight nine ten eleven twelve thirteen fourteen \
                     fifteen sixteen seventeen eighteen nineteen twenty";

/// The side that a number states. Some people count the side, and some the squares.
pub(super) fn stated(size: &Cell) -> Result<usize, Problem> {
    let fits = |side: &usize| [Some(*side), Some(side * side)].contains(&size.as_usize());
    let fault = "LeetCode 909 has only square boards, with a side from 2 to 20; correct this size";
    (MIN_SIZE..=MAX_SIZE).rfind(fits).ok_or_else(|| (size.span.clone(), fault.into()))
}

/// The size that a line gives, if it is one such as `size: 6` or `6 x 6 board`.
pub(super) fn of_line(phrase: &Phrase) -> Option<Result<usize, Problem>> {
    let is_of_the_board = !phrase.has_any("word square")
        || phrase.has_any("title ladder snake jump") && phrase.count("word") <= 2;
    let product = phrase.tokens.split_once(" N x N").map(|(lead, _)| lead.matches('N').count());
    match (product.map(|at| &phrase.numbers[at..]), &phrase.numbers[..]) {
        (Some([width, height, ..]), _) if is_of_the_board => {
            let is_square = width.value == height.value && width.as_usize() <= Some(MAX_SIZE);
            Some(stated(&Cell { value: width.value.filter(|_| is_square), ..width.clone() }))
        }
        (None, [size]) if phrase.has_any("size") && !phrase.has_any("word square ladder snake") => {
            Some(stated(size))
        }
        _ => None,
    }
}

/// Where each number that may be a board's size stands, keyed by the squares of such a board.
#[derive(Default)]
pub(super) struct PossibleSizes(BTreeMap<usize, Span>);

impl PossibleSizes {
    /// Takes the numbers in text that is no part of a board.
    pub(super) fn add(&mut self, plain: &str, span: Span) {
        let (phrase, text) = (Phrase::of(plain, span.clone()), &plain[span.clone()]);
        let dates = regex!(r"\d+[-/]\d+[-/]\d+|\d+:\d\d\b");
        let dates =
            dates.find_iter(if phrase.has_any("N") && mentions(text, "- / :") { text } else { "" });
        let dates =
            Vec::from_iter(dates.map(|date| span.start + date.start()..span.start + date.end()));
        let is_in_a_date = |at| {
            dates.get(dates.partition_point(|it| it.end <= at)).is_some_and(|it| it.contains(&at))
        };
        let around = Vec::from_iter(phrase.tokens.split(" N"));
        for (at, cell) in phrase.numbers.iter().enumerate() {
            let (number, before, after) =
                (cell.as_usize().unwrap_or(0), around[at], around[at + 1]);
            // "Output: 12", "Week 12", "Board 12:" and "12 ladders" say what their number is.
            let is_explained = mentions(before, "answer serial x title")
                && (regex!(r"(?:answer(?: [:=;])*|serial(?: [:=#])?|^ x)$").is_match(before)
                    || regex!(r"title(?: #)?$").is_match(before) && !after.starts_with(" square"))
                || regex!("^ (?:ladder|snake|answer)").is_match(after);
            let squares = match phrase.numbers.get(at + 1).filter(|_| after == " x") {
                Some(height) => number.saturating_mul(height.as_usize().unwrap_or(0)),
                None if is_explained || is_in_a_date(cell.span.start) => continue,
                None if number <= MAX_SIZE => number * number,
                // Code for the usual board is full of 99 and 101.
                None if number < 99 || number <= MAX_SQUARES && number.isqrt().pow(2) == number => {
                    number
                }
                None => continue,
            };
            self.0.entry(squares).or_insert(cell.span.clone());
        }
        // "seis por seis" is a size in any language, though we cannot tell which.
        let product = regex!(r"(?i)\b([a-z]+)(?: (?:por|mal|sur|par|per|na|op|x) |x)([a-z]+)\b");
        let is_square =
            |it: &Captures| it[1].eq_ignore_ascii_case(&it[2]) && !is_in("n N ten Ten", &it[1]);
        let has_link = mentions(&text.to_ascii_lowercase(), "por mal sur par per na op x");
        if has_link && let Some(found) = product.captures_iter(text).find(is_square) {
            let place =
                found.get(0).map_or(0..0, |it| span.start + it.start()..span.start + it.end());
            self.0.entry(MAX_SQUARES).or_insert(place);
        }
        for word in text.split(|it: char| !it.is_ascii_alphabetic()).filter(|word| word.len() > 2) {
            let side = SIDES.split(' ').position(|side| side.eq_ignore_ascii_case(word));
            let start = word.as_ptr().addr() - plain.as_ptr().addr();
            let place = start..start + word.len();
            side.map(|side| self.0.entry((side + 3).pow(2)).or_insert(place));
        }
    }

    /// Refuses a list that states no size, if its jumps would fit one of these.
    pub(super) fn check(&self, finding: &mut Finding) {
        let (Ok(entry), true) = (&finding.outcome, finding.assumes_size) else { return };
        let highest = entry.board.jumps().map(|(start, end)| start.max(end)).max().unwrap_or(0);
        let fault = "this may be the board's size, but is not written as one; pass `size`, or \
                     write a line such as \"size: 10\" above the jumps";
        let other_size = self.0.range(highest..).find(|(squares, _)| **squares != SIZE * SIZE);
        finding.refuse(other_size.map(|(_, span)| (span.clone(), fault.into())));
    }
}
