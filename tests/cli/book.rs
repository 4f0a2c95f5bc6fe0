//! `--book` in print, and the sizes of paper. The web page has its tests in `tests/browser`.

use std::fs;

use crate::drawing::{lacks_fonts, pages, texts};
use crate::support::{Desk, Run, lacks, records, snlgen};

const REQUEST: &str = "--stars 1..5 --each 2 --seed 987654";

fn poppler(desk: &Desk, tool: &str, arguments: &str) -> String {
    Run::of(desk.program(tool).args(arguments.split(' ')), "").ok()
}

/// The pages' text, with each run of white space as one space.
fn plain_pages(desk: &Desk, name: &str) -> Vec<String> {
    let plain = |page: &String| Vec::from_iter(page.split_whitespace()).join(" ");
    pages(desk, name).iter().map(plain).collect()
}

/// The left, right, top and bottom margins that the ink of each page leaves, in points.
fn margins(desk: &Desk, name: &str) -> Vec<Option<[usize; 4]>> {
    poppler(desk, "pdftoppm", &format!("-gray -r 72 {name} ink/page"));
    let margins = |file: &String| {
        let bytes = fs::read(desk.path(&format!("ink/{file}"))).unwrap();
        let header = String::from_utf8_lossy(&bytes[..20]).into_owned();
        let size = |word: usize| header.split_whitespace().nth(word).unwrap().parse().unwrap();
        let (width, height): (usize, usize) = (size(1), size(2));
        let pixels = &bytes[bytes.len() - width * height..];
        let inked = (0..pixels.len()).filter(|&at| pixels[at] < 250);
        let gaps = inked
            .map(|at| [at % width, width - 1 - at % width, at / width, height - 1 - at / width]);
        gaps.reduce(|a, b| std::array::from_fn(|side| a[side].min(b[side])))
    };
    desk.list("ink").iter().map(margins).collect()
}

#[test]
fn a_book_has_its_parts_and_each_puzzle_its_target_and_answer() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    let run = desk.run(&format!("{REQUEST} --book --paper 6x9in -o a.pdf")).exits(0);
    let pages = plain_pages(&desk, "a.pdf");
    assert_eq!(pages[0], "Snakes and Ladders Puzzles 1 to 10");
    assert!(pages.len().is_multiple_of(2));
    let text = pages.join(" ");
    assert_eq!(text.matches("in as few rolls").count(), 1);
    // The last sentence of the example takes the counter to be on 13.
    assert!(text.contains("to 4, ladder up to 13.") && text.contains("A 6 on the second roll"));
    for homework in ["Name:", "987654", "snlgen"] {
        assert!(!text.contains(homework), "{homework}");
    }

    for (number, record) in (1..).zip(records(&snlgen(REQUEST).ok())) {
        let (page, rolls) = (&pages[3 + number], &record["rolls"]);
        let start = format!(
            "{} puzzle {number} target: {rolls} rolls answer on page ",
            record["level"].as_str().unwrap()
        );
        let rest = page.to_lowercase().strip_prefix(&start).expect(page).to_owned();
        let answers = &pages[rest.split(' ').next().unwrap().parse::<usize>().unwrap() - 1];
        let dice = record["dice"].to_string().replace(['[', ']'], "").replace(',', " ");
        assert!(answers.contains(&format!("Puzzle {number}: {rolls} rolls")), "{answers}");
        assert!(answers.contains(&format!("Dice: {dice}")), "{answers}");
    }
    assert!(pages[2].contains("Hard 9 Puzzles 5 to 6") && pages[15].contains("Puzzle 3:"));

    let command = format!("snlgen {REQUEST} --book --paper 6x9in -o puzzles.pdf");
    let info = poppler(&desk, "pdfinfo", "a.pdf");
    assert!(
        run.err.contains(&command) && info.contains(&command) && info.contains("432 x 648 pts")
    );
    let fonts = poppler(&desk, "pdffonts", "a.pdf");
    assert!(
        fonts.lines().count() == 4 && fonts.lines().skip(2).all(|it| it.contains("yes yes yes"))
    );

    let outline = poppler(&desk, "pdftohtml", "-xml -i -stdout a.pdf");
    for item in
        [r#""4">How to play<"#, r#""13">Fiendish<"#, r#""14">Puzzle 10<"#, r#""15">Answers<"#]
    {
        assert!(outline.contains(&format!("<item page={item}")), "{item}");
    }
}

#[test]
fn the_wider_margin_is_at_the_binding_whatever_the_paper_and_the_language() {
    if lacks("pdftoppm") {
        return;
    }
    let title = "long ".repeat(60);
    let cases = [
        ("--stars 4,5 --paper 6x9in", "en", 36),
        ("--stars 4,5 --paper a5 --per-page 6 -c 7", "he", 36),
        ("-n 7,20 -d max --style wild --paper 11x8.5in", "en", 36),
        ("-n 12 -d 70,-1 --style wild --paper 4x6in --per-page 2", "en", 26),
    ];
    for (flags, lang, edge) in cases {
        let desk = Desk::new();
        desk.write("l", format!(r#"{{"lang":"{lang}","title":"{title}"}}"#));
        fs::create_dir(desk.path("ink")).unwrap();
        desk.run(&format!("{flags} --seed 1 --book --labels l -o a.pdf")).exits(0);
        let pages = margins(&desk, "a.pdf");
        assert!(pages.iter().flatten().count() >= 6);
        for (index, margins) in pages.into_iter().enumerate() {
            let Some(margins) = margins else { continue };
            let binding = margins[(index + usize::from(lang == "he")) % 2];
            let is_clear = margins.iter().all(|&margin| margin >= edge - 1);
            assert!(is_clear && binding >= edge * 3 / 2 - 1, "{flags}: page {index}: {margins:?}");
        }
    }
}

#[test]
fn chapters_gather_their_puzzles_and_parts_are_numbered_on() {
    let headings = |run: Run| {
        let is_heading = |text: &String| {
            let number = text.strip_prefix("Puzzle ").and_then(|it| it.parse::<u64>().ok());
            number.is_some() || ["Easy", "Hard", "Puzzles"].contains(&text.as_str())
        };
        let words = texts(&run.ok()).into_iter().skip_while(|text| text != "An example");
        Vec::from_iter(words.filter(is_heading)).join(", ")
    };
    let request = "--stars 3,1 -c 4 --start 40 --seed 1";
    let expected = "Easy, Puzzle 41, Easy, Puzzle 42, Hard, Puzzle 43, Hard, Puzzle 44";
    assert_eq!(headings(snlgen(&format!("{request} --book -f svg"))), expected);
    let desk = Desk::new();
    desk.write("b", snlgen("-d 7 --seed 1").ok() + &snlgen(request).ok());
    let from_records = headings(desk.run("solve b --book --start 40 -f svg"));
    assert_eq!(from_records, format!("{expected}, Puzzles, Puzzle 45"));
    let last = headings(snlgen(&format!("--stars 1 --start {} --book -f svg", u64::MAX - 1)));
    assert_eq!(last, format!("Easy, Puzzle {}", u64::MAX));
}

#[test]
fn a_title_keeps_its_lines() {
    let run = Run::of(Desk::new().snlgen("-d 7 --book -f svg --title").arg("Snakes\nVolume 2"), "");
    assert_eq!(texts(&run.ok())[..3], ["Snakes", "Volume 2", "Puzzle 1"]);
}

#[test]
fn stars_never_give_away_the_boards_with_no_way_through() {
    let desk = Desk::new();
    for (file, request) in [("rated", "--stars 2"), ("plain", "-d 7"), ("blocked", "-d -1")] {
        desk.write(file, snlgen(&format!("{request} --seed 1")).ok());
    }
    for boards in ["rated blocked", "plain blocked --stars"] {
        desk.run(&format!("solve {boards} --book -f svg")).refuses("gives them away");
    }
    let words = texts(&desk.run("solve rated plain blocked --book -f svg").ok());
    assert_eq!(words.iter().filter(|text| *text == "Can it be done?").count(), 2);
}

#[test]
fn a_thick_book_has_more_room_at_the_binding() {
    let left_edge = |count: usize| {
        let svg = snlgen(&format!("-n 2 -d 1 -c {count} --style wild --book -f svg")).ok();
        let contents = svg.lines().find(|line| line.contains(">Contents<")).unwrap();
        contents.split('"').nth(1).unwrap().to_owned()
    };
    // Four pages come before the puzzles, and one after them with a third as many of answers.
    assert_eq!([221, 222, 372, 522].map(left_edge), ["56", "65", "74", "83"]);
}

#[test]
fn long_rules_get_smaller_print_until_they_are_refused() {
    let book = |words: usize| {
        Run::of(
            Desk::new()
                .snlgen("-d 7 --book --paper 6x9in -f svg --rules")
                .arg("word ".repeat(words)),
            "",
        )
    };
    assert_eq!(texts(&book(400).ok()).join(" ").matches("word").count(), 400);
    book(900).refuses("the rules do not fit");
}

#[test]
fn other_scripts_are_embedded_too_and_a_grey_book_has_no_colour() {
    if lacks("pdffonts") || lacks_fonts() {
        return;
    }
    let desk = Desk::new();
    desk.run("--stars 3 --book --title 蛇梯棋 --paper 2x3in -o a.pdf").exits(0);
    let fonts = poppler(&desk, "pdffonts", "a.pdf");
    assert!(fonts.contains("CJK") && fonts.lines().skip(2).all(|it| it.contains("yes yes yes")));
    let postscript = poppler(&desk, "pdftops", "a.pdf -");
    let pages = postscript.split_once("%%Page: ").unwrap().1;
    assert!(pages.contains("/DeviceGray") && !pages.contains("/DeviceRGB"));
}

#[test]
fn the_parts_of_a_book_share_a_folder() {
    let desk = Desk::new();
    for start in [0, 2] {
        let run = desk.run(&format!("--stars 1 -c 2 --start {start} --book --split days -f svg"));
        assert!(!run.exits(0).err.contains("earlier run"));
    }
    assert_eq!(desk.list("days"), ["001.svg", "002.svg", "003.svg", "004.svg"]);
    assert!(texts(&desk.read("days/003.svg")).contains(&"Puzzle 3".to_owned()));
}

#[test]
fn a_book_is_not_for_a_class() {
    for flags in ["--students 2", "--roster r", "--key k.pdf", "--bare"] {
        snlgen(&format!("--stars 1 --book -f svg {flags}")).refuses("cannot be used with");
    }
    assert!(snlgen("--stars 1 --book").exits(0).err.contains("--book has no effect on jsonl"));
}

#[test]
fn paper_has_a_name_or_a_size() {
    let sizes = [
        ("A5", "419.53 595.28"),
        ("8.5x11in", "612 792"),
        ("5inX8in", "360 576"),
        ("156×234mm", "442.2 663.31"),
        ("50.8x5080mm", "144 14400"),
        ("24x36in", "1728 2592"),
    ];
    for (paper, points) in sizes {
        let desk = Desk::new();
        desk.run(&format!("-d 7 --students 1 --answers --paper {paper} -o a.pdf --key k.pdf"))
            .exits(0);
        for file in ["a.pdf", "k.pdf"] {
            let pdf = String::from_utf8_lossy(&fs::read(desk.path(file)).unwrap()).into_owned();
            assert!(pdf.contains(&format!("/MediaBox [0 0 {points}]")), "{paper}");
        }
    }
    for paper in ["6x9", "6in", "15x23cm", "6inx229mm", "b5"] {
        snlgen(&format!("-d 7 -f svg --paper {paper}")).refuses("such as 6x9in");
    }
    for paper in ["6x9mm", "0x9in", "NaNx9in", "infx9in", "6x201in"] {
        snlgen(&format!("-d 7 -f svg --paper {paper}")).refuses("from 2 to 200 in");
    }
}
