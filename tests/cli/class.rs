//! A class set: making it, keeping its answers, and marking it.

use crate::support::{Desk, Run, lacks, records, snlgen};

/// Square 2 is a ladder to 14. The shortest games are 1 2, and three rolls will walk it.
const BOARD: &str = "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,14,-1,-1]]\n";

#[test]
fn thirty_sets_have_a_page_each_and_a_short_key_that_alone_tells_the_seed() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    let request = "--level easy..expert -c 4 --students 30 --seed 4242";
    let run = desk.run(&format!("{request} -o class.pdf --key key.pdf --key key.jsonl")).exits(0);
    assert!(run.err.contains(request), "{run:?}");
    let text = |name| Run::of(desk.program("pdftotext").args(["-layout", name, "-"]), "").ok();
    let (class, key) = (text("class.pdf"), text("key.pdf"));
    let pages: Vec<&str> = class.split_terminator('\x0c').collect();
    assert!(pages.len() == 30 && pages[29].contains("Set 30") && pages[29].contains("Puzzle 1"));
    assert!(
        ["4242", "snlgen", "expert"].iter().all(|word| !class.contains(word) && key.contains(word))
    );
    assert!(key.matches('\x0c').count() <= 2 && key.matches("medium").count() == 30);

    let key = records(&desk.read("key.jsonl"));
    assert_eq!(
        key.iter()
            .map(|record| record["board"].to_string())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        120
    );
    assert!(key[6]["set"] == 2 && key[6]["puzzle"] == 3 && key[6]["level"] == "hard");
    assert!(
        desk.run("mark key.jsonl key.jsonl")
            .ok()
            .ends_with("Set 30: 4 of 4 right\nIn all: 120 of 120 right\n")
    );
    desk.run("-d 7 -o a.pdf --key ./a.pdf").refuses("a file of its own");
    desk.run("-d 7 --key a.doc").refuses("FILE.pdf for a table");
}

#[test]
fn text_keeps_a_hidden_answer_until_it_is_asked_for() {
    for request in ["--level hard -d 7", "-d 7 --shuffle"] {
        let text = |flags: &str| snlgen(&format!("{request} --seed 4242 -f text {flags}")).ok();
        assert!(
            !text("").contains("rolls")
                && !text("").contains("4242")
                && text("--answers").contains("7 rolls")
        );
    }
}

#[test]
fn each_kind_of_answer_gets_its_result() {
    let cases = [
        ("2", "right"),
        ("1 2", "right"),
        ("6, 6, 3", "longer"),
        ("1 3", "illegal"),
        ("1 7", "illegal"),
        ("1 2 1", "illegal"),
        ("6 6", "wrong"),
        ("3", "wrong"),
        ("no way through", "wrong"),
        ("", "missing"),
        ("dice: 1", "wrong"),
    ];
    let desk = Desk::new();
    desk.write("p", BOARD.repeat(cases.len() + 1))
        .write("a", cases.map(|case| case.0).join("\r\n"));
    let marks = records(&desk.run("mark --json p a").exits(1).out);
    let results: Vec<_> = marks.iter().map(|mark| mark["result"].as_str().unwrap()).collect();
    assert_eq!(results, [&cases.map(|case| case.1)[..], &["missing"]].concat());
    assert_eq!([&marks[3]["roll"], &marks[5]["roll"]], [2, 3]);
    assert!(
        desk.run("mark p a")
            .out
            .contains("Puzzle 4: illegal: roll 2 is a 3 from 14, which passes the goal")
    );
}

#[test]
fn any_shortest_game_is_right_and_a_spreadsheet_is_summed_up_by_set() {
    let desk = Desk::new();
    desk.write("p", format!("{BOARD}[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]"));
    desk.write("a.csv", "Week 3\nSet;Puzzle;Rolls;Dice\nA;2;;2 6\nA;1;2;12\n;;;\nB;2;3;\"4, 4\"\n");
    let expected = "Set A: 2 of 2 right\nSet B: 0 of 2 right\n  Puzzle 1: missing\n  \
                    Puzzle 2: wrong: it says 3, but the fewest is 2\nIn all: 2 of 4 right\n";
    assert_eq!(desk.run("mark p a.csv").exits(1).out, expected);
    let faults = [
        ("2\n2\n2", "a:3: this answer matches none"),
        ("two", "a:1: \"two\" is not a whole"),
        ("puzzle,rolls\n1,2\n1,3", "a:3: line 2 answers the same"),
    ];
    for (answers, message) in faults {
        desk.write("a", answers).run("mark p a").refuses(message);
    }
}

#[test]
fn distinct_says_when_it_cannot_reach_its_count() {
    let dry = snlgen("-n 4 -d 2..3 -c 5000 --distinct --seed 1").exits(2);
    assert!(dry.err.contains(&format!("ran dry after {} boards", dry.out.lines().count())));
    let late =
        snlgen(&format!("-n 2 -d 1 -c 9 --distinct --seed 1 --start {}", u64::MAX - 9)).exits(2);
    assert!(late.err.contains("the last index"), "{late:?}");
}
