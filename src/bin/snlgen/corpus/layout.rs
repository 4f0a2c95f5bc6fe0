//! Which of a test set's files are tests, which are answers, and which belong together.
//!
//! A test and its answers have the same path, but for the extension and for words such as `input`
//! and `output`.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use snlgen::internal::format::read::{self, Options, Reading};

use super::text::decoded;
use crate::input::has_extension;

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_WORDS: [&str; 7] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"];
/// Extensions that say nothing of what a file holds.
const PLAIN_EXTENSIONS: &str = "txt dat";

pub(super) struct Layout {
    /// The files to read boards from, each once.
    pub(super) inputs: Vec<InputFile>,
    /// Files of answers that belong to no input, or might belong to several.
    pub(super) unpaired: Vec<PathBuf>,
}

pub(super) struct InputFile {
    pub(super) path: PathBuf,
    /// Whether it is for a program to read. If not, it is a list of boards that only snlgen reads.
    pub(super) is_test: bool,
    pub(super) answers: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Test,
    Answers,
    /// It is named like answers, but has rows. It holds answers if it fits a test's name.
    AnswersOrBoards,
    Other,
}

struct FoundFile {
    path: PathBuf,
    role: Role,
    key: (PathBuf, Vec<String>),
    source: Source,
}

/// How a file was found.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Listed,
    /// In a folder such as `out`, beside a folder such as `in` that a listed file is in.
    AnswerFolder,
    /// Beside a listed file, so it may belong to something else.
    Beside,
}

impl Layout {
    /// `listed` are the files that the user named, or that are in a folder that they named. Answers
    /// are also looked for beside those.
    pub(super) fn of(listed: &[PathBuf]) -> Self {
        let mut seen = HashSet::new();
        let all =
            listed.iter().map(|path| (path.clone(), Source::Listed)).chain(neighbours(listed));
        let found = |(path, source): (PathBuf, Source)| FoundFile {
            role: role(&path),
            key: key(&path),
            path,
            source,
        };
        let all = Vec::from_iter(all.filter(|(path, _)| seen.insert(absolute(path))).map(found));
        let tests = all.iter().filter(|file| file.role == Role::Test);
        let keys_of_tests = HashSet::<_>::from_iter(tests.map(|file| file.key.clone()));
        let (answers, inputs): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|file| match file.role {
                Role::AnswersOrBoards => keys_of_tests.contains(&file.key),
                role => role == Role::Answers,
            });

        let mut by_key: HashMap<_, Vec<&FoundFile>> = HashMap::new();
        inputs.iter().for_each(|input| by_key.entry(&input.key).or_default().push(input));
        let (mut answers_of, mut unpaired) = (HashMap::<&Path, Vec<PathBuf>>::new(), Vec::new());
        for answer in &answers {
            // `3.ans` belongs to `3.in`, and not to `3.py` or `input3.txt` beside it.
            let fit = |input: &&FoundFile| {
                (input.role == Role::Test, input.path.file_stem() == answer.path.file_stem())
            };
            let candidates = by_key.get(&answer.key).map_or(&[][..], Vec::as_slice);
            let best = candidates.iter().map(fit).max();
            match Vec::from_iter(candidates.iter().filter(|it| Some(fit(it)) == best))[..] {
                [input] => answers_of.entry(&input.path).or_default().push(answer.path.clone()),
                _ if answer.source != Source::Beside => unpaired.push(answer.path.clone()),
                _ => {}
            }
        }
        let input_file = |file: &FoundFile| {
            let answers = answers_of.remove(file.path.as_path()).unwrap_or_default();
            let is_test = file.role == Role::Test || !answers.is_empty();
            InputFile { path: file.path.clone(), is_test, answers }
        };
        let inputs =
            inputs.iter().filter(|file| file.source == Source::Listed).map(input_file).collect();
        Self { inputs, unpaired }
    }

    /// Makes every input a test, but for a file that `is_optional` and holds no board.
    pub(super) fn take_all_for_tests(&mut self, is_optional: impl Fn(&Path) -> bool) {
        for file in &mut self.inputs {
            file.is_test = file.is_test || !is_optional(&file.path) || holds_a_board(&file.path);
        }
    }

    /// A test whose first line is at fault does not look like one. But it has the folder and the
    /// extension of one, and holds a board.
    pub(super) fn take_siblings_for_tests(&mut self) {
        let place = |file: &InputFile| {
            (file.path.with_file_name(""), file.path.extension().map(OsString::from))
        };
        let of_tests =
            HashSet::<_>::from_iter(self.inputs.iter().filter(|it| it.is_test).map(place));
        for file in &mut self.inputs {
            file.is_test =
                file.is_test || of_tests.contains(&place(file)) && holds_a_board(&file.path);
        }
    }
}

fn holds_a_board(path: &Path) -> bool {
    let readings = File::open(path).and_then(|file| read::all(file, Options::default()));
    readings.is_ok_and(|all| {
        all.iter().any(|it| matches!(it, Reading::Board(_) | Reading::Broken { .. }))
    })
}

/// The other files that may hold the answers to these.
fn neighbours(files: &[PathBuf]) -> Vec<(PathBuf, Source)> {
    let contents = |folder: &Path| {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name());
        let shown = names.filter(|name| !name.as_encoded_bytes().starts_with(b"."));
        BTreeSet::from_iter(shown.map(|name| folder.join(name)))
    };
    let parents = files.iter().filter(|file| file.is_file()).filter_map(|file| file.parent());
    let mut folders = Vec::new();
    for folder in BTreeSet::from_iter(parents) {
        folders.push((folder.to_owned(), Source::Beside));
        // `.` and `..` do not show their names.
        let folder = if folder.file_name().is_some() {
            folder.to_owned()
        } else {
            absolute(&folder.join("x")).with_file_name("")
        };
        if let Some(top) = folder.ancestors().find(|it| role_of_name(it) == Some(Role::Test)) {
            let below = folder.strip_prefix(top).unwrap_or(Path::new(""));
            let beside = contents(top.parent().unwrap_or(Path::new(""))).into_iter();
            let of_answers = beside.filter(|it| role_of_name(it) == Some(Role::Answers));
            folders.extend(of_answers.map(|it| (it.join(below), Source::AnswerFolder)));
        }
    }
    let files = folders
        .iter()
        .flat_map(|(folder, source)| contents(folder).into_iter().map(|it| (it, *source)));
    files.filter(|(path, _)| path.is_file()).collect()
}

/// It goes by the first of these that tells: the extension, a word of the file's or its folder's name, and
/// how the file starts.
fn role(path: &Path) -> Role {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let text = start_of(path);
    if text.contains('\0') && !has_extension(path, "in") {
        return Role::Other;
    } else if has_extension(path, "a sol") {
        return Role::Answers;
    } else if let Some(role) = role_of_word(&extension) {
        return role;
    }
    let is_plain =
        has_extension(path, PLAIN_EXTENSIONS) || extension.chars().all(|ch| ch.is_ascii_digit());
    let in_name = words(path).iter().rev().find_map(|word| role_of_word(word));
    let named = in_name.or(role_of_name(&absolute(path).with_file_name(""))).filter(|_| is_plain);
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let is_row =
        |line: &&str| line.split([' ', '\t', ',']).filter(|word| is_number(word)).count() > 1;
    let rows = text.lines().filter(is_row).count();
    let has_board = rows > 1 || text.contains('[');
    let starts_with_a_count = text.lines().next().is_some_and(|first| is_number(first.trim()));
    let has_only_numbers = !text.trim().is_empty() && text.split_whitespace().all(is_number);
    match named {
        Some(Role::Answers) if has_board => Role::AnswersOrBoards,
        Some(role) => role,
        None if is_plain && starts_with_a_count && (rows > 0 || !has_only_numbers) => Role::Test,
        None if !has_board && has_only_numbers => Role::Answers,
        None => Role::Other,
    }
}

/// Enough of a file to tell its role. A pipe can be read only once, so it gives nothing.
fn start_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        _ = File::open(path).and_then(|file| file.take(1 << 12).read_to_end(&mut bytes));
    }
    decoded(&bytes).replace('\r', "\n")
}

fn role_of_word(word: &str) -> Option<Role> {
    let is_among = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    is_among(&INPUT_WORDS)
        .then_some(Role::Test)
        .or(is_among(&ANSWER_WORDS).then_some(Role::Answers))
}

fn role_of_name(folder: &Path) -> Option<Role> {
    role_of_word(folder.file_name()?.to_str()?)
}

/// The runs of letters and of digits in a file's name. An extension counts only if it is a number.
fn words(path: &Path) -> Vec<String> {
    let is_numbered =
        path.extension().is_some_and(|it| it.to_string_lossy().parse::<u64>().is_ok());
    let name = if is_numbered { path.file_name() } else { path.file_stem() };
    let chars = Vec::from_iter(name.unwrap_or_default().to_string_lossy().chars());
    let kind = |ch: &char| (ch.is_alphabetic(), ch.is_numeric());
    let runs = chars.chunk_by(|a, b| kind(a) == kind(b)).filter(|run| run[0].is_alphanumeric());
    runs.map(String::from_iter).collect()
}

/// What a test's path and its answers' path have in common.
fn key(path: &Path) -> (PathBuf, Vec<String>) {
    let folder = absolute(path).with_file_name("");
    let is_neutral = |word: &str| role_of_word(word).is_none();
    let folder = folder.iter().filter(|name| is_neutral(&name.to_string_lossy())).collect();
    (folder, words(path).into_iter().filter(|word| is_neutral(word)).collect())
}

/// The same for every spelling of a file's folder.
fn absolute(file: &Path) -> PathBuf {
    let folder = Path::new(".").join(file.parent().unwrap_or(Path::new("")));
    fs::canonicalize(&folder).unwrap_or(folder).join(file.file_name().unwrap_or_default())
}
