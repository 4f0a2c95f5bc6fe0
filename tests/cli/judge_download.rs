//! A class as it is downloaded: whose each file is, what is scored, and the grades and feedback.

use serde_json::json;

use crate::support::{Desk, Run, is_in_this_run, lacks, records, solution, with_fault};

/// `student verdict` for each row.
fn verdicts(desk: &Desk, words: &str) -> Vec<String> {
    let run = desk.run(&format!("judge --json --time 0 --no-sanitize {words}"));
    let row = |row: &serde_json::Value| {
        format!("{} {}", row["student"].as_str().unwrap(), row["verdict"].as_str().unwrap())
    };
    records(&run.out).iter().map(row).collect()
}

/// A right solution that needs the module `helper`.
fn in_two_files(helper: &str) -> [String; 2] {
    let main =
        format!("from {helper} import DIE\n") + &solution("right.py").replace("+ 6", "+ DIE");
    [main, "DIE = 6\n".to_owned()]
}

const TEST: &str =
    "from solution import Solution\nassert Solution().snakesAndLadders([[-1, -1], [-1, 3]]) == 1\n";

#[test]
fn each_form_of_download_gives_the_same_rows() {
    if lacks("python3") {
        return;
    }
    let [main, helper] = in_two_files("queue");
    let files = [
        ("ann", "solution.py", main),
        ("ann", "queue.py", helper),
        ("ann", "test_solution.py", TEST.to_owned()),
        ("ann", "README.md", format!("# 909\n\n```python\n{}```\n", solution("right.py"))),
        ("bob", "homework.zip", "PK\x03\x04".to_owned()),
        ("cat", "page.html", format!("<pre>{}</pre>", solution("right.py"))),
        ("dan", "solution.py", "def snakesAndLadders(:".to_owned()),
        ("eve", "test_solution.py", TEST.to_owned()),
        ("fay", "photo.jpg", String::new()),
    ];
    let layouts = [
        "WHO/FILE",
        "WHO_NUMBER_assignsubmission_file/FILE",
        "WHO_NUMBER_assignsubmission_file_FILE",
        "WHO_NUMBER_5678_FILE",
        "WHO_LATE_NUMBER_5678_FILE",
    ];
    for layout in layouts {
        let desk = Desk::new();
        for (who, file, text) in &files {
            let number = who.as_bytes()[0].to_string();
            let path = layout.replace("WHO", who).replace("NUMBER", &number).replace("FILE", file);
            desk.write(&format!("class/{path}"), text);
        }
        let expected = [
            "ann accepted",
            "bob not-judged",
            "cat not-judged",
            "dan compile-error",
            "eve not-judged",
            "fay not-judged",
        ];
        assert_eq!(verdicts(&desk, "class"), expected, "{layout}");
    }
}

#[test]
fn a_row_that_is_not_judged_says_why() {
    let desk = Desk::new();
    desk.write("class/Ann Lee_1_assignsubmission_file/all.zip", vec![0; 5 << 20])
        .write("class/Bob Ray_2_assignsubmission_onlinetext/onlinetext.html", "<p>late</p>")
        .write("class/catjo_3_text.html", "<p>late</p>")
        .write("class/Dan Wu_4_assignsubmission_file/saved.py", "<!DOCTYPE html>\n<html>");
    std::fs::create_dir(desk.path("class/Eve Ng_5_assignsubmission_file")).unwrap();
    let table = desk.run("judge class").exits(2).out;
    let why = [
        ("Ann Lee", "archive"),
        ("Bob Ray", "web page"),
        ("catjo", "web page"),
        ("Dan Wu", "web page"),
        ("Eve Ng", "no file"),
    ];
    for (student, reason) in why {
        assert!(
            table.lines().any(|row| row.starts_with(student) && row.contains(reason)),
            "{table}"
        );
    }
}

#[test]
fn a_row_gives_the_error_itself_and_names_an_archive_that_was_not_opened() {
    if lacks("go") || lacks("gcc") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/ann/a.go", with_fault("cluttered.go", "oops()").0)
        .write("class/bob/a.c", with_fault("cluttered.c", "int oops(); oops();").0)
        .write("class/bob/final.zip", "PK");
    let table = desk.run("judge class --feedback out").exits(1).out;
    assert_eq!(table.matches("oops").count(), 2, "{table}");
    assert!(desk.read("out/bob.txt").contains("final.zip came with it, and was not opened."));
}

#[test]
fn a_submission_of_several_files_is_built_as_one() {
    let die = |name: &str, six| solution(name).replace("square + 6", &format!("square + {six}"));
    let cases = [
        (
            "javac",
            vec![
                (
                    "src/Solution.java",
                    die("Cluttered.java", "new Stack().size()")
                        .replace("import java.util.ArrayDeque;", "import rules.Stack;"),
                ),
                (
                    "src/rules/Stack.java",
                    "package rules; public class Stack { public int size() { return 6; } }".into(),
                ),
                (
                    "src/SolutionTest.java",
                    "import org.junit.Test; class SolutionTest { Solution it; }".into(),
                ),
            ],
        ),
        (
            "gcc",
            vec![
                (
                    "a.c",
                    format!(
                        "#include \"die.h\"\nint of(struct die *it) {{ return sides(); }}\n{}",
                        die("cluttered.c", "of(0)")
                    ),
                ),
                ("die.h", "struct die; int sides(void);".into()),
                ("die.c", "int six(void); int sides(void) { return six(); }".into()),
                ("util.c", "int six(void) { return 6; }".into()),
            ],
        ),
        (
            "go",
            vec![
                ("z.go", die("cluttered.go", "sides").replace(") int {", ") (_ int) {")),
                ("die.go", "package leetcode\nconst sides = 6\nfunc main() {}".into()),
            ],
        ),
        (
            "node",
            vec![
                ("a.js", die("cluttered.js", "require('./die')")),
                ("die.js", "module.exports = 6;".into()),
            ],
        ),
        (
            "rustc",
            vec![
                ("a.rs", die("cluttered.rs", "die::SIDES") + "mod die;"),
                ("die.rs", "pub const SIDES: usize = 6;".into()),
            ],
        ),
    ];
    for (_, files) in cases.into_iter().filter(|(program, _)| is_in_this_run(program)) {
        let desk = Desk::new();
        for (path, text) in &files {
            let name = path.rsplit('/').next().unwrap();
            desk.write(&format!("class/ann/{path}"), text)
                .write(&format!("class/bob_1_5678_{name}"), text);
        }
        assert_eq!(verdicts(&desk, "class"), ["ann accepted", "bob accepted"], "{}", files[0].0);
    }
}

#[test]
fn among_loose_files_helpers_and_tests_get_no_row() {
    if lacks("python3") {
        return;
    }
    let (desk, [main, helper]) = (Desk::new(), in_two_files("rules"));
    desk.write("class/solution.py", main)
        .write("class/rules.py", helper)
        .write("class/try_it.py", TEST)
        .write(
            "class/README.md",
            "Write this:\n```\ndef snakesAndLadders(self, board):\n```\nby Friday.",
        )
        .write("class/misnamed.py", "def snakes(board): pass")
        .write("class/late/ann.py", solution("right.py"))
        .write("class/late/bob.py", solution("right.py"));
    let expected =
        ["late/ann accepted", "late/bob accepted", "misnamed compile-error", "solution accepted"];
    assert_eq!(verdicts(&desk, "class"), expected);
    let notes = desk.run("judge class -c 1").err;
    assert!(notes.contains("rules.py, which supports") && notes.contains("try_it.py, which tests"));
}

#[test]
fn a_notebook_is_judged_by_the_cells_that_work() {
    if lacks("python3") {
        return;
    }
    let notebook = |code: &str| {
        let cell = |kind, text: &str| json!({ "cell_type": kind, "source": Vec::from_iter(text.split_inclusive('\n')) });
        let cells = [
            cell("markdown", "def snakesAndLadders is below."),
            cell("code", "!pip install x\n%load_ext y\nSIDES = 6"),
            cell("code", "a first try ("),
            cell("code", "undefined()"),
            cell("code", code),
            cell("code", "%timeit Solution().snakesAndLadders([])"),
        ];
        json!({ "cells": cells, "nbformat": 4 }).to_string()
    };
    let (desk, right) = (Desk::new(), solution("right.py").replace("+ 6", "+ SIDES"));
    desk.write("class/ann.ipynb", notebook(&right))
        .write("class/bob.ipynb", notebook(&right.replace("while queue:", "while queue")))
        .write("class/cat.ipynb", &notebook(&right)[..99]);
    assert_eq!(verdicts(&desk, "class"), ["ann accepted", "bob compile-error", "cat not-judged"]);
}

#[test]
fn no_solution_meets_a_file_of_another() {
    if lacks("python3") || lacks("javac") {
        return;
    }
    let desk = Desk::new();
    for name in ["ann.py", "bob.py", "cat.py"] {
        desk.write(name, solution("pasted/writes-a-file.py"));
    }
    desk.write("dan.java", solution("Cluttered.java")).write("Queue.java", "class Queue {}");
    desk.run("judge . -j 4 -c 600").exits(0);
    desk.run("judge dan.java -c 1").exits(0);
    assert_eq!(desk.list(""), ["Queue.java", "ann.py", "bob.py", "cat.py", "dan.java"]);
}

/// Bob's process ends while Ann's still needs the child that it left in a session of its own.
#[cfg(target_os = "linux")]
#[test]
fn no_solution_loses_its_children_when_another_ends() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let (started, ended) = (desk.path("started"), desk.path("ended"));
    let wait_for = |path| format!("while not os.path.exists({path:?}): time.sleep(0.01)\n");
    let ann = format!(
        "child = int(os.popen('setsid sleep 600 >/dev/null 2>&1 & echo $!').read())\n\
         open({started:?}, 'w').close()\n{}os.kill(child, 0)\n",
        wait_for(&ended)
    );
    let cat = format!("open({ended:?}, 'w').close()\n");
    for (name, code) in [("ann", ann), ("bob", wait_for(&started)), ("cat", cat)] {
        desk.write(
            &format!("class/{name}.py"),
            format!("import os, time\n{code}{}", solution("right.py")),
        );
    }
    desk.run("judge class -j 2 -c 1 --no-sandbox").exits(0);
}

fn moodle() -> Desk {
    let desk = Desk::new();
    let folder = |who: &str| format!("class/{who}_assignsubmission_file");
    desk.write(&format!("{}/a.py", folder("=Ann <Lee>_11")), solution("right.py"))
        .write(&format!("{}/a.py", folder("José Díaz_12")), solution("top_left_goal.py"))
        .write(&format!("{}/a.zip", folder("José Díaz_13")), "PK");
    desk
}

#[test]
fn grades_and_feedback_come_from_one_command() {
    if lacks("python3") {
        return;
    }
    let (desk, all) = (moodle(), snlgen::corpus().len().to_string());
    let command = "judge class --time 0 --report class/grades.csv --feedback class/feedback";
    // The second run finds what the first one wrote, and takes none of it for a student's.
    for _ in 0..2 {
        desk.run(command).exits(2);
        let grades = desk.read("class/grades.csv");
        let rows = Vec::from_iter(grades.lines().map(|line| Vec::from_iter(line.split(','))));
        let cells = |row: usize| [0, 1, 3, 5, 6].map(|column| rows[row][column]);
        assert_eq!(rows.len(), 4);
        assert_eq!(cells(0), ["\u{feff}student", "number", "verdict", "score", "of"]);
        assert_eq!(cells(1), ["'=Ann <Lee>", "11", "accepted", &all, &all]);
        assert_eq!([rows[2][3], rows[2][4]], ["wrong-answer", "top-left-goal"]);
        assert_eq!(cells(3), ["José Díaz", "13", "not-judged", "", &all]);
    }
    assert_eq!(
        desk.list("class/feedback"),
        ["Ann Lee.txt", "José Díaz 12.txt", "José Díaz 13.txt"]
    );
    let feedback = desk.read("class/feedback/José Díaz 12.txt");
    assert!(
        feedback.contains("\nLead: ") && feedback.contains("\nFix: ") && !feedback.contains('\x1b')
    );
    assert!(desk.read("class/feedback/José Díaz 13.txt").contains("is an archive"));
}

#[test]
fn junit_xml_has_a_test_case_for_each_row() {
    if lacks("python3") {
        return;
    }
    let desk = moodle();
    desk.run("judge class --time 0 --report grades.xml").exits(2);
    let xml = desk.read("grades.xml");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let suite = xml.root_element();
    assert_eq!(
        ["tests", "failures", "errors"].map(|name| suite.attribute(name).unwrap()),
        ["3", "1", "1"]
    );
    let cases = suite.children().filter(|node| node.has_tag_name("testcase"));
    let cases = cases.map(|case| {
        (case.attribute("name").unwrap(), case.first_element_child().unwrap().tag_name().name())
    });
    assert_eq!(
        Vec::from_iter(cases),
        [("=Ann <Lee>", "system-out"), ("José Díaz", "failure"), ("José Díaz", "error")]
    );
}

#[test]
fn no_output_replaces_a_file_of_the_users() {
    let desk = Desk::new();
    desk.write("class/ann.txt", solution("right.py")).write("mine.csv", "-1,3\n-1,-1\n");
    desk.run("judge class --feedback class").refuses("would replace class/ann.txt");
    desk.run("judge class -b mine.csv --report mine.csv").refuses("would replace mine.csv");
    desk.run("judge class --report grades.xlsx").refuses("FILE.csv");
    assert_eq!(desk.list(""), ["class", "mine.csv"]);
}

#[test]
fn a_class_that_count_cuts_short_says_so() {
    if lacks("python3") {
        return;
    }
    let (desk, left) = (moodle(), snlgen::corpus().len() - 1);
    let warning = format!("stopped {left} boards short");
    let Run { out, .. } = desk.run("judge class -c 1");
    assert!(out.contains(&warning) && desk.run("judge class -c 1 --json").err.contains(&warning));
}

#[test]
fn a_student_is_named_by_moodles_own_folder_or_by_the_whole_name_of_a_file() {
    if lacks("python3") {
        return;
    }
    let (desk, right) = (Desk::new(), solution("right.py"));
    desk.write("moodle/Ann_1_assignsubmission_file/Bob_2_assignsubmission_file/a.py", &right);
    assert_eq!(verdicts(&desk, "moodle"), ["Ann accepted"]);
    desk.write("plain/909. Ann", &right).write("plain/909. Bob.py", &right);
    assert_eq!(verdicts(&desk, "plain"), ["909. Ann accepted", "909. Bob accepted"]);
}

#[test]
fn a_roster_gives_each_student_one_grade_in_the_form_of_their_gradebook() {
    if lacks("python3") {
        return;
    }
    let (desk, [right, wrong]) = (Desk::new(), ["right.py", "top_left_goal.py"].map(solution));
    let all = snlgen::corpus().len();
    let canvas = "Student,ID,SIS User ID,Section\n\"Lee, Ann\",1,a,7B\n\"Ray, Bob\",2,b,7B\n\"Fox, Cy\",3,c,7B\n\"Wu, Di\",4,d,7B\n";
    desk.write("canvas.csv", canvas)
        .write("c/leeann_1_5678_a.py", &wrong)
        .write("c/leeann_1_5679_b.py", &right)
        .write("c/raybob_2_5680_a.docx", "PK\x03\x04")
        .write("c/foxcy_3_5681_a.py", &wrong)
        .write("c/foxcyril_9_5682_a.py", &right);
    for _ in 0..2 {
        let run = desk
            .run("judge c --time 0 --roster canvas.csv --report g.csv --assignment Lab")
            .exits(2);
        assert!(run.err.contains("\"foxcyril\" is not on the roster"), "{run:?}");
    }
    let grades = desk.read("g.csv");
    let rows = Vec::from_iter(grades.lines());
    assert_eq!(
        rows[..3],
        [
            "\u{feff}Student,ID,Section,Lab",
            &format!("\"Lee, Ann\",1,7B,{all}"),
            "\"Ray, Bob\",2,7B,"
        ]
    );
    assert_eq!(rows[4..], ["\"Wu, Di\",4,7B,"]);

    // Moodle's own number is not Bob's ID.
    desk.write(
        "moodle.csv",
        "First name,Last name,ID number,Email address\nÁnn,Lee,1,a@x\nBob,Ray,2,b@x\n",
    )
    .write("m/Ann Lee_2_assignsubmission_file/a.py", &right)
    .run("judge m --time 0 --roster moodle.csv --report m.csv")
    .exits(0);
    let expected = format!(
        "\u{feff}First name,Last name,ID number,Email address,student,file,verdict,reason,score,of\r\n\
         Ánn,Lee,1,a@x,Ánn Lee,m/Ann Lee_2_assignsubmission_file/a.py,accepted,,{all},{all}\r\n\
         Bob,Ray,2,b@x,Bob Ray,,,,,{all}\r\n"
    );
    assert_eq!(desk.read("m.csv"), expected);
    // An archive may hold a better solution, unless there is none better.
    desk.write("m/Ann Lee_2_assignsubmission_file/new.zip", "PK")
        .write("m/Bob Ray_3_assignsubmission_file/new.zip", "PK")
        .write("m/Bob Ray_3_assignsubmission_file/a.py", &wrong);
    let run = desk.run("judge m --time 0 --roster moodle.csv --report m.csv").exits(2);
    assert_eq!(crate::marking::scores(&desk.read("m.csv")), format!("{all} -"), "{run:?}");
    desk.run("judge m --roster moodle.csv --report moodle.csv --force").refuses("would replace");
}

#[test]
fn an_anonymous_download_and_a_lone_document_get_their_rows() {
    if lacks("python3") {
        return;
    }
    let (desk, [main, helper]) = (Desk::new(), in_two_files("rules"));
    desk.write("c/anon_aB3dE_9001_main.py", main)
        .write("c/anon_aB3dE_9002_rules.py", helper)
        .write("c/anon_LATE_x7Yz2_9003_code.docx", "PK\x03\x04")
        .write("c/cy.docx", "PK\x03\x04");
    assert_eq!(
        verdicts(&desk, "c"),
        ["anon_x7Yz2 not-judged", "anon_aB3dE accepted", "cy not-judged"]
    );
}
