//! Lists of values and ranges as text, such as `5..12,max`.

use std::ops::RangeInclusive;

use super::difficulty::Difficulty;
use super::error::RequestError;
use super::error::RequestErrorKind::InvalidValue;
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::solve::{Level, MAX_STARS};

/// One entry of a list of difficulties.
#[derive(Clone, Copy, Debug)]
pub(super) enum DifficultySpec {
    /// From one count to another, both included.
    Rolls(u32, u32),
    /// From this count to the most that the size holds.
    UpToMax(u32),
    Max,
    Unreachable,
}

impl DifficultySpec {
    /// `max` is the roll count that the word "max" stands for.
    pub(super) fn includes(self, count: u32, max: u32) -> bool {
        match self {
            Self::Rolls(first, last) => (first..=last).contains(&count),
            Self::UpToMax(first) => count >= first,
            Self::Max => count == max,
            Self::Unreachable => false,
        }
    }

    /// The end of a sentence that starts "no board".
    pub(super) fn in_words(self) -> String {
        match self {
            Self::Unreachable => "is unreachable".to_owned(),
            Self::Max => "exists".to_owned(),
            Self::UpToMax(first) => format!("takes {} or more", Difficulty::Rolls(first)),
            Self::Rolls(first, last) if first == last => {
                format!("takes {}", Difficulty::Rolls(first))
            }
            Self::Rolls(first, last) => format!("takes {first} to {last} rolls"),
        }
    }
}

pub(super) fn difficulties(text: &str) -> Result<Vec<DifficultySpec>, RequestError> {
    #[derive(PartialEq, PartialOrd)]
    enum End {
        Rolls(u32),
        Max,
        Unreachable,
    }
    const FORMS: &str = "write a roll count (7), a range (5..12 or 1..max), max or unreachable";
    let end = |word: &str| match (word, number(word)) {
        (_, Some(0)) => Err("every game takes 1 roll or more".to_owned()),
        (_, Some(rolls)) => Ok(End::Rolls(rolls)),
        ("max", _) => Ok(End::Max),
        ("unreachable" | "-1", _) => Ok(End::Unreachable),
        _ if word.parse::<Level>().is_ok() => {
            let levels = if levels(text).is_ok() { text.trim() } else { word };
            Err(format!("a difficulty is a count of rolls, so for a rating write `level` {levels}"))
        }
        _ => Err(FORMS.to_owned()),
    };
    let wanted = |range: RangeInclusive<End>| match range.into_inner() {
        (End::Rolls(first), End::Rolls(last)) => Ok(DifficultySpec::Rolls(first, last)),
        (End::Rolls(first), End::Max) => Ok(DifficultySpec::UpToMax(first)),
        (End::Max, End::Max) => Ok(DifficultySpec::Max),
        (End::Unreachable, _) => Ok(DifficultySpec::Unreachable),
        _ => Err(RequestError::new(InvalidValue, format!("no range ends in unreachable; {FORMS}"))),
    };
    ranges(text, "difficulty", end)?.into_iter().map(wanted).collect()
}

pub(super) fn sizes(text: &str) -> Result<Vec<RangeInclusive<usize>>, RequestError> {
    ranges(text, "size", |word| {
        let size = number(word).map(|size| size as usize);
        size.filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size)).ok_or_else(|| {
            format!("write a side from {MIN_SIZE} to {MAX_SIZE} (10), or a range (6..12)")
        })
    })
}

/// The stars of levels such as `easy..hard,fiendish`.
pub fn levels(text: &str) -> Result<Vec<RangeInclusive<u8>>, RequestError> {
    let fix = |_| format!("write one of {}", Level::ALL.map(Level::name).join(", "));
    ranges(text, "level", |word| word.parse().map(Level::stars).map_err(fix))
}

/// Such as `1..3,5`.
pub fn stars(text: &str) -> Result<Vec<RangeInclusive<u8>>, RequestError> {
    ranges(text, "number of stars", |word| {
        let stars = word.parse().ok().filter(|stars| (1..=MAX_STARS).contains(stars));
        stars.ok_or_else(|| format!("write 1 to {MAX_STARS} (3), or a range (1..{MAX_STARS})"))
    })
}

/// `jumps` is "snakes" or "ladders".
pub fn counts(text: &str, jumps: &str) -> Result<Vec<RangeInclusive<usize>>, RequestError> {
    ranges(text, &format!("number of {jumps}"), |word| {
        let count = number(word).map(|count| count as usize);
        count.ok_or_else(|| "write a number (8), or a range (4..10)".to_owned())
    })
}

/// Each entry of a comma list, as a range. A single value is both its ends.
///
/// `parse` takes a word in lower case, and gives its value or says what to write.
fn ranges<T: PartialOrd>(
    text: &str,
    what: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<RangeInclusive<T>>, RequestError> {
    let range = |entry: &str| {
        let ends = ["..=", "..", "-", "–"].iter().find_map(|dash| entry.split_once(dash));
        // The dash of `-1` has nothing before it.
        let (first, last) = ends.filter(|(first, _)| !first.is_empty()).unwrap_or((entry, entry));
        let (first, last) = (first.trim(), last.trim());
        let range = parse(first)?..=parse(last)?;
        if range.is_empty() {
            Err(format!("a range runs upwards: {last}..{first}"))
        } else {
            Ok(range)
        }
    };
    let entry = |entry: &str| {
        range(&entry.to_ascii_lowercase()).map_err(|fix| {
            RequestError::new(InvalidValue, format!("{entry:?} is not a {what}; {fix}"))
        })
    };
    text.split(',').map(str::trim).map(entry).collect()
}

/// Digits only. A number too large for the type is too large for any board, so it saturates.
fn number(text: &str) -> Option<u32> {
    let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.parse().unwrap_or(u32::MAX))
}
