//! `--labels`: every word of a page in another language.

use serde_json::{Map, Value};

use crate::drawing::{lacks_fonts, pages, texts};
use crate::support::{Desk, lacks};

/// The manual's labels, with each English letter replaced by `letter`.
fn translated(lang: &str, letter: char) -> String {
    translate(include_str!("../../docs/labels.json"), lang, letter)
}

fn translate(english: &str, lang: &str, letter: char) -> String {
    let mut labels: Map<String, Value> = serde_json::from_str(english).unwrap();
    for text in labels.values_mut() {
        let mut is_in_gap = false;
        let swap = |old: char| {
            is_in_gap = old == '{' || (is_in_gap && old != '}');
            if old.is_ascii_alphabetic() && !is_in_gap { letter } else { old }
        };
        *text = text.as_str().unwrap().chars().map(swap).collect::<String>().into();
    }
    labels["lang"] = lang.into();
    Value::from(labels).to_string()
}

const REQUESTS: [&str; 3] =
    ["--stars 1..3", "--level easy..fiendish --per-page 6", "-d 1,-1 --title="];

#[test]
fn no_english_word_is_left_in_a_drawing_or_its_key() {
    let desk = Desk::new();
    desk.write("l", translated("el", 'λ'));
    for request in REQUESTS {
        let run = desk.run(&format!(
            "{request} --seed 1 --students 1 --answers --labels l -o a.svg --key k.svg --force"
        ));
        assert!(!run.exits(0).err.contains("stay in English"));
        let mut words = [texts(&desk.read("a.svg")), texts(&desk.read("k.svg"))].concat();
        words.retain(|text| text.contains(|letter: char| letter.is_ascii_alphabetic()));
        assert!(words.len() == 1 && words[0].starts_with("snlgen "), "{words:?}");
    }
}

#[test]
fn a_book_is_translated_whole_and_takes_old_labels_too() {
    let desk = Desk::new();
    let words = |labels: String| {
        desk.write("l", labels).run("--stars 1,4 --seed 1 --book --labels l -o a.svg").exits(0);
        texts(&desk.read("a.svg")).join(" ")
    };
    assert!(!words(translated("el", 'λ')).contains(|ch: char| ch.is_ascii_alphabetic()));
    let old = words(translate(include_str!("../data/labels-0.1.0.json"), "el", 'λ'));
    assert!(
        old.contains("Λλλλλλ") && old.contains("Target: 7 λλλλλ") && !old.contains('{'),
        "{old}"
    );
}

#[test]
fn labels_of_0_1_0_still_translate_a_whole_answer() {
    let desk = Desk::new();
    desk.write("l", translate(include_str!("../data/labels-0.1.0.json"), "el", 'λ'));
    let board = r#"{"size":10,"jumps":[[2,50],[4,55],[32,99],[52,30]]}"#;
    let run = desk.write("b", board).run("solve b --stars --answers --labels l -o a.svg").exits(0);
    assert!(run.err.contains("stay in English: key_fiendish, web_go_on,"), "{}", run.err);
    let mut words = texts(&desk.read("a.svg"));
    // "Decision: roll 1 turns down the ladder from 4 to 55."
    assert!(words.join(" ").contains("λλλλλλλλ: λλλλ 1 λλλλλ λλλλ λλλ λλλλλλ λλλλ 4 λλ 55."));
    words.retain(|text| text.contains(|ch: char| ch.is_ascii_alphabetic() || ch == '{'));
    assert!(words.iter().all(|text| text.starts_with("snlgen ")), "{words:?}");

    desk.write("l", desk.read("l").replace("lesson_ladder", "lesson_snake"));
    let run = desk.run("solve b --stars --answers --labels l -o b.svg").exits(0);
    assert!(run.err.contains("web_undo_restart, lesson_ladder."), "{}", run.err);
}

#[test]
fn a_right_to_left_page_is_mirrored_but_its_boards_are_not() {
    let desk = Desk::new();
    desk.write("l", translated("ckb", 'ب')).run("-d 7,8 --seed 1 --labels l -o a.svg").exits(0);
    let svg = desk.read("a.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let x = |text: &str| {
        let node = document
            .descendants()
            .find(|node| node.has_tag_name("text") && node.text() == Some(text))
            .unwrap();
        (node.attribute("x").unwrap().parse::<f64>().unwrap(), node.attribute("direction"))
    };
    let [first, second] = [x("بببببب 1"), x("بببببب 2")];
    assert!(first.0 > second.0 && first.1 == Some("rtl") && x("1").0 < x("2").0);
    assert!(desk.run("-d 7 --labels l -f html").ok().contains(r#"<html lang="ckb" dir="rtl">"#));

    if lacks("pdftotext") || lacks_fonts() {
        return;
    }
    desk.run("--stars 2 --students 1 --seed 1 --answers --labels l -o a.pdf").exits(0);
    let text = pages(&desk, "a.pdf").concat();
    assert!(
        text.contains("بببببب") && !text.contains(|letter: char| letter.is_ascii_alphabetic()),
        "{text}"
    );
}

#[test]
fn labels_stay_text_and_their_faults_are_named() {
    let desk = Desk::new();
    let run = |labels: &str| desk.write("l", labels).run("-d 7 --seed 1 --labels l -f html");
    let partial = run(r#"{"lang":"de","puzzle":"<b>{number}","web_undo":"</script>\""}"#).exits(0);
    assert!(
        partial.err.contains("stay in English: answers, ") && partial.out.contains("&lt;b&gt;1")
    );
    assert_eq!(partial.out.matches("</script>").count(), 1);
    run(r#"{"puzle":"x"}"#).refuses("no label \"puzle\"");
    run(r#"{"puzzle":"Rätsel {Nummer}"}"#).refuses("Puzzle {number}");
    run(r#"{"dice":7}"#).refuses("\"dice\" is empty or not text");
    run(r#"{"lang":"\"><x"}"#).refuses("language code");
    run("{\n\"dice\":").refuses("line 2");
}
