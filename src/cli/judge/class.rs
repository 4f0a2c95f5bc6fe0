//! Several solutions at once: a row for each.

use std::path::Path;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::args::JudgeArgs;
use super::{report, save};
use crate::cli::status::Status;
use crate::cli::{console, parallel, solutions};
use crate::judge::{JudgeError, Runner, Verdict};
use crate::text::{STRONG, printable};
use crate::trial::{Cause, Failure, Report, Subject, Trial};

enum Outcome {
    /// With how many of the listed boards it passed, and any note on how it ran.
    Judged(Box<Report>, usize, Option<&'static str>),
    CompileError(String),
    /// Why there is no verdict.
    Trouble(String),
}

pub(super) fn run(args: &JudgeArgs, trial: &Trial) -> anyhow::Result<Status> {
    let files = solutions::list(&args.files)?;
    let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    let width = names.iter().map(|name| printable(name).width()).fold("File".len(), usize::max);
    let scored = trial.listed.len().min(trial.most_boards);
    if !args.json {
        console::print(&format!(
            "{STRONG}{}{STRONG:#}\n",
            row(width, ["File", "Verdict", "Corpus", "Mistake"])
        ))?;
    }
    let work = |file: &std::path::PathBuf| judge(file, args, trial, scored);
    parallel::in_order(parallel::jobs(args.jobs), files.iter(), work, |outcomes| {
        let (mut status, mut accepted) = (Status::Fine, 0);
        for (name, outcome) in names.iter().zip(outcomes) {
            let text = if args.json {
                outcome.json(name, trial, scored).to_string()
            } else {
                let score = match &outcome {
                    Outcome::Judged(_, passed, _) => format!("{passed}/{scored}"),
                    _ => "-".to_owned(),
                };
                let reason = printable(&outcome.reason());
                row(width, [&printable(name), outcome.verdict().name(), &score, &reason])
            };
            console::print(&format!("{text}\n"))?;
            status = status.max(outcome.status());
            accepted += usize::from(outcome.status() == Status::Fine);
            if let Outcome::Judged(report, _, note) = &outcome {
                note.inspect(|note| console::note(format_args!("{}: {note}", printable(name))));
                if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
                    save(path, failure)?;
                }
            }
        }
        if !args.json {
            let files = files.len();
            console::print(&format!(
                "\n{accepted} of {files} accepted. Judge a file alone for its full report.\n"
            ))?;
        }
        Ok(status)
    })
}

fn row(width: usize, [file, verdict, score, reason]: [&str; 4]) -> String {
    let padding = " ".repeat(width - file.width());
    format!("{file}{padding}  {verdict:<13}  {score:>7}  {reason}").trim_end().to_owned()
}

fn judge(file: &Path, args: &JudgeArgs, trial: &Trial, scored: usize) -> Outcome {
    let outcome = solutions::build(file, args.settings(), args.limits()).and_then(|solution| {
        let mut runner = Runner::new(&solution, args.limits(), 1);
        let report = trial.run(&mut runner, || {})?;
        // The trial stopped at the first failure, so the boards after it are still to score.
        let mut passed = scored.min(report.boards_run);
        if let Some(failure) = report.failure.as_ref().filter(|_| report.boards_run <= scored) {
            passed -= 1;
            for board in &trial.listed[report.boards_run..scored] {
                passed +=
                    usize::from(runner.ask(board, failure.reply.patience())?.is_right_for(board));
            }
        }
        Ok(Outcome::Judged(Box::new(report), passed, solution.note()))
    });
    outcome.unwrap_or_else(|error| match error.downcast_ref() {
        Some(JudgeError::Compile(said)) => Outcome::CompileError(said.clone()),
        _ => Outcome::Trouble(format!("{error:#}")),
    })
}

impl Outcome {
    fn verdict(&self) -> Verdict {
        match self {
            Self::Judged(report, ..) => Verdict::of(report),
            Self::CompileError(_) => Verdict::CompileError,
            Self::Trouble(_) => Verdict::NotJudged,
        }
    }

    fn status(&self) -> Status {
        match self.verdict() {
            Verdict::NotJudged => Status::Trouble,
            verdict => Status::of_check(verdict == Verdict::Accepted),
        }
    }

    fn json(&self, file: &str, trial: &Trial, scored: usize) -> Value {
        let (mut object, passed) = match self {
            Self::Judged(report, passed, _) => (report::json(report, trial), *passed),
            Self::CompileError(why) | Self::Trouble(why) => (report::unrun(self.verdict(), why), 0),
        };
        (object["file"], object["passed"], object["of"]) =
            (json!(file), json!(passed), json!(scored));
        object
    }

    /// The best short explanation that there is.
    fn reason(&self) -> String {
        match self {
            Self::Judged(report, ..) => report.failure.as_ref().map(reason).unwrap_or_default(),
            Self::CompileError(said) => {
                let error = said.lines().find(|line| line.to_lowercase().contains("error"));
                error.or(said.lines().next()).unwrap_or_default().to_owned()
            }
            Self::Trouble(why) => {
                why.split(['\n', ';']).next().unwrap_or_default().split(". ").take(1).collect()
            }
        }
    }
}

fn reason(failure: &Failure) -> String {
    let crash = failure.reply.detail().and_then(|detail| detail.lines().next());
    match (&failure.cause, failure.mistake(), failure.resembles()) {
        (Cause::KeptState(_), ..) => "It keeps state between calls.".to_owned(),
        (Cause::Chance, ..) => "It does not fail every time.".to_owned(),
        (_, Some(mistake), _) => mistake.name.to_owned(),
        (_, _, Some(guess)) => format!("perhaps {}", guess.name),
        _ => crash.or(failure.clues().first().map(String::as_str)).unwrap_or("unknown").to_owned(),
    }
}
