//! A user's file in a known language: its code, and whether it is a function or a whole program.

mod classes;
mod helpers;
mod own_files;

use std::path::{Path, PathBuf};

use snlgen::internal::Site;
use snlgen::internal::format::{Format, SAVE_AS_UTF_8, decode};
use snlgen::internal::text::printable;

use super::code::Code;
use super::error::JudgeError;
use super::language::Language;
use super::sandbox::Sandbox;
use crate::input::upload::SiblingFile;

pub(super) use helpers::Helper;

/// The function that HackerRank asks for, which its own code around it calls.
const HACKERRANK_FUNCTION: &str = r"\b(?:quickestWayUp|quickest_way_up)\b";

/// How a file is to be read and run.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) language: Option<&'static Language>,
    /// The compiler or interpreter, in place of the one on PATH.
    pub(crate) toolchain: Option<PathBuf>,
    /// An identifier, in place of LeetCode's name for the function.
    pub(crate) function: Option<String>,
    pub(crate) no_sanitize: bool,
    /// Without one, a solution runs with the user's rights.
    pub(crate) sandbox: Option<Sandbox>,
    /// Whether the files beside it may be other people's solutions.
    pub(crate) is_in_a_class: bool,
    /// What a whole program reads. Without it, only functions are judged.
    pub(crate) format: Option<Format>,
    pub(crate) format_origin: FormatOrigin,
}

/// Where the format of the [`Settings`] comes from.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum FormatOrigin {
    /// The user gave it for this purpose, so they are told if a file turns out to be a function.
    #[default]
    Asked,
    /// It is the format of a test set, on which functions are run too.
    OfTheTests,
    /// Nothing says what programs read, so a file that has the function is judged as a function.
    Assumed,
}

/// How a solution gets its board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Function,
    Program(Format),
}

pub(crate) struct Source {
    pub(super) path: PathBuf,
    pub(super) code: Code,
    pub(super) language: &'static Language,
    pub(super) settings: Settings,
    /// The other files of its student, where it is known which those are.
    pub(super) students_files: Option<Vec<SiblingFile>>,
    /// What the user should know about how it was read.
    pub(super) notes: Vec<String>,
}

impl Source {
    /// `text` is the file's code, in `language`.
    pub(super) fn new(
        path: &Path,
        text: String,
        language: &'static Language,
        settings: Settings,
    ) -> Result<Self, JudgeError> {
        let code = Code::new(text, language.syntax);
        // In a comment or a string, such bytes do no harm.
        if let Some(line) = code.stripped.lines().position(decode::is_garbled) {
            return Err(unsupported(
                path,
                &format!("cannot be read on line {}; {SAVE_AS_UTF_8}", line + 1),
            ));
        }
        let mut source = Self {
            path: path.into(),
            code,
            language,
            settings,
            students_files: None,
            notes: Vec::new(),
        };
        if let Some((text, note)) = classes::choose(&source.code, source.function()) {
            source.code = Code::new(text, language.syntax);
            source.notes.push(note);
        }
        Ok(source)
    }

    pub(crate) fn with_students_files(self, students_files: Option<Vec<SiblingFile>>) -> Self {
        Self { students_files, ..self }
    }

    pub(super) fn name(&self) -> String {
        name(&self.path)
    }

    /// The folder of the user's file, where its own imports are.
    pub(super) fn folder(&self) -> PathBuf {
        let file = std::path::absolute(&self.path).unwrap_or_default();
        file.parent().unwrap_or(Path::new(".")).to_owned()
    }

    pub(super) fn function(&self) -> &str {
        self.settings.function.as_deref().unwrap_or(self.language.function)
    }

    pub(super) fn defines_function(&self) -> bool {
        !self.code.definitions(self.function()).is_empty()
    }

    /// Whether it reads standard input, and has a `main` where the language needs one.
    fn looks_like_a_program(&self) -> bool {
        let reads = |code: &Code| code.has_with_strings(self.language.reads_input);
        self.code.can_start()
            && (reads(&self.code) || self.helpers().iter().any(|helper| reads(&helper.code)))
    }

    /// Whether it is to be judged as a whole program.
    pub(super) fn is_program(&self) -> bool {
        self.settings.format.is_some()
            && self.settings.function.is_none()
            && !(self.settings.format_origin == FormatOrigin::Assumed && self.defines_function())
            && self.looks_like_a_program()
    }

    pub(super) fn form(&self) -> Result<Form, JudgeError> {
        let (name, function) = (self.name(), self.function());
        let why = match self.settings.format {
            Some(format) if self.is_program() => return Ok(Form::Program(format)),
            _ if self.code.has_word(function) => return Ok(Form::Function),
            _ if self.settings.function.is_some() => {
                format!("has no {function}; correct --function")
            }
            _ if self.looks_like_a_program() => format!(
                "has no function {function}, and looks like a whole program. Judge it by what it \
                 reads:\n{}For other input, see -f in --help. Or name its function with --function.",
                self.commands_for_a_program()
            ),
            _ if self.code.has(HACKERRANK_FUNCTION) => {
                "has HackerRank's function, but no code that reads the input; copy the whole \
                 program from HackerRank's editor, and judge that with --site hackerrank"
                    .to_owned()
            }
            Some(_) => format!(
                "has no function {function}, and does not look like a whole program that reads \
                 standard input; if it is one, build it and put its command after --"
            ),
            None => {
                return Err(JudgeError::Compile(format!(
                    "The file has no function {function}. If it has another name, pass --function \
                     NAME."
                )));
            }
        };
        Err(JudgeError::Unsupported(format!("{name} {why}")))
    }

    /// The error for a file whose only compile errors are in our driver.
    pub(super) fn does_not_fit_the_driver(&self) -> JudgeError {
        let (code, name, function) = (&self.code, self.name(), self.function());
        if code.stripped.matches('{').count() != code.stripped.matches('}').count() {
            return JudgeError::Compile(format!("{name}: error: its braces do not match"));
        }
        let line = code.judged_definition(function).map(|place| code.line_of(place));
        let line = line.map(|line| format!(", on line {line},")).unwrap_or_default();
        JudgeError::OtherSignature(format!(
            "{name}{line} has another signature than the judge calls; declare it as {}",
            self.language.signature.replace("NAME", function)
        ))
    }

    /// A command to paste for each site that it may be for, each on a line.
    fn commands_for_a_program(&self) -> String {
        let is_for_hackerrank = self.code.has(HACKERRANK_FUNCTION)
            || self.code.has_with_strings(r"env\w*\W+(?:get\W+)?OUTPUT_PATH");
        let sites =
            [Site::HackerRank].into_iter().chain((!is_for_hackerrank).then_some(Site::Baekjoon));
        let (file, language) = (self.name(), self.settings.language);
        let command = |site| {
            let mut words = vec!["--site", Format::of_site(site).name()];
            words.extend(language.iter().flat_map(|language| ["-l", language.names[0]]));
            words.push(&file);
            format!("    snlgen judge {}\n", shlex::try_join(words).expect("the name has no NUL"))
        };
        sites.map(command).collect()
    }
}

/// `why` is the rest of a sentence that starts with the file's name.
pub(super) fn unsupported(path: &Path, why: &str) -> JudgeError {
    JudgeError::Unsupported(format!("{} {why}", name(path)))
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn name(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Drops what copying from a web page or a chat adds. Every line keeps its number.
pub(super) fn without_paste_marks(text: &str) -> String {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ") + "\n"
}
