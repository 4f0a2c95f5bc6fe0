//! A mix of wild boards for hunting bugs.

use super::difficulty::Difficulty;
use super::sample::Sampler;
use super::style::Style;
use super::wild;
use crate::board::Board;

/// Endless wild boards of one size, across all its difficulties.
///
/// An even spread would give almost nothing but long games at large sizes, so this leans to short
/// ones, and to the two extremes.
pub(crate) fn assorted(size: usize, seed: u64) -> impl Iterator<Item = Board> {
    let most = *Style::Wild.rolls(size, &[]).end() as usize;
    let has_unreachable = Style::Wild.holds(size, Difficulty::Unreachable, &[]);
    // No generator's key ends in this word, so these are not the boards of any request.
    let mut sampler = Sampler::new([seed, size as u64, 0, u64::MAX], 0);
    std::iter::repeat_with(move || {
        let rolls = match sampler.below(12) {
            0 if has_unreachable => None,
            1 => Some(most),
            2 | 3 => return few_jumps(size, &mut sampler),
            4..=6 => Some(sampler.between(1, most)),
            _ => Some(sampler.between(1, most.min(size + 2))),
        };
        wild::build(size, rolls.map(|rolls| rolls as u32).into(), &mut sampler)
    })
}

/// A handful of jumps anywhere. Some bugs show only on open ground, and these need little shrinking.
fn few_jumps(size: usize, sampler: &mut Sampler) -> Board {
    let mut board = Board::plain(size);
    for _ in 0..sampler.between(1, size) {
        board.set_jump(sampler.between(2, board.goal() - 1), sampler.between(1, board.goal()));
    }
    board
}
