//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("byte-moves", byte_moves),
    ("twice-the-walk", twice_the_walk),
    ("level-buffer", level_buffer),
    ("highest-beam", highest_beam),
    ("wall-needs-clearing", wall_needs_clearing),
    ("snake-budget", snake_budget),
    ("snake-streak", snake_streak),
    ("ladder-budget", ladder_budget),
    ("sweep-per-row", sweep_per_row),
    ("goal-settled", goal_settled),
    ("no-ladder-ahead", no_ladder_ahead),
    ("longest-ladder-pace", longest_ladder_pace),
    ("stalled-progress", stalled_progress),
    ("ladderless-formula", ladderless_formula),
    ("home-straight", home_straight),
    ("route-count-wraps", route_count_wraps),
    ("checksum-loop", checksum_loop),
    ("incoming-slots", incoming_slots),
    ("bottleneck-floor", bottleneck_floor),
    ("self-jump-trap", self_jump_trap),
    ("mutual-snake-erased", mutual_snake_erased),
    ("dead-end-square", dead_end_square),
    ("flanked-square", flanked_square),
    ("merged-runs", merged_runs),
    ("top-to-bottom", top_to_bottom),
    ("row-revisits", row_revisits),
    ("relax-count", relax_count),
    ("ring-queue", ring_queue),
    ("quiet-level-leader", quiet_level_leader),
    ("snakeless-greedy", snakeless_greedy),
    ("walk-upper-bound", walk_upper_bound),
    ("short-snake-skipped", short_snake_skipped),
    ("run-swallows-gap", run_swallows_gap),
    ("duplicate-ladders", duplicate_ladders),
    ("receding-levels", receding_levels),
    ("packed-entry", packed_entry),
    ("memo-reruns", memo_reruns),
    ("shrinking-frontier", shrinking_frontier),
    ("first-row-seen", first_row_seen),
    ("useless-snake", useless_snake),
];

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet, VecDeque};
use std::mem::{replace, take};

/// The board laid out in a line: `to[s]` is where a roll onto `s` ends.
struct Game {
    n: usize,
    last: usize,
    to: Vec<usize>,
}

const FAR: i32 = 1_000_000;

fn answer(moves: i32) -> i32 {
    if moves >= FAR { -1 } else { moves }
}

fn walk(squares: usize) -> i32 {
    squares.div_ceil(6) as i32
}

fn cell(board: &[Vec<i32>], square: usize) -> i32 {
    let n = board.len();
    let (row, col) = ((square - 1) / n, (square - 1) % n);
    board[n - 1 - row][if row % 2 == 0 { col } else { n - 1 - col }]
}

impl Game {
    fn new(board: &[Vec<i32>]) -> Self {
        let n = board.len();
        let mut to = vec![0];
        to.extend((1..=n * n).map(|s| usize::try_from(cell(board, s)).unwrap_or(s)));
        Self { n, last: n * n, to }
    }

    fn rolls(&self, cur: usize) -> std::ops::RangeInclusive<usize> {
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

    fn plain(&self, s: usize) -> bool {
        self.to[s] == s
    }

    /// Whether the six squares after `s` are all snakes.
    fn walled(&self, s: usize) -> bool {
        s < self.last && self.rolls(s).all(|t| self.snake(t))
    }

    /// Level search. `allow(cur, next)` filters rolls; `hook(moves, level)` may edit a level or answer.
    fn search(
        &self,
        mut allow: impl FnMut(usize, usize) -> bool,
        mut hook: impl FnMut(i32, &mut Vec<usize>) -> Option<i32>,
    ) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut level, mut moves) = (vec![1], 0);
        while !level.is_empty() {
            if level.contains(&self.last) {
                return moves;
            }
            if let Some(result) = hook(moves, &mut level) {
                return result;
            }
            for cur in take(&mut level) {
                for next in self.rolls(cur) {
                    if allow(cur, next) && !replace(&mut seen[self.to[next]], true) {
                        level.push(self.to[next]);
                    }
                }
            }
            moves += 1;
        }
        -1
    }

    fn filtered(&self, allow: impl FnMut(usize, usize) -> bool) -> i32 {
        self.search(allow, |_, _| None)
    }

    fn levels(&self, hook: impl FnMut(i32, &mut Vec<usize>) -> Option<i32>) -> i32 {
        self.search(|_, _| true, hook)
    }

    fn exact(&self) -> i32 {
        self.filtered(|_, _| true)
    }

    /// Search over (square, tag), where `step(tag, next)` gives the new tag, below 32, or refuses.
    fn tagged(&self, step: impl Fn(usize, usize) -> Option<usize>) -> i32 {
        let mut seen = vec![[false; 32]; self.last + 1];
        let mut queue = VecDeque::from([(1, 0, 0)]);
        while let Some((cur, tag, moves)) = queue.pop_front() {
            if cur == self.last {
                return moves;
            }
            for next in self.rolls(cur) {
                if let Some(tag) = step(tag, next)
                    && !replace(&mut seen[self.to[next]][tag], true)
                {
                    queue.push_back((self.to[next], tag, moves + 1));
                }
            }
        }
        -1
    }

    /// Best-first search by moves made plus `estimate(square)`.
    fn guided(&self, estimate: impl Fn(usize) -> i32) -> i32 {
        let mut dist = self.table(1);
        let mut heap = BinaryHeap::from([Reverse((0, 0, 1))]);
        while let Some(Reverse((_, moves, cur))) = heap.pop() {
            if cur == self.last {
                return moves;
            }
            for end in self.ends(cur) {
                if moves + 1 < dist[end] {
                    dist[end] = moves + 1;
                    heap.push(Reverse((moves + 1 + estimate(end), moves + 1, end)));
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

    /// One upward pass of relaxation; says whether anything improved.
    fn sweep(&self, dist: &mut [i32]) -> bool {
        let mut changed = false;
        for cur in 1..self.last {
            for end in self.ends(cur) {
                changed |= dist[cur] + 1 < dist[end];
                dist[end] = dist[end].min(dist[cur] + 1);
            }
        }
        changed
    }

    /// Every square that is exactly one move from some square of `set`, in order.
    fn spread(&self, set: &[usize]) -> Vec<usize> {
        let mut hit = vec![false; self.last + 1];
        set.iter().flat_map(|&s| self.ends(s)).for_each(|s| hit[s] = true);
        (1..=self.last).filter(|&s| hit[s]).collect()
    }
}

fn top(level: &[usize]) -> usize {
    level.iter().copied().max().unwrap_or(0)
}

/// Keeps the move count in a byte, which wraps on very long games.
fn byte_moves(board: &[Vec<i32>]) -> i32 {
    let mut count = 0u8;
    let found = Game::new(board).levels(|_, _| {
        count = count.wrapping_add(1);
        None
    });
    if found < 0 { -1 } else { i32::from(count) }
}

/// Gives up after twice the moves that an empty board needs.
fn twice_the_walk(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|moves, _| (moves >= 2 * walk(g.last)).then_some(-1))
}

/// Holds a level in a buffer of 192 squares and drops what does not fit.
fn level_buffer(board: &[Vec<i32>]) -> i32 {
    Game::new(board).levels(|_, level| {
        level.truncate(192);
        None
    })
}

/// Expands only the 128 highest squares of a level.
fn highest_beam(board: &[Vec<i32>]) -> i32 {
    Game::new(board).levels(|_, level| {
        level.sort_by_key(|&s| Reverse(s));
        level.truncate(128);
        None
    })
}

/// Calls six snakes in a row impassable unless a ladder ends beyond the first of them, off by one.
fn wall_needs_clearing(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let stuck = (1..g.last).any(|s| g.walled(s) && top(&g.to[..=s]) <= s + 1);
    if stuck { -1 } else { g.exact() }
}

/// Assumes that a best route never rides more than four snakes.
fn snake_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(|used, s| Some(used + usize::from(g.snake(s))).filter(|&k| k <= 4))
}

/// Assumes that three snakes on consecutive moves can never help.
fn snake_streak(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(|run, s| if g.snake(s) { (run < 2).then_some(run + 1) } else { Some(0) })
}

/// Assumes that a best route climbs at most one ladder per row of the board, plus one.
fn ladder_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(|used, s| Some(used + usize::from(g.ladder(s))).filter(|&k| k <= g.n + 1))
}

/// Relaxes the board once per row instead of once per square.
fn sweep_per_row(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    for _ in 0..g.n {
        g.sweep(&mut dist);
    }
    answer(dist[g.last])
}

/// Stops relaxing once the goal's distance has survived two passes unchanged.
fn goal_settled(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut old) = (g.table(1), [FAR; 2]);
    while g.sweep(&mut dist) && (old[0] == FAR || old[0] != dist[g.last]) {
        old = [old[1], dist[g.last]];
    }
    answer(dist[g.last])
}

/// Past the last ladder, assumes that a detour by snake and ladder takes at least four moves.
fn no_ladder_ahead(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let final_ladder = (1..g.last).rfind(|&s| g.ladder(s)).unwrap_or(0);
    g.guided(|s| if s >= final_ladder { walk(g.last - s).min(4) } else { 0 })
}

/// Estimates by the longest ladder as the best gain of a move, forgetting the roll that reaches it.
fn longest_ladder_pace(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let pace = (1..g.last).map(|s| g.to[s].saturating_sub(s)).fold(6, usize::max);
    g.guided(|s| (g.last - s).div_ceil(pace) as i32)
}

/// Gives up when the highest square reached has not risen for six moves.
fn stalled_progress(board: &[Vec<i32>]) -> i32 {
    let (mut best, mut when) = (0, 0);
    Game::new(board).levels(|moves, level| {
        if top(level) > best {
            (best, when) = (top(level), moves);
        }
        (moves - when >= 6).then_some(-1)
    })
}

/// With no ladders, takes any winnable board to cost a plain walk, though snakes can force short rolls.
fn ladderless_formula(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if (1..g.last).any(|s| g.ladder(s)) {
        return g.exact();
    }
    if (1..g.last).any(|s| g.walled(s)) { -1 } else { walk(g.last - 1) }
}

/// Keeps only the leader once a whole level is past the last ladder, though snakes lead back to ladders.
fn home_straight(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let clear = (1..g.last).rfind(|&s| g.ladder(s)).unwrap_or(g.last);
    g.levels(|_, level| {
        if level.iter().all(|&s| s >= clear) {
            *level = vec![top(level)];
        }
        None
    })
}

/// Counts routes in wrapping 32-bit words and reads a zero count as unreached.
fn route_count_wraps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut ways = vec![0u32; g.last + 1];
    ways[1] = 1;
    for moves in 1..g.last as i32 {
        let old = replace(&mut ways, vec![0; g.last + 1]);
        for (cur, &count) in old.iter().enumerate().skip(1) {
            for end in g.ends(cur) {
                ways[end] = ways[end].wrapping_add(count);
            }
        }
        if ways[g.last] != 0 {
            return moves;
        }
    }
    -1
}

/// Detects a dead loop by the size and sum of the reachable set instead of by the set.
fn checksum_loop(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut set, mut known) = (vec![1], HashSet::new());
    for moves in 1..g.last as i32 {
        set = g.spread(&set);
        if set.contains(&g.last) {
            return moves;
        }
        if !known.insert((set.len(), set.iter().sum::<usize>())) {
            break;
        }
    }
    -1
}

/// Searches back from the goal with room for only eight jumps into each square.
fn incoming_slots(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut into = vec![Vec::new(); g.last + 1];
    for s in (2..g.last).filter(|&s| !g.plain(s)) {
        if into[g.to[s]].len() < 8 {
            into[g.to[s]].push(s);
        }
    }
    let mut dist = g.table(g.last);
    let mut queue = VecDeque::from([g.last]);
    while let Some(end) = queue.pop_front() {
        for s in into[end].iter().copied().chain(g.plain(end).then_some(end)) {
            for cur in s.saturating_sub(6).max(1)..s {
                if dist[cur] == FAR {
                    dist[cur] = dist[end] + 1;
                    queue.push_back(cur);
                }
            }
        }
    }
    answer(dist[1])
}

/// When a level narrows to one square, treats everything below it as finished with.
fn bottleneck_floor(board: &[Vec<i32>]) -> i32 {
    let mut floor = 0;
    Game::new(board).levels(|_, level| {
        level.retain(|&s| s >= floor);
        if let [only] = level[..] {
            floor = only;
        }
        None
    })
}

/// Treats a jump onto its own square as an endless loop and never lands there.
fn self_jump_trap(board: &[Vec<i32>]) -> i32 {
    Game::new(board).filtered(|_, s| cell(board, s) != s as i32)
}

/// Cancels a ladder and a snake that point at each other, leaving the snake's head plain.
fn mutual_snake_erased(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    for s in 2..g.last {
        if g.snake(s) && g.to[g.to[s]] == s {
            g.to[s] = s;
        }
    }
    g.exact()
}

/// Discards a square as a dead end when two moves of lookahead never get above it.
fn dead_end_square(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|_, level| {
        level.retain(|&s| g.ends(s).any(|a| a > s || g.ends(a).any(|b| b > s)));
        None
    })
}

/// Drops a square whose two neighbours are in the level, even when those are dropped as well.
fn flanked_square(board: &[Vec<i32>]) -> i32 {
    Game::new(board).levels(|_, level| {
        let all: HashSet<usize> = level.iter().copied().collect();
        level.retain(|&s| !(all.contains(&(s - 1)) && all.contains(&(s + 1))));
        None
    })
}

/// Joins two runs of a level that are seven apart, though their rolls leave one cell uncovered.
fn merged_runs(board: &[Vec<i32>]) -> i32 {
    Game::new(board).levels(|_, level| {
        level.sort_unstable();
        let gaps: Vec<usize> = level
            .windows(4)
            .filter(|w| w[2] - w[1] == 7 && w[3] - w[0] == 9)
            .map(|w| w[1] + 1)
            .collect();
        level.extend(gaps);
        None
    })
}

/// Never rides a snake from the top row to the bottom row, taking it for a plain restart.
fn top_to_bottom(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| s <= g.last - g.n || g.to[s] > g.n)
}

/// Closes a row as exhausted after it has appeared in eight levels.
fn row_revisits(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut visits = vec![0; g.n];
    g.levels(|_, level| {
        let rows: HashSet<usize> = level.iter().map(|s| (s - 1) / g.n).collect();
        rows.into_iter().for_each(|row| visits[row] += 1);
        level.retain(|s| visits[(s - 1) / g.n] <= 8);
        None
    })
}

/// Reopens an improved square only five times, then ignores further improvements.
fn relax_count(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut opened) = (g.table(1), vec![0; g.last + 1]);
    let mut open = BTreeSet::from([1]);
    while let Some(cur) = open.pop_first() {
        opened[cur] += 1;
        if opened[cur] > 6 {
            continue;
        }
        for end in g.ends(cur) {
            if dist[cur] + 1 < dist[end] {
                dist[end] = dist[cur] + 1;
                open.insert(end);
            }
        }
    }
    answer(dist[g.last])
}

/// Uses a ring queue of 256 slots with no check for a full ring.
fn ring_queue(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut dist, mut ring) = (g.table(1), [1; 256]);
    let (mut head, mut tail) = (0, 1);
    while head != tail {
        let cur = ring[head];
        head = (head + 1) % 256;
        for end in g.ends(cur) {
            if dist[end] == FAR {
                dist[end] = dist[cur] + 1;
                ring[tail] = end;
                tail = (tail + 1) % 256;
            }
        }
    }
    answer(dist[g.last])
}

/// Keeps only the leader of a level that sees no jump within five rolls, though the rest may be far behind.
fn quiet_level_leader(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|_, level| {
        if level.iter().all(|&s| (s + 1..=g.last).take(30).all(|t| g.plain(t))) {
            *level = vec![top(level)];
        }
        None
    })
}

/// With no snakes on the board, drops a ladder that a longer one within the same roll encloses.
fn snakeless_greedy(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let forward = !(1..g.last).any(|s| g.snake(s));
    g.filtered(|cur, s| !(forward && g.ladder(s) && (cur + 1..s).any(|t| g.to[t] > g.to[s])))
}

/// Caps the answer at a plain walk when no two jumps are adjacent, though sidestepping costs ground.
fn walk_upper_bound(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let open = (1..g.last).all(|s| g.plain(s) || g.plain(s + 1));
    g.levels(|moves, _| (open && moves >= walk(g.last - 1)).then_some(moves))
}

/// Ignores a snake that ends ahead of the square just left, as if a smaller roll did the same.
fn short_snake_skipped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|cur, s| !(g.snake(s) && g.to[s] > cur))
}

/// Stores neighbouring jumps with one target as a run, but lets a run swallow a single plain gap.
fn run_swallows_gap(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    for s in 3..g.last - 1 {
        if g.plain(s) && !g.plain(s - 1) && !g.plain(s + 1) && g.to[s - 1] == g.to[s + 1] {
            g.to[s] = g.to[s - 1];
        }
    }
    g.exact()
}

/// Of several ladders to one square keeps only the three lowest, as they are met first.
fn duplicate_ladders(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| !g.ladder(s) || (1..s).filter(|&t| g.to[t] == g.to[s]).count() < 3)
}

/// Gives up when a whole level lies below the whole level before it.
fn receding_levels(board: &[Vec<i32>]) -> i32 {
    let mut low = 0;
    Game::new(board).levels(|_, level| {
        let before = replace(&mut low, level.iter().copied().min().unwrap_or(0));
        (top(level) < before).then_some(-1)
    })
}

/// Packs square and moves into sixteen bits, so the 128th move carries into the square.
fn packed_entry(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut seen = vec![false; g.last + 1];
    let mut queue = VecDeque::from([1u16 << 7]);
    while let Some(entry) = queue.pop_front() {
        let (cur, moves) = (usize::from(entry >> 7), entry & 127);
        if cur >= g.last {
            return i32::from(moves);
        }
        for end in g.ends(cur) {
            if !replace(&mut seen[end], true) {
                queue.push_back(((end as u16) << 7) + moves + 1);
            }
        }
    }
    -1
}

/// Memoises a depth-first search that counts open squares as unreachable, and hopes a few reruns repair it.
fn memo_reruns(board: &[Vec<i32>]) -> i32 {
    fn visit(g: &Game, cur: usize, seen: &mut [bool], dist: &mut [i32]) -> i32 {
        if !replace(&mut seen[cur], true) {
            for end in g.ends(cur) {
                let rest = visit(g, end, seen, dist);
                dist[cur] = dist[cur].min(rest + 1);
            }
        }
        dist[cur]
    }
    let g = Game::new(board);
    let mut dist = g.table(g.last);
    for _ in 0..4 {
        visit(&g, 1, &mut vec![false; g.last + 1], &mut dist);
    }
    answer(dist[1])
}

/// Expects the set of squares reachable in exactly k moves to grow, and gives up when it shrinks.
fn shrinking_frontier(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut set = vec![1];
    for moves in 1..g.last as i32 {
        let next = g.spread(&set);
        if next.contains(&g.last) {
            return moves;
        }
        if next.len() < set.len() {
            break;
        }
        set = next;
    }
    -1
}

/// Refuses later jumps onto the first seven squares, believing that the first move covered them.
fn first_row_seen(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|cur, s| cur == 1 || g.to[s] > 7 || g.plain(s))
}

/// Refuses a snake that passes over only plain squares as pure loss.
fn useless_snake(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.filtered(|_, s| !g.snake(s) || (g.to[s] + 1..s).any(|t| !g.plain(t)))
}
