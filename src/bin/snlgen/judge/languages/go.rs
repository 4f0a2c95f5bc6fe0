//! Go. A pasted solution has no `package` line, and leaves out its imports.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Built;
use crate::judge::build::Build;
use crate::judge::code::{Code, Syntax, blank, named};
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::language::Language;
use crate::judge::launch::Launch;
use crate::judge::memo::{Memo, regex};
use crate::judge::missing_feature::MissingFeature;
use crate::judge::tool::{Tool, ToolKind};

pub(super) const GO: Language = Language {
    names: &["go", "golang"],
    extensions: &["go"],
    headers: &[],
    syntax: Syntax::C,
    declaration: Some(r"func\s+snakesAndLadders\s*\(\s*\w+\s*\[\]\s*\[\]\s*int"),
    function: "snakesAndLadders",
    signature: "func NAME(board [][]int) int",
    import: None,
    reads_input: r"\bStdin\b|\bfmt\.Scan",
    install: "Go 1.18 or later",
    known_good: "func snakesAndLadders(board [][]int) int { FEATURE_TEST; return 1 }",
    crashes: &[
        CrashPattern {
            opening: "runtime: goroutine stack exceeds",
            error: "(?s:.*?)(fatal error: .*)",
        },
        CrashPattern { opening: "panic: ", error: "(panic: .*)" },
        CrashPattern { opening: "fatal error: ", error: "(fatal error: .*)" },
    ],
    missing_features: &[
        MissingFeature {
            error_regex: GODS,
            feature_test: Some("_ = arrayqueue.New()"),
            message: "may need the gods library, as on LeetCode; put the source of \
                github.com/emirpasic/gods 1.18 in GOPATH",
        },
        MissingFeature {
            error_regex: r"no required module|is not in (?:GOROOT|std)|cannot find package",
            feature_test: None,
            message: "needs a package that the judge cannot find; check its name, or remove what uses it",
        },
    ],
};

const GO_TOOL: ToolKind = ToolKind {
    names: &["go"],
    question: &["env", "GOVERSION", "GOROOT", "GOCACHE", "GOPATH"],
    read: |answer| {
        let [.., version, root, cache, path] = *Vec::from_iter(answer.lines()) else { return None };
        let libraries = env::split_paths(path).chain([SYSTEM_GOPATH.into()]);
        // The sandbox can open only a folder that exists.
        let has_cache = Path::new(cache).is_absolute() && fs::create_dir_all(cache).is_ok();
        Some(Tool {
            program: Path::new(root).join(format!("bin/go{EXE_SUFFIX}")),
            version: version.trim_start_matches("go").to_owned(),
            on_leetcode: Some(("Go", "1.23")),
            folders: libraries.map(|it| it.join("src").join(GODS)).chain([root.into()]).collect(),
            cache: has_cache.then(|| cache.into()),
        })
    },
};

/// The library that LeetCode supplies, and its packages.
const GODS: &str = "github.com/emirpasic/gods";
const GODS_PACKAGES: &str = "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist \
    maps/hashmap maps/linkedhashmap maps/treemap queues/arrayqueue queues/circularbuffer \
    queues/linkedlistqueue queues/priorityqueue sets/hashset sets/linkedhashset sets/treeset \
    stacks/arraystack stacks/linkedliststack trees/avltree trees/binaryheap trees/btree \
    trees/redblacktree utils";
/// Where Debian installs libraries.
const SYSTEM_GOPATH: &str = "/usr/share/gocode";
/// Built in from Go 1.21.
const MIN_AND_MAX: [(&str, char); 2] = [("min", '<'), ("max", '>')];

/// Go refuses an import that is not used, and a local name may look like a package's. So this
/// compiles, supplies what the compiler calls undefined, and compiles again.
pub(super) fn build(build: &mut Build) -> Built {
    let (go, mut files) = (build.tool(&GO_TOOL)?, other_files(build)?);
    let (mut preamble, mut text) =
        ("package main; ".to_owned(), without_package(&build.source.code));
    if !build.is_program {
        let driver = include_str!("drivers/driver.go").replace("FUNCTION", build.source.function());
        files.push(build.write("snlgen_driver.go", &driver)?);
        text = without_main(&build.source.code);
    }
    loop {
        build.write_edited_copy(&preamble, &text)?;
        let uses_gods = preamble.contains(GODS) || text.contains(&format!("\"{GODS}"));
        let diagnostics = match compile(build, &go, &files, uses_gods) {
            Err(JudgeError::Compile(diagnostics)) => diagnostics,
            other => break other?,
        };
        let before = preamble.len() + text.len();
        for undefined in regex(r"undefined: (\w+)$").captures_iter(&diagnostics) {
            let name = &undefined[1];
            match (min_or_max(name), import_for(name, build, &go)) {
                (Some(function), _) if !text.contains(&function) => text += &function,
                (_, Some(import)) if !preamble.contains(&import) => preamble += &import,
                _ => {}
            }
        }
        if preamble.len() + text.len() == before {
            return Err(JudgeError::Compile(diagnostics));
        }
    }
    Ok((Launch::new([build.binary()]), None))
}

/// Copies the rest of the student's package, but for its tests and other attempts.
fn other_files(build: &Build) -> Result<Vec<PathBuf>, JudgeError> {
    let mut files = build.source.students_other_files();
    let entry = if build.is_program { "main" } else { build.source.function() };
    files
        .retain(|file| !file.name.ends_with("_test.go") && file.code.definitions(entry).is_empty());
    let copies = files
        .iter()
        .map(|file| build.write(&file.name, format!("package main; {}", without_main(&file.code))));
    Ok(copies.collect::<Result<_, _>>()?)
}

/// The code without its `package` line, and with its `main` as a function that has no name.
fn without_main(code: &Code) -> String {
    Code::new(without_package(code), Syntax::C).replace(r"\bfunc\s+main\b", |_| "func _".into())
}

fn without_package(code: &Code) -> String {
    code.replace(r"^[ \t]*package[ \t]+\w+;?", blank)
}

fn min_or_max(name: &str) -> Option<String> {
    let (_, operator) = MIN_AND_MAX.iter().find(|(known, _)| *known == name)?;
    Some(format!(
        "func {name}[T ~int | ~int16 | ~int32 | ~int64 | ~float64](a T, rest ...T) T \
         {{ for _, b := range rest {{ if b {operator} a {{ a = b }} }}; return a }}\n"
    ))
}

/// The import that LeetCode would add for a name that the solution uses as a package's.
fn import_for(name: &str, build: &Build, go: &Tool) -> Option<String> {
    static STANDARD: Memo<PathBuf, String> = Memo::new();
    if build.is_program || !build.source.code.has(&named(r"\bNAME\.", name)) {
        return None;
    }
    let list = || build.run(command(build, go).args(["list", "std"])).unwrap_or_default();
    let standard = STANDARD.get(go.program.clone(), list);
    let public = standard.lines().filter(|path| !regex(r"\b(?:internal|vendor)\b").is_match(path));
    let gods = GODS_PACKAGES.split(' ').map(|package| format!("{GODS}/{package}"));
    let paths = public.map(str::to_owned).chain(gods);
    // The shortest is the usual one: `math/rand`, not `crypto/rand`.
    let path =
        paths.filter(|path| path.rsplit('/').next() == Some(name)).min_by_key(String::len)?;
    Some(format!("import \"{path}\"; "))
}

/// Nothing is downloaded, no C compiler is run, and the user's own flags have no say.
fn command(build: &Build, go: &Tool) -> Command {
    let mut command = Command::new(&go.program);
    command.envs([
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("GOFLAGS", ""),
        ("CGO_ENABLED", "0"),
    ]);
    command.env("GOCACHE", go.cache.clone().unwrap_or(build.directory().join("snlgen_cache")));
    command
}

fn compile(build: &Build, go: &Tool, files: &[PathBuf], uses_gods: bool) -> Result<(), JudgeError> {
    let mut compiler = command(build, go);
    if uses_gods {
        let gods = go.folders.iter().filter(|folder| folder.ends_with(GODS));
        let path = env::join_paths(gods.filter_map(|gods| gods.ancestors().nth(4)));
        compiler.env("GO111MODULE", "off").env("GOPATH", path.unwrap_or_default());
    }
    compiler.args(["build", "-gcflags=-e", "-o"]).arg(build.binary());
    build.run(compiler.arg(build.copy_path()).args(files)).map(drop)
}
