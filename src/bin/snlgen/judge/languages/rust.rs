//! Rust.

use std::process::Command;

use super::Built;
use crate::judge::build::{Build, Launch, first_to_compile};
use crate::judge::code::Syntax;
use crate::judge::crash::CrashPattern;
use crate::judge::language::Language;
use crate::judge::missing_feature::MissingFeature;

pub(super) const RUST: Language = Language {
    names: &["rust", "rs"],
    extensions: &["rs"],
    headers: &[],
    syntax: Syntax::C,
    declaration: Some(r"fn\s+snakes_and_ladders\s*\("),
    function: "snakes_and_ladders",
    import: Some(r"\bmod\s+NAME\s*;"),
    reads_input: r"\bstdin\b",
    install: "Rust, with rustup",
    known_good: "fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 { FEATURE_TEST 1 }",
    crashes: &[
        CrashPattern { opening: " panicked at ", error: r"\n(.*)" },
        CrashPattern {
            opening: " has overflowed its stack",
            error: r"\n(fatal runtime error: .*)",
        },
    ],
    missing_features: &[
        MissingFeature {
            error_regex: r"error\[E0658\]",
            feature_test: Some("1i32.isqrt();"),
            message: "may need a newer Rust; run rustup update",
        },
        MissingFeature {
            error_regex: "(?:unlinked|undeclared|missing|can't find) crate",
            feature_test: None,
            message: "needs a crate that is not here; remove what uses it",
        },
    ],
};

pub(super) fn build(build: &mut Build) -> Built {
    let rustc = build.tool(&["rustc"])?;
    build.write_helpers(&build.source.helpers())?;
    let mut main = build.write_copy()?;
    if !build.is_program {
        let source = &build.source;
        let blocks = source.blocks_around_function().unwrap_or_default();
        let owner = blocks.last().map(|block| format!("{}::", block.name)).unwrap_or_default();
        // A glob import gives way to the solution's own `struct Solution` and `use` lines.
        let text = format!(
            "{}use crate::implied::*;\n\
             pub fn snlgen_entry(board: Vec<Vec<i32>>) -> i32 {{ {owner}{}(board) }}\n",
            source.code.text,
            source.function()
        );
        build.write_edited_copy("", &text)?;
        main = build.write("snlgen_driver.rs", include_str!("drivers/driver.rs.in"))?;
    }
    first_to_compile(&["--edition=2021", "--edition=2024"], |edition| {
        let mut command = Command::new(&rustc);
        command.args([edition, "-O", "--cap-lints=allow", "--color=never"]);
        build.run(command.arg(&main).arg("-o").arg(build.binary()))
    })?;
    Ok((Launch { environment: &[("RUST_BACKTRACE", "0")], ..Launch::new([build.binary()]) }, None))
}
