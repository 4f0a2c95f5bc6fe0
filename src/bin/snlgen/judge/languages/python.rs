//! Python 3, and Python 2: a real one where there is one, else as the driver imitates it.

use std::fs;
use std::path::{Path, PathBuf};

use super::Built;
use crate::input::has_extension;
use crate::judge::build::Build;
use crate::judge::code::Syntax;
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::language::Language;
use crate::judge::launch::Launch;
use crate::judge::missing_feature::MissingFeature;
use crate::judge::sandbox::Access;
use crate::judge::tool::{Tool, ToolKind};

pub(in crate::judge) const PYTHON: Language = Language {
    names: &["python", "py", "python3"],
    extensions: &["py", "py3", "python3"],
    headers: &[],
    syntax: Syntax::Python,
    declaration: Some(
        r"def\s+snakesAndLadders\s*\(\s*(?:\w*\s*[,)]|board\s*:\s*(?:List\s*\[|list))",
    ),
    function: "snakesAndLadders",
    signature: "def NAME(self, board)",
    import: Some(r"^[ \t]*(?:from\s+NAME\b|import\s+(?:.*,\s*)?NAME\b)"),
    reads_input: r#"\b(?:input|raw_input|stdin|fileinput)\b|\b(?:open|read)\s*\(\s*(?:0|["']/dev/stdin)"#,
    install: "Python 3.9 or later",
    known_good: "def snakesAndLadders(board):\n    return 1",
    crashes: &[
        // Of errors that follow one from another, the last is the one that ended it.
        CrashPattern {
            opening: "Traceback (most recent call last):",
            error: r"(?s:.*)^  File .*\n(?:[ \t].*\n)*(.+)",
        },
        CrashPattern { opening: "Fatal Python error: ", error: "(Fatal Python error: .*)" },
    ],
    missing_features: &[
        MissingFeature {
            // It does not match where `driver.py` adds that the name is misspelt.
            error_regex: r"No module named '?([\w.]+)'?(?:$|;)",
            feature_test: None,
            message: "needs the module $1, which is not here; check its name, then add its file or install it",
        },
        MissingFeature {
            error_regex: "ImportError: attempted relative import",
            feature_test: None,
            message: "needs its package; import its neighbours by their plain names",
        },
    ],
};

pub(super) const PYTHON_2: Language =
    Language { names: &["python2", "py2"], extensions: &["py2"], declaration: None, ..PYTHON };

/// Prints the lines of [`Tool::from_lines`], in either Python.
const QUESTION: &str = "import os, sys; \
    lines = ['%d.%d.%d' % sys.version_info[:3], sys.executable, os.path.join(sys.prefix, 'pyvenv.cfg')]; \
    sys.stdout.writelines('tool:%s\\n' % line for line in lines + sys.path)";
/// On Windows, `python3` is often a stub that does not start, and `py` is the usual launcher.
const INTERPRETER_3: ToolKind = ToolKind {
    names: &["python3", "python", "py"],
    question: &["-c", QUESTION],
    read: |answer| {
        let python = Tool::from_lines(answer).filter(|python| !python.is_older_than("3.9"))?;
        Some(Tool { on_leetcode: Some(("Python", "3.11")), ..python })
    },
};
const INTERPRETER_2: ToolKind = ToolKind {
    names: &["python2", "python2.7"],
    read: |answer| Tool::from_lines(answer).filter(|python| python.version.starts_with("2.7.")),
    ..INTERPRETER_3
};

/// Code that shows which Python a file is in.
const ONLY_IN_3: &str = r#"^\s*def\s.*->|\bdef\s+\w+\s*\([^)=]*:|:=|\bnonlocal\b|\bf""#;
const ONLY_IN_2: &str = r"\b(?:xrange|raw_input)\b|\.(?:iteritems|itervalues|has_key|maxint)\b|^\s*(?:import|from) Queue\b|(?:^|[:;])\s*print[ \t]+[^(=\s]";
/// Code that defines Python 2's names where they are missing, so that it runs in both.
const FOR_BOTH: &str = r"\b(?:xrange|raw_input)\s*=[^=]|\bexcept\s+(?:Name|Import)Error\b";
/// Code that the imitation runs without an error, but perhaps not as Python 2 would.
const BADLY_IMITATED: &str =
    r"\b(?:round|popitem|div|__cmp__|__div__|__nonzero__)\b|=\s*\w+\.(?:keys|values|items)\(\)\s*$";

const NEEDS_A_REAL_2: &str = "may need more of Python 2 than the judge imitates; install python2, \
    or if it is Python 3, give the function a return type, as in -> int";
const ANY_FAILURE: MissingFeature =
    MissingFeature { error_regex: "", feature_test: None, message: NEEDS_A_REAL_2 };
/// The errors that right Python 2 can raise on Python 3.
const ERROR_FROM_IMITATING: MissingFeature = MissingFeature {
    error_regex: r#"(?x)
        ^(?:Type|Import|Tab)Error | changed\ size\ during | dict_(?:keys|values|items)
        | AttributeError:\ (?:module|.*(?:generator|iterator|'range'|'(?:next|view\w+|decode)'))
        | NameError:\ name\ '(?:basestring|unichr|apply|file|intern|execfile|reload|buffer|StandardError|i(?:zip|map|filter)\w*)'
        | (?:except\ .*, | lambda\ *\( | def\ .*\(.*\( | ` | <> | \b(?:print|exec|ur)\b | \d[lL]\b | \b0\d | raise\ \w+, | \bin\ [^\[(]*,.*\])
            .*\n(?:.*\n)?SyntaxError"#,
    feature_test: None,
    message: NEEDS_A_REAL_2,
};

/// Guesses the version from the text, and offers the other one too if the text may be either.
/// `class Solution(object)` may be either: it is LeetCode's template for Python 2, but is
/// valid in Python 3.
pub(super) fn build(build: &mut Build) -> Built {
    let code = &build.source.code;
    if code.has(ONLY_IN_3) {
        return Ok((as_python_3(build)?, None));
    }
    if code.has(ONLY_IN_2) && !code.has(FOR_BOTH) {
        return Ok((as_python_2(build)?, as_python_3(build).ok()));
    }
    let may_be_2 = code.has(r"\(\s*object\s*\)") || code.has(ONLY_IN_2);
    match as_python_3(build) {
        Ok(three) => Ok((three, may_be_2.then(|| as_python_2(build).ok()).flatten())),
        Err(error) if may_be_2 || build.source.settings.toolchain.is_some() => {
            Ok((as_python_2(build).map_err(|_| error)?, None))
        }
        Err(error) => Err(error),
    }
}

pub(super) fn build_2(build: &mut Build) -> Built {
    Ok((as_python_2(build)?, None))
}

fn as_python_3(build: &Build) -> Result<Launch, JudgeError> {
    launch(build, &build.tool(&INTERPRETER_3)?.program, "real")
}

fn as_python_2(build: &Build) -> Result<Launch, JudgeError> {
    if let Ok(python) = build.tool(&INTERPRETER_2) {
        let note = Some("It runs as Python 2.".to_owned());
        return Ok(Launch { note, ..launch(build, &python.program, "real")? });
    }
    if build.is_program {
        return Err(build.unsupported_error("Python 2.7; install it as python2"));
    }
    build.write("snlgen_python2.py", include_str!("drivers/snlgen_python2.py"))?;
    let is_badly_imitated = build.source.code.has(BADLY_IMITATED);
    Ok(Launch {
        note: Some(
            "It runs as Python 2, whose division, print and built-ins are imitated.".to_owned(),
        ),
        inconclusive_errors: if is_badly_imitated {
            &[ANY_FAILURE]
        } else {
            &[ERROR_FROM_IMITATING]
        },
        ..launch(build, &build.tool(&INTERPRETER_3)?.program, "imitated")?
    })
}

/// The folder in which imports are looked for last. Python lists it, which the sandbox does not allow
/// for the user's own, so there it is a copy with just the solution's own modules.
fn modules_folder(build: &Build) -> Result<PathBuf, JudgeError> {
    let (users, copy) = (build.source.folder(), "snlgen_modules");
    if build.source.settings.sandbox.is_none() {
        return Ok(users);
    }
    for file in build.source.own_files().iter().filter(|file| has_extension(file, "py")) {
        if let (Ok(name), Ok(bytes)) = (file.strip_prefix(&users), fs::read(file)) {
            build.write(Path::new(copy).join(name), bytes)?;
        }
    }
    Ok(build.directory().join(copy))
}

/// `dialect` tells the driver whether Python 2 is to be `imitated`.
fn launch(build: &Build, python: &Path, dialect: &str) -> Result<Launch, JudgeError> {
    // A copied file hides a standard module of the same name, so only the student's own files are
    // copied. Other siblings are found in its `modules_folder`.
    if build.source.students_files.is_some() {
        build.write_helpers(&build.source.helpers())?;
    }
    let runner = match build.is_program {
        true => build.write("snlgen_program.py", include_str!("drivers/program.py"))?,
        false => build.write("snlgen_driver.py", include_str!("drivers/driver.py"))?,
    };
    // With a fixed hash, a set of strings has the same order on every run.
    let environment = &[("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0")];
    let sampler = build.write("snlgen_sampler.py", include_str!("drivers/sampler.py"))?;
    let launch =
        Launch { environment, ..Launch::new([python]) }.with(["-B"]).with_place_for([sampler]);
    let launch = launch.with([runner, build.write_copy()?, modules_folder(build)?]);
    if build.is_program {
        build.run_with(launch.command().arg("--check"), Access::default())?;
        return Ok(launch);
    }
    Ok(launch.with([build.source.function(), dialect]))
}
