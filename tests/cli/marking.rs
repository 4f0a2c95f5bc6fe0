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
            let code = if case[1].contains("unreadable") { 2 } else { 1 };
            let results = Vec::from_iter(
                records(&run.exits(code).out).iter().map(|mark| mark["result"].clone()),
            );
            assert_eq!(results, Vec::from_iter(case[1].split(' ')), "{}", case[0]);
        }
    }
}

/// Each student's score in a report, with `-` for no answers and `?` for one that is held.
pub fn scores(report: &str) -> String {
    let score = |line: &str| match line.rsplit(',').nth(1).unwrap() {
        "" if line.contains("unreadable") => "?".to_owned(),
        "" => "-".to_owned(),
        score => score.to_owned(),
    };
    Vec::from_iter(report.lines().skip(1).map(score)).join(" ")
}

#[test]
fn each_stored_class_gets_its_scores() {
    let expected = fs::read_to_string(data("marking/class/expected.tsv")).unwrap();
    for case in expected.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
        let (desk, [answers, key]) =
            (Desk::new(), [0, 1].map(|it| data("marking/class").join(case[it])));
        let run = Run::of(desk.snlgen("mark --report g.csv").args([key, answers]), "");
        let expected = case[2].replace("3|?", "?");
        assert_eq!(scores(&desk.read("g.csv")), expected, "{}", case[0]);
        run.exits(if expected.contains('?') { 2 } else { 1 });
    }
}

/// Marks each cell as the answer to a copy of `board`.
fn check_cells(board: &str, cases: &[(&str, &[&str])]) {
    let cells = Vec::from_iter(
        cases.iter().flat_map(|(result, cells)| cells.iter().map(move |it| (*it, *result))),
    );
    let rows = (1..).zip(&cells).map(|(number, (cell, _))| format!("{number},\"{cell}\"\n"));
    let desk = Desk::new();
    desk.write("p", board.repeat(cells.len()))
        .write("a", format!("puzzle,answer\n{}", String::from_iter(rows)));
    let marks = records(&desk.run("mark --json p a").out);
    let results = Vec::from_iter(
        cells.iter().zip(&marks).map(|(it, mark)| (it.0, mark["result"].as_str().unwrap())),
    );
    let misses = Vec::from_iter(results.iter().filter(|it| !cells.contains(it)));
    assert!(marks.len() == cells.len() && misses.is_empty(), "{misses:?}");
}

#[test]
fn each_kind_of_answer_gets_its_result() {
    #[rustfmt::skip]
    check_cells(BOARD, &[
        ("right", &[
            "2", "2 moves", "The answer is 2.", "2?", "2.00", "2E+00", "2,0", "２", "٢", "1 2", "1-2", "[1, 2]",
            "1 -> 2", "dice: 12", "I rolled 1, 2", "2 (1 2)", "2 rolls: 12", "1 2 (2 rolls)", "2\n1 2",
            "1 14 16", "1 → 2 → 16", "1, 2, 14, 16", "1, up to 14 and then 16", "2 rolls: 1 14 16",
        ]),
        ("longer", &["6, 6, 3", "6-6-3", "6 - 6 - 3", "663", "6, 6 and 3", "3 rolls: 6 6 3", "1 7 13 16"]),
        ("illegal", &["1 3", "1 7", "1 2 1", "1 9 16"]),
        ("wrong", &["6 6", "3", "11", "999", "No way through", "It is impossible", "−1", "dice: 1", "2 rolls: 6 6"]),
        ("missing", &["", "-", "?"]),
        ("unreadable", &[
            "idk", "two", "2.5", "2 or 3", "1 or 2", "2-3", "2/3", "2 rolls, by 1 ladder", "Puzzle 1: 2",
            "3 rolls: 1 2", "14 16", "1 -2", "-2", "no way, or 2", "\u{fffd}2",
            // A count that this board could have, or its shortest game.
            "12",
            // Three dice, or a count and two dice.
            "2 1 2",
            // What spreadsheets make of dice.
            "1,234", "1/2/2026", "2003-06-06", "06/06/03", "2-Jan", "1.2E+1", "46357", "#DIV/0!",
        ]),
    ]);
    // Every square that one roll reaches is a snake.
    let unreachable = "[[1,-1,-1],[1,1,1],[-1,1,1]]\n";
    check_cells(
        unreachable,
        &[
            ("right", &["-1", "-1.0", "Answer: -1 (no way)"]),
            ("wrong", &["1"]),
            ("unreadable", &["- 1", "(1)"]),
        ],
    );
    check_cells(
        "[[-1,-1],[-1,-1]]\n",
        &[("right", &["1", "dice: 3"]), ("wrong", &["2"]), ("unreadable", &["3"])],
    );

    // Square 3 is a snake to 1, so with the count as a first die, this would be a longer game.
    check_cells("[[-1,-1,-1],[-1,-1,-1],[-1,-1,1]]\n", &[("right", &["2 rolls: 6 2"])]);

    let run =
        Desk::new().write("p", BOARD).write("a", "1 3").run("mark --json p a").exits(1).json();
    assert!(run["roll"] == 2 && run["detail"] == "roll 2 is a 3 from 14, which passes the goal");
}

#[test]
fn tables_of_every_shape_are_matched_to_their_puzzles() {
    let cases = [
        (
            "Week 3 answers\nSet;Puzzle;Rolls;Dice\nA;2;;6 6 3\nA;1;2;62\n;;;\nB;2;4;\"6, 6, 3\"\n",
            "rrm mwm",
        ),
        (
            "First name,Last name,Q1,Question 2 dice,Puzzle 3 (rolls)\nAnn,Lee,2,5,4\nAnn,Li,3,663,\n",
            "rwr wrm",
        ),
        ("What is your name?,Puzzle 1 rolls,Puzzle 1 dice\nAnn,2,62\nBob,2,61\n", "rmm wmm"),
        ("name,question,Student answer,Correct answer\nAnn,Q2,9,3\n", "mwm"),
        (
            "Teacher name,Pupil,Response 1,Response 2,Response 3,Right answer 1,Q. 2 /1.00\nX,Ann,3,-,4,2,1.00\n",
            "wmr",
        ),
        ("Name,Email,Q1\nAnn,a@x,2\nAnn,b@x,3\n", "rmm wmm"),
        (
            "Id,Email,Name,Q1,Q2\n1,anonymous,Ann,2,\n2,anonymous,Bob,3,\n3,anonymous,Ann,,3\n",
            "rrm wmm",
        ),
        ("name,q1\nJos\u{e9} Stra\u{df}e,2\n\"\u{a0}STRASSE,  JOSE\",3\n", "rmm"),
        ("index,rolls\n2,4\n0,2\n", "rmr"),
        ("Fewest rolls\n2\n\n4\n", "rmr"),
        ("2\n\n3\n\n4\n", "rrr"),
        ("\n3\n4\n", "mrr"),
        ("2.\n3.\n4.\n", "rrr"),
        ("no answer\n3\n4\n", "urr"),
        ("Ann Lee\n\n2\n3\n4\n", "rrr"),
        ("Name: Ann Lee\n2\n3\n4\n", "rrr"),
        ("1) 2\n2)\nthree\n3) 4\n", "rur"),
        ("name,q1,q2,q3\nAnn,Q1 - 2,Puzzle 2: 9,Puzzle 1: 4\n", "rwu"),
        // The puzzle's number and the right count, or two dice.
        ("name,q1,q2,q3\nAnn,1 - 2,2 3,3 5\n", "uuw"),
        ("1. 2\n2.\n3.\n", "rmm"),
        ("Week 3\n1. 2\nQ3: 4 rolls\nThanks!\n", "rmr"),
        ("3. 4\n1) 6,2\nPuzzle 2 - 3\n", "rrr"),
        ("Puzzle 1,2\nPuzzle 3,4\n", "rmr"),
        ("2\n2. 3\n3. 9\n", "uru"),
        ("{\"dice\":[6,2]}\n{\"rolls\":null}\n\n{\"rolls\":4}\n", "rmr"),
        ("[{\"Name\": \"Ann\",\n \"Q2\": 3}]", "mrm"),
    ];
    for (answers, expected) in cases {
        let run = marked(answers);
        let code = if expected.contains('u') { 2 } else { expected.contains(['w', 'm']).into() };
        assert!(letters(&run) == expected && run.code == Some(code), "{answers}\n{run:?}");
    }
}

#[test]
fn what_the_rules_do_not_settle_is_refused_with_the_flag_that_does() {
    let cases = [
        ("puzzle,rolls,Fewest rolls\n1,2,3\n", &["rolls=answer"][..], "rmm"),
        ("Student,Name,Q1,Q2,Q3\nA,B,2,,\n", &["Name=name"], "rmm"),
        ("Name,Q1,Q1 [Score],Q2,Q2 [Score],Q3\nA,2,0,9,3,\n", &["Q1=1", "Q2=2"], "rwm"),
        ("Name,Question 1,Response 1\nA,Board 7,2\n", &["Response 1=1"], "rmm"),
        ("Name,Q1,rolls\nA,2,3\n", &["rolls=2"], "rrm"),
        ("Name,Q2,Q3,Q4\nAnn,3,4,5\n", &["Q4=ignore"], "mrr"),
        ("1. Your name,2. Puzzle 1\nAnn,2\n", &["1. Your name=name", "2. Puzzle 1=1"], "rmm"),
        ("Name,x,Wie viele?,Wie viele?\nAnn,,3,4\n", &["#3=2", "#4=3"], "mrr"),
        ("Task,rolls\n2,2\n1,3\n", &["Task=puzzle"], "wwm"),
        ("Kind,puzzle,rolls\nAnn,1,2\nBob,2,3\n", &["Kind=name"], "rmm mrm"),
        ("index,rolls\n1,2\n2,3\n", &["index=puzzle"], "rrm"),
        ("Name,Q1,Q2,Ann's third\nA,2,3,4\n", &["Ann's third=3"], "rrr"),
        (
            "Id,Email,Name,Name2,Q1\n1,anonymous,,Ann,2\n2,anonymous,,Bob,9\n",
            &["Name2=name"],
            "rmm wmm",
        ),
        ("Name,2. A,3. B,4. C\nAnn,2,3,4\n", &["2. A=1", "3. B=2", "4. C=3"], "rrr"),
        ("Email,Q1\nalee,2\nbray,9\n", &["Email=id"], "rmm wmm"),
        ("Name,2. A,3. B,4. C\nAnn,2,3,\n", &["2. A=1", "3. B=2", "4. C=3"], "rrm"),
        ("index,rolls,fingerprint\n1,2,\n2,3,\n", &["index=puzzle"], "rrm"),
        ("Name,Time,Q1\nA,9:00,3\n", &["Time=ignore"], "wmm"),
    ];
    for (answers, flags, expected) in cases {
        let desk = desk();
        let run = desk.write("a", answers).run("mark --json p a").exits(2);
        let heading = flags[0].split('=').next().unwrap().replace('\'', r"'\''");
        assert!(run.err.contains(&format!("--column '{heading}=")), "{answers}{run:?}");
        assert!(run.out.is_empty() || letters(&run).contains('u'));
        let mut mark = desk.snlgen("mark --json p a");
        let run = Run::of(mark.args(flags.iter().flat_map(|it| ["--column", it])), "");
        assert!(letters(&run) == expected && run.code != Some(2), "{answers}{run:?}");
    }
    let desk = desk();
    desk.write("a", "Nom,Un\nAnn,2\n").run("mark p a").refuses("--column HEADING=ROLE");
    assert_eq!(letters(&desk.run("mark --json p a --column nom=name --column Un=1")), "rmm");
    desk.write("a", "Name,Q1\nAnn,2\n")
        .run("mark p a --column Q7=1")
        .refuses("no file has the heading");
    desk.write("a", "Name,Q2,Q3,Q4\nAnn,2,3,4\n")
        .run("mark p a --column Q4=3")
        .refuses("misnumbered");
    desk.write("a", "Q1,Q2,Q3\nAnn,2,3\n").run("mark p a --column Q1=name").refuses("misnumbered");
    desk.run("mark p a --column Q1=first").refuses("HEADING=ROLE");
}

#[test]
fn no_row_is_fitted_to_a_puzzle_by_a_guess() {
    for (answers, cause) in [
        ("2\n3\n", "need a line for each of the 3 puzzles"),
        ("2\n3\n4\n5\n", "need a line for each"),
        ("Week 3\n3\n4\n", "may be a table or have a title"),
        ("Name: Ann Lee\n\n3\n4\n", "need a line for each"),
        ("Name: Ann Lee\n\n2\n\n3\n", "need a line for each"),
        ("Email,Q1,Q2\nanonymous,2,\nanonymous,,3\n", "a:3: this answers a puzzle again"),
        ("1,2\n2,3\n3,4\n", "may be a table"),
        ("2 - 3\n1 - 2\n3 - 4\n", "may be a table"),
        ("Ann\n1. 2\nBob\n1. 9\n2. 3\n", "a:4: a second list"),
        ("Name: Ann\n1. 2\nName: Bob\n2. 3\n", "a:3: a second list"),
        ("name,rolls\nAnn,2\nAnn,3\nAnn,4\n", "no heading says which puzzle"),
        ("Name,Q1\nAnn,2\nName,Q2\nBob,3\n", "a:3: this row is not under its own header"),
        ("Ann,2,3\nName,Q1,Q2\nBob,2,3\n", "a:1: this row is not under its own header"),
        ("set,puzzle,rolls,comment\nA,1,2,\"hm\nB,1,2,\nC,1,2,easy\"\n", "a:2: a quote opens"),
    ] {
        marked(answers).refuses(cause);
    }
}

#[test]
fn a_row_that_fits_nothing_is_named_and_holds_only_what_it_could_raise() {
    let rows = "Ann,1,6,2\nBob,9,6\n,3,6666\nAnn,2,663\nCy,3,6666\nDi,1,62\n";
    let run = marked(&format!("name,puzzle,dice\n{rows}")).exits(2);
    assert_eq!(letters(&run), "uru uuu mmr rmu");
    for note in [
        "a:2: not marked: this row has more",
        "a:3: not marked: there is no puzzle 9",
        "a:4: not marked: it does not say whose",
    ] {
        assert!(run.err.contains(note), "{run:?}");
    }
}

#[test]
fn a_workbook_is_read_as_it_was_typed() {
    let desk = desk();
    let with =
        |words: &str, name: &str| Run::of(desk.snlgen(words).arg(data("marking").join(name)), "");
    assert_eq!(letters(&with("mark --json p", "odd-cells.xlsx")), "rrr uuu");
    with("mark p", "two-tables.xlsx").refuses("the sheets \"7A\", \"7B\"");
    with("mark p", "no-header.xlsx").refuses("the sheets \"Form\", \"Resit\"");
    let key = records(&with("-d 5 --roster", "roster.xlsx").ok());
    let ids = Vec::from_iter(
        key.iter()
            .map(|it| format!("{} {}", it["student"].as_str().unwrap(), it["gradebook"][1][1])),
    );
    assert_eq!(ids, ["Lee, Ann \"1001\"", "\"Bo\" Ray \"007\""]);
    desk.write("a.xlsx", "Name,Q1")
        .run("mark p a.xlsx")
        .refuses("cannot read a.xlsx as a workbook");
}

#[test]
fn files_of_one_name_in_a_folder_and_its_parent_are_two_students() {
    let desk = desk();
    desk.write("answers.txt", "2\n3\n4\n").write("below/answers.txt", "9\n9\n9\n");
    let mut mark = desk.snlgen("mark --json ../p ../answers.txt answers.txt");
    assert_eq!(letters(&Run::of(mark.current_dir(desk.path("below")), "").exits(1)), "rrr www");
}
