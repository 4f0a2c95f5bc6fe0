//! The command that remakes a handout, as a POSIX shell needs it.

use std::fmt::Display;

#[derive(Clone)]
pub(crate) struct CommandLine(pub(crate) String);

impl CommandLine {
    pub(crate) fn new() -> Self {
        Self("snlgen".to_owned())
    }

    pub(crate) fn word(self, word: impl Display) -> Self {
        let word = word.to_string();

        let word = if word.contains(char::is_control) {
            // The command is shown on one line, and `$'\n'` is not in every shell.
            let escaped: String = word.chars().map(for_printf).collect();
            format!("\"$(printf %b {})\"", quoted(&escaped))
        } else {
            quoted(&word)
        };
        Self(format!("{} {word}", self.0))
    }

    pub(crate) fn flag(self, flag: &str, is_set: bool) -> Self {
        if is_set { self.word(flag) } else { self }
    }

    pub(crate) fn option(self, flag: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.word(flag).word(value),
            None => self,
        }
    }
}

/// `word` has no control character.
fn quoted(word: &str) -> String {
    // `shlex` quotes a comma, which only braces make special. A list such as `2,5` reads better bare.
    let is_bare = shlex::try_quote(&word.replace(',', "_")).is_ok_and(|it| it.len() == word.len());
    if is_bare {
        word.to_owned()
    } else {
        shlex::try_quote(word).expect("it has no NUL").into_owned()
    }
}

fn for_printf(ch: char) -> String {
    match ch {
        '\\' => r"\\".to_owned(),
        '\n' => r"\n".to_owned(),
        _ if ch.is_control() => {
            ch.to_string().bytes().map(|byte| format!(r"\0{byte:03o}")).collect()
        }
        _ => ch.to_string(),
    }
}
