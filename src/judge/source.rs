//! A pasted file: its language, and whether it holds a function that can be judged.

use std::path::{Path, PathBuf};

use super::error::JudgeError;
use super::languages::{self, Language};
use crate::text::printable;

/// What the user has said about a file.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) language: Option<&'static Language>,
    /// The compiler or interpreter, in place of the one on PATH.
    pub(crate) toolchain: Option<PathBuf>,
    /// An identifier, in place of LeetCode's name for the function.
    pub(crate) function: Option<String>,
    pub(crate) no_sanitize: bool,
}

pub(crate) struct Source {
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(super) language: &'static Language,
    pub(super) settings: Settings,
}

/// Extensions of languages that the judge cannot build. Their code can look like that of one it
/// can, so the extension must overrule the text.
const OTHER_LANGUAGES: [&str; 20] = [
    "php", "scala", "sc", "kt", "kts", "cs", "rb", "swift", "dart", "ex", "exs", "erl", "rkt",
    "hs", "lua", "pl", "jl", "ml", "r", "zig",
];
/// Text that suggests a whole program, which reads its own input, and not a lone function.
const PROGRAM_SIGNS: [&str; 6] =
    ["input(", "stdin", "main(", "readline", "readFileSync(", "open(0)"];

const AS_A_COMMAND: &str = "\
Any language can be judged as a command. Add lines that do this:
    board = parse_json(read_line())
    print(snakesAndLadders(board))
and run: snlgen judge -f leetcode -- COMMAND";

impl Source {
    pub(crate) fn new(path: &Path, text: &str, settings: Settings) -> Result<Self, JudgeError> {
        let name = printable(&path.display().to_string());
        let language = match settings.language {
            Some(language) => language,
            None => {
                detect(path, text).map_err(|why| JudgeError::Unsupported(name.clone() + &why))?
            }
        };
        let source =
            Self { path: path.into(), text: without_paste_marks(text), language, settings };
        let function = source.function();
        if source.text.contains(function) {
            Ok(source)
        } else if source.settings.function.is_some() {
            Err(JudgeError::Unsupported(format!("{name} has no {function}; correct --function")))
        } else if PROGRAM_SIGNS.iter().any(|sign| source.text.contains(sign)) {
            Err(JudgeError::Unsupported(format!(
                "{name} has no function {function}, and looks like a whole program. Judge it with:\n    \
                 {}\nwhere -f names what it reads: grid, leetcode, hackerrank or baekjoon. \
                 Or name its function with --function.",
                source.whole_program_command(&name)
            )))
        } else {
            Err(JudgeError::Compile(format!(
                "The file has no function {function}. If it has another name, pass --function NAME."
            )))
        }
    }

    pub(super) fn function(&self) -> &str {
        self.settings.function.as_deref().unwrap_or(self.language.function)
    }

    /// Whether the function belongs to `Solution`, in a language of braces.
    pub(super) fn is_method(&self) -> bool {
        let Some(function) = &self.settings.function else { return self.text.contains("Solution") };
        let before = self.text.split(&format!("{function}(")).next().unwrap_or_default();
        before.contains("Solution") && before.matches('{').count() > before.matches('}').count()
    }

    fn whole_program_command(&self, name: &str) -> String {
        let mentions = |words: &[&str]| words.iter().any(|word| self.text.contains(word));
        let format = if mentions(&["OUTPUT_PATH", "quickestWayUp"]) {
            "hackerrank"
        } else if mentions(&["100", "101"]) {
            "baekjoon"
        } else {
            "grid"
        };
        let file = if name.contains(' ') { format!("'{name}'") } else { name.to_owned() };
        let (compile, run) = self.language.whole_program;
        let judge = format!("snlgen judge -f {format} -- {run}");
        compile
            .map_or(judge.clone(), |compile| format!("{compile} && {judge}"))
            .replace("FILE", &file)
    }
}

/// Whether a file in a folder is someone's solution, and not notes or data.
pub(crate) fn may_be_a_solution(path: &Path, text: &str) -> bool {
    let extension = extension(path);
    let is_code = languages::by_extension(&extension).is_some() || is_other_language(&extension);
    let is_binary = text.contains(|letter| ('\x01'..='\x08').contains(&letter));
    is_code || (!is_binary && languages::by_text(text).is_some())
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn is_other_language(extension: &str) -> bool {
    OTHER_LANGUAGES.contains(&extension)
}

/// The file's language: by its extension, or else by how LeetCode's function is declared. An error
/// is the rest of a sentence that starts with the file's name.
fn detect(path: &Path, text: &str) -> Result<&'static Language, String> {
    let extension = extension(path);
    let by_text = languages::by_text(text);
    match (languages::by_extension(&extension), by_text) {
        // C++ is often saved as .c.
        (Some(_), Some(language)) if extension == "c" => Ok(language),
        (Some(language), _) => Ok(language),
        _ if is_other_language(&extension) => {
            Err(format!(" is in a language that the judge cannot build. {AS_A_COMMAND}"))
        }
        _ if is_markdown(&extension, text) => {
            Err(" is Markdown; copy one solution's code into a file of its own".to_owned())
        }
        (None, Some(language)) => Ok(language),
        (None, None) => Err(format!(
            " is in no language that the judge knows; if it is, name it with --language. {AS_A_COMMAND}"
        )),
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

/// Drops what copying from a web page or a chat adds. Every line keeps its number.
fn without_paste_marks(text: &str) -> String {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ") + "\n"
}
