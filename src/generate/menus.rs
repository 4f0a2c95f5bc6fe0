//! Requests that leave each board's roll count to the seed. Each of their grades has a
//! *menu*: the targets that its boards are drawn from.

use super::difficulty::Difficulty;
use super::error::{RequestError, lower_end, with_traits};
use super::grade::{Grade, usual_rolls};
use super::request::{Request, USUAL_SIZE};
use super::style::Style;
use super::syntax::Wanted;
use super::target::Target;
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::solve::Trait;

/// One menu for each of the grades, or for each size if the grade is [`Grade::Any`].
pub(super) fn of(request: &Request, grades: &[Grade]) -> Result<Vec<Vec<Target>>, RequestError> {
    let refuse = |message: String| Err(RequestError::new(message));
    let Request { difficulties, traits, .. } = request;
    if request.style == Some(Style::Wild) {
        return refuse(match grades[0] {
            Grade::Any => "wild boards have no usual roll count; name a --difficulty".to_owned(),
            grade => {
                format!("{grade} boards are made in the classic style; leave out --style wild")
            }
        });
    }
    if difficulties.iter().any(|wanted| matches!(wanted, Wanted::Unreachable)) {
        return refuse(
            "an unreachable board has no stars and no level; leave it out of --difficulty"
                .to_owned(),
        );
    }
    let sizes = request.sizes.clone().unwrap_or(vec![USUAL_SIZE..=USUAL_SIZE]);
    let sizes = Vec::from_iter(sizes.into_iter().flatten());
    let largest = sizes.iter().copied().max().unwrap_or(USUAL_SIZE);
    let mut menus = Vec::new();
    for &grade in grades {
        if traits.iter().any(|&required| grade.rules_out(required)) {
            let traits = with_traits(traits);
            return refuse(format!("no {grade} board{traits} is made; leave out --require"));
        }
        let menu = menu(grade, &sizes, difficulties, traits);
        if menu.is_empty() {
            return refuse(refusal(grade, largest, difficulties, traits));
        }
        if grade == Grade::Any {
            // With no grades to take in turn, the boards take the sizes.
            menus.extend(by_size(&menu).map(<[Target]>::to_vec));
        } else {
            menus.push(menu);
        }
    }
    let is_met = |wanted: Wanted| {
        grades.iter().any(|&grade| !menu(grade, &sizes, &[wanted], traits).is_empty())
    };
    match difficulties.iter().find(|&&wanted| !is_met(wanted)) {
        Some(&wanted) => refuse(format!(
            "no such board {}: {}",
            wanted.in_words(),
            refusal(grades[0], largest, &[wanted], traits)
        )),
        None => Ok(menus),
    }
}

/// A grade's targets at these sizes and difficulties. If none is named, they have the usual roll
/// counts, or any on a board too small to have usual ones.
fn menu(grade: Grade, sizes: &[usize], difficulties: &[Wanted], traits: &[Trait]) -> Vec<Target> {
    let of_size = |&size: &usize| {
        let (offered, usual) = (grade.rolls(size, traits), usual_rolls(size));
        let most = *offered.end();
        let is_wanted = move |&count: &u32| match difficulties {
            [] => usual.contains(&count) || *usual.end() == 0,
            _ => difficulties.iter().any(|&wanted| wanted.includes(count, most)),
        };
        offered.filter(is_wanted).map(move |count| Target {
            size,
            difficulty: Difficulty::Rolls(count),
            style: Style::Classic,
            grade,
        })
    };
    sizes.iter().flat_map(of_size).collect()
}

pub(super) fn by_size(menu: &[Target]) -> impl Iterator<Item = &[Target]> {
    menu.chunk_by(|a, b| a.size == b.size)
}

/// Says what is made at this size, and which size has the difficulties, if any does.
fn refusal(grade: Grade, size: usize, difficulties: &[Wanted], traits: &[Trait]) -> String {
    let smallest = |difficulties: &[Wanted]| {
        (MIN_SIZE..=MAX_SIZE).find(|&size| !menu(grade, &[size], difficulties, traits).is_empty())
    };
    let rolls = grade.rolls(size, traits);
    if rolls.is_empty() {
        let smallest = smallest(difficulties).or_else(|| smallest(&[])).unwrap_or(USUAL_SIZE);
        return format!("{grade} boards need more room; try --size {smallest} or larger");
    }

    let other_size = smallest(difficulties).map(|size| format!("try --size {size}, "));
    format!(
        "snlgen's {grade} {size} x {size} boards{} take {}{}; ask for that, {}or leave out --difficulty",
        with_traits(traits),
        lower_end(&rolls),
        Difficulty::Rolls(*rolls.end()),
        other_size.unwrap_or_default()
    )
}
