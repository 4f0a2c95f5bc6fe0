//! What kind of file this is, and in which language.

use std::path::Path;

use crate::judge::languages::{self, Language};
use crate::judge::memo::regex;

/// Extensions of languages that the judge cannot build. Their code can look like that of one it
/// can, so the extension must overrule the text.
const OTHER_LANGUAGES: [&str; 20] = [
    "php", "scala", "sc", "kt", "kts", "cs", "rb", "swift", "dart", "ex", "exs", "erl", "rkt",
    "hs", "lua", "pl", "jl", "ml", "r", "zig",
];
pub(super) const NOTEBOOK: &str = "ipynb";

const AS_A_COMMAND: &str = "\
Any language can be judged as a command. Add lines that do this:
    board = parse_json(read_line())
    print(snakesAndLadders(board))
and run: snlgen judge -f leetcode -- COMMAND";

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
    pub(super) fn why(self) -> &'static str {
        match self {
            Self::Archive => "is an archive; unpack it into a folder",
            Self::WebPage => "is a web page; copy its code into a file of plain text",
            Self::Document => "is a document or a picture; put its code in a file of plain text",
        }
    }
}

/// Whether a file in a folder is code in any language, and not notes or data.
pub(in crate::judge) fn is_code(path: &Path, text: &str) -> bool {
    let extension = extension(path);
    let is_binary = text.contains(|ch| ('\x01'..='\x08').contains(&ch));
    languages::by_extension(&extension).is_some()
        || OTHER_LANGUAGES.contains(&extension.as_str())
        || extension == NOTEBOOK
        || (!is_binary && languages::by_text(&super::without_paste_marks(text)).is_some())
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The file's language: by its extension, or else by how LeetCode's function is declared. An error
/// is the rest of a sentence that starts with the file's name.
pub(super) fn language(path: &Path, text: &str) -> Result<&'static Language, String> {
    let extension = extension(path);
    let by_text = || languages::by_text(&super::without_paste_marks(text));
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
