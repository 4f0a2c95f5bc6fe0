//! `snlgen mark`: cells, columns, students and files.

use std::fs;

use crate::support::{Desk, Run, data, records};

/// Square 2 is a ladder to 14. The shortest games are 1 2, and three rolls will walk it.
const BOARD: &str = "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,14,-1,-1]]\n";

/// The file `p` has empty boards of 9, 16 and 25 squares, so the answers are 2, 3 and 4.
pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("p", fs::read(data("marking/puzzles.jsonl")).unwrap());
    desk
}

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

/// The first letter of each result, with a space between students.
fn letters(run: &Run) -> String {
    let letter = |mark: &serde_json::Value| {
        format!(
            "{}{}",
            if mark["puzzle"] == 1 { " " } else { "" },
            &mark["result"].as_str().unwrap()[..1]
        )
    };
    records(&run.out).iter().map(letter).collect::<String>().trim().to_owned()
}

fn marked(answers: &str) -> Run {
    desk().write("a", answers).run("mark --json p a")
}

#[test]
fn each_stored_case_gets_its_results() {
    let expected = fs::read_to_string(data("marking/expected.tsv")).unwrap();
    for case in expected.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
        let run = marked(&fs::read_to_string(data(&format!("marking/{}", case[0]))).unwrap());
        if case[1] == "refused" {
            run.refuses("a:2: a quote opens");
        } else {
            let results = Vec::from_iter(
                records(&run.exits(1).out).iter().map(|mark| mark["result"].clone()),
            );
            assert_eq!(results, Vec::from_iter(case[1].split(' ')), "{}", case[0]);
        }
    }
}

#[test]
fn each_kind_of_answer_gets_its_result() {
    let cases = [
        (
            "right",
            &[
                "2", "1 2", "2 rolls", "Rolls: 2", "2.00", "2,0", "２", "٢", "1-2", "[1, 2]",
                "1 -> 2", "dice: 12",
            ][..],
        ),
        ("longer", &["6, 6, 3", "6-6-3", "6 - 6 - 3", "663"]),
        ("illegal", &["1 3", "1 7", "1 2 1", "1 -2"]),
        ("wrong", &["6 6", "3", "11", "no way through", "−1", "dice: 1"]),
        ("missing", &["", "-", "?"]),
        // 12 is a count that this board could have, and also its shortest game.
        (
            "unreadable",
            &[
                "idk",
                "12",
                "2.5",
                "2 or 3",
                "2?",
                "1,234",
                "1/2/2026",
                "2003-06-06",
                "02-Jan",
                "1.2E+1",
                "2 (1 2)",
                "dice",
            ],
        ),
    ];
    let cells = Vec::from_iter(
        cases.iter().flat_map(|(result, cells)| cells.iter().map(move |cell| (*cell, *result))),
    );
    let desk = Desk::new();
    desk.write("p", BOARD.repeat(cells.len()))
        .write("a", Vec::from_iter(cells.iter().map(|cell| cell.0)).join("\r\n"));
    let marks = records(&desk.run("mark --json p a").exits(1).out);
    assert_eq!(marks.len(), cells.len());
    for (mark, (cell, result)) in marks.iter().zip(&cells) {
        assert_eq!(mark["result"], *result, "{cell}");
    }
    assert_eq!([&marks[16]["roll"], &marks[18]["roll"]], [2, 3]);
    assert!(
        desk.run("mark p a")
            .out
            .contains("Puzzle 17: illegal: roll 2 is a 3 from 14, which passes the goal")
    );
}

#[test]
fn tables_of_every_shape_are_matched_to_their_puzzles() {
    let cases = [
        (
            "Week 3 answers\nSet;Puzzle;Rolls;Dice\nA;2;;6 6 3\nA;1;2;62\n;;;\nB;2;4;\"6, 6, 3\"\n",
            "rrm mwm",
        ),
        (
            "First name,Last name,Q1,Question 2 dice,Puzzle 3 (rolls)\nAnn,Lee,2,3,4\nAnn,Li,3,663,\n",
            "rwr wrm",
        ),
        ("Name\tPuzzle 3\tPuzzle 3 [Score]\tComments on puzzle 1\nAnn\t4\t0\t2\n", "mmr"),
        ("name,question,Student answer,Correct answer\nAnn,Q2,9,3\n", "mwm"),
        ("index,rolls\n2,4\n0,2\n", "rmr"),
        ("index,rolls\n3,4\n1,2\n", "rmr"),
        ("No.,rolls,comment\n1,2,\n2,3,\n", "rrm"),
        ("Fewest rolls\n2\n\n4\n", "rmr"),
        ("2\n\n3\n\n4\n", "rrr"),
        ("no answer\n3\n4\n", "urr"),
        ("Ann Lee\n\n2\n3\n4\n", "rrr"),
        ("Name: Ann Lee\n2\n3\n", "rrm"),
        ("Name: Ann Lee\n\n2\n3\n4\n", "rrr"),
        ("1. 2\n2.\n3.\n", "rmm"),
        ("2.\n3.\n4.\n", "rrr"),
        ("Homework\n1. 2\nQ3: 4 rolls\nThanks!\n", "rmr"),
        (
            "Teacher name,Pupil,Response 1,Right answer 1,Q. 2 /1.00\nX,Ann,2,2,1.00\nX,Bob,3,2,0\n",
            "rmm wmm",
        ),
        ("dice\n62\ndice\n6666\n", "rur"),
        ("name,Q1,Which puzzle was fun?\nAnn,2.00E+00,none\n", "rmm"),
        ("3. 4\n1) 6 2\nPuzzle 2: 3\n", "rrr"),
        ("set,rolls\nA,2\nB,2\nA,3\n", "rrm rmm"),
        ("{\"dice\":[6,2]}\n{\"rolls\":null}\n\n{\"rolls\":4}\n", "rmr"),
        ("Name,Email,Q1\nAnn,a@x,2\nAnn,b@x,3\n", "rmm wmm"),
        ("name,q1\nJos\u{e9} Stra\u{df}e,3\n\u{a0}JOSE\u{301}  STRASSE,2\n", "rmm"),
    ];
    for (answers, expected) in cases {
        let run = marked(answers);
        assert!(letters(&run) == expected && run.code != Some(2), "{answers}\n{run:?}");
    }
}

#[test]
fn a_table_that_would_take_a_guess_is_refused_with_a_header_that_works() {
    let cases = [
        (
            "puzzle,rolls,Fewest rolls\n1,2,3\n",
            "\"rolls\" and \"Fewest rolls\" could mean the same",
        ),
        ("puzzle,answer,dice\n1,2,\n", "could mean the same"),
        ("Student,Name,Q1\nA,B,2\n", "could mean the same"),
        ("Puzzle,Question,rolls\n1,2,2\n", "could mean the same"),
        ("name,Q1,rolls\nA,2,2\n", "could mean the same"),
        ("Q1: Your name,Q2\nAnn,2\n", "who answered, or which puzzle"),
        ("name,Q2,Q3,Q4\nAnn,2,3,4\n", "\"Q4\" is for a puzzle that the key lacks"),
        ("Task,rolls\n2,2\n1,3\n", "\"Task\" may say which puzzle"),
        ("Kind,puzzle,rolls\nAnn,1,2\nBob,2,3\n", "\"Kind\" may say who"),
        ("ID,puzzle,rolls\n101,1,2\n205,2,3\n", "\"ID\" may say who"),
        ("name,Puzzle,Q1,Q2\nAnn,3,4,6666\n", "could mean the same"),
        ("Nr,rolls\n2,3\n,4\n1,2\n", "\"Nr\" may say which puzzle"),
        ("set,rolls\nA,2\n,3\nA,4\n", "rows do not say which puzzle"),
        ("Week 3\nName,1,2\nAnn,2,3\n", "looks like a table"),
        ("1-2\n2-3\n3-4\n", "looks like a table"),
        ("index,rolls\n1,2\n2,3\n", "from 0 or from 1"),
        ("puzzle,rolls\n1,2\n1,3\n", "a:3: line 2 answers the same"),
        ("name,rolls\nAnn,2\nAnn,4\n", "rows do not say which puzzle"),
        ("2\n3\n4\n5\n", "a:4: the rows do not say which puzzle"),
        ("1,2\n2,3\n3,4\n", "looks like a table"),
        ("Name,Aufgabe,Würfe\nAnn,1,2\n", "looks like a table"),
    ];
    for (answers, cause) in cases {
        let run = marked(answers);
        assert!(run.err.contains("student,puzzle,answer"), "{run:?}");
        run.refuses(cause);
    }
    marked("set,puzzle,rolls,comment\nA,1,2,\"hm\nB,1,2,\nC,1,2,\"easy\"\n")
        .refuses("a:2: a quote opens");
}

#[test]
fn a_line_that_may_shift_the_others_is_refused_or_named() {
    marked("Name: Ann\n\n3\n4\n").refuses("a:2: this blank line may be a missing answer");
    marked("Name,Q1\nAnn,2\nName,Q1,Q2\nBob,2,3\n").refuses("a:3: this is a second header");
    assert!(marked("Week three\n2\n").err.contains("a:1: taken as an answer; if it is a title"));
}

#[test]
fn a_row_that_fits_nothing_is_named_and_the_rest_are_marked() {
    let run = marked("name,puzzle,dice\nAnn,1,6,2\nAnn,9,6\n,1,62\nAnn,2,663\n").exits(2);
    assert_eq!(letters(&run), "mrm");
    for note in [
        "a:2: not marked: this row has more cells",
        "a:3: not marked: there is no puzzle \"9\"",
        "a:4: not marked: it does not say whose",
    ] {
        assert!(run.err.contains(note), "{run:?}");
    }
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
    desk.run("mark key a --report ./a").refuses("would replace ./a");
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
