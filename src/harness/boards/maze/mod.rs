//! Mazes: boards that push a solver to some limit, and make the answer depend on it.
//!
//! A square is *hidden* until the player has stood within a roll of it, which *reveals* it. A maze
//! is built roll by roll, as a search would meet it. Of the squares that a roll is the first to
//! land on, one moves the game on, to a square that reveals hidden ones. All the others are *dead
//! ends*: they lead to squares that reveal nothing. So a solver that loses or misreads any step of
//! the game cannot finish in time, and one that misreads a dead end is likely to find a short cut.

mod plan;
#[cfg(test)]
mod tests;

pub(crate) use plan::{DeadEnds, Finish, MazePlan, QueuePosition, Step};

use crate::board::set::{SquareSet, rolls_into};
use crate::board::{Board, DIE};
use crate::generate::Sampler;

/// Builds a board of size 3 or more.
pub(crate) fn build(size: usize, plan: MazePlan, sampler: &mut Sampler) -> Board {
    let mut maze = Maze::new(size, plan.dead_ends, sampler);
    for (step, rolls) in plan.stages {
        for _ in 0..rolls {
            match step {
                _ if maze.hidden.is_empty() => break,
                Step::Fan => maze.fan(),
                _ => maze.step(step),
            }
        }
    }
    maze.finish(plan.finish)
}

struct Maze<'a> {
    board: Board,
    sampler: &'a mut Sampler,
    dead_ends: DeadEnds,
    /// The highest square from which one roll cannot reach the goal.
    ceiling: usize,
    /// The hidden squares below the goal.
    hidden: SquareSet,
    /// The squares that the coming roll is the first to land on, as a queue would hold them.
    landings: Vec<usize>,
    /// The squares that the game has stood on, in order.
    route: Vec<usize>,
    /// The squares up to the ceiling that nothing has stood on.
    unseen: SquareSet,
}

impl<'a> Maze<'a> {
    fn new(size: usize, dead_ends: DeadEnds, sampler: &'a mut Sampler) -> Self {
        let board = Board::plain(size);
        let ceiling = board.goal() - DIE - 1;
        let (hidden, unseen) =
            (SquareSet::range(2, board.goal() - 1), SquareSet::range(1, ceiling));
        let (landings, route) = (Vec::new(), Vec::new());
        let mut maze = Self { board, sampler, dead_ends, ceiling, hidden, landings, route, unseen };
        maze.stand(1);
        maze
    }

    /// One roll, in which a single landing moves the game on.
    fn step(&mut self, step: Step) {
        let is_drawn = step == Step::Any;
        let step = if is_drawn { self.sampler.pick(&Step::SINGLE) } else { step };
        let is_on_foot = matches!(step, Step::Walk | Step::SelfJump | Step::LadderOfOne);
        let landing = self.landing(if is_on_foot && !is_drawn {
            QueuePosition::First
        } else {
            QueuePosition::Any
        });
        let aimed = self.aim(step, landing).filter(|&end| self.moves_the_game_on(end));
        let end = aimed.unwrap_or_else(|| self.lowest_hidden() - DIE);
        self.close_all_but(landing, end);
        if end != landing || step == Step::SelfJump {
            self.board.set_jump(landing, end);
        }
        self.stand(end);
    }

    /// The square that a step from `landing` would end on.
    fn aim(&mut self, step: Step, landing: usize) -> Option<usize> {
        match step {
            Step::Walk | Step::SelfJump => Some(landing),
            Step::LadderOfOne => Some(landing + 1),
            Step::ShortJump => (landing + self.sampler.between(0, 16)).checked_sub(8),
            Step::AnyJump => {
                let hidden = self.hidden.first_from(self.sampler.between(1, self.board.goal()))?;
                Some(hidden - self.sampler.between(1, DIE))
            }
            Step::CreepUp => Some(self.hidden.first_from(landing)? - DIE),
            Step::CreepDown => {
                let below = self.hidden.last_below(landing);
                let hidden = below.or_else(|| self.hidden.last_below(self.board.goal()))?;
                Some(self.ceiling.min(hidden - 1))
            }
            Step::Climb => {
                let mut above = landing + DIE..self.board.goal();
                let revealed = above.find(|&square| !self.hidden.contains(square));
                let edge = revealed.and_then(|revealed| self.hidden.first_from(revealed));
                // An *edge* is the first hidden square above some revealed ones. If there is none
                // above, leap into the hidden squares to make one. More edges mean more ladders for
                // each snake back down, but making one reveals six squares; this spacing gives the
                // most ladders.
                Some(edge.map_or(landing + 5 * self.board.size() / 2, |edge| edge - DIE))
            }
            Step::Loop if self.unseen.contains(landing) => None,
            Step::Loop => self.board.jumps().find(|&(_, end)| end == landing).map(|jump| jump.0),
            Step::Fan | Step::Any => None,
        }
    }

    /// One roll, in which many landings move the game on.
    ///
    /// Each landing can reveal six squares, so the last of these rolls is widest if every roll
    /// before it reveals just a sixth of what the next one will. With one, two or three rolls to
    /// go, that is 1 part in 1, in 1 + 6, or in 1 + 6 + 36 of the hidden squares.
    fn fan(&mut self) {
        let landings = std::mem::take(&mut self.landings);
        let (hidden, max) = (self.hidden.len(), DIE * landings.len());
        let mut shares = [1, 7, 43].into_iter().map(|parts| hidden.div_ceil(parts));
        let wanted = shares.find(|&share| share <= max).unwrap_or(max);
        for landing in landings {
            if self.landings.len() < wanted {
                let end = self.ceiling.min(self.lowest_hidden() - 1);
                self.board.set_jump(landing, end);
                self.stand(end);
            } else {
                self.board.set_jump(landing, 1);
            }
        }
    }

    fn finish(mut self, finish: Finish) -> Board {
        let goal = self.board.goal();
        let (position, end) = match finish {
            Finish::Walk(position) => (position, goal - self.sampler.between(1, DIE)),
            Finish::Ladder => (QueuePosition::Any, goal),
            Finish::Sealed => (QueuePosition::Any, self.sampler.pick(&self.route)),
        };
        let landing = self.landing(position);
        self.close_all_but(landing, end);
        self.board.set_jump(landing, end);
        // A ladder to the goal that no game lands on, for a solver that strays.
        if let Some(unreachable_ladder) = self.hidden.first_from(self.sampler.between(1, goal)) {
            self.board.set_jump(unreachable_ladder, goal);
        }
        self.board
    }

    /// Makes a dead end of every landing but `kept`, by which the game goes on to `end`.
    fn close_all_but(&mut self, kept: usize, end: usize) {
        let mut landings = std::mem::take(&mut self.landings);
        for landing in landings.drain(..).filter(|&landing| landing != kept) {
            let dead_end = match self.dead_ends {
                DeadEnds::Start => 1,
                DeadEnds::Along => end,
                DeadEnds::Behind => self.sampler.pick(&self.route),
                DeadEnds::Unseen => self.take_unseen().unwrap_or(1),
            };
            if dead_end != landing {
                self.board.set_jump(landing, dead_end);
            }
        }
        self.landings = landings;
    }

    /// A square that nothing has stood on and that reveals nothing, if a few tries find one.
    fn take_unseen(&mut self) -> Option<usize> {
        for _ in 0..3 {
            let above = self.unseen.first_from(self.sampler.between(1, self.ceiling));
            let square = above.or_else(|| self.unseen.first_from(1))?;
            if !self.moves_the_game_on(square) {
                self.unseen.remove(square);
                return Some(square);
            }
        }
        None
    }

    /// Whether standing on a square reveals something, but not the goal.
    fn moves_the_game_on(&self, square: usize) -> bool {
        (1..=self.ceiling).contains(&square) && rolls_into(&self.hidden.0, square) != 0
    }

    fn stand(&mut self, square: usize) {
        self.landings
            .extend((square + 1..=square + DIE).filter(|&next| self.hidden.contains(next)));
        self.hidden.remove_ahead_of(square);
        self.unseen.remove(square);
        self.route.push(square);
    }

    fn landing(&mut self, position: QueuePosition) -> usize {
        match position {
            QueuePosition::First => self.landings[0],
            QueuePosition::Last => self.landings[self.landings.len() - 1],
            QueuePosition::Any => self.sampler.pick(&self.landings),
        }
    }

    fn lowest_hidden(&self) -> usize {
        self.hidden.first_from(1).expect("no roll is planned once nothing is hidden")
    }
}
