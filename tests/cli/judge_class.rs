//! Several solutions at once.

use std::fs;

use crate::support::{Desk, data, lacks, records};

fn class() -> Desk {
    let desk = Desk::new();
    let solution = |name: &str| fs::read(data(&format!("solutions/{name}.py"))).unwrap();
    desk.write("class/a.py", solution("right"))
        .write("class/b/solution.py", solution("top_left_goal"))
        .write("class/c.py", "def snakesAndLadders(:")
        .write("class/notes.txt", "Due on Friday.");
    desk
}

#[test]
fn each_file_gets_a_row_and_a_score_on_the_same_boards() {
    if lacks("python3") {
        return;
    }
    let desk = class();
    let run = desk.run("judge class --json --save failed.jsonl").exits(1);
    assert!(run.err.contains("Passing over class/notes.txt"), "{run:?}");
    let (rows, all) = (records(&run.out), snlgen::corpus().len());
    let summary =
        |row: &serde_json::Value| format!("{} {}", row["file"], row["verdict"]).replace('"', "");
    assert_eq!(
        rows.iter().map(summary).collect::<Vec<_>>(),
        ["class/a.py accepted", "class/b/solution.py wrong-answer", "class/c.py compile-error"]
    );
    assert!(
        rows.iter().all(|row| row["of"] == all)
            && rows[0]["passed"] == all
            && rows[2]["passed"] == 0
    );
    // On an even board the top left cell is the goal, so this mistake is harmless there.
    let even = snlgen::corpus().iter().filter(|case| case.board.size() % 2 == 0).count();
    assert!((even..all).contains(&(rows[1]["passed"].as_u64().unwrap() as usize)));
    assert_eq!(records(&desk.read("failed.jsonl")).len(), 1);
}

#[test]
fn a_file_that_cannot_be_judged_stops_no_other() {
    if lacks("python3") {
        return;
    }
    let desk = class();
    let table =
        desk.write("d.kt", "fun x() {}").run("judge d.kt absent.py class -c 100").exits(2).out;
    let cells: Vec<Vec<&str>> =
        table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(cells[0], ["File", "Verdict", "Corpus", "Mistake"]);
    assert_eq!([cells[1][1], cells[2][1], cells[3][1]], ["not-judged", "not-judged", "accepted"]);
    assert!(cells[4][3] == "top-left-goal" && table.contains("1 of 5 accepted"), "{table}");
    let named = desk.run("judge class/a.py class/b/solution.py class/b/absent.py -c 1").exits(2);
    assert!(named.out.contains("class/b/absent.py    not-judged"), "{named:?}");
    fs::create_dir(desk.path("empty")).unwrap();
    desk.run("judge empty").refuses("holds no solution");
}
