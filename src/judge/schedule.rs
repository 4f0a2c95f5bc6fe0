//! The generated boards that a solution meets.

use super::subject::Subject;
use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::generate::{Generator, Request, Style, assorted};

pub(super) type Boards<'a> = Box<dyn Iterator<Item = Board> + Send + 'a>;

/// Endless boards that the subject allows, of every difficulty.
///
/// Each round goes from small to large. The first rounds are short, so that a slow solution meets
/// every size before its time is up.
pub(super) fn generated(subject: &Subject, seed: u64) -> Boards<'_> {
    if subject.is_for_a_site() {
        let request =
            Request::new("1..max,unreachable").map(|request| request.style(Style::Classic));
        let generator = request
            .and_then(|request| Generator::new(&request, seed))
            .expect("classic 10 x 10 boards exist");
        let boards =
            (0..).filter_map(move |index| generator.puzzle(index).ok()).map(|puzzle| puzzle.board);
        return Box::new(boards.filter(|board| subject.allows(board)));
    }
    let mut by_size: Vec<_> = (MIN_SIZE..=MAX_SIZE).map(|size| assorted(size, seed)).collect();
    let sizes = (2..).flat_map(|round: u32| {
        // There are only 25 boards of size 2.
        let share = move |size: usize| if size == MIN_SIZE { 2 } else { 1 << round.min(7) };
        (MIN_SIZE..=MAX_SIZE).flat_map(move |size| std::iter::repeat_n(size, share(size)))
    });
    Box::new(sizes.map_while(move |size| by_size[size - MIN_SIZE].next()))
}
