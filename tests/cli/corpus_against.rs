//! `--against`, in `corpus grade` and `corpus build`.

use serde_json::{Value, json};

use crate::support::{Desk, answer, lacks, program, records, solution};

fn row<'a>(found: &'a Value, file: &str) -> &'a Value {
    found["solutions"].as_array().unwrap().iter().find(|row| row["file"] == file).unwrap()
}

fn failed(row: &Value) -> Vec<String> {
    let words = |it: &Value| format!("{} {}", it["test"], it["verdict"]).replace('"', "");
    row["fails"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn one_command_shows_what_fails_what_gets_through_and_what_to_add() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let right = solution("right.py");
    desk.write("t/1.in", "2\n-1 -1\n-1 -1\n").write("t/2.in", "3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1\n");
    desk.write("t/3.in", desk.read("t/1.in"));
    desk.write("subs/odd.py", program(&solution("top_left_goal.py")));
    desk.write("subs/crash.py", program(&right).replace("rows = ", "assert n > 2\nrows = "));
    // It stops after two jumps, so that no loop of jumps makes it hang.
    let chains = solution("follows_chains.py").replace("while cells[end] != -1:", "for _ in 1, 2:");
    desk.write(
        "subs/chains.py",
        chains.replace("cells[end] - 1", "end if cells[end] < 0 else cells[end] - 1"),
    );
    desk.write("subs/broken.py", right.replace("seen = {1}", "seen = {1"));

    let found = desk.run("corpus grade --json --against subs t").exits(1).json();
    assert_eq!(failed(row(&found, "subs/odd.py")), ["t/2.in wrong-answer"]);
    assert_eq!(
        failed(row(&found, "subs/crash.py")),
        ["t/1.in runtime-error", "t/3.in runtime-error"]
    );
    assert_eq!(row(&found, "subs/broken.py")["result"], "compile-error");
    assert_eq!(found["add_nothing"], json!(["t/3.in"]));

    let (survivor, add) = (row(&found, "subs/chains.py"), &found["add"][0]);
    assert_eq!(json!([survivor["result"], survivor["fails"]]), json!(["gets-through", []]));
    assert_eq!(json!([add["board"], add["fails"]]), json!([survivor["board"], ["subs/chains.py"]]));
    // A chain needs two jumps, and changes no answer at size 2.
    let cells = add["board"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    assert_eq!((cells.clone().count(), cells.filter(|&cell| cell != -1).count()), (9, 2));
    assert_eq!(add["rolls"], answer(&add["board"]));

    // The board, as the report prints it, is a valid test that catches the solution.
    let text = desk.run("corpus grade t --against subs/chains.py subs/odd.py").out;
    assert!(text.contains("1 failed a test, 1 got through though wrong"), "{text}");
    let board = text.split_once("Add board 1").unwrap().1.split_once(":\n").unwrap().1;
    desk.write("t/4.in", board.split("It catches").next().unwrap());
    let found = desk.run("corpus grade --json t --against subs/chains.py").json();
    assert_eq!(
        (failed(&found["solutions"][0]), &found["valid"]),
        (vec!["t/4.in wrong-answer".into()], &json!(true))
    );
}

#[test]
fn only_a_solution_that_is_shown_wrong_or_cannot_be_run_changes_the_exit_code() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.run("corpus build -o all.jsonl").exits(0);
    let rare = "return rolls + (n == 7 and board[3][3] == 9)";
    desk.write("rare.py", solution("right.py").replace("return rolls", rare));
    desk.write("odd.py", solution("top_left_goal.py")).write("Main.kt", "fun main() {}");
    desk.run("corpus grade all.jsonl --against odd.py").exits(0);
    desk.run("corpus grade all.jsonl --against rare.py").exits(1);
    let found = desk
        .run("corpus grade --json all.jsonl --against Main.kt --against odd.py")
        .exits(2)
        .json();
    assert_eq!(
        [&row(&found, "Main.kt")["result"], &row(&found, "odd.py")["result"]],
        ["not-judged", "caught"]
    );
}

#[test]
fn a_program_gets_the_test_file_itself_in_the_format_of_the_tests() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    // The answers are 9, and then 9 twice.
    desk.write("b/1.in", "2 1\n10 11\n4 56\n97 20\n");
    desk.write("h/1.in", "2\n1\n4 56\n1\n97 20\n1\n4 56\n1\n96 20\n");
    desk.write("sorted.py", "import sys\nprint(9 + (sys.stdin.read().split()[2] != '4'))\n");
    desk.write("once.py", "import sys\nsys.stdin.read()\nprint(9)\n");
    for (tests, solution) in
        [("b", "--against sorted.py"), ("h", "--against once.py"), ("h", "-- python3 once.py")]
    {
        let found = desk.run(&format!("corpus grade --json {tests} {solution}")).json();
        assert_eq!(failed(&found["solutions"][0]), [format!("{tests}/1.in wrong-answer")]);
    }
}

#[test]
fn build_takes_programs_commands_and_the_judges_flags() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let odd = solution("top_left_goal.py");
    desk.write("named.txt", odd.replace("snakesAndLadders", "mine"));
    desk.write("grid.py", program(&odd).replace("snakesAndLadders", "mine"));
    desk.write(
        "json.txt",
        program(&odd).replace("n = int(input())\nrows =", "rows = eval(input()) #"),
    );
    let rows = [
        "--against named.txt -l python --function mine",
        "--against grid.py",
        "--reads leetcode -- python3 json.txt",
    ]
    .map(|flags| {
        let run = desk.run(&format!("corpus build -c 20 {flags}")).exits(0);
        assert_eq!(records(&run.out).len(), 20);
        run.err.lines().last().unwrap().rsplit("  ").next().unwrap().to_owned()
    });
    assert!(
        rows.iter().all(|row| *row == rows[0] && row != "1..20" && !row.contains("none")),
        "{rows:?}"
    );
}

#[test]
fn a_program_gets_a_whole_file_unless_it_reads_another_format() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("two.in", "2\n-1 -1\n-1 -1\n".repeat(2))
        .write("one.py", program(&solution("right.py")));
    let found = desk.run("corpus grade --json two.in --against one.py").json();
    assert_eq!(failed(&found["solutions"][0]), ["two.in wrong-answer"]);

    desk.write("json.py", "import json\nprint(len(json.loads(input())) - 1)\n");
    let found = desk.run("corpus grade --json two.in --against json.py --reads leetcode").json();
    assert_eq!(found["solutions"][0]["result"], "gets-through");
}
