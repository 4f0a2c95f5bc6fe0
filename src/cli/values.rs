//! How the library's choices are spelt on the command line. Only `cli` knows clap.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::draw::sheet::Paper;
use crate::format::read::Layout;
use crate::generate::Style;
use crate::judge::{InputFormat, LANGUAGES, Language};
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

pub(super) fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of([(Paper::A4, "a4".into()), (Paper::Letter, "letter".into())])
}

pub(super) fn language() -> impl TypedValueParser<Value = &'static Language> {
    one_of(LANGUAGES.map(|language| {
        (language, PossibleValue::new(language.names[0]).aliases(&language.names[1..]))
    }))
}

pub(super) fn command_format() -> impl TypedValueParser<Value = InputFormat> {
    one_of([
        (InputFormat::Grid, "grid".into()),
        (InputFormat::Leetcode, "leetcode".into()),
        (InputFormat::Jsonl, "jsonl".into()),
        (InputFormat::Hackerrank, "hackerrank".into()),
        (InputFormat::Baekjoon, "baekjoon".into()),
    ])
}

pub(super) fn layout() -> impl TypedValueParser<Value = Layout> {
    one_of(Layout::ALL.map(|layout| {
        let (aliases, help): (&[&str], _) = match layout {
            Layout::Jsonl => (&["json"], "Records; lines without brackets are passed over"),
            Layout::Leetcode => (&[], "Matrices; lines without brackets are passed over"),
            Layout::Grid => (&[], "Rows of numbers, with or without the size and a test count"),
            Layout::Sheet => (&["csv", "tsv"], "A spreadsheet, counting empty rows from the first"),
            Layout::Hackerrank => (&[], "A test count, then each board's ladders and snakes"),
            Layout::Baekjoon => (&[], "The two counts, then the ladders and snakes"),
        };
        (layout, PossibleValue::new(layout.name()).aliases(aliases).help(help))
    }))
}
