//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("byte-distance", byte_distance),
    ("plain-walk-bound", plain_walk_bound),
    ("stalled-progress", stalled_progress),
    ("ring-queue", ring_queue),
    ("beam", beam),
    ("snake-budget", snake_budget),
    ("snake-streak", snake_streak),
    ("jump-trail", jump_trail),
    ("ground-lost", ground_lost),
    ("opening-squares", opening_squares),
    ("self-jump-trap", self_jump_trap),
    ("mutual-jumps", mutual_jumps),
    ("zero-based-start", zero_based_start),
    ("snake-needs-ladder", snake_needs_ladder),
    ("home-stretch-snake", home_stretch_snake),
    ("goal-stable-sweeps", goal_stable_sweeps),
    ("side-many-sweeps", side_many_sweeps),
    ("longest-ladder-estimate", longest_ladder_estimate),
    ("no-ladder-ahead-estimate", no_ladder_ahead_estimate),
    ("reverse-slots", reverse_slots),
    ("glued-key", glued_key),
    ("route-count-wrap", route_count_wrap),
    ("chance-underflow", chance_underflow),
    ("frontier-checksum", frontier_checksum),
    ("tiny-board", tiny_board),
    ("ladderless-greedy", ladderless_greedy),
    ("both-ends-scanned", both_ends_scanned),
    ("dead-end-squares", dead_end_squares),
    ("neighbour-dominance", neighbour_dominance),
    ("stragglers", stragglers),
    ("quick-forward-answer", quick_forward_answer),
    ("wall-off-by-one", wall_off_by_one),
    ("funnel-wall", funnel_wall),
    ("six-word-bitset", six_word_bitset),
    ("home-straight", home_straight),
    ("goal-ladder-assumed", goal_ladder_assumed),
    ("boxed-in-start", boxed_in_start),
    ("shared-tail", shared_tail),
    ("step-ladder", step_ladder),
    ("open-road-sixes", open_road_sixes),
];

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::ops::RangeInclusive;

const FAR: i32 = 1_000_000;

/// The board in playing order; `to[s]` is where landing on `s` leaves you.
struct Game {
    n: usize,
    last: usize,
    to: Vec<usize>,
    jump: Vec<bool>,
}

impl Game {
    fn new(board: &[Vec<i32>]) -> Self {
        let (n, last) = (board.len(), board.len().pow(2));
        let (mut to, mut jump) = (vec![0], vec![false]);
        for s in 1..=last {
            let (r, c) = place(n, s);
            let cell = board[r][c];
            jump.push(cell != -1);
            to.push(if cell == -1 { s } else { cell as usize });
        }
        Self { n, last, to, jump }
    }

    fn rolls(&self, cur: usize) -> RangeInclusive<usize> {
        cur + 1..=self.last.min(cur + 6)
    }

    fn ends(&self, cur: usize) -> impl Iterator<Item = usize> {
        self.rolls(cur).map(|s| self.to[s])
    }

    fn snake(&self, s: usize) -> bool {
        self.to[s] < s
    }

    fn ladder(&self, s: usize) -> bool {
        self.to[s] > s
    }

    /// Level-order search; `next` turns a level and its depth into candidates for the next.
    fn levels(&self, mut next: impl FnMut(&[usize], i32) -> Vec<usize>) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut level, mut moves) = (vec![1], 0);
        while !level.is_empty() {
            level = next(&level, moves);
            moves += 1;
            level.retain(|&s| !std::mem::replace(&mut seen[s], true));
            if seen[self.last] {
                return moves;
            }
        }
        -1
    }

    fn spread(&self, level: &[usize]) -> Vec<usize> {
        level.iter().flat_map(|&s| self.ends(s)).collect()
    }

    fn exact(&self) -> i32 {
        self.levels(|level, _| self.spread(level))
    }

    /// Search using only the moves for which `keep(from, landing)` holds.
    fn filtered(&self, mut keep: impl FnMut(usize, usize) -> bool) -> i32 {
        self.levels(|level, _| {
            let mut out = Vec::new();
            for &cur in level {
                out.extend(self.rolls(cur).filter(|&s| keep(cur, s)).map(|s| self.to[s]));
            }
            out
        })
    }

    /// Search with a counter per route; `step(counter, landing)` updates it or forbids the move.
    fn counted(&self, step: impl Fn(usize, usize) -> Option<usize>) -> i32 {
        let mut least = vec![usize::MAX; self.last + 1];
        let mut queue = VecDeque::from([(1, 0, 0)]);
        while let Some((cur, count, moves)) = queue.pop_front() {
            if cur == self.last {
                return moves;
            }
            for s in self.rolls(cur) {
                let to = self.to[s];
                if let Some(k) = step(count, s).filter(|&k| k < least[to]) {
                    least[to] = k;
                    queue.push_back((to, k, moves + 1));
                }
            }
        }
        -1
    }

    /// Best-first search in order of `key(square, moves)`.
    fn best_first(&self, key: impl Fn(usize, i32) -> i32) -> i32 {
        let mut done = vec![false; self.last + 1];
        let mut heap = BinaryHeap::from([Reverse((0, 0, 1))]);
        while let Some(Reverse((_, moves, cur))) = heap.pop() {
            if cur == self.last {
                return moves;
            }
            if !std::mem::replace(&mut done[cur], true) {
                heap.extend(self.ends(cur).map(|s| Reverse((key(s, moves + 1), moves + 1, s))));
            }
        }
        -1
    }

    /// Ascending relaxation sweeps while `again(sweeps, old, new)` holds and something changes.
    fn sweeps(&self, again: impl Fn(usize, i32, i32) -> bool) -> i32 {
        let mut dist = vec![FAR; self.last + 1];
        dist[1] = 0;
        for round in 1.. {
            let old = dist.clone();
            for cur in 1..self.last {
                for s in self.ends(cur) {
                    dist[s] = dist[s].min(dist[cur] + 1);
                }
            }
            if dist == old || !again(round, old[self.last], dist[self.last]) {
                break;
            }
        }
        answer(dist[self.last])
    }
}

fn place(n: usize, s: usize) -> (usize, usize) {
    let (r, c) = ((s - 1) / n, (s - 1) % n);
    (n - 1 - r, if r & 1 == 0 { c } else { n - 1 - c })
}

fn answer(moves: i32) -> i32 {
    if moves >= FAR { -1 } else { moves }
}

/// Keeps the move count in one byte, which wraps on long games.
fn byte_distance(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.exact();
    if moves < 0 { -1 } else { i32::from(moves as u8) }
}

/// Gives up after twice the moves that an empty board would take.
fn plain_walk_bound(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let limit = 2 * g.last.div_ceil(6) as i32;
    g.levels(|level, moves| g.spread(if moves < limit { level } else { &[] }))
}

/// Gives up when the farthest square has not improved for n moves.
fn stalled_progress(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut best, mut idle) = (0, 0);
    g.levels(|level, _| {
        let top = level.iter().copied().fold(best, usize::max);
        idle = if top > best { 0 } else { idle + 1 };
        best = top;
        g.spread(if idle < g.n { level } else { &[] })
    })
}

/// Uses a ring buffer of 128 slots whose writes overrun unread entries.
fn ring_queue(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut ring, mut head, mut tail) = ([1; 128], 0, 1);
    let mut dist = vec![-1; g.last + 1];
    dist[1] = 0;
    while head < tail {
        let cur = ring[head % 128];
        head += 1;
        for s in g.ends(cur) {
            if dist[s] < 0 {
                dist[s] = dist[cur] + 1;
                ring[tail % 128] = s;
                tail += 1;
            }
        }
    }
    dist[g.last]
}

/// Expands only the 64 highest squares of each level.
fn beam(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _| {
        let mut top = level.to_vec();
        top.sort_by_key(|&s| Reverse(s));
        top.truncate(64);
        g.spread(&top)
    })
}

/// Assumes that a best route takes at most three snakes.
fn snake_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.counted(|k, s| Some(k + usize::from(g.snake(s))).filter(|&k| k <= 3))
}

/// Treats a third snake in a row as going round in circles.
fn snake_streak(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.counted(|k, s| if g.snake(s) { (k < 2).then_some(k + 1) } else { Some(0) })
}

/// Records a route's jumps in n slots and drops routes that need more.
fn jump_trail(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.counted(|k, s| Some(k + usize::from(g.jump[s])).filter(|&k| k <= g.n))
}

/// Drops routes that have slid back a whole board's length in total.
fn ground_lost(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.counted(|k, s| Some(k + s.saturating_sub(g.to[s])).filter(|&k| k < g.last))
}

/// Skips snakes into squares 1 to 7, thinking the first roll covered them.
fn opening_squares(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| !g.snake(s) || g.to[s] > 7)
}

/// Treats a cell that names itself as an endless loop and avoids it.
fn self_jump_trap(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| !g.jump[s] || g.to[s] != s)
}

/// Avoids a snake whose tail is a ladder straight back, as a useless cycle.
fn mutual_jumps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| !g.snake(s) || g.to[g.to[s]] != s)
}

/// Tests zero-based targets with `> 0`, so a snake to square 1 vanishes.
fn zero_based_start(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let to = |s: usize| if g.to[s] > 1 { g.to[s] } else { s };
    g.levels(|level, _| level.iter().flat_map(|&c| g.rolls(c)).map(to).collect())
}

/// Takes a snake backwards only if a ladder starts between its tail and head.
fn snake_needs_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|cur, s| g.to[s] > cur || (g.to[s]..s).any(|t| g.ladder(t)))
}

/// Never takes a snake that starts on the top row and ends on the bottom row.
fn home_stretch_snake(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| s <= g.last - g.n || g.to[s] > g.n)
}

/// Stops relaxing once a sweep leaves a known goal distance unchanged.
fn goal_stable_sweeps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.sweeps(|_, old, new| new == FAR || new < old)
}

/// Runs n relaxation sweeps where n squared are needed.
fn side_many_sweeps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.sweeps(|round, _, _| round < g.n)
}

/// Estimates with the longest jump as the top speed, forgetting the roll before it.
fn longest_ladder_estimate(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let speed = (1..g.last).map(|s| g.to[s].saturating_sub(s)).fold(6, usize::max);
    g.best_first(|s, moves| moves + (g.last - s).div_ceil(speed) as i32)
}

/// Estimates a plain walk past the last ladder, forgetting snakes back to ladders.
fn no_ladder_ahead_estimate(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let top = (1..g.last).rfind(|&s| g.ladder(s)).unwrap_or(0);
    g.best_first(|s, moves| moves + if s < top { 0 } else { (g.last - s).div_ceil(6) as i32 })
}

/// Searches backwards with room for only four jumps into each square.
fn reverse_slots(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut into = vec![Vec::new(); g.last + 1];
    for s in 1..=g.last {
        if into[g.to[s]].len() < 4 + usize::from(!g.jump[g.to[s]]) {
            into[g.to[s]].push(s);
        }
    }
    let mut dist = vec![-1; g.last + 1];
    dist[g.last] = 0;
    let mut queue = VecDeque::from([g.last]);
    while let Some(cur) = queue.pop_front() {
        for from in into[cur].iter().flat_map(|&s| s.saturating_sub(6)..s) {
            if dist[from] < 0 {
                dist[from] = dist[cur] + 1;
                queue.push_back(from);
            }
        }
    }
    dist[1]
}

/// Keys visited cells by row and column digits glued with no separator.
fn glued_key(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut seen = HashSet::new();
    g.filtered(|_, s| {
        let (r, c) = place(g.n, g.to[s]);
        seen.insert(format!("{r}{c}"))
    })
}

/// Counts routes in 32 bits and reads a wrapped count of zero as unreached.
fn route_count_wrap(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut ways = vec![0u32; g.last + 1];
    ways[1] = 1;
    for moves in 1..=g.last as i32 {
        let mut next = vec![0u32; g.last + 1];
        for (cur, &w) in ways.iter().enumerate().filter(|(_, w)| **w != 0) {
            for s in g.ends(cur) {
                next[s] = next[s].wrapping_add(w);
            }
        }
        if next[g.last] != 0 {
            return moves;
        }
        ways = next;
    }
    -1
}

/// Spreads single-precision probabilities, and unlikely routes underflow to zero.
fn chance_underflow(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut chance = vec![0f32; g.last + 1];
    chance[1] = 1.0;
    for moves in 1..=g.last as i32 {
        let mut next = vec![0f32; g.last + 1];
        for (cur, &p) in chance.iter().enumerate().filter(|(_, p)| **p > 0.0) {
            for s in g.ends(cur) {
                next[s] += p / 6.0;
            }
        }
        if next[g.last] > 0.0 {
            return moves;
        }
        chance = next;
    }
    -1
}

/// Detects a repeated set of positions by its size and sum alone.
fn frontier_checksum(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut level, mut seen) = (vec![1], HashSet::new());
    for moves in 1..=g.last as i32 {
        let mut fresh = vec![true; g.last + 1];
        level = g.spread(&level);
        level.retain(|&s| std::mem::take(&mut fresh[s]));
        if level.contains(&g.last) {
            return moves;
        }
        if !seen.insert((level.len(), level.iter().sum::<usize>())) {
            break;
        }
    }
    -1
}

/// Believes that a solvable board of side three or less needs at most two moves.
fn tiny_board(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.exact();
    if g.n <= 3 { moves.min(2) } else { moves }
}

/// Without ladders, walks on plain squares only and never rides a short snake.
fn ladderless_greedy(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let any = (1..g.last).any(|s| g.ladder(s));
    g.filtered(|_, s| any || !g.snake(s))
}

/// Skips a square if its rolls of one and six were both scanned already.
fn both_ends_scanned(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut scanned = vec![false; g.last + 7];
    g.levels(|level, _| {
        let mut out = Vec::new();
        for &cur in level {
            if !(scanned[cur + 1] && scanned[cur + 6]) {
                scanned[cur + 1..=cur + 6].fill(true);
                out.extend(g.ends(cur));
            }
        }
        out
    })
}

/// Discards as dead any square from which every roll loses ground.
fn dead_end_squares(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|cur, _| g.ends(cur).any(|s| s > cur))
}

/// Drops a square when the next one is in the same level and is no ladder foot.
fn neighbour_dominance(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _| {
        let mut kept = level.to_vec();
        kept.retain(|&s| g.ladder(s + 1) || !level.contains(&(s + 1)));
        g.spread(&kept)
    })
}

/// Drops squares more than three quarters of the board plus a roll behind the leader of their level.
fn stragglers(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _| {
        let top = level.iter().copied().fold(0, usize::max);
        let mut kept = level.to_vec();
        kept.retain(|&s| top - s <= g.last * 3 / 4 + 6);
        g.spread(&kept)
    })
}

/// Trusts a snake-free route of up to four moves as too short to beat.
fn quick_forward_answer(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    match g.filtered(|_, s| !g.snake(s)) {
        moves @ 1..=4 => moves,
        _ => g.exact(),
    }
}

/// Calls a wall of six snakes final even when a ladder ends on its first square.
fn wall_off_by_one(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let wall = |s: usize| g.ends(s).all(|t| t <= s) && (1..=s).all(|t| g.to[t] <= s + 1);
    if (1..g.last).any(wall) { -1 } else { g.exact() }
}

/// Declares defeat on seeing six snakes in a row with one tail, though a ladder may pass them.
fn funnel_wall(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let wall = |s: usize| g.ends(s).all(|t| t <= s && t == g.to[s + 1]);
    if (1..g.last).any(wall) { -1 } else { g.exact() }
}

/// Keeps visited squares in six 64-bit words, so the highest alias the lowest.
fn six_word_bitset(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut seen = [0u64; 6];
    g.filtered(|_, s| {
        let (word, bit) = (g.to[s] / 64 % 6, 1 << (g.to[s] % 64));
        let fresh = seen[word] & bit == 0;
        seen[word] |= bit;
        fresh || g.to[s] == g.last
    })
}

/// Stops at the first square with no jumps ahead of it and walks in from there.
fn home_straight(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let clear = (1..g.last).rfind(|&s| g.jump[s]).unwrap_or(1);
    let mut found = None;
    let moves = g.levels(|level, moves| {
        let top = level.iter().filter(|&&s| s >= clear).max();
        found = found.or(top.map(|s| moves + (g.last - s).div_ceil(6) as i32));
        g.spread(level)
    });
    found.unwrap_or(moves)
}

/// Where the search fails, trusts any ladder to the goal and walks plainly to its foot.
fn goal_ladder_assumed(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    match g.exact() {
        -1 => (2..g.last).find(|&s| g.to[s] == g.last).map_or(-1, |s| (s - 1).div_ceil(6) as i32),
        moves => moves,
    }
}

/// Declares defeat when no first roll lands on a plain square or a ladder.
fn boxed_in_start(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if g.rolls(1).all(|s| g.snake(s)) { -1 } else { g.exact() }
}

/// Keeps only the first snake into each square, taking the others for duplicates.
fn shared_tail(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| {
        !g.snake(s) || !(s.saturating_sub(6)..s).any(|t| g.snake(t) && g.to[t] == g.to[s])
    })
}

/// Ignores a ladder to the very next square as no better than rolling one more.
fn step_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| g.to[s] != s + 1)
}

/// Rolls only a six when no ladder lies in the next two rolls and that square is plain.
fn open_road_sixes(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|cur, s| {
        s == cur + 6
            || cur + 12 > g.last
            || g.jump[cur + 6]
            || (cur + 1..=cur + 12).any(|t| g.ladder(t))
    })
}
