//! What is being judged: a function or a whole program, ready to run.

use std::ffi::OsString;

use snlgen::Board;
use snlgen::internal::format::Format;
use snlgen::internal::harness::{Fault, Reply};

use super::build::Build;
use super::crash::without_addresses;
use super::detect;
use super::error::JudgeError;
use super::function::Function;
use super::process::Limits;
use super::program::Program;
use super::self_test::SelfTest;
use super::source::{Form, FormatOrigin, Settings, Source};
use crate::input;
use crate::input::upload::SolutionFile;

pub(crate) struct Solution {
    pub(super) executable: Executable,
    /// A command has none.
    self_test: Option<SelfTest>,
    /// What the user should know about how it is read and run.
    pub(crate) notes: Vec<String>,
}

pub(super) enum Executable {
    /// One process answers board after board.
    Function(Box<Function>),
    /// One process for each input.
    Program(Box<Program>),
}

impl Executable {
    /// A command has none.
    fn build(&self) -> Option<&Build> {
        match self {
            Self::Function(function) => Some(&function.build),
            Self::Program(program) => program.build.as_ref(),
        }
    }
}

impl Solution {
    pub(crate) fn command(argv: &[OsString], format: Format) -> Self {
        let executable = Executable::Program(Program::command(argv, format).into());
        Self { executable, self_test: None, notes: Vec::new() }
    }

    /// Reads and builds a file of a class.
    pub(crate) fn of_submission(
        file: &SolutionFile,
        settings: Settings,
        limits: Limits,
    ) -> anyhow::Result<Self> {
        if let Some(obstacle) = file.obstacle {
            anyhow::bail!("{} {obstacle}", input::name(&file.path));
        }
        // Its compile errors would quote whichever file of the user's it leads to.
        if settings.sandbox.is_some() && settings.is_in_a_class && file.path.is_symlink() {
            anyhow::bail!(
                "{} is a link; put the file itself there, or pass --no-sandbox",
                input::name(&file.path)
            );
        }
        let source = detect::read(&file.path, settings)?;
        Ok(Self::build(source.with_students_files(file.other_files.clone()), limits)?)
    }

    pub(crate) fn build(source: Source, limits: Limits) -> Result<Self, JudgeError> {
        let (form, format) = (source.form()?, source.settings.format);
        let (self_test, mut notes) = (SelfTest::of(&source), source.notes.clone());
        let site = format.and_then(Format::site);
        if form == Form::Function
            && format.is_some()
            && source.settings.format_origin == FormatOrigin::Asked
        {
            notes.push(match site {
                Some(site) => format!("It is judged as a function, on boards that {site} allows."),
                None => "It is judged as a function, so -f has no effect.".to_owned(),
            });
        }
        let reclassify = |error| self_test.reclassify_compile_error(error);
        let executable = match form {
            Form::Function => {
                let function = Function::build(source, limits).map_err(reclassify)?;
                notes.extend(function.notes());
                Executable::Function(function.into())
            }
            Form::Program(format) => {
                let program = Program::build(source, format, limits).map_err(reclassify)?;
                notes.extend(program.note());
                Executable::Program(program.into())
            }
        };
        Ok(Self { executable, self_test: Some(self_test), notes })
    }

    /// Ends the process that waits for the first board, so that many solutions can wait their turn.
    pub(crate) fn without_idle_process(self) -> Self {
        if let Executable::Function(function) = &self.executable {
            function.take_idle_driver();
        }
        self
    }

    pub(crate) fn is_program(&self) -> bool {
        matches!(self.executable, Executable::Program(_))
    }

    /// Whether a first board's time includes the start of a process, or of Java's compilers.
    pub(super) fn is_slow_to_start(&self) -> bool {
        self.is_program()
            || self.executable.build().is_some_and(|it| it.source.language.names == ["java"])
    }

    /// How many boards a whole program reads at once. `None` for a function.
    pub(crate) fn boards_per_input(&self) -> Option<usize> {
        let Executable::Program(program) = &self.executable else { return None };
        Some(program.max_cases())
    }

    /// What it printed, without the paths and addresses that differ on each run.
    pub(super) fn steady(&self, printed: &str) -> String {
        let build = self.executable.build();
        without_addresses(&build.map_or(printed.to_owned(), |build| build.with_user_paths(printed)))
    }

    /// A sentence on where it is stuck on this board, if its language can tell.
    pub(super) fn running_line(&self, board: &Board) -> Option<String> {
        match &self.executable {
            Executable::Function(function) => function.running_line(board),
            Executable::Program(program) => program.running_line(std::slice::from_ref(board)),
        }
    }

    /// What a whole program reads for these boards. A function reads nothing.
    pub(crate) fn input(&self, boards: &[Board]) -> Option<String> {
        let Executable::Program(program) = &self.executable else { return None };
        let cases = &boards[boards.len().saturating_sub(program.max_cases())..];
        Some(String::from_utf8_lossy(&program.input(cases)).into_owned())
    }

    /// Fails if the reply is a crash caused by a feature that this machine lacks.
    pub(super) fn check_missing_features(&self, reply: &Reply) -> Result<(), JudgeError> {
        match (&self.self_test, reply) {
            (Some(self_test), Reply::Fault(Fault::Crash, diagnostics)) => {
                self_test.check_missing_features(diagnostics)
            }
            _ => Ok(()),
        }
    }
}
