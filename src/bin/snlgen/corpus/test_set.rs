//! A user's test set, read and graded.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use snlgen::internal::harness::Grade;
use snlgen::internal::{Site, answer_number};
use snlgen::min_rolls;

use super::answers;
use crate::console;
use crate::input::{self, Input};

/// All that is known of a test set.
pub(crate) struct TestSet {
    pub(crate) grade: Grade,
    pub(crate) answer_files: u64,
    /// What is wrong in the answer files.
    pub(crate) wrong_answers: Vec<String>,
    /// Why the site forbids some of the boards, which then count for nothing.
    pub(crate) forbidden: Vec<String>,
    /// HackerRank allows all that Baekjoon does, so this tells a set for either site.
    pub(crate) hackerrank_allows_all: bool,
}

impl TestSet {
    pub(crate) fn read(
        files: &[PathBuf],
        site: Option<Site>,
        input: &mut Input,
    ) -> anyhow::Result<Self> {
        let answers_of: HashMap<&PathBuf, Vec<PathBuf>> =
            files.iter().map(|file| (file, answers::beside(file))).collect();
        // A pattern such as `tests/*` names the answer files too, and perhaps a file twice.
        let mut seen: HashSet<&PathBuf> = answers_of.values().flatten().collect();
        let inputs = Vec::from_iter(files.iter().filter(|&file| seen.insert(file)).cloned());

        let (mut grade, mut forbidden) = (Grade::new(site), Vec::new());
        let mut hackerrank_allows_all = true;
        let mut right: HashMap<PathBuf, Vec<i64>> = HashMap::new();
        input.read(&inputs, |entry, file| {
            let right = right.entry(file.to_owned()).or_default();
            right.push(answer_number(min_rolls(&entry.board)));
            hackerrank_allows_all = hackerrank_allows_all && Site::HackerRank.allows(&entry.board);
            match site.map(|site| site.check(&entry.board)) {
                Some(Err(rule)) => forbidden.push(format!(
                    "{}: board {} is not graded: {rule}",
                    input::name(file),
                    right.len()
                )),
                _ => grade.add(&entry.board),
            }
            Ok(())
        })?;

        let (mut answer_files, mut wrong_answers) = (0, Vec::new());
        for (file, right) in inputs.iter().filter_map(|file| right.get_key_value(file)) {
            for answer_file in &answers_of[file] {
                answer_files += 1;
                wrong_answers.extend(answers::faults(answer_file, file, right)?);
            }
        }
        if answer_files > 0 {
            for file in inputs.iter().filter(|file| answers_of[file].is_empty()) {
                console::note(format_args!(
                    "{} has no .ans or .out file to check.",
                    input::name(file)
                ));
            }
        }
        Ok(Self { grade, answer_files, wrong_answers, forbidden, hackerrank_allows_all })
    }

    /// Whether it exposes every mistake, with no wrong answer and no forbidden board.
    pub(crate) fn passes(&self) -> bool {
        self.wrong_answers.is_empty() && self.forbidden.is_empty() && self.grade.missed.is_empty()
    }
}
