//! The rules of `docs/reading.md`, each on seeded random files.

use std::collections::BTreeMap;
use std::fs;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::support::{Run, data, piped};

type Jumps = BTreeMap<usize, usize>;

const SMALL: &str = "[[-1,3],[-1,-1]]\n";

fn seeds(count: u64) -> impl Iterator<Item = ChaCha8Rng> {
    (0..count).map(ChaCha8Rng::seed_from_u64)
}

/// At least two ladders and two snakes.
fn random_jumps(size: usize, rng: &mut ChaCha8Rng) -> Jumps {
    let (goal, mut jumps) = (size * size, Jumps::new());
    while [true, false].iter().any(|&up| jumps.iter().filter(|(a, b)| (a < b) == up).count() < 2) {
        let (start, end) = (rng.random_range(2..goal), rng.random_range(1..=goal));
        jumps.extend((start != end).then_some((start, end)));
    }
    jumps
}

/// The ladders, and then the snakes.
fn by_kind(jumps: &Jumps) -> [Vec<(usize, usize)>; 2] {
    <[_; 2]>::from(jumps.clone().into_iter().partition::<Vec<_>, _>(|(start, end)| start < end))
}

fn matrix(size: usize, jumps: &Jumps) -> Vec<Vec<i64>> {
    let cell = |height: usize, column: usize| {
        let square =
            height * size + if height.is_multiple_of(2) { column + 1 } else { size - column };
        jumps.get(&square).map_or(-1, |&end| end as i64)
    };
    (0..size).rev().map(|height| (0..size).map(|column| cell(height, column)).collect()).collect()
}

fn line_of(size: usize, jumps: &Jumps) -> String {
    format!("{}\n", Value::from(matrix(size, jumps)))
}

fn solve(text: &str) -> Run {
    piped("solve -f leetcode", text)
}

fn fill(form: &str, (start, end): (usize, usize)) -> String {
    let kind = if start < end { "ladder" } else { "snake" };
    form.replace('A', &start.to_string()).replace('B', &end.to_string()).replace('K', kind)
}

/// A jump list as lines, in a mix of forms, with blank lines and headings anywhere.
fn jump_lines(jumps: &Jumps, rng: &mut ChaCha8Rng) -> Vec<String> {
    let forms =
        ["A B", "A,B", "A -> B", "A to B", "A: B", "- A => B", "K,A,B", "from A to B", "(A, B)"];
    let mut lines = Vec::new();
    for (kind, mut jumps) in ["Ladders", "Snakes"].into_iter().zip(by_kind(jumps)) {
        jumps.shuffle(rng);
        lines.push(["K", "## K", "K:", "# K", "Today's K"].choose(rng).unwrap().replace('K', kind));
        for jump in jumps {
            let asides = ["", "", "  ", "More K", "(continued)", "Page 2", "---", "from,to"];
            lines.extend(
                rng.random_bool(0.4).then(|| asides.choose(rng).unwrap().replace('K', kind)),
            );
            lines.push(fill(forms.choose(rng).unwrap(), jump));
        }
    }
    lines
}

#[test]
fn each_jump_list_file_gives_its_board() {
    for row in fs::read_to_string(data("jump-lists/expected.tsv")).unwrap().lines().skip(1) {
        let [file, size, jumps] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let jump = |jump: &str| {
            jump.split_once('>').map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap()))
        };
        let jumps: Jumps = jumps.split(' ').map(|text| jump(text).unwrap()).collect();
        let text = fs::read_to_string(data(&format!("jump-lists/{file}"))).unwrap();
        assert_eq!(solve(&text).ok(), line_of(size.parse().unwrap(), &jumps), "{file}");
    }
}

#[test]
fn blank_lines_and_headings_never_split_a_jump_list() {
    for mut rng in seeds(150) {
        let jumps = random_jumps(10, &mut rng);
        let text = jump_lines(&jumps, &mut rng).join("\n");
        assert_eq!(solve(&text).ok(), line_of(10, &jumps), "{text}");
    }
}

#[test]
fn a_line_in_a_jump_list_that_is_no_jump_is_an_error_at_that_line() {
    let broken =
        ["A - B", "A-B", "A/B", "A goes up to B", "A -> x", "A B 7", "A -> B -> 9", "A -1"];
    for mut rng in seeds(150) {
        let mut lines = jump_lines(&random_jumps(10, &mut rng), &mut rng);
        let place = rng.random_range(1..=lines.len());
        lines.insert(place, fill(broken.choose(&mut rng).unwrap(), (41, 77)));
        let run = solve(&lines.join("\n"));
        assert!(run.err.contains(&format!("<stdin>:{}:1: ", place + 1)), "{lines:?} {run:?}");
        run.refuses("two squares");
    }
}

#[test]
fn direction_comes_from_whole_words_that_head_columns_or_else_from_the_order() {
    let words = [
        ("from", "to"),
        ("Start", "End"),
        ("source", "destination"),
        ("head", "tail"),
        ("src", "dst"),
        ("begin", "finish"),
        ("origin", "target"),
        ("start_square", "end_square"),
        ("startPos", "destPos"),
    ];
    let titles = ["Today's jumps", "Total jumps", "Tom's jumps", "Jumps to learn", "Endless jumps"];
    for mut rng in seeds(120) {
        let jumps = random_jumps(10, &mut rng);
        let (start, end) = words.choose(&mut rng).unwrap();
        let (heading, form) = match rng.random_range(0..5) {
            0 => (format!("{start},{end}"), "A,B"),
            1 => (format!("{end},{start}"), "B,A"),
            2 => (format!("kind,{end},{start}"), "K,B,A"),
            3 => (format!("{end},{start},note"), "B,A,a long one"),
            _ => (titles.choose(&mut rng).unwrap().to_string(), "A,B"),
        };
        let rows: String = jumps.clone().into_iter().map(|jump| fill(form, jump) + "\n").collect();
        let text = format!("{heading}\n{rows}")
            .replace(',', [",", ";", "\t", " | "].choose(&mut rng).unwrap());
        assert_eq!(solve(&text).ok(), line_of(10, &jumps), "{text}");
    }
}

#[test]
fn a_snake_that_goes_up_is_an_error() {
    let forms = [
        "Snakes\nA B",
        "Snakes\nfrom,to\nA,B",
        "snake,A,B",
        "snakes:\n  A: B",
        "snakes = {A: B}",
        "Snakes (tail, head)\nB A",
        "[{type: 'snake', from: A, to: B}]",
    ];
    for (mut rng, form) in seeds(35).zip(forms.iter().cycle()) {
        let [ladders, _] = by_kind(&random_jumps(10, &mut rng));
        solve(&fill(form, ladders[0])).refuses("listed as a snake, but it does not go down");
    }
}

#[test]
fn a_jump_list_takes_its_size_from_above_or_below_and_a_title_starts_another() {
    for mut rng in seeds(40) {
        let size = rng.random_range(5..=20);
        let (first, second) = (random_jumps(size, &mut rng), random_jumps(size, &mut rng));
        let given = fill(
            ["size: A", "board size = A", "A x A", "size,B"].choose(&mut rng).unwrap(),
            (size, size * size),
        );
        let [ladders, snakes] = by_kind(&second);
        let list = jump_lines(&first, &mut rng).join("\n");
        let text = format!(
            "Board 1\n{list}\n{given}\nBoard 2\n{given}\nladders = {ladders:?}\nsnakes = {snakes:?}"
        );
        assert_eq!(solve(&text).ok(), line_of(size, &first) + &line_of(size, &second), "{text}");
    }
}

#[test]
fn a_run_of_marks_in_no_board_is_named() {
    // What goes around a row, and around each cell. `I` is the row's number and `J` the cell's.
    let notations = [
        ("C (top)\n", "V "),
        ("-\nC", "  - V\n"),
        ("\"I\": {C}, ", "\"J\": V, "),
        ("{\"c\": [C]}\n", "V, "),
        ("<row>C</row>\n", "<cell>V</cell>"),
        ("C", "board[I][J] = V;\n"),
        ("C", "V\n"),
    ];
    for (mut rng, (row_form, cell_form)) in seeds(42).zip(notations.iter().cycle()) {
        // A wider row with a note after it can be read.
        let size = if row_form.contains("top") { 3 } else { rng.random_range(4..=10) };
        let row = |(i, row): (usize, &Vec<i64>)| {
            let cell = |(j, value): (usize, &i64)| {
                cell_form.replace('J', &j.to_string()).replace('V', &value.to_string())
            };
            row_form
                .replace('C', &row.iter().enumerate().map(cell).collect::<String>())
                .replace('I', &i.to_string())
        };
        let jumps = random_jumps(size, &mut rng);
        let text: String = matrix(size, &jumps).iter().enumerate().map(row).collect();
        let run = solve(&format!("{SMALL}{text}\n{SMALL}"));
        let first = 2 + text[..text.find("-1").unwrap()].matches('\n').count();
        assert!(run.err.starts_with(&format!("<stdin>:{first}: not read: ")), "{text}\n{run:?}");
        assert_eq!(run.ok(), SMALL.repeat(2));
    }
}

#[test]
fn a_dictionary_is_read_only_if_its_keys_say_that_it_holds_rows() {
    let dictionary = |[a, b]: [&str; 2]| format!("{{'{a}': [-1, 3], '{b}': [-1, -1]}}");
    assert_eq!(solve(&dictionary(["row1", "row2"])).ok(), SMALL);
    solve(&dictionary(["a", "b"])).refuses("these -1s are in no board");
}

#[test]
fn a_title_starts_a_board_and_a_remark_keeps_the_columns() {
    let boards = |lists: &[&[(usize, usize)]]| -> String {
        lists.iter().map(|list| line_of(10, &list.iter().copied().collect())).collect()
    };
    let (apart, together) = (boards(&[&[(4, 56)], &[(97, 20)]]), boards(&[&[(4, 56), (97, 20)]]));
    let cases = [
        ("Board 1: The Big Green Jungle\n4 -> 56\nLevel 2 - for fast finishers\n97 -> 20", &apart),
        ("Board 1\nladders = [(4, 56)]\nBoard 2\nsnakes = [(97, 20)]", &apart),
        ("To,From\nEasy ones\n56,4\n20,97", &together),
        ("end;start\n5.6e1;4\n20,0;97\n;\n;\n", &together),
        ("End of jump,Start of jump\n56,4\n20,97", &together),
        ("Jumps\n4 -> 56\n97 -> 20\nPrint on 8 x 8 inch card", &together),
        (r#"{"ladder":[[4,56]],"snakeList":[[97,20]],"ladder_heights":[5,2]}"#, &together),
    ];
    for (text, expected) in cases {
        assert_eq!(&solve(text).ok(), expected, "{text}");
    }
}

#[test]
fn a_list_that_could_be_read_only_in_part_or_backwards_is_refused() {
    let lists = [
        r#"{"ladders":{"start":[4,12,30],"end":[56,50,44]},"snakes":[[97,20]]}"#,
        r#"{"jumps":{"from":[4,97],"to":[56,20]}}"#,
        "4,56\n97,20\n63,",
        "Ladders\n4 56\nSnakes\n97",
        "from,to\n4,56\n12.50",
        "ladders:\n  4: 26\nsnakes:\n  30:",
        "Ladders\nL1 4 56\n12 50",
        "ladders = {4: 56}\nsnakes = {97: 20, 63: x}",
    ];
    lists.iter().for_each(|list| solve(list).refuses("this is no jump"));
    solve("25 x 25\nLadders\n4 16").refuses("with a side from 2 to 20");
}

#[test]
fn an_attribute_starts_no_comment() {
    assert_eq!(
        solve(&format!("#[test] fn a() {{ check({SMALL}) }}\n{SMALL}")).ok(),
        SMALL.repeat(2)
    );
    assert_eq!(solve(&format!("#[[-1,4],[-1,-1]]\n{SMALL}")).ok(), SMALL);
}

fn hackerrank(jumps: &Jumps) -> String {
    let list = |jumps: &Vec<_>| {
        format!(
            "{}\n{}",
            jumps.len(),
            jumps.iter().map(|&jump| fill("A B\n", jump)).collect::<String>()
        )
    };
    by_kind(jumps).iter().map(list).collect()
}

#[test]
fn a_sample_output_is_no_board_whether_it_is_right_or_wrong() {
    for mut rng in seeds(40) {
        let boards: Vec<Jumps> =
            (0..rng.random_range(1..4)).map(|_| random_jumps(10, &mut rng)).collect();
        let input: String = boards.iter().map(hackerrank).collect();
        let output: String =
            boards.iter().map(|_| format!("{}\n", rng.random_range(1..20))).collect();
        let run =
            solve(&format!("```\n{}\n{input}```\n```\n{output}```\n", boards.len()).repeat(2));
        let expected: String = boards.iter().map(|jumps| line_of(10, jumps)).collect();
        assert_eq!((run.out, run.err.as_str()), (expected.repeat(2), ""));
    }
}

#[test]
fn k_copies_of_a_file_read_as_k_copies() {
    for (form, mut rng) in (0..9).cycle().zip(seeds(18)) {
        let size = if form < 5 { rng.random_range(4..=7) } else { 10 };
        let jumps = random_jumps(size, &mut rng);
        let table = |plain: &str, separator: &str| -> String {
            let cell = |&value: &i64| if value < 0 { plain.to_owned() } else { value.to_string() };
            matrix(size, &jumps)
                .iter()
                .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator) + "\n")
                .collect()
        };
        let text = match form {
            0 => table("", ","),
            1 => format!("Week 3\n{}", table("", ";")),
            2 => table("-1", " "),
            3 => format!("see a[i\n1\n{size}\n{}Output\n7\n", table("-1", "\t")),
            4 => format!("# {}", line_of(size, &jumps)),
            5 => format!("1\n{}", hackerrank(&jumps)),
            6 => jump_lines(&jumps, &mut rng).join("\n") + "\n",
            7 => jumps.iter().map(|(start, end)| format!("{start} -> {end}\n")).collect(),
            _ => format!("{:?}\n", Vec::from_iter(jumps.clone())),
        };
        for copies in [1, 2, rng.random_range(600..900)] {
            assert!(
                solve(&text.repeat(copies)).ok() == line_of(size, &jumps).repeat(copies),
                "{copies} of\n{text}"
            );
        }
    }
    assert_eq!(solve(&format!("x\n# {SMALL}").repeat(10_100)).ok().lines().count(), 10_100);
}
