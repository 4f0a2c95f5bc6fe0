//! C.

use std::env;

use super::{Built, sanitizers};
use crate::judge::build::{Build, first_to_compile};
use crate::judge::code::Syntax;
use crate::judge::language::Language;
use crate::judge::memo::regex;
use crate::judge::missing_feature::MissingFeature;
use crate::judge::tool::{Tool, ToolKind, installed_with};

pub(super) const C: Language = Language {
    names: &["c"],
    extensions: &["c"],
    headers: &["h"],
    syntax: Syntax::C,
    declaration: Some(r"snakesAndLadders\s*\(\s*int\s*\*\s*\*"),
    function: "snakesAndLadders",
    signature: "int NAME(int** board, int boardSize, int* boardColSize)",
    import: Some(r#"#\s*include\s*"(?:[^"]*/)?NAME[./]"#),
    reads_input: r"\b(?:cin|stdin|scanf\w*|getchar\w*|gets|read)\b",
    install: "gcc or clang",
    known_good: "FEATURE_TEST\nint snakesAndLadders(int **board, int size, int *widths) { return 1; }",
    crashes: sanitizers::CRASHES,
    missing_features: &[
        MissingFeature {
            error_regex: r"UT_hash_handle|\bHASH_[A-Z]|\but(?:hash|array|list)\.h",
            // Not `#include`: once `__has_include` has missed a header, gcc skips it without an error.
            feature_test: Some("UT_hash_handle handle;"),
            message: "needs uthash, which LeetCode has; install it, on Debian as uthash-dev",
        },
        sanitizers::MISSING_HEADER,
    ],
};

/// As it reads an empty file, it tells its version and where it looks for headers, programs and libraries.
pub(super) const COMPILER: ToolKind = ToolKind {
    names: &["gcc", "clang", "cc"],
    question: &["-v", "-E", "-xc", "-"],
    read: |answer| {
        let lists =
            regex(r"^(?: |\w+_PATH=|InstalledDir: |Selected GCC installation: )(/(?:\S| [^-])*)$");
        let lists = lists.captures_iter(answer);
        let folders = lists.flat_map(|list| Vec::from_iter(env::split_paths(&list[1]))).collect();
        let mut tool = Tool { folders, ..Tool::default() };
        // A script may have started it, from somewhere else.
        if let Some(itself) = regex("^COLLECT_GCC=(/.*)").captures(answer) {
            tool.folders.extend(installed_with(itself[1].as_ref()));
        }
        // Apple numbers its clang otherwise, so `[^A]` keeps "Apple clang version" from matching.
        if let Some(found) = regex(r"^(?:[^A\s]\w* )?(gcc|clang) version ([\d.]+)").captures(answer)
        {
            tool.version = found[2].to_owned();
            tool.on_leetcode =
                Some(if &found[1] == "gcc" { ("gcc", "14") } else { ("clang", "19") });
        }
        Some(tool)
    },
};

pub(super) fn build(build: &mut Build) -> Built {
    let compiler = build.tool(&COMPILER)?.program;
    let mut main = build.write_copy()?;
    if !build.is_program {
        let driver = include_str!("drivers/driver.c").replace("FUNCTION", build.source.function());
        main = build.write("snlgen_driver.c", &driver)?;
    }
    // LeetCode's standard comes first. C23 takes some code that it refuses, and the reverse.
    let launch = first_to_compile(&["-std=gnu11", "-std=gnu2x"], |standard| {
        sanitizers::compile(build, &compiler, &main, &[standard, "-lm"])
    });
    Ok((launch?, None))
}
