//! How the library's choices and settings are spelt on the command line.

use std::fmt::Display;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use snlgen::internal::Site;
use snlgen::internal::format::Format;

/// A message of the library's, with a flag for each setting that it names in backticks.
pub(crate) fn in_message(message: impl Display) -> String {
    const SETTINGS: [&str; 9] =
        ["size", "level", "difficulty", "style", "snakes", "ladders", "require", "each", "from"];
    let spell =
        |text: String, name: &&str| text.replace(&format!("`{name}`"), &format!("--{name}"));
    // One message speaks of "the other settings" as a whole.
    SETTINGS.iter().fold(message.to_string(), spell).replace("other settings", "other flags")
}

/// A parser that takes each choice by its name or an alias.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (T, PossibleValue)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().map(|(_, name)| name.clone())).try_map(move |word| {
        let chosen = choices.iter().find(|(_, name)| name.matches(&word, true));
        chosen.map(|&(choice, _)| choice).ok_or("unknown name")
    })
}

/// A parser that takes each choice as it is displayed.
pub(crate) fn by_name<T: Copy + Display + Send + Sync>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    one_of(choices.iter().map(|&choice| (choice, PossibleValue::new(&*choice.to_string().leak()))))
}

pub(crate) fn site() -> impl TypedValueParser<Value = Site> {
    one_of(
        [Site::HackerRank, Site::Baekjoon].map(|site| (site, Format::of_site(site).name().into())),
    )
}

fn formats(is_offered: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.into_iter().filter(move |&format| is_offered(format)).map(|format| {
        let aliases = &format.names()[1..];
        (format, PossibleValue::new(format.name()).aliases(aliases).help(format.about()))
    }))
}

pub(crate) fn read_format() -> impl TypedValueParser<Value = Format> {
    formats(|format| format.notation().is_some())
}

pub(crate) fn written_format() -> impl TypedValueParser<Value = Format> {
    formats(Format::is_written)
}

pub(crate) fn command_format() -> impl TypedValueParser<Value = Format> {
    formats(|format| format.notation().is_some() && format.is_written())
}
