//! JavaScript, on Node.js.

use std::path::Path;

use super::{Built, Language};
use crate::judge::build::{Build, Launch};

pub(super) const JAVASCRIPT: Language = Language {
    names: &["javascript", "js"],
    extensions: &["js", "mjs", "cjs"],
    declarations: &["snakesAndLadders=", "snakesAndLadders(@){"],
    function: "snakesAndLadders",
    file: "solution.js",
    install: "Node.js",
    whole_program: (None, "node FILE"),
    names_a_missing_library: |_| false,
    build: |build| {
        let copy = build.write_copy("", &build.source.text.clone())?;
        launch(build, &build.tool(NODE)?, &copy)
    },
};

pub(super) const NODE: &[&str] = &["node", "nodejs"];

/// Runs `script`, which is the solution's copy or was made from it.
pub(super) fn launch(build: &Build, node: &Path, script: &Path) -> Built {
    let driver = build.write("driver.cjs", include_str!("drivers/driver.cjs"))?;
    build.write("queues.cjs", include_str!("drivers/queues.cjs"))?;
    let heap = format!("--max-old-space-size={}", build.mebibytes);
    let (copy, directory, function) =
        (build.copy(), build.users_directory(), build.source.function());
    let words: [&Path; 7] =
        [node, heap.as_ref(), &driver, script, &copy, &directory, function.as_ref()];
    Ok((Launch::new(words), None))
}
