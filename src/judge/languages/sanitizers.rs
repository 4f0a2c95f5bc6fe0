//! What C and C++ share: they are compiled with AddressSanitizer and UBSan, as on LeetCode.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::judge::build::{Build, Launch};
use crate::judge::code::named;
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::gap::Gap;
use crate::judge::memo::Memo;
use crate::judge::source::Helper;

const OPTIONS: [&str; 3] = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Leaks are no failure. A small quarantine keeps freed memory from counting against the limit.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=8:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// The sanitizers also report an abort, so what may cause one comes first.
pub(super) const CRASHES: &[CrashPattern] = &[
    CrashPattern { opening: "Assertion ", error: "(Assertion .*failed.*)" },
    CrashPattern {
        opening: "terminat",
        error: r"(terminat(?:e called|ing (?:with|due to)) .*)(?:\n +what\(\): +(.*))?",
    },
    CrashPattern { opening: ": runtime error: ", error: r"\d: (runtime error: .*)" },
    CrashPattern {
        opening: "AddressSanitizer",
        error: r"(?s:.*?)ERROR: (AddressSanitizer: .*?)(?: on (?:unknown address|address|0x).*)?$",
    },
];

pub(super) const MISSING_HEADER: Gap = Gap {
    sign: r"fatal error: '?([^':]+)'?(?:: No such file| file not found)",
    feature_test: None,
    message: "needs $1, which is not here; install it, or remove what uses it",
};

/// Compiles `main`, which is the solution's copy or its driver, and the solution's helpers.
pub(super) fn compile(
    build: &Build,
    compiler: &Path,
    main: &Path,
    options: &[&str],
) -> Result<Launch, JudgeError> {
    let is_wanted = !build.source.settings.no_sanitize;
    let is_sanitized = is_wanted && can_sanitize(build, compiler);
    let mut command = Command::new(compiler);
    command.args(["-O2", "-w", "-iquote"]).arg(build.source.folder());
    command.args(OPTIONS.iter().filter(|_| is_sanitized));
    // Contest programs often read a file in place of standard input, unless this is defined.
    command.args(build.is_program.then_some("-DONLINE_JUDGE"));
    command.arg(main).args(other_units(build)?).arg("-o").arg(build.binary());
    build.run(command.args(options))?;
    let note = (is_wanted && !is_sanitized).then_some(
        "It runs without AddressSanitizer and UBSan, which this compiler lacks, so a bad memory \
         access may pass here and fail on LeetCode.",
    );
    Ok(Launch { environment: ENVIRONMENT, note, ..Launch::new([build.binary()]) })
}

/// Sanitizers can be absent at link time, or refuse to start on some kernels.
fn can_sanitize(build: &Build, compiler: &Path) -> bool {
    static CAN: Memo<PathBuf, bool> = Memo::new();
    let run_empty_program = || {
        let name = format!("snlgen_empty.{}", build.source.language.extensions[0]);
        let empty = build.write(&name, "int main() {}\n")?;
        build.run(Command::new(compiler).args(OPTIONS).arg(empty).arg("-o").arg(build.binary()))?;
        build.run(Command::new(build.binary()).envs(ENVIRONMENT.iter().copied()))
    };
    CAN.get(compiler.to_owned(), || run_empty_program().is_ok())
}

/// Copies the helpers, and gives those to compile: `board.c`, where `board.h` is included.
fn other_units(build: &Build) -> Result<Vec<PathBuf>, JudgeError> {
    let (source, helpers) = (&build.source, build.source.helpers());
    let is_unit = |Helper { name, code }: &Helper| {
        let include = named(r#"#\s*include\s*"(?:[^"]*/)?NAME""#, name);
        let mut all = helpers.iter().map(|helper| &helper.code).chain([&source.code]);
        !all.any(|code| code.has_with_strings(&include))
            && source.language.headers.iter().all(|header| !name.ends_with(&format!(".{header}")))
            && code.definitions("main").is_empty()
    };
    let copies = build.write_helpers(&helpers)?.into_iter().zip(&helpers);
    Ok(copies.filter(|(_, helper)| is_unit(helper)).map(|(copy, _)| copy).collect())
}
