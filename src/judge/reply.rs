//! A process's output or ending, as a reply to a board.

use super::crash;
use super::process::{Ending, Limits};
use crate::trial::{Fault, Reply};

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

pub(super) fn from_output(text: &str) -> Reply {
    let text = text.trim_start_matches('\u{feff}').trim();
    let garbled = |_| Reply::Fault(Fault::WrongAnswer, text.chars().take(200).collect());
    text.parse().map_or_else(garbled, Reply::Answer)
}

/// The reply of a process that gave no answer.
pub(super) fn from_ending(ending: Ending, stderr: &str, limits: Limits) -> Reply {
    let (fault, detail) = match ending {
        Ending::Time => (
            Fault::TimeLimit,
            format!("No answer came within {} s (--time-limit).", limits.time.as_secs_f64()),
        ),
        Ending::Idle => (
            Fault::TimeLimit,
            format!(
                "No answer came, and the solution sat idle for {} s (see --time-limit). Is it \
                 waiting for input?",
                limits.idle_time().as_secs_f64()
            ),
        ),
        Ending::Output => (
            Fault::OutputLimit,
            format!(
                "The solution passed the output limit of {} MiB for one board (--output-limit).",
                limits.output >> 20
            ),
        ),
        Ending::Memory => (
            Fault::MemoryLimit,
            format!("The solution needed more than {} MiB (--memory-limit).", limits.memory >> 20),
        ),
        Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign)) => {
            return from_ending(Ending::Memory, stderr, limits);
        }
        Ending::Exited(status) => {
            let said = last_lines(stderr);
            (Fault::Crash, format!("{}\n{said}", crash::describe(status, &said)))
        }
    };
    Reply::Fault(fault, detail)
}

/// An error comes last, after any debugging output.
fn last_lines(text: &str) -> String {
    let mut lines: Vec<String> =
        text.trim().lines().rev().take(20).map(|line| line.chars().take(400).collect()).collect();
    lines.reverse();
    lines.join("\n")
}
