//! Values that are known by a name, such as styles and traits.

/// A word that is not the name of a style, a trait or a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not a {kind}; write one of {names}")]
pub struct UnknownName {
    word: String,
    kind: &'static str,
    names: String,
}

/// The one of `values` whose name is `word`. `kind` says what they are, for the error.
pub(crate) fn find<T: Copy>(
    word: &str,
    kind: &'static str,
    values: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let found = values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(word.trim()));
    found.ok_or_else(|| {
        let names: Vec<&str> = values.iter().copied().map(name).collect();
        UnknownName { word: word.to_owned(), kind, names: names.join(", ") }
    })
}
