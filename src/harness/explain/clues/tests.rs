//! Each catalogued mistake stands in for an unknown one, and its clues meet boards that the search
//! for them never saw.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ClueFinder;
use crate::board::Board;
use crate::harness::budget::Budget;
use crate::harness::corpus::corpus;
use crate::harness::explain::recorder::Recorder;
use crate::harness::mistakes::catalogue::MISTAKES;
use crate::harness::mistakes::{Prediction, WrongSolver};
use crate::harness::reply::{Fault, Reply, Timeout};
use crate::harness::solver::Solver;
use crate::solve::min_rolls;

const BOARDS: usize = 100_000;

impl Solver for WrongSolver {
    type Error = Infallible;
    const CAN_RESTART: bool = true;

    fn solve(&mut self, board: &Board, _: Timeout) -> Result<Reply, Infallible> {
        let fault = |fault| Reply::Fault(fault, "inf".to_owned());
        Ok(match self.run(board) {
            Prediction::Answer(answer) => Reply::Answer(answer),
            Prediction::Unsure => Reply::Answer(min_rolls(board).map_or(-1, i64::from)),
            Prediction::Nonsense => fault(Fault::WrongAnswer),
            Prediction::Crash => fault(Fault::Crash),
            Prediction::Hang => fault(Fault::TimeLimit),
        })
    }
}

/// Shares no code with `harness::boards`. It throws pairs of squares at a board, and turns each
/// into a ladder with a chance that differs from board to board.
fn thrown(rng: &mut ChaCha8Rng) -> Board {
    let size =
        if rng.random_bool(0.9) { rng.random_range(2..=9) } else { rng.random_range(10..=20) };
    let mut board = Board::plain(size);
    let (goal, ladders) = (board.goal(), rng.random_range(-0.2..1.2));
    let max = rng.random_range(1..=2 * goal);
    for _ in 0..rng.random_range(0..=max) {
        let [one, other] = [(); 2].map(|()| rng.random_range(1..=goal));
        let (low, high) = (one.min(other), one.max(other));
        let (start, end) = if rng.random::<f64>() < ladders { (low, high) } else { (high, low) };
        if board.allows(start, end) {
            board.set_jump(start, end);
        }
    }
    board
}

fn failure(mut solver: WrongSolver, board: &Board) -> Option<Reply> {
    let Ok(reply) = solver.solve(board, Timeout::Full);
    Some(reply).filter(|reply| !reply.is_right_for(board))
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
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
        let mut tested = solver;
        let mut recorder = Recorder::new(&mut tested, first.expect("the corpus exposes each"));
        let Ok(mut finder) = ClueFinder::new(&mut recorder, None, Budget::Cost(usize::MAX));
        let Ok((conditions, pattern)) = finder.clues();
        let sentences = finder.sentences(&conditions, pattern.as_ref());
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
