//! A test set's review, for people.

use snlgen::internal::answer_number;
use snlgen::internal::harness::{Criterion, FoundBoard, MISTAKES, Suggestion};
use snlgen::internal::text::{STRONG, boards, counted, printable, runs};
use snlgen::min_rolls;

use super::against::Trial;
use super::review::Review;
use crate::judge::Verdict;

impl Review {
    /// The misses, the boards to add and the table of solutions. A blank line follows each part.
    pub(crate) fn details(&self) -> String {
        let missed = |Criterion { mistake, .. }: &Criterion| {
            format!("Missed {STRONG}{}{STRONG:#}: {}\n", mistake.name, mistake.wrong)
        };
        let mut parts = vec![String::from_iter(self.set.grade.missed.iter().map(missed))];
        parts.extend(
            (1..)
                .zip(&self.additions)
                .map(|(number, (it, fails))| self.addition(number, it, fails)),
        );
        if !self.trials.all.is_empty() {
            parts.push(self.trials.table("Fails on these tests", |it| self.result(it)));
        }
        if !self.idle_tests.is_empty() {
            parts.push(format!(
                "These tests add nothing: {}\nWithout all of them, the same solutions fail and the \
                 same known mistakes are exposed.\nThey may still catch a mistake that neither has.\n",
                self.test_names(&self.idle_tests)
            ));
        }
        parts.into_iter().filter(|part| !part.is_empty()).map(|part| part + "\n").collect()
    }

    /// A board to add, as a test file if the set has such files.
    fn addition(
        &self,
        number: usize,
        Suggestion { case, exposes }: &Suggestion,
        fails: &[String],
    ) -> String {
        let rolls = answer_number(min_rolls(&case.board));
        let file = self.set.format.and_then(|format| format.input_for(&case.board));
        let board =
            file.map_or(format!("{}\n", case.board), |it| String::from_utf8_lossy(&it).into());
        let mut text = format!("{STRONG}Add board {number}{STRONG:#} (answer {rolls}):\n{board}");
        if !fails.is_empty() {
            text += &format!("It catches {}.\n", fails.join(", "));
        }
        let earlier = || self.additions[..number - 1].iter().flat_map(|(it, _)| &it.exposes);
        let new = exposes.iter().copied().filter(|name| earlier().all(|other| other != name));
        if let new @ [_, ..] = &Vec::from_iter(new)[..] {
            text += &format!("It exposes {}.\n", new.join(", "));
        }
        text
    }

    /// The tests that a solution fails, with a line for each verdict.
    fn result(&self, trial: &Trial) -> String {
        if let Some((verdict, reason)) = trial.obstacle() {
            let lines = Vec::from_iter(reason.lines().map(printable));
            return format!("{}: {}", verdict.name(), lines.join("\n"));
        }
        let mut failures = indexmap::IndexMap::<&str, Vec<usize>>::new();
        for (index, &verdict) in trial.verdicts.iter().enumerate() {
            if verdict != Verdict::Accepted {
                failures.entry(verdict.name()).or_default().push(index);
            }
        }
        let line = |(verdict, tests): (&&str, &Vec<usize>)| {
            format!("{verdict}: {}", self.test_names(tests))
        };
        let own_board = self.additions.iter().position(|(_, fails)| fails.contains(&trial.name));
        match (&trial.found, own_board) {
            (None, _) => Vec::from_iter(failures.iter().map(line)).join("\n"),
            (Some(FoundBoard::Found(_)), Some(index)) => {
                format!("{STRONG}none, but it is wrong: add board {}{STRONG:#}", index + 1)
            }
            (Some(FoundBoard::Flaky), _) => format!(
                "{STRONG}none, but it is wrong{STRONG:#}: it failed a board after others, and \
                 passed it alone; snlgen judge says more"
            ),
            _ => trial.without_a_failure(self.set.grade.site),
        }
    }

    /// Tests by their rising indices, as in "1.in, 3.in to 7.in", without the folder that all are in.
    fn test_names(&self, indices: &[usize]) -> String {
        let tests = &self.set.tests;
        let first = tests.first().map_or("", |test| &test.name);
        let mut folders =
            first.rmatch_indices(std::path::is_separator).map(|(at, _)| &first[..=at]);
        let shared = folders.find(|folder| tests.iter().all(|test| test.name.starts_with(folder)));
        let name = |index: &usize| &tests[*index].name[shared.map_or(0, str::len)..];
        let run = |run: &[usize]| match run {
            [first, _, .., last] => format!("{} to {}", name(first), name(last)),
            _ => Vec::from_iter(run.iter().map(name)).join(", "),
        };
        let folder = |index: &usize| std::path::Path::new(name(index)).parent();
        Vec::from_iter(indices.chunk_by(|a, b| a + 1 == *b && folder(a) == folder(b)).map(run))
            .join(", ")
    }

    pub(crate) fn summary(&self) -> String {
        let (set, grade) = (&self.set, &self.set.grade);
        let (found, known) = (grade.exposed.len(), grade.out_of());
        let or_none = |list: String| if list.is_empty() { "none".to_owned() } else { list };
        let faults = |sentences: &[String], none: &str| match sentences.len() {
            0 => format!("with no {none}"),
            faults => format!("{STRONG}with {}{STRONG:#}", counted(faults as u64, "fault")),
        };
        let exposed = Vec::from_iter(grade.exposed.iter().map(|criterion| criterion.mistake.name));
        let mut lines = vec![
            format!("Exposed: {}", or_none(exposed.join(", "))),
            format!("Sizes:   {}", or_none(runs(grade.sizes.iter().copied()))),
            format!("Answers: {}", or_none(runs(grade.answers.iter().copied()))),
        ];
        lines.extend(set.format.map(|format| {
            let files = counted(set.test_files, "test file");
            format!(
                "Format:  {}, in {files}, {}",
                format.name(),
                faults(&set.faults.malformed, "fault")
            )
        }));
        let mut checked = vec![counted(set.answer_files, "answer file")];
        if set.answer_files > 0 || !set.faults.wrong_answers.is_empty() {
            checked.push(faults(&set.faults.wrong_answers, "wrong answer"));
        }
        if let unpaired @ 1.. = set.faults.unpaired.len() {
            checked.push(format!("{STRONG}but not {unpaired} that no test fits{STRONG:#}"));
        }
        lines.push(format!("Checked: {}", checked.join(", ")));
        if let Some(site) = grade.site {
            let (all, forbidden) = (MISTAKES.len(), set.faults.forbidden.len() as u64);
            lines.push(format!(
                "Site:    {site}'s limits hide {} of the {all} known mistakes",
                all - known
            ));
            if forbidden > 0 {
                lines.push(format!(
                    "         {STRONG}They forbid {} here{STRONG:#}",
                    boards(forbidden)
                ));
            }
        }
        if let all @ 1.. = self.trials.all.len() {
            lines.push(format!("Against: {}: {}", counted(all as u64, "solution"), self.tally()));
        }
        let score = format!("{found} of {known} known mistakes");
        lines.push(match set.faults.all().count() as u64 {
            0 => format!("{STRONG}Grade:   {score} ({}%), from {}{STRONG:#}\n", 100 * found / known, boards(grade.boards)),
            faults => format!(
                "{STRONG}Grade:   not valid, with {} to mend{STRONG:#}; its boards expose {score}\n",
                counted(faults, "fault")
            ),
        });
        lines.join("\n")
    }

    fn tally(&self) -> String {
        let all = &self.trials.all;
        let count = |is_counted: fn(&Trial) -> bool| all.iter().filter(|it| is_counted(it)).count();
        let counts = [
            (count(|it| it.solution.is_ok() && it.found.is_none()), "failed a test"),
            (self.getting_through(), "got through though wrong"),
            (count(|it| matches!(it.found, Some(FoundBoard::Nothing))), "may be right"),
            (count(|it| it.solution.is_err()), "did not run"),
        ];
        let some = counts.into_iter().filter(|&(count, _)| count > 0);
        Vec::from_iter(some.map(|(count, what)| format!("{count} {what}"))).join(", ")
    }
}
