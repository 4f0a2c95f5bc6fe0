//! One solution of a class, judged to the end: its verdict, its score and a reason on one line.

use std::path::PathBuf;

use serde_json::{Value, json};
use snlgen::internal::harness::{Cause, Failure, Search, SearchResult};
use snlgen::internal::text::printable;

use super::detect::Container;
use super::diagnostics::{headline, line_and_versions};
use super::effort::Effort;
use super::error::JudgeError;
use super::process::Limits;
use super::report;
use super::runner::Runner;
use super::solution::Solution;
use super::source::Settings;
use super::verdict::Verdict;
use crate::input;
use crate::input::upload::SolutionFile;
use crate::status::Status;

pub(crate) struct Judgement {
    path: PathBuf,
    /// How it was read and run.
    pub(crate) notes: Vec<String>,
    /// What the judge prints for this file alone, in colour.
    pub(crate) full_report: String,
    outcome: Outcome,
}

enum Outcome {
    Judged {
        result: Box<SearchResult>,
        passed: usize,
    },
    CompileError(String),
    /// Why there is no verdict.
    NotJudged(String),
}

impl Judgement {
    pub(crate) fn new(
        file: &SolutionFile,
        settings: Settings,
        limits: Limits,
        effort: &Effort,
    ) -> Self {
        let mut notes = Vec::new();
        let judge = || {
            let solution = Solution::of_submission(file, settings, limits)?;
            notes.clone_from(&solution.notes);
            let search = effort.search(solution.boards_per_input());
            let mut runner = Runner::new(&solution, limits, 1);
            let result = Box::new(runner.judge(&search, || {})?);
            let score = search.score(&mut runner, &result)?;
            let text = report::text(&result, &solution, &search) + &report::about_score(score);
            anyhow::Ok((Outcome::Judged { result, passed: score.points }, text))
        };
        let (outcome, full_report) = judge().unwrap_or_else(|error| match error.downcast_ref() {
            Some(JudgeError::Compile(diagnostics)) => {
                (Outcome::CompileError(diagnostics.clone()), report::compile_error(diagnostics))
            }
            _ => (Outcome::NotJudged(format!("{error:#}")), format!("Not judged: {error:#}\n")),
        });
        let others = file.other_files.iter().flatten();
        let archives =
            others.filter(|file| Container::of(&file.path, "") == Some(Container::Archive));
        notes
            .extend(archives.map(|file| {
                format!("{} came with it, and was not opened.", printable(&file.name))
            }));
        Self { path: file.path.clone(), notes, full_report, outcome }
    }

    fn file(&self) -> String {
        input::name(&self.path)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Judged { result, .. } => Verdict::of(result),
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::NotJudged(_) => Verdict::NotJudged,
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self.verdict() {
            Verdict::NotJudged => Status::Error,
            verdict => Status::of_check(verdict == Verdict::Accepted),
        }
    }

    /// How many boards it passed. Code that does not compile passes none, but code that was not
    /// judged has no score.
    pub(crate) fn score(&self) -> Option<usize> {
        match self.outcome {
            Outcome::Judged { passed, .. } => Some(passed),
            Outcome::CompileError(_) => Some(0),
            Outcome::NotJudged(_) => None,
        }
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        if let Outcome::Judged { result, .. } = &self.outcome {
            result.failure.as_ref()
        } else {
            None
        }
    }

    pub(crate) fn json(&self, search: &Search) -> Value {
        let mut object = match &self.outcome {
            Outcome::Judged { result, .. } => report::json(result, search),
            Outcome::CompileError(why) | Outcome::NotJudged(why) => {
                report::without_a_run(self.verdict(), why)
            }
        };
        object["file"] = json!(self.path.display().to_string());
        (object["passed"], object["of"]) =
            (json!(self.score().unwrap_or(0)), json!(search.max_score()));
        object
    }

    /// The best explanation that fits one line. An accepted solution has none.
    pub(crate) fn reason(&self) -> String {
        let reason = match &self.outcome {
            Outcome::Judged { .. } => self.failure().map(reason).unwrap_or_default(),
            Outcome::CompileError(diagnostics) => headline(diagnostics),
            Outcome::NotJudged(why) => why.clone(),
        };
        // The row already says whose file it is.
        let own_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let reason = match self.outcome {
            Outcome::NotJudged(_) => first_sentence(&reason.replace(&self.file(), "\0")).to_owned(),
            _ => reason.replace(&self.file(), "\0"),
        };
        printable(&reason.replace('\0', &own_name))
    }
}

fn reason(failure: &Failure) -> String {
    let error = failure
        .reply
        .detail()
        .map(|detail| line_and_versions(detail.lines().next().unwrap_or_default(), detail));
    let lead = || failure.lead().map(|lead| format!("On one board: {}.", first_sentence(&lead)));
    match &failure.cause {
        Cause::KeptState(_) => "It passes a board alone, and fails it after others.".into(),
        Cause::Flaky => "It does not fail every time.".to_owned(),
        Cause::Mistake(mistake) => mistake.name.to_owned(),
        _ => error.or(failure.clues().first().cloned()).or_else(lead).unwrap_or_default(),
    }
}

fn first_sentence(text: &str) -> &str {
    let line = text.lines().next().unwrap_or_default();
    line.split(". ").next().unwrap_or_default().trim_end_matches('.')
}
