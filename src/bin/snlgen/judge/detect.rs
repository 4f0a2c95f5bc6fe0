//! What kind of file this is, and in which language.

use std::path::Path;

use super::error::JudgeError;
use super::language::Language;
use super::languages;
use super::memo::regex;
use super::notebook;
use super::source::{Settings, Source, extension, unsupported, without_paste_marks};
use crate::input;
use crate::input::upload::MAX_SOLUTION_MIB;
use anyhow::anyhow;

/// Extensions of languages that the judge cannot build. Their code can look like that of one it
/// can, so the extension must overrule the text.
const OTHER_LANGUAGES: [&str; 21] = [
    "php", "scala", "sc", "kt", "kts", "cs", "rb", "swift", "dart", "ex", "exs", "erl", "rkt",
    "hs", "lua", "pl", "jl", "ml", "r", "zig", "pas",
];
const NOTEBOOK: &str = "ipynb";

const AS_A_COMMAND: &str = "\
Any language can be judged as a command. Add lines that do this:
    board = parse_json(read_line())
    print(snakesAndLadders(board))
and run: snlgen judge -f leetcode -- COMMAND";

/// Reads a solution's file.
pub(crate) fn read(path: &Path, settings: Settings) -> anyhow::Result<Source> {
    // An archive or a picture is often too long to read, and its name says enough.
    let text = if Container::of(path, "").is_some() && path.is_file() {
        String::new()
    } else {
        let too_long = |error: anyhow::Error| match error.downcast::<input::TooLong>() {
            Ok(too_long) => anyhow!("{too_long}, or if it is a program to judge, put -- before it"),
            Err(error) => error,
        };
        input::read_text(path, MAX_SOLUTION_MIB).map_err(too_long)?.1
    };
    Ok(source(path, &text, settings)?)
}

/// The code in a file's text, in the language that `settings` or the file itself gives.
pub(super) fn source(path: &Path, text: &str, settings: Settings) -> Result<Source, JudgeError> {
    if let Some(container) = Container::of(path, text) {
        return Err(unsupported(path, container.why()));
    }
    let is_notebook = extension(path) == NOTEBOOK;
    let (code, detected) = if is_notebook {
        (notebook::code(text).map_err(|why| unsupported(path, &why))?, Ok(&languages::PYTHON))
    } else {
        (without_paste_marks(text), language(path, text))
    };
    let language = settings.language.map_or(detected, Ok).map_err(|why| unsupported(path, &why))?;
    let mut source = Source::new(path, code, language, settings)?;
    if is_notebook {
        source.notes.insert(0, notebook::NOTE.to_owned());
    }
    Ok(source)
}

/// A file that may have code inside it, but is not itself source code.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Container {
    Archive,
    WebPage,
    Document,
}

impl Container {
    pub(crate) fn of(path: &Path, text: &str) -> Option<Self> {
        match extension(path).as_str() {
            "zip" | "7z" | "rar" | "tar" | "gz" | "tgz" | "xz" | "jar" => Some(Self::Archive),
            "html" | "htm" | "mhtml" | "webarchive" => Some(Self::WebPage),
            "pdf" | "doc" | "docx" | "odt" | "rtf" | "pages" | "png" | "jpg" | "jpeg" | "heic" => {
                Some(Self::Document)
            }
            _ if text.starts_with("PK\x03\x04") => Some(Self::Archive),
            _ if text.starts_with("{\\rtf") || text.starts_with("%PDF") => Some(Self::Document),
            _ => regex(r"(?i)\A\s*<(?:!doctype )?html").is_match(text).then_some(Self::WebPage),
        }
    }

    /// The rest of a sentence that starts with the file's name.
    fn why(self) -> &'static str {
        match self {
            Self::Archive => "is an archive; unpack it into a folder",
            Self::WebPage => "is a web page; copy its code into a file of plain text",
            Self::Document => "is a document or a picture; put its code in a file of plain text",
        }
    }
}

/// Whether a file in a folder is code in any language, and not notes or data.
pub(super) fn is_code(path: &Path, text: &str) -> bool {
    let extension = extension(path);
    let is_binary = text.contains(|ch| ('\x01'..='\x08').contains(&ch));
    languages::by_extension(&extension).is_some()
        || OTHER_LANGUAGES.contains(&extension.as_str())
        || extension == NOTEBOOK
        || (!is_binary && languages::by_text(&without_paste_marks(text)).is_some())
}

/// The file's language: by its extension, or else by how LeetCode's function is declared. An error
/// is the rest of a sentence that starts with the file's name.
fn language(path: &Path, text: &str) -> Result<&'static Language, String> {
    let extension = extension(path);
    let by_text = || languages::by_text(&without_paste_marks(text));
    match languages::by_extension(&extension) {
        // C++ is often saved as .c.
        Some(language) if extension == "c" => Ok(by_text().unwrap_or(language)),
        Some(language) => Ok(language),
        None if OTHER_LANGUAGES.contains(&extension.as_str()) => {
            Err(format!("is in a language that the judge cannot build. {AS_A_COMMAND}"))
        }
        None if is_markdown(&extension, text) => {
            Err("is Markdown; copy one solution's code into a file of its own".to_owned())
        }
        None => by_text().ok_or_else(|| {
            format!(
                "is in no language that the judge knows; if it is, name it with --language. \
                 {AS_A_COMMAND}"
            )
        }),
    }
}

/// Whether the text is a Markdown document. One fenced block of code, with nothing around it, is
/// not.
fn is_markdown(extension: &str, text: &str) -> bool {
    let text = format!("\n{}", text.trim_start_matches('\u{feff}').trim());
    match text.split("\n```").collect::<Vec<_>>()[..] {
        [_] => matches!(extension, "md" | "markdown") && text.starts_with("\n# "),
        ["", _] | ["", _, ""] => false,
        _ => true,
    }
}
