//! The generator against what the rules say can exist.
//!
//! A classic board takes hundreds of times as long as a wild one, and a search for traits longer
//! still, so each has a target of its own.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::traits;
use snlgen::internal::{STYLES, TRAITS};
use snlgen::{Generator, Request, Style, Trait, oracle};

/// A fuzzer's input: a request without its style, a seed, and the index of the board to make.
#[derive(Debug)]
pub struct RequestInput {
    size: u32,
    difficulty: WantedDifficulty,
    index: u64,
    seed: u64,
}

#[derive(Debug)]
enum WantedDifficulty {
    Rolls(u32, u32),
    Max,
    Unreachable,
}

/// A [`RequestInput`] with one trait or more, at a size and roll count where the manual promises that
/// they are found.
#[derive(Debug)]
pub struct TraitRequestInput {
    input: RequestInput,
    style: Style,
    traits: Vec<Trait>,
}

impl<'a> Arbitrary<'a> for RequestInput {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let size = bytes.int_in_range(2..=20)?;
        let first = bytes.int_in_range(0..=size * size)?;
        let difficulty = match bytes.int_in_range(0..=3)? {
            0 => WantedDifficulty::Rolls(first, first),
            1 => WantedDifficulty::Rolls(first, bytes.int_in_range(0..=511)?),
            2 => WantedDifficulty::Max,
            _ => WantedDifficulty::Unreachable,
        };
        Ok(Self { size, difficulty, index: bytes.arbitrary()?, seed: bytes.arbitrary()? })
    }
}

impl<'a> Arbitrary<'a> for TraitRequestInput {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (style, rolls) = (*bytes.choose(STYLES)?, bytes.int_in_range(4..=12)?);
        let traits = (0..bytes.int_in_range(1..=4)?).map(|_| bytes.choose(TRAITS).copied());
        let traits = traits.collect::<Result<_>>()?;
        let (index, seed) = bytes.arbitrary()?;
        let input = RequestInput {
            size: 10,
            difficulty: WantedDifficulty::Rolls(rolls, rolls),
            index,
            seed,
        };
        Ok(Self { input, style, traits })
    }
}

/// Panics unless a wild request is met exactly, or refused because no such board exists. Also
/// panics if `text`, as a list of difficulties, is accepted but asks for no boards.
pub fn wild_boards_meet_the_request((input, text): &(RequestInput, String)) {
    input.assert_is_met(Style::Wild, &[]);
    if let Ok(Ok(generator)) = Request::new(text).map(|request| Generator::new(&request, 0)) {
        assert!(generator.pairs() > 0, "{text:?} was accepted but asks for nothing");
    }
}

/// Panics unless a classic request is met exactly, or refused because no such board exists.
pub fn classic_boards_meet_the_request(input: &RequestInput) {
    input.assert_is_met(Style::Classic, &[]);
}

/// Panics unless the oracle finds the required traits in the board.
pub fn required_traits_are_found(TraitRequestInput { input, style, traits }: &TraitRequestInput) {
    input.assert_is_met(*style, traits);
}

impl RequestInput {
    /// The text of `--difficulty`, and the answers that it stands for by `docs/difficulty.md`.
    fn difficulties(&self, style: Style) -> (String, Vec<Option<u32>>) {
        let squares = self.size * self.size;
        let (max, has_unreachable) = match style {
            Style::Wild => (squares.max(7) - 6, self.size >= 3),
            Style::Classic => ((squares + 4) / 6, self.size >= 4),
            _ => panic!("add the limits of the {style} style"),
        };
        match self.difficulty {
            WantedDifficulty::Rolls(0, last) => (format!("0..{last}"), Vec::new()),
            WantedDifficulty::Rolls(first, last) => {
                (format!("{first}..{last}"), (first..=last.min(max)).map(Some).collect())
            }
            WantedDifficulty::Max => ("max".to_owned(), vec![Some(max)]),
            WantedDifficulty::Unreachable => {
                ("unreachable".to_owned(), Vec::from_iter(has_unreachable.then_some(None)))
            }
        }
    }

    fn assert_is_met(&self, style: Style, required: &[Trait]) {
        let (text, wanted) = self.difficulties(style);
        let context = format!("{self:?} in the {style} style with {required:?}");
        let generator = Request::new(&text)
            .and_then(|request| request.style(style).sizes(&self.size.to_string()))
            .map(|request| required.iter().copied().fold(request, Request::require))
            .and_then(|request| Generator::new(&request, self.seed));
        let pairs = generator.as_ref().map_or(0, Generator::pairs);
        assert_eq!(pairs, wanted.len(), "{context} gave {generator:?}");
        let Ok(generator) = generator else { return };

        let puzzle = generator.puzzle(self.index);
        let board = &puzzle.unwrap_or_else(|error| panic!("{context}: {error}")).board;
        assert_eq!(
            (board.size(), oracle::min_rolls(&board.to_rows())),
            (self.size as usize, wanted[(self.index % pairs as u64) as usize]),
            "{context} gave {board}"
        );
        let has = |wanted: &Trait| traits::by_definition(board).contains(wanted);
        assert!(required.iter().all(has), "{context} gave {board}");
    }
}
