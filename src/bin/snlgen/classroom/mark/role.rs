//! What a column holds, going by its heading or by `--column`.

use std::str::FromStr;

use super::cell::{LABEL, label, plain};
use super::reading::Asked;
use crate::classroom::Name;
use crate::classroom::heading::{Heading, NamePart};
use crate::classroom::table::Row;

pub(super) const ROLES: &str = "ROLE is a puzzle's number, name, id, set, puzzle, answer or ignore";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Name(NamePart),
    Email,
    Id,
    Set,
    /// The puzzle's number.
    Puzzle,
    /// The `index` of the puzzle's record.
    Index,
    /// With the puzzle's number, unless another column has that.
    Answer(Option<usize>, Asked),
    /// Of the board that was played.
    Fingerprint,
    /// Some of its cells hold the text that the page copies.
    Pasted,
    Ignored,
    Unknown,
}

/// `--column HEADING=ROLE`.
#[derive(Clone, Debug)]
pub(crate) struct ColumnChoice {
    pub(super) heading: String,
    pub(super) role: Role,
}

impl FromStr for ColumnChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (heading, word) =
            text.rsplit_once('=').map_or(("", String::new()), |it| (it.0, plain(it.1)));
        let answer = Role::Answer(word.parse().ok(), Asked::Either);
        let roles =
            [Role::Name(NamePart::Whole), Role::Id, Role::Set, Role::Puzzle, Role::Ignored, answer];
        let role = roles.into_iter().find(|it| it.flag() == word);
        Ok(Self {
            heading: heading.into(),
            role: role.ok_or(format!("write HEADING=ROLE, where {ROLES}"))?,
        })
    }
}

impl ColumnChoice {
    /// It names a column by its heading, or by its place, as in `#4`.
    pub(super) fn is_for(&self, header: &Row, column: usize) -> bool {
        self.heading == format!("#{}", column + 1)
            || Name::new(&self.heading) == Name::new(header.cell(column))
    }
}

impl Role {
    pub(super) fn of(text: &str) -> Self {
        if let Some((number, rest)) = label(text) {
            return Self::Answer(Some(number), asked(&Heading::new(&rest)));
        }
        // A remark in brackets, as in `Your name (as on the list)`, changes nothing.
        let before_remark = || Self::of_words(&Heading::new(text.split('(').next()?));
        Self::of_words(&Heading::new(text)).or_else(before_remark).unwrap_or(Self::Unknown)
    }

    fn of_words(heading: &Heading) -> Option<Self> {
        Some(match () {
            _ if heading.is_email() => Self::Email,
            _ if heading.is_id() => Self::Id,
            _ if heading.is_about("set", "number no") => Self::Set,
            _ if heading.is_about("puzzle question", "number no") => Self::Puzzle,
            _ if heading.is_about("index", "") => Self::Index,
            _ if heading.is_about("fingerprint", "") => Self::Fingerprint,
            _ if heading
                .is_about("rolls dice answer answers", "fewest min minimum number student") =>
            {
                Self::Answer(None, asked(heading))
            }
            _ => Self::Name(heading.name_part()?),
        })
    }

    pub(super) fn says_who(self) -> bool {
        matches!(self, Self::Name(_) | Self::Email | Self::Id | Self::Set)
    }

    pub(super) fn is_id(self) -> bool {
        matches!(self, Self::Email | Self::Id)
    }

    /// The puzzle that all of the column's cells answer.
    pub(super) fn number(self) -> Option<usize> {
        if let Self::Answer(number, _) = self { number } else { None }
    }

    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Answer(..))
    }

    /// The ROLE of `--column` that gives it.
    pub(super) fn flag(self) -> String {
        String::from(match self {
            Self::Answer(Some(number), _) => return number.to_string(),
            Self::Answer(None, _) => "answer",
            Self::Name(_) => "name",
            Self::Email | Self::Id => "id",
            Self::Set => "set",
            Self::Puzzle | Self::Index => "puzzle",
            Self::Fingerprint => "fingerprint",
            Self::Pasted => "pasted text",
            Self::Ignored | Self::Unknown => "ignore",
        })
    }

    pub(super) fn description(self) -> String {
        match self {
            Self::Answer(Some(number), _) => format!("the answer to puzzle {number}"),
            Self::Answer(None, Asked::Count) => "the count of rolls".to_owned(),
            Self::Answer(None, Asked::Dice) => "the dice".to_owned(),
            Self::Ignored | Self::Unknown => "left out".to_owned(),
            _ => format!("the {}", self.flag()),
        }
    }
}

fn asked(heading: &Heading) -> Asked {
    match () {
        _ if heading.is_about("dice", "") => Asked::Dice,
        _ if heading.is_about("rolls", "fewest min minimum number") => Asked::Count,
        _ => Asked::Either,
    }
}

/// Whether a heading starts with one puzzle's label, and goes on to say something else, as
/// `1. Your name` and `2. Puzzle 1` do.
pub(super) fn contradicts_itself(heading: &str) -> bool {
    label(heading).is_some_and(|(number, rest)| {
        let mut others = LABEL.captures_iter(&rest).filter_map(|it| it.get(1));
        Role::of(&rest).says_who() || others.any(|it| it.as_str().parse() != Ok(number))
    })
}
