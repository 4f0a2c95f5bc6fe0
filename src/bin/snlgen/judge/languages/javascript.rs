//! JavaScript, on Node.js.

use std::fs;
use std::path::Path;

use super::Built;
use crate::judge::build::{Build, Launch};
use crate::judge::code::{Code, Syntax};
use crate::judge::crash::CrashPattern;
use crate::judge::language::Language;
use crate::judge::missing_feature::MissingFeature;

pub(super) const JAVASCRIPT: Language = Language {
    names: &["javascript", "js"],
    extensions: &["js", "mjs", "cjs"],
    headers: &[],
    syntax: Syntax::JavaScript,
    declaration: Some(r"snakesAndLadders\s*(?:=|\(\s*\w*\s*\)\s*\{)"),
    function: "snakesAndLadders",
    import: Some(r#"\b(?:require\s*\(|from|import)\s*["']\./NAME(?:\.\w+)?["']"#),
    reads_input: r"\b(?:stdin|readFileSync|readSync|createInterface)\b",
    install: "Node.js",
    known_good: "function snakesAndLadders(board) { FEATURE_TEST; return 1; }",
    crashes: &[
        // `driver.cjs` and `uncaught.cjs` write this.
        CrashPattern { opening: "Uncaught ", error: "^Uncaught (.*)" },
    ],
    missing_features: &[NODE_20, MISSING_MODULE],
};

pub(super) fn build(build: &mut Build) -> Built {
    launch(build, &build.tool(NODE)?, &build.write_copy()?)
}

pub(super) const NODE: &[&str] = &["node", "nodejs"];

pub(super) const NODE_20: MissingFeature = MissingFeature {
    error_regex: r"\.(?:at|with|findLast\w*|toSorted|toReversed|toSpliced|hasOwn) is not a function|structuredClone is not defined|Unexpected token '(?:\?|\.|\|\|?|=)'",
    feature_test: Some("board.toSorted()"),
    message: "may need Node.js 20, as on LeetCode; install it",
};
pub(super) const MISSING_MODULE: MissingFeature = MissingFeature {
    error_regex: r"Cannot find (?:module|package) '([^']+)'",
    feature_test: None,
    message: "needs the module $1, which cannot be loaded here; check its name, then add its \
        file or, for a function, install it beside the solution with npm",
};

/// Runs `script`, which is the solution's copy or was made from it.
pub(super) fn launch(build: &Build, node: &Path, script: &Path) -> Built {
    build.write_helpers(&build.source.helpers())?;
    let is_module = build.is_program
        && Code::new(fs::read_to_string(script)?, Syntax::JavaScript)
            .has(r"^\s*(?:import\s*[\w{*]|export\s)");
    let kind = if is_module { "module" } else { "commonjs" };
    build.write("package.json", &format!(r#"{{"type": "{kind}"}}"#))?;
    let node = Launch::new([node]).with([format!("--max-old-space-size={}", build.mebibytes)]);
    if build.is_program {
        build.run(node.command().arg("--check").arg(script))?;
        let uncaught = build.write("snlgen_uncaught.cjs", include_str!("drivers/uncaught.cjs"))?;
        return Ok((node.with(["--enable-source-maps", "-r"]).with([&uncaught, script]), None));
    }

    let driver = build.write("snlgen_driver.cjs", include_str!("drivers/driver.cjs"))?;
    build.write("snlgen_queues.cjs", include_str!("drivers/queues.cjs"))?;
    let driver = node.with([&driver, script, &build.copy_path(), &build.source.folder()]);
    let with_queues = |version| driver.clone().with([build.source.function(), version]);
    // `new MinPriorityQueue()` gives back `{ priority, element }` in version 5 of its package, and
    // the bare item in version 6.
    let code = &build.source.code;
    Ok(match code.has(r"PriorityQueue\b") && code.has(r"\b(?:element|priority)\b") {
        true => (with_queues("5"), Some(with_queues("6"))),
        false => (with_queues("6"), None),
    })
}
