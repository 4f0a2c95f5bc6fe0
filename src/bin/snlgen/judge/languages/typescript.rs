//! TypeScript: the types are removed, not checked, and the rest runs as JavaScript.

use std::path::Path;
use std::process::Command;

use super::Built;
use super::javascript::{self, JAVASCRIPT, MISSING_MODULE, NODE};
use crate::judge::build::Build;
use crate::judge::error::JudgeError;
use crate::judge::language::Language;
use crate::judge::missing_feature::MissingFeature;
use crate::judge::tool::{Tool, ToolKind};

pub(super) const TYPESCRIPT: Language = Language {
    names: &["typescript", "ts"],
    extensions: &["ts", "mts", "cts"],
    declaration: Some(r"snakesAndLadders\s*=?\s*\(\s*\w+\s*:\s*(?:number\s*\[\]|Array\s*<)"),
    install: "Node.js, with esbuild or tsc if it is older than 22.13",
    missing_features: &[
        MISSING_MODULE,
        MissingFeature {
            error_regex: "not supported in strip-only mode",
            feature_test: None,
            message: "needs esbuild or tsc, for more than Node.js can remove; install one of them",
        },
    ],
    ..JAVASCRIPT
};

const TYPE_REMOVER: ToolKind = ToolKind {
    names: &["esbuild", "tsc", "node", "nodejs"],
    question: &["--version"],
    read: |_| Some(Tool::default()),
};

/// Every way of removing the types keeps the lines or leaves a source map, so that a crash names the
/// user's line.
pub(super) fn build(build: &mut Build) -> Built {
    let copy = build.write_copy()?;
    let script = copy.with_extension("js");
    let tool = build.tool(&TYPE_REMOVER)?.program;
    let name = tool.file_stem().unwrap_or_default();
    if NODE.names.iter().any(|node| name == *node) {
        let node = build.tool(&NODE)?.program;
        let remover = build.write("snlgen_untype.cjs", include_str!("drivers/untype.cjs"))?;
        build.run(Command::new(&node).arg("--no-warnings").args([&remover, &copy, &script]))?;
        return javascript::launch(build, &node, &script);
    }
    // Both tools may be scripts for Node.js.
    let node = build.tool_on_path(&NODE)?.program;
    if name == "tsc" {
        tsc(build, &tool, &script)?
    } else {
        esbuild(build, &tool, &script)?
    }
    javascript::launch(build, &node, &script)
}

fn esbuild(build: &Build, tool: &Path, script: &Path) -> Result<(), JudgeError> {
    let mut command = Command::new(tool);
    command.arg(build.copy_path()).arg(format!("--outfile={}", script.display()));
    command.args(["--sourcemap=inline", "--log-level=error", "--color=false"]);
    build.run(command.args(build.is_program.then_some("--format=cjs"))).map(drop)
}

fn tsc(build: &Build, tool: &Path, script: &Path) -> Result<(), JudgeError> {
    let mut command = Command::new(tool);
    command.arg(build.copy_path()).args(["--target", "esnext", "--inlineSourceMap"]);
    command.args(["--module", if build.is_program { "commonjs" } else { "esnext" }]);
    match build.run(command.args(["--noResolve", "--noLib"])) {
        // Syntax errors are numbered from 1000 to 1999. The others are about types.
        Err(JudgeError::Compile(diagnostics))
            if !diagnostics.contains("error TS1") && script.exists() =>
        {
            Ok(())
        }
        other => other.map(drop),
    }
}
