//! The examples of the README and the manual, run as written, and the manual's links.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{Desk, PATH, Run, SNLGEN, data, lacks, program, records, solution};

const README: &str = include_str!("../../README.md");

/// The text of each fenced block in a language.
fn blocks(page: &'static str, language: &str) -> impl Iterator<Item = &'static str> {
    page.split("```")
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
    let commands: Vec<&str> = blocks(README, "sh").flat_map(str::lines).filter(is_ours).collect();
    assert!(commands.len() >= 5 && commands[0].starts_with("snlgen --difficulty 7 "));
    let desk = Desk::new();
    for command in commands {
        shell(&desk, command).exits(0);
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
        blocks(README, "console").map(|block| block.split_once('\n').unwrap()).collect();
    assert!(!transcripts.is_empty());
    for (command, shown) in transcripts {
        let printed = shell(&desk, command.strip_prefix("$ ").unwrap()).out;
        assert!(shown.split("...").all(|piece| printed.contains(piece.trim())), "{printed}");
    }
}

#[test]
fn the_manuals_corpus_grows_by_one_line_and_a_rebuild_changes_none() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("late.py", solution("follows_chains.py"));
    let walk = include_str!("../../docs/corpus.md").split_once("## Growing").unwrap().1;
    let lines = blocks(walk.split_once("\n## ").unwrap().0, "sh").flat_map(str::lines);
    let mut versions = Vec::new();
    for line in lines.filter(|line| line.starts_with("snlgen")) {
        shell(&desk, line).exits(i32::from(line.contains("judge")));
        versions.push(desk.read("corpus.jsonl"));
    }
    let added = records(versions[1].strip_prefix(&versions[0]).unwrap());
    assert!(added.len() == 1 && added[0]["name"] == "late-follows-chains");
    assert!(versions.len() == 4 && versions[3] == versions[1]);
    assert_eq!(desk.list("cases").len(), 2 * 101);
}

#[test]
#[ignore = "needs problemtools; .ci/nightly runs it"]
fn the_manuals_kattis_package_passes_a_right_program_and_no_wrong_one() {
    if lacks("verifyproblem") {
        return;
    }
    let mut recipes = blocks(include_str!("../../docs/formats.md"), "sh");
    let recipe = recipes.find(|block| block.contains("verifyproblem")).unwrap();
    for (file, code) in [("right.py", 0), ("follows_chains.py", 1)] {
        let desk = Desk::new();
        desk.write("solution.py", program(&solution(file)));
        let run = shell(&desk, &format!("set -e\n{recipe}")).exits(code);
        assert!(run.out.contains(&format!("tested: {code} error")), "{run:?}");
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

/// The anchor of each heading, as GitHub makes it.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&ch| ch.is_alphanumeric() || "-_".contains(ch)).collect()
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_and_the_readme_lists_every_page() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = vec![root.join("README.md"), root.join("CHANGELOG.md")];
    for entry in fs::read_dir(root.join("docs")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".md") {
            assert!(README.contains(&format!("](docs/{name}) |")), "the README lacks {name}");
            pages.push(root.join("docs").join(name));
        }
    }
    for page in pages {
        for after_text in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = after_text.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
            let leads_there = target.exists() && (anchor.is_empty() || has_anchor());
            assert!(leads_there || link.starts_with("https://"), "{}: {link}", page.display());
        }
    }
}
