use std::fs;

use crate::support::{Desk, Run, lacks, piped, snlgen};

const BOOKLET: &str = "-d 5..12 -c 24 --require unique,greedy-fails --answers --seed 1";

pub fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let labels = document.descendants().filter(|node| node.has_tag_name("text"));
    labels.map(|node| node.text().unwrap_or("").to_owned()).collect()
}

/// The text of each page, which poppler must read without a warning.
pub fn pages(desk: &Desk, name: &str) -> Vec<String> {
    let run = Run::of(desk.program("pdftotext").args(["-layout", name, "-"]), "");
    assert_eq!(run.err, "");
    run.ok().split_terminator('\x0c').map(str::to_owned).collect()
}

#[test]
fn a_booklet_has_its_puzzles_and_then_their_answers() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    Run::of(desk.snlgen(BOOKLET).args(["--title", "Se\u{301}ance (3) \\ €", "-o", "a.pdf"]), "")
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
            desk.run(&format!("{BOOKLET} -j {jobs} -o {jobs}.{extension}")).exits(0);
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
        desk.snlgen("-d 4,-1 -n 8 -c 3 --start 2 --answers -f svg --title").args([
            "It's $HOME",
            "--rules",
            "-a\\n%s'\n\n\t2\n",
        ]),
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
    desk.run("-d 7 --title a\u{10fffd} -o a.pdf").refuses("(U+10FFFD), used in");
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
    let explains_arrows = |board: &str| piped("solve -f svg", board).ok().contains("with an arrow");
    assert!(explains_arrows("[[8,-1,-1],[8,8,8],[-1,8,8]]"));
    assert!(!explains_arrows("[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]"));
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

/// Whether a test must skip for want of fonts, as `lacks` does for programs.
pub fn lacks_fonts() -> bool {
    let has = |language: &str| {
        !Run::of(Desk::new().program("fc-list").arg(format!(":lang={language}")), "").out.is_empty()
    };
    lacks("fc-list") || (!["zh-cn", "hi", "ar"].into_iter().all(has) && lacks("the Noto fonts"))
}

#[test]
fn a_title_in_any_script_is_embedded_as_a_subset_and_can_be_searched() {
    if lacks("pdftotext") || lacks_fonts() {
        return;
    }
    let desk = Desk::new();
    for title in
        ["Węże i drabiny: żółć", "Змеи и лестницы", "蛇梯棋第3周", "साँप सीढ़ी की कक्षा", "الثعابين"]
    {
        Run::of(desk.snlgen("-d 7 -o a.pdf --title").arg(title), "").exits(0);
        let tight = |text: &str| text.split_whitespace().collect::<String>();
        assert!(tight(&pages(&desk, "a.pdf")[0]).contains(&tight(title)), "{title}");
        assert!(fs::read(desk.path("a.pdf")).unwrap().len() < 100_000, "{title}");
    }
}

#[test]
fn a_named_font_is_used_and_western_text_needs_none() {
    if lacks_fonts() {
        return;
    }
    let desk = Desk::new();
    let pdf = |flags: &[&str]| {
        Run::of(desk.snlgen("-d 7 -o a.pdf --title Séance").args(flags), "").exits(0);
        String::from_utf8_lossy(&fs::read(desk.path("a.pdf")).unwrap()).into_owned()
    };
    assert!(!pdf(&[]).contains("FontFile"));
    let serif =
        Run::of(desk.program("fc-match").args(["-f", "%{file}\n%{postscriptname}", "serif"]), "")
            .ok();
    let (file, name) = serif.split_once('\n').unwrap();
    assert!(pdf(&["--font", file]).contains(&format!("+{name}")));
    desk.run("-d 7 -o b.pdf --font a.pdf").refuses("cannot use a.pdf as a font");
}

#[test]
fn rules_replace_the_instructions_and_bare_has_no_words_but_the_boards() {
    let words = |flags: &[&str]| {
        let svg = Run::of(Desk::new().snlgen("-d 7 --seed 1 -f svg").args(flags), "").ok();
        let mut words = texts(&svg);
        words.retain(|text| {
            text.parse::<u32>().is_err() && !["START", "GOAL"].contains(&text.as_str())
        });
        words
    };
    let reworded = words(&["--title", "", "--rules", "Idź do mety.\nPowodzenia!"]);
    assert_eq!(reworded, ["Idź do mety.", "Powodzenia!", "Puzzle 1", "Fewest rolls:", "Dice:"]);
    assert_eq!(words(&["--bare"]), [""; 0]);
    snlgen(&format!("-d 7 -f svg --rules {}", "x".repeat(9_000))).refuses("no room");
    snlgen("-d 7 -o a.png").refuses("in .pdf, .svg or .html");
}

#[test]
fn a_title_keeps_clear_of_the_name_line_and_may_be_empty() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    for letter in ["…", "™", "l", "W"] {
        desk.run(&format!("-d 7 -o a.pdf --title {}", letter.repeat(90))).exits(0);
        let boxes = Run::of(desk.program("pdftotext").args(["-bbox", "a.pdf", "-"]), "").ok();
        let edge = |word: &str, side: &str| -> f64 {
            let line =
                boxes.lines().find(|line| line.contains("<word") && line.contains(word)).unwrap();
            line.split_once(side).unwrap().1.split('"').nth(1).unwrap().parse().unwrap()
        };
        assert!(edge(&letter.repeat(5), "xMax") < edge("Name:", "xMin"), "{letter}");
    }
    Run::of(desk.snlgen("-d 7 -c 2 -o a.pdf --title").arg(""), "").exits(0);
    assert!(pages(&desk, "a.pdf")[0].trim_start().starts_with("Name:"));
    desk.run("-d 7 -c 3 --bare -o a.pdf").exits(0);
    assert_eq!(pages(&desk, "a.pdf").len(), 3);
}

#[test]
fn numbers_keep_off_the_snakes_and_ladders_and_paint_nothing_over_them() {
    let (mut numbers, mut covered) = (0, 0);
    for seed in 1..=5 {
        let svg = snlgen(&format!("--stars 5 --seed {seed} --bare --ink grey -f svg")).ok();
        let document = roxmltree::Document::parse(&svg).unwrap();
        // Points along each line that is darker than the grid and lighter than the frame.
        let is_jump = |node: &roxmltree::Node| {
            matches!(node.attribute("stroke"), Some("#141414" | "#282828"))
        };
        let paths = document.descendants().filter(is_jump).map(|node| node.attribute("d").unwrap());
        let mut points: Vec<[f64; 2]> = Vec::new();
        for line in paths.filter(|path| !path.contains('C')).flat_map(|path| path.split('M')) {
            let ends =
                Vec::from_iter(line.split([' ', 'L', 'Z']).filter_map(|it| it.parse::<f64>().ok()));
            for pair in ends.windows(4).step_by(2) {
                let at = |t: f64| [0, 1].map(|axis| pair[axis] + t * (pair[axis + 2] - pair[axis]));
                points.extend((0..=100).map(|step| at(f64::from(step) / 100.0)));
            }
        }
        assert!(!points.is_empty());
        for text in document.descendants().filter(|node| node.has_tag_name("text")) {
            assert!(!text.has_attribute("stroke"));
            let [x, y, size] = ["x", "y", "font-size"]
                .map(|it| text.attribute(it).unwrap().parse::<f64>().unwrap());
            let width = 0.556 * size * text.text().unwrap().len() as f64;
            let is_inside = |at: &[f64; 2]| {
                (x..x + width).contains(&at[0]) && (y - 0.72 * size..y).contains(&at[1])
            };
            numbers += 1;
            covered += usize::from(points.iter().any(is_inside));
        }
    }
    assert_eq!((numbers, covered), (5 * 102, 0));
}
