//! Rust. A file is taken as it lies in its crate, without the rest of that crate.

mod items;

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;

use items::{items, without, without_tests};

use super::{Built, c};
use crate::judge::build::{Build, first_to_compile};
use crate::judge::code::{Code, Syntax};
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::language::Language;
use crate::judge::launch::Launch;
use crate::judge::memo::regex;
use crate::judge::missing_feature::MissingFeature;
use crate::judge::tool::{Tool, ToolKind};

pub(super) const RUST: Language = Language {
    names: &["rust", "rs"],
    extensions: &["rs"],
    headers: &[],
    syntax: Syntax::C,
    declaration: Some(r"fn\s+snakes_and_ladders\s*\("),
    function: "snakes_and_ladders",
    signature: "fn NAME(board: Vec<Vec<i32>>) -> i32",
    import: Some(r"\bmod\s+NAME\s*;"),
    reads_input: r"\bstdin\b",
    install: "Rust, with rustup",
    known_good: "fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 { 1 }",
    crashes: &[
        CrashPattern { opening: " panicked at ", error: r"\n(.*)" },
        CrashPattern {
            opening: " has overflowed its stack",
            error: r"\n(fatal runtime error: .*)",
        },
    ],
    missing_features: &[MISSING_CRATE],
};

const MISSING_CRATE: MissingFeature = MissingFeature {
    error_regex: r"(?x) (?:unlinked|undeclared|missing|can't\ find)\ crate | cannot\ find\ macro
        | ^error.*(?:`(?:crate|super)\b | crate\ root | file\ not\ found\ for\ module)",
    feature_test: None,
    message: "needs another crate, or more of its own, which the judge cannot build; copy what it uses into the file",
};

const RUSTC: ToolKind = ToolKind {
    names: &["rustc"],
    question: &["--print", "sysroot"],
    read: |answer| {
        let sysroot = PathBuf::from(answer.lines().last()?);
        let program = sysroot.join(format!("bin/rustc{EXE_SUFFIX}"));
        // It links with the C compiler.
        let linker = which::which("cc").ok().and_then(|cc| c::COMPILER.ask(&cc).ok());
        let folders = linker.into_iter().flat_map(|linker| linker.folders).chain([sysroot]);
        Some(Tool { program, folders: folders.collect(), ..Tool::default() })
    },
};

/// Goes right after the function or its `impl`, where it sees all that they see, even in a private `mod`.
const INCLUDE_ENTRY: &str = r#" include!("snlgen_driver_entry.rs");"#;
/// An error about a name that another file may define. An unknown `value` in lower case is a variable,
/// and so just a slip.
const UNRESOLVED: &str = r"(?x: unresolved | failed\ to\ resolve | can't\ find | file\ not\ found
    | cannot\ find\ (?:[^v]|value\ `[A-Z]) | `(?:crate|super):: | couldn't\ read | feature\ `test` )";

/// An item that needs something from outside the file is left out, and the rest is compiled again.
pub(super) fn build(build: &mut Build) -> Built {
    let rustc = build.tool(&RUSTC)?.program;
    build.write_helpers(&build.source.helpers())?;
    let mut code = without_tests(&build.source.code);
    let (mut first_errors, mut left_out) = (None, BTreeSet::new());
    loop {
        let main = write_files(build, &code)?;
        let compiled = first_to_compile(&["--edition=2021", "--edition=2024"], |edition| {
            let mut command = Command::new(&rustc);
            command.args([edition, "-O", "--cap-lints=allow", "--color=never"]);
            build.run(command.arg(&main).arg("-o").arg(build.binary()))
        });
        let errors = match compiled {
            Err(JudgeError::Compile(errors)) => errors.replace(INCLUDE_ENTRY, ""),
            other => break other.map(drop)?,
        };
        let items = unresolved_items(build, &code, &errors);
        if items.is_empty() {
            return Err(error_to_show(build, errors, first_errors));
        }
        left_out.extend(items.iter().map(|item| code.line_of(item.start)));
        first_errors.get_or_insert(errors);
        code = without(&code, &items);
    }
    let lines = Vec::from_iter(left_out.iter().map(usize::to_string)).join(", ");
    let word = if left_out.len() == 1 { "line" } else { "lines" };
    let note = (!lines.is_empty())
        .then(|| format!("Code that needs other files or crates is left out: see {word} {lines}."));
    let environment = &[("RUST_BACKTRACE", "0")];
    Ok((Launch { environment, note, ..Launch::new([build.binary()]) }, None))
}

/// The error to give, from the `last` errors, and the `first` if something was left out after those.
fn error_to_show(build: &Build, last: String, first: Option<String>) -> JudgeError {
    // Such an import builds without the rest of its crate, but brings none of its names.
    let glob = build.source.code.has(r"^use\s+(?:crate|super)::\*");
    let from_a_glob = MissingFeature {
        error_regex: "^error.*cannot find (?:[^v]|value `[A-Z])",
        ..MISSING_CRATE
    };
    match from_a_glob.explain(&build.source.name(), &last).filter(|_| glob) {
        Some(message) => JudgeError::Unsupported(message),
        None => {
            let may_miss_an_item =
                regex(&format!("^error.*(?:{UNRESOLVED}|no method named)")).is_match(&last);
            JudgeError::Compile(first.filter(|_| may_miss_an_item).unwrap_or(last))
        }
    }
}

/// Gives the file to compile.
fn write_files(build: &mut Build, code: &Code) -> Result<PathBuf, JudgeError> {
    if build.is_program {
        return Ok(build.write_edited_copy("", &code.text)?);
    }
    let (function, mut text) = (build.source.function(), code.text.clone());
    let mut owner = String::new();
    if let Some(place) = code.judged_definition(function) {
        let block = code.blocks_around(place).pop().filter(|block| block.keyword != "mod");
        owner.extend(block.as_ref().map(|block| format!("{}::", block.name)));
        let own_item =
            || items(code, 0..text.len(), Some(place)).into_iter().find(|it| it.contains(&place));
        let end = block.map(|block| block.span).or_else(own_item).map_or(text.len(), |it| it.end);
        text.insert_str(end, INCLUDE_ENTRY);
    }
    // A glob import gives way to the solution's own `use` lines, but would clash with its own globs.
    let solution = if code.has(r"\b(?:struct|enum|type)\s+Solution\b") { "" } else { "Solution" };
    let entry = format!(
        "use crate::snlgen_implied::*;\n\
         impl crate::Driver {{ pub fn call(board: Vec<Vec<i32>>) -> i32 {{ {owner}{function}(board) }} }}\n"
    );
    let driver = include_str!("../drivers/driver.rs.in").replace("SOLUTION", solution);
    build.write("snlgen_driver_entry.rs", &entry)?;
    build.write_edited_copy("", &text)?;
    Ok(build.write("snlgen_driver.rs", &driver)?)
}

/// The items in which `errors` finds a name from outside the file, but for the function that is judged
/// and for an import of what we supply, which must fail as it would on LeetCode.
fn unresolved_items(build: &Build, code: &Code, errors: &str) -> Vec<Range<usize>> {
    let entry = if build.is_program { "main" } else { build.source.function() };
    let Some(function) = code.judged_definition(entry) else { return Vec::new() };
    let file = regex_lite::escape(&build.source.path.display().to_string());
    let error = regex(&format!(r"^error.*{UNRESOLVED}.*\n *--> {file}:(\d+):(\d+)"));
    let place =
        |error: regex_lite::Captures| code.place_at(error[1].parse().ok()?, error[2].parse().ok()?);
    let places = Vec::from_iter(error.captures_iter(errors).filter_map(place));
    let mut items = items(code, 0..code.text.len(), Some(function));
    items.retain(|item| {
        places.iter().any(|place| item.contains(place))
            && !item.contains(&function)
            && !regex(r"\Ause\s.*\b(?:std|collections?|VecDeque|Hash(?:Map|Set)|BinaryHeap)\b")
                .is_match(&code.stripped[item.clone()])
    });
    items
}
