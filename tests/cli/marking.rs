//! `snlgen mark`: cells, columns and rows.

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

/// The first letter of each result, with a space between students.
pub fn letters(run: &Run) -> String {
    let letter = |mark: &serde_json::Value| {
        format!(
            "{}{}",
            if mark["puzzle"] == 1 { " " } else { "" },
            &mark["result"].as_str().unwrap()[..1]
        )
    };
    records(&run.out).iter().map(letter).collect::<String>().trim().to_owned()
}

pub fn marked(answers: &str) -> Run {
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
        let code = i32::from(expected.contains(|mark| !"r ".contains(mark)));
        assert!(letters(&run) == expected && run.code == Some(code), "{answers}\n{run:?}");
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
fn files_of_one_name_in_a_folder_and_its_parent_are_two_students() {
    let desk = desk();
    desk.write("answers.txt", "2\n3\n4\n").write("below/answers.txt", "9\n9\n9\n");
    let mut mark = desk.snlgen("mark --json ../p ../answers.txt answers.txt");
    assert_eq!(letters(&Run::of(mark.current_dir(desk.path("below")), "").exits(1)), "rrr www");
}
