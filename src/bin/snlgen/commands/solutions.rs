//! The solutions that a command line names, and the flags that say how to run them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, ValueHint, value_parser};
use snlgen::internal::format::Format;

use crate::classroom::owner::shared_folder;
use crate::classroom::submissions::{SortedFiles, Submission};
use crate::input::upload::{self, Upload};
use crate::judge::{self, Language, Limits, Sandbox, Settings};
use crate::{console, flags, input};

/// How solutions are built and run.
#[derive(Args, Debug)]
pub(super) struct SolutionArgs {
    /// The file's language [default: by its extension, else by its text]
    #[arg(short, long, value_parser = language())]
    language: Option<&'static Language>,

    /// The compiler or interpreter to use [default: the usual one on PATH]
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    toolchain: Option<PathBuf>,

    /// The function to judge, in place of snakesAndLadders; it may stand outside any class
    #[arg(long, value_name = "NAME", value_parser = identifier)]
    function: Option<String>,

    /// Build C and C++ without AddressSanitizer and UBSan
    #[arg(long)]
    no_sanitize: bool,

    /// Let solutions use your files, environment and network, as any program of yours can
    #[arg(long)]
    no_sandbox: bool,

    /// Seconds of processor time for one board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, help_heading = "Limits")]
    time_limit: Duration,

    /// Resident memory, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT.memory >> 20, value_parser = value_parser!(u64).range(1..=u32::MAX.into()), help_heading = "Limits")]
    memory_limit: u64,

    /// Output for one board, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT.output >> 20, value_parser = value_parser!(u64).range(1..=u32::MAX.into()), help_heading = "Limits")]
    output_limit: u64,
}

impl SolutionArgs {
    pub(super) fn limits(&self) -> Limits {
        Limits {
            time: self.time_limit,
            memory: self.memory_limit << 20,
            output: self.output_limit << 20,
        }
    }

    /// For the solutions at `paths`. Whole programs read `format`. Without one, only functions are judged.
    pub(super) fn settings(&self, paths: &[PathBuf], format: Option<Format>) -> Settings {
        Settings {
            language: self.language,
            toolchain: self.toolchain.clone(),
            function: self.function.clone(),
            no_sanitize: self.no_sanitize,
            sandbox: (!self.no_sandbox).then(|| Sandbox::new(folder(paths))).flatten(),
            is_in_a_class: are_many(paths),
            format,
            ..Settings::default()
        }
    }

    /// Where the system cannot confine, one file runs with a note, and more are refused.
    pub(super) fn check_sandbox(&self, paths: &[PathBuf], is_class: bool) -> anyhow::Result<()> {
        const CANNOT: &str =
            "system cannot confine a solution, which takes Linux 6.7 with Landlock";
        if !paths.is_empty() && !self.no_sandbox && Sandbox::new(folder(paths)).is_none() {
            ensure!(
                !is_class && !are_many(paths),
                "this {CANNOT}; pass --no-sandbox to run these with your rights, best in a container \
                 or a virtual machine"
            );
            console::note(format_args!("This {CANNOT}, so it runs with your rights."));
        }
        Ok(())
    }
}

/// Whether these are several files, or a folder.
pub(super) fn are_many(paths: &[PathBuf]) -> bool {
    paths.len() > 1 || paths.iter().any(|path| path.is_dir())
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write seconds, as in 2 or 0.5")
}

fn identifier(text: &str) -> Result<String, &'static str> {
    let is_name = text.chars().all(|ch| ch.is_alphanumeric() || ch == '_')
        && text.starts_with(|ch: char| !ch.is_numeric());
    is_name.then(|| text.to_owned()).ok_or("write the function's name alone, as in min_rolls")
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    flags::one_of(judge::languages().map(|language| {
        (language, PossibleValue::new(language.names[0]).aliases(&language.names[1..]))
    }))
}

/// The submissions among the named files, and in and below the named folders. A note names each
/// other file, unless it `is_ours`.
pub(super) fn list(
    paths: &[PathBuf],
    settings: &Settings,
    is_ours: impl Fn(&Upload) -> bool,
) -> anyhow::Result<Vec<Submission>> {
    let folder = folder(paths);
    let mut uploads = upload::find(paths)?;
    uploads.retain(|upload| upload.path != folder && !is_ours(upload));
    let SortedFiles { submissions, passed_over } =
        SortedFiles::new(&uploads, folder, |files| judge::roles(files, settings));
    passed_over.iter().for_each(|(path, what)| pass_over(path, what));
    ensure!(
        !submissions.is_empty(),
        "{} holds no solution; name a folder of source files",
        Vec::from_iter(paths.iter().map(|path| input::name(path))).join(", ")
    );
    Ok(submissions)
}

/// The folder that all the named files and folders are in, or the one folder that is named.
pub(super) fn folder(paths: &[PathBuf]) -> &Path {
    match paths {
        [only] if only.is_dir() => only,
        _ => shared_folder(paths.iter().map(PathBuf::as_path)),
    }
}

pub(super) fn pass_over(path: &Path, what: &str) {
    console::note(format_args!("Passing over {}, which {what}.", input::name(path)));
}
