//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("self-jump-is-trap", self_jump_is_trap),
    ("snake-to-start-lost", snake_to_start_lost),
    ("short-ladder-skipped", short_ladder_skipped),
    ("opening-squares-done", opening_squares_done),
    ("snake-needs-ladder", snake_needs_ladder),
    ("walled-square-is-dead", walled_square_is_dead),
    ("long-snake-skipped", long_snake_skipped),
    ("top-row-is-final", top_row_is_final),
    ("forward-snake-counts-as-plain", forward_snake_counts_as_plain),
    ("neighbour-ends-merged", neighbour_ends_merged),
    ("snake-budget", snake_budget),
    ("snake-streak-cut", snake_streak_cut),
    ("ladders-bounded-by-rows", ladders_bounded_by_rows),
    ("twice-empty-board-bound", twice_empty_board_bound),
    ("byte-distance", byte_distance),
    ("stall-gives-up", stall_gives_up),
    ("beam", beam),
    ("stragglers-dropped", stragglers_dropped),
    ("sandwich-gap-seven", sandwich_gap_seven),
    ("level-checksum-cycle", level_checksum_cycle),
    ("run-ends-only", run_ends_only),
    ("ring-queue-overrun", ring_queue_overrun),
    ("fixed-sweeps", fixed_sweeps),
    ("estimate-ignores-snakes", estimate_ignores_snakes),
    ("predecessor-slots", predecessor_slots),
    ("no-ladder-formula", no_ladder_formula),
    ("tiny-board-shortcut", tiny_board_shortcut),
    ("sealed-start", sealed_start),
    ("forward-reachability-check", forward_reachability_check),
    ("jump-table-full", jump_table_full),
    ("scan-stops-at-seen", scan_stops_at_seen),
    ("range-ends-seen", range_ends_seen),
    ("all-ladder-greedy-trusted", all_ladder_greedy_trusted),
    ("undirected-used-jumps", undirected_used_jumps),
    ("concatenated-keys", concatenated_keys),
    ("rewind-budget", rewind_budget),
    ("small-infinity", small_infinity),
    ("row-buckets-full", row_buckets_full),
    ("one-step-snake-skipped", one_step_snake_skipped),
    ("endgame-commits", endgame_commits),
];

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::ops::RangeInclusive;

type Board = [Vec<i32>];
const FAR: i32 = 1_000_000;

/// The board by square number; a cell of 0 holds no jump.
struct Game {
    n: usize,
    end: usize,
    cell: Vec<usize>,
}

impl Game {
    fn new(b: &Board) -> Self {
        let n = b.len();
        let mut cell = vec![0];
        for (r, row) in b.iter().rev().enumerate() {
            cell.extend(
                (0..n).map(|c| row[if r % 2 == 0 { c } else { n - 1 - c }].max(0) as usize),
            );
        }
        Self { n, end: n * n, cell }
    }
    fn land(&self, s: usize) -> usize {
        if self.cell[s] == 0 { s } else { self.cell[s] }
    }
    fn snake(&self, s: usize) -> bool {
        self.land(s) < s
    }
    fn ladder(&self, s: usize) -> bool {
        self.land(s) > s
    }
    fn rolls(&self, cur: usize) -> RangeInclusive<usize> {
        cur + 1..=self.end.min(cur + 6)
    }
    fn moves(&self, cur: usize) -> Vec<usize> {
        self.rolls(cur).map(|s| self.land(s)).collect()
    }
    /// Whether the six squares after `cur` are all snakes.
    fn walled(&self, cur: usize) -> bool {
        cur < self.end && self.rolls(cur).all(|s| self.snake(s))
    }
    fn exact(&self) -> i32 {
        self.bfs(|cur| self.moves(cur))
    }
    fn bfs(&self, next: impl FnMut(usize) -> Vec<usize>) -> i32 {
        self.search(next, |_, _| {})
    }
    /// A search that lets `trim` edit each sorted level before it is expanded.
    fn levels(&self, mut trim: impl FnMut(usize, &mut Vec<usize>)) -> i32 {
        self.search(
            |cur| self.moves(cur),
            |depth, level| {
                level.sort_unstable();
                trim(depth, level);
            },
        )
    }
    fn search(
        &self,
        mut next: impl FnMut(usize) -> Vec<usize>,
        mut trim: impl FnMut(usize, &mut Vec<usize>),
    ) -> i32 {
        let mut seen = vec![false; self.end + 1];
        seen[1] = true;
        let (mut level, mut depth) = (vec![1], 0);
        while !level.is_empty() {
            if level.contains(&self.end) {
                return depth as i32;
            }
            trim(depth, &mut level);
            level = level.into_iter().flat_map(&mut next).collect();
            level.retain(|&t| !std::mem::replace(&mut seen[t], true));
            depth += 1;
        }
        -1
    }
    /// A search with a counter per route; `step` updates it for a square or forbids the square.
    fn counted(&self, step: impl Fn(usize, usize) -> Option<usize>) -> i32 {
        let mut least = vec![usize::MAX; self.end + 1];
        let mut queue = VecDeque::from([(1, 0, 0)]);
        while let Some((cur, count, d)) = queue.pop_front() {
            if cur == self.end {
                return d;
            }
            for s in self.rolls(cur) {
                if let Some(c) = step(count, s).filter(|&c| c < least[self.land(s)]) {
                    least[self.land(s)] = c;
                    queue.push_back((self.land(s), c, d + 1));
                }
            }
        }
        -1
    }
}

/// A search that never steps on `s` from `cur` when `skip(game, cur, s)` holds.
fn pruned(b: &Board, skip: impl Fn(&Game, usize, usize) -> bool) -> i32 {
    let g = Game::new(b);
    g.bfs(|cur| g.rolls(cur).filter(|&s| !skip(&g, cur, s)).map(|s| g.land(s)).collect())
}

/// A search on the board without the jumps for which `erase(game, s)` holds.
fn erased(b: &Board, erase: impl Fn(&Game, usize) -> bool) -> i32 {
    let g = Game::new(b);
    let cell = (0..=g.end).map(|s| if erase(&g, s) { 0 } else { g.cell[s] }).collect();
    Game { cell, ..g }.exact()
}

fn finite(d: i32) -> i32 {
    if d < FAR { d } else { -1 }
}

/// Treats a cell that names its own square as an endless loop and never steps on it.
fn self_jump_is_trap(b: &Board) -> i32 {
    pruned(b, |g, _, s| g.cell[s] == s)
}

/// Tests zero-based targets with `> 0`, so a snake to square 1 disappears.
fn snake_to_start_lost(b: &Board) -> i32 {
    erased(b, |g, s| g.cell[s] == 1)
}

/// Skips a ladder that ends within die range, as if its top could be rolled to directly.
fn short_ladder_skipped(b: &Board) -> i32 {
    pruned(b, |g, cur, s| g.ladder(s) && g.land(s) < g.end && g.land(s) <= cur + 6)
}

/// Skips snakes into squares 2 to 7, believing the first roll already stood on them all.
fn opening_squares_done(b: &Board) -> i32 {
    pruned(b, |g, cur, s| cur > 7 && g.snake(s) && g.land(s) <= 7)
}

/// Takes a snake only if some ladder starts between its tail and its head.
fn snake_needs_ladder(b: &Board) -> i32 {
    pruned(b, |g, _, s| g.snake(s) && !(g.land(s)..s).any(|t| g.ladder(t)))
}

/// Treats a square from which no move goes forward as a dead end.
fn walled_square_is_dead(b: &Board) -> i32 {
    pruned(b, |g, cur, _| g.moves(cur).iter().all(|&t| t <= cur))
}

/// Never takes a snake that falls more than nine tenths of the board.
fn long_snake_skipped(b: &Board) -> i32 {
    pruned(b, |g, _, s| g.land(s) + (g.end * 9).div_ceil(10) < s)
}

/// Never leaves the top row once it has got there.
fn top_row_is_final(b: &Board) -> i32 {
    pruned(b, |g, cur, s| cur > g.end - g.n && g.land(s) <= g.end - g.n)
}

/// Keeps the farthest plain roll only, but counts a snake that lands ahead of the piece as plain.
fn forward_snake_counts_as_plain(b: &Board) -> i32 {
    pruned(b, |g, cur, s| {
        g.cell[s] == 0 && (s + 1..=*g.rolls(cur).end()).any(|t| g.snake(t) && g.land(t) > cur)
    })
}

/// Among snakes in one roll's reach with neighbouring ends, keeps only the higher.
fn neighbour_ends_merged(b: &Board) -> i32 {
    pruned(b, |g, cur, s| {
        g.snake(s) && g.rolls(cur).any(|t| g.snake(t) && g.land(t) == g.land(s) + 1)
    })
}

/// Assumes that a best route rides at most four snakes.
fn snake_budget(b: &Board) -> i32 {
    let g = Game::new(b);
    g.counted(|c, s| Some(c + usize::from(g.snake(s))).filter(|&c| c <= 4))
}

/// Cuts a route after three snakes in a row, taking it to be sliding away for good.
fn snake_streak_cut(b: &Board) -> i32 {
    let g = Game::new(b);
    g.counted(|c, s| Some(if g.snake(s) { c + 1 } else { 0 }).filter(|&c| c <= 3))
}

/// Assumes that a best route climbs fewer ladders than there are rows.
fn ladders_bounded_by_rows(b: &Board) -> i32 {
    let g = Game::new(b);
    g.counted(|c, s| Some(c + usize::from(g.ladder(s))).filter(|&c| c < g.n))
}

/// Assumes that a solvable board never takes more than twice the moves of an empty one.
fn twice_empty_board_bound(b: &Board) -> i32 {
    let g = Game::new(b);
    g.levels(|depth, level| {
        if depth >= 2 * (g.end - 1).div_ceil(6) {
            level.clear()
        }
    })
}

/// Keeps distances in a byte, which wraps on very long routes.
fn byte_distance(b: &Board) -> i32 {
    let d = Game::new(b).exact();
    if d < 0 { d } else { i32::from(d as u8) }
}

/// Gives up after six levels that set no new farthest square.
fn stall_gives_up(b: &Board) -> i32 {
    let (mut best, mut when) = (0, 0);
    Game::new(b).levels(|depth, level| {
        let top = level[level.len() - 1];
        if top > best {
            (best, when) = (top, depth);
        } else if depth - when >= 6 {
            level.clear();
        }
    })
}

/// Keeps only the 96 farthest squares of each level.
fn beam(b: &Board) -> i32 {
    Game::new(b).levels(|_, level| {
        level.drain(..level.len().saturating_sub(96));
    })
}

/// Drops squares that trail the level's leader by more than 380.
fn stragglers_dropped(b: &Board) -> i32 {
    Game::new(b).levels(|_, level| {
        let top = level[level.len() - 1];
        level.retain(|&s| s + 380 >= top);
    })
}

/// Drops a square whose neighbours in the level are at most seven apart; only six is safe.
fn sandwich_gap_seven(b: &Board) -> i32 {
    Game::new(b).levels(|_, level| {
        let mut i = 1;
        while i + 1 < level.len() {
            if level[i + 1] - level[i - 1] <= 7 {
                level.remove(i);
            } else {
                i += 1;
            }
        }
    })
}

/// Declares a cycle when a level has the same size and sum of squares as an earlier one.
fn level_checksum_cycle(b: &Board) -> i32 {
    let mut sums = HashSet::new();
    Game::new(b).levels(|_, level| {
        if !sums.insert((level.len(), level.iter().sum::<usize>())) {
            level.clear()
        }
    })
}

/// Keeps only the two ends of each run of consecutive squares in a level, however long the run.
fn run_ends_only(b: &Board) -> i32 {
    Game::new(b).levels(|_, level| {
        let all = level.clone();
        level.retain(|s| !(all.contains(&(s - 1)) && all.contains(&(s + 1))));
    })
}

/// Uses a ring queue of 150 slots with no check for being full.
fn ring_queue_overrun(b: &Board) -> i32 {
    let g = Game::new(b);
    let (mut ring, mut head, mut tail) = ([1; 150], 0, 1);
    let mut dist = vec![-1; g.end + 1];
    dist[1] = 0;
    while head != tail {
        let cur = ring[head];
        head = (head + 1) % 150;
        for t in g.moves(cur) {
            if dist[t] < 0 {
                dist[t] = dist[cur] + 1;
                ring[tail] = t;
                tail = (tail + 1) % 150;
            }
        }
    }
    dist[g.end]
}

/// Relaxes all squares in order just four times instead of until nothing changes.
fn fixed_sweeps(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut dist = vec![FAR; g.end + 1];
    dist[1] = 0;
    for cur in (0..4).flat_map(|_| 1..g.end) {
        for t in g.moves(cur) {
            dist[t] = dist[t].min(dist[cur] + 1);
        }
    }
    finite(dist[g.end])
}

/// Searches best first, estimating a plain walk when no ladder lies ahead, though a snake may lead to one.
fn estimate_ignores_snakes(b: &Board) -> i32 {
    let g = Game::new(b);
    let guess = |s: usize| {
        let ladders = (s + 1..g.end).any(|t| g.ladder(t));
        if ladders { 0 } else { (g.end - s).div_ceil(6) as i32 }
    };
    let mut dist = vec![FAR; g.end + 1];
    let mut heap = BinaryHeap::from([Reverse((0, 0, 1))]);
    while let Some(Reverse((_, d, cur))) = heap.pop() {
        if cur == g.end {
            return d;
        }
        for t in g.moves(cur) {
            if d + 1 < dist[t] {
                dist[t] = d + 1;
                heap.push(Reverse((d + 1 + guess(t), d + 1, t)));
            }
        }
    }
    -1
}

/// Searches backwards with room for only 24 predecessors per square.
fn predecessor_slots(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut from = vec![Vec::new(); g.end + 1];
    for cur in 1..g.end {
        for t in g.moves(cur) {
            if from[t].len() < 24 {
                from[t].push(cur);
            }
        }
    }
    let flip = |s: usize| g.end + 1 - s;
    g.bfs(|cur| from[flip(cur)].iter().map(|&s| flip(s)).collect())
}

/// On a board with no ladders, any solvable case is taken to need just the plain walk.
fn no_ladder_formula(b: &Board) -> i32 {
    let g = Game::new(b);
    let d = g.exact();
    if d < 0 || (1..g.end).any(|s| g.ladder(s)) { d } else { (g.end - 1).div_ceil(6) as i32 }
}

/// Answers a board of side three directly: one move if a ladder in reach hits the goal, else two.
fn tiny_board_shortcut(b: &Board) -> i32 {
    let g = Game::new(b);
    if g.n > 3 { g.exact() } else { 2 - i32::from(g.moves(1).contains(&g.end)) }
}

/// Reports -1 at once if squares 2 to 7 are all snakes, though their tails can still be ahead of square 1.
fn sealed_start(b: &Board) -> i32 {
    let g = Game::new(b);
    if g.walled(1) { -1 } else { g.exact() }
}

/// Checks reachability first without moving backwards, believing snakes can never open a route.
fn forward_reachability_check(b: &Board) -> i32 {
    if pruned(b, |g, cur, s| g.land(s) < cur) < 0 { -1 } else { Game::new(b).exact() }
}

/// Stores jumps in a table of 384 entries and ignores those that do not fit.
fn jump_table_full(b: &Board) -> i32 {
    let mut g = Game::new(b);
    g.cell.iter_mut().filter(|c| **c != 0).skip(384).for_each(|c| *c = 0);
    g.exact()
}

/// Scans rolls from six down and stops at the first plain square that was already scanned.
fn scan_stops_at_seen(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut seen = vec![false; g.end + 1];
    g.bfs(|cur| {
        let fresh = g
            .rolls(cur)
            .rev()
            .take_while(|&s| g.cell[s] != 0 || !std::mem::replace(&mut seen[s], true));
        fresh.map(|s| g.land(s)).collect()
    })
}

/// Skips a square when both ends of its die range have been stepped on, assuming the middle has too.
fn range_ends_seen(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut seen = vec![false; g.end + 7];
    g.bfs(|cur| {
        if seen[cur + 1] && seen[cur + 6] {
            return Vec::new();
        }
        seen[cur + 1..=cur + 6].fill(true);
        g.moves(cur)
    })
}

/// Takes the first route found by always moving farthest if it uses a ladder on every move.
fn all_ladder_greedy_trusted(b: &Board) -> i32 {
    let g = Game::new(b);
    let (mut cur, mut d) = (1, 0);
    while let Some(t) = g.moves(cur).into_iter().max().filter(|&t| t > cur + 6) {
        (cur, d) = (t, d + 1);
    }
    if cur == g.end { d } else { g.exact() }
}

/// Records used jumps as undirected edges, so taking one bars the opposite jump.
fn undirected_used_jumps(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut used = HashSet::new();
    g.bfs(|cur| {
        let open = g.rolls(cur).filter(|&s| g.cell[s] == 0 || !used.contains(&(g.land(s), s)));
        let open: Vec<usize> = open.collect();
        used.extend(open.iter().map(|&s| (s, g.land(s))));
        open.into_iter().map(|s| g.land(s)).collect()
    })
}

/// Keys tried moves by their two numbers written with no separator, so 1-23 and 12-3 collide.
fn concatenated_keys(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut used = HashSet::new();
    g.bfs(|cur| g.moves(cur).into_iter().filter(|t| used.insert(format!("{cur}{t}"))).collect())
}

/// Assumes that a best route never slides back more than one board length in total.
fn rewind_budget(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut lost = vec![usize::MAX; g.end + 1];
    lost[1] = 0;
    g.bfs(|cur| {
        let mut next = g.moves(cur);
        next.retain(|&t| {
            let total = lost[cur] + cur.saturating_sub(t);
            if total <= g.end {
                lost[t] = lost[t].min(total);
            }
            total <= g.end
        });
        next
    })
}

/// Uses 100 as infinity, so a longer route reads as unreachable.
fn small_infinity(b: &Board) -> i32 {
    let g = Game::new(b);
    let mut dist = vec![100; g.end + 1];
    dist[1] = 0;
    g.bfs(|cur| {
        let next = g.moves(cur);
        for &t in &next {
            dist[t] = dist[t].min(dist[cur] + 1);
        }
        next
    });
    if dist[g.end] < 100 { dist[g.end] } else { -1 }
}

/// Buckets each level by row, with room for only twelve squares in a row.
fn row_buckets_full(b: &Board) -> i32 {
    let g = Game::new(b);
    g.levels(|_, level| {
        let mut held = vec![0; g.n];
        level.retain(|s| {
            held[(s - 1) / g.n] += 1;
            held[(s - 1) / g.n] <= 12
        });
    })
}

/// Skips a snake that falls a single square, as if one less on the die did the same.
fn one_step_snake_skipped(b: &Board) -> i32 {
    pruned(b, |g, _, s| g.land(s) + 1 == s)
}

/// Follows only the leader once it is within twelve jump-free squares of the goal.
fn endgame_commits(b: &Board) -> i32 {
    let g = Game::new(b);
    g.levels(|_, level| {
        let top = level[level.len() - 1];
        if top + 12 >= g.end && g.cell[top..].iter().all(|&c| c == 0) {
            *level = vec![top];
        }
    })
}
