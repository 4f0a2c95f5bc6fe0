use crate::support::{Desk, answer, piped, records, snlgen};

#[test]
fn the_extension_picks_the_format_unless_a_flag_does() {
    let desk = Desk::new();
    let cases = [
        ("a.txt", "Board 1"),
        ("a.jsonl", "{"),
        ("a.in", "10\n"),
        ("a.SVG", "<?xml"),
        ("a", "{"),
        ("b.txt -f leetcode", "[["),
    ];
    for (words, start) in cases {
        desk.run(&format!("-d 7 --seed 1 -o {words}")).exits(0);
        assert!(desk.read(words.split(' ').next().unwrap()).starts_with(start), "{words}");
    }
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.jsonl", "precious")
        .write("in.txt", "[[-1,3],[-1,-1]]\n".repeat(9_000) + "[[0]]");
    desk.run("solve in.txt -o old.jsonl").refuses("in.txt:9001");
    desk.run("solve in.txt --from sheet --tests new").exits(2);
    desk.run("-d 7 -o absent/a.jsonl").refuses("cannot write absent/a.jsonl");
    assert_eq!(desk.read("old.jsonl"), "precious");
    assert_eq!(desk.list(""), ["in.txt", "old.jsonl"]);
}

#[test]
fn a_file_can_be_its_own_output() {
    let desk = Desk::new();
    desk.write("set.jsonl", "[[-1,3],[-1,-1]]").run("solve set.jsonl -o set.jsonl").exits(0);
    assert_eq!(records(&desk.read("set.jsonl"))[0]["rolls"], 1);
}

#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_the_old_file_whole_and_nothing_else() {
    for destination in ["-o old.jsonl", "--tests new"] {
        let desk = Desk::new();
        desk.write("old.jsonl", "precious");
        let mut child =
            desk.snlgen(&format!("-d 7 --seed 1 -c 100000000 {destination}")).spawn().unwrap();
        crate::support::wait_until(|| desk.list("").len() > 1);
        crate::support::interrupt(&mut child);
        assert_eq!(
            (desk.list(""), desk.read("old.jsonl")),
            (vec!["old.jsonl".to_owned()], "precious".to_owned())
        );
    }
}

#[cfg(unix)]
#[test]
fn files_get_the_usual_mode_or_keep_their_own_and_links_stay_links() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    let mode = |name: &str| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
    desk.write("usual", "").write("private", "");
    fs::set_permissions(desk.path("private"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("private", desk.path("link")).unwrap();
    desk.run("-d 7 -o new").exits(0);
    desk.run("-d 7 -o link").exits(0);
    assert_eq!((mode("new"), mode("private")), (mode("usual"), 0o640));
    assert!(desk.path("link").is_symlink() && desk.read("private").starts_with('{'));
}

#[test]
fn test_files_pair_each_board_with_its_answer() {
    let desk = Desk::new();
    let cases = [
        ("-d 3,-1", "grid"),
        ("-d 3,-1 -f leetcode", "leetcode"),
        ("-d 3,9 -f baekjoon", "baekjoon"),
        ("-d 3,-1 -f hackerrank", "hackerrank"),
    ];
    for (request, format) in cases {
        desk.run(&format!("{request} --seed 1 --tests data/{format}")).exits(0);
        assert_eq!(
            desk.list(&format!("data/{format}")),
            ["001.ans", "001.in", "002.ans", "002.in"]
        );
        let record = desk.run(&format!("solve --from {format} data/{format}/002.in")).json();
        assert_eq!(
            desk.read(&format!("data/{format}/002.ans")),
            format!("{}\n", answer(&record["board"]))
        );
    }
    desk.write("in.txt", "[[-1,3],[-1,-1]]".repeat(1_000))
        .run("solve in.txt --tests many --answer-ext out")
        .exits(0);
    assert_eq!(
        [desk.read("many/0001.in"), desk.read("many/1000.out")],
        ["2\n-1 3\n-1 -1\n", "1\n"]
    );
}

#[test]
fn test_files_never_mix_with_old_ones_unless_forced() {
    let desk = Desk::new();
    desk.run("-d 1..3 --tests t").exits(0);
    desk.write("t/notes.in", "mine").run("-d 7 --tests t").refuses("pass --force");
    assert_eq!(desk.read("t/001.ans"), "1\n");
    desk.run("-d 7 --tests t --force").exits(0);
    assert_eq!(desk.list("t"), ["001.ans", "001.in", "notes.in"]);
    assert_eq!(desk.read("t/001.ans"), "7\n");
}

#[test]
fn what_breaks_a_sites_rules_is_refused_with_the_rule() {
    snlgen("-d 7 -c 11 -f hackerrank").refuses("HackerRank takes 10 boards at most");
    snlgen("-d 7 -c 2 -f baekjoon").refuses("Baekjoon takes one board");
    snlgen("-d 7 -n 10,9 -f hackerrank")
        .refuses("board 2: HackerRank takes only 10 x 10 boards, not 9 x 9");
    snlgen("-d 1 -f baekjoon").refuses("no jump end on square 100");
    snlgen("-d -1 -f baekjoon").refuses("no unreachable board");
    piped("solve -f hackerrank", "1 0\n3 90").refuses("takes 1 to 15 snakes, not 0");
    piped("solve -f hackerrank", "1 1\n3 90\n90 5").refuses("as square 90 is");
    let desk = Desk::new();
    desk.run("-d 2..17 -c 160 --seed 1 -f baekjoon --tests t").exits(0);
    assert_eq!(desk.list("t").len(), 320);
}

#[test]
fn an_input_is_replaced_only_by_something_that_loses_no_board() {
    let (desk, board) = (Desk::new(), "[[-1,3],[-1,-1]]\n");
    let commented = format!("{board}# [[-1,-1],[-1,3]]\n");
    desk.write("b.txt", board).write("c.txt", &commented);
    desk.run("solve b.txt -o ./b.txt").refuses("cannot be read back");
    desk.run("solve c.txt -f leetcode -o c.txt").refuses("would lose what was not read");
    let appended = std::fs::File::options().append(true).open(desk.path("b.txt")).unwrap();
    assert_eq!(
        desk.snlgen("solve b.txt").stdout(appended).output().unwrap().status.code(),
        Some(2)
    );
    assert_eq!([desk.read("b.txt"), desk.read("c.txt")], [board, &commented]);
    desk.run("solve b.txt -f grid -o b.txt").exits(0);
    assert_eq!(desk.read("b.txt"), "2\n-1 3\n-1 -1\n");
}

#[test]
fn an_input_that_holds_more_than_boards_is_never_replaced() {
    let inputs = [
        "def test():\n    assert solve([[-1,3],[-1,-1]]) == 1\n",
        "[[-1,3],  # the top row\n [-1,-1]]\n",
        "[[-1,3],[-1,-1]]\nOutput: 1\n",
        "2\n-1 3\n-1 -1\n1\n",
        "Board 7\n4 -> 56\n97 -> 20\n",
        "Week 3;\n;3\n;\n",
        "Ladders\n4 56\nMy favourite:\n12 50\n",
        "{board: [[-1,3],[-1,-1]], /* mine */}",
        "{\"board\":[[-1,3],[-1,-1]],\"name\":\"mine\"}\n",
    ];
    for text in inputs {
        let desk = Desk::new();
        desk.write("a", text).run("solve a -f leetcode -o a --keep-going").refuses("would lose");
        assert_eq!((desk.read("a").as_str(), desk.list("").len()), (text, 1));
    }
}

#[test]
fn an_input_in_any_of_our_formats_can_be_replaced_in_any_other() {
    let formats = ["jsonl", "leetcode", "grid", "jumps", "hackerrank", "jsonl"];
    let desk = Desk::new();
    let boards = desk.run("-d 7 -c 3 --seed 1 -f leetcode").ok();
    desk.write("a", &boards);
    for format in formats {
        desk.run(&format!("solve a -f {format} -o a")).exits(0);
        assert_eq!(desk.run("solve a -f leetcode").ok(), boards, "{format}");
    }
    desk.write("b", "Ladders\n4 -> 56\nSnakes\n97 -> 20").run("solve b -f baekjoon -o b").exits(0);
    assert_eq!(desk.read("b"), "1 1\n4 56\n97 20\n");
}

#[test]
fn tests_that_are_also_inputs_are_replaced_only_if_all_were_read() {
    let desk = Desk::new();
    desk.run("-d 1..2 -n 3 --style wild --seed 1 --tests t").exits(0);
    let (good, solve) =
        (desk.read("t/002.in"), "solve t/001.in t/002.in --tests t --force --keep-going");
    desk.write("t/002.in", "3\n-1 -1").run(solve).refuses("would lose what was not read");
    desk.write("t/002.in", &good).run(&format!("{solve} -f text")).refuses("cannot be read back");
    assert_eq!(desk.list("t"), ["001.ans", "001.in", "002.ans", "002.in"]);
    desk.run(&format!("{solve} -f leetcode")).exits(0);
    assert!(desk.read("t/002.in").starts_with("[[") && desk.read("t/002.ans") == "2\n");
}

#[test]
fn a_flag_says_so_only_where_it_has_no_effect() {
    let cases = [
        ("-f jsonl --answers", "--answers has no effect on jsonl"),
        ("-o a.txt --per-page 2", "--per-page has no effect on text"),
        ("-f text --paper a4", "--paper has no effect on text"),
        ("--bare --key k.pdf", "--bare has no effect on jsonl"),
        ("--tests t -f jsonl", "the .in files hold the answers"),
    ];
    for (flags, note) in cases {
        let run = snlgen(&format!("-d 7 --seed 1 {flags}")).exits(0);
        assert!(run.err.contains(note), "{run:?}");
    }
    assert_eq!(snlgen("-d 7 --seed 1 --title A --paper letter --key k.pdf").exits(0).err, "");
    assert!(piped("solve --size 6", "[[-1,3],[-1,-1]]").err.contains("--size has no effect"));
}

#[test]
fn runs_that_save_to_one_file_at_once_lose_no_board() {
    let desk = Desk::new();
    let save = |size: u8| {
        desk.write(&format!("crash{size}"), [size % 12]);
        let mut command =
            desk.snlgen(&format!("corpus add-crash --as-is crash{size} x --to all.jsonl"));
        command.stderr(std::process::Stdio::null()).spawn().unwrap()
    };
    let runs: Vec<_> = (0..24).map(save).collect();
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    assert_eq!(desk.read("all.jsonl").lines().count(), 12);
}

#[test]
fn tests_that_cannot_all_be_replaced_stay_as_they_were() {
    let desk = Desk::new();
    desk.run("-d 7 --seed 1 --tests t").exits(0);
    let old = desk.read("t/001.in");
    std::fs::create_dir(desk.path("t/002.in")).unwrap();
    desk.run("-d 7 --seed 2 -c 2 --tests t --force").refuses("002.in");
    assert!(desk.read("t/001.in") == old && desk.list("t") == ["001.ans", "001.in", "002.in"]);
}

#[cfg(unix)]
#[test]
fn a_stream_is_added_to_and_a_dangling_link_is_written_through() {
    let desk = Desk::new();
    let log = std::fs::File::options().append(true).open(desk.write("log", "old\n").path("log"));
    let mut command = desk.snlgen("-d 1 -n 2 --seed 1 -f grid -o /dev/stderr");
    assert!(command.stderr(log.unwrap()).status().unwrap().success());
    assert!(desk.read("log").starts_with("old\n2\n"));

    std::os::unix::fs::symlink("absent.in", desk.path("link.in")).unwrap();
    desk.run("-d 1 -n 2 --seed 1 -o link.in").exits(0);
    assert!(desk.path("link.in").is_symlink() && desk.read("absent.in").starts_with("2\n"));
}
