//! Reports, pinned whole: nothing in them may depend on the machine's speed.

use std::fs;

use crate::support::{Desk, data, lacks, records, solution, together, with_fault};

fn case(name: &str) -> String {
    solution(&format!("reports/{name}"))
}

#[test]
fn a_class_gets_the_pinned_feedback() {
    if lacks("python3") {
        return;
    }
    let (desk, right) = (Desk::new(), solution("right.py"));
    for entry in fs::read_dir(data("solutions/reports")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".py") {
            desk.write(&format!("class/{name}"), case(&name));
        }
    }
    desk.write("class/always-0.py", case("always-minus-1.py").replace("-1", "0"))
        .write(
            "class/an-object.py",
            case("always-minus-1.py")
                .replace("-1", "print(__file__, __import__('os').getcwd()) or object()"),
        )
        .write("class/two-too-high.py", right.replace("return rolls", "return rolls + 2"))
        .write("class/endless.py", right.replace("return -1", "while n:\n            n += 1"))
        .write(
            "class/rarely-wrong.py",
            right.replace("return rolls", "return rolls + (n == 5 and rolls == 4)"),
        );
    // The note on an old Python depends on the machine.
    desk.run("judge class --time-limit 0.5 --feedback feedback").exits(1);
    let texts =
        desk.list("feedback").into_iter().map(|name| desk.read(&format!("feedback/{name}")));
    let text = String::from_iter(texts);
    let lines = text.lines().filter(|line| !line.starts_with("The toolchain is older"));
    insta::assert_snapshot!("feedback", Vec::from_iter(lines).join("\n"));
}

#[test]
fn a_slow_solution_meets_the_same_boards_as_a_quick_one() {
    if lacks("python3") {
        return;
    }
    let (desk, quick) = (Desk::new(), solution("right.py"));
    let slow = quick.replace("seen = {1}", "seen = {1}; __import__('time').sleep(0.003)");
    desk.write("class/quick.py", quick).write("class/slow.py", slow);
    let rows = records(&desk.run("judge class --json").ok());
    let all = snlgen::corpus().len() + snlgen::internal::harness::BOARDS_PER_PASS;
    assert_eq!([&rows[0]["boards_run"], &rows[1]["boards_run"]], [all; 2]);
}

#[test]
fn a_solution_that_is_too_slow_gets_one_report_wherever_it_first_runs_out() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let report = |size| {
        let stuck = format!("seen = {{1}}; stuck = n >= {size}\n        while stuck: pass");
        desk.write("s.py", solution("right.py").replace("seen = {1}", &stuck));
        desk.run("judge s.py --json --time-limit 0.3 --report r.csv").exits(1).json()
    };
    let early = report(4);
    assert!(early["passed"] == 0 && early == report(11), "{early}");
}

#[test]
fn a_time_limit_shows_the_loop_that_was_running() {
    let cases = [
        (
            "python3",
            "cluttered.py",
            "while board:\n            size = len(board)\n            size += 1",
        ),
        (
            "javac",
            "Cluttered.java",
            "while (board.length > 0) {\nboard[0][0]++;\nboard[0][1]--;\n}",
        ),
        ("node", "cluttered.js", "while (board.length == 3) {\nboard[0][0]++;\nboard[0][1]--;\n}"),
    ];
    together(Vec::from_iter(cases.into_iter().filter(|it| !lacks(it.0))), |(_, file, code)| {
        let (source, line) = with_fault(file, code);
        let run =
            Desk::new().write(file, source).run(&format!("judge {file} --time-limit 0.5")).exits(1);
        assert!(run.out.contains(&format!("It was running {file}:{line}: while ")), "{run:?}");
    });
}

#[test]
fn a_whole_program_shows_its_running_line_too() {
    let cases = [
        ("python3", "s.py", "n = input()\nwhile n: pass\n"),
        ("node", "s.js", "const n = require('fs').readFileSync(0);\nwhile (n) {}\n"),
        (
            "javac",
            "s.java",
            "class Main { public static void main(String[] a) {\nwhile (System.in != null) {} } }",
        ),
    ];
    together(Vec::from_iter(cases.into_iter().filter(|it| !lacks(it.0))), |(_, file, source)| {
        let run = Desk::new()
            .write(file, source)
            .run(&format!("judge {file} --site baekjoon --time-limit 0.5"));
        assert!(run.out.contains(&format!("It was running {file}:2: while ")), "{run:?}");
    });
}

#[test]
fn a_row_gives_the_error_itself() {
    if lacks("python3") {
        return;
    }
    let (desk, right) = (Desk::new(), solution("right.py"));
    desk.write("class/a.py", right.replace("(self, ", "(")).write(
        "class/b.py",
        format!("first = int(open('absent').read())\n{}", right.replace("{1}", "{first}")),
    );
    let table = desk.run("judge class -c 1 --time 0").exits(1).out;
    assert!(
        table.contains("0/1  TypeError: ") && table.contains("0/1  FileNotFoundError: "),
        "{table}"
    );
}

#[test]
fn a_caret_on_line_1_is_under_its_column() {
    if !lacks("javac") {
        let run = Desk::new().write("s.java", case("error-on-line-1.java")).run("judge s.java");
        assert!(run.exits(1).out.contains("\nWeek 4 homework\n^\n"));
    }
}

#[test]
fn an_error_in_the_driver_is_told_as_another_signature() {
    let cases = [
        ("gcc", "s.c", "\nint snakesAndLadders(int n) { return n; }"),
        ("g++", "s.cpp", "class Solution {\nint snakesAndLadders(string s) { return 1; } };"),
        ("go", "s.go", "\nfunc snakesAndLadders(n int) int { return n }"),
        ("rustc", "s.rs", "\nfn snakes_and_ladders(b: &[Vec<i32>]) -> Option<u32> { None }"),
    ];
    for (_, file, source) in cases.into_iter().filter(|it| !lacks(it.0)) {
        let judge = |source: &str| {
            Desk::new().write(file, source).run(&format!("judge {file} --no-sanitize"))
        };
        judge(source).refuses(&format!("{file}, on line 2, has another signature"));
        let unclosed = judge(source.trim_end_matches([';', '}'])).exits(1).out;
        assert!(!unclosed.contains("snlgen"), "{unclosed}");
    }
}
