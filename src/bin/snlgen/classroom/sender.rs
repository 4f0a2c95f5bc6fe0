//! What a row, a file or its path says about whose work it is.

use super::Name;
use super::heading::Heading;
use super::owner::{Owner, Platform};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Sender {
    pub(super) ids: Vec<Id>,
    pub(super) name: Option<Name>,
    /// A second name, from inside the work: that in a pasted text, or in a file from Moodle.
    pub(super) signature: Option<Name>,
    pub(super) set: Option<Name>,
    /// The parts of its path. They count only if they are some student's name or ID.
    pub(super) mentions: Vec<Name>,
    /// Whether `name` is only that of a file or a folder.
    pub(super) is_from_path: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Id {
    /// The platform that gave it, unless it is one that a roster could have.
    pub(super) platform: Option<Platform>,
    pub(super) value: String,
}

impl Id {
    /// Case does not count, and nor do the zeros that a spreadsheet adds or drops.
    pub(super) fn new(text: &str) -> Option<Self> {
        let name = Name::new(text).filter(|_| text.contains(char::is_alphanumeric))?;
        let value = name.folded().trim_start_matches(['\'', ' ']);
        Some(Self { platform: None, value: number(value).unwrap_or(value).to_owned() })
    }

    pub(super) fn of_gradebook(columns: &[(String, String)]) -> Vec<Self> {
        let ids = columns.iter().filter(|(heading, _)| Heading::new(heading).is_id());
        ids.filter_map(|(_, cell)| Self::new(cell)).collect()
    }

    /// Whether it is a student's number, and not an address, a login or a platform's own.
    pub(super) fn is_number(&self) -> bool {
        self.platform.is_none() && number(&self.value).is_some()
    }

    /// One student may have an ID of each kind.
    fn kind(&self) -> (Option<Platform>, bool) {
        (self.platform, self.value.contains('@'))
    }
}

impl Sender {
    pub(super) fn of_owner(owner: &Owner, path_parts: &[String]) -> Self {
        let name = Name::new(&owner.name());
        match owner {
            Owner::Platform { platform: Platform::Canvas, number, .. } => {
                Self { ids: Vec::from_iter(Id::new(number)), name, ..Self::default() }
            }
            Owner::Platform { platform, number, .. } => Self {
                ids: vec![Id { platform: Some(*platform), value: number.clone() }],
                name,
                // Where names are hidden, Moodle calls everyone `Participant`.
                is_from_path: *platform == Platform::Anonymous || owner.name() == "Participant",
                ..Self::default()
            },
            _ => {
                // A file of `--split` has a number before the name.
                let is_before_name = |ch: char| ch.is_ascii_digit() || " -_".contains(ch);
                let mention = |part: &String| {
                    Name::new(without_copy_number(part).trim_start_matches(is_before_name))
                };
                let mentions = path_parts
                    .iter()
                    .filter_map(mention)
                    .chain(name.as_ref().and_then(original_name))
                    .collect();
                Self { name, mentions, is_from_path: true, ..Self::default() }
            }
        }
    }

    /// For a file that says itself whose it is.
    pub(super) fn without_name_from_path(&self) -> Self {
        let name = self.name.clone().filter(|_| !self.is_from_path);
        Self { name, is_from_path: false, ..self.clone() }
    }

    /// For a file that has this name written in it.
    pub(super) fn with_name(&self, name: Name) -> Self {
        self.without_name_from_path().with(Self { name: Some(name), ..Self::default() })
    }

    /// Whether it is known by a whole name or a student's number, and not only as `Bill`, `B. R.` or `answers.txt`.
    pub(super) fn is_named_in_full(&self) -> bool {
        self.ids.iter().any(Id::is_number)
            || (!self.is_from_path
                && self
                    .name
                    .as_ref()
                    .is_some_and(|it| it.words().iter().filter(|word| word.len() > 1).count() > 1))
    }

    /// Adds what is said `inside` the file or the cell that this sender handed in.
    pub(super) fn with(&self, inside: Self) -> Self {
        let mut names =
            [self.name.clone(), inside.name, self.signature.clone()].into_iter().flatten();
        Self {
            ids: [&self.ids[..], &inside.ids].concat(),
            name: names.next(),
            signature: names.next(),
            set: inside.set.or(self.set.clone()),
            ..self.clone()
        }
    }

    /// Whether they have IDs of one kind, and share none.
    pub(super) fn differs_in_id(&self, other: &Self) -> bool {
        let pairs = || self.ids.iter().flat_map(|own| other.ids.iter().map(move |it| (own, it)));
        pairs().any(|(own, it)| own.kind() == it.kind()) && pairs().all(|(own, it)| own != it)
    }
}

/// What a set is called: `3` for `003`, `3.0` or `Set 3`, and any other text as it is.
pub(super) fn set_name(text: &str) -> Option<Name> {
    let name = Name::new(text)?;
    let after_word = name.folded().trim_start_matches("set").trim_start_matches([' ', '-', '_']);
    number(after_word).map_or(Some(name.clone()), Name::new)
}

/// The digits of a whole number, without the zeros before it or after its point.
pub(super) fn number(text: &str) -> Option<&str> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_whole = !whole.is_empty()
        && whole.bytes().all(|it| it.is_ascii_digit())
        && decimals.bytes().all(|it| it == b'0');
    is_whole.then(|| &whole[whole.find(|ch| ch != '0').unwrap_or(whole.len() - 1)..])
}

/// `Ann` for `Ann (1)`. `None` if the name has no such number.
pub(super) fn original_name(name: &Name) -> Option<Name> {
    Name::new(&without_copy_number(name.as_str())).filter(|it| it != name)
}

/// A name without the `(1)` that a browser gives to a second download.
fn without_copy_number(name: &str) -> String {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let split = split.filter(|(_, count)| count.parse::<u16>().is_ok());
    split.map_or(name, |(name, _)| name.trim_end()).to_owned()
}
