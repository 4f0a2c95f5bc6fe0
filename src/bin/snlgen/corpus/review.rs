//! What `corpus grade` makes of a test set and of the solutions that ran on it.

use snlgen::internal::harness::{Suggestion, corpus_for, needed_tests, new_case};
use snlgen::internal::text::counted;

use super::against::Submissions;
use super::test_set::TestSet;
use crate::judge::Verdict;
use crate::status::Status;

/// The seed of the boards that are generated for a solution that fails no test.
const SEED: u64 = 909;
/// How many files or boards a note names.
const MAX_NAMED: usize = 5;

pub(crate) struct Review {
    pub(super) set: TestSet,
    pub(super) submissions: Submissions,
    /// The boards to add, each with the names of the solutions that get through for lack of it.
    pub(super) additions: Vec<(Suggestion, Vec<String>)>,
    /// The indices of tests that can all go together: without them the same solutions fail, and the
    /// same known mistakes are exposed. Empty if no solution was given.
    pub(super) idle_tests: Vec<usize>,
}

impl Review {
    pub(crate) fn new(set: TestSet, mut submissions: Submissions) -> Self {
        let site = set.grade.site;
        submissions.run(&set.tests);
        let corpus = Vec::from_iter(corpus_for(site).iter().map(|case| case.board.clone()));
        submissions.search(site, &corpus, SEED);

        let found = submissions.found_boards();
        let cases = (1..).zip(&found).map(|(number, (board, names))| {
            new_case(
                format!("against-{number}"),
                format!("{} fails on this board.", names[0]),
                (*board).clone(),
            )
        });
        let names =
            found.iter().map(|(_, names)| names.iter().map(|&name| name.to_owned()).collect());
        let additions = set.grade.suggestions(&Vec::from_iter(cases)).into_iter();
        let additions = additions.zip(names.chain(std::iter::repeat(Vec::new()))).collect();

        let tests = set.tests.iter().enumerate();
        let needed = needed_tests(
            tests.map(|(index, test)| (&test.boards[..], submissions.failing(index))),
            site,
        );
        let idle_tests = (0..set.tests.len()).filter(|index| !needed.contains(index)).collect();
        Self { set, submissions, additions, idle_tests }
    }

    pub(crate) fn status(&self) -> Status {
        let mut obstacles = self.submissions.all.iter().filter_map(|it| it.obstacle());
        if obstacles.any(|(verdict, _)| verdict == Verdict::NotJudged) {
            return Status::Error;
        }
        let is_strong = self.set.grade.missed.is_empty() && self.getting_through() == 0;
        Status::of_check(is_strong && self.set.faults.all().next().is_none())
    }

    pub(super) fn getting_through(&self) -> usize {
        self.submissions.all.iter().filter(|it| it.gets_through()).count()
    }

    /// The faults, and then the notes.
    pub(crate) fn messages(&self) -> Vec<String> {
        self.set.faults.all().cloned().chain(self.notes()).collect()
    }

    /// What is worth knowing, and yet no fault.
    pub(super) fn notes(&self) -> Vec<String> {
        let (set, grade) = (&self.set, &self.set.grade);
        let mut notes = Vec::from_iter(set.notes.iter().map(|(note, names)| match names.len() {
            ..=MAX_NAMED => format!("{note} {}.", names.join(", ")),
            all => {
                format!("{note} {} and {} more.", names[..MAX_NAMED].join(", "), all - MAX_NAMED)
            }
        }));
        if let ([answer], 2..) = (&Vec::from_iter(&grade.answers)[..], grade.boards) {
            notes.push(format!(
                "Every answer is {answer}, so a program that always prints it would pass."
            ));
        }
        match (grade.site, set.format) {
            (None, _) if set.hackerrank_allows_all && grade.boards > 0 => {
                notes.push(
                    "If these tests are for a contest site, --site keeps to its limits.".into(),
                );
            }
            (Some(site), Some(format)) if format.site().is_none() => {
                let files = counted(set.test_files, "test file");
                notes.push(format!(
                    "The format of the {files} is {}, and not {site}'s.",
                    format.name()
                ));
            }
            _ => {}
        }
        notes
    }
}
