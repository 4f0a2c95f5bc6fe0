//! The generator against what the rules say can exist.

use crate::{Generator, Request, Style, Trait, oracle, shortest_game};

/// Panics unless a request is met exactly, or refused because no such board exists.
///
/// The bytes are flags, a size, two 16-bit roll counts, an index and a seed. Any that follow are
/// tried as the text of a request.
pub fn generator_meets_the_request(bytes: &[u8]) {
    let byte = |index: usize| usize::from(bytes.get(index).copied().unwrap_or(0));
    let (flags, size) = (byte(0), 2 + byte(1) % 19);
    let [first, last] = [2, 4].map(|at| (byte(at) * 256 + byte(at + 1)) % 512);
    let style = if flags & 1 == 0 { Style::Wild } else { Style::Classic };
    let most = if style == Style::Wild { (size * size).max(7) - 6 } else { (size * size + 4) / 6 };
    let has_unreachable = size >= if style == Style::Wild { 3 } else { 4 };
    let (text, wanted): (String, Vec<Option<usize>>) = match flags >> 1 & 3 {
        0 => (first.to_string(), (first..=first.min(most)).map(Some).collect()),
        1 => (format!("{first}..{last}"), (first..=last.min(most)).map(Some).collect()),
        2 => ("max".to_owned(), vec![Some(most)]),
        _ => ("unreachable".to_owned(), Vec::from_iter(has_unreachable.then_some(None))),
    };
    // Traits only where they must be found, since a search that finds nothing takes seconds.
    let has_traits = size == 10 && wanted.iter().all(|rolls| matches!(rolls, Some(4..=12)));
    let bits = (0..3).filter(|bit| has_traits && flags >> (5 + bit) & 1 == 1);
    let traits: Vec<Trait> = bits.map(|bit| Trait::ALL[bit]).collect();
    let context = format!("-n {size} -d {text} --style {style} {traits:?}");

    let request = Request::new(&text).and_then(|request| request.sizes(&size.to_string()));
    let request =
        request.map(|request| traits.iter().copied().fold(request.style(style), Request::require));
    let can_exist = !wanted.is_empty() && !wanted.contains(&Some(0));
    match request.and_then(|request| Generator::new(&request, byte(7) as u64)) {
        Err(error) => assert!(!can_exist, "{context} was refused: {error}"),
        Ok(generator) => {
            assert!(can_exist && generator.pairs() == wanted.len(), "{context} was accepted");
            let puzzle = generator.puzzle(byte(6) as u64);
            let board = &puzzle.unwrap_or_else(|error| panic!("{context}: {error}")).board;
            let rolls = oracle::min_rolls(&board.to_rows()).map(|rolls| rolls as usize);
            let found = shortest_game(board).map(|game| game.traits().to_vec()).unwrap_or_default();
            assert_eq!(
                (board.size(), rolls),
                (size, wanted[byte(6) % wanted.len()]),
                "{context} gave {board}"
            );
            assert!(
                traits.iter().all(|required| found.contains(required)),
                "{context} gave {board}"
            );
        }
    }

    let text = String::from_utf8_lossy(bytes.get(8..).unwrap_or_default());
    if let Ok(Ok(generator)) = Request::new(&text).map(|request| Generator::new(&request, 0)) {
        assert!(generator.pairs() > 0, "{text:?} was accepted but asks for nothing");
    }
}
