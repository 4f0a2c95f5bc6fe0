//! The test files of `-f pytest` and the like, run by their real frameworks.
#![cfg(unix)]

use std::path::Path;

use crate::support::{Desk, Run, lacks, skips, snlgen};

/// A name and a reason with all that could end a string or a comment.
const ODD_RECORD: &str =
    r#"{"board":[[-1,-1],[-1,-1]],"name":"a\"b\\u000a\n'`${x}*/%s","why":"é 🐍 \\"}"#;
/// Where Debian's `junit5` puts its jars.
const JARS: &str = "/usr/share/java";

/// Runs a framework on the corpus, with a right solution and with one that never answers -1.
/// The solution is a search with `UNREACHABLE` for its last answer.
fn assert_tells_right_from_wrong(
    format: &str,
    [test_file, solution_file]: [&str; 2],
    solution: &str,
    (command, all_passed): (&str, &str),
) {
    let desk = Desk::new();
    desk.write("boards.jsonl", snlgen("corpus build").ok() + ODD_RECORD);
    desk.run(&format!("solve boards.jsonl -f {format} -o {test_file}")).exits(0);
    let run_with = |unreachable: &str| {
        desk.write(solution_file, solution.replace("UNREACHABLE", unreachable));
        Run::of(desk.program("sh").args(["-c", &format!("({command}) 2>&1")]), "")
    };
    let passed = run_with("-1").ok();
    assert!(passed.contains(all_passed), "{passed}");

    let failed = run_with("0").exits(1).out;
    for case in snlgen::corpus() {
        if snlgen::oracle::min_rolls(&case.board.to_rows()).is_none() {
            assert!(failed.contains(&case.name) && failed.contains(&case.why), "{failed}");
        }
    }
}

#[test]
fn pytest_tells_right_from_wrong() {
    if !lacks("pytest") {
        let files = ["test_solution.py", "solution.py"];
        let solution = include_str!("../data/frameworks/solution.py");
        assert_tells_right_from_wrong("pytest", files, solution, ("pytest", "101 passed"));
    }
}

#[test]
fn junit_tells_right_from_wrong() {
    let has_junit = Path::new(JARS).join("junit-platform-console.jar").exists();
    if !lacks("javac") && !skips(!has_junit, "junit5") {
        let command = format!(
            "jars=$(ls {JARS}/junit-jupiter-api.jar {JARS}/junit-jupiter-engine.jar \
             {JARS}/junit-platform-console.jar {JARS}/apiguardian-api.jar | tr '\\n' :) && \
             javac -cp $jars -d out *.java && \
             java -cp $jars:out org.junit.platform.console.ConsoleLauncher -c SolutionTest"
        );
        let files = ["SolutionTest.java", "Solution.java"];
        let solution = include_str!("../data/frameworks/Solution.java");
        assert_tells_right_from_wrong("junit", files, solution, (&command, "101 tests successful"));
    }
}

#[test]
fn jest_tells_right_from_wrong() {
    if !lacks("jest") {
        let files = ["solution.test.js", "solution.js"];
        let solution = include_str!("../data/frameworks/solution.js");
        assert_tells_right_from_wrong("jest", files, solution, ("jest --config {}", "101 passed"));
    }
}

#[test]
fn go_tells_right_from_wrong() {
    if !lacks("go") {
        let files = ["solution_test.go", "solution.go"];
        let solution = include_str!("../data/frameworks/solution.go");
        let command = "test -z \"$(gofmt -l solution_test.go)\" && go test -v *.go";
        assert_tells_right_from_wrong("go", files, solution, (command, "--- PASS: TestSnakes"));
    }
}

#[test]
fn only_the_flag_chooses_a_test_file_and_one_holds_1000_boards_at_most() {
    let desk = Desk::new();
    assert!(desk.run("-d 7 -o boards.go").exits(0).err.contains("so it gets jsonl"));
    desk.run("-d 7 -c 1001 -f junit").refuses("1000 boards at most");
    desk.run("corpus build -f go --tests tests").refuses("use -o FILE");
}
