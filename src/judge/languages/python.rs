//! Python 3, and Python 2 as the driver imitates it on Python 3.

use std::process::Command;

use super::{Built, Language};
use crate::judge::build::{Build, Launch};
use crate::judge::error::JudgeError;

pub(super) const PYTHON: Language = Language {
    names: &["python", "py", "python3"],
    extensions: &["py", "py3", "python3"],
    declarations: &[
        "defsnakesAndLadders(@,",
        "defsnakesAndLadders(@)",
        "defsnakesAndLadders(board:List[",
        "defsnakesAndLadders(board:list",
    ],
    function: "snakesAndLadders",
    file: "solution.py",
    install: "Python 3.9 or later",
    whole_program: (None, "python3 FILE"),
    names_a_missing_library: |_| false,
    build: either_python,
};

pub(super) const PYTHON_2: Language = Language {
    names: &["python2", "py2"],
    extensions: &["py2"],
    declarations: &[],
    whole_program: (None, "python2 FILE"),
    build: only_python_2,
    ..PYTHON
};

fn only_python_2(build: &mut Build) -> Built {
    let [_, two] = launches(build)?;
    Ok((two, None))
}

/// Guesses the version from the text, and offers the other one too if there is doubt.
/// `class Solution(object)` is a reason for doubt: it is LeetCode's template for Python 2, but is
/// valid in Python 3.
fn either_python(build: &mut Build) -> Built {
    const ONLY_IN_2: [&str; 6] =
        ["xrange(", ".iteritems(", ".itervalues(", ".has_key(", ".maxint", "import Queue"];
    let [three, two] = launches(build)?;
    let code =
        || build.source.text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let is_a_print =
        |line: &str| line.strip_prefix("print ").is_some_and(|rest| !rest.starts_with(['(', '=']));
    Ok(if code().any(|line| line.starts_with("def ") && line.contains("->")) {
        (three, None)
    } else if code()
        .any(|line| is_a_print(line) || ONLY_IN_2.iter().any(|sign| line.contains(sign)))
    {
        (two, Some(three))
    } else {
        (three, code().any(|line| line.contains("(object)")).then_some(two))
    })
}

/// The launch as Python 3, and the launch as Python 2.
fn launches(build: &mut Build) -> Result<[Launch; 2], JudgeError> {
    // The interpreter itself starts several times as fast as a version manager's shim.
    let ask = "import sys; print(sys.executable if sys.version_info >= (3, 9) else '')";
    let mut command = Command::new(build.tool(&["python3", "python"])?);
    let python = build.run(command.args(["-c", ask]).env("PYTHONUTF8", "1"));
    let python = python.map_err(|error| match error {
        JudgeError::Compile(said) => build.lacks(&format!("a Python that starts: {said}")),
        other => other,
    })?;
    if python.trim().is_empty() {
        return Err(build.lacks("Python 3.9 or later, even if it is written in Python 2"));
    }

    let copy = build.write_copy("", &build.source.text.clone())?;
    let driver = build.write("driver.py", include_str!("drivers/driver.py"))?;
    build.write("snlgen_python2.py", include_str!("drivers/snlgen_python2.py"))?;
    let (directory, function) = (build.users_directory(), build.source.function());
    let launch = |version: &str| Launch {
        environment: &[("PYTHONUTF8", "1")],
        condense,
        ..Launch::new([
            python.trim().as_ref(),
            "-B".as_ref(),
            driver.as_os_str(),
            copy.as_os_str(),
            directory.as_os_str(),
            function.as_ref(),
            version.as_ref(),
        ])
    };
    let note = Some("It runs as Python 2, whose division, print and built-ins are imitated.");
    Ok([launch("3"), Launch { note, ..launch("2") }])
}

/// If a solution raises the recursion limit, endless recursion crashes the interpreter itself,
/// which lists a hundred frames. This keeps the first three.
fn condense(report: &str, _: &str) -> String {
    match report.split_once("Fatal Python error") {
        Some((_, frames)) if frames.contains("\n  ...\n") => {
            let frames: Vec<&str> =
                frames.lines().filter(|line| line.starts_with("  File")).collect();
            format!(
                "Python crashed of a stack overflow in:\n{}",
                frames[..3.min(frames.len())].join("\n")
            )
        }
        _ => report.to_owned(),
    }
}
