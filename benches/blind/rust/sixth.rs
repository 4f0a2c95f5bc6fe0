//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("byte-distance", byte_distance),
    ("plain-walk-cap", plain_walk_cap),
    ("small-ring-queue", small_ring_queue),
    ("beam", beam),
    ("stall-limit", stall_limit),
    ("side-many-sweeps", side_many_sweeps),
    ("settled-start", settled_start),
    ("snake-budget", snake_budget),
    ("snake-streak", snake_streak),
    ("self-jump-blocked", self_jump_blocked),
    ("zero-based-start", zero_based_start),
    ("mutual-jumps-cancel", mutual_jumps_cancel),
    ("shared-visited", shared_visited),
    ("break-on-seen", break_on_seen),
    ("longest-ladder-estimate", longest_ladder_estimate),
    ("few-inbound-slots", few_inbound_slots),
    ("drop-stragglers", drop_stragglers),
    ("walkable-ladder", walkable_ladder),
    ("snake-to-opening", snake_to_opening),
    ("snake-needs-ladder", snake_needs_ladder),
    ("clear-run-home", clear_run_home),
    ("top-row-snakes", top_row_snakes),
    ("roll-budget", roll_budget),
    ("short-bitset", short_bitset),
    ("level-checksum", level_checksum),
    ("ladder-table-full", ladder_table_full),
    ("no-ladder-formula", no_ladder_formula),
    ("requeue-limit", requeue_limit),
    ("drop-worst-roll", drop_worst_roll),
    ("wall-is-dead-end", wall_is_dead_end),
    ("covered-by-neighbours", covered_by_neighbours),
    ("short-snake-wasted", short_snake_wasted),
    ("tiny-board-solvable", tiny_board_solvable),
    ("bisect-exact-moves", bisect_exact_moves),
    ("latest-rewind", latest_rewind),
    ("adjacent-ladder-dominates", adjacent_ladder_dominates),
    ("lost-word-carry", lost_word_carry),
    ("merge-equal-neighbours", merge_equal_neighbours),
    ("giant-snake", giant_snake),
    ("step-ladder-plain", step_ladder_plain),
];

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::mem::replace;
use std::ops::RangeInclusive;

/// The board laid flat: `to[s]` is where a roll onto `s` ends.
struct Game {
    n: usize,
    last: usize,
    to: Vec<usize>,
    jump: Vec<bool>,
}

const FAR: i32 = 1_000_000;

impl Game {
    fn new(board: &[Vec<i32>]) -> Self {
        let n = board.len();
        let (mut to, mut jump) = (vec![0], vec![false]);
        for i in 0..n * n {
            let (row, col) = (i / n, i % n);
            let cell = board[n - 1 - row][if row % 2 == 0 { col } else { n - 1 - col }];
            to.push(if cell == -1 { i + 1 } else { cell as usize });
            jump.push(cell != -1);
        }
        Self { n, last: n * n, to, jump }
    }

    fn rolls(&self, cur: usize) -> RangeInclusive<usize> {
        cur + 1..=self.last.min(cur + 6)
    }

    fn ends(&self, cur: usize) -> Vec<usize> {
        self.rolls(cur).map(|s| self.to[s]).collect()
    }

    fn walk(&self, from: usize) -> i32 {
        (self.last - from).div_ceil(6) as i32
    }

    fn snake(&self, s: usize) -> bool {
        self.to[s] < s
    }

    fn ladder(&self, s: usize) -> bool {
        self.to[s] > s
    }

    /// Whether the six squares after `s` are all snakes.
    fn walled(&self, s: usize) -> bool {
        s < self.last && self.rolls(s).all(|t| self.snake(t))
    }

    /// Breadth-first search; `trim` may edit each level before it is expanded.
    fn search(
        &self,
        mut step: impl FnMut(usize) -> Vec<usize>,
        mut trim: impl FnMut(&mut Vec<usize>),
    ) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut level, mut moves) = (vec![1], 0);
        while !level.is_empty() {
            if level.contains(&self.last) {
                return moves;
            }
            trim(&mut level);
            let reached = level.iter().flat_map(|&cur| step(cur));
            level = reached.filter(|&s| !replace(&mut seen[s], true)).collect();
            moves += 1;
        }
        -1
    }

    fn stepping(&self, step: impl FnMut(usize) -> Vec<usize>) -> i32 {
        self.search(step, |_| {})
    }

    fn trimming(&self, trim: impl FnMut(&mut Vec<usize>)) -> i32 {
        self.search(|cur| self.ends(cur), trim)
    }

    fn exact(&self) -> i32 {
        self.trimming(|_| {})
    }

    /// Searches without the rolls for which `skip(cur, next)` holds.
    fn skipping(&self, mut skip: impl FnMut(usize, usize) -> bool) -> i32 {
        self.stepping(|cur| {
            let kept = self.rolls(cur).filter(|&s| !skip(cur, s));
            kept.map(|s| self.to[s]).collect()
        })
    }

    /// Searches with the jumps for which `erase` holds turned into plain squares.
    fn erasing(&self, erase: impl Fn(usize) -> bool) -> i32 {
        let end = |s| if erase(s) { s } else { self.to[s] };
        self.stepping(|cur| self.rolls(cur).map(end).collect())
    }

    /// Searches pairs of a square and a tally, which `update(tally, next)` must keep below `limit`.
    fn tallying(&self, limit: usize, update: impl Fn(usize, usize) -> usize) -> i32 {
        let mut seen = vec![false; (self.last + 1) * limit];
        let mut queue = VecDeque::from([(1, 0, 0)]);
        while let Some((cur, tally, moves)) = queue.pop_front() {
            if cur == self.last {
                return moves;
            }
            for s in self.rolls(cur) {
                let tally = update(tally, s);
                if tally < limit && !replace(&mut seen[self.to[s] * limit + tally], true) {
                    queue.push_back((self.to[s], tally, moves + 1));
                }
            }
        }
        -1
    }

    fn table(&self, origin: usize) -> Vec<i32> {
        let mut dist = vec![FAR; self.last + 1];
        dist[origin] = 0;
        dist
    }

    /// Relaxes the moves from `cur` and returns the squares that improved.
    fn relax(&self, dist: &mut [i32], cur: usize) -> Vec<usize> {
        let moves = dist[cur] + 1;
        let mut better = self.ends(cur);
        better.retain(|&s| moves < dist[s] && replace(&mut dist[s], moves) > moves);
        better
    }
}

fn answer(moves: i32) -> i32 {
    if moves >= FAR { -1 } else { moves }
}

/// Keeps the move count in one byte, which wraps on very long games.
fn byte_distance(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.exact();
    if moves < 0 { -1 } else { i32::from(moves as u8) }
}

/// Gives up after twice the moves that an empty board takes.
fn plain_walk_cap(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut depth = 0;
    g.trimming(|level| {
        depth += 1;
        if depth > 2 * g.walk(1) {
            level.clear();
        }
    })
}

/// Uses a 144-slot ring queue that overwrites waiting squares when full.
fn small_ring_queue(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut ring, mut head, mut tail) = ([1; 144], 0, 1);
    let mut dist = g.table(1);
    while head < tail {
        let cur = ring[head % 144];
        head += 1;
        for s in g.ends(cur) {
            if dist[s] == FAR {
                dist[s] = dist[cur] + 1;
                ring[tail % 144] = s;
                tail += 1;
            }
        }
    }
    answer(dist[g.last])
}

/// Expands only the 80 highest squares of each level.
fn beam(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.trimming(|level| {
        level.sort_by_key(|&s| Reverse(s));
        level.truncate(80);
    })
}

/// Gives up when the highest square reached has not risen for over n + 6 moves.
fn stall_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut best, mut idle) = (0, 0);
    g.trimming(|level| {
        let top = level.iter().fold(best, |a, &s| a.max(s));
        idle = if top > best { 0 } else { idle + 1 };
        best = top;
        if idle > g.n + 6 {
            level.clear();
        }
    })
}

/// Runs n relaxation sweeps where n * n may be needed.
fn side_many_sweeps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    for _ in 0..g.n {
        for cur in 1..g.last {
            g.relax(&mut dist, cur);
        }
    }
    answer(dist[g.last])
}

/// Stops the backward sweeps once two in a row leave a finite answer unchanged.
fn settled_start(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut calm) = (g.table(g.last), 0);
    loop {
        let old = dist.clone();
        for cur in (1..g.last).rev() {
            dist[cur] = g.rolls(cur).fold(dist[cur], |d, s| d.min(dist[g.to[s]] + 1));
        }
        calm = if dist[1] < FAR && dist[1] == old[1] { calm + 1 } else { 0 };
        if dist == old || calm == 2 {
            return answer(dist[1]);
        }
    }
}

/// Assumes that a best route rides at most four snakes.
fn snake_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tallying(5, |used, s| used + usize::from(g.snake(s)))
}

/// Never rides three snakes in consecutive moves.
fn snake_streak(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tallying(3, |run, s| if g.snake(s) { run + 1 } else { 0 })
}

/// Treats a square that jumps to itself as an endless loop to avoid.
fn self_jump_blocked(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|_, s| g.jump[s] && g.to[s] == s)
}

/// Tests a zero-based target with `> 0`, which loses snakes to square 1.
fn zero_based_start(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.erasing(|s| g.to[s] == 1)
}

/// Lets two jumps that point at each other cancel out.
fn mutual_jumps_cancel(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.erasing(|s| g.to[g.to[s]] == s)
}

/// Skips a roll onto a square already stood on, though its jump was never taken.
fn shared_visited(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut stood = vec![false; g.last + 1];
    g.skipping(|cur, s| {
        stood[cur] = true;
        stood[s]
    })
}

/// Scans rolls downwards and stops at a plain square that was already expanded.
fn break_on_seen(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut done = vec![false; g.last + 1];
    g.stepping(|cur| {
        done[cur] = true;
        let fresh = g.rolls(cur).rev().take_while(|&s| g.jump[s] || !done[s]);
        fresh.map(|s| g.to[s]).collect()
    })
}

/// Guides A* by the longest ladder, forgetting the roll that comes before it.
fn longest_ladder_estimate(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let stride = (1..g.last).fold(6, |m, s| m.max(g.to[s].saturating_sub(s)));
    let mut dist = g.table(1);
    let mut heap = BinaryHeap::from([(Reverse(0), 1)]);
    while let Some((_, cur)) = heap.pop() {
        if cur == g.last {
            break;
        }
        for s in g.relax(&mut dist, cur) {
            heap.push((Reverse(dist[s] + (g.last - s).div_ceil(stride) as i32), s));
        }
    }
    answer(dist[g.last])
}

/// Has room to record only four jumps into any one square.
fn few_inbound_slots(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let earlier = |s| (1..s).filter(|&p| g.jump[p] && g.to[p] == g.to[s]).count();
    g.skipping(|_, s| g.jump[s] && earlier(s) >= 4)
}

/// Drops squares more than 375 behind the leader of their level.
fn drop_stragglers(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.trimming(|level| {
        let top = level.iter().fold(0, |a, &s| a.max(s));
        level.retain(|&s| s + 375 >= top);
    })
}

/// Skips a ladder whose top is under six squares from the mover, as if it could be walked to.
fn walkable_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|cur, s| g.ladder(s) && g.to[s] < g.last.min(cur + 6))
}

/// Skips snakes that end within one roll of the start, as ground already covered.
fn snake_to_opening(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|_, s| g.snake(s) && g.to[s] <= 7)
}

/// Rides a snake only if a ladder starts between its tail and its head.
fn snake_needs_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|_, s| g.snake(s) && !(g.to[s]..s).any(|t| g.ladder(t)))
}

/// Once a square past every jump is found, drops all rival routes still behind it.
fn clear_run_home(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let clear = (1..g.last).rfind(|&s| g.jump[s]).unwrap_or(1);
    let mut committed = false;
    g.stepping(|cur| {
        if committed && cur < clear {
            return Vec::new();
        }
        committed |= cur >= clear;
        g.ends(cur)
    })
}

/// Never rides a snake out of the top row.
fn top_row_snakes(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|_, s| s > g.last - g.n && g.to[s] <= g.last - g.n)
}

/// Guards against loops with a budget of five rolls per square, not six.
fn roll_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut tried = 0;
    g.skipping(|_, _| {
        tried += 1;
        tried > 5 * g.last
    })
}

/// Marks expanded squares in a 384-bit set, so the highest alias the lowest.
fn short_bitset(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut done = [false; 384];
    g.trimming(|level| level.retain(|&s| !replace(&mut done[s % 384], true)))
}

/// Takes a level with the size and sum of an earlier one for a cycle.
fn level_checksum(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut prints = HashSet::new();
    g.trimming(|level| {
        if !prints.insert((level.len(), level.iter().sum::<usize>())) {
            level.clear();
        }
    })
}

/// Stores at most 200 ladders and loses the later ones.
fn ladder_table_full(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let lost = (1..g.last).filter(|&s| g.ladder(s)).nth(200);
    g.erasing(|s| g.ladder(s) && lost.is_some_and(|first| s >= first))
}

/// Uses the empty-board formula when there is no ladder and no two snakes adjoin.
fn no_ladder_formula(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let simple = (1..g.last).all(|s| !(g.ladder(s) || (g.snake(s) && g.snake(s + 1))));
    if simple { g.walk(1) } else { g.exact() }
}

/// Stops requeueing a square after eight improvements, suspecting a cycle.
fn requeue_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut queued) = (g.table(1), vec![0; g.last + 1]);
    let mut heap = BinaryHeap::from([1]);
    while let Some(cur) = heap.pop() {
        for s in g.relax(&mut dist, cur) {
            queued[s] += 1;
            if queued[s] <= 8 {
                heap.push(s);
            }
        }
    }
    answer(dist[g.last])
}

/// Discards the lowest outcome whenever a square has six different ones.
fn drop_worst_roll(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.stepping(|cur| {
        let mut ends = g.ends(cur);
        ends.sort_by_key(|&s| Reverse(s));
        ends.dedup();
        ends.truncate(5);
        ends
    })
}

/// Treats a square that faces six snakes as a dead end.
fn wall_is_dead_end(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.trimming(|level| level.retain(|&s| !g.walled(s)))
}

/// Skips a square between two expanded ones seven apart, though they cover only six.
fn covered_by_neighbours(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut done = vec![false; g.last + 8];
    g.trimming(|level| {
        level.retain(|&s| {
            done[s] = !(s.saturating_sub(6)..s).any(|p| done[p] && done[p + 7]);
            done[s]
        })
    })
}

/// Skips a snake that ends on the mover or up to two squares behind, as a wasted turn.
fn short_snake_wasted(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|cur, s| g.to[s] <= cur && g.to[s] + 2 >= cur)
}

/// Assumes that boards up to 3 x 3 take one move or two.
fn tiny_board_solvable(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if g.n > 3 {
        g.exact()
    } else if g.ends(1).contains(&g.last) {
        1
    } else {
        2
    }
}

/// Bisects on "can finish in exactly k moves", which is not monotone.
fn bisect_exact_moves(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut level, mut finishes) = (vec![1], vec![false]);
    for _ in 0..g.last {
        let mut seen = vec![false; g.last + 1];
        let reached = level.iter().flat_map(|&cur| g.rolls(cur)).map(|s| g.to[s]);
        level = reached.filter(|&s| !replace(&mut seen[s], true)).collect();
        finishes.push(seen[g.last]);
    }
    let (mut low, mut high) = (0, 1);
    while !finishes[high] {
        if high == g.last {
            return -1;
        }
        (low, high) = (high, g.last.min(2 * high));
    }
    while low + 1 < high {
        let mid = (low + high) / 2;
        if finishes[mid] {
            high = mid;
        } else {
            low = mid;
        }
    }
    high as i32
}

/// Restarts each sweep at the last square a snake improved, not the lowest.
fn latest_rewind(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut from) = (g.table(1), Some(1));
    while let Some(start) = from.take() {
        for cur in start..g.last {
            let better = g.relax(&mut dist, cur);
            from = better.into_iter().filter(|&s| s < cur).min().or(from);
        }
    }
    answer(dist[g.last])
}

/// Drops a ladder if the one just after it ends exactly one square higher.
fn adjacent_ladder_dominates(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|cur, s| g.ladder(s) && s < cur + 6 && g.to[s + 1] == g.to[s] + 1)
}

/// Shifts a 256-square bitmask without carrying a roll of six into the next word.
fn lost_word_carry(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|cur, s| s == cur + 6 && cur / 256 != s / 256)
}

/// Merges adjacent jumps with the same end and keeps only the first.
fn merge_equal_neighbours(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|_, s| g.jump[s] && g.jump[s - 1] && g.to[s] == g.to[s - 1])
}

/// Never rides a snake longer than seven eighths of the board.
fn giant_snake(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.skipping(|_, s| g.to[s] + g.last * 7 / 8 < s)
}

/// Treats a jump to the very next square as the ordinary path.
fn step_ladder_plain(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.erasing(|s| g.to[s] == s + 1)
}
