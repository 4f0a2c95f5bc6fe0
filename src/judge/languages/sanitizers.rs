//! What C and C++ share: the newest standard, and AddressSanitizer and UBSan, as on LeetCode.

use std::path::Path;
use std::process::Command;

use crate::judge::build::{Build, Launch};
use crate::judge::error::JudgeError;

const OPTIONS: [&str; 3] = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Leaks are no failure. A small quarantine keeps freed memory from counting against the limit.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=8:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

pub(super) fn names_a_missing_header(line: &str) -> bool {
    line.contains("fatal error:") && (line.contains("No such file") || line.contains("not found"))
}

/// Compiles `driver` in the first of `standards` that the compiler knows.
pub(super) fn compile(
    build: &Build,
    compiler: &Path,
    standards: &[&str],
    driver: &Path,
    options: &[&str],
) -> Result<Launch, JudgeError> {
    let extension = driver.extension().unwrap_or_default().display();
    let (probe, binary) =
        (build.write(&format!("probe.{extension}"), "int main() {}\n")?, build.binary("driver"));
    let knows = |standard: &&&str| {
        build.run(Command::new(compiler).args([standard, "-fsyntax-only"]).arg(&probe)).is_ok()
    };
    let standard = standards.iter().find(knows);
    // Sanitizers can be absent at link time, or refuse to start on some kernels.
    let can_sanitize = || {
        build.run(Command::new(compiler).args(OPTIONS).arg(&probe).arg("-o").arg(&binary)).is_ok()
            && build.run(Command::new(&binary).envs(ENVIRONMENT.iter().copied())).is_ok()
    };
    let is_wanted = !build.source.settings.no_sanitize;
    let is_sanitized = is_wanted && can_sanitize();

    let mut command = Command::new(compiler);
    command.args(standard).args(["-O2", "-w", "-iquote"]).arg(build.users_directory());
    command.args(OPTIONS.iter().filter(|_| is_sanitized));
    build.run(command.arg(driver).arg("-o").arg(&binary).args(options))?;
    let note = (is_wanted && !is_sanitized).then_some(
        "It runs without AddressSanitizer and UBSan, which this compiler lacks, so a bad memory \
         access may pass here and fail on LeetCode.",
    );
    Ok(Launch { environment: ENVIRONMENT, note, condense, ..Launch::new([binary]) })
}

/// The kind of error, and the first place that is in the solution.
fn condense(report: &str, solution: &str) -> String {
    const OPENINGS: [&str; 4] =
        ["runtime error: ", "Assertion ", "terminate called ", "ERROR: AddressSanitizer: "];
    let found = OPENINGS.iter().find_map(|opening| Some(&report[report.find(opening)?..]));
    let Some(error) = found.and_then(|rest| rest.lines().next()) else { return report.to_owned() };
    let error = error.trim_start_matches("ERROR: ");
    let error =
        error.split(" on ").next().filter(|_| error.starts_with("Address")).unwrap_or(error);
    let place = report.find(solution).and_then(|start| {
        let after = &report[start + solution.len()..];
        let line =
            after.strip_prefix(':')?.split(|letter: char| !letter.is_ascii_digit()).next()?;
        Some(format!("\nat {solution}:{line}"))
    });
    format!("{error}{}", place.unwrap_or_default())
}
