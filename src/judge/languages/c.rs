//! C.

use super::{Built, Language, sanitizers};
use crate::judge::build::Build;
use crate::judge::error::JudgeError;

pub(super) const C: Language = Language {
    names: &["c"],
    extensions: &["c"],
    declarations: &["snakesAndLadders(int**"],
    function: "snakesAndLadders",
    file: "solution.c",
    install: "gcc or clang",
    whole_program: (Some("gcc -O2 FILE"), "./a.out"),
    names_a_missing_library: sanitizers::names_a_missing_header,
    build,
};

fn build(build: &mut Build) -> Built {
    let compiler = build.tool(&["gcc", "clang", "cc"])?;
    build.write_copy("", &build.source.text.clone())?;
    let driver = include_str!("drivers/driver.c").replace("FUNCTION", build.source.function());
    let driver = build.write("driver.c", &driver)?;
    let compile = |standards| sanitizers::compile(build, &compiler, standards, &driver, &["-lm"]);
    // C23 refuses some older code that LeetCode's C11 takes.
    let launch = match compile(&["-std=gnu2x", "-std=gnu17"]) {
        Err(JudgeError::Compile(_)) => compile(&["-std=gnu11"]),
        other => other,
    };
    Ok((launch?, None))
}
