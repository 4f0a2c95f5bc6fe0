//! Each catalogued mistake stands in for an unknown one, and its clues meet boards that the search
//! for them never saw.

use std::convert::Infallible;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Search;
use crate::board::Board;
use crate::corpus::catalogue::MISTAKES;
use crate::corpus::corpus;
use crate::corpus::wrong::{Outcome, Solver};
use crate::solve::min_rolls;
use crate::trial::recorder::Recorder;
use crate::trial::{Fault, Patience, Reply, Subject};

const BOARDS: usize = 100_000;

impl Subject for Solver {
    type Error = Infallible;
    const CAN_FORGET: bool = true;

    fn ask(&mut self, board: &Board, _: Patience) -> Result<Reply, Infallible> {
        let fault = |fault| Reply::Fault(fault, "inf".to_owned());
        Ok(match self.run(board) {
            Outcome::Answer(answer) => Reply::Answer(answer),
            Outcome::Unsure => Reply::Answer(min_rolls(board).map_or(-1, i64::from)),
            Outcome::Nonsense => fault(Fault::WrongAnswer),
            Outcome::Crash => fault(Fault::Crash),
            Outcome::Hang => fault(Fault::TimeLimit),
        })
    }
}

/// Shares no code with `hunt`. It throws pairs of squares at a board, and turns each into a ladder
/// with a chance that differs from board to board.
fn thrown(rng: &mut ChaCha8Rng) -> Board {
    let size =
        if rng.random_bool(0.9) { rng.random_range(2..=9) } else { rng.random_range(10..=20) };
    let mut board = Board::plain(size);
    let (goal, ladders) = (board.goal(), rng.random_range(-0.2..1.2));
    let most = rng.random_range(1..=2 * goal);
    for _ in 0..rng.random_range(0..=most) {
        let [one, other] = [(); 2].map(|()| rng.random_range(1..=goal));
        let (low, high) = (one.min(other), one.max(other));
        let (start, end) = if rng.random::<f64>() < ladders { (low, high) } else { (high, low) };
        if board.allows(start, end) {
            board.set_jump(start, end);
        }
    }
    board
}

fn failure(mut solver: Solver, board: &Board) -> Option<Reply> {
    let Ok(reply) = solver.ask(board, Patience::Full);
    Some(reply).filter(|reply| !reply.is_right_for(board))
}

#[test]
fn every_clue_of_every_known_mistake_holds_on_boards_that_were_drawn_in_another_way() {
    let mut rng = ChaCha8Rng::seed_from_u64(909);
    let boards = Vec::from_iter((0..BOARDS).map(|_| thrown(&mut rng)));
    let (mut with_a_clue, mut broken) = (0, Vec::new());
    // Every fourth form keeps the test short, and takes each order of search in turn.
    let forms = MISTAKES
        .iter()
        .flat_map(|mistake| mistake.forms.iter().step_by(4).map(|&solver| (mistake.name, solver)));
    for (name, solver) in forms {
        let mut cases = corpus().iter().map(|case| &case.board);
        let first = cases.find_map(|board| Some((board.clone(), failure(solver, board)?)));
        let mut subject = solver;
        let mut recorder = Recorder::new(&mut subject, first.expect("the corpus exposes each"));
        let Ok(mut search) = Search::new(&mut recorder, Patience::Full, Duration::MAX);
        let Ok((conditions, pattern)) = search.clues();
        let sentences = search.sentences(&conditions, pattern.as_ref());
        with_a_clue += usize::from(!sentences.is_empty());

        let breaks_a_clue = |board: &&Board| {
            let meets_all = conditions.iter().all(|condition| (condition.holds)(board));
            match &pattern {
                None => !meets_all && failure(solver, board).is_some(),
                Some(pattern) => failure(solver, board)
                    .is_some_and(|wrong| !meets_all || !pattern.fits(board, &wrong)),
            }
        };
        let board = boards.iter().find(breaks_a_clue);
        broken.extend(board.map(|board| format!("{name}: {sentences:?} on {board}")));
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(with_a_clue > MISTAKES.len() * 3 / 4, "only {with_a_clue} forms get a clue");
}
