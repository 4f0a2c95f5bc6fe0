//! A user's test set: read, validated and graded.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use indexmap::IndexMap;
use snlgen::internal::format::Format;
use snlgen::internal::format::read::{self, Options, Reading};
use snlgen::internal::harness::Grade;
use snlgen::internal::{Site, answer_number};
use snlgen::{Board, min_rolls};

use super::against::Test;
use super::layout::{InputFile, Layout};
use super::text::{Fault, TestText, sentences};
use super::{answers, syntax};
use crate::flags;
use crate::input::{self, Input};
use crate::status::Status;

/// How a test set is to be read.
#[derive(Clone, Copy)]
pub(crate) struct Reader {
    pub(crate) site: Option<Site>,
    /// The format that every file must have. Without it, tests must have the one that most of them do.
    pub(crate) format: Option<Format>,
    /// Whether solutions are to be run on the tests, which must then stay in memory.
    pub(crate) is_for_solutions: bool,
}

/// All that is known of a test set.
pub(crate) struct TestSet {
    pub(crate) grade: Grade,
    /// The format of its test files, if it has any.
    pub(crate) format: Option<Format>,
    /// Empty unless it [is for solutions](Reader::is_for_solutions).
    pub(crate) tests: Vec<Test>,
    pub(super) test_files: u64,
    /// Those whose test cannot be read count only if they have a fault of their own.
    pub(super) answer_files: u64,
    pub(super) faults: Faults,
    /// The names of the files or boards that each note is about.
    pub(super) notes: IndexMap<&'static str, Vec<String>>,
    /// What the reader said of the files that are no test files.
    pub(super) notes_on_lists: Vec<String>,
    /// HackerRank allows all that Baekjoon does, so this tells a set for either site.
    pub(super) hackerrank_allows_all: bool,
    /// Each board so far, by its hash, with the name of its first place.
    first_places: HashMap<u64, String>,
}

/// A sentence for each reason why the set is not valid.
#[derive(Default)]
pub(super) struct Faults {
    pub(super) malformed: Vec<String>,
    /// The boards that the site forbids count for nothing.
    pub(super) forbidden: Vec<String>,
    pub(super) wrong_answers: Vec<String>,
    pub(super) unpaired: Vec<String>,
}

impl Faults {
    pub(super) fn all(&self) -> impl Iterator<Item = &String> {
        [&self.malformed, &self.forbidden, &self.wrong_answers, &self.unpaired]
            .into_iter()
            .flatten()
    }
}

impl Reader {
    pub(crate) fn read(self, files: &[PathBuf], input: &mut Input) -> anyhow::Result<TestSet> {
        let mut layout = Layout::of(files);
        match self.format {
            Some(_) => layout.take_all_for_tests(|file| input.is_optional(file)),
            None => layout.take_siblings_for_tests(),
        }
        let Layout { inputs, unpaired } = layout;
        ensure!(!inputs.is_empty(), "found answers, but no test; name the tests, or their folder");
        let (tests, lists): (Vec<_>, Vec<_>) = inputs.into_iter().partition(|file| file.is_test);
        let texts = tests.iter().map(|file| TestText::read(&file.path));
        let texts = texts.collect::<anyhow::Result<Vec<_>>>()?;
        let format = self.format.or_else(|| commonest_format(&texts, self.site));
        let site = self.site.or(format.and_then(Format::site));
        let mut set = TestSet {
            grade: Grade::new(site),
            format,
            tests: Vec::new(),
            test_files: tests.len() as u64,
            answer_files: 0,
            faults: Faults::default(),
            notes: IndexMap::new(),
            notes_on_lists: Vec::new(),
            hackerrank_allows_all: true,
            first_places: HashMap::new(),
        };

        for (file, text) in tests.iter().zip(texts) {
            let format = format.expect("test files have a format");
            let test = set.add_test_file(file, text, format, input.options())?;
            set.tests.extend(test.filter(|_| self.is_for_solutions));
        }
        let lists = Vec::from_iter(lists.into_iter().map(|file| file.path));
        let mut boards_in: IndexMap<PathBuf, usize> = IndexMap::new();
        (input.has_boards, input.held) = (!tests.is_empty(), Some(Vec::new()));
        input.read(&lists, |entry, file| {
            let number = boards_in.entry(file.to_owned()).or_default();
            *number += 1;
            let name = format!("{}#{number}", input::name(file));
            if set.add_board(&entry.board, file, *number, &name) && self.is_for_solutions {
                set.tests.push(Test { name, boards: vec![entry.board], file: None });
            }
            Ok(())
        })?;

        for (status, message) in input.held.take().unwrap_or_default() {
            match status {
                Status::Success => set.notes_on_lists.push(message),
                Status::Error => set.faults.malformed.push(message),
                _ => set.faults.wrong_answers.push(message),
            }
        }
        if tests.iter().any(|file| !file.answers.is_empty()) {
            for file in tests.iter().filter(|file| file.answers.is_empty()) {
                set.note("No answer file was found for", input::name(&file.path));
            }
        }
        if !tests.is_empty() {
            for file in boards_in.keys() {
                set.note("Only the boards, and not the format, were checked in", input::name(file));
            }
        }
        let fix = "name it as its test is named, such as 3.ans for 3.in, or move it away";
        let unpaired = unpaired.iter().map(|file| input::name(file));
        set.faults.unpaired = unpaired
            .map(|name| format!("{name}: these answers fit the name of no single test; {fix}"))
            .collect();
        Ok(set)
    }
}

/// With a site, a list for the other site counts as one for this site, and so is malformed.
fn commonest_format(texts: &[TestText], site: Option<Site>) -> Option<Format> {
    let apparent = texts.iter().map(|text| syntax::apparent_format(&text.text));
    let apparent = Vec::from_iter(
        apparent.map(|format| format.site().and(site).map_or(format, Format::of_site)),
    );
    let count = |format: &Format| apparent.iter().filter(|&other| other == format).count();
    Format::ALL.into_iter().rev().filter(|format| count(format) > 0).max_by_key(count)
}

impl TestSet {
    /// Checks a test file and its answers. The boards of a malformed one count too, if they can be
    /// read, so that one run shows all that there is to mend.
    fn add_test_file(
        &mut self,
        file: &InputFile,
        text: TestText,
        format: Format,
        options: Options,
    ) -> anyhow::Result<Option<Test>> {
        let name = input::name(&file.path);
        let mut faults = syntax::faults(&text, format);
        let from = if faults.is_empty() { Some(format) } else { options.from };
        let (boards, unread) = self.read_boards(&text, &name, Options { from, ..options })?;
        let is_whole = unread.is_empty() && !boards.is_empty();
        if faults.is_empty() {
            faults = unread;
        }
        let site = format.site().filter(|_| faults.is_empty());
        if let Some(Err(rule)) = site.map(|site| site.check_count(boards.len() as u64)) {
            faults.push((1, format!("{rule}; split it")));
        }
        let is_well_formed = faults.is_empty();
        self.faults.malformed.extend(sentences(&name, faults));
        self.note_line_ends(&text, &name);
        if boards.len() > 1 && format.site().is_none() {
            self.note("A program that reads one board will not read all of", name.clone());
        }

        let right = Vec::from_iter(boards.iter().map(|board| answer_number(min_rolls(board))));
        for answer_file in &file.answers {
            let (answers, answers_name) = (TestText::read(answer_file)?, input::name(answer_file));
            let faults = answers::faults(&answers, &name, is_whole.then_some(&right));
            self.answer_files += u64::from(is_whole || !faults.is_empty());
            self.faults.wrong_answers.extend(sentences(&answers_name, faults));
            self.note_line_ends(&answers, &answers_name);
        }

        let (count, mut allowed) = (boards.len(), Vec::new());
        for (number, board) in (1..).zip(boards) {
            let place = if count == 1 { name.clone() } else { format!("{name}#{number}") };
            if self.add_board(&board, &file.path, number, &place) {
                allowed.push(board);
            }
        }
        let file = (is_well_formed && allowed.len() == count).then_some(text.bytes);
        Ok((!allowed.is_empty()).then_some(Test { name, boards: allowed, file }))
    }

    /// A test file's boards, and why any others could not be read.
    fn read_boards(
        &mut self,
        text: &TestText,
        name: &str,
        options: Options,
    ) -> anyhow::Result<(Vec<Board>, Vec<Fault>)> {
        let (mut boards, mut unread) = (Vec::new(), Vec::new());
        for reading in read::all(text.text.as_bytes(), options)? {
            match reading {
                Reading::Board(found) => {
                    let wrong = found.wrong_rolls().map(|fault| (found.line, fault));
                    self.faults.wrong_answers.extend(sentences(name, Vec::from_iter(wrong)));
                    boards.push(found.entry.board);
                }
                Reading::Broken { message, place, .. } => {
                    unread.push((place.line, flags::in_message(message)))
                }
                Reading::Unread { lines, message } => {
                    unread.push((*lines.start(), flags::in_message(message)))
                }
                Reading::OtherText { .. } => {}
            }
        }
        Ok((boards, unread))
    }

    /// Grades the board that is `number` in `file`, and tells whether the site allows it.
    fn add_board(&mut self, board: &Board, file: &Path, number: usize, place: &str) -> bool {
        self.hackerrank_allows_all = self.hackerrank_allows_all && Site::HackerRank.allows(board);
        if let Some(Err(rule)) = self.grade.site.map(|site| site.check(board)) {
            let file = input::name(file);
            self.faults.forbidden.push(format!("{file}: board {number} is not graded: {rule}"));
            return false;
        }
        let hash = std::hash::BuildHasher::hash_one(self.first_places.hasher(), board);
        let first = self.first_places.entry(hash).or_insert_with(|| place.to_owned());
        if first != place {
            let repeat = format!("{place} repeats {first}");
            self.note("Repeated boards:", repeat);
        }
        self.grade.add(board);
        true
    }

    fn note_line_ends(&mut self, text: &TestText, name: &str) {
        if text.has_crlf() {
            self.note("Lines end with CRLF, which some programs misread, in", name.to_owned());
        }
        if text.lacks_last_newline() {
            self.note("The last line has no newline in", name.to_owned());
        }
    }

    fn note(&mut self, note: &'static str, about: String) {
        self.notes.entry(note).or_default().push(about);
    }
}
