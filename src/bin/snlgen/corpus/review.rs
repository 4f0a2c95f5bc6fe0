//! What `corpus grade` makes of a test set and of the solutions that ran on it.

use snlgen::internal::harness::{Suggestion, corpus_for, needed_tests};
use snlgen::internal::text::counted;

use super::against::Trials;
use super::test_set::TestSet;
use crate::judge::Verdict;
use crate::status::Status;

/// The seed of the boards that are generated for a solution that fails no test.
const SEED: u64 = 909;
/// How many files or boards a note names.
const MAX_NAMED: usize = 5;

pub(crate) struct Review {
    pub(super) set: TestSet,
    pub(super) trials: Trials,
    /// The boards to add, each with the names of the solutions that get through for lack of it.
    pub(super) additions: Vec<(Suggestion, Vec<String>)>,
    /// The indices of tests that can all go together: without them the same solutions fail, and the
    /// same known mistakes are exposed. Empty if no solution was given.
    pub(super) idle_tests: Vec<usize>,
}

impl Review {
    pub(crate) fn new(set: TestSet, mut trials: Trials) -> Self {
        let site = set.grade.site;
        trials.run(&set.tests);
        let corpus = Vec::from_iter(corpus_for(site).iter().map(|case| case.board.clone()));
        trials.search(site, &corpus, SEED);

        let found = trials.found_boards();
        let cases = Vec::from_iter((1..).zip(&found).map(|(number, it)| it.case(number)));
        let addition = |suggestion: Suggestion| {
            let own = found.iter().find(|it| it.board == suggestion.case.board);
            (suggestion, own.map_or(Vec::new(), |it| it.solutions.clone()))
        };
        let additions = set.grade.suggestions(&cases).into_iter().map(addition).collect();

        let tests = set.tests.iter().enumerate();
        let needed = needed_tests(
            tests.map(|(index, test)| (&test.boards[..], trials.failing(index))),
            site,
        );
        let idle_tests = (0..set.tests.len()).filter(|index| !needed.contains(index)).collect();
        Self { set, trials, additions, idle_tests }
    }

    pub(crate) fn status(&self) -> Status {
        let mut obstacles = self.trials.all.iter().filter_map(|it| it.obstacle());
        if obstacles.any(|(verdict, _)| verdict == Verdict::NotJudged) {
            return Status::Error;
        }
        let is_strong = self.set.grade.missed.is_empty() && self.getting_through() == 0;
        Status::of_check(is_strong && self.set.faults.all().next().is_none())
    }

    pub(super) fn getting_through(&self) -> usize {
        self.trials.all.iter().filter(|it| it.gets_through()).count()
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
        notes.extend(set.notes_on_lists.iter().cloned());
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
