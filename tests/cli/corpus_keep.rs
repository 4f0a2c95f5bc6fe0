//! A corpus that grows: `judge --save`, and then `corpus build --keep`.

use std::fs;

use serde_json::json;

use crate::support::{Desk, answer, data, lacks, records, snlgen, solution};

const REBUILD: &str = "corpus build --keep c.jsonl -o c.jsonl";
const MINE: &str = r#"{"board":[[-1,2],[-1,4]],"name":"mine","ticket":{"id":17}}"#;

#[test]
fn saved_and_found_boards_say_why_they_are_there_and_a_rebuild_changes_nothing() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let rare = |condition: &str| {
        solution("right.py").replace("return rolls", &format!("return rolls + ({condition})"))
    };
    desk.write("wrong/odd.py", solution("top_left_goal.py"));
    desk.write("rare.py", rare("n == 7 and board[3][3] == 9"));
    desk.run(REBUILD).exits(0);
    desk.run("judge wrong/odd.py --save c.jsonl").exits(1);
    let saved = records(&desk.read("c.jsonl")).pop().unwrap();
    let (expected, got) = (answer(&saved["board"]), saved["got"].as_i64().unwrap());
    assert_eq!(json!([saved["name"], saved["expected"]]), json!(["odd-top-left-goal", expected]));
    let why = format!("odd.py: expected {expected}, got {got}. ");
    assert!(got != expected && saved["why"].as_str().unwrap().starts_with(&why), "{saved}");

    let with_saved = desk.read("c.jsonl");
    desk.run("corpus build -o c.jsonl").refuses("--keep");
    desk.run(&format!("{REBUILD} --against rare.py")).exits(0);
    let grown = desk.read("c.jsonl");
    assert!(grown.starts_with(&with_saved) && grown.lines().count() == 102);
    for flags in ["", "--against rare.py"] {
        desk.run(&format!("{REBUILD} {flags}")).exits(0);
        assert!(desk.read("c.jsonl") == grown);
    }
    desk.run(&format!("{REBUILD} -c 5 --seed 1")).exits(0);
    assert!(desk.read("c.jsonl").lines().skip(5).eq(grown.lines().skip(100)));
}

#[test]
fn a_built_record_that_was_edited_in_any_way_is_kept() {
    let (desk, corpus) = (Desk::new(), snlgen("corpus build").ok());
    let first = corpus.lines().next().unwrap();
    assert!(first.contains("[[-1,-1],[-1,-1]]"));
    for (old, new, boards) in [
        ("}", r#","by":"me"}"#, 100),
        (r#""why":""#, r#""why":"Mine. "#, 100),
        (r#""name":""#, r#""name":"my-"#, 100),
        ("[[-1,-1],[-1,-1]]", "[[-1,3],[-1,2]]", 101),
    ] {
        let edited = first.replace(old, new);
        desk.write("c.jsonl", corpus.replacen(first, &edited, 1)).run(REBUILD).exits(0);
        let rebuilt = records(&desk.read("c.jsonl"));
        let place = if boards == 100 { 0 } else { 100 };
        assert_eq!((rebuilt.len(), &rebuilt[place]), (boards, &records(&edited)[0]));
    }
}

#[test]
fn a_corpus_of_an_earlier_release_is_replaced_and_its_saved_board_kept() {
    let (desk, new) = (Desk::new(), snlgen("corpus build").ok());
    // That release made it by `corpus build --seed 1 -c 12`, and then by `judge --save`.
    let old = fs::read_to_string(data("corpus-0.1.0.jsonl")).unwrap();
    let (built, saved) = old.trim_end().rsplit_once('\n').unwrap();
    desk.write("c.jsonl", built).run("corpus build -o c.jsonl").exits(0);
    desk.write("c.jsonl", &old).run("corpus build -o c.jsonl").refuses("--keep");
    desk.run(REBUILD).exits(0);
    assert!(desk.read("c.jsonl") == format!("{new}{saved}\n"));
}

#[test]
fn kept_boards_go_into_any_format_and_last() {
    let desk = Desk::new();
    desk.write("mine.jsonl", MINE).run("corpus build -c 3 --keep mine.jsonl --tests t").exits(0);
    assert_eq!(desk.read("t/004.in"), "2\n-1 2\n-1 4\n");
    desk.run("corpus build -c 2 --keep t --tests t --force").exits(0);
    assert_eq!((desk.read("t/003.in").as_str(), desk.list("t").len()), ("2\n-1 2\n-1 4\n", 6));

    desk.write("ladder.txt", "1 1\n4 56\n97 20\n");
    let file = desk.run("corpus build -f hackerrank --keep ladder.txt").ok();
    assert!(file.starts_with("10\n") && file.ends_with("\n1\n4 56\n1\n97 20\n"));
}

#[test]
fn what_cannot_be_carried_over_whole_is_refused() {
    let desk = Desk::new();
    for (text, flags, words) in [
        (MINE, "-f leetcode", "would not write again"),
        (MINE, "--site baekjoon", "takes only 10 x 10"),
        (&format!("# mine\n{MINE}"), "", "holds text"),
        (&MINE.replace("ticket", "path"), "", "\"path\" anew"),
        (
            &MINE.replace("\"name\"", "\"rolls\":9,\"name\""),
            "",
            "c.jsonl:1: the record says 9 rolls",
        ),
        (&MINE.replace("4]]", "5]]"), "--force", "c.jsonl:1:"),
    ] {
        desk.write("c.jsonl", text).run(&format!("{REBUILD} {flags}")).refuses(words);
        assert_eq!(desk.read("c.jsonl"), text);
    }
    desk.run("corpus build --keep mistyped.jsonl").refuses("cannot read mistyped.jsonl");
}

#[test]
fn a_board_that_some_corpus_has_had_is_kept_if_the_user_added_it() {
    for (flags, file) in [("", "c.jsonl"), ("-f leetcode", "c.txt")] {
        let desk = Desk::new();
        let build = format!("corpus build {flags} -o {file}");
        desk.run(&build).exits(0);
        desk.write(
            file,
            desk.read(file) + "[[-1,-1],[-1,3]]\n[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n",
        );
        desk.run(&build).refuses("--keep");
        desk.run(&format!("{build} --keep {file}")).exits(0);
        assert_eq!(desk.read(file).lines().count(), 102);
    }
}

#[test]
fn added_boards_do_not_change_which_boards_a_count_builds() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let rare = "return rolls + (n == 7 and board[3][3] == 9)";
    desk.write("rare.py", solution("right.py").replace("return rolls", rare));
    let build = format!("{REBUILD} -c 5 --against rare.py");
    desk.run(&build).exits(0);
    let strong = desk.run("-n 20 -d 300 --style wild --seed 1 -c 3").ok();
    let grown = desk.read("c.jsonl") + &strong;
    desk.write("c.jsonl", &grown).run(&build).exits(0);
    assert!(grown.lines().count() == 9 && desk.read("c.jsonl") == grown);
}
