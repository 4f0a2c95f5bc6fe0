//! `snlgen init` and its refusals. `.ci/example` builds and runs what it writes.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Desk, Run, SNLGEN};

const MANIFEST: &str = "[package]\nname = \"my-solver\" # mine\nedition = \"2021\"\n";
const INIT: &str = "init solve --git https://example.com/snlgen";

fn a_crate() -> Desk {
    let desk = Desk::new();
    desk.write("Cargo.toml", MANIFEST).write("src/lib.rs", "").write(".git/HEAD", "");
    desk
}

/// Where a manifest takes snlgen from, by Cargo's own reading: its kind, source and features.
fn dependency(desk: &Desk, manifest: &str) -> Value {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]);
    let metadata = Run::of(cargo.arg(desk.path(manifest)), "").exits(0).json();
    let all = metadata["packages"][0]["dependencies"].as_array().unwrap();
    let it = all.iter().find(|it| it["name"] == "snlgen").unwrap();
    assert_eq!(it["uses_default_features"], false);
    json!([it["kind"], it["source"], it["features"]])
}

#[test]
fn a_crate_gets_its_files_and_a_second_run_changes_nothing() {
    let desk = a_crate();
    desk.write("regressions.jsonl", "[[-1,-1],[-1,-1]]\n");
    assert!(desk.run(INIT).ok().contains("\n  cargo test\n"));
    let source = "git+https://example.com/snlgen";
    assert_eq!(dependency(&desk, "Cargo.toml"), json!(["dev", source, []]));
    assert_eq!(dependency(&desk, "fuzz/Cargo.toml"), json!([null, source, ["arbitrary"]]));
    assert!(desk.read("Cargo.toml").starts_with(MANIFEST));
    assert_eq!(desk.read("regressions.jsonl"), "[[-1,-1],[-1,-1]]\n");
    let workflow = desk.read(".github/workflows/solver.yml");
    assert_eq!([2; 2], ["runs-on:", "timeout-minutes:"].map(|key| workflow.matches(key).count()));

    let manifest = desk.read("Cargo.toml");
    assert!(desk.run(INIT).ok().starts_with("Every file is there already."));
    assert_eq!(desk.read("Cargo.toml"), manifest);
}

#[test]
fn the_function_may_be_written_with_or_without_its_crate_or_as_a_closure() {
    let closure = "|board| my_solver::f(&board).map_or(-1, |n| n as i32)";
    for (function, called) in [
        ("Solution::f", "my_solver::Solution::f"),
        ("crate::f", "my_solver::f"),
        ("my-solver::f", "my_solver::f"),
        ("my_solver", "my_solver::my_solver"),
        (closure, closure),
    ] {
        let desk = a_crate();
        Run::of(desk.program(SNLGEN).args(["init", function, "--git", "file:///x"]), "").exits(0);
        assert!(desk.read("tests/solver.rs").contains(&format!(".run({called})")));
        assert!(desk.read("fuzz/fuzz_targets/solver.rs").contains(&format!("!({called});")));
    }
}

#[test]
fn a_fuzz_crate_that_is_there_gets_one_more_target() {
    let (desk, fuzz) = (a_crate(), "[package]\r\nname = \"old\"\r\n[[bin]]\r\nname = \"old\"");
    desk.write("fuzz/Cargo.toml", fuzz).write("fuzz/src/main.rs", "").run(INIT).exits(0);
    assert_eq!(dependency(&desk, "fuzz/Cargo.toml")[2], json!(["arbitrary"]));
    let manifest = desk.read("fuzz/Cargo.toml");
    assert!(manifest.contains("[dependencies.libfuzzer-sys]") && manifest.contains(".my-solver]"));
    assert!(manifest.starts_with(fuzz) && manifest.contains("[[bin]]\r\nname = \"solver\"\r\n"));
}

#[test]
fn a_crate_that_lists_its_tests_gets_this_one_listed() {
    let desk = a_crate();
    desk.write("Cargo.toml", format!("{MANIFEST}autotests = false\n")).run(INIT).exits(0);
    assert!(
        desk.read("Cargo.toml")
            .ends_with("[[test]]\nname = \"solver\"\npath = \"tests/solver.rs\"\n")
    );
}

#[test]
fn in_a_workspace_the_workflow_goes_to_the_top_of_the_repository() {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]").write(".git/HEAD", "");
    desk.write("crates/a b/Cargo.toml", MANIFEST).write("crates/a b/src/lib.rs", "");
    desk.run(INIT).refuses("is a workspace with no package");
    Run::of(desk.snlgen(INIT).current_dir(desk.path("crates/a b")), "").exits(0);
    let workflow = desk.read(".github/workflows/solver-my-solver.yml");
    assert!(workflow.contains("working-directory: \"./crates/a b/\"\n"), "{workflow}");
    assert_eq!(dependency(&desk, "crates/a b/fuzz/Cargo.toml")[2], json!(["arbitrary"]));
}

#[test]
fn a_refusal_says_what_to_do_and_writes_nothing() {
    Desk::new().run(INIT).refuses("cargo init --lib");
    let inline = format!("dev-dependencies = {{}}\n{MANIFEST}");
    let fuzz = |name: &str, more: &str| {
        format!("[package]\nname = \"old\"\n[[bin]]\nname = \"{name}\"\npath = \"old.rs\"\n{more}")
    };
    let bare = "[dependencies]\nsnlgen = { version = \"0.2\", default-features = false }";
    for (file, text, command, words) in [
        ("fuzz/Cargo.toml", &*fuzz("solver", ""), INIT, "has another target called solver"),
        ("fuzz/Cargo.toml", &fuzz("old", bare), INIT, "snlgen needs features"),
        ("fuzz/fuzz_targets/solver.rs", "mine", INIT, "solver.rs is there already"),
        (".github/workflows/solver.yml", "", INIT, "solver.yml is there already"),
        ("tests/solver/main.rs", "", INIT, "has another test called solver"),
        ("Cargo.toml", "[package", INIT, "cargo cannot read Cargo.toml"),
        ("Cargo.toml", &inline, INIT, "these lines:\n\n[dev-dependencies.snlgen]"),
        ("x", "", "init f() --git file:///x", "is neither a function nor a closure"),
        ("x", "", "init f --git git@example.com:snlgen", "ssh://git@HOST/PATH"),
        ("x", "", "init f --path .", "is not the folder of snlgen's source"),
        ("x", "", "init f", "--git <URL>|--path <DIR>"),
    ] {
        let desk = a_crate();
        let before = (desk.write(file, text).list(""), desk.read("Cargo.toml"));
        desk.run(command).refuses(words);
        assert_eq!((desk.list(""), desk.read("Cargo.toml")), before);
    }
    let desk = Desk::new();
    desk.write("Cargo.toml", MANIFEST).write("src/main.rs", "").run(INIT).refuses("src/lib.rs");
}
