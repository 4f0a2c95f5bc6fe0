//! JavaScript, on Node.js.

use std::fs;
use std::path::Path;

use super::Built;
use crate::judge::build::Build;
use crate::judge::code::{Code, Syntax};
use crate::judge::crash::CrashPattern;
use crate::judge::language::Language;
use crate::judge::launch::Launch;
use crate::judge::missing_feature::MissingFeature;
use crate::judge::tool::{Tool, ToolKind};

pub(super) const JAVASCRIPT: Language = Language {
    names: &["javascript", "js"],
    extensions: &["js", "mjs", "cjs"],
    headers: &[],
    syntax: Syntax::JavaScript,
    declaration: Some(r"snakesAndLadders\s*(?:=|\(\s*\w*\s*\)\s*\{)"),
    function: "snakesAndLadders",
    signature: "function NAME(board)",
    import: Some(r#"\b(?:require\s*\(|from|import)\s*["']\./NAME(?:\.\w+|/[^"']*)?["']"#),
    reads_input: r"\b(?:stdin|readFileSync|readSync|createInterface)\b",
    install: "Node.js",
    known_good: "function snakesAndLadders(board) { return 1; }",
    crashes: &[
        // `driver.cjs` and `uncaught.cjs` write this.
        CrashPattern { opening: "Uncaught ", error: "^Uncaught (.*)" },
    ],
    missing_features: &[MISSING_MODULE],
};

pub(super) fn build(build: &mut Build) -> Built {
    launch(build, &build.tool(&NODE)?.program, &build.write_copy()?)
}

pub(super) const NODE: ToolKind = ToolKind {
    names: &["node", "nodejs"],
    question: &[
        "-e",
        "for (const it of [process.versions.node, process.execPath, ...require('module').globalPaths]) \
         console.log('tool:' + it)",
    ],
    read: |answer| Some(Tool { on_leetcode: Some(("Node.js", "20")), ..Tool::from_lines(answer)? }),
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
    build.allow(build.source.package_folders());
    let is_module = build.is_program
        && Code::new(fs::read_to_string(script)?, Syntax::JavaScript)
            .has(r"^\s*(?:import\s*[\w{*]|export\s)");
    let kind = if is_module { "module" } else { "commonjs" };
    build.write("package.json", format!(r#"{{"type": "{kind}"}}"#))?;
    let node = Launch::new([node]).with([format!("--max-old-space-size={}", build.mebibytes)]);
    let sampler = build.write("snlgen_sampler.cjs", include_str!("drivers/sampler.cjs"))?;
    // The lines of a script that was made from TypeScript are not the user's.
    let node = if script == build.copy_path() {
        node.with_place_for(["-r".into(), sampler])
    } else {
        node
    };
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
