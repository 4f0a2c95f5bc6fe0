//! `--book` in print, and the sizes of paper. The web page has its tests in `tests/browser`.

use std::fs;

use crate::drawing::{pages, texts};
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
    assert!(text.contains("Roll 2 is a 2: to 15, ladder up to 23."));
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
        for (index, margins) in margins(&desk, "a.pdf").into_iter().enumerate() {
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
fn a_book_is_not_for_a_class() {
    for flags in ["--students 2", "--key k.pdf", "--bare"] {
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
