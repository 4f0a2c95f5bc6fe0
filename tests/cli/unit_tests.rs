//! The unit tests of `-f pytest` and the like, run by their real frameworks.
#![cfg(unix)]

use std::path::Path;

use snlgen::{Case, corpus, oracle};

use crate::support::{Desk, Run, lacks, piped, skip_if, snlgen};

/// An unreachable board whose name and reason hold all that could end a string or a comment.
const ODD_RECORD: &str = r#"{"board":[[1,-1,-1],[1,1,1],[-1,1,1]],"name":"a\"b\\u000a\n'`${x}*/","why":"é 🐍 \"%s\" \\u000a"}"#;
const ODD_REASON: &str = r#"é 🐍 "%s" \u000a"#;
/// Where Debian's `junit5` puts its jars.
const JARS: &str = "/usr/share/java";

/// Runs a framework on the corpus, with a right solution and with one that never answers -1.
/// The solution is a search with `UNREACHABLE` for its last answer. `tally` gives what the command
/// prints for so many failed and passed cases.
fn assert_tells_right_from_wrong(
    format: &str,
    [test_file, solution_file]: [&str; 2],
    solution: &str,
    command: &str,
    tally: fn(usize, usize) -> String,
) {
    let desk = Desk::new();
    desk.write("boards.jsonl", snlgen("corpus build").ok() + ODD_RECORD);
    desk.run(&format!("solve boards.jsonl -f {format} -o {test_file}")).exits(0);
    let run_with = |unreachable: &str| {
        desk.write(solution_file, solution.replace("UNREACHABLE", unreachable));
        Run::of(desk.program("sh").args(["-c", &format!("({command}) 2>&1")]), "")
    };
    run_with("-1").exits(0);

    let (unreachable, others): (Vec<_>, Vec<_>) =
        corpus().iter().partition(|case| oracle::min_rolls(&case.board.to_rows()).is_none());
    let report = run_with("0").exits(1).out;
    assert!(report.contains(&tally(unreachable.len() + 1, others.len())), "{report}");
    let is_shown = |case: &Case| report.contains(&case.name) && report.contains(&case.why);
    assert!(unreachable.into_iter().all(is_shown) && report.contains(ODD_REASON), "{report}");
}

#[test]
fn pytest_tells_right_from_wrong() {
    if !lacks("pytest") {
        let files = ["test_solution.py", "solution.py"];
        let solution = include_str!("../data/frameworks/solution.py");
        let tally = |failed, passed| format!("{failed} failed, {passed} passed");
        assert_tells_right_from_wrong("pytest", files, solution, "pytest", tally);
    }
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn junit_tells_right_from_wrong() {
    let has_junit = Path::new(JARS).join("junit-platform-console.jar").exists();
    if !lacks("javac") && !skip_if(!has_junit, "junit5") {
        let command = format!(
            "jars=$(ls {JARS}/junit-jupiter-api.jar {JARS}/junit-jupiter-engine.jar \
             {JARS}/junit-platform-console.jar {JARS}/apiguardian-api.jar | tr '\\n' :) && \
             javac -cp $jars -d out *.java && \
             java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp $jars:out org.junit.platform.console.ConsoleLauncher -c SolutionTest"
        );
        let files = ["SolutionTest.java", "Solution.java"];
        let solution = include_str!("../data/frameworks/Solution.java");
        let tally = |failed, passed| {
            format!("{passed} tests successful      ]\n[{failed:>10} tests failed")
        };
        assert_tells_right_from_wrong("junit", files, solution, &command, tally);
    }
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn jest_tells_right_from_wrong() {
    if !lacks("jest") {
        let files = ["solution.test.js", "solution.js"];
        let solution = include_str!("../data/frameworks/solution.js");
        let tally = |failed, passed| format!("{failed} failed, {passed} passed");
        assert_tells_right_from_wrong("jest", files, solution, "jest --config {}", tally);
    }
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn go_tells_right_from_wrong() {
    if !lacks("go") {
        let files = ["solution_test.go", "solution.go"];
        let solution = include_str!("../data/frameworks/solution.go");
        let command =
            "test -z \"$(gofmt -l solution_test.go)\" && go test -v *.go >log; code=$?; cat log
            echo $(grep -c ' --- FAIL' log) failed, $(grep -c ' --- PASS' log) passed; exit $code";
        let tally = |failed, passed| format!("{failed} failed, {passed} passed");
        assert_tells_right_from_wrong("go", files, solution, command, tally);
    }
}

#[test]
fn only_the_flag_chooses_unit_tests_and_a_file_holds_1000_boards_at_most() {
    let desk = Desk::new();
    desk.run("-d 7 -o boards.go").refuses("-f go for .go");
    desk.run("-d 7 -c 1001 -f junit").refuses("1000 boards at most");
    desk.run("corpus build -f go --tests tests").refuses("use -o FILE");
}

#[test]
fn unit_tests_are_read_back_whole_and_with_no_note() {
    let boards = snlgen("corpus build -f leetcode").ok();
    for framework in ["pytest", "junit", "jest", "go"] {
        let tests = snlgen(&format!("corpus build -f {framework}")).ok();
        let run = piped("solve -f leetcode", tests).exits(0);
        assert!(run.out == boards && run.err.is_empty(), "{framework}: {}", run.err);
    }
}
