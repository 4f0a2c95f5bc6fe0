//! What C and C++ share: they are compiled with AddressSanitizer and UBSan, as on LeetCode.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::judge::build::{Build, first_to_compile};
use crate::judge::code::named;
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::launch::Launch;
use crate::judge::memo::Memo;
use crate::judge::missing_feature::MissingFeature;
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

pub(super) const MISSING_HEADER: MissingFeature = MissingFeature {
    error_regex: r"fatal error: '?([^':]+)'?(?:: No such file| file not found)",
    feature_test: None,
    message: "needs $1, which is not here; check its name, then add the file or install it",
};

/// Compiles `main`, which is the solution's copy or its driver, and the solution's helpers.
pub(super) fn compile(
    build: &Build,
    compiler: &Path,
    main: &Path,
    options: &[&str],
) -> Result<Launch, JudgeError> {
    // It ignores TMPDIR and fails without a word, so the crash that follows would look like a bug.
    if build.source.settings.sandbox.is_some() && build.source.code.has(r"\btmpfile\s*\(") {
        return Err(build.unsupported_error(
            "/tmp for tmpfile, which the sandbox closes; open a file in the working folder, or if \
             you trust it, pass --no-sandbox",
        ));
    }
    let is_wanted = !build.source.settings.no_sanitize;
    let is_sanitized = is_wanted && can_sanitize(build, compiler);
    first_to_compile(&other_units(build)?, |units| {
        let mut command = Command::new(compiler);
        // ccache could not write its cache in the sandbox.
        command.env("CCACHE_DISABLE", "1");
        command.args(["-O2", "-w", "-iquote"]).arg(build.source.folder());
        command.args(OPTIONS.iter().filter(|_| is_sanitized));
        // Contest programs often read a file in place of standard input, unless this is defined.
        command.args(build.is_program.then_some("-DONLINE_JUDGE"));
        build.run(command.arg(main).args(units).arg("-o").arg(build.binary()).args(options))
    })?;
    let note = (is_wanted && !is_sanitized).then_some(
        "It runs without AddressSanitizer and UBSan, which this compiler lacks, so a bad memory \
         access may pass here and fail on LeetCode."
            .to_owned(),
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

/// Copies the other files, and gives the choices of which to compile. The first has `board.c` where
/// `board.h` is included. A second has all the student's, for functions that no header declares.
fn other_units(build: &Build) -> Result<Vec<Vec<PathBuf>>, JudgeError> {
    let (source, helpers) = (&build.source, build.source.helpers());
    let is_unit = |Helper { name, code, .. }: &Helper| {
        let include = named(r#"#\s*include\s*"(?:[^"]*/)?NAME""#, name);
        let mut all = helpers.iter().map(|helper| &helper.code).chain([&source.code]);
        !all.any(|code| code.has_with_strings(&include))
            && source.language.headers.iter().all(|header| !name.ends_with(&format!(".{header}")))
            && code.definitions("main").is_empty()
            && (build.is_program || code.definitions(source.function()).is_empty())
    };
    let units = |files: &[Helper]| {
        let copies = build.write_helpers(files)?.into_iter().zip(files);
        Ok::<_, JudgeError>(Vec::from_iter(
            copies.filter(|(_, file)| is_unit(file)).map(|(copy, _)| copy),
        ))
    };
    let (mut choices, all) = (vec![units(&helpers)?], units(&source.students_other_files())?);
    choices.extend((all.len() > choices[0].len()).then_some(all));
    Ok(choices)
}
