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
        if text.is_ascii() {
            reads(&utf16(u16::to_le_bytes)[2..], TYPED);
            reads(&utf16(u16::to_be_bytes)[2..], TYPED);
        }
    }
    reads(b"Caf\xe9: [[\x961,\xa03],[\x961,\x961]]", SMALL);
    reads(b"\x961 3\r\n\x961 \x961\r\n", SMALL);
    let record = b"{\"board\":[[-1,3],[-1,-1]],\"name\":\"Zo\xeb M\xfcller\x92s\"}";
    assert_eq!(piped("solve", record).json()["name"], "Zoë Müller’s");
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
        ("[[-1,3],[-1]]", "1:9: row 2 has a length of 1"),
        ("[[-1,3],[],[-1,-1]]", "must be square"),
        ("[[-1,3]]", "2 cells wide but 1 high"),
        ("[[-1,3],[-1,", "1:9: this [ is never closed"),
        ("[[-1,3],[-1,-1]", "1:1: this [ is never closed"),
        ("[[-1,3},[-1,-1]]", "1:7: this } does not match"),
        ("[[-1,3],-1,-1]", "1:9: this number is in no row"),
        ("[[-1,2.5],[-1,-1]]", "1:6: this is not the number of a square"),
        ("[[-1,99999999999],[-1,-1]]", "1:6: this is not the number of a square"),
        ("[[None,None],[None,3]]", "1:3: this is not a number"),
        ("[[0,0],[0,0]]", "1:3: row 1, column 1 (square 4) holds 0"),
        ("[[-1,-1],[2,-1]]", "1:11: row 2, column 1 (square 1) is the start"),
        ("[[-1,-1,1],[-1,-1,-1],[-1,-1,-1]]", "top right when the size is odd"),
        ("-1,3],[-1,-1]]\n[[-1,3],[-1,-1]]", "1:7: this board is 2 cells wide but 1 high"),
        ("[[]]", "2 to 20 rows"),
        ("{\"board\":[[-1,3],[-1,-1]],\"rol", "1:1: this record is cut off"),
        ("{\"name\":\"x\",\"boa\n[[-1,3],[-1,-1]]", "1:1: this record is cut off"),
        ("{\"board\":null}", "1:10: this should be one board"),
        ("{\"name\":\"x\",\"rolls\":2}", "has no \"board\""),
        ("{\"board\":[[-1,3],[-1,-1]],\"rolls\":\"few\"}", "\"rolls\" should be a whole number"),
        ("[[-1,3],[-1\n[[-1,3],[-1,-1]]", "1:1: another board starts inside"),
        ("[[0,0],[0,0]]\n[[-1,3],[-1,-1]]", "holds 0"),
        ("-1 3\n-1 x", "2:4: this is not a number"),
        ("-1,3,\n,-1,-1", "3 cells wide but 2 high"),
        ("0 0\n0 0", "holds 0"),
        ("3\n-1 -1 -1\n-1 -1 -1\n", "3 cells wide but 2 high"),
        ("-1 3\n-1 -1\n-1 -1", "remove the extra rows"),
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
fn input_past_the_limits_is_refused() {
    piped("solve", "[".repeat(65)).refuses("1:65: brackets nest more than 64 deep");
    piped("solve", "{\"a\":".repeat(100)).refuses("this record is cut off");
    for opening in ["[[-1,", "{\"board\":[", "[[-1,3],"] {
        piped("solve", opening.to_owned() + &" ".repeat(1 << 21)).refuses("within 1 MiB");
    }
}

#[test]
fn a_long_input_streams_and_keeps_its_place() {
    let run = piped(
        "solve -f leetcode",
        format!("\n[{}[[-1,0],[-1,-1]]]", "[[-1,3],[-1,-1]],".repeat(400_000)),
    )
    .exits(2);
    assert_eq!(run.out.len(), 400_000 * SMALL.len());
    assert!(run.err.contains(&format!(":2:{}:", 1 + 17 * 400_000 + 6)), "{}", run.err);
    reads("-1 3\n-1 -1\n".repeat(5_000), &SMALL.repeat(5_000));
}

#[test]
fn a_wrong_stored_answer_is_reported_and_corrected() {
    let run = piped("solve", "\n{\"rolls\":3,\"board\":[[-1,3],[-1,-1]]}").exits(1);
    assert_eq!(run.json()["rolls"], 1);
    assert_eq!(run.err, "<stdin>:2: the record says 3 rolls, but the answer is 1\n");
    piped("solve", fs::read(data("boards.jsonl")).unwrap()).exits(0);
}

#[test]
fn a_records_own_fields_are_kept_and_stay_text() {
    let record = r#"{"board":[[-1,3],[-1,-1]],"name":"a\u001b[2J\"}","id":12345678901234567890123,"tags":{"x":[1]}}"#;
    let run = piped("solve", record);
    assert_eq!(run.json()["name"], "a\x1b[2J\"}");
    assert!(run.out.contains(r#""id":12345678901234567890123,"tags":{"x":[1]}"#));
    assert!(piped("solve -f text", record).ok().starts_with("a\\u{1b}[2J\"}: 2 x 2, 1 roll\n"));
}
