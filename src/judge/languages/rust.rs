//! Rust.

use std::process::Command;

use super::{Built, Language};
use crate::judge::build::{Build, Launch};

pub(super) const RUST: Language = Language {
    names: &["rust", "rs"],
    extensions: &["rs"],
    declarations: &["fnsnakes_and_ladders("],
    function: "snakes_and_ladders",
    file: "solution.rs",
    install: "Rust, with rustup",
    whole_program: (Some("rustc -O FILE -o a.out"), "./a.out"),
    names_a_missing_library: |line| {
        ["unlinked crate", "undeclared crate", "missing crate", "can't find crate"]
            .iter()
            .any(|sign| line.contains(sign))
    },
    build,
};

fn build(build: &mut Build) -> Built {
    let owner = if build.source.is_method() { "Solution::" } else { "" };
    // A glob import gives way to the solution's own `struct Solution` and `use` lines.
    let text = format!(
        "{}use crate::implied::*;\n\
         pub fn snlgen_entry(board: Vec<Vec<i32>>) -> i32 {{ {owner}{}(board) }}\n",
        build.source.text,
        build.source.function()
    );
    build.write_copy("", &text)?;
    let driver = build.write("driver.rs", include_str!("drivers/driver.rs.in"))?;
    let binary = build.binary("driver");
    let mut command = Command::new(build.tool(&["rustc"])?);
    command.args(["--edition=2021", "-O", "--cap-lints=allow", "--color=never"]);
    build.run(command.arg(driver).arg("-o").arg(&binary))?;
    Ok((Launch { environment: &[("RUST_BACKTRACE", "0")], ..Launch::new([binary]) }, None))
}
