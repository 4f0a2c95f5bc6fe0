//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("byte-move-counter", byte_move_counter),
    ("short-bitset", short_bitset),
    ("ladder-table-full", ladder_table_full),
    ("route-count-wraps", route_count_wraps),
    ("double-walk-limit", double_walk_limit),
    ("one-sweep-per-row", one_sweep_per_row),
    ("stall-timeout", stall_timeout),
    ("duplicates-fill-queue", duplicates_fill_queue),
    ("snake-budget", snake_budget),
    ("no-snake-streak", no_snake_streak),
    ("ladder-per-row", ladder_per_row),
    ("forward-snake-skipped", forward_snake_skipped),
    ("self-jump-blocked", self_jump_blocked),
    ("start-snake-ignored", start_snake_ignored),
    ("furthest-beam", furthest_beam),
    ("stragglers-dropped", stragglers_dropped),
    ("opening-assumed-seen", opening_assumed_seen),
    ("short-ladder-redundant", short_ladder_redundant),
    ("neighbour-dominates", neighbour_dominates),
    ("dead-end-squares", dead_end_squares),
    ("no-ladder-formula", no_ladder_formula),
    ("walk-as-upper-bound", walk_as_upper_bound),
    ("tiny-board-shortcut", tiny_board_shortcut),
    ("estimate-forgets-snakes", estimate_forgets_snakes),
    ("longest-ladder-estimate", longest_ladder_estimate),
    ("snake-must-pass-ladder", snake_must_pass_ladder),
    ("fingerprint-cycle", fingerprint_cycle),
    ("window-ends-checked", window_ends_checked),
    ("jump-ring-dropped", jump_ring_dropped),
    ("sparse-single-pass", sparse_single_pass),
    ("finish-stable-stop", finish_stable_stop),
    ("equal-run-merged", equal_run_merged),
    ("huge-snake-skipped", huge_snake_skipped),
    ("plain-square-limit", plain_square_limit),
    ("stuck-start-zero", stuck_start_zero),
    ("ladder-undone", ladder_undone),
    ("snakes-as-fallback", snakes_as_fallback),
    ("row-visit-limit", row_visit_limit),
    ("unit-ladder-plain", unit_ladder_plain),
    ("landing-marks-ladder-used", landing_marks_ladder_used),
];

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem::replace;
use std::ops::RangeInclusive;

const FAR: i32 = 1_000_000;

/// The board unrolled: `to[s]` is where a roll onto square `s` ends.
struct Game {
    n: usize,
    last: usize,
    to: Vec<usize>,
    jump: Vec<bool>,
}

impl Game {
    fn new(board: &[Vec<i32>]) -> Self {
        let n = board.len();
        let (mut to, mut jump) = (vec![0], vec![false]);
        for (r, row) in board.iter().rev().enumerate() {
            for c in 0..n {
                let cell = row[if r % 2 == 0 { c } else { n - 1 - c }];
                to.push(if cell < 0 { to.len() } else { cell as usize });
                jump.push(cell >= 0);
            }
        }
        let last = n * n;
        Self { n, last, to, jump }
    }
    fn rolls(&self, cur: usize) -> RangeInclusive<usize> {
        cur + 1..=(cur + 6).min(self.last)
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
    fn row(&self, s: usize) -> usize {
        (s - 1) / self.n
    }
    /// Whether the six squares after `cur` are all snakes.
    fn walled(&self, cur: usize) -> bool {
        cur < self.last && self.rolls(cur).all(|s| self.snake(s))
    }
    /// Search by levels; `trim` may edit each new level, `keep(cur, rolled)` filters moves.
    fn search(
        &self,
        mut keep: impl FnMut(usize, usize) -> bool,
        mut trim: impl FnMut(&mut Vec<usize>),
    ) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut level, mut moves) = (vec![1], 0);
        while !level.is_empty() {
            moves += 1;
            let mut next = Vec::new();
            for cur in level {
                for s in self.rolls(cur) {
                    if keep(cur, s) && !replace(&mut seen[self.to[s]], true) {
                        next.push(self.to[s]);
                    }
                }
            }
            if seen[self.last] {
                return moves;
            }
            trim(&mut next);
            level = next;
        }
        -1
    }
    fn pruned(&self, keep: impl FnMut(usize, usize) -> bool) -> i32 {
        self.search(keep, |_| {})
    }
    fn trimmed(&self, trim: impl FnMut(&mut Vec<usize>)) -> i32 {
        self.search(|_, _| true, trim)
    }
    fn exact(&self) -> i32 {
        self.pruned(|_, _| true)
    }
    /// Search over (square, tag); `step(tag, rolled)` gives the new tag, allowed below `tags`.
    fn tagged(&self, tags: usize, step: impl Fn(usize, usize) -> usize) -> i32 {
        let mut seen = vec![false; (self.last + 1) * tags];
        let mut queue = VecDeque::from([(1, 0, 0)]);
        while let Some((cur, tag, moves)) = queue.pop_front() {
            if cur == self.last {
                return moves;
            }
            for s in self.rolls(cur) {
                let tag = step(tag, s);
                if tag < tags && !replace(&mut seen[self.to[s] * tags + tag], true) {
                    queue.push_back((self.to[s], tag, moves + 1));
                }
            }
        }
        -1
    }
    /// Best-first search on `key(moves, square)` that stops when the finish is taken out.
    fn best_first(&self, key: impl Fn(i32, usize) -> i32) -> i32 {
        let mut dist = self.distances();
        let mut done = vec![false; self.last + 1];
        let mut heap = BinaryHeap::from([Reverse((0, 1))]);
        while let Some(Reverse((_, cur))) = heap.pop() {
            if cur == self.last {
                return dist[cur];
            }
            if replace(&mut done[cur], true) {
                continue;
            }
            for t in self.ends(cur) {
                if dist[cur] + 1 < dist[t] {
                    dist[t] = dist[cur] + 1;
                    heap.push(Reverse((key(dist[t], t), t)));
                }
            }
        }
        -1
    }
    fn distances(&self) -> Vec<i32> {
        let mut dist = vec![FAR; self.last + 1];
        dist[1] = 0;
        dist
    }
    /// One upward relaxation pass over all squares.
    fn sweep(&self, dist: &mut [i32]) {
        for cur in 1..self.last {
            for t in self.ends(cur) {
                dist[t] = dist[t].min(dist[cur] + 1);
            }
        }
    }
}

fn answer(moves: i32) -> i32 {
    if moves < FAR { moves } else { -1 }
}

/// Moves needed to cover `gap` empty squares.
fn walk(gap: usize) -> i32 {
    gap.div_ceil(6) as i32
}

/// Keeps the move count in a byte, which wraps on very long routes.
fn byte_move_counter(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut moves = 1u8;
    let found = g.trimmed(|_| moves = moves.wrapping_add(1));
    if found < 0 { -1 } else { i32::from(moves) }
}

/// Sizes the visited bitset as 400 / 64 words, so the top squares alias the bottom ones.
fn short_bitset(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut seen = [2u64, 0, 0, 0, 0, 0];
    g.pruned(|_, s| {
        let (word, bit) = (g.to[s] / 64 % 6, 1 << (g.to[s] % 64));
        let fresh = seen[word] & bit == 0;
        seen[word] |= bit;
        fresh || g.to[s] == g.last
    })
}

/// Stores at most 200 ladders, assuming half the board is the limit; the rest turn plain.
fn ladder_table_full(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    let extra: Vec<usize> = (1..g.last).filter(|&s| g.ladder(s)).skip(200).collect();
    for s in extra {
        g.to[s] = s;
    }
    g.exact()
}

/// Counts routes in 32 bits and reads a count that wrapped to zero as unreachable.
fn route_count_wraps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut ways = vec![0u32; g.last + 1];
    ways[1] = 1;
    for moves in 1..g.last as i32 {
        let mut next = vec![0u32; g.last + 1];
        for cur in (1..g.last).filter(|&cur| ways[cur] != 0) {
            for t in g.ends(cur) {
                next[t] = next[t].wrapping_add(ways[cur]);
            }
        }
        if next[g.last] != 0 {
            return moves;
        }
        ways = next;
    }
    -1
}

/// Gives up after twice the moves that an empty board would need.
fn double_walk_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.exact();
    if moves > 2 * walk(g.last) { -1 } else { moves }
}

/// Runs one relaxation pass per row instead of running until nothing changes.
fn one_sweep_per_row(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.distances();
    for _ in 0..g.n {
        g.sweep(&mut dist);
    }
    answer(dist[g.last])
}

/// Gives up when the furthest square has not improved for twelve moves.
fn stall_timeout(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut best, mut idle) = (1, 0);
    g.trimmed(|level| {
        let top = level.iter().copied().max().unwrap_or(0);
        idle = if top > best { 0 } else { idle + 1 };
        best = best.max(top);
        if idle >= 12 {
            level.clear();
        }
    })
}

/// Marks squares when they leave the queue, so duplicates exhaust its 1024 slots.
fn duplicates_fill_queue(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut done = vec![false; g.last + 1];
    let (mut queue, mut head) = (vec![(1, 0)], 0);
    while let Some(&(cur, moves)) = queue.get(head) {
        head += 1;
        if !replace(&mut done[cur], true) {
            if g.ends(cur).any(|t| t == g.last) {
                return moves + 1;
            }
            queue.extend(g.ends(cur).filter(|&t| !done[t]).map(|t| (t, moves + 1)));
            queue.truncate(1024);
        }
    }
    -1
}

/// Assumes that a best route takes at most four snakes.
fn snake_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(5, |used, s| used + usize::from(g.snake(s)))
}

/// Prunes routes that take three snakes in a row.
fn no_snake_streak(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(3, |run, s| if g.snake(s) { run + 1 } else { 0 })
}

/// Assumes that a route climbs at most as many ladders as there are rows.
fn ladder_per_row(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(g.n + 1, |used, s| used + usize::from(g.ladder(s)))
}

/// Skips a snake that ends ahead of the player, as if a smaller roll could stop there.
fn forward_snake_skipped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|cur, s| !(g.snake(s) && g.to[s] > cur))
}

/// Treats a cell that names its own square as a trap to avoid.
fn self_jump_blocked(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| !(g.jump[s] && g.to[s] == s))
}

/// Tests the zero-based end with `> 0`, so a snake to square 1 reads as no jump.
fn start_snake_ignored(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    for s in 2..g.last {
        if g.to[s] == 1 {
            g.to[s] = s;
        }
    }
    g.exact()
}

/// Keeps only the 96 furthest squares of each level.
fn furthest_beam(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.trimmed(|level| {
        level.sort_unstable_by_key(|&s| Reverse(s));
        level.truncate(96);
    })
}

/// Drops squares that trail the leader of their level by more than 350.
fn stragglers_dropped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.trimmed(|level| {
        let top = level.iter().copied().max().unwrap_or(0);
        level.retain(|&s| s + 350 >= top);
    })
}

/// Skips snakes into squares 1 to 7, assuming the first move has covered them.
fn opening_assumed_seen(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| !(g.snake(s) && g.to[s] <= 7))
}

/// Skips a ladder whose top is within the same roll, as if a larger roll could stop there.
fn short_ladder_redundant(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|cur, s| !(g.ladder(s) && g.to[s] <= cur + 6 && g.to[s] < g.last))
}

/// Drops a square when the square just above it is in the same level.
fn neighbour_dominates(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.trimmed(|level| {
        let all = level.clone();
        level.retain(|&s| !all.contains(&(s + 1)));
    })
}

/// Never moves to a square that faces six snakes, calling it a dead end.
fn dead_end_squares(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| !g.walled(g.to[s]))
}

/// Without ladders, checks only that the finish is reachable and returns the empty-board count.
fn no_ladder_formula(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.exact();
    if moves < 0 || (1..g.last).any(|s| g.ladder(s)) { moves } else { walk(g.last - 1) }
}

/// Starts with the empty-board count as the best so far on any solvable board.
fn walk_as_upper_bound(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.exact().min(walk(g.last - 1))
}

/// Assumes that a solvable board of side three or less never needs more than two moves.
fn tiny_board_shortcut(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if g.n <= 3 { g.exact().min(2) } else { g.exact() }
}

/// Guides the search by the walk to the next ladder or the finish, forgetting snakes.
fn estimate_forgets_snakes(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.best_first(|moves, s| {
        let goal = (s + 1..g.last).find(|&t| g.ladder(t)).unwrap_or(g.last);
        moves + walk(goal - s)
    })
}

/// Bounds a move's gain by the longest ladder, forgetting the roll that reaches it.
fn longest_ladder_estimate(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let gain = (1..g.last).map(|s| g.to[s].saturating_sub(s)).fold(6, usize::max);
    g.best_first(|moves, s| moves + (g.last - s).div_ceil(gain) as i32)
}

/// Takes a snake only if it drops back past the foot of some ladder.
fn snake_must_pass_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| !g.snake(s) || (g.to[s]..s).any(|t| g.ladder(t)))
}

/// Stops when the size and sum of a level repeat, taking that for a cycle.
fn fingerprint_cycle(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut prints = Vec::new();
    g.trimmed(|level| {
        let print = (level.len(), level.iter().sum::<usize>());
        if prints.contains(&print) {
            level.clear();
        }
        prints.push(print);
    })
}

/// Skips a square when its rolls of one and six were both tried, assuming the middle was too.
fn window_ends_checked(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut tried = vec![false; g.last + 7];
    let mut skip = false;
    g.pruned(|cur, s| {
        if s == cur + 1 {
            skip = tried[s] && tried[cur + 6];
        }
        tried[s] |= !skip;
        !skip
    })
}

/// Avoids three jumps that form a ring, though only one is taken per move.
fn jump_ring_dropped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| g.to[s] == s || g.to[g.to[g.to[s]]] != s)
}

/// Uses one forward pass when there are fewer than six jumps, since they cannot form a wall.
fn sparse_single_pass(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if g.jump.iter().filter(|&&j| j).count() >= 6 {
        return g.exact();
    }
    let mut dist = g.distances();
    g.sweep(&mut dist);
    answer(dist[g.last])
}

/// Stops relaxing once the finish has a distance that two more passes leave unchanged.
fn finish_stable_stop(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut calm) = (g.distances(), 0);
    loop {
        let before = dist.clone();
        g.sweep(&mut dist);
        let same = dist[g.last] < FAR && dist[g.last] == before[g.last];
        calm = if same { calm + 1 } else { 0 };
        if calm == 2 || dist == before {
            return answer(dist[g.last]);
        }
    }
}

/// Merges neighbouring jumps with the same end into the first, losing the later entrances.
fn equal_run_merged(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| !(g.jump[s] && g.jump[s - 1] && g.to[s] == g.to[s - 1]))
}

/// Never takes a snake that falls from the top row to the bottom row.
fn huge_snake_skipped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| g.row(s) + 1 < g.n || g.row(g.to[s]) > 0)
}

/// Allows one move per plain square plus one per row, though a jump may end on a jump.
fn plain_square_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let plain = g.jump.iter().filter(|&&j| !j).count() as i32;
    let moves = g.exact();
    if moves > plain + g.n as i32 { -1 } else { moves }
}

/// Reports failure only after leaving square 1, so a player stuck there gets zero.
fn stuck_start_zero(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut depth = 0;
    let found = g.trimmed(|level| depth += i32::from(!level.is_empty()));
    if found < 0 && depth == 0 { 0 } else { found }
}

/// Skips a snake that ends on a ladder leading back just above it, as a pointless loop.
fn ladder_undone(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.pruned(|_, s| !(g.snake(s) && g.rolls(s).contains(&g.to[g.to[s]])))
}

/// Accepts a snake-free route of up to four moves, believing a detour must take longer.
fn snakes_as_fallback(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    match g.pruned(|_, s| !g.snake(s)) {
        moves @ 1..=4 => moves,
        _ => g.exact(),
    }
}

/// Closes a row after it has appeared in six levels, assuming it is exhausted by then.
fn row_visit_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut visits = vec![0; g.n];
    g.trimmed(|level| {
        for (r, count) in visits.iter_mut().enumerate() {
            *count += usize::from(level.iter().any(|&s| g.row(s) == r));
        }
        level.retain(|&s| visits[g.row(s)] <= 6);
    })
}

/// Treats a ladder to the very next square as plain, mixing zero- and one-based numbers.
fn unit_ladder_plain(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    for s in 2..g.last {
        if g.to[s] == s + 1 {
            g.to[s] = s;
        }
    }
    g.exact()
}

/// Marks a ladder as used when a jump ends on its foot, so it is never climbed later.
fn landing_marks_ladder_used(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut used = vec![false; g.last + 1];
    g.pruned(|_, s| {
        if g.ladder(s) && used[s] {
            return false;
        }
        used[g.to[s]] |= g.snake(s);
        true
    })
}
