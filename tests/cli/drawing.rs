use std::fs;

use crate::support::{Desk, Run, lacks, piped, snlgen};

const BOOK: &str = "-d 5..12 -c 24 --require unique,greedy-fails --answers --seed 1";

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let labels = document.descendants().filter(|node| node.has_tag_name("text"));
    labels.map(|node| node.text().unwrap_or("").to_owned()).collect()
}

/// The text of each page, which poppler must read without a warning.
fn pages(desk: &Desk, name: &str) -> Vec<String> {
    let run = Run::of(desk.program("pdftotext").args(["-layout", name, "-"]), "");
    assert_eq!(run.err, "");
    run.ok().split_terminator('\x0c').map(str::to_owned).collect()
}

#[test]
fn a_book_has_its_puzzles_and_then_their_answers() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    Run::of(desk.snlgen(BOOK).args(["--title", "Se\u{301}ance (3) \\ €", "-o", "a.pdf"]), "")
        .exits(0);
    let pages = pages(&desk, "a.pdf");
    assert_eq!(pages.len(), 12);
    for words in
        ["Séance (3) \\ €", "in as few rolls", "Puzzle 4", "Fewest rolls:", "START", "GOAL"]
    {
        assert!(pages[0].contains(words), "{words} in {}", pages[0]);
    }
    assert!(!pages[..6].concat().contains("--seed") && pages[6].contains("--seed 1"));
    assert!(!pages[..6].concat().contains("Route") && pages[11].contains("Puzzle 24: 12 rolls"));
}

#[test]
fn paper_and_puzzles_a_page_can_be_chosen() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    for (per_page, count) in [(1, 7), (2, 4), (4, 2), (6, 2)] {
        desk.run(&format!("-d 7 -c 7 --paper letter --per-page {per_page} -o a.pdf")).exits(0);
        assert_eq!(pages(&desk, "a.pdf").len(), count);
    }
    assert!(
        String::from_utf8_lossy(&fs::read(desk.path("a.pdf")).unwrap()).contains("[0 0 612 792]")
    );
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let desk = Desk::new();
    for extension in ["pdf", "svg"] {
        let files = [1, 3].map(|jobs| {
            desk.run(&format!("{BOOK} -j {jobs} -o {jobs}.{extension}")).exits(0);
            fs::read(desk.path(&format!("{jobs}.{extension}"))).unwrap()
        });
        assert!(files[0] == files[1]);
    }
}

#[cfg(unix)]
#[test]
fn the_small_print_remakes_the_sheet() {
    let desk = Desk::new();
    let svg = Run::of(
        desk.snlgen("-d 4,-1 -n 8 -c 3 --start 2 --answers -f svg --title").arg("It's $HOME"),
        "",
    )
    .ok();
    let command = texts(&svg).into_iter().find(|text| text.starts_with("snlgen ")).unwrap();
    let command = command.replacen("snlgen", "\"$0\"", 1);
    Run::of(desk.program("sh").args(["-c", &command, crate::support::SNLGEN]), "").exits(0);
    assert!(desk.read("puzzles.svg") == svg);
}

#[test]
fn a_title_stays_text() {
    let (desk, title) = (Desk::new(), "<script>&amp; ]]> 第3週");
    let svg = Run::of(desk.snlgen("-d 7 -f svg --title").arg(format!("{title}\x07")), "").ok();
    assert!(texts(&svg).contains(&format!("{title}\\u{{7}}")));
    desk.run("-d 7 --title 第3週 -o a.pdf").refuses("the PDF font has no '第' (U+7B2C)");
    assert!(desk.list("").is_empty());
}

#[test]
fn a_dense_board_has_its_destinations_written_and_a_sparse_one_drawn() {
    let count = |board: &str, number: &str| {
        texts(&piped("solve -f svg", board).ok()).iter().filter(|text| *text == number).count()
    };
    let plain = count("[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", "8");
    assert_eq!(count("[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]", "8"), plain);
    assert_eq!(count("[[8,-1,-1],[8,8,8],[-1,8,8]]", "8"), 7 * plain);
}

#[test]
fn every_kind_of_board_draws_with_finite_numbers() {
    let svg = snlgen("-n 2,3,7,20 -d 1,3,max,-1 --style wild -c 39 --seed 1 --answers -f svg").ok();
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
    let texts = texts(&svg);
    assert!(
        texts.contains(&"Puzzle 11: 394 rolls".to_owned())
            && texts.iter().any(|text| text.contains("if it can be done"))
    );
    snlgen("-d 7 -c 2001 -f svg").refuses("2000 boards at most");
}
