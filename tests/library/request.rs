use snlgen::{Difficulty, Generator, Request, RequestErrorKind, Style, Trait};

use crate::support::{puzzles, request};

/// One round of the request, as "size:rolls" with the style's initial.
fn pairs(request: &Request) -> String {
    let pair = |puzzle: snlgen::Puzzle| {
        let rolls = puzzle.difficulty.rolls().map_or(-1, i64::from);
        format!("{}:{rolls}{}", puzzle.board.size(), &puzzle.style.to_string()[..1])
    };
    puzzles(request, 0, 1).map(pair).collect::<Vec<_>>().join(" ")
}

fn refusal(request: &Request) -> String {
    Generator::new(request, 0).unwrap_err().to_string()
}

fn bare(difficulties: &str) -> Request {
    Request::new(difficulties).unwrap()
}

#[test]
fn ranges_and_lists_expand_in_order_without_repeats() {
    for text in [
        "2..3,-1",
        "2-3,unreachable",
        " 2 ..= 3 , 2, Unreachable",
        "2..max,-1",
        "2..99999999999,-1",
    ] {
        assert_eq!(pairs(&request("3", text, Style::Wild)), "3:2w 3:3w 3:-1w", "{text}");
    }
    assert_eq!(pairs(&request("4,2-3", "max,1", Style::Wild)), "4:10w 4:1w 2:1w 3:3w 3:1w");
}

#[test]
fn boards_cycle_through_the_pairs() {
    let rolls = puzzles(&request("5", "3,9", Style::Wild), 0, 2).map(|p| p.difficulty.to_string());
    assert_eq!(rolls.collect::<Vec<_>>(), ["3 rolls", "9 rolls", "3 rolls", "9 rolls"]);
}

#[test]
fn the_default_is_classic_at_the_smallest_size_from_10_and_else_wild() {
    assert_eq!(
        pairs(&bare("7,17,18,67,68,95,394,-1")),
        "10:7c 10:17c 11:18c 20:67c 10:68w 11:95w 20:394w 10:-1c"
    );
    assert_eq!(pairs(&bare("max,93..max")), "10:94w 10:93w");
    assert_eq!(pairs(&bare("max").style(Style::Classic)), "10:17c");
    assert_eq!(pairs(&bare("18").style(Style::Wild)), "10:18w");
    assert_eq!(pairs(&bare("2..3,-1").sizes("3").unwrap()), "3:2c 3:3w 3:-1w");
}

#[test]
fn traits_narrow_a_range_to_what_can_exist() {
    assert_eq!(pairs(&bare("1..4").require(Trait::Snake)), "10:2w 10:3w 10:4c");
    assert_eq!(pairs(&bare("1..3").require(Trait::GreedyFails)), "10:2w 10:3c");
}

#[test]
fn what_cannot_exist_is_refused_with_the_range_and_a_setting() {
    let cases = [
        (bare("395"), "no 20 x 20 board takes 395 rolls; they take 1 to 394 rolls"),
        (
            bare("95..max"),
            "no 10 x 10 board takes 95 rolls or more; they take 1 to 94 rolls; try `size` 11",
        ),
        (
            request("10", "7,18", Style::Classic),
            "no classic 10 x 10 board takes 18 rolls; they take 1 to 17 rolls; try `size` 11, or `style` wild",
        ),
        (
            request("3,4", "100..200", Style::Classic),
            "no classic 4 x 4 board takes 100 to 200 rolls; they take 1 to 3 rolls; try `style` wild `size` 11",
        ),
        (
            request("2", "-1", Style::Wild),
            "no wild 2 x 2 board is unreachable; they take 1 roll; try `size` 3",
        ),
        (
            bare("unreachable").require(Trait::Unique),
            "no 10 x 10 board with unique is unreachable; they take 1 to 94 rolls; try without `require`",
        ),
        (
            request("4", "10", Style::Wild).require(Trait::GreedyFails),
            "no wild 4 x 4 board with greedy-fails takes 10 rolls; they take 2 to 9 rolls; \
             try `size` 5, or without `require`",
        ),
        (
            request("4", "max", Style::Classic).require(Trait::Snake),
            "no classic 4 x 4 board with snake exists; try `size` 5, or `style` wild, or without `require`",
        ),
    ];
    for (request, expected) in cases {
        assert_eq!(refusal(&request), expected);
    }
}

#[test]
fn text_that_is_no_request_is_refused_with_the_fix() {
    let difficulty = |text| Request::new(text).unwrap_err().to_string();
    for text in ["", "seven", "7,", "-2", "1.5", "..5", "+3"] {
        assert!(difficulty(text).contains("is not a difficulty; write a roll count"), "{text}");
    }
    assert!(difficulty("max..3").ends_with("a range runs upwards: 3..max"));
    assert_eq!(difficulty("0"), "\"0\" is not a difficulty; every game takes 1 roll or more");
    assert!(difficulty("12..5").ends_with("a range runs upwards: 5..12"));
    for text in ["1", "21", "2..21", "10x10"] {
        assert!(bare("1").sizes(text).unwrap_err().to_string().contains("from 2 to 20"), "{text}");
    }
}

#[test]
fn each_refusal_has_its_kind_and_names_no_flag() {
    use RequestErrorKind::{Conflict, InvalidValue, NoSuchBoard};
    let stars = || Request::default().stars(3..=3);
    let cases = [
        (bare("7").each(0), InvalidValue),
        (Request::default().stars(0..=6), InvalidValue),
        (stars().style(Style::Wild), Conflict),
        (stars().or(Difficulty::Unreachable), Conflict),
        (Request::default().style(Style::Wild), Conflict),
        (Request::default().stars(1..=1).require(Trait::Snake), Conflict),
        (bare("7").snakes(3..=3).style(Style::Wild), Conflict),
        (request("10", "18", Style::Classic), NoSuchBoard),
        (stars().sizes("5").unwrap(), NoSuchBoard),
        (stars().or(Difficulty::Rolls(15)), NoSuchBoard),
        (bare("7").ladders(40..=40), NoSuchBoard),
    ];
    for (request, kind) in cases {
        let error = Generator::new(&request, 0).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
    assert_eq!(bare("7").sizes("25").unwrap_err().kind(), InvalidValue);
}
