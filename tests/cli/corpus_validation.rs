//! `corpus grade` on the files of a test set: their format, and which answers belong to which test.

use serde_json::{Value, json};

use crate::support::{Desk, Run, data};

const GRID: &str = "3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1\n";
/// Its answer is 1.
const SMALL: &str = "2\n-1 -1\n-1 3\n";

fn grade(files: &[(&str, &str)], words: &str) -> Value {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| _ = desk.write(name, text));
    desk.run(&format!("corpus grade --json {words}")).exits(1).json()
}

fn sentences(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|sentence| sentence.as_str().unwrap()).collect()
}

/// Where each fault is, as `FILE:LINE`.
fn places(list: &Value) -> Vec<&str> {
    sentences(list).into_iter().map(|fault| fault.split(": ").next().unwrap()).collect()
}

#[test]
fn one_malformed_file_fails_a_set_that_is_otherwise_perfect() {
    let desk = Desk::new();
    desk.run("corpus build --tests tests").exits(0);
    assert!(desk.run("corpus grade tests").ok().contains("grid, in 100 test files, with no fault"));
    for (name, place) in [("commas", "in:2"), ("trailing", "in:5"), ("padded-answer", "ans:1")] {
        let file = |extension| data(&format!("test-files/{name}.{extension}"));
        let run =
            Run::of(desk.snlgen("corpus grade tests").args([file("in"), file("ans")]), "").exits(1);
        assert!(run.err.contains(&format!("{name}.{place}: ")), "{run:?}");
        assert!(
            run.out.contains("not valid, with 1 fault") && !run.out.contains("100%"),
            "{run:?}"
        );
    }
}

#[test]
fn whatever_snlgen_writes_as_tests_is_valid_in_that_format_and_in_no_other() {
    let formats = ["grid", "leetcode", "jsonl", "jumps", "hackerrank", "baekjoon"];
    let desk = Desk::new();
    for written in formats {
        desk.run(&format!("-d 4..6 -c 3 --seed 1 -f {written} --tests {written}")).exits(0);
        let found = desk.run(&format!("corpus grade --json {written}")).json();
        assert_eq!(
            json!([found["format"], found["valid"], found["boards"]]),
            json!([written, true, 3])
        );
        for asked in formats {
            let found = desk.run(&format!("corpus grade --json -f {asked} {written}")).json();
            assert_eq!(found["malformed"] == json!([]), asked == written, "{asked} {written}");
        }
    }
    let mixed = desk.run("corpus grade --json grid baekjoon/002.in").json();
    assert_eq!(places(&mixed["malformed"]), ["baekjoon/002.in:1"]);
    let other_site = desk.run("corpus grade --json --site baekjoon hackerrank/001.in").json();
    assert_eq!(places(&other_site["malformed"]), ["hackerrank/001.in:1"]);
}

#[test]
fn each_departure_from_a_format_is_named_with_its_line() {
    #[rustfmt::skip]
    let cases: &[(&str, &str, &[usize], &str)] = &[
        ("grid", "", &[1], "ends here"),
        ("grid", "-1 -1\n-1 -1\n", &[1], "it is for the size"),
        ("grid", "1\n2\n-1 -1\n-1 -1\n", &[1], "the size is 1"),
        ("grid", "21\n", &[1], "the size is 21"),
        ("grid", "-2\n", &[1], "negative"),
        ("grid", "n = 2\n-1 -1\n-1 -1\n", &[1], "\"n\" is no plain integer"),
        ("grid", "2\n-1 -1\n", &[2], "ends here"),
        ("grid", "2\n-1 -1\n-1\n", &[3], "has 1 number"),
        ("grid", "2\n-1 -1\n-1 -1\n-1 -1\n", &[4], "follows the last board"),
        ("grid", "2\n-1 -1\n-1 -1\n4\n", &[4], "ends here"),
        ("grid", "2\n-1 -1\n-1 -1\n\n", &[4], "blank"),
        ("grid", "2\n\n-1 -1\n-1 -1\n", &[2], "blank"),
        ("grid", "2\n-1 -1 \n-1  -1\n", &[2], "(also line 3)"),
        ("grid", "2\n-1\t-1\n-1 -1\n", &[2], "one space"),
        ("grid", "2\n-1\u{a0}-1\n-1 -1\n", &[2], "one space"),
        ("grid", "2\n-1 +3\n-1 03\n", &[2, 3], "no plain integer"),
        ("grid", "2\n-1 \u{2212}1\n-1 3.0\n", &[2, 3], "no plain integer"),
        ("grid", "2\n-1 -1 # top\n-1 -1\n", &[2], "\"#\""),
        ("grid", "2\n-1 -1\n-1 0\n", &[3], "holds 0"),
        ("grid", "2\n3 -1\n-1 -1\n", &[2], "is the goal"),
        ("grid", "\u{feff}2\n-1 -1\n-1 -1\n", &[1], "byte order mark"),
        ("grid", "2\r-1 -1\r-1 -1\r", &[1], "CR alone"),
        ("baekjoon", "1 1\n4 56\n", &[2], "ends here"),
        ("baekjoon", "1 1\n97 20\n4 56\n", &[2, 3], "is due here"),
        ("baekjoon", "1 1\n4 156\n97 20\n", &[2], "from 1 to 100"),
        ("baekjoon", "2 1\n4 56\n4 57\n97 20\n", &[3], "4"),
        ("baekjoon", "1 1\n4 56\n97 20\n1 1\n4 56\n97 20\n", &[4], "follows the last board"),
        ("hackerrank", "2\n1\n4 56\n1\n97 20\n", &[5], "ends here"),
        ("hackerrank", "1\n1\n4,56\n1\n97 20\n", &[3], "no plain integer"),
        ("hackerrank", &format!("11\n{}", "1\n4 56\n1\n97 20\n".repeat(11)), &[1], "10 boards at most"),
        ("leetcode", "board = [[-1,-1],[-1,-1]]\n", &[1], "JSON matrix"),
        ("leetcode", "[[-1,-1],[-1,-1]]\n[[-1,-1],[-1,7]]\n", &[2], "holds 7"),
    ];
    for &(format, text, lines, words) in cases {
        let faults = grade(&[("t.in", text)], &format!("-f {format} t.in"))["malformed"].take();
        let expected = Vec::from_iter(lines.iter().map(|line| format!("t.in:{line}")));
        assert!(
            places(&faults) == expected && sentences(&faults)[0].contains(words),
            "{text:?}: {faults}"
        );
    }
}

#[test]
fn answers_are_found_in_the_usual_layouts() {
    for (test, answers, named) in [
        ("t/005.in", "t/005.out", "t"),
        ("t/005.txt", "t/005.ans", "t"),
        ("t/input005.txt", "t/output005.txt", "t"),
        ("t/input005.txt", "t/output005.txt", "t/input005.txt"),
        ("t/Input_5.TXT", "t/Expected-Output_5.TXT", "t"),
        ("t/sample_input.txt", "t/sample_answer.txt", "t"),
        ("t/5.in.txt", "t/5.out.txt", "t"),
        ("t/grader.in.5", "t/grader.out.5", "t"),
        ("t/05", "t/05.a", "t"),
        ("t/no-answer.txt", "t/no-answer.ans", "t"),
        ("t/in/5.txt", "t/out/5.txt", "t"),
        ("t/in/5.in", "t/out/5.out", "t/in t/out"),
        ("t/in/5.txt", "t/out/5.txt", "t/in"),
        ("in/5", "out/5", "in/5"),
        ("t/input/input05.txt", "t/output/output05.txt", "t"),
        ("t/in/big/5.txt", "t/out/big/5.txt", "t"),
        ("t/in/big/5.txt", "t/out/big/5.txt", "t/in"),
        ("out/5.in", "out/5.ans", "out"),
    ] {
        for (answer, wrong) in [("2\n", vec![]), ("3\n", vec![format!("{answers}:1")])] {
            let found = grade(&[(test, GRID), (answers, answer)], named);
            assert_eq!(places(&found["wrong_answers"]), wrong, "{test}");
            let counts = json!([found["test_files"], found["answer_files"], found["unpaired"]]);
            assert_eq!(counts, json!([1, 1, []]), "{test}");
        }
    }
}

#[test]
fn answers_that_fit_no_single_test_make_a_set_invalid() {
    for (tests, answers, named) in [
        (&["t/1.in"][..], "t/2.ans", "t"),
        (&["t/1.in"], "t/01.ans", "t"),
        (&["t/case1.txt"], "t/result1.txt", "t"),
        (&["t/a/1.in"], "t/b/1.out", "t"),
        (&["t/in/1.txt"], "t/out/2.txt", "t/in"),
        (&["t/in1.txt", "t/input1.txt"], "t/output1.txt", "t"),
    ] {
        let files = tests.iter().map(|&test| (test, GRID)).chain([(answers, "2\n")]);
        let found = grade(&Vec::from_iter(files), named);
        assert_eq!((places(&found["unpaired"]), &found["valid"]), (vec![answers], &json!(false)));
    }
    // These are another test's answers, a program and notes.
    let files = [
        ("1.in", GRID),
        ("2.in", SMALL),
        ("2.ans", "1\n"),
        ("a.out", "\x7fELF\0"),
        ("input.md", "Hi"),
    ];
    assert!(["1.in", "."].iter().all(|named| grade(&files, named)["valid"] == true));
}

#[test]
fn what_is_only_doubtful_gets_a_note() {
    let notes = |files: &[(&str, &str)]| {
        let mut found = grade(files, "t");
        assert_eq!(found["valid"], true, "{found}");
        found["notes"].take()
    };
    assert_eq!(notes(&[("t/1.in", GRID), ("t/2.in", SMALL)]), json!([]));
    assert_eq!(
        notes(&[("t/1.in", GRID), ("t/2.in", GRID)]),
        json!([
            "Repeated boards: t/2.in repeats t/1.in.",
            "Every answer is 2, so a program that always prints it would pass."
        ])
    );
    assert_eq!(
        notes(&[("t/1.in", &GRID.replace('\n', "\r\n")), ("t/1.ans", "2"), ("t/2.in", SMALL)]),
        json!([
            "Lines end with CRLF, which some programs misread, in t/1.in.",
            "The last line has no newline in t/1.ans.",
            "No answer file was found for t/2.in."
        ])
    );
}

#[test]
fn no_fault_is_left_out_of_the_verdict_for_where_it_is() {
    let plain = "2\n-1 -1\n-1 -1\n";
    let record = grade(&[("c.jsonl", "{\"board\":[[-1,-1],[-1,-1]],\"rolls\":9}\n")], "c.jsonl");
    assert!(record["valid"] == false && places(&record["wrong_answers"]) == ["c.jsonl:1"]);

    let first_line = grade(&[("t/1.txt", plain), ("t/2.txt", &format!("\n{plain}"))], "t");
    assert_eq!(places(&first_line["malformed"]), ["t/2.txt:1"]);
    let cut_off = grade(&[("t/1.txt", plain), ("t/2.txt", "2\n-1 -1\n")], "t");
    assert_eq!(places(&cut_off["malformed"]), ["t/2.txt:2"]);

    let in_rows =
        grade(&[("t/input1.txt", &plain.repeat(4)), ("t/output1.txt", "1 1\n1 2\n")], "t");
    assert_eq!(places(&in_rows["wrong_answers"]), ["t/output1.txt:2"]);
    let unread = grade(&[("1.in", "2\n-1 9\n-1 -1\n"), ("1.ans", "999\n")], "1.in");
    assert_eq!(unread["answer_files"], 0);
}
