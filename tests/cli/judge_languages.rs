//! Real files in each language: with prints, a `main`, their own imports or none, and test code.

use crate::support::{Desk, Run, is_in_this_run, judge_rare_fault, lacks, solution, together};

/// Judges the language's cluttered solution as it is, then with each of three faults in it. `error` is
/// how the language itself starts to describe the `crash`.
fn check(program: &str, file: &str, crash: &str, error: &str) {
    if lacks(program) {
        return;
    }
    let judge = |name: &str, source: &str, flags: &str| {
        let desk = Desk::new();
        let run = Run::of(
            desk.write(name, source).snlgen(&format!("judge --json -c 300 {flags}")).arg(name),
            "",
        );
        assert_eq!(desk.list(""), [name], "temporary files stayed");
        run
    };
    let pasted = format!("\u{feff}{}", solution(file).replace('\n', "\r\n"));
    assert_eq!(
        judge("909. Snakes & Ladders.txt", &pasted, "").exits(0).json()["verdict"],
        "accepted"
    );

    let report = judge(file, &solution(file).replace("square + 6", "square + 5"), "--no-sanitize")
        .exits(1)
        .json();
    assert!(
        report["verdict"] == "wrong-answer" && report["mistake"] == "die-stops-at-5",
        "{report}"
    );

    assert!(report["printed"].is_string() && report["lead"].is_string(), "{report}");

    for (fault, verdict) in [(crash, "runtime-error"), ("= = ;", "compile-error")] {
        let (run, line) = judge_rare_fault(file, fault);
        let report = run.exits(1).json();
        let detail = report["detail"].as_str().unwrap();
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(fault != crash || detail.starts_with(error), "{detail}");
        assert!(
            detail.contains(&format!("{file}:{line}"))
                || detail.contains(&format!("\"{file}\", line {line}")),
            "{detail}"
        );
    }
}

#[test]
fn python_is_judged() {
    check("python3", "cluttered.py", "board[0][19]", "IndexError: list index");
}

#[test]
fn cpp_is_judged() {
    check("g++", "cluttered.cpp", "board[0][19] = 0;", "Assertion '__n < this->size()' failed");
}

#[test]
fn java_is_judged() {
    check(
        "javac",
        "Cluttered.java",
        "board[0][19] = 0;",
        "java.lang.ArrayIndexOutOfBoundsException: Index 19",
    );
}

#[test]
fn javascript_is_judged() {
    check("node", "cluttered.js", "board[19][0];", "TypeError: Cannot read");
}

#[test]
fn rust_is_judged() {
    check("rustc", "cluttered.rs", "board[0][19] += 0;", "index out of bounds: the len is 19");
}

#[test]
fn c_is_judged() {
    check("gcc", "cluttered.c", "board[0][19] = 0;", "AddressSanitizer: heap-buffer-overflow");
}

#[test]
fn go_is_judged() {
    check(
        "go",
        "cluttered.go",
        "board[0][19] = 0",
        "panic: runtime error: index out of range [19]",
    );
}

#[test]
fn typescript_is_judged() {
    check("esbuild", "cluttered.ts", "board[19][0] = 0;", "TypeError: Cannot set");
}

#[test]
fn endless_recursion_is_reported_in_the_languages_own_words() {
    let cases = [
        ("python3", "cluttered.py", "self.snakesAndLadders(board)", "RecursionError"),
        (
            "gcc",
            "cluttered.c",
            "volatile int deeper = snakesAndLadders(board, n, boardColSize);",
            "AddressSanitizer: stack-overflow",
        ),
        ("javac", "Cluttered.java", "snakesAndLadders(board);", "java.lang.StackOverflowError"),
        (
            "node",
            "cluttered.js",
            "(function deeper() { deeper(); })();",
            "RangeError: Maximum call stack",
        ),
        ("go", "cluttered.go", "snakesAndLadders(board)", "fatal error: stack overflow"),
        (
            "rustc",
            "cluttered.rs",
            "std::hint::black_box(Self::snakes_and_ladders(board.clone()));",
            "fatal runtime error: stack overflow",
        ),
    ];
    for (_, file, call, error) in cases.into_iter().filter(|(program, ..)| is_in_this_run(program))
    {
        let (run, _) = judge_rare_fault(file, call);
        assert!(run.json()["detail"].as_str().unwrap().starts_with(error), "{run:?}");
    }
}

#[test]
fn what_was_printed_before_a_crash_is_kept_and_is_not_taken_for_its_error() {
    let cases = [
        (
            "python3",
            "cluttered.py",
            "print('panic: Assertion 7'); deque().popleft()",
            "IndexError: pop from an empty deque",
        ),
        (
            "gcc",
            "cluttered.c",
            r#"puts("panic: Assertion 7"); assert(n < 0);"#,
            "Assertion `n < 0' failed",
        ),
        (
            "javac",
            "Cluttered.java",
            r#"System.out.print("panic: Assertion 7"); new LinkedList<>().pop();"#,
            "java.util.NoSuchElementException",
        ),
        ("node", "cluttered.js", "console.error('panic: Assertion 7'); throw 'up';", "up"),
    ];
    for (_, file, code, error) in cases.into_iter().filter(|(program, ..)| is_in_this_run(program))
    {
        let report = judge_rare_fault(file, code).0.json();
        assert!(report["detail"].as_str().unwrap().starts_with(error), "{report}");
        assert!(report["printed"].as_str().unwrap().ends_with("panic: Assertion 7"), "{report}");
    }
}

#[test]
fn a_rust_solution_needs_no_struct_or_imports_of_its_own() {
    let source = solution("cluttered.rs");
    let bare =
        source.replace("struct Solution;", "").replace("use std::collections::VecDeque;", "");
    assert!(
        Desk::new()
            .write("s.rs", bare)
            .run("judge s.rs -c 50")
            .ok()
            .starts_with("Accepted: right on 50 boards")
    );
}

#[test]
fn a_missing_toolchain_or_an_unknown_language_is_trouble() {
    let desk = Desk::new();
    desk.write("s.java", "class Solution { int snakesAndLadders; }").write("s.zz", "package main");
    Run::of(desk.snlgen("judge s.java").env("PATH", ""), "")
        .refuses("javac was not found; install a JDK");
    desk.run("judge s.java --toolchain ./absent").refuses("./absent was not found");
    desk.run("judge s.zz").refuses("--language");
    desk.run("judge -- ./absent").refuses("cannot run ./absent");
}

#[cfg(unix)]
#[test]
fn a_command_is_judged_in_each_format() {
    together(["grid", "leetcode", "jsonl", "hackerrank", "baekjoon"], |format| {
        let desk = Desk::new();
        let judge = |edit: &str| {
            let script = format!(
                r#""$0" solve --from {format} | sed -e 's/.*"rolls":\([-0-9]*\).*/ \1/' -e '{edit}'; printf '\r\n'"#
            );
            Run::of(
                desk.snlgen(&format!("judge --json -c 60 --shrink-time 1 -f {format} -- sh -c"))
                    .args([&script, crate::support::SNLGEN]),
                "",
            )
        };
        assert_eq!(judge("").exits(0).json()["boards_run"], 60);
        let report = judge("s/^ 3$/three/").exits(1).json();
        assert!(
            report["verdict"] == "wrong-answer"
                && report["expected"] == 3
                && report["got"] == "three",
            "{report}"
        );
    });
}
