//! Solutions in the forms that people have them, and what the judge cannot run.

use serde_json::Value;

use crate::support::{Desk, Run, is_in_this_run, judge_rare_fault, lacks, solution, with_fault};

fn judge(name: &str, source: &str, flags: &str) -> Run {
    Desk::new().write(name, source).run(&format!("judge {name} --json {flags}"))
}

fn pasted(name: &str, flags: &str) -> Run {
    judge(name, &crate::support::pasted(name), flags)
}

#[track_caller]
fn accepts(name: &str, source: &str, flags: &str) {
    assert_eq!(judge(name, source, &format!("-c 120 {flags}")).exits(0).json()["complete"], true);
}

fn detail(report: &Value) -> &str {
    report["detail"].as_str().unwrap()
}

#[test]
fn a_write_one_past_an_array_is_caught_at_its_line_unless_sanitizers_are_off() {
    if lacks("g++") {
        return;
    }
    let report = pasted("array-one-short.cpp", "--shrink-time 0").exits(1).json();
    let place = "AddressSanitizer: heap-buffer-overflow\nat array-one-short.cpp:6: ";
    assert!(detail(&report).starts_with(place), "{report}");

    let overflow = "volatile int big = INT_MAX; big += n;";
    assert!(
        detail(&judge_rare_fault("cluttered.c", overflow).0.exits(1).json())
            .starts_with("runtime error: signed integer overflow")
    );
    accepts("s.c", &with_fault("cluttered.c", overflow).0, "--no-sanitize");
}

#[cfg(unix)]
#[test]
fn a_compiler_without_sanitizers_is_used_and_that_is_said() {
    if lacks("gcc") {
        return;
    }
    let desk = Desk::new();
    desk.write("s.c", solution("cluttered.c"))
        .script("plain-cc", "case $* in *-fsanitize*) exit 1;; esac\nexec gcc \"$@\"");
    let run = desk.run("judge s.c -c 120 --toolchain ./plain-cc").exits(0);
    assert!(run.err.contains("without AddressSanitizer"), "{run:?}");
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn the_time_budget_never_cuts_the_corpus_short() {
    if lacks("python3") {
        return;
    }
    let source = solution("pasted/wrong-and-slow.py").replace("0.3", "0.0005");
    let report = judge("s.py", &source, "--time 0 --shrink-time 0").exits(1).json();
    assert!(report["verdict"] == "wrong-answer" && report["board"].as_array().unwrap().len() == 20);
    assert_eq!(judge("s.py", &source, "-c 5").exits(0).json()["complete"], false);
}

#[test]
fn python_is_taken_in_each_form() {
    if lacks("python3") {
        return;
    }
    let right = solution("right.py");
    let method = right.split_once('\n').unwrap().1;
    let indented: String = right.lines().map(|line| format!("    {line}\n")).collect();
    accepts("s.py", &indented, "");
    accepts("s.py", &format!("import sys\n{indented}"), "");
    accepts("s.py", method, "");
    accepts("s.py", &format!("rows = json.loads(input())\nsize = len(rows)\n{right}"), "");
    let plain = method.replace("snakesAndLadders(self, ", "fewest(") + "    print(fewest(None))\n";
    accepts("s.py", &plain, "--function fewest");
    judge("s.py", &plain, "--function fastest").refuses("has no fastest");
    assert!(detail(&judge("s.py", &plain, "").exits(1).json()).contains("--function"));
    assert_eq!(pasted("top-left-guard.py", "").exits(1).json()["mistake"], "top-left-guard");
}

#[test]
fn python_2_is_told_from_python_3_and_judged() {
    if lacks("python3") {
        return;
    }
    let old = solution("pasted/python2.py");
    // To name a Python 3 is to ask for the imitation.
    let imitated = "--toolchain python3";
    accepts("s.py", &old, imitated);
    accepts("s.py", &old.replace("xrange", "range"), imitated);
    accepts("s.py", &old.replace("r=(t-1)/n;", "r=t-1; r/=n; print 'row', r;"), imitated);
    let new = old.replace("xrange", "range").replace("(t-1)/n", "math.ceil(t/n)-1");
    assert_eq!(judge("s.py", &new, "-c 120").exits(0).err, "");
    let wrong = judge("s.py", &old.replace("s+6", "s+5"), imitated);
    assert_eq!(wrong.json()["mistake"], "die-stops-at-5");

    let true_division = solution("right.py").replace("n = len(board)", "n = len(board[0 / 1])");
    assert_eq!(judge("s.py", &true_division, "").exits(1).json()["verdict"], "runtime-error");
}

#[test]
fn javascript_is_taken_in_each_form() {
    if lacks("node") {
        return;
    }
    for name in ["class-form.js", "uses-deque.js", "reads-stdin-below.js"] {
        pasted(name, "-c 120").exits(0);
    }
    let deque = solution("pasted/uses-deque.js");
    let imports =
        "import fs from 'node:fs';\nimport { Deque as Line } from '@datastructures-js/deque';\n";
    accepts(
        "s.mjs",
        &format!("{imports}{}fs.readFileSync(0);", deque.replace("Deque", "Line")),
        "",
    );
    accepts("s.js", &deque.replace("var snakesAndLadders", "exports.fewest"), "--function fewest");
    let heaps = [
        ("MinPriorityQueue((s) => d[s])", "enqueue(v)", "dequeue()"),
        ("PriorityQueue((a, b) => d[a] - d[b])", "push(v)", "pop()"),
        ("MaxPriorityQueue({ priority: (s) => -d[s] })", "enqueue(v)", "dequeue().element"),
    ];
    for (make, add, take) in heaps {
        let source =
            deque.replace("Deque()", make).replace("pushBack(v)", add).replace("popFront()", take);
        accepts("s.js", &source.replace("q.pushBack(1); d[1]=0", "d[1]=0; q.enqueue(1)"), "");
    }
}

#[test]
fn typescript_is_taken() {
    if !lacks("node") && !lacks("esbuild") {
        pasted("typed.ts", "-c 120").exits(0);
    }
}

#[test]
fn a_language_that_we_lack_is_trouble_with_a_way_forward() {
    let php = "<?php\nclass Solution {\n  function snakesAndLadders($board) { return -1; }\n}";
    let scala = "object Solution { def snakesAndLadders(board: Array[Array[Int]]): Int = -1 }";
    for (name, source) in [("s.php", php), ("s.txt", php), ("s.scala", scala), ("s.txt", scala)] {
        judge(name, source, "").refuses("snlgen judge -f leetcode -- COMMAND");
    }
    let notes = format!("# 909\n\nA search.\n\n```python\n{}```\n", solution("right.py"));
    judge("README.md", &notes, "").refuses("is Markdown");
}

#[test]
fn a_library_that_we_lack_is_trouble_and_no_verdict() {
    if !lacks("python3") {
        let unused = format!("from absent_library import deque as line\n{}", solution("right.py"));
        accepts("s.py", &unused, "");
        judge("s.py", &unused.replace("deque(", "line("), "").refuses("absent_library");
    }
    let cases = [
        ("python3", "cluttered.py", "import absent_library"),
        ("node", "cluttered.js", "require('absent_library').run();"),
        ("g++", "cluttered.cpp", "\n#include <absent_library.h>"),
        ("javac", "Cluttered.java", "org.absent_library.Tool.run();"),
        ("rustc", "cluttered.rs", "absent_library::run();"),
    ];
    for (_, name, line) in cases.into_iter().filter(|(program, ..)| is_in_this_run(program)) {
        judge(name, &with_fault(name, line).0, "").refuses("absent_library");
    }
}
