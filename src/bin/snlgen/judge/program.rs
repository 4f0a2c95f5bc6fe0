//! A whole program, which reads its input, prints its answers and ends. It is a user's command, or
//! a file that we built.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use snlgen::Board;
use snlgen::internal::format::Format;
use snlgen::internal::harness::{Fault, Reply};
use snlgen::internal::text::counted;

use super::build::Build;
use super::error::JudgeError;
use super::languages;
use super::launch::Launch;
use super::process::{Limits, Process, Streams, Termination};
use super::reply::{self, ReplyWithOutput};
use super::running_line;
use super::source::{Form, Source};
use crate::cleanup::ScratchDir;

pub(super) struct Program {
    pub(super) build: Option<Build>,
    launch: Launch,
    format: Format,
}

/// One run of a program.
enum ProgramOutput {
    /// A reply for each board, and what else it printed.
    Answered(Vec<Reply>, Vec<u8>),
    /// It crashed, hung, or gave too few or too many answers.
    Failed(ReplyWithOutput),
}

impl Program {
    pub(super) fn command(argv: &[OsString], format: Format) -> Self {
        Self { build: None, launch: Launch::new(argv), format }
    }

    pub(super) fn build(
        source: Source,
        format: Format,
        limits: Limits,
    ) -> Result<Self, JudgeError> {
        let mut build = Build::new(source, Form::Program(format), limits)?;
        let (launch, _) = languages::build(&mut build)?;
        Ok(Self { build: Some(build), launch, format })
    }

    /// What the user should know about how it is run.
    pub(super) fn note(&self) -> Option<String> {
        self.launch.note.clone()
    }

    pub(super) fn running_line(&self, cases: &[Board]) -> Option<String> {
        running_line::find(self.build.as_ref()?, &self.launch, &self.input(cases))
    }

    /// How many boards one input may hold, each as a *test case*.
    pub(super) fn max_cases(&self) -> usize {
        self.format.site().map_or(1, |site| site.max_boards_per_file() as usize)
    }

    /// The input with these test cases, which its site must allow.
    pub(super) fn input(&self, cases: &[Board]) -> Vec<u8> {
        let Some(site) = self.format.site() else {
            return self.format.input_for(&cases[0]).unwrap_or_default();
        };
        let mut input = Vec::new();
        site.write_header(cases.len() as u64, &mut input);
        cases.iter().for_each(|board| _ = site.write(board, &mut input));
        input
    }

    /// Its response to the last of the test cases of one input.
    pub(super) fn solve_last(
        &self,
        cases: &[Board],
        limits: Limits,
    ) -> Result<ReplyWithOutput, JudgeError> {
        Ok(match self.run(&self.input(cases), cases, for_each_case(limits, cases))? {
            ProgramOutput::Answered(mut replies, printed) => {
                ReplyWithOutput::new(replies.swap_remove(cases.len() - 1), &printed)
            }
            ProgramOutput::Failed(response) => response,
        })
    }

    /// Its wrong replies to a test file that holds these test cases.
    pub(super) fn wrong_replies(
        &self,
        file: &[u8],
        cases: &[Board],
        limits: Limits,
    ) -> Result<Vec<Reply>, JudgeError> {
        Ok(match self.run(file, cases, for_each_case(limits, cases))? {
            ProgramOutput::Answered(replies, _) => {
                let wrong =
                    replies.into_iter().zip(cases).filter(|(it, case)| !it.is_right_for(case));
                wrong.map(|(reply, _)| reply).collect()
            }
            ProgramOutput::Failed(response) => vec![response.reply],
        })
    }

    /// Its replies to the test cases of one input. They may end at the first wrong one.
    pub(super) fn solve_all(
        &self,
        cases: &[Board],
        limits: Limits,
    ) -> Result<Vec<Reply>, JudgeError> {
        if let ProgramOutput::Answered(replies, _) = self.run(&self.input(cases), cases, limits)? {
            return Ok(replies);
        }
        // The failure does not say which case caused it. Try each alone, then after those before.
        let mut replies = Vec::new();
        for (index, board) in cases.iter().enumerate() {
            let mut reply = self.solve_last(&cases[index..=index], limits)?.reply;
            if reply.is_right_for(board) {
                reply = self.solve_last(&cases[..=index], limits)?.reply;
            }
            replies.push(reply);
            if !replies[index].is_right_for(board) {
                break;
            }
        }
        Ok(replies)
    }

    fn run(
        &self,
        input: &[u8],
        cases: &[Board],
        limits: Limits,
    ) -> Result<ProgramOutput, JudgeError> {
        let mut command = self.launch.command();
        // HackerRank's template writes its answers to a file, and leaves standard output for
        // debugging.
        let scratch =
            (self.format == Format::Hackerrank).then(ScratchDir::in_temp_dir).transpose()?;
        let answer_file = scratch.as_ref().map(|scratch| scratch.path().join("answers"));
        command.envs(answer_file.iter().map(|path| ("OUTPUT_PATH", path)));
        let mut process = match &self.build {
            Some(build) => {
                build.start(&mut command, Streams::Apart, scratch.as_ref().map(ScratchDir::path))?
            }
            // A command may name files by relative paths, so it runs in the user's folder.
            None => Process::spawn(&mut command, Streams::Apart, None, None)
                .map_err(|cause| JudgeError::cannot_run(&command, cause))?,
        };
        process.send(input);
        let termination = process.finish(limits);

        let mut written = Vec::new();
        // We are not confined, so a link there could lead us to any file.
        let is_plain = |path: &PathBuf| path.symlink_metadata().is_ok_and(|it| it.is_file());
        if let Some(file) = answer_file.filter(is_plain).and_then(|path| File::open(path).ok()) {
            file.take(limits.output).read_to_end(&mut written)?;
        }
        let all_output = || [process.stdout.trim_ascii_end(), &process.stderr].join(&b'\n');
        let (answers, printed) = match written.trim_ascii() {
            [] => (process.stdout.trim_ascii(), process.stderr.clone()),
            written => (written, all_output()),
        };
        if answers.is_empty()
            || !matches!(termination, Termination::Exited(status) if status.success())
        {
            let build = self.build.as_ref();
            return Ok(ProgramOutput::Failed(ReplyWithOutput::of_termination(
                termination,
                &all_output(),
                build,
                limits,
            )));
        }
        let answers = String::from_utf8_lossy(answers);
        let lines = answers.lines().filter(|line| !line.trim_ascii().is_empty());
        let answers: Vec<&str> = if cases.len() == 1 { vec![&answers] } else { lines.collect() };
        Ok(if answers.len() == cases.len() {
            ProgramOutput::Answered(answers.into_iter().map(reply::from_answer).collect(), printed)
        } else {
            let got = counted(answers.len() as u64, "line");
            let got = format!("{got} for {} test cases", cases.len());
            ProgramOutput::Failed(ReplyWithOutput::new(
                Reply::Fault(Fault::WrongAnswer, got),
                &printed,
            ))
        })
    }
}

/// The limits of one run, in which each test case has the whole time limit.
fn for_each_case(limits: Limits, cases: &[Board]) -> Limits {
    Limits { time: limits.time.saturating_mul(cases.len() as u32), ..limits }
}
