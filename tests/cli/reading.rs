use std::fs;

use crate::support::{Desk, data, piped, snlgen};

const TYPED: &str = "[[-1,-1,-1,16],[-1,-1,-1,5],[-1,2,-1,-1],[-1,-1,11,-1]]\n";
const SMALL: &str = "[[-1,3],[-1,-1]]\n";

#[track_caller]
fn reads(input: impl AsRef<[u8]>, expected: &str) {
    let run = piped("solve -f leetcode", &input);
    assert_eq!(
        (run.code, run.out.as_str()),
        (Some(0), expected),
        "{}\n{}",
        input.as_ref().escape_ascii(),
        run.err
    );
}

#[test]
fn every_typed_file_gives_the_same_board_in_every_encoding() {
    let files: Vec<_> = fs::read_dir(data("typed")).unwrap().collect();
    assert_eq!(files.len(), 10);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let utf16 = |unit: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()
        };
        reads(&text, TYPED);
        reads(text.replace('\n', "\r\n"), TYPED);
        reads(text.replace('\n', "\r"), TYPED);
        reads(utf16(u16::to_le_bytes), TYPED);
        reads(utf16(u16::to_be_bytes), TYPED);
    }
}

#[test]
fn a_board_is_read_in_any_code_page_and_a_name_that_does_not_decode_is_refused() {
    reads(b"Caf\xe9 \x83\x5b: [[-1,3],[-1,-1]]  # \xa3ukasz", SMALL);
    reads(b"Tydzie\xf1 3;\r\n;3\r\n;\r\n", SMALL);
    let garbled: [&[u8]; 3] = [
        b"[[\x961,3],[\x961,\x961]]",
        b"{\"board\":[[-1,3],[-1,-1]],\"name\":\"\xa3ukasz\"}",
        b"[\0[\0-\x001\0,\x003\0]\0,\0[\0-\x001\0,\0-\x001\0]\0]\0",
    ];
    garbled.iter().for_each(|text| piped("solve", text).refuses("UTF-8"));
    // A key may have been stored with such a sign in it.
    let stored = "{\"board\":[[-1,3],[-1,-1]],\"student\":\"Zo\u{fffd}\"}";
    assert_eq!(piped("solve", stored).json()["student"], "Zo\u{fffd}");

    let desk = Desk::new();
    desk.write("r.csv", b"Name,Zadanie \xb3atwe\nAnn Lee,1\n")
        .run("-d 3 --roster r.csv --key k.jsonl")
        .exits(0);
    desk.write("pl.csv", b"Name\nAnn\n\xa3ukasz\n")
        .run("-d 3 --roster pl.csv")
        .refuses("pl.csv:3: \"\u{fffd}ukasz\" cannot be read");
    desk.write("a.csv", b"name,puzzle,rolls\n\xa3ukasz,1,3\n")
        .run("mark k.jsonl a.csv")
        .refuses("CSV UTF-8");
    desk.write("l.json", b"{\"title\":\"W\xea\xbfe\"}")
        .run("-d 3 -f svg --labels l.json")
        .refuses("l.json:1");
    desk.write("s.py", b"gr\xf6\xdfe = 1\n").run("judge s.py").refuses("cannot be read on line 1");
}

#[test]
fn array_literals_of_any_language_are_read() {
    let literals = [
        "int board2[2][2] = {{-1, 3}, {-1, -1}};",
        "std::array<std::array<int32_t, 2>, 2> b = {{ {{-1, 3}}, {{-1, -1}} }};",
        "int main() {\n  int dx[] = {-1, 1};\n  vector<vector<int>> b{{-1,3},{-1,-1}}; /* [[9]] */\n  return f(b, 2);\n}",
        "let b: [[i32; 2]; 2] = [[-1i32, 3], [-1, -1_i32]]; // 2 x 2",
        "vec![Vec::from([-1, 3]), Vec::from([-1, -1])]",
        "board := [][]int{[]int{-1, 3}, []int{-1, -1},}",
        "var b = new int[2,2] {{-1,3},{-1,-1}};",
        "new int[][] { new int[] {-1, 3}, new int[] {-1, -1} }",
        "List.of(List.of(-1, 3),\n        List.of(-1, -1))",
        "val b = arrayOf(intArrayOf(-1, 3), intArrayOf(-1, -1))",
        "np.array([[-1.0, 3.0], [-1., -1.]], dtype=np.int64)",
        "[[-1  3]\n [-1 -1]]",
        "[-1 3; -1 -1]",
        "((-1, 3), (-1, -1))",
        "[[(-1), 3], [(-1), (-1)]]",
        "[ [ -1\n  , 3 ]\n, [ -1, -1, ],\n]",
        "[-1, 3]\n[-1, -1]\n",
        "board:\n- [-1, 3]\n- [-1, -1]\n",
        "[[\"-1\",\"3\"],[\"-1\",\"-1\"]]",
        "［［－1，3］，［－1，－1］］",
        "self.assertEqual(s.snakesAndLadders([[-1,3],[-1,-1]]), 1)",
        "Case #1 (see https://example.com/909): board[r][c] is in [1, 4] :(\n```json\n[[-1,3],[-1,-1]]\n```\n1",
        "2\n[[-1,3],[-1,-1]]\nExpected: -1",
        "{'board': [[-1, 3], [-1, -1]], 'rolls': 1,}",
        "{ ladders: [[2, 3], [3, 4]], board: [[-1, 3], [-1, -1]] }",
        "{\"tests\": [{\"input\": \"[[-1,3],\\n[-1,-1]]\", \"output\": -1}]}",
    ];
    literals.iter().for_each(|literal| reads(literal, SMALL));
}

#[test]
fn grids_and_sheets_are_read_with_what_surrounds_them() {
    let tables = [
        "-1 3\n-1 -1",
        "1\n2\n-1 3\n\n-1 -1\n1\n",
        "1\n-1 3\n-1 -1",
        "2 2\n-1 3 # top\n-1 -1 // bottom",
        "2 -1 3 -1 -1",
        "Sample Input\n2\n-1 3\n-1 -1\nSample Output\n7",
        "Row 1: -1, 3\nRow 2: -1, -1\nPath: 1, 4",
        "-1,3,\n-1,-1,\n,,\n",
        "-1,3\n-1,",
        ",,\n,-1,3\n,-1,-1",
        "\"Week 3, hard (2)\",\n\"\",\"3\"\n\"\",\"\"",
        "1;2\n;3,0\n;\n",
        "A\tB\n\t3\n\t\n",
        "| a | b |\n|---|---|\n| -1 | 3 |\n| -1 | -1 |",
    ];
    tables.iter().for_each(|table| reads(table, SMALL));
}

#[test]
fn several_boards_share_a_file_in_any_mix() {
    let inputs = [
        "[[[-1,3],[-1,-1]],[[-1,3],[-1,-1]]]",
        "2\n2\n-1 3\n-1 -1\n2\n-1 3\n-1 -1\n",
        "-1 3\n-1 -1\n-1 3\n-1 -1\n",
        "One;\n;3\n;\nTwo;\n;3\n;\n",
        ",3\n,\n,3\n,\n",
        "-1 3\n-1 -1\n{\"board\":[[-1,3],[-1,-1]]}",
        "cases = [([[-1,3],[-1,-1]], 1), ([[-1,3],[-1,-1]], -1)]",
    ];
    inputs.iter().for_each(|input| reads(input, &SMALL.repeat(2)));
}

#[test]
fn every_format_round_trips() {
    let wild = "-n 2..20 -d 1,2,9,max,-1 --style wild -c 200";
    let requests = [
        ("jsonl", wild),
        ("leetcode", wild),
        ("grid", wild),
        ("jumps", wild),
        ("hackerrank", "-d 1..17,-1 -c 10"),
        ("baekjoon", "-d 2..17 -c 1"),
    ];
    for (seed, (format, request)) in (0..4).flat_map(|seed| requests.map(|request| (seed, request)))
    {
        let made = |format: &str| {
            snlgen(&format!("{request} --seed {seed} --start {} -f {format}", seed * 4)).ok()
        };
        let (text, boards) = (made(format), made("leetcode"));
        reads(&text, &boards);
        assert_eq!(piped(&format!("solve --from {format} -f {format}"), &text).ok(), text);
    }
}

#[test]
fn the_sites_lists_are_ladders_then_snakes() {
    let (hackerrank, baekjoon) = ("1\n2\n3 90\n7 12\n1\n95 4\n", "2 1\n3 90\n7 12\n95 4\n");
    assert_eq!(piped("solve -f baekjoon", hackerrank).ok(), baekjoon);
    assert_eq!(piped("solve -f hackerrank", baekjoon).ok(), hackerrank);
    assert_eq!(piped("solve", baekjoon).json()["path"], serde_json::json!([1, 90, 96, 100]));
}

#[test]
fn an_error_underlines_its_place() {
    let desk = Desk::new();
    let run = desk
        .write("b.py", "# é\nbôard = [[-1, 3],\n         [-1, 25]]  # last\n")
        .run("solve b.py");
    run.refuses(
        "error: b.py:3:15: row 2, column 2 (square 2) holds 25; write -1 for no jump, or a square from 1 to 4\n \
         3 |          [-1, 25]]  # last\n   |               ^^\n",
    );
    desk.run("solve absent.txt").refuses("cannot open absent.txt");
}

#[test]
fn a_broken_board_is_refused_and_never_skipped() {
    let cases = [
        ("[[-1,3],[-1]]", "1:10: row 2 has a length of 1"),
        ("[[-1,3],[],[-1,-1]]", "1:3: these -1s are in no board"),
        ("[[-1,3]]", "2 cells wide but 1 high"),
        ("[[-1,3],[-1,", "1:1: this bracket is never closed"),
        ("[[-1,3],[-1,-1]", "1:1: this bracket is never closed"),
        ("[[-1,3},[-1,-1]]", "1:1: this bracket is never closed"),
        ("[[-1,3],-1,-1]", "1:3: this board is 4 cells wide but 1 high"),
        ("[[-1,2.5],[-1,-1]]", "1:6: this is not the number of a square"),
        ("[[-1,99999999999],[-1,-1]]", "1:6: this is not the number of a square"),
        ("[[None,None],[None,3]]", "1:3: this is not a number"),
        ("[[0,0],[0,0]]", "1:3: row 1, column 1 (square 4) holds 0"),
        ("[[-1,-1],[2,-1]]", "1:11: row 2, column 1 (square 1) is the start"),
        ("[[-1,-1,1],[-1,-1,-1],[-1,-1,-1]]", "top right when the size is odd"),
        ("3],[-1,-1,-1]]\n[[-1,3],[-1,-1]]", "1:5: this board is 3 cells wide but 1 high"),
        ("[[]]", "found no board"),
        ("{\"board\":[[-1,3],[-1,-1]],\"rol", "1:1: this record is cut off"),
        ("{\"name\":\"x\",\"boa\n[[-1,3],[-1,-1]]", "1:1: this record is cut off"),
        (r#"{\"board\":[[-1,3],[-1,-1]],\"rolls\":2}"#, "this key's quotes are escaped"),
        ("{`board`:[[-1,3],[-1,-1]],`name`:`a`}", "this key's quotes are escaped"),
        ("{\"board\":null}", "1:10: this should be one board"),
        ("{\"name\":\"x\",\"rolls\":2}", "has no \"board\""),
        ("{\"board\":[[-1,3],[-1,-1]],\"rolls\":\"few\"}", "\"rolls\" should be a whole number"),
        ("[[-1,3],[-1\n[[-1,3],[-1,-1]]", "1:1: this bracket is never closed"),
        ("[[0,0],[0,0]]\n[[-1,3],[-1,-1]]", "holds 0"),
        ("-1 3\n-1 x", "2:4: this is not a number"),
        ("-1,3,\n,-1,-1", "3 cells wide but 2 high"),
        ("0 0\n0 0", "1:1: a jump is two squares"),
        ("3\n-1 -1 -1\n-1 -1 -1\n", "3 cells wide but 2 high"),
        ("-1 3\n-1 -1\n-1 -1", "3:1: this board is 2 cells wide but 3 high"),
        ("3\n-1 3\n-1 -1", "1:1: this is neither the size"),
        (";;\n;;#N/A\n;;", "2:3: this is not a number"),
        (";;\n;2,5;\n;;", "2:2: this is not the number"),
        ("2 1\n3 90\n7 12\n", "Baekjoon board that starts here is cut off"),
        ("1 1\n3 90\n95 4\n96 5\n", "cut off"),
        ("1 1\n90 3\n95 4\n", "2:1: this is listed as a ladder"),
        ("1 1\n3 101\n95 4\n", "2:1: a 10 x 10 board ends at square 100"),
        ("2\n1\n3 90\n1\n95 4\n", "1 short of this test count"),
        ("hello", "found no board"),
        ("", "found no board"),
    ];
    for (input, message) in cases {
        piped("solve", input).refuses(message);
    }
    piped("solve", format!("{}\n", ["-1"; 21].join(" ")).repeat(21)).refuses("20 x 20 at most");
}

#[test]
fn boards_before_a_broken_one_are_printed_and_none_after() {
    let run = piped("solve -f leetcode", format!("{SMALL}[[-1,0],[-1,-1]]\n{SMALL}")).exits(2);
    assert!(run.out == SMALL && run.err.contains("<stdin>:2:6"), "{run:?}");
}

#[test]
fn two_valid_readings_are_refused_until_from_chooses() {
    let cases =
        [(",,\n,2,\n,,\n,,\n", "[[-1,-1,-1],[-1,2,-1],[-1,-1,-1]]\n"), (",3,\n,,\n", SMALL)];
    for (sheet, board) in cases {
        piped("solve", sheet).refuses("--from sheet");
        assert_eq!(piped("solve --from sheet -f leetcode", sheet).ok(), board);
    }
}

#[test]
fn pasted_text_past_the_limit_is_refused_and_brackets_may_nest_to_any_depth() {
    let run =
        piped("solve -f leetcode", format!("{SMALL}board =\n{}", " \n".repeat(9 << 20))).exits(2);
    assert!(run.out == SMALL && run.err.contains("from line 2 on, it is over 16 MiB"), "{run:?}");
    for opener in ["[", "{", "(", "{\"a\":"] {
        let nest = opener.repeat(20_000);
        assert_eq!(piped("solve -f leetcode", format!("a{nest}\nb = {SMALL}")).ok(), SMALL);
    }
}

#[test]
fn a_long_list_keeps_its_place() {
    let list = format!("\n[{}[[-1,0],[-1,-1]]]", "[[-1,3],[-1,-1]],".repeat(40_000));
    let run = piped("solve -f leetcode", list).exits(2);
    assert_eq!(run.out.len(), 40_000 * SMALL.len());
    assert!(run.err.contains(&format!(":2:{}:", 1 + 17 * 40_000 + 6)), "{}", run.err);
}

/// Each is over the limit for pasted text, so it can only be read a piece at a time.
#[test]
fn line_formats_and_test_files_stream_past_the_limit() {
    let (wide, count) = (" ".repeat(4_000), 4_400);
    let ten = piped("solve -f leetcode", "1 1\n3 90\n95 4\n").ok();
    let cases = [
        (String::new(), format!("[[-1,3],{wide}[-1,-1]]\r\n"), SMALL),
        ("# Week 3\n".into(), format!("{{\"board\":[[-1,3],[-1,-1]]{wide}}}\n"), SMALL),
        (String::new(), format!("-1 3\n-1 -1{wide}\n"), SMALL),
        (format!("{count}\n"), format!("2\r\n-1 3\r\n-1 -1{wide}\r\n"), SMALL),
        (format!("{count}\n"), format!("1\n3 90\n1\n95 4{wide}\n"), &ten),
    ];
    for (top, board, expected) in cases {
        let run = piped("solve -f leetcode", format!("{top}{}", board.repeat(count)));
        assert!(run.out == expected.repeat(count) && run.err.is_empty(), "{top}{}", run.err);
    }
    let short =
        piped("solve -f leetcode", "30001\n".to_owned() + &"2\n-1 3\n-1 -1\n".repeat(30_000));
    assert!(short.exits(2).err.contains("1 short of this test count"));
}

#[test]
fn threads_change_neither_the_boards_nor_the_notes_nor_where_a_run_stops() {
    let records = snlgen("-n 2..12 -d 1..3 --style wild --seed 1 -c 6000").ok();
    let mut lines = Vec::from_iter(records.lines());
    lines[2_000] = r#"{"board":[[-1,3],[-1,-1]],"rolls":5}"#;
    lines[4_000] = r#"{"board":[[-1,3],[-1"#;
    let desk = Desk::new();
    desk.write("a.jsonl", lines.join("\n"));
    for (flag, boards) in [("", 4_000), ("--keep-going", 5_999)] {
        let [one, four] =
            [1, 4].map(|jobs| desk.run(&format!("solve a.jsonl -j {jobs} {flag}")).exits(2));
        assert!(
            (&one.out, &one.err) == (&four.out, &four.err) && one.out.lines().count() == boards
        );
        assert!(
            one.err.starts_with("a.jsonl:2001: the record says 5")
                && one.err.contains("a.jsonl:4001:1: ")
        );
    }
}

#[test]
fn a_folder_stands_for_its_files_in_counting_order() {
    let desk = Desk::new();
    desk.write("t/10.in", TYPED)
        .write("t/9.in", SMALL)
        .write("t/9.ans", "1")
        .write("t/10.out", "7");
    desk.write("t/README.md", "Our tests").write("t/a.pdf", SMALL);
    let run = desk.run("solve t -f leetcode -o t/all.txt").exits(0);
    assert!(run.err.contains("README.md, which holds no board") && run.err.contains("a.pdf"));
    desk.run("solve t -o t/all.txt --force").refuses("is in a folder that this run reads");
    assert_eq!(desk.read("t/all.txt"), format!("{SMALL}{TYPED}"));
    let grade = desk.run("corpus grade --json t").exits(1).json();
    assert!(grade["answer_files"] == 2 && grade["wrong_answers"].as_array().unwrap().len() == 1);
    desk.write("t/11.in", "").run("judge -b t -- cat").refuses("11.in: found no board");
    desk.write("e/notes.txt", "none").run("solve e").refuses("found no board in any file");
}

#[test]
fn a_wrong_stored_answer_is_reported_and_corrected() {
    let run = piped("solve", "\n{\"rolls\":3,\"board\":[[-1,3],[-1,-1]]}").exits(1);
    assert_eq!(run.json()["rolls"], 1);
    assert_eq!(run.err, "<stdin>:2: the record says 3 rolls, but the answer is 1\n");
    piped("solve", fs::read(data("boards.jsonl")).unwrap()).exits(0);
}

#[test]
fn a_key_keeps_the_escape_that_it_starts_with() {
    let fields = r#""\"q\"":1,"\\a":2,"\bx":3"#;
    let record = piped("solve", format!("{{\n\"board\":{SMALL},{fields}}}")).json();
    assert_eq!(["\"q\"", "\\a", "\u{8}x"].map(|key| record[key].as_u64()), [1, 2, 3].map(Some));
}

#[test]
fn a_records_own_fields_are_kept_and_stay_text() {
    let record = r#"{"board":[[-1,3],[-1,-1]],"name":"a\u001b[2J\"}","id":12345678901234567890123,"tags":{"x":[1]}}"#;
    let run = piped("solve", record);
    assert_eq!(run.json()["name"], "a\x1b[2J\"}");
    assert!(run.out.contains(r#""id":12345678901234567890123,"tags":{"x":[1]}"#));
    assert!(piped("solve -f text", record).ok().starts_with("a\\u{1b}[2J\"}: 2 x 2, 1 roll\n"));
}
