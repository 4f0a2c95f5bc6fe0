//! Go. A pasted solution has no `package` line, and leaves out its standard imports.

use std::process::Command;

use super::{Built, Language};
use crate::judge::build::{Build, Launch};
use crate::judge::error::JudgeError;

pub(super) const GO: Language = Language {
    names: &["go", "golang"],
    extensions: &["go"],
    declarations: &["funcsnakesAndLadders(@[][]int"],
    function: "snakesAndLadders",
    file: "solution.go",
    install: "Go 1.18 or later",
    whole_program: (Some("go build -o a.out FILE"), "./a.out"),
    names_a_missing_library: |line| {
        ["no required module", "is not in GOROOT", "is not in std", "cannot find package"]
            .iter()
            .any(|sign| line.contains(sign))
    },
    build,
};

/// The packages that a solution may use without importing them.
const IMPLIED: [&str; 16] = [
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "errors",
    "fmt",
    "maps",
    "math",
    "math/big",
    "math/bits",
    "math/rand",
    "slices",
    "sort",
    "strconv",
    "strings",
    "unicode",
];
/// Built in from Go 1.21.
const MIN_AND_MAX: [(&str, char); 2] = [("min", '<'), ("max", '>')];

/// Go refuses an import that is not used, and a local name may look like a package's. So this
/// compiles, supplies what the compiler calls undefined, and compiles again.
fn build(build: &mut Build) -> Built {
    let driver = include_str!("drivers/driver.go").replace("FUNCTION", build.source.function());
    build.write("driver.go", &driver)?;
    let (mut preamble, mut text) = ("package main; ".to_owned(), prepare(&build.source.text));
    loop {
        build.write_copy(&preamble, &text)?;
        let said = match compile(build) {
            Err(JudgeError::Compile(said)) => said,
            other => break other?,
        };
        let is_undefined =
            |name: &str| said.lines().any(|line| line.ends_with(&format!("undefined: {name}")));
        let before = preamble.len() + text.len();
        for package in IMPLIED {
            let import = format!("import \"{package}\"; ");
            if is_undefined(package.rsplit('/').next().unwrap_or(package))
                && !preamble.contains(&import)
            {
                preamble += &import;
            }
        }
        for (name, sign) in MIN_AND_MAX {
            let function = format!(
                "func {name}[T ~int | ~int16 | ~int32 | ~int64 | ~float64](a T, rest ...T) T \
                 {{ for _, b := range rest {{ if b {sign} a {{ a = b }} }}; return a }}\n"
            );
            if is_undefined(name) && !text.contains(&function) {
                text += &function;
            }
        }
        if preamble.len() + text.len() == before {
            let is_newer = is_undefined("clear") || said.lines().any(ranges_over_a_number);
            return Err(if is_newer {
                build.lacks("Go 1.22 or later")
            } else {
                JudgeError::Compile(said)
            });
        }
    }
    Ok((Launch { condense, ..Launch::new([build.binary("driver")]) }, None))
}

fn ranges_over_a_number(error: &str) -> bool {
    error.contains("cannot range over")
        && (error.ends_with("type int)") || error.contains("int constant"))
}

fn compile(build: &Build) -> Result<(), JudgeError> {
    let mut command = Command::new(build.tool(&["go"])?);
    command.args(["build", "-gcflags=-e", "-o"]).arg(build.binary("driver"));
    command.arg(build.directory().join("driver.go")).arg(build.copy());
    // Nothing is downloaded, and a module around the user's directory has no say.
    command.current_dir(build.directory()).envs([
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("GOFLAGS", ""),
    ]);
    if ["HOME", "GOCACHE", "LocalAppData"].iter().all(|name| std::env::var_os(name).is_none()) {
        command.env("GOCACHE", build.directory().join("cache"));
    }
    build.run(&mut command).map(drop)
}

/// Blanks out the `package` line, and renames `main`.
fn prepare(text: &str) -> String {
    let line = |line: &str| match line.trim_start() {
        start if start.starts_with("package ") => "\n".to_owned(),
        _ => line.replacen("func main()", "func usersMain()", 1) + "\n",
    };
    text.lines().map(line).collect()
}

/// The error, and the first frames that are in the solution.
fn condense(report: &str, solution: &str) -> String {
    let errors = report
        .lines()
        .filter(|line| line.starts_with("panic:") || line.starts_with("fatal error:"));
    let frames = report.lines().filter(|line| line.contains(solution));
    let places =
        frames.filter_map(|frame| Some(format!("at {}", frame.trim().split(" +0x").next()?)));
    errors.map(str::to_owned).chain(places.take(3)).collect::<Vec<_>>().join("\n")
}
