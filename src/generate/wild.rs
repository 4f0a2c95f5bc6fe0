//! The wild style: draft any board, then correct it roll by roll as a search would meet it.
//!
//! A square is *hidden* until the player has stood within a roll of it. Each roll of a shortest
//! game lands on a square that was hidden two rolls before, so a game lasts as long as hidden
//! squares do. The correction re-aims any cell that would reveal too many of them, or the goal too
//! soon, and adds a step forward where a roll would reveal none.
//!
//! That step always exists: if `a` is the lowest hidden square, standing on `a - 6` reveals `a`
//! alone. And a draft that is right already can pass unchanged, so any valid board can come out.

use super::difficulty::Difficulty;
use super::sample::Sampler;
use crate::board::set::{SquareSet, bits, rolls_into};
use crate::board::{Board, DIE, MAX_SQUARES};

/// The share of squares that hold a jump in a draft, in 64ths.
const DENSITIES: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 12, 16, 32, 48, 64];

/// The bits that are set in each byte. Not every processor that Rust builds for can count them itself.
static ONES: [u8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0);
    while byte < 256 {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

/// Builds a board of a difficulty that exists at this size.
pub(crate) fn build(size: usize, difficulty: Difficulty, sampler: &mut Sampler) -> Board {
    let mut board = draft(size, sampler);
    let mut corrector = Corrector::new(&mut board, sampler);
    match difficulty {
        Difficulty::Rolls(rolls) => corrector.make_game_last(rolls as usize),
        Difficulty::Unreachable => corrector.make_unreachable(),
    }
    board
}

/// A random board of any difficulty. Each draft draws its own density of jumps, and its own limits
/// on how far they go up and down.
fn draft(size: usize, sampler: &mut Sampler) -> Board {
    let goal = size * size;
    let density = sampler.pick(&DENSITIES);
    let reaches = [0, 3, 8, 2 * size, goal, goal, goal];
    let (down, up) = match (sampler.pick(&reaches), sampler.pick(&reaches)) {
        (0, 0) => (goal, goal),
        reach => reach,
    };
    let mut starts = SquareSet::range(2, goal - 1);
    starts.0[..=(goal - 1) / 64].iter_mut().for_each(|word| *word &= sampler.mask(density));
    let mut board = Board::with_jumps(size, starts, |start| {
        sampler.between(start.saturating_sub(down).max(1), goal.min(start + up))
    });

    // Add jumps that chance seldom puts on a large sparse board: to square 1, to the goal, to their
    // own square, or to an end of the jump added before. Nearly every draft gets some, because
    // there are so few nearly empty boards that two seeds would soon share one.
    let oddities = if sampler.one_in(100) { 0 } else { size / 4 + sampler.below(4) };
    let mut previous = (1, goal);
    for _ in 0..oddities {
        let (start, anywhere) = (sampler.between(2, goal - 1), sampler.between(1, goal));
        let end = sampler.pick(&[1, goal, start, previous.0, previous.1, anywhere]);
        board.set_jump(start, end);
        previous = (start, end);
    }
    board
}

/// A search that corrects the board as it goes.
struct Corrector<'a> {
    board: &'a mut Board,
    sampler: &'a mut Sampler,
    hidden: SquareSet,
    /// The squares that the coming roll is the first to land on.
    landings: SquareSet,
    /// Square 1 and the squares that revealed others. A jump to one of them reveals no more.
    stood: [u16; MAX_SQUARES],
    stood_count: usize,
}

/// The limits that the landings must keep to: for one roll, or for the whole of an unreachable
/// board.
struct Allowance {
    /// The highest square that the player may stand on.
    ceiling: usize,
    /// How many more hidden squares may be revealed.
    reveals: usize,
}

impl<'a> Corrector<'a> {
    fn new(board: &'a mut Board, sampler: &'a mut Sampler) -> Self {
        let hidden = SquareSet::range(2 + DIE, board.goal());
        let landings = SquareSet::range(2, board.goal().min(1 + DIE));
        Self { board, sampler, hidden, landings, stood: [1; MAX_SQUARES], stood_count: 1 }
    }

    /// The highest square from which one roll cannot reach the goal.
    fn highest_safe_square(&self) -> usize {
        self.board.goal() - DIE - 1
    }

    /// Makes the shortest game take exactly `rolls`.
    fn make_game_last(&mut self, rolls: usize) {
        let goal = self.board.goal();
        // Each roll to come needs one hidden square, and the rest are spare. Without pacing, a
        // dense draft reveals all the spare ones at once, and then only one a roll.
        let paced = !self.sampler.one_in(4);
        let mut hidden = goal.saturating_sub(1 + DIE);
        for rolls_after in (1..rolls).rev() {
            let spare = hidden - rolls_after;
            let share = if paced { self.sampler.below(2 * spare / rolls_after + 2) } else { spare };
            let ceiling = if rolls_after == 1 { goal - 1 } else { self.highest_safe_square() };
            let reveals = 1 + share.min(spare);
            let mut allowance = Allowance { ceiling, reveals };
            self.roll(&mut allowance, Some(rolls_after));
            hidden -= reveals - allowance.reveals;
        }
        if self.landings.is_disjoint(self.board.finishes()) {
            let start = self.any_of(self.landings);
            self.board.set_jump(start, goal);
        }
    }

    /// Confines the player to a part of the board.
    fn make_unreachable(&mut self) {
        let reveals = self.sampler.between(0, self.hidden.len());
        let mut allowance = Allowance { ceiling: self.highest_safe_square(), reveals };
        while !self.landings.is_empty() {
            self.roll(&mut allowance, None);
        }
        let goal = self.board.goal();
        let beyond = self.hidden - SquareSet::of(goal);
        if !beyond.is_empty() && self.sampler.one_in(3) {
            let start = self.any_of(beyond);
            self.board.set_jump(start, goal);
        }
    }

    /// Corrects the cells that the coming roll is the first to land on. `rolls_after` is how many
    /// rolls must follow, or `None` on an unreachable board. If any must, this roll reveals a
    /// square or more.
    #[inline(always)]
    fn roll(&mut self, allowance: &mut Allowance, rolls_after: Option<usize>) {
        let before = self.hidden;
        let mut landings = self.landings;
        // Half the games that could end with a ladder to the goal walk there instead.
        if rolls_after == Some(1) && allowance.reveals >= DIE && self.sampler.one_in(2) {
            let (start, end) =
                (self.any_of(landings), self.highest_safe_square() + self.sampler.between(1, DIE));
            self.board.set_jump(start, end);
            self.stand(end, allowance);
            landings.remove(start);
        }
        for (word, &landings) in landings.0[..=self.board.goal() / 64].iter().enumerate() {
            for bit in bits(landings) {
                self.settle(word * 64 + bit, allowance);
            }
        }
        if rolls_after.is_some() && (before - self.hidden).is_empty() {
            self.step_forward(allowance);
        }
        self.landings = before - self.hidden;
    }

    /// Keeps the cell at `landing` if the allowance covers where it leads, and otherwise makes it
    /// jump to a square that the allowance does cover.
    #[inline(always)]
    fn settle(&mut self, landing: usize, allowance: &mut Allowance) {
        if self.stand(self.board.after_landing(landing), allowance) {
            return;
        }
        let mut end = self.sampler.between(1, allowance.ceiling);
        if !self.stand(end, allowance) {
            end = self.sampler.pick(&self.stood[..self.stood_count]).into();
        }
        self.board.set_jump(landing, end);
    }

    /// Makes one landing jump to a square that reveals something. No landing of this roll has
    /// revealed anything, so overwriting one loses nothing.
    fn step_forward(&mut self, allowance: &mut Allowance) {
        let start = self.any_of(self.landings);
        let mut end = self.any_of(self.hidden) - self.sampler.between(1, DIE);
        if !self.stand(end, allowance) {
            end = self.hidden.first_from(0).expect("a square stays hidden for each roll to come")
                - DIE;
            self.stand(end, allowance);
        }
        self.board.set_jump(start, end);
    }

    /// Stands on `square` if the allowance covers it and what it reveals. Returns whether it did.
    #[inline(always)]
    fn stand(&mut self, square: usize, allowance: &mut Allowance) -> bool {
        let cost = usize::from(ONES[usize::from(rolls_into(&self.hidden.0, square))]);
        let allowed = square <= allowance.ceiling && cost <= allowance.reveals;
        if allowed {
            allowance.reveals -= cost;
            self.hidden.remove_ahead_of(square);
            // Overwritten by the next square unless it revealed something, so the list stays short.
            self.stood[self.stood_count] = square as u16;
            self.stood_count += usize::from(cost != 0);
        }
        allowed
    }

    fn any_of(&mut self, squares: SquareSet) -> usize {
        let choice = self.sampler.below(squares.len());
        squares.nth(choice).expect("callers pass sets that are not empty")
    }
}
