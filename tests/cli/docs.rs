//! The README's examples, run as written.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{Desk, PATH, Run, SNLGEN, data, lacks};

const README: &str = include_str!("../../README.md");

/// The text of each fenced block in a language.
fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    README
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn shell(desk: &Desk, line: &str) -> Run {
    let path = format!("{}:{}", Path::new(SNLGEN).parent().unwrap().display(), PATH.display());
    Run::of(
        desk.program("sh")
            .args(["-c", &line.replace("cargo run --release --", "snlgen")])
            .env("PATH", path),
        "",
    )
}

#[test]
fn the_readmes_commands_succeed() {
    // The others build, test or fuzz the project, and `.ci/run` runs those.
    let is_ours = |line: &&str| line.starts_with("snlgen") || line.starts_with("cargo run");
    let commands: Vec<&str> = blocks("sh").flat_map(str::lines).filter(is_ours).collect();
    assert!(commands.len() >= 5);
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    fs::copy(data("solutions/right.py"), desk.path("solution.py")).unwrap();
    for command in commands {
        shell(&desk, &command.replace("judge", "judge --count 500")).exits(0);
    }
}

#[test]
fn the_readmes_transcripts_are_what_the_commands_print() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    fs::copy(data("solutions/top_left_goal.py"), desk.path("solution.py")).unwrap();
    let transcripts: Vec<_> =
        blocks("console").map(|block| block.split_once('\n').unwrap()).collect();
    assert!(!transcripts.is_empty());
    for (command, shown) in transcripts {
        let printed = shell(&desk, command.strip_prefix("$ ").unwrap()).out;
        assert!(shown.split("...").all(|piece| printed.contains(piece.trim())), "{printed}");
    }
}

#[test]
fn the_readmes_picture_is_what_snlgen_draws() {
    let (desk, command) = (Desk::new(), "snlgen --stars 2,5 --seed 3 -o puzzles.svg");
    shell(&desk, command).exits(0);
    assert!(
        desk.read("puzzles.svg") == include_str!("../../docs/puzzles.svg"),
        "in docs, run {command}"
    );
}
