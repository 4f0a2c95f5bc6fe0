//! A process's output or ending, as a reply to a board.

use snlgen::internal::harness::{Fault, Reply};

use super::build::Build;
use super::crash::{self, CrashLog, without_addresses};
use super::languages;
use super::process::{Limit, Limits, Termination};

/// What runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 7] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
    "Cannot allocate memory",
    "runtime: out of memory",
];
/// How many bytes of what a solution printed are kept.
const MAX_PRINTED_BYTES: usize = 2_000;

/// What a solution did with a board.
pub(super) struct ReplyWithOutput {
    pub(super) reply: Reply,
    /// What it printed, other than its answer.
    pub(super) printed: Option<String>,
}

impl ReplyWithOutput {
    pub(super) fn new(reply: Reply, printed: &[u8]) -> Self {
        let printed = printed.trim_ascii_end();
        let kept = String::from_utf8_lossy(&printed[..printed.len().min(MAX_PRINTED_BYTES)]);
        let more = if printed.len() > MAX_PRINTED_BYTES { "..." } else { "" };
        let text = format!("{}{more}", kept.trim_start_matches(['\r', '\n']));
        Self { reply, printed: Some(text).filter(|text| !text.is_empty()) }
    }

    /// For a process that gave no answer, and wrote `output`. A command has no `build`.
    pub(super) fn of_termination(
        termination: Termination,
        output: &[u8],
        build: Option<&Build>,
        limits: Limits,
    ) -> Self {
        let status = match termination {
            Termination::Exited(status) => status,
            Termination::Exceeded(limit) => return Self::new(for_exceeding(limit, limits), output),
        };
        let output = String::from_utf8_lossy(output);
        let languages =
            build.map_or(Vec::from_iter(languages::all()), |build| vec![build.source.language]);
        let patterns = languages.into_iter().flat_map(|language| language.crashes);
        let crash_log = CrashLog::find(&output, patterns).filter(|_| !status.success());
        let printed = crash_log.as_ref().map_or("", |crash_log| crash_log.before).as_bytes();
        if OUT_OF_MEMORY.iter().any(|phrase| output.contains(phrase)) {
            return Self::new(for_exceeding(Limit::Memory, limits), printed);
        }
        let detail = match (crash_log, build) {
            (Some(crash_log), Some(build)) => {
                crash_log.summary(&build.copy_name(), &build.source.code.text)
            }
            (Some(crash_log), None) => crash_log.in_full(),
            (None, _) => crash::unexplained(status, &output),
        };
        let detail = build.map_or(detail.clone(), |build| {
            let detail = build.with_user_paths(&detail);
            // A script has no build to fail, so what its toolchain lacks shows only now.
            if build.source.language.is_a_script() { build.add_versions(&detail) } else { detail }
        });
        Self::new(Reply::Fault(Fault::Crash, detail), printed)
    }
}

/// The sites compare text, so `+9` and `09` are not 9.
pub(super) fn from_answer(text: &str) -> Reply {
    let text = text.trim_start_matches('\u{feff}').trim_ascii();
    match text.parse::<i64>() {
        Ok(number) if number.to_string() == text => Reply::Answer(number),
        _ => Reply::Fault(
            Fault::WrongAnswer,
            without_addresses(&String::from_iter(text.chars().take(200))),
        ),
    }
}

fn for_exceeding(limit: Limit, limits: Limits) -> Reply {
    let (fault, detail) = match limit {
        Limit::Time => (
            Fault::TimeLimit,
            format!("No answer came within {} s (--time-limit).", limits.time.as_secs_f64()),
        ),
        Limit::Idle => (
            Fault::TimeLimit,
            format!(
                "No answer came, and the solution sat idle for {} s (see --time-limit).",
                limits.idle_time().as_secs_f64()
            ),
        ),
        Limit::Output => (
            Fault::OutputLimit,
            format!(
                "The solution exceeded the output limit of {} MiB for one board (--output-limit).",
                limits.output >> 20
            ),
        ),
        Limit::Memory => (
            Fault::MemoryLimit,
            format!("The solution needed more than {} MiB (--memory-limit).", limits.memory >> 20),
        ),
    };
    Reply::Fault(fault, detail)
}
