//! Whole programs, given as files.

use crate::support::{
    Desk, Run, answer, is_in_this_run, lacks, pasted, records, solution, together,
};

fn judge(name: &str, source: &str, flags: &str) -> Run {
    let desk = Desk::new();
    let run = desk.write(name, source).run(&format!("judge {name} {flags}"));
    assert_eq!(desk.list(""), [name], "temporary files stayed");
    run
}

#[test]
fn a_program_is_built_and_run_in_each_language() {
    let cases = [
        ("python3", "baekjoon-program.py"),
        ("gcc", "baekjoon-program.c"),
        ("g++", "baekjoon-program.cpp"),
        ("javac", "baekjoon-program.java"),
        ("node", "baekjoon-program.js"),
        ("esbuild", "baekjoon-program.ts"),
        ("go", "baekjoon-program.go"),
        ("rustc", "baekjoon-program.rs"),
    ];
    for (_, name) in cases.into_iter().filter(|(program, _)| is_in_this_run(program)) {
        let report = judge(name, &pasted(name), "--site baekjoon -c 6 --json").exits(0).json();
        assert_eq!(report["boards_run"], 6);
        let broken = judge(name, &format!("{}\n= = ;", pasted(name)), "--site baekjoon --json");
        let report = broken.exits(1).json();
        assert!(
            report["verdict"] == "compile-error" && report["detail"].to_string().contains(name),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_python_3_program_is_not_taken_for_python_2_and_is_supplied_with_nothing() {
    if lacks("python3") {
        return;
    }
    let after = |code| {
        judge(
            "s.py",
            &format!("{code}\n{}", pasted("baekjoon-program.py")),
            "--site baekjoon -c 1 --shrink-time 0",
        )
    };
    for code in ["from queue import Queue", "try: input = raw_input\nexcept NameError: pass"] {
        assert_eq!(after(code).exits(0).err, "");
    }
    assert!(after("input = sys.stdin.readline").exits(1).out.contains("NameError"));
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_wrong_program_gets_its_verdict_and_only_true_clues() {
    if lacks("python3") || lacks("g++") {
        return;
    }
    let too_short = pasted("baekjoon-program.c").replace("rolls[101]", "rolls[100]");
    let cases = [
        ("s.cpp", pasted("baekjoon-two-sweeps.cpp"), "wrong-answer"),
        (
            "s.py",
            pasted("baekjoon-skips-snakes.py") + "import sys; sys.stderr.write('here')",
            "wrong-answer",
        ),
        ("s.c", too_short, "runtime-error"),
    ];
    together(cases, |(name, source, verdict)| {
        let report = judge(name, &source, "--site baekjoon --json --shrink-time 1").exits(1).json();
        assert!(report["verdict"] == verdict && report["expected"] == answer(&report["board"]));
        assert!(!report["clues"].to_string().contains("by 1"), "{report}");
        assert_eq!(report["printed"] == "here", name == "s.py");
        assert_eq!(report["detail"].to_string().contains("at s.c:"), verdict == "runtime-error");
    });
}

#[test]
fn state_kept_between_test_cases_shows_with_an_input_that_repeats_it() {
    if lacks("python3") {
        return;
    }
    let (desk, flags) = (Desk::new(), "judge --site hackerrank");
    desk.write("s.py", pasted("hackerrank-keeps-jumps.py"));
    for subject in ["s.py", "-- python3 s.py"] {
        let report = desk.run(&format!("{flags} --json {subject}")).exits(1).json();
        assert!(
            report["verdict"] == "wrong-answer" && report["cause"] == "state-kept-between-calls"
        );
    }
    let text = desk.run(&format!("{flags} s.py")).exits(1).out;
    assert!(text.contains("State kept between test cases."), "{text}");
    let field = |label, next| text.split(label).nth(1).unwrap().split(next).next().unwrap().trim();
    let again = Run::of(desk.program("python3").arg("s.py"), field("Input:", "Expected:")).ok();
    assert_eq!(again.lines().nth(1), Some(field("Got:", "Cause:")));
}

#[test]
fn a_program_that_answers_one_test_case_is_not_said_to_keep_state() {
    if lacks("python3") {
        return;
    }
    let right = pasted("hackerrank-output-path.py");
    judge("s.py", &right, "--site hackerrank -c 200").exits(0);
    let text =
        judge("s.py", &format!("{}\n        break\n", right.trim_end()), "--site hackerrank")
            .exits(1)
            .out;
    assert!(text.contains("1 line for 2 test cases") && !text.contains("State"), "{text}");
}

#[test]
fn answers_that_the_site_would_take_for_other_text_are_wrong() {
    if lacks("python3") {
        return;
    }
    let right = pasted("baekjoon-program.py");
    for (form, got) in [("'+%d' % k", "+"), ("'0%d' % k", "0")] {
        let source = right.replace("print(k)", &format!("print({form})"));
        let report =
            judge("s.py", &source, "--site baekjoon --json --shrink-time 0").exits(1).json();
        assert_eq!(report["got"], format!("{got}{}", report["expected"]));
    }
    let on_one_line =
        pasted("hackerrank-output-path.py").replace("file=sink", "file=sink, end=' '");
    let text = judge("s.py", &on_one_line, "--site hackerrank").exits(1).out;
    assert!(text.contains("1 line for 2 test cases"), "{text}");
}

#[cfg(unix)]
#[test]
fn the_command_that_is_suggested_can_be_pasted() {
    if lacks("python3") {
        return;
    }
    let (desk, name) = (Desk::new(), "-Ann's $HOME (1) & co.py");
    desk.write(name, pasted("hackerrank-output-path.py"));
    let run = Run::of(desk.snlgen("judge").arg(format!("./{name}")), "").exits(2);
    let command = run.err.lines().find_map(|line| line.trim().strip_prefix("snlgen ")).unwrap();
    let script = format!(r#""$0" {command} -c 20"#);
    Run::of(desk.program("sh").args(["-c", &script, crate::support::SNLGEN]), "").exits(0);
}

#[test]
fn the_site_is_not_guessed() {
    let run = judge("s.py", &pasted("hackerrank-keeps-jumps.py"), "").exits(2);
    assert!(run.err.contains("--site hackerrank s.py") && run.err.contains("--site baekjoon s.py"));
}

#[test]
fn hackerranks_function_alone_is_no_program() {
    for flags in ["", "--site hackerrank"] {
        judge("s.py", &pasted("quickest-way-up-function.py"), flags).refuses("--site hackerrank");
    }
}

#[test]
fn a_class_of_programs_is_scored_on_the_sites_corpus() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/ann.py", pasted("hackerrank-output-path.py"))
        .write("class/bob.py", pasted("hackerrank-keeps-jumps.py"))
        .write("class/cat.py", solution("right.py"));
    let run = desk.run("judge class --site hackerrank --json --time 0").exits(1);
    let corpus = records(&desk.run("corpus build --site hackerrank").ok()).len();
    let scores = Vec::from_iter(records(&run.out).iter().map(|row| row["passed"] == corpus));
    assert_eq!(scores, [true, false, true]);
    assert!(run.err.contains("class/cat.py: It is judged as a function"), "{run:?}");
}
