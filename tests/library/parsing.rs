//! Values from text, and requests from values.

use snlgen::{Board, BoardError, Difficulty, Generator, Request, Style, Trait};

use crate::support::{board, random_board, rng};

#[test]
fn a_board_parses_from_its_own_text_and_from_a_record() {
    let mut rng = rng();
    for board in (2..=20).map(|size| random_board(size, &mut rng)) {
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        assert_eq!(format!("{:#?}\r\n", board.to_rows()).parse().as_ref(), Ok(&board));
        assert_eq!(format!(r#"{{"path":[1],"board": {board},"rolls":2}}"#).parse(), Ok(board));
    }
    assert_eq!("\u{feff}[[-1,4],[-1,-1]]".parse(), Ok(board(2, &[(3, 4)])));
}

#[test]
fn text_that_is_not_one_board_is_refused_at_its_place() {
    let cases = [
        ("", "expected [ at byte 1"),
        ("[[-1,4],[-1", "expected a comma or ] at byte 12"),
        ("[[-1,é],[-1,-1]]", "number of a square at byte 6"),
        ("[[-1,99999999999],[-1,-1]]", "number of a square at byte 6"),
        ("[[-1,4],[-1,-1]] [[-1,4],[-1,-1]]", "the end of the text at byte 17"),
        (r#"{"board":[[-1,4],[-1,-1]]} {"board":[[-1,3],[-1,-1]]}"#, "end of the text at byte 27"),
        (r#"{"board":[[-1,4],[-1,-1]],"board":[[-1,3],[-1,-1]]}"#, "one \"board\" field"),
        (r#"{"board":[[-1,4],[-1,-1]],"x":abc}"#, "a JSON value at byte 31"),
        (r#"{"board":[[-1,4],[-1,-1]],}"#, "a quote at byte 27"),
        (r#"{"old":{"board":[[-1,4],[-1,-1]]}}"#, "one \"board\" field"),
        (r#"{"board":[[-1,4],[-1,-1]],"why":"cut \" off}"#, "a string that ends at byte 34"),
        (&format!(r#"{{"deep":{}"#, "[".repeat(100_000)), "less deeply nested"),
    ];
    for (text, message) in cases {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!(matches!("[[-1,5],[-1,-1]]".parse::<Board>(), Err(BoardError::OutOfRange { .. })));
}

#[test]
fn styles_and_traits_parse_from_their_names() {
    assert_eq!(["classic", "Wild"].map(str::parse), [Ok(Style::Classic), Ok(Style::Wild)]);
    assert_eq!(
        ["snake", "unique", "greedy-fails"].map(str::parse),
        [Ok(Trait::Snake), Ok(Trait::Unique), Ok(Trait::GreedyFails)]
    );
    assert_eq!(
        "tame".parse::<Style>().unwrap_err().to_string(),
        "\"tame\" is not a style; write one of classic, wild"
    );
}

#[test]
fn a_typed_request_gives_the_boards_of_its_text() {
    let typed = Request::rolls(2..=4).or(Difficulty::Unreachable).size_range(5..=6).unwrap();
    let text = Request::new("2..4,unreachable").unwrap().sizes("5,6").unwrap();
    let single = (Difficulty::Rolls(7).into(), Request::new("7").unwrap());
    for (typed, text) in [(typed, text), single] {
        let (typed, text) = (Generator::new(&typed, 3).unwrap(), Generator::new(&text, 3).unwrap());
        let expected = (0..10).map(|index| text.puzzle(index).unwrap());
        assert!(typed.iter().take(10).map(Result::unwrap).eq(expected));
    }
}

#[test]
fn a_typed_request_for_what_cannot_exist_is_refused() {
    for (first, last) in [(0, 0), (9, 5), (395, u32::MAX)] {
        assert!(Generator::new(&Request::rolls(first..=last), 0).is_err());
    }
    for (first, last) in [(1, 5), (9, 5), (10, usize::MAX)] {
        assert!(Request::rolls(1..=1).size_range(first..=last).is_err());
    }
}
