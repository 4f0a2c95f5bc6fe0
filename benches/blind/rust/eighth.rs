//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("self-jump-is-trap", self_jump_is_trap),
    ("snake-to-start-lost", snake_to_start_lost),
    ("mutual-jumps-banned", mutual_jumps_banned),
    ("byte-move-counter", byte_move_counter),
    ("plain-walk-bound", plain_walk_bound),
    ("small-ring-queue", small_ring_queue),
    ("four-sources-per-square", four_sources_per_square),
    ("n-sweeps", n_sweeps),
    ("start-value-settled", start_value_settled),
    ("wrapping-route-count", wrapping_route_count),
    ("chance-underflow", chance_underflow),
    ("stalled-record", stalled_record),
    ("snake-budget", snake_budget),
    ("no-snake-streak", no_snake_streak),
    ("beam-of-leaders", beam_of_leaders),
    ("stragglers-dropped", stragglers_dropped),
    ("used-snake-head-seen", used_snake_head_seen),
    ("scan-stops-at-seen", scan_stops_at_seen),
    ("home-straight-commit", home_straight_commit),
    ("stride-omits-roll", stride_omits_roll),
    ("ladderless-formula", ladderless_formula),
    ("ladder-within-reach", ladder_within_reach),
    ("snake-within-reach", snake_within_reach),
    ("adjacent-top-dominates", adjacent_top_dominates),
    ("snake-needs-ladder", snake_needs_ladder),
    ("dead-end-squares", dead_end_squares),
    ("top-row-never-back", top_row_never_back),
    ("same-size-is-fixpoint", same_size_is_fixpoint),
    ("tiny-board-shortcut", tiny_board_shortcut),
    ("twin-jumps-merged", twin_jumps_merged),
    ("seen-bitset-short", seen_bitset_short),
    ("jump-table-full", jump_table_full),
    ("neighbour-covers", neighbour_covers),
    ("circling-among-jumps", circling_among_jumps),
    ("reopening-limit", reopening_limit),
    ("word-carry-short", word_carry_short),
    ("late-finishes-only", late_finishes_only),
    ("reach-settled", reach_settled),
    ("no-straight-return", no_straight_return),
    ("mildest-snakes-only", mildest_snakes_only),
];

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem::replace;
use std::ops::{Range, RangeInclusive};

const FAR: i32 = 1_000_000;

/// The board laid flat: `to[s]` is where a roll onto square `s` ends.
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

    fn walled(&self, cur: usize) -> bool {
        cur < self.last && self.rolls(cur).all(|s| self.snake(s))
    }

    /// Level search; `expand` gets the level, its depth and the squares seen so far.
    fn levels(&self, mut expand: impl FnMut(&[usize], usize, &[bool]) -> Vec<usize>) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut level, mut depth) = (vec![1], 0);
        while !level.is_empty() && !seen[self.last] {
            level = expand(&level, depth, &seen);
            level.retain(|&s| !replace(&mut seen[s], true));
            depth += 1;
        }
        if seen[self.last] { depth as i32 } else { -1 }
    }

    fn step(&self, level: &[usize]) -> Vec<usize> {
        level.iter().flat_map(|&c| self.ends(c)).collect()
    }

    /// Search that makes only the rolls `allow(from, onto)` accepts.
    fn only(&self, mut allow: impl FnMut(usize, usize) -> bool) -> i32 {
        self.levels(|level, _, _| {
            let mut next = Vec::new();
            for &c in level {
                next.extend(self.rolls(c).filter(|&s| allow(c, s)).map(|s| self.to[s]));
            }
            next
        })
    }

    fn exact(&self) -> i32 {
        self.only(|_, _| true)
    }

    /// Search over (square, tag); `rule(tag, onto)` gives the next tag or forbids the roll.
    fn tagged(&self, tags: usize, rule: impl Fn(usize, usize) -> Option<usize>) -> i32 {
        let mut seen = vec![false; (self.last + 1) * tags];
        let mut queue = VecDeque::from([(1, 0, 0)]);
        while let Some((cur, tag, d)) = queue.pop_front() {
            if cur == self.last {
                return d;
            }
            for s in self.rolls(cur) {
                if let Some(t) = rule(tag, s)
                    && !replace(&mut seen[self.to[s] * tags + t], true)
                {
                    queue.push_back((self.to[s], t, d + 1));
                }
            }
        }
        -1
    }

    /// Relaxes moves-to-goal from the top down until `stop(round, before, after)` or no change.
    fn sweeps(&self, stop: impl Fn(usize, &[i32], &[i32]) -> bool) -> i32 {
        let mut cost = vec![FAR; self.last + 1];
        cost[self.last] = 0;
        for round in 1.. {
            let before = cost.clone();
            for c in (1..self.last).rev() {
                cost[c] = self.ends(c).fold(cost[c], |m, t| m.min(cost[t] + 1));
            }
            if before == cost || stop(round, &before, &cost) {
                break;
            }
        }
        answer(cost[1])
    }

    /// Search from the goal; `feet[t]` lists the squares whose roll ends on `t`.
    fn backwards(&self, feet: &[Vec<usize>]) -> i32 {
        let mut cost = vec![FAR; self.last + 1];
        cost[self.last] = 0;
        let mut queue = VecDeque::from([self.last]);
        while let Some(t) = queue.pop_front() {
            for c in feet[t].iter().flat_map(|&s| behind(s)) {
                if cost[c] == FAR {
                    cost[c] = cost[t] + 1;
                    queue.push_back(c);
                }
            }
        }
        answer(cost[1])
    }

    fn feet(&self) -> Vec<Vec<usize>> {
        let mut feet = vec![Vec::new(); self.last + 1];
        (2..=self.last).for_each(|s| feet[self.to[s]].push(s));
        feet
    }
}

fn behind(s: usize) -> Range<usize> {
    s.saturating_sub(6).max(1)..s
}

fn answer(cost: i32) -> i32 {
    if cost < FAR { cost } else { -1 }
}

/// Treats a jump onto its own square as an endless loop and never rolls onto it.
fn self_jump_is_trap(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, s| !g.jump[s] || g.to[s] != s)
}

/// Tests the zero-based target with `> 0`, so a snake to square 1 reads as a plain square.
fn snake_to_start_lost(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    for s in 2..g.last {
        if g.to[s] == 1 {
            g.to[s] = s;
        }
    }
    g.exact()
}

/// Bans two jumps that point at each other, fearing a cycle.
fn mutual_jumps_banned(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, s| g.to[s] == s || g.to[g.to[s]] != s)
}

/// Counts moves in a byte, which wraps on very long games.
fn byte_move_counter(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut moves = 0u8;
    let found = g.levels(|level, _, _| {
        moves = moves.wrapping_add(1);
        g.step(level)
    });
    if found < 0 { -1 } else { moves.into() }
}

/// Gives up once the search is a row's length of moves deeper than a walk on an empty board.
fn plain_walk_bound(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, depth, _| if depth > g.last / 6 + g.n { Vec::new() } else { g.step(level) })
}

/// Uses a ring queue of 150 slots, which overwrites waiting squares when full.
fn small_ring_queue(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut ring = [1; 150];
    let mut dist = vec![-1; g.last + 1];
    dist[1] = 0;
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let cur = ring[head % 150];
        head += 1;
        for t in g.ends(cur) {
            if dist[t] < 0 {
                dist[t] = dist[cur] + 1;
                ring[tail % 150] = t;
                tail += 1;
            }
        }
    }
    dist[g.last]
}

/// Searches backwards with room for only four ways of arriving on each square.
fn four_sources_per_square(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut feet = g.feet();
    feet.iter_mut().for_each(|f| f.truncate(4));
    g.backwards(&feet)
}

/// Runs n relaxation rounds, mistaking the side for the number of squares.
fn n_sweeps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.sweeps(|round, _, _| round == g.n)
}

/// Stops relaxing as soon as a round leaves the start's finite cost unchanged.
fn start_value_settled(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.sweeps(|_, old, new| new[1] < FAR && old[1] == new[1])
}

/// Counts shortest routes in wrapping 32-bit words and reads zero as not reached.
fn wrapping_route_count(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut ways = vec![0u32; g.last + 1];
    ways[1] = 1;
    g.levels(|level, _, seen| {
        for &c in level {
            for t in g.ends(c).filter(|&t| !seen[t]) {
                ways[t] = ways[t].wrapping_add(ways[c]);
            }
        }
        g.step(level).into_iter().filter(|&t| ways[t] != 0).collect()
    })
}

/// Waits for a nonzero chance of being on the goal, in floats that underflow.
fn chance_underflow(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut chance = vec![0f32; g.last + 1];
    chance[1] = 1.0;
    g.levels(|level, _, seen| {
        for &c in level {
            for t in g.ends(c).filter(|&t| !seen[t]) {
                chance[t] += chance[c] / 6.0;
            }
        }
        g.step(level).into_iter().filter(|&t| chance[t] > 0.0).collect()
    })
}

/// Declares the game stuck after n moves without a new highest square.
fn stalled_record(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut best, mut when) = (0, 0);
    g.levels(|level, depth, _| {
        for &c in level {
            if c > best {
                (best, when) = (c, depth);
            }
        }
        if depth - when >= g.n { Vec::new() } else { g.step(level) }
    })
}

/// Assumes that no best route rides more than three snakes.
fn snake_budget(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(4, |used, s| Some(used + usize::from(g.snake(s))).filter(|&u| u < 4))
}

/// Cuts any route that rides three snakes in a row as going nowhere.
fn no_snake_streak(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.tagged(3, |run, s| if g.snake(s) { (run < 2).then_some(run + 1) } else { Some(0) })
}

/// Keeps only the 64 highest new squares of each level.
fn beam_of_leaders(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _, seen| {
        let mut next = g.step(level);
        next.retain(|&t| !seen[t]);
        next.sort_unstable_by_key(|&t| Reverse(t));
        next.dedup();
        next.truncate(64);
        next
    })
}

/// Drops squares that trail their level's leader by over 90% of the board.
fn stragglers_dropped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _, _| {
        let lead = level.iter().copied().max().unwrap_or(1);
        let near = level.iter().filter(|&&c| (lead - c) * 10 <= g.last * 9);
        near.flat_map(|&c| g.ends(c)).collect()
    })
}

/// Marks the head of a ridden snake as visited, so no later jump may end there.
fn used_snake_head_seen(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut ridden = vec![false; g.last + 1];
    g.only(|_, s| {
        ridden[s] |= g.snake(s);
        !ridden[g.to[s]]
    })
}

/// Tries rolls from six down and stops at the first plain square seen on an earlier level.
fn scan_stops_at_seen(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _, seen| {
        let fresh = |&s: &usize| g.jump[s] || !seen[s];
        let rolls = level.iter().flat_map(|&c| g.rolls(c).rev().take_while(fresh));
        rolls.map(|s| g.to[s]).collect()
    })
}

/// Commits to a square that finishes in two plain rolls, missing a jump to the goal from its level.
fn home_straight_commit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level, _, _| {
        let home = |&&c: &&usize| c + 6 < g.last && c + 12 >= g.last && !g.jump[c + 6];
        match level.iter().filter(|_| level.iter().all(|c| c + 6 < g.last)).find(home) {
            Some(&c) => g.step(&[c]),
            None => g.step(level),
        }
    })
}

/// Guides A* by the longest ladder as the best gain per move, forgetting the roll before it.
fn stride_omits_roll(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let stride = (1..g.last).map(|s| g.to[s].saturating_sub(s)).fold(6, usize::max);
    let mut dist = vec![FAR; g.last + 1];
    dist[1] = 0;
    let mut heap = BinaryHeap::from([(Reverse(0), 1)]);
    while let Some((_, c)) = heap.pop() {
        if c == g.last {
            break;
        }
        for t in g.ends(c) {
            if dist[c] + 1 < dist[t] {
                dist[t] = dist[c] + 1;
                let guess = (g.last - t).div_ceil(stride) as i32;
                heap.push((Reverse(dist[t] + guess), t));
            }
        }
    }
    answer(dist[g.last])
}

/// With no ladders and only a few snakes, returns the empty-board count.
fn ladderless_formula(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let snakes = (1..g.last).filter(|&s| g.snake(s)).count();
    if snakes > g.n.min(5) || (1..g.last).any(|s| g.ladder(s)) {
        g.exact()
    } else {
        (g.last - 1).div_ceil(6) as i32
    }
}

/// Skips a ladder whose top is in reach and starts no ladder, though a snake may start there.
fn ladder_within_reach(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|c, s| !g.ladder(s) || g.to[s] > c + 6 || g.ladder(g.to[s]))
}

/// Skips a snake whose tail is still ahead of the player, as if a smaller roll did the same.
fn snake_within_reach(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|c, s| !g.snake(s) || g.to[s] <= c)
}

/// Of two ladders in reach whose tops are adjacent, takes only the higher.
fn adjacent_top_dominates(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|c, s| !g.ladder(s) || !g.rolls(c).any(|o| g.ladder(o) && g.to[o] == g.to[s] + 1))
}

/// Rides a snake only if some ladder starts between its tail and its head.
fn snake_needs_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, s| !g.snake(s) || (g.to[s] + 1..s).any(|o| g.ladder(o)))
}

/// Never stops on a square that has six snakes ahead, calling it a dead end.
fn dead_end_squares(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, s| !g.walled(g.to[s]))
}

/// From the top row, never rides a snake into the lower half of the board.
fn top_row_never_back(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|c, s| c + g.n <= g.last || g.to[s] * 2 > g.last || !g.snake(s))
}

/// Tracks where one can stand after exactly k moves and stops when that set repeats its size and both ends.
fn same_size_is_fixpoint(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut now = vec![1];
    for moves in 1..=g.last as i32 {
        let mut on = vec![false; g.last + 1];
        g.step(&now).into_iter().for_each(|t| on[t] = true);
        if on[g.last] {
            return moves;
        }
        let next: Vec<_> = (1..g.last).filter(|&t| on[t]).collect();
        if (next.len(), next.first(), next.last()) == (now.len(), now.first(), now.last()) {
            break;
        }
        now = next;
    }
    -1
}

/// Assumes that a board of side three or less can always be finished in two moves.
fn tiny_board_shortcut(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if g.n > 3 {
        g.exact()
    } else if g.ends(1).any(|t| t == g.last) {
        1
    } else {
        2
    }
}

/// Merges neighbouring jumps with the same end into the first, though only the second may be in reach.
fn twin_jumps_merged(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, s| !(g.jump[s] && g.jump[s - 1] && g.to[s] == g.to[s - 1]))
}

/// Keeps visited marks in six 64-bit words, so squares from 384 up share marks with the lowest.
fn seen_bitset_short(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut marks = [2u64, 0, 0, 0, 0, 0];
    g.only(|_, s| {
        let t = g.to[s];
        let (word, bit) = (t / 64 % 6, 1 << (t % 64));
        let fresh = marks[word] & bit == 0;
        marks[word] |= bit;
        fresh || t == g.last
    })
}

/// Stores jumps in a table of 384 entries and silently drops the rest.
fn jump_table_full(board: &[Vec<i32>]) -> i32 {
    let mut g = Game::new(board);
    let lost: Vec<_> = (1..g.last).filter(|&s| g.jump[s]).skip(384).collect();
    lost.into_iter().for_each(|s| g.to[s] = s);
    g.exact()
}

/// Skips a square whose upper neighbour was expanded, forgetting the roll onto that neighbour.
fn neighbour_covers(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut done = vec![false; g.last + 2];
    g.levels(|level, _, _| {
        let mut next = Vec::new();
        for &c in level {
            if !done[c + 1] {
                next.extend(g.ends(c));
            }
            done[c] = true;
        }
        next
    })
}

/// Gives up after more than n levels running with no plain square, taking it for a loop.
fn circling_among_jumps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dry = 0;
    g.levels(|level, _, _| {
        dry = if level.iter().all(|&c| g.jump[c]) { dry + 1 } else { 0 };
        if dry > g.n { Vec::new() } else { g.step(level) }
    })
}

/// Relaxes depth first and expands each square at most 32 times.
fn reopening_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = vec![FAR; g.last + 1];
    let mut opened = vec![0; g.last + 1];
    let mut stack = vec![1];
    dist[1] = 0;
    while let Some(c) = stack.pop() {
        opened[c] += 1;
        if opened[c] > 32 {
            continue;
        }
        for t in g.ends(c) {
            if dist[c] + 1 < dist[t] {
                dist[t] = dist[c] + 1;
                stack.push(t);
            }
        }
    }
    answer(dist[g.last])
}

/// Shifts the level as 256-bit words and carries only five bits over, losing a six from a word's top square.
fn word_carry_short(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|c, s| s / 256 == c / 256 || s % 256 < 5)
}

/// Considers only the two highest jumps into the goal, taking lower ones for redundant.
fn late_finishes_only(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut feet = g.feet();
    feet[g.last].reverse();
    feet[g.last].truncate(3);
    g.backwards(&feet)
}

/// Stops relaxing when a round makes no new square able to finish, though costs may still fall.
fn reach_settled(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let live = |cost: &[i32]| cost.iter().filter(|&&c| c < FAR).count();
    g.sweeps(|_, old, new| live(old) == live(new))
}

/// Refuses a snake that drops below the foot of the ladder just climbed, as undoing it.
fn no_straight_return(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut foot = vec![0; g.last + 1];
    g.only(|c, s| {
        let t = g.to[s];
        if t < foot[c] {
            return false;
        }
        if g.ladder(s) && foot[t] == 0 {
            foot[t] = s;
        }
        true
    })
}

/// When all six rolls are snakes, tries only the three that end highest.
fn mildest_snakes_only(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|c, s| !g.walled(c) || g.ends(c).filter(|&t| t > g.to[s]).count() < 3)
}
