//! The parts of a cell or a line: its puzzle's label, its numbers, and what stands between them.

use std::sync::LazyLock;

use regex_lite::Regex;
use snlgen::internal::text::is_invisible;
use unicode_normalization::UnicodeNormalization;

/// What may stand between the numbers of a plain list, besides spaces.
const SEPARATORS: [&str; 9] = ["", ",", ";", "-", "+", ">", "->", "=>", "→"];

/// What a spreadsheet adds to a whole number, as in `7.00`, `7,00` and `7e+00`.
static ZERO_DECIMALS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\d)(?:(?:\.0+)?e\+00|\.0+)\b|^(-?\d+),0+$").expect("it is valid")
});

pub(super) static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"\b(?:puzzle|question|response|q)[\s_#-]*(?:no\.?|number)?\s*(\d+)";
    Regex::new(&format!(r"{word}|^(\d+)(?:\)|[.:](?:\D|$))")).expect("it is valid")
});

#[derive(Clone, Copy)]
pub(super) struct Numbers<'a> {
    pub(super) digits: &'a [&'a str],
    /// One fewer than the numbers.
    pub(super) gaps: &'a [&'a str],
}

impl Numbers<'_> {
    /// Whether no word stands between the numbers, and no minus sign before one.
    pub(super) fn is_plain_list(self) -> bool {
        self.gaps
            .iter()
            .all(|gap| SEPARATORS.contains(&gap.trim()) && (*gap == "-" || !gap.ends_with('-')))
    }

    /// A run such as `642` gives its digits. `None` if a number is too large, or starts with 0 as
    /// the parts of a date do.
    pub(super) fn values(self) -> Option<Vec<usize>> {
        match self.digits {
            [run] if run.len() > 1 => run
                .chars()
                .map(|ch| Some(ch.to_digit(7).filter(|&die| die > 0)? as usize))
                .collect(),
            all => all
                .iter()
                .map(|it| it.parse().ok().filter(|_| it.len() == 1 || !it.starts_with('0')))
                .collect(),
        }
    }
}

/// In lower case, with ASCII digits and minus signs, and whole numbers as people write them.
pub(super) fn plain(cell: &str) -> String {
    /// Arabic, Persian, Devanagari and Bengali.
    const ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];
    let ascii = |ch: char| match ch {
        '−' | '–' | '—' | '‐' => '-',
        '،' | '、' => ',',
        '\u{2028}' => '\n',
        _ if is_invisible(ch) => ' ',
        _ => (ZEROS.iter().find_map(|&zero| char::from_digit((ch as u32).checked_sub(zero)?, 10)))
            .unwrap_or(ch),
    };
    let text = cell.nfkc().map(ascii).collect::<String>().to_lowercase();
    if text.contains('0') {
        ZERO_DECIMALS.replace_all(text.trim(), "$1$2").into_owned()
    } else {
        text.trim().to_owned()
    }
}

/// Splits `Puzzle 3`, `Question 3`, `Response 3`, `Q3`, `3.` or `3)` from the start of a text. Gives
/// the number, and the rest as [`plain`] text.
pub(super) fn label(text: &str) -> Option<(usize, String)> {
    let text = plain(text);
    let found = LABEL.captures(&text).filter(|it| it.get(0).is_some_and(|all| all.start() == 0))?;
    let number = found.get(1).or(found.get(2))?;
    let rest = text[number.end()..].trim_start_matches(['.', ':', ')', '=', ',', ';']).trim();
    Some((number.as_str().parse().ok()?, rest.strip_prefix("- ").unwrap_or(rest).to_owned()))
}

/// The runs of digits in a text, and the texts before, between and after them.
pub(super) fn split(text: &str) -> (Vec<&str>, Vec<&str>) {
    let digits = text.split(|ch: char| !ch.is_ascii_digit()).filter(|run| !run.is_empty());
    let (mut around, mut rest) = (Vec::new(), text);
    for run in digits.clone() {
        let (before, after) = rest.split_once(run).unwrap_or_default();
        around.push(before);
        rest = after;
    }
    around.push(rest);
    (digits.collect(), around)
}

pub(super) fn is_blank(cell: &str) -> bool {
    matches!(&*plain(cell), "" | "-" | "?" | "[]")
}

/// Whether a spreadsheet has rounded a [`plain`] text, as to `6.4e+05`, or made it an error, as `#div/0!`.
pub(super) fn is_mangled(text: &str) -> bool {
    (text.contains("e+") && text.parse::<f64>().is_ok())
        || (text.starts_with('#') && text.ends_with('!'))
}

/// `text` is [`plain`].
pub(super) fn says_no_way(text: &str) -> bool {
    ["no way", "unreachable", "impossible"].iter().any(|words| text.contains(words))
}

pub(super) fn may_be_an_answer(cell: &str) -> bool {
    cell.contains(char::is_numeric) || says_no_way(&plain(cell))
}
