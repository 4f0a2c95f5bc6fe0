//! TypeScript: the types are removed, not checked, and the rest runs as JavaScript.

use std::path::Path;
use std::process::Command;

use super::javascript::{self, JAVASCRIPT, NODE};
use super::{Built, Language};
use crate::judge::build::Build;
use crate::judge::error::JudgeError;

pub(super) const TYPESCRIPT: Language = Language {
    names: &["typescript", "ts"],
    extensions: &["ts", "mts", "cts"],
    declarations: &[
        "snakesAndLadders(@:number[]",
        "snakesAndLadders=(@:number[]",
        "snakesAndLadders(@:Array<",
    ],
    file: "solution.ts",
    install: "Node.js, with esbuild or tsc if it is older than 22.13",
    build,
    ..JAVASCRIPT
};

fn build(build: &mut Build) -> Built {
    let copy = build.write_copy("", &build.source.text.clone())?;
    let node = build.installed(NODE)?;
    let is_named = |tool: &Path, name: &str| tool.file_stem().is_some_and(|stem| stem == name);
    // Every way of removing the types leaves a source map, so that a crash names the user's line.
    match build.tool(&["esbuild", "tsc"]) {
        Ok(tool) if is_named(&tool, "node") => return javascript::launch(build, &tool, &copy),
        Ok(tool) if is_named(&tool, "tsc") => tsc(build, &tool)?,
        Ok(tool) => esbuild(build, &tool)?,
        // With neither tool, the driver has Node.js remove the types, or reports that it is too
        // old.
        Err(_) => return javascript::launch(build, &node, &copy),
    }
    javascript::launch(build, &node, &copy.with_extension("js"))
}

fn command(build: &Build, tool: &Path) -> Command {
    let has_directory = tool.components().count() > 1;
    let absolute = std::path::absolute(tool).ok().filter(|_| has_directory);
    let mut command = Command::new(absolute.as_deref().unwrap_or(tool));
    command.current_dir(build.directory()).arg(TYPESCRIPT.file);
    command
}

fn esbuild(build: &Build, tool: &Path) -> Result<(), JudgeError> {
    let options =
        ["--outfile=solution.js", "--sourcemap=inline", "--log-level=error", "--color=false"];
    build.run(command(build, tool).args(options)).map(drop)
}

fn tsc(build: &Build, tool: &Path) -> Result<(), JudgeError> {
    let options =
        ["--target", "esnext", "--module", "esnext", "--inlineSourceMap", "--noResolve", "--noLib"];
    match build.run(command(build, tool).args(options)) {
        // Syntax errors are numbered from 1000 to 1999. The others are about types.
        Err(JudgeError::Compile(said))
            if !said.contains("error TS1") && build.copy().with_extension("js").exists() =>
        {
            Ok(())
        }
        other => other.map(drop),
    }
}
