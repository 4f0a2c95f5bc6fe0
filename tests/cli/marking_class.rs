//! `snlgen mark` on a whole class: its students, their files, the key and the grades.

use std::fs;

use crate::marking::{desk, letters, marked, scores};
use crate::support::{Desk, records};

/// Each student of the roster has the boards of `p`, in the file `key`.
fn class(roster: &[(&str, &str)]) -> Desk {
    let desk = desk();
    let (boards, mut key) = (records(&desk.read("p")), String::new());
    for (set, (student, id)) in (1..).zip(roster) {
        for (puzzle, board) in (1..).zip(&boards) {
            let gradebook = [["Student", student], ["ID", id]];
            key += &format!(
                "{}\n",
                serde_json::json!({"board": board, "set": set, "puzzle": puzzle, "student": student, "gradebook": gradebook})
            );
        }
    }
    desk.write("key", key);
    desk
}

/// The scores of the report.
fn graded(desk: &Desk, answers: &str) -> String {
    let run = desk.run(&format!("mark key {answers} --report g.csv"));
    let scores = scores(&desk.read("g.csv"));
    assert!(!scores.contains('?') || run.code == Some(2));
    scores
}

#[test]
fn a_row_is_one_students_or_holds_those_whose_it_may_be() {
    let roster = [
        ("Lee, Ann", "007"),
        ("Jóhn Smith", "8"),
        ("Alex Kim", "9"),
        ("Alex Kim", "10"),
        ("Li Na", "11"),
        ("Lina", "12"),
    ];
    let desk = class(&roster);
    for (rows, expected, note) in [
        ("ann  LEE,,,2\nJOHN SMITH,,,2\nlina,,,2", "1 1 - - - 1", ""),
        ("Annie,7,,2\nAlex Kim,10,,2\nAlex Kim,,3,9", "1 - 0 1 - -", ""),
        ("Ann Lee,555,,2\n,,2,2\nSmith,,2,9", "1 1 - - - -", ""),
        (
            "Jon Smith,,,2\nJohn Smith,,,9\nLina,,,9",
            "- ? - - - 0",
            "the nearest name is \"Jóhn Smith\"",
        ),
        (
            "Jon Smith,,,8\nJohn Smith,,,9\nZed Quux,,,2",
            "- 0 - - - -",
            "\"Zed Quux\" is not on the roster",
        ),
        ("Jack,,,2\nJohn Smith,,,9\nLina,,,2", "? ? ? ? ? 1", "\"Jack\" is not on the roster\n"),
        ("J.S.,,,2\nLina,,,2", "? ? ? ? ? 1", ""),
        ("Alex Kim,,,2", "- - ? ? - -", "fits more than one"),
        ("Ann Lee,,2,2", "? ? - - - -", "\"Ann Lee\" points to"),
        ("Annie Lee,8,,2", "? ? - - - -", "the nearest name is \"Lee, Ann\""),
        ("Ann Lee,8,,2", "? ? - - - -", "\"8\" points to"),
        ("Ann Lee,7,,9\nAnn Lee,555,,2", "? - - - - -", "may be two students"),
    ] {
        desk.write("a", format!("name,ID,set,q1\n{rows}"));
        assert_eq!(graded(&desk, "a"), expected, "{rows}");
        assert!(desk.run("mark key a").err.contains(note), "{rows}");
    }
    assert!(
        desk.run("mark key a")
            .out
            .contains("(set 1): no score yet\n  Puzzle 1: unreadable: a:3 is")
    );
    assert_eq!(graded(desk.write("a", "2\n3\n4\n"), "a"), "? ? ? ? ? ?");
    assert_eq!(graded(desk.write("a", "2\n3\n9\n".repeat(6)), "a"), "2 2 2 2 2 2");
}

#[test]
fn a_file_whose_name_fits_nobody_may_be_anyones() {
    let desk = class(&[("Ann Lee", "101"), ("Bob Ray", "102")]);
    desk.write("in/101 (1).txt", "2\n9\n9").write("in/Bob Ray.txt", "2\n3\n9");
    assert_eq!(graded(desk.write("in/my second try.txt", "2\n3\n9"), "in"), "? 2");
}

#[test]
fn with_many_strangers_no_order_matters() {
    let desk = class(&[("Ann Lee", "101"), ("Bob Ray", "102")]);
    let strangers = String::from_iter((0..100).map(|it| format!("Zed {it}x,9\n")));
    let scores = [format!("Yves Quux,2\n{strangers}"), format!("{strangers}Yves Quux,2\n")]
        .map(|rows| graded(desk.write("a", format!("Name,Q1\nAnn Lee,9\nBob Ray,2\n{rows}")), "a"));
    assert_eq!(scores, ["? 1", "? 1"]);
}

#[test]
fn a_shared_set_is_held_if_an_unused_one_would_score_more() {
    let desk = desk();
    // The one puzzle of set 1 takes 2 rolls, that of set 2 takes 3, and that of set 3 takes 4.
    let record = |(set, board)| {
        format!("{}\n", serde_json::json!({"board": board, "set": set, "puzzle": 1}))
    };
    desk.write("key", String::from_iter((1..).zip(records(&desk.read("p"))).map(record)));
    for (rows, expected) in [
        ("Ann,2,2\nBob,2,3", "- ? 1 -"),
        ("Ann,2,9\nBob,2,3", "- 0 1 -"),
        ("Ann,2,2", "- 0 -"),
        ("Ann,2,2\nBob,2,3\nCy,2,3\nDi,3,4", "- 0 1 1 1"),
    ] {
        assert_eq!(
            graded(desk.write("a", format!("Name,Set,Q1\n{rows}")), "a"),
            expected,
            "{rows}"
        );
    }
}

#[test]
fn the_best_attempt_counts_with_a_note() {
    let run = marked("Name,Q1,Q2,Q3\nAnn,2,9,idk\nann,,3,4\nAnn,9,9,\n").exits(0);
    assert!(letters(&run) == "rrr" && run.err.contains("Ann has several attempts"), "{run:?}");
    assert!(marked("Name,Q1,Q2\nAnn,2,\nAnn,,3\n").err.contains("Ann has several attempts"));
    assert!(!marked("Name,Puzzle,Rolls\nAnn,1,2\nAnn,2,3\n").err.contains("several"));
    assert_eq!(letters(&marked("Name,Q1\nAnn,9\nAnn,idk\n").exits(2)), "umm");
}

/// What the page copies for a student who has solved the first board of `p`, and no other.
fn copied(student: &str) -> String {
    // The fingerprint is FNV-1a of the 3 x 3 board as LeetCode writes it. It must never change.
    let saved = r#""fingerprint":"6cdf5286c54fd597","saved":"2026-12-01T09:00:00.000Z""#;
    format!(
        "{{\"student\":\"{student}\",\"puzzle\":1,\"dice\":[6,2],{saved}}}\n{{\"student\":\"{student}\",\"puzzle\":2,\"dice\":null,\"fingerprint\":\"0\"}}"
    )
}

#[test]
fn copied_text_is_found_wherever_it_was_pasted() {
    let text = copied("Ann {Lee}");
    let cell = format!("\"{}\"", text.replace('"', "\"\""));
    let html = text.replace('"', "&quot;").replace("Ann ", "Ann&nbsp;").replace('\n', "<br>");
    for (file, answers) in [
        ("a.txt", format!("Hello {{class 7}}, it took 3 tries :-}}\n{text} {{bye 42")),
        ("a.txt", format!("See {}", text.replace('\n', "").replace("Ann ", "Ann\n"))),
        ("a.txt", text.replace("{\"", "{“").replace("\":", "”:")),
        ("a.csv", format!("When,What\n9:00,\"{}\"", text.replace('"', "\"\""))),
        (
            "a.csv",
            format!("Email,Name,Paste\nx@y,Ann Lee,\"no. 1: {}\"", text.replace('"', "\"\"")),
        ),
        (
            "Ann Lee_5_assignsubmission_onlinetext/onlinetext.html",
            format!("<body><p>Week 3</p><p>{html}</p>"),
        ),
        (
            "leeann_101_text.html",
            format!("<head><title>W3</title></head><h1>W3: Ann</h1><div>{html}</div>"),
        ),
        ("anon_aB3dE_9001_Puzzles.txt", text.clone()),
        ("Participant_900_assignsubmission_file/a.txt", text.clone()),
        ("a.txt", format!("Puzzle 1 took me 5 tries\n{text}")),
        ("a.txt", text.replace("{\"", "{„").replace(",\"", ",„").replace("\":", "“:")),
        ("a.csv", format!("Name,Answers\nAnn Lee,{cell}")),
        ("a.csv", format!("Name,Question 1,Response 1,Time\nAnn Lee,Paste all 3,{cell},9:00")),
        ("a.csv", format!("name,id,55101: Paste here,1.0\nAnn Lee,101,{cell},0.0")),
    ] {
        let desk = class(&[("Ann {Lee}", "101"), ("Bob Ray", "102")]);
        let run = desk.write(&format!("in/{file}"), &answers).run("mark --json key in");
        assert!(letters(&run) == "rmm mmm" && run.code == Some(1), "{answers}\n{run:?}");
    }
}

#[test]
fn the_cells_of_a_table_in_a_text_entry_stay_apart() {
    let rows = |label: &str| {
        String::from_iter(
            (1..=3).map(|it| format!("<tr><td>{label}{it}</td><td>{}</td></tr>", it + 1)),
        )
    };
    for (table, expected) in [
        (rows("Puzzle "), "3"),
        (format!("<tr><th>Puzzle</th><th>Rolls</th></tr>{}", rows("")), "3"),
        (rows(""), "?"),
    ] {
        let desk = class(&[("Ann Lee", "101")]);
        desk.write("in/leeann_101_text.html", format!("<table>{table}</table>"));
        assert_eq!(graded(&desk, "in"), expected, "{table}");
    }
}

#[test]
fn a_paste_that_is_anothers_or_is_cut_off_is_held() {
    let desk = class(&[("Ann Lee", "101"), ("Bob Ray", "102"), ("Cy Fox", "103")]);
    let row = |who: &str, cell: &str| format!("{who},\"{}\"\n", cell.replace('"', "\"\""));
    let ann = row("101,Annie", &copied("Ann Lee"));
    for (bob, expected) in [
        (row("102,Bob Ray", &copied("Ann Lee")), "1 ? -"),
        (row(",Bob Ray", &copied("Somebody Else")), "1 ? -"),
        (row("102,", &copied("Bob Ray")[..150]), "1 ? -"),
        (row("102,", &format!("<p>{}</p><p>Puzzle 2:</p><p>3</p>", copied("Bob Ray"))), "1 ? -"),
        (row("102,", &(copied("Bob Ray") + " I did puzzle 2 on paper, in 3")), "1 ? -"),
        (row("102,", &(copied("Bob Ray") + " Class 7B. I gave up on puzzle 2")), "1 1 -"),
        (row("102,", "see my email"), "1 ? -"),
        (row("102,", &(copied("Bob Ray") + "\nPuzzle 2: 3")), "1 ? -"),
        (row("102,", ""), "1 - -"),
    ] {
        assert_eq!(
            graded(desk.write("a", format!("ID,Name,Paste here\n{ann}{bob}")), "a"),
            expected,
            "{bob}"
        );
    }
    // In one file, a damaged record may be from any student whom the file names.
    let damaged = copied("Bob Ray").replace("[6,2]", "[6,");
    desk.write("a", format!("{}\n{}", copied("Ann Lee"), damaged.lines().next().unwrap()));
    assert_eq!(graded(&desk, "a"), "? ? -");
    desk.write("a", copied("Ann Lee") + &copied("Cy F\\u006fx").replace('{', ""));
    assert_eq!(graded(&desk, "a"), "? - ?");
    // Its fingerprint shows which puzzle a record with the wrong number answers.
    desk.write("a", copied("Ann Lee").replace("\"puzzle\":1", "\"puzzle\":3"))
        .write("b", "ID,Q1\n101,9");
    assert_eq!(graded(&desk, "a b"), "? - -");
}

#[test]
fn a_file_that_cannot_be_read_holds_its_student_and_a_key_counts_for_nobody() {
    let desk = class(&[("Ann Lee", "101"), ("Bob Ray", "102"), ("Cy Fox", "103")]);
    desk.write("in/Ann Lee/answers.txt", "9\n3\n9")
        .write("in/Ann Lee/answers (1).txt", "Ann Lee\n2\n9\n9")
        .write("in/Ann Lee/z.jsonl", desk.run("solve key").ok())
        .write(
            "in/Ann Lee/y.json",
            serde_json::to_string_pretty(&records(&desk.run("solve key").ok())).unwrap(),
        )
        .write("in/Bob Ray.txt", "2\n3\n4")
        .write("in/003 Cy Fox.txt", "9\n9\n9");
    assert_eq!(graded(&desk, "in"), "2 3 0");
    desk.write("mixed/Cy Fox.txt", format!("Hi\n{}", desk.run("solve key").ok()));
    assert_eq!(graded(&desk, "mixed"), "- - ?");
    desk.write("in/Ann Lee/Puzzle 3.txt", "4").write("in/Bob Ray.docx", "PK");
    assert_eq!(graded(&desk, "in"), "? 3 0");
    assert_eq!(graded(desk.write("in/form.csv", "Name,Q1,Q1\nCy Fox,2,2"), "in"), "? 3 ?");

    desk.write("key", desk.read("p")).write("all/ann.docx", "PK").write("all/bob.txt", "2\n3\n4");
    assert_eq!(graded(&desk, "all"), "? 3");
    // A browser numbers downloads of one name, whoever sent them.
    desk.write("mail/answers.txt", "2\n9\n9").write("mail/answers (1).txt", "9\n3\n9");
    assert_eq!(graded(&desk, "mail"), "? ?");
    desk.write("mail/answers.txt", "Name: Al\n2\n9\n9");
    assert_eq!(graded(desk.write("mail/answers (1).txt", "Name: Bo\n9\n3\n9"), "mail"), "1 1");
}

#[test]
fn feedback_shows_a_shortest_game_only_for_what_was_missed() {
    let desk = class(&[("Ann Lee", "1"), ("../Bob", "2"), ("Cy", "3")]);
    desk.write("in/a.csv", "ID,Q1,Q2,Q3\n1,2,9,\n2,idk,9,9");
    // The second run finds what the first one wrote.
    (0..2).for_each(|_| drop(desk.run("mark key in --feedback in/out").exits(2)));
    assert_eq!(desk.list("in/out"), ["Ann Lee.txt", "Bob.txt", "Cy.txt"]);
    let ann = desk.read("in/out/Ann Lee.txt");
    assert!(
        ann.contains("Score: 1 of 3 right") && ann.contains("Puzzle 2: wrong: it says 9"),
        "{ann}"
    );
    let games = String::from_iter(
        ann.lines().filter_map(|it| Some(format!("{}\n", it.strip_prefix("  Dice: ")?))),
    );
    assert_eq!(letters(&marked(&format!("-\n{games}"))), "mrr");
    assert!(
        ["Bob", "Cy"]
            .iter()
            .all(|it| !desk.read(&format!("in/out/{it}.txt")).contains(char::is_numeric))
    );
    desk.write("mine/Cy.txt", "notes").run("mark key in --feedback mine").refuses("is no feedback");
}

#[test]
fn a_report_for_canvas_has_only_what_canvas_takes() {
    let desk = Desk::new();
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n    Points Possible,,,,,10\n\
                  \"Lee, Ann\",11,s1,ann@x,7B,9\n\"Ray, Bob\",12,s2,bob@x,7C,\n\"Student, Test\",13,,a1b2,7B,\n";
    desk.write("r.csv", roster).run("-d 5 -c 2 --roster r.csv -o key.jsonl").exits(0);
    desk.write("in/leeann_11_text.html", "<p>1. 5</p><p>2. 9</p>");
    for _ in 0..2 {
        desk.run("mark key.jsonl in --report in/g.csv --assignment Week3").exits(1);
        assert_eq!(
            desk.read("in/g.csv"),
            "\u{feff}Student,ID,Section,Week3\r\n\"Lee, Ann\",11,7B,1\r\n\"Ray, Bob\",12,7C,\r\n"
        );
    }
    desk.run("mark key.jsonl in/leeann_11_text.html --report in/g.csv --assignment Week4")
        .refuses("another header");
}

#[test]
fn students_with_no_roster_are_all_listed_and_told_apart() {
    let desk = desk();
    fs::create_dir(desk.path("in")).unwrap();
    desk.write("in/Bob.txt", "").write("in/form.csv", "Name,Email,Q1\nSam,a@x,2\nSam,b@x,9\n");
    let out = desk.run("mark p in").exits(1).out;
    assert!(
        ["Sam (a@x): 1 of 3", "Sam (b@x): 0 of 3", "No answers: Bob"]
            .iter()
            .all(|line| out.contains(line)),
        "{out}"
    );
    let desk = class(&[("Sam", "101"), ("Sam", "102")]);
    assert_eq!(
        letters(&desk.write("a", "Name,ID,Q1\nSam,102,2").run("mark --json key a")),
        "mmm rmm"
    );
    // One ID with two unlike names may be a slip, and a name without its ID may be either student.
    assert_eq!(
        letters(&marked("Name,ID,Q1\nAnn Lee,1,9\nAnn,1,2\nBo,2,9\nCyril,2,2\n").exits(2)),
        "rmm rmm"
    );
    assert_eq!(letters(&marked("Name,ID,Q1\nSam,1,9\nSam,2,9\nSam,,2\n").exits(2)), "umm umm");
}

#[test]
fn a_folder_is_marked_by_its_paths_and_one_bad_file_stops_nobody() {
    let desk = class(&[
        ("Ann Lee", "101"),
        ("Bob Ray", "102"),
        ("Cy Fox", "103"),
        ("Di Poe", "104"),
        ("Ed Orr", "105"),
        ("Flo Day", "106"),
    ]);
    fs::create_dir_all(desk.path("in/Ann Lee_55_assignsubmission_file")).unwrap();
    desk.write("in/Ann Lee_55_assignsubmission_file/answers.txt", "2\n3\n4")
        .write("in/raybob_LATE_102_9001_answers.txt", "2\n3\n5")
        .write("in/cy fox.txt", "1. 2")
        .write("in/set 4.txt", "-\n3\n-")
        .write("in/Ed Orr.docx", "PK")
        .write(
            "in/Flo Day_56_assignsubmission_file_a.txt",
            "{\"student\":\"Ann Lee\",\"puzzle\":1,\"rolls\":9}",
        );
    for _ in 0..2 {
        let run = desk.run("mark --json key in --report in/grades.csv").exits(2);
        assert_eq!(letters(&run), "rrr rrw rmm mrm uuu umm");
        assert!(
            run.err.contains("Ed Orr.docx is not plain text")
                && run.err.contains("\"Flo Day\" points to")
        );
    }

    for student in ["Ann", "Bob"] {
        fs::create_dir(desk.path(student)).unwrap();
        desk.write(&format!("{student}/answers.txt"), "2\n3\n4");
    }
    let out = desk.run("mark p Ann/answers.txt Bob/answers.txt").ok();
    assert_eq!(out, "Ann: 3 of 3 right\nBob: 3 of 3 right\nIn all: 6 of 6 right\n");
}

#[test]
fn the_grades_follow_the_roster_and_stay_text() {
    let desk = class(&[("=1+1", "007"), ("Lee, Ann", "8"), ("a;@b", "-9")]);
    desk.write("a", "name,q1,q2,q3\na;@b,9,,\n=1+1,2,9,4\n")
        .run("mark key a --report g.csv")
        .exits(1);
    let expected = "\u{feff}Student,ID,student,Puzzle 1,Puzzle 2,Puzzle 3,score,of\r\n\
                    '=1+1,007,'=1+1,right,wrong,right,2,3\r\n\
                    \"Lee, Ann\",8,\"Lee, Ann\",,,,,3\r\n\
                    a;'@b,'-9,a;'@b,wrong,missing,missing,0,3\r\n";
    assert_eq!(desk.read("g.csv"), expected);
    desk.run("mark key a --report ./a").refuses("would replace a,");
    desk.run("mark key a --report g.xlsx").refuses("FILE.csv");
}

#[test]
fn a_key_must_be_readable_and_true() {
    let desk = desk();
    desk.write("a", "2").write("k", r#"{"board":[[-1,-1],[-1,-1]],"rolls":2}"#);
    desk.run("mark k a").refuses("stores a wrong answer");
    desk.run("mark key.pdf a").refuses("use the .jsonl key");
    let key = desk.run("-d 2 --students 2").ok();
    desk.write("k", key.repeat(2)).run("mark k a").refuses("two puzzles numbered 1");
    desk.write("a", r#"{"puzzle":1,"rolls":2,"fingerprint":"0123456789abcdef"}"#);
    assert!(desk.run("mark p a").exits(2).err.contains("played on another board"));
}

#[test]
fn records_can_be_marked_against_themselves() {
    let desk = Desk::new();
    desk.write("corpus", include_str!("../../corpus/regression.jsonl"));
    desk.run("-d 3..5,-1 --seed 1 --start 1 -o plain.jsonl").exits(0);
    desk.run("--level easy..medium --seed 1 --students 3 -o sets.jsonl").exits(0);
    for key in ["corpus", "plain.jsonl", "sets.jsonl"] {
        let count = desk.read(key).lines().count();
        assert!(
            desk.run(&format!("mark {key} {key}"))
                .ok()
                .ends_with(&format!("In all: {count} of {count} right\n"))
        );
    }
}
