//! The text of `--difficulty` and `--size`.

use super::error::RequestError;
use crate::board::{MAX_SIZE, MIN_SIZE};

/// One item of a difficulty list.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wanted {
    /// From one count to another, both included.
    Rolls(u32, u32),
    /// From this count to the most that the size holds.
    UpToMax(u32),
    Max,
    Unreachable,
}

pub(super) fn difficulties(text: &str) -> Result<Vec<Wanted>, RequestError> {
    list(text, "difficulty", |item| {
        const FORMS: &str = "write a roll count (7), a range (5..12 or 1..max), max or unreachable";
        let count = |text: &str| match number(text) {
            Some(0) => Err("every game takes 1 roll or more".to_owned()),
            other => other.ok_or_else(|| FORMS.to_owned()),
        };
        match (item, ends(item)) {
            ("unreachable" | "-1", _) => Ok(Wanted::Unreachable),
            ("max", _) => Ok(Wanted::Max),
            (_, (first, "max")) => count(first).map(Wanted::UpToMax),
            (_, (first, last)) => {
                ascending(count(first)?, count(last)?).map(|(low, high)| Wanted::Rolls(low, high))
            }
        }
    })
}

pub(super) fn sizes(text: &str) -> Result<Vec<usize>, RequestError> {
    let ranges = list(text, "size", |item| {
        let size = |text: &str| {
            number(text)
                .filter(|&size| (MIN_SIZE..=MAX_SIZE).contains(&(size as usize)))
                .ok_or_else(|| {
                    format!("write a side from {MIN_SIZE} to {MAX_SIZE} (10), or a range (6..12)")
                })
        };
        let (first, last) = ends(item);
        ascending(size(first)?, size(last)?)
    })?;
    Ok(ranges.into_iter().flat_map(|(low, high)| low as usize..=high as usize).collect())
}

/// Parses each item of a comma list.
fn list<T>(
    text: &str,
    what: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, RequestError> {
    let parse = |item: &str| {
        parse(&item.to_ascii_lowercase())
            .map_err(|fix| RequestError::new(format!("{item:?} is not a {what}; {fix}")))
    };
    text.split(',').map(str::trim).map(parse).collect()
}

/// The two ends of a range. An item that is no range is both.
fn ends(item: &str) -> (&str, &str) {
    let split = ["..=", "..", "-", "–"].iter().find_map(|dash| item.split_once(dash));
    split.map_or((item, item), |(first, last)| (first.trim(), last.trim()))
}

/// Digits only. A number too large for the type is too large for any board, so it saturates.
fn number(text: &str) -> Option<u32> {
    let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.parse().unwrap_or(u32::MAX))
}

fn ascending(first: u32, last: u32) -> Result<(u32, u32), String> {
    if first <= last {
        Ok((first, last))
    } else {
        Err(format!("a range runs upwards: {last}..{first}"))
    }
}
