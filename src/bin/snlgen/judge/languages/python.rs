//! Python 3, and Python 2: a real one where there is one, else as the driver imitates it.

use std::path::{Path, PathBuf};
use std::process::Command;

use snlgen::internal::text::printable;

use super::Built;
use crate::judge::build::{Build, Launch};
use crate::judge::code::Syntax;
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::language::Language;
use crate::judge::memo::Memo;
use crate::judge::missing_feature::MissingFeature;

pub(in crate::judge) const PYTHON: Language = Language {
    names: &["python", "py", "python3"],
    extensions: &["py", "py3", "python3"],
    headers: &[],
    syntax: Syntax::Python,
    declaration: Some(
        r"def\s+snakesAndLadders\s*\(\s*(?:\w*\s*[,)]|board\s*:\s*(?:List\s*\[|list))",
    ),
    function: "snakesAndLadders",
    import: Some(r"^[ \t]*(?:from\s+NAME\s|import\s+(?:.*,\s*)?NAME\b)"),
    reads_input: r#"\b(?:input|raw_input|stdin|fileinput)\b|\b(?:open|read)\s*\(\s*(?:0|["']/dev/stdin)"#,
    install: "Python 3.9 or later",
    known_good: "def snakesAndLadders(board):\n    FEATURE_TEST\n    return 1",
    crashes: &[
        // Of errors that follow one from another, the last is the one that ended it.
        CrashPattern {
            opening: "Traceback (most recent call last):",
            error: r"(?s:.*)^  File .*\n(?:[ \t].*\n)*(.+)",
        },
        CrashPattern { opening: "Fatal Python error: ", error: "(Fatal Python error: .*)" },
    ],
    missing_features: &[
        PYTHON_3_11,
        PYTHON_3_10,
        MissingFeature {
            error_regex: r"No module named '?([\w.]+)",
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

const NEEDS_3_11: &str = "may need Python 3.11, as on LeetCode; install it";
const PYTHON_3_11: MissingFeature = MissingFeature {
    error_regex: r"(?:Name|Import|Attribute)Error: .*'(?:cbrt|exp2|call|Self|Never|LiteralString|assert_never|StrEnum|ExceptionGroup|add_note)'|(?:except\s*\*|\[.*\*\w).*\n(?:.*\n)?SyntaxError",
    feature_test: Some("assert sys.version_info >= (3, 11)"),
    message: NEEDS_3_11,
};
const PYTHON_3_10: MissingFeature = MissingFeature {
    error_regex: r"(?x)
        (?:Name|Import|Attribute)Error:\ .*'(?:pairwise|bit_count|total|TypeAlias|TypeGuard|KW_ONLY|aiter|anext)'
        | TypeError:\ (?:(?:zip|dataclass|field)\(\).*keyword | 'key'.*(?:bisect|insort))
        | TypeError:\ unsupported\ operand.*\|:.*(?:type|Alias)
        | TypeError:\ 'staticmethod'\ object\ is\ not\ callable
        | (?:^\s*match\s.*:|:=).*\n(?:.*\n)?SyntaxError",
    feature_test: Some("assert sys.version_info >= (3, 10)"),
    message: NEEDS_3_11,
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
    launch(build, &python_3(build)?, "real")
}

fn as_python_2(build: &Build) -> Result<Launch, JudgeError> {
    let real = ["python2", "python2.7"].into_iter().find_map(|name| {
        let (version, python) = interpreter(build, &build.tool(&[name]).ok()?).ok()?;
        (version == (2, 7)).then_some(python)
    });
    if let Some(python) = real {
        return Ok(Launch {
            note: Some("It runs as Python 2."),
            ..launch(build, &python, "real")?
        });
    }
    if build.is_program {
        return Err(build.unsupported_error("Python 2.7; install it as python2"));
    }
    build.write("snlgen_python2.py", include_str!("drivers/snlgen_python2.py"))?;
    let is_badly_imitated = build.source.code.has(BADLY_IMITATED);
    Ok(Launch {
        note: Some("It runs as Python 2, whose division, print and built-ins are imitated."),
        inconclusive_errors: if is_badly_imitated {
            &[ANY_FAILURE]
        } else {
            &[ERROR_FROM_IMITATING]
        },
        ..launch(build, &python_3(build)?, "imitated")?
    })
}

fn python_3(build: &Build) -> Result<PathBuf, JudgeError> {
    match interpreter(build, &build.tool(&["python3", "python"])?) {
        Ok((version, python)) if version >= (3, 9) => Ok(python),
        Ok(((major, minor), _)) => Err(build
            .unsupported_error(&format!("Python 3.9 or later, not {major}.{minor}; install it"))),
        Err(diagnostics) => {
            Err(build
                .unsupported_error(&format!("a Python that starts: {}", printable(&diagnostics))))
        }
    }
}

/// A Python's version, and the interpreter itself, which starts several times as fast as a version
/// manager's stand-in for it. An error is what it said.
type Interpreter = Result<((u32, u32), PathBuf), String>;

fn interpreter(build: &Build, python: &Path) -> Interpreter {
    static ASKED: Memo<PathBuf, Interpreter> = Memo::new();
    const ASK: &str = "import sys; print('%d %d ' % sys.version_info[:2] + sys.executable)";
    let parse = |diagnostics: &str| {
        let [major, minor, path] = *Vec::from_iter(diagnostics.trim().splitn(3, ' ')) else {
            return None;
        };
        Some(((major.parse().ok()?, minor.parse().ok()?), path.into()))
    };
    ASKED.get(python.to_owned(), || {
        let diagnostics = build.run(Command::new(python).args(["-c", ASK]).env("PYTHONUTF8", "1"));
        diagnostics
            .map_err(|error| error.to_string())
            .and_then(|diagnostics| parse(&diagnostics).ok_or(diagnostics))
    })
}

/// `dialect` tells the driver whether Python 2 is to be `imitated`.
fn launch(build: &Build, python: &Path, dialect: &str) -> Result<Launch, JudgeError> {
    // A copied file hides a standard module of the same name, so only the student's own files are
    // copied. Other siblings are found in the solution's folder, which is searched last.
    if build.source.students_files.is_some() {
        build.write_helpers(&build.source.helpers())?;
    }
    let runner = match build.is_program {
        true => build.write("snlgen_program.py", include_str!("drivers/program.py"))?,
        false => build.write("snlgen_driver.py", include_str!("drivers/driver.py"))?,
    };
    let launch = Launch { environment: &[("PYTHONUTF8", "1")], ..Launch::new([python]) };
    let launch = launch.with(["-B"]).with([runner, build.write_copy()?, build.source.folder()]);
    if build.is_program {
        build.run(launch.command().arg("--check"))?;
        return Ok(launch);
    }
    Ok(launch.with([build.source.function(), dialect]))
}
