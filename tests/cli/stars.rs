use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Desk, Run, lacks, piped, records, snlgen};

/// Up to 50, down to 30 and up to 99, past a ladder from 4 that ends higher. Greedy play takes that
/// ladder and then needs 8 rolls for 45 squares.
const THREE_STARS: &str = r#"{"size":10,"jumps":[[2,50],[4,55],[32,99],[52,30]]}"#;
const UNREACHABLE: &str = r#"{"size":4,"jumps":[[2,1],[3,1],[4,1],[5,1],[6,1],[7,1]]}"#;

fn stars(run: Run) -> Vec<Option<Value>> {
    records(&run.out).iter().map(|record| record.get("stars").cloned()).collect()
}

/// The distinct colours of an SVG or a web page's drawings that are not greys.
fn hues(drawing: &str) -> HashSet<&str> {
    let codes = drawing.split("=\"#").skip(1).map(|rest| &rest[..rest.find('"').unwrap()]);
    codes.filter(|code| code.len() == 6 && code[..2].repeat(3) != **code).collect()
}

#[test]
fn only_rated_records_have_stars() {
    let boards = format!("{THREE_STARS}\n{UNREACHABLE}");
    assert_eq!(
        stars(piped("solve --stars", &boards).exits(0)),
        [Some(json!(3)), Some(Value::Null)]
    );
    assert_eq!(stars(piped("solve", &boards).exits(0)), [None, None]);
    assert_eq!(
        stars(snlgen("--stars 2,1 --each 2").exits(0)),
        [2, 2, 1, 1].map(|n| Some(json!(n)))
    );
    assert_eq!(stars(snlgen("-d 7 --snakes 3").exits(0)), [None]);
    assert!(piped("solve --stars -f grid", THREE_STARS).exits(0).err.contains("no effect"));
}

#[test]
fn a_level_is_another_spelling_of_stars() {
    let by_level = snlgen("--level easy..fiendish --shuffle --seed 1").ok();
    assert_eq!(by_level, snlgen("--stars 1..5 --shuffle --seed 1").ok());
    let mut names = Vec::from_iter(
        records(&by_level).iter().map(|it| format!("{}{}", it["stars"], it["level"])),
    );
    names.sort();
    assert_eq!(names.concat(), r#"1"easy"2"medium"3"hard"4"expert"5"fiendish""#);
}

#[test]
fn a_stored_level_is_kept_whatever_the_stars_are() {
    let stored = THREE_STARS.replace('{', r#"{"level":"expert","#);
    let (plain, rated) = (piped("solve", &stored).json(), piped("solve --stars", &stored).json());
    assert_eq!([&plain["level"], &plain["stars"]], [&json!("expert"), &Value::Null]);
    assert_eq!([&rated["level"], &rated["stars"]], [&json!("expert"), &json!(3)]);
}

#[test]
fn stored_stars_are_shown_only_if_they_are_true() {
    let made = snlgen("--stars 1..2 --students 2 --seed 1").ok();
    assert_eq!(piped("solve", &made).ok(), made);
    assert!(piped("solve -f text", &made).ok().contains("★★☆☆☆"));

    for spelling in ["3.0", "\"3\""] {
        let run =
            piped("solve", THREE_STARS.replace('{', &format!("{{\"stars\":{spelling},"))).exits(0);
        assert_eq!((run.err.clone(), stars(run)), (String::new(), vec![Some(json!(3))]));
    }

    let mistaken = THREE_STARS.replace('{', r#"{"stars":5,"#);
    let kept = piped("solve", &mistaken).exits(0);
    assert!(kept.err.contains("stars are 5, but the rating is 3"), "{}", kept.err);
    assert_eq!(stars(kept), [Some(json!(5))]);
    assert!(!piped("solve -f text", &mistaken).exits(0).out.contains('★'));
    let mended = piped("solve --stars", &mistaken).exits(1);
    assert_eq!(mended.out.matches("stars").count(), 1);
    assert_eq!(stars(mended), [Some(json!(3))]);
}

#[test]
fn an_answer_explains_its_decisions_and_the_rolls_of_greedy_play() {
    for format in ["text", "svg", "html"] {
        let answer = piped(&format!("solve --stars --answers -f {format}"), THREE_STARS).ok();
        for words in [
            "(1) Avoid the ladder at 4: it leaves 8 rolls, not 3.",
            "(2) Do not go to 56: it leaves 8 rolls, not 2.",
            "Take the snake at 52 instead",
            "Greedy play takes 9 rolls.",
        ] {
            assert!(answer.contains(words), "{words} in {format}");
        }
        let question = snlgen(&format!("--stars 3 --seed 987654 -f {format}")).ok();
        assert!(!["it leaves", "Greedy", "987654"].iter().any(|words| question.contains(words)));
    }
    // Greedy play climbs to 20, from where every roll leads back to 1.
    let trap = r#"{"size":6,"jumps":[[2,20],[8,30],[21,1],[22,1],[23,1],[24,1],[25,1],[26,1]]}"#;
    assert!(piped("solve --stars --answers -f text", trap).ok().contains("never finishes"));
}

#[test]
fn a_rated_board_has_the_game_with_the_fewest_decisions_in_every_format() {
    // Both ladders give a game of two rolls, but to take the lower top would be a decision.
    let board = r#"{"size":10,"jumps":[[2,95],[3,94]]}"#;
    assert_eq!(piped("solve --stars", board).json()["dice"], json!([1, 5]));
    assert!(piped("solve --stars --answers -f svg", board).ok().contains("Dice: 1 5"));
    assert!(!piped("solve --stars --answers --bare -f html", board).ok().contains("No decisions"));
}

#[test]
fn a_booklet_has_twenty_puzzles_and_a_key_by_stars() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    desk.run("--stars 1..5 --each 4 --answers --seed 1 -o a.pdf --key key.pdf").exits(0);
    let text =
        |name: &str| Run::of(desk.program("pdftotext").args(["-layout", name, "-"]), "").ok();
    let booklet = text("a.pdf");
    let pages: Vec<&str> = booklet.split_terminator('\x0c').collect();
    assert!(pages.len() == 10 && pages[4].contains("Puzzle 20"));
    assert_eq!(pages[5].matches("No decisions").count(), 4);
    assert_eq!(booklet.matches("Greedy play takes").count(), 20);
    let key = text("key.pdf");
    assert!(
        key.contains("Stars") && key.contains("snlgen --stars 1..5 --each 4 --seed 1 --answers")
    );
}

#[test]
fn sets_that_differ_in_their_stars_get_a_note() {
    let notes =
        |flags: &str| snlgen(&format!("--stars 1..2 --students 2 --seed 1 {flags}")).exits(0).err;
    assert_eq!([notes("--start 2"), notes("--each 2 --shuffle")], ["", ""]);
    assert!(notes("--each 2 -c 2").contains("--count is no multiple of 4"));
    assert!(notes("--start 1 --shuffle").contains("stars, since --start is no multiple of 2"));
}

#[test]
fn drawings_are_in_colour_but_a_pdf_is_grey_unless_the_ink_is_named() {
    for format in ["svg", "html"] {
        let drawn =
            |ink: &str| snlgen(&format!("--stars 2 --seed 1 --answers -f {format} {ink}")).ok();
        assert!(hues(&drawn("")).len() > 10);
        assert_eq!(hues(&drawn("--ink grey")), HashSet::new());
    }
    assert!(snlgen("-d 7 -f text --ink color").ok().contains('\x1b'));
    if lacks("pdftoppm") {
        return;
    }
    let is_grey = |ink: &str| {
        let desk = Desk::new();
        desk.run(&format!("--stars 2 --seed 1 -o a.pdf {ink}")).exits(0);
        Run::of(desk.program("pdftoppm").args(["-r", "20", "-singlefile", "a.pdf", "a"]), "")
            .exits(0);
        let pixels = std::fs::read(desk.path("a.ppm")).unwrap();
        // The picture's header is shorter than ten pixels.
        pixels.rchunks(3).rev().skip(10).all(|pixel| pixel == [pixel[0]; 3])
    };
    assert_eq!(["", "--ink grey", "--ink colour"].map(is_grey), [true, true, false]);
}

#[test]
fn a_board_fits_a_terminal_of_80_by_24_with_the_command_and_the_prompt() {
    let run = snlgen("-d 7 -f text").exits(0);
    let screen = run.err + &run.out;
    assert!(screen.lines().count() + 2 <= 24, "{screen}");
    assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
}

#[test]
fn the_size_that_a_refusal_suggests_suits_every_rating() {
    let request = "--stars 2..4 -d 14 --require snake --seed 1";
    let refusal = snlgen(request).exits(2).err;
    let size = refusal.split_once("try --size ").unwrap().1.split_once(',').unwrap().0;
    assert_eq!(records(&snlgen(&format!("{request} -n {size}")).ok()).len(), 3);
}
