//! Boards among code, prose and markup: each is read or named, and code is not taken for one.

use std::fs;

use crate::support::{Desk, data, piped, records};

const SMALL: &str = "[[-1,3],[-1,-1]]\n";
/// Square 2 leads to 6, square 4 to 2, and square 6 to 8.
const THREE: &str = "[[-1,-1,-1],[8,-1,2],[-1,6,-1]]\n";

/// Checks the boards, and the lines that standard error names.
#[track_caller]
fn gives(input: &str, boards: &str, named: &[usize]) {
    let run = piped("solve -f leetcode", input);
    let lines: Vec<usize> =
        run.err.lines().filter_map(|note| note.split(':').nth(1)?.parse().ok()).collect();
    assert_eq!(
        (run.code, run.out.as_str(), &lines[..]),
        (Some(0), boards, named),
        "{input}\n{}",
        run.err
    );
}

#[test]
fn every_pasted_file_has_its_expected_outcome() {
    let table = fs::read_to_string(data("pasted/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, outcome, answers] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let text = fs::read(data(&format!("pasted/{file}"))).unwrap();
        let run =
            piped(if outcome.ends_with("going") { "solve --keep-going" } else { "solve" }, text);
        let got: Vec<String> =
            records(&run.out).iter().map(|record| record["rolls"].to_string()).collect();
        let (is_read, code) = (got.join(" ") == answers, run.code.unwrap());
        let holds = match outcome {
            "read" => is_read && code == 0 && !run.err.contains("not read"),
            "read with a note" => is_read && code == 0 && run.err.starts_with("<stdin>:1:"),
            "read with --keep-going" => is_read && code == 2 && run.err.contains("<stdin>:1:"),
            "refused" => code == 2 && is_read,
            _ => panic!("{outcome} is no outcome"),
        };
        assert!(holds, "{file}: {run:?}");
    }
    let refused = |file: &str| piped("solve", fs::read(data(&format!("pasted/{file}"))).unwrap());
    refused("gfg-30-squares.txt").refuses("jump list for another board");
    refused("ladder-on-square-1.txt").refuses("play starts on square 1");
}

#[test]
fn ordinary_code_beside_a_board_is_passed_over_in_silence() {
    let code = [
        "return -1",
        "return [-1, -1]",
        "return -1, -1",
        "for i in range(5, -1, -1):\n    for j in range(n - 1, -1, -1):",
        "q = deque([(1, 0)]); seen = {1: 0}; todo = [[1, -1]]",
        "int dx[] = {-1, 0, 1, 0}, dy[] = {0, -1, 0, 1};",
        "steps = [(-1, 0), (1, 0), (0, -1), (0, 1)]",
        "dist = [-1] * (n * n + 1); memo = [[-1] * n for _ in range(n)]; best = [-1] * 17",
        "vector<int> d(401, -1); vector<vector<int>> e(n, vector<int>(n, -1));",
        "if (a[i][j] != -1) { x = -1; } else { y = f(-1); }",
        "5 4 3 2 1 0",
        "3\n2\n1\nGo!",
        "13 14 15 16\n12 11 10 9\n5 6 7 8\n4 3 2 1",
        "order = [[4, 3], [1, 2]]",
        "expected = [\n  -1,\n  2,\n]",
        "check(\n  board,\n  -1,\n)",
        "see src/*.rs (or -1 if there's none",
        "1 -> 7 -> 9",
        "\t<br>\n\t<br>",
        "f(a,\n  \"\\n\",\n  \"\\r\",\n  b)",
        "queue.push({ square: end, rolls: rolls + 1 })",
        r"ends = re.compile('\r\n|\r|\n')",
        "ends = (\n  \"\\n\",\n  \"\\r\",\n)",
        "| ... |\n|     |",
        "func f() *R { return &R{b, 0, -1} }",
        "0\n1 2\n3 4 5 6\n7 8 9 10",
        "// start >= end\nf(0, 12)",
        "table = [\n  5, 6, 7,\n  8, 9, 2,\n]",
        "Case #1 in C#: see http://a and jump(2, 3)",
    ];
    for code in code {
        gives(&format!("{code}\nboard = {SMALL}\ndone\n{code}\n"), SMALL, &[]);
    }
}

#[test]
fn boards_are_read_out_of_strings_markup_and_repeats() {
    let forms = [
        r#"{"input": "3\n-1 -1 -1\n8 -1 2\n-1 6 -1", "output": "2"}"#,
        r#"{"test": "{\"board\":[[-1,-1,-1],\n[8,-1,2],[\u002d1,6,-1]]}"}"#,
        "<pre><b>Input:</b> [[&minus;1,-1,-1],<br>[<span class=\"n\">8</span>,&nbsp;-1,2],[&#45;1,6,&#x2212;1]]</pre>",
        "<table>\n<tr>\n<td>-1</td>\n<td>-1</td>\n<td>-1</td>\n</tr>\n<tr><td>8</td><td>-1</td><td>2</td></tr>\n\
         <tr><td>-1</td><td><b>6</b></td><td>-1</td></tr></table>",
        "<table><tr><td></td><td></td><td></td></tr><tr><td>8</td><td></td><td>2</td></tr><tr><td></td><td>6</td><td></td></tr></table>",
        r"**Input:** \[\[-1,-1,-1\],\[**8**,-1,2\],\[-1,6,-1\]\]",
        "[[-1] * 3, [8, -1, 2], [-1] + [6] + [-1] * 1]",
        "[[-1 for _ in range(3)]] + [[8, -1, 2], [-1, 6, -1]]",
        "vec![vec![-1; 3], vec![8, -1, 2], vec![-1, 6, -1]]",
        "[Array(3).fill(-1), [8, -1, 2], [-1, 6, -1]]",
        "{vector<int>(3, -1), {8, -1, 2}, {-1, 6, -1}}",
        "rbind(rep(-1, 3), c(8, -1, 2), c(-1, 6, -1))",
        "[[-1; -1; -1]; [8; -1; 2]; [-1; 6; -1]]",
        "b = [-1 -1 -1\n     8 -1 2\n     -1 6 -1]",
        "run(\"\"\"3\n-1 -1 -1\n8 -1 2\n-1 6 -1\"\"\")",
    ];
    forms.iter().for_each(|form| gives(form, THREE, &[]));
    gives("[[-1]*3]*2 + [[-1, 6, -1]]", "[[-1,-1,-1],[-1,-1,-1],[-1,6,-1]]\n", &[]);
}

#[test]
fn labels_on_rows_and_columns_are_dropped() {
    let tables = [
        "   0  1  2\n0 -1 -1 -1\n1  8 -1  2\n2 -1  6 -1\n\n[3 rows x 3 columns]",
        "     [,1] [,2] [,3]\n[1,]   -1   -1   -1\n[2,]    8   -1    2\n[3,]   -1    6   -1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",-1,-1,-1\n\"2\",8,-1,2\n\"3\",-1,6,-1",
        "Row,Var1,Var2,Var3\ntop,-1,-1,-1\nmid,8,-1,2\nlow,-1,6,-1",
        "b =\n\n    -1    -1    -1\n     8    -1     2\n    -1     6    -1\n",
        "\tA\tB\tC\n1\t\t\t\n2\t8\t\t2\n3\t\t6\t",
        ",0,1,2,\n0,-1,-1,-1,\n1,8,-1,2,\n2,-1,6,-1,",
        ",1,2,3\n3,,,\n2,8,,2\n1,,6,",
        "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| **0** | -1 | -1 | -1 |\n| **1** | 8 | -1 | 2 |\n| **2** | -1 | 6 | -1 |",
    ];
    for table in tables {
        gives(table, THREE, &[]);
        gives(&format!("{table}\n\n{table}"), &THREE.repeat(2), &[]);
    }
}

#[test]
fn jump_lists_are_read_apart_or_mixed() {
    let lists = [
        "ladders = [[2, 6], [6, 8]]\nsnakes = [[4, 2]]",
        "snakes = {4: 2}\nladders = {2: 6, 6: 8}",
        "Map<Integer, Integer> jumps = new Jumps({{2, 6}, {4, 2}, {6, 8}});",
        "{\"2\": 6, \"4\": 2, \"6\": 8}",
        "val board = mapOf(2 to 6, 4 to 2, 6 to 8)",
        "[(2, 6), (4, 2), (6, 8)]",
        "2 -> 6\n4 -> 2\n6 → 8",
        "Ladders: 2 => 6, 6 => 8\n\nSnakes:\n- 4 -> 2",
        "from,to\n2,6\n4,2\n6,8",
        "to,from\n6,2\n2,4\n8,6",
    ];
    for list in lists {
        let run = piped("solve --size 3 -f leetcode", list);
        assert_eq!((run.out.as_str(), run.err.as_str()), (THREE, ""), "{list}");
        assert!(piped("solve", list).exits(0).err.contains("read as 10 x 10"), "{list}");
    }
    let record = "{\"size\":3,\"ladders\":[[2,6],[6,8]],\"snakes\":[[4,2]]}\n";
    assert_eq!(piped("solve -f jumps", THREE).ok(), record);
    gives(&format!("{record}{SMALL}{record}"), &format!("{THREE}{SMALL}{THREE}"), &[]);

    piped("solve", "snakes = [[20, 97]]").refuses("listed as a snake, but it does not go down");
    for list in [
        "from,to\nn/a,94\n11,30\n97,20",
        "from,to\n#DIV/0!,94\n11,30",
        "5 -> 94\n11 -> x\n97 -> 20",
    ] {
        piped("solve", list).refuses("this is no jump");
    }
    piped("solve", "jumps = {5: 120}").refuses("pass --size");
    piped("solve", "{\"size\": 30, \"ladders\": [[3, 22]]}").refuses("only square boards");
}

#[test]
fn what_is_not_read_beside_other_boards_is_named() {
    let doubtful = [
        "# old = [[-1,-1],[-1,3]]",
        "/* -1 -1\n * -1 3 */",
        "// [[-1,9],[-1,3]]",
        "flat = [-1, -1, 3, -1]",
        "zeros = [[0, 0, 0], [0, 9, 0], [0, 0, 0]]",
        "memo = [[-1; 3]; 3]",
        "edges = [[5, 94], [97, 20]]",
        "┌──────┬──────┐",
    ];
    for text in doubtful {
        gives(&format!("{SMALL}{text}"), SMALL, &[2]);
        gives(&format!("\n{text}\n{SMALL}"), SMALL, &[2]);
    }
    gives("{\"board\":[[-1,3],[-1,-1]],\n\"after\":[[-1,-1],[-1,3]]}", SMALL, &[2]);
    gives("# [[-1,3],\n#  [-1,-1]]", SMALL, &[]);
    piped("solve", "# [[-1,3],[-1,-1]]\nmemo = [[-1] * 2] * 2")
        .refuses("1:3: this board is in a comment");
    let run = piped("solve --from grid -f leetcode", format!("{THREE}-1 3\n-1 -1"));
    assert!(run.out == SMALL && run.err.contains(":1: not read: --from grid"), "{run:?}");
}

#[test]
fn keep_going_reports_each_broken_board_and_reads_the_rest() {
    let text = format!(
        "[[-1,9],[-1,-1]]\n{SMALL}2\n-1 7\n-1 -1\n2\n-1 3\n-1 -1\n{{\"board\":[[-1\n{SMALL}"
    );
    let desk = Desk::new();
    let run = desk
        .write("b.txt", &text)
        .run("solve --keep-going absent b.txt -f leetcode -o out")
        .exits(2);
    assert_eq!(
        (desk.read("out"), run.err.matches("error:").count()),
        (SMALL.repeat(3), 4),
        "{run:?}"
    );
    assert_eq!(piped("corpus grade --keep-going --json -", text).exits(2).json()["boards"], 3);
}
