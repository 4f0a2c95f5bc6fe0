//! `snlgen mark` on a whole class: its students, their files, the key and the grades.

use std::fs;

use crate::marking::{desk, letters, marked};
use crate::support::{Desk, Run, records};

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

#[test]
fn a_roster_finds_a_student_or_names_the_nearest() {
    let desk = class(&[
        ("Lee, Ann", "7"),
        ("John Smith", "8"),
        ("Alex Kim", "9"),
        ("Alex Kim", "10"),
        ("Li Na", "11"),
        ("Lina", "12"),
    ]);
    let rows = "ann  LEE,,2\nJon Smith,,2\nAlex Kim,,2\nalex kim,4,3\nAnn Lee,2,2\nlina,,2\n";
    let run = desk.write("a", format!("name,set,q1\n{rows}")).run("mark --json key a").exits(2);
    assert_eq!(letters(&run), "rmm mmm mmm wmm mmm rmm");
    let notes = [
        "a:3: not marked: \"Jon Smith\" is not on the roster; the nearest name is \"John Smith\"",
        "a:4: not marked: \"Alex Kim\" fits more than one",
        "a:6: not marked: \"2\" points to \"John Smith\" with set 2, but \"Ann Lee\" points to",
    ];
    assert!(notes.iter().all(|note| run.err.contains(note)), "{run:?}");
    assert!(desk.run("mark key a").out.contains(
        "\nNo answers: John Smith (set 2); Alex Kim (set 3); Li Na (set 5)\nIn all: 2 of 18"
    ));
    desk.write("a", "2\n3\n4\n").run("mark key a").refuses("nothing says whose answers these are");
}

#[test]
fn the_later_answer_counts_by_its_time_where_that_is_certain() {
    // The first row is right and the second wrong.
    let cases = [
        (["2026/12/01 1:00:00 PM GMT+1", "2026/12/01 9:00:00 AM GMT+1"], "rmm", "a:3: not marked"),
        (["2026-12-01T12:00:00.5Z", "2026-12-02T00:00:00.1Z"], "wmm", "has a later time"),
        (["13.11.2026 9:00", "12.11.2026 10:00"], "rmm", "has a later time"),
        (["1/2/2026 9:00", "2/1/2026 9:00"], "wmm", "is further down"),
        (["2 December 2026 9:05 AM", "30 November 2026 9:10 PM"], "rmm", "has a later time"),
        (["2026-12-01 1:00 p.m.", "2026-12-01 12:30 p. m."], "rmm", "has a later time"),
        (["soon", ""], "wmm", "a:2: not marked"),
    ];
    for ([first, second], expected, note) in cases {
        let run = marked(&format!("Timestamp,Name,Q1\n{first},Ann,2\n{second},ann,5\n"));
        assert!(letters(&run) == expected && run.err.contains(note), "{run:?}");
    }
}

#[test]
fn the_time_is_taken_from_the_columns_that_have_dates() {
    for answers in [
        "Name,Completed,Time taken,Q1\nAnn,2026-12-02 09:05,5 mins,2\nAnn,2026-12-01 09:05,9 mins,9\n",
        "Name,Date,Time,Q1\nAnn,2026-12-02,15:00,2\nAnn,2026-12-02,09:00,9\n",
    ] {
        assert_eq!(letters(&marked(answers)), "rmm", "{answers}");
    }
}

#[test]
fn copied_text_is_found_wherever_it_was_pasted() {
    // The fingerprint is FNV-1a of the 3 x 3 board as LeetCode writes it. It must never change.
    let record = r#"{"student":"Ann","puzzle":1,"dice":[6,2],"fingerprint":"6cdf5286c54fd597"}"#;
    let other = record.replace("Ann", "Bob");
    for answers in [
        format!("Hello,\n{record}\n{other}\nBye"),
        format!("{record} {other}"),
        format!("Name,Pasted\nAnn,\"{}\"", format!("{record}\n{other}").replace('"', "\"\"")),
        format!("<p>{record}<br>{other}</p>").replace('"', "&quot;"),
    ] {
        assert_eq!(letters(&marked(&answers).exits(1)), "rmm rmm", "{answers}");
    }
    marked(&record.replace(',', ",\n")).refuses("put each object on one line");
}

#[test]
fn no_other_file_in_a_students_folder_changes_their_marks() {
    let desk = class(&[("Ann Lee", "101"), ("Bob Ray", "102")]);
    fs::create_dir_all(desk.path("in/Ann Lee")).unwrap();
    desk.write("in/Ann Lee/answers.txt", "9\n9\n9")
        .write("in/Ann Lee/answers (1).txt", "Ann Lee\n2\n9")
        .write("in/Ann Lee/note.txt", "Sorry that this is late")
        .write("in/Ann Lee/Puzzle 3.txt", "4")
        .write("in/Ann Lee/z.jsonl", desk.run("solve key").ok());
    let run = desk.run("mark --json key in").exits(2);
    assert_eq!(letters(&run), "rww mmm");
    assert!(
        ["note.txt:1", "Puzzle 3.txt:1", "z.jsonl, which is a key"]
            .iter()
            .all(|note| run.err.contains(note))
    );

    fs::create_dir_all(desk.path("late/Ann Lee")).unwrap();
    desk.write("late/Ann Lee/2.txt", "2");
    assert_eq!(letters(&desk.run("mark --json key late")), "rmm mmm");
    Run::of(desk.snlgen("mark key").arg("late/Ann Lee"), "").refuses("points to");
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
    desk.write("a", "Name,Q1,Q2\nSam,2,3\nName,Q2,Q1")
        .run("mark key a")
        .refuses("a:3: this is a second header");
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
        .write("in/cy fox.txt", "2")
        .write("in/set 4.txt", "-\n3")
        .write("in/Ed Orr.docx", "PK")
        .write(
            "in/Flo Day_56_assignsubmission_file_a.txt",
            "{\"student\":\"Ann Lee\",\"puzzle\":1,\"rolls\":9}",
        );
    for _ in 0..2 {
        let run = desk.run("mark --json key in --report in/grades.csv").exits(2);
        assert_eq!(letters(&run), "rrr rrw rmm mrm mmm mmm");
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
    desk.write("a", "name,q1,q2,q3\na;@b,9,,\n=1+1,2,idk,4\n")
        .run("mark key a --report g.csv")
        .exits(1);
    let expected = "\u{feff}Student,ID,student,Puzzle 1,Puzzle 2,Puzzle 3,score,of\r\n\
                    '=1+1,007,'=1+1,right,unreadable,right,2,3\r\n\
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
    desk.run("mark p a").refuses("from another worksheet");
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
