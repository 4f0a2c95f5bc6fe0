//! How the library's choices are spelt on the command line. Only `cli` knows clap.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::draw::{Ink, Paper};
use crate::format::Format;
use crate::generate::Style;
use crate::judge::{LANGUAGES, Language};
use crate::site::Site;
use crate::solve::Trait;

/// A parser that takes each choice by its name or an alias.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (T, PossibleValue)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().map(|(_, name)| name.clone())).try_map(move |word| {
        let chosen = choices.iter().find(|(_, name)| name.matches(&word, true));
        chosen.map(|&(choice, _)| choice).ok_or("unknown name")
    })
}

pub(super) fn style() -> impl TypedValueParser<Value = Style> {
    one_of(Style::ALL.map(|style| (style, style.name().into())))
}

pub(super) fn board_trait() -> impl TypedValueParser<Value = Trait> {
    one_of(Trait::ALL.map(|board_trait| (board_trait, board_trait.name().into())))
}

pub(super) fn site() -> impl TypedValueParser<Value = Site> {
    one_of(
        [Site::HackerRank, Site::Baekjoon].map(|site| (site, Format::of_site(site).name().into())),
    )
}

pub(super) fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of([(Paper::A4, "a4".into()), (Paper::Letter, "letter".into())])
}

pub(super) fn ink() -> impl TypedValueParser<Value = Ink> {
    let spellings = [(Ink::Colour, "color"), (Ink::Grey, "gray")];
    one_of(spellings.map(|(ink, alias)| (ink, PossibleValue::new(ink.name()).alias(alias))))
}

pub(super) fn language() -> impl TypedValueParser<Value = &'static Language> {
    one_of(LANGUAGES.map(|language| {
        (language, PossibleValue::new(language.names[0]).aliases(&language.names[1..]))
    }))
}

fn formats(is_offered: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.into_iter().filter(move |&format| is_offered(format)).map(|format| {
        let aliases = &format.names()[1..];
        (format, PossibleValue::new(format.name()).aliases(aliases).help(format.about()))
    }))
}

pub(super) fn read_format() -> impl TypedValueParser<Value = Format> {
    formats(|format| format.notation().is_some())
}

pub(super) fn written_format() -> impl TypedValueParser<Value = Format> {
    formats(Format::is_written)
}

pub(super) fn command_format() -> impl TypedValueParser<Value = Format> {
    formats(|format| format.notation().is_some() && format.is_written())
}
