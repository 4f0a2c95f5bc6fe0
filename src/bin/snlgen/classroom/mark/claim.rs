//! What one cell says about a puzzle.

use snlgen::internal::text::{is_invisible, quoted};
use unicode_normalization::UnicodeNormalization;

/// What a column of answers asks for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Asked {
    Count,
    Dice,
    Either,
}

#[derive(Debug, PartialEq)]
pub(super) enum Claim {
    /// Of rolls, or -1 for no way through.
    Count(i64),
    Dice(Vec<i64>),
    /// A number such as 62, where it could be a count or the dice 6 and 2.
    CountOrDice(i64, Vec<i64>),
    /// Why it cannot be read.
    Unreadable(String),
}

const NO_WAY: [&str; 5] = ["-1", "unreachable", "impossible", "no way", "no way through"];

impl Claim {
    /// `None` if the cell gives no answer.
    pub(super) fn read(cell: &str, asked: Asked) -> Option<Self> {
        let text = plain(cell);
        if matches!(text.as_str(), "" | "-" | "?" | "[]") {
            return None;
        }
        let unreadable = |why: &str| Self::Unreadable(format!("{} {why}", quoted(cell)));
        Some(Self::from_text(&text, asked).unwrap_or_else(unreadable))
    }

    pub(super) fn is_readable(cell: &str) -> bool {
        !matches!(Self::read(cell, Asked::Either), None | Some(Self::Unreadable(_)))
    }

    fn from_text(text: &str, asked: Asked) -> Result<Self, &'static str> {
        let (text, asked) = without_unit(text, asked);
        let text = without_zero_decimals(text);
        if NO_WAY.contains(&text.trim_matches(['[', ']'])) {
            return Ok(Self::Count(-1));
        }
        if text.contains("e+") && text.parse::<f64>().is_ok() {
            return Err(
                "was rounded by a spreadsheet; format the column as text, and type it again",
            );
        }
        let each_digit = |digit: char| digit.to_digit(10).filter(|&die| die > 0).map(i64::from);
        let run: Option<Vec<i64>> = text.chars().map(each_digit).collect();
        let count = text.trim_matches(['[', ']']).parse();
        match (asked, count, run.filter(|dice| !dice.is_empty())) {
            (Asked::Count, count, _) => count.map(Self::Count).or(Err("is not a count, such as 7")),
            (Asked::Either, Ok(count @ 10..), Some(dice)) => Ok(Self::CountOrDice(count, dice)),
            (Asked::Either, Ok(count), _) => Ok(Self::Count(count)),
            (_, _, Some(dice)) => Ok(Self::Dice(dice)),
            (Asked::Dice, ..) => listed_dice(text).ok_or("is not dice, such as 6 4 2"),
            (Asked::Either, ..) => {
                listed_dice(text).ok_or("is neither a count, such as 7, nor dice, such as 6 4 2")
            }
        }
    }
}

/// A whole number, as a spreadsheet may write it.
pub(super) fn whole_number(cell: &str) -> Option<u64> {
    without_zero_decimals(&plain(cell)).parse().ok()
}

/// In lower case, with ASCII digits and minus signs, and no quotes or final full stop.
fn plain(cell: &str) -> String {
    /// Arabic, Persian, Devanagari and Bengali.
    const ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];
    let ascii = |ch: char| match ch {
        '−' | '–' | '—' => '-',
        '،' | '、' => ',',
        '"' | '\'' => ' ',
        _ if is_invisible(ch) => ' ',
        _ => (ZEROS.iter().find_map(|&zero| char::from_digit((ch as u32).checked_sub(zero)?, 10)))
            .unwrap_or(ch),
    };
    let text = cell.nfkc().map(ascii).collect::<String>().to_lowercase();
    text.trim().trim_end_matches(['.', '!']).to_owned()
}

/// `6 rolls` and `rolls: 6` are counts, and `dice: 6` is a game, whatever was asked.
fn without_unit(text: &str, asked: Asked) -> (&str, Asked) {
    let count = text.strip_suffix("rolls").or(text.strip_suffix("roll"));
    let (text, asked) = match (text.strip_prefix("dice"), count.or(text.strip_prefix("rolls"))) {
        (Some(dice), _) => (dice, Asked::Dice),
        (_, Some(count)) => (count, Asked::Count),
        _ => (text, asked),
    };
    (text.trim_start_matches([':', ' ']).trim_end(), asked)
}

/// `7.00`, `7,00` and `7.00e+00` are `7`.
fn without_zero_decimals(text: &str) -> &str {
    let text = text.trim_end_matches("e+00");
    let is_zero =
        |decimals: &str| !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0');
    text.split_once(['.', ','])
        .filter(|(_, decimals)| is_zero(decimals))
        .map_or(text, |(whole, _)| whole)
}

/// Dice with something between them: `6 4 2`, `[6, 4, 2]` or `6-4-2`.
fn listed_dice(text: &str) -> Option<Claim> {
    let text = text.trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
    let text = text.replace("->", " ").replace(" - ", " ");
    let is_between = |ch: char| ch.is_whitespace() || ",;>→".contains(ch);
    let mut dice = Vec::new();
    for word in text.split(is_between).filter(|word| !word.is_empty()) {
        // Longer numbers are what a spreadsheet made of the dice: `6,425`, or a date from `6-6-3`.
        let one_digit = |die: &str| die.parse::<i64>().ok().filter(|_| die.len() == 1);
        match word.trim_end_matches(".0").parse() {
            Ok(die @ ..100) if word.len() == 1 || !word.starts_with('0') => dice.push(die),
            _ => dice.extend(word.split('-').map(one_digit).collect::<Option<Vec<_>>>()?),
        }
    }
    (!dice.is_empty()).then_some(Claim::Dice(dice))
}
