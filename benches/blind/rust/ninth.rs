//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("flanked-square", flanked_square),
    ("ladder-within-reach", ladder_within_reach),
    ("snake-needs-ladder", snake_needs_ladder),
    ("leader-past-ladders", leader_past_ladders),
    ("neighbour-dominates", neighbour_dominates),
    ("twin-jumps", twin_jumps),
    ("window-ends-scanned", window_ends_scanned),
    ("self-jump-is-trap", self_jump_is_trap),
    ("mutual-jumps-cancel", mutual_jumps_cancel),
    ("merge-stepped-ladders", merge_stepped_ladders),
    ("dead-end-squares", dead_end_squares),
    ("snake-to-opening", snake_to_opening),
    ("squeeze-empty-stretch", squeeze_empty_stretch),
    ("commit-at-bottleneck", commit_at_bottleneck),
    ("four-sources", four_sources),
    ("halves-without-snakes", halves_without_snakes),
    ("backward-stall", backward_stall),
    ("backward-fill-stops", backward_fill_stops),
    ("five-bit-carry", five_bit_carry),
    ("packed-entry", packed_entry),
    ("folded-level-repeats", folded_level_repeats),
    ("population-settles", population_settles),
    ("four-sweeps", four_sweeps),
    ("shaker-passes", shaker_passes),
    ("goal-holds-still", goal_holds_still),
    ("only-new-squares-count", only_new_squares_count),
    ("rewind-twice", rewind_twice),
    ("restart-at-latest-tail", restart_at_latest_tail),
    ("xor-checksum", xor_checksum),
    ("requeue-limit", requeue_limit),
    ("pass-per-long-snake", pass_per_long_snake),
    ("blocked-opening", blocked_opening),
    ("no-ladder-no-snake", no_ladder_no_snake),
    ("falling-levels", falling_levels),
    ("ladder-back-to-head", ladder_back_to_head),
    ("levels-of-snake-heads", levels_of_snake_heads),
    ("nested-ladder", nested_ladder),
    ("same-options", same_options),
    ("backward-moves-thrice", backward_moves_thrice),
    ("meeting-radius", meeting_radius),
];

use std::array::from_fn;
use std::cell::Cell;
use std::collections::{BTreeSet, VecDeque};
use std::mem::replace;
use std::ops::{Range, RangeInclusive};

const INF: i32 = 1_000_000;

/// The board laid out flat: `to[s]` is where a roll onto square `s` ends.
struct Game {
    side: usize,
    last: usize,
    to: Vec<usize>,
    jump: Vec<bool>,
}

impl Game {
    fn new(board: &[Vec<i32>]) -> Self {
        let side = board.len();
        let (mut to, mut jump) = (vec![0], vec![false]);
        for (r, row) in board.iter().rev().enumerate() {
            for c in 0..side {
                let cell = row[if r % 2 == 0 { c } else { side - 1 - c }];
                to.push(usize::try_from(cell).unwrap_or(to.len()));
                jump.push(cell != -1);
            }
        }
        let last = side * side;
        Self { side, last, to, jump }
    }

    fn rolls(&self, s: usize) -> RangeInclusive<usize> {
        s + 1..=(s + 6).min(self.last)
    }

    fn ladder(&self, s: usize) -> bool {
        self.to[s] > s
    }

    fn snake(&self, s: usize) -> bool {
        self.to[s] < s
    }

    /// The unseen squares one allowed move from `front`, sorted and now marked as seen.
    fn step(
        &self,
        front: &[usize],
        seen: &mut [bool],
        mut allow: impl FnMut(usize, usize) -> bool,
    ) -> Vec<usize> {
        let mut next = Vec::new();
        for &s in front {
            for v in self.rolls(s) {
                if allow(s, v) && !replace(&mut seen[self.to[v]], true) {
                    next.push(self.to[v]);
                }
            }
        }
        next.sort_unstable();
        next
    }

    /// Search by levels: `allow` filters rolls, `level` may thin a level or give the answer.
    fn search(
        &self,
        mut allow: impl FnMut(usize, usize) -> bool,
        mut level: impl FnMut(&mut Vec<usize>, i32) -> Option<i32>,
    ) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut front, mut moves) = (vec![1], 0);
        while !front.is_empty() {
            if seen[self.last] {
                return moves;
            }
            if let Some(answer) = level(&mut front, moves) {
                return answer;
            }
            front = self.step(&front, &mut seen, &mut allow);
            moves += 1;
        }
        -1
    }

    fn only(&self, allow: impl FnMut(usize, usize) -> bool) -> i32 {
        self.search(allow, |_, _| None)
    }

    fn watch(&self, level: impl FnMut(&mut Vec<usize>, i32) -> Option<i32>) -> i32 {
        self.search(|_, _| true, level)
    }

    /// Search that drops each square for which `beaten(level, index)` holds.
    fn thin(&self, beaten: impl Fn(&[usize], usize) -> bool) -> i32 {
        self.watch(|front, _| {
            let kept = (0..front.len()).filter(|&i| !beaten(front, i));
            *front = kept.map(|i| front[i]).collect();
            None
        })
    }

    fn exact(&self) -> i32 {
        self.only(|_, _| true)
    }

    /// For each square, the squares that a roll can pick to end there.
    fn sources(&self) -> Vec<Vec<usize>> {
        let mut sources = vec![Vec::new(); self.last + 1];
        for v in 2..=self.last {
            sources[self.to[v]].push(v);
        }
        sources
    }

    /// Distances with only `from` known.
    fn table(&self, from: usize) -> Vec<i32> {
        let mut dist = vec![INF; self.last + 1];
        dist[from] = 0;
        dist
    }

    /// Distances to the goal along `sources`.
    fn backward(&self, sources: &[Vec<usize>]) -> Vec<i32> {
        let mut dist = self.table(self.last);
        let mut queue = VecDeque::from([self.last]);
        while let Some(t) = queue.pop_front() {
            for s in sources[t].iter().flat_map(|&v| before(v)) {
                if dist[s] == INF {
                    dist[s] = dist[t] + 1;
                    queue.push_back(s);
                }
            }
        }
        dist
    }

    /// Relaxes the moves out of `s` and returns the squares that improved.
    fn relax(&self, dist: &mut [i32], s: usize) -> Vec<usize> {
        let mut better = Vec::new();
        for t in self.rolls(s).map(|v| self.to[v]) {
            if dist[s] + 1 < dist[t] {
                dist[t] = dist[s] + 1;
                better.push(t);
            }
        }
        better
    }

    /// One upward pass; returns the squares that improved behind the pass, in order.
    fn sweep(&self, dist: &mut [i32]) -> Vec<usize> {
        let mut behind = Vec::new();
        for s in 1..self.last {
            behind.extend(self.relax(dist, s).into_iter().filter(|&t| t < s));
        }
        behind
    }

    /// Updates the distance from `s` to the goal from its successors.
    fn pull(&self, dist: &mut [i32], s: usize) {
        dist[s] = self.rolls(s).fold(dist[s], |d, v| d.min(dist[self.to[v]] + 1));
    }

    /// Search on 64-bit words; `spread(word, word below)` gives the squares rolled onto.
    fn words(&self, spread: impl Fn(u64, u64) -> u64) -> i32 {
        let mut reach = [2, 0, 0, 0, 0, 0, 0];
        for moves in 1.. {
            let old = reach;
            let rolled: [u64; 7] = from_fn(|w| spread(old[w], if w > 0 { old[w - 1] } else { 0 }));
            for v in (2..=self.last).filter(|v| rolled[v / 64] >> (v % 64) & 1 == 1) {
                reach[self.to[v] / 64] |= 1 << (self.to[v] % 64);
            }
            if reach[self.last / 64] >> (self.last % 64) & 1 == 1 {
                return moves;
            }
            if reach == old {
                break;
            }
        }
        -1
    }
}

/// The squares from which a roll can pick `v`.
fn before(v: usize) -> Range<usize> {
    v.saturating_sub(6).max(1)..v
}

fn answer(dist: i32) -> i32 {
    if dist < INF { dist } else { -1 }
}

/// Moves needed to cover `gap` plain squares.
fn walk(gap: usize) -> i32 {
    gap.div_ceil(6) as i32
}

/// Drops a square flanked in its level by two at most seven apart, where six is the safe gap.
fn flanked_square(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut keep = Vec::new();
    g.watch(|front, _| {
        keep.clear();
        for (i, &s) in front.iter().enumerate() {
            let flanked = keep.last().zip(front.get(i + 1)).is_some_and(|(a, b)| b - a <= 7);
            if !flanked {
                keep.push(s);
            }
        }
        front.clone_from(&keep);
        None
    })
}

/// Skips a ladder whose top the same roll could pick, though that top may start a jump.
fn ladder_within_reach(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|s, v| !(g.ladder(v) && g.to[v] <= s + 6 && g.to[v] < g.last))
}

/// Takes a snake only if a ladder starts between its tail and six past its head.
fn snake_needs_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| !g.snake(v) || (g.to[v]..=(v + 6).min(g.last)).any(|u| g.ladder(u)))
}

/// Among squares of one level that have no ladder left ahead, keeps only the furthest.
fn leader_past_ladders(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let top = (1..g.last).rfind(|&v| g.ladder(v)).unwrap_or(0);
    g.thin(|front, i| front[i] >= top && i + 1 < front.len())
}

/// Drops a square when the next one is in the same level and starts no ladder, forgetting snakes.
fn neighbour_dominates(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.thin(|front, i| front.get(i + 1) == Some(&(front[i] + 1)) && !g.ladder(front[i] + 1))
}

/// Of two neighbouring jumps with the same end, ignores the second as a duplicate.
fn twin_jumps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| !(g.jump[v] && g.jump[v - 1] && g.to[v] == g.to[v - 1]))
}

/// Skips a square when its first and last rolls were tried in earlier levels, assuming those between were.
fn window_ends_scanned(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut tried = vec![false; g.last + 7];
    g.watch(|front, _| {
        front.retain(|&s| !(tried[s + 1] && tried[s + 6]));
        for &s in front.iter() {
            tried[s + 1..=s + 6].fill(true);
        }
        None
    })
}

/// Removes a square that jumps to itself as a useless loop, though one can stand on it.
fn self_jump_is_trap(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| !(g.jump[v] && g.to[v] == v))
}

/// Rewrites two jumps that lead to each other as plain squares.
fn mutual_jumps_cancel(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let to = (0..=g.last).map(|v| if g.to[g.to[v]] == v { v } else { g.to[v] }).collect();
    Game { to, ..g }.exact()
}

/// Fuses a one-square ladder with the one-square ladder that starts on its top.
fn merge_stepped_ladders(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let short = |v: usize| g.to[v] == v + 1;
    let to = (0..=g.last).map(|v| g.to[v] + usize::from(short(v) && short(v + 1))).collect();
    Game { to, ..g }.exact()
}

/// Deletes squares whose six rolls are all snakes that fall behind them.
fn dead_end_squares(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| {
        let t = g.to[v];
        t == g.last || g.rolls(t).any(|u| g.to[u] >= t)
    })
}

/// Ignores snakes into the first seven squares, as if one move already reached them all.
fn snake_to_opening(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| !g.snake(v) || g.to[v] > 7)
}

/// Cuts six squares from a long empty stretch that no ladder clears and adds a move, though a ladder may end in it.
fn squeeze_empty_stretch(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let empty = |a: usize| (a..a + 18).all(|v| !g.jump[v]) && (1..a).all(|v| g.to[v] < a + 18);
    let Some(a) = (2..g.last.saturating_sub(18)).find(|&a| empty(a)) else {
        return g.exact();
    };
    let shift = |t: usize| if t >= a + 12 { t - 6 } else { t };
    let kept = (0..=g.last).filter(|v| !(a + 6..a + 12).contains(v));
    let to = kept.map(|v| shift(g.to[v])).collect();
    let moves = Game { to, last: g.last - 6, ..g }.exact();
    moves + i32::from(moves > 0)
}

/// Commits to a level that is a single square by never again landing behind it.
fn commit_at_bottleneck(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let floor = Cell::new(0);
    g.search(
        |_, v| g.to[v] > floor.get(),
        |front, _| {
            if let [s] = front[..] {
                floor.set(s);
            }
            None
        },
    )
}

/// Searches backwards with room for only four ways into each square.
fn four_sources(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut sources = g.sources();
    sources.iter_mut().for_each(|list| list.truncate(4));
    answer(g.backward(&sources)[1])
}

/// Joins a full search from the start, cut at ten moves, to a snake-free search from the goal.
fn halves_without_snakes(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut sources = g.sources();
    sources.iter_mut().for_each(|list| list.retain(|&v| !g.snake(v)));
    let rest = g.backward(&sources);
    g.watch(|front, moves| {
        (moves == 10).then(|| answer(front.iter().fold(INF, |d, &s| d.min(moves + rest[s]))))
    })
}

/// Searches backwards and gives up when five levels in a row get no nearer the start.
fn backward_stall(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let dist = g.backward(&g.sources());
    let (mut record, mut lowest) = (0, g.last);
    for level in 1..=answer(dist[1]) {
        if let Some(s) = (1..lowest).find(|&s| dist[s] == level) {
            (record, lowest) = (level, s);
        } else if level - record == 5 {
            return -1;
        }
    }
    answer(dist[1])
}

/// Backwards, fills the squares before a source from the lowest and stops at one from two or more levels ago.
fn backward_fill_stops(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let sources = g.sources();
    let mut dist = g.table(g.last);
    let mut queue = VecDeque::from([g.last]);
    while let Some(t) = queue.pop_front() {
        for &v in &sources[t] {
            for s in before(v) {
                if dist[s] < dist[t] {
                    break;
                }
                if dist[s] == INF {
                    dist[s] = dist[t] + 1;
                    queue.push_back(s);
                }
            }
        }
    }
    answer(dist[1])
}

/// Shifts a bitset by one to six but carries only shifts of one to five across words.
fn five_bit_carry(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.words(|word, below| {
        let inside = (1..=6).fold(0, |m, k| m | word << k);
        (1..6).fold(inside, |m, k| m | below >> (64 - k))
    })
}

/// Packs moves and square into sixteen bits, which leaves seven for the moves.
fn packed_entry(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut seen = vec![false; g.last + 1];
    let mut queue = VecDeque::from([1u16]);
    while let Some(entry) = queue.pop_front() {
        let s = usize::from(entry & 511);
        if s == g.last {
            return i32::from(entry >> 9);
        }
        for t in g.step(&[s], &mut seen, |_, _| true) {
            queue.push_back((entry & !511).wrapping_add(512) | t as u16);
        }
    }
    -1
}

/// Detects a cycle by comparing levels folded into one 64-bit word.
fn folded_level_repeats(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut past = Vec::new();
    g.watch(|front, _| {
        let fold = front.iter().fold(0u64, |m, s| m | 1 << (s % 64));
        let repeat = past.contains(&fold);
        past.push(fold);
        repeat.then_some(-1)
    })
}

/// Tracks the squares reached in exactly k moves and gives up when their count holds for two moves.
fn population_settles(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut front, mut same) = (vec![1], 0);
    for moves in 1..=g.last as i32 {
        let next = g.step(&front, &mut vec![false; g.last + 1], |_, _| true);
        if next.last() == Some(&g.last) {
            return moves;
        }
        same = if next.len() == front.len() { same + 1 } else { 0 };
        if same == 2 {
            break;
        }
        front = next;
    }
    -1
}

/// Runs four upward passes and assumes that the distances have settled.
fn four_sweeps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    for _ in 0..4 {
        g.sweep(&mut dist);
    }
    answer(dist[g.last])
}

/// Computes distances to the goal with a fixed three rounds of a downward and an upward pass.
fn shaker_passes(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(g.last);
    for _ in 0..3 {
        for s in (1..g.last).rev().chain(1..g.last) {
            g.pull(&mut dist, s);
        }
    }
    answer(dist[1])
}

/// Repeats passes until the goal has a distance that one more pass leaves unchanged.
fn goal_holds_still(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    loop {
        let old = dist[g.last];
        if g.sweep(&mut dist).is_empty() || (old < INF && old == dist[g.last]) {
            return answer(dist[g.last]);
        }
    }
}

/// Repeats passes only while they reach new squares, not while they shorten distances.
fn only_new_squares_count(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    let mut known = 0;
    loop {
        g.sweep(&mut dist);
        let count = dist.iter().filter(|&&d| d < INF).count();
        if replace(&mut known, count) == count {
            return answer(dist[g.last]);
        }
    }
}

/// Rewinds the pass to an improved snake tail, but only twice for each tail.
fn rewind_twice(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    let mut rewinds = vec![0; g.last + 1];
    let mut s = 1;
    while s < g.last {
        let mut next = s + 1;
        for t in g.relax(&mut dist, s) {
            if t < s && rewinds[t] < 2 {
                rewinds[t] += 1;
                next = next.min(t);
            }
        }
        s = next;
    }
    answer(dist[g.last])
}

/// Starts each further pass at the snake tail improved last, not the lowest, after three full passes.
fn restart_at_latest_tail(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    g.sweep(&mut dist);
    g.sweep(&mut dist);
    let mut from = g.sweep(&mut dist).pop();
    while let Some(start) = from.take() {
        for s in start..g.last {
            from = g.relax(&mut dist, s).into_iter().rfind(|&t| t < s).or(from);
        }
    }
    answer(dist[g.last])
}

/// Stops the passes when the exclusive-or of all distances comes out the same twice.
fn xor_checksum(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    let mut sum = -1;
    loop {
        g.sweep(&mut dist);
        let now = dist.iter().fold(0, |x, d| x ^ d);
        if replace(&mut sum, now) == now {
            return answer(dist[g.last]);
        }
    }
}

/// Relaxes lowest square first and expands none more than six times, one for each die face.
fn requeue_limit(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    let mut visits = vec![0; g.last + 1];
    let mut open = BTreeSet::from([1]);
    while let Some(s) = open.pop_first() {
        visits[s] += 1;
        if visits[s] <= 6 {
            open.extend(g.relax(&mut dist, s));
        }
    }
    answer(dist[g.last])
}

/// Runs one pass plus one per snake that changes row, as if snakes within a row needed none.
fn pass_per_long_snake(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut dist = g.table(1);
    let falls = (2..g.last).filter(|&v| (g.to[v] - 1) / g.side < (v - 1) / g.side);
    for _ in 0..=falls.count() {
        if g.sweep(&mut dist).is_empty() {
            break;
        }
    }
    answer(dist[g.last])
}

/// Gives up at once when no first roll is plain or a ladder, though a short snake still gains ground.
fn blocked_opening(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if g.rolls(1).all(|v| g.snake(v)) { -1 } else { g.exact() }
}

/// On a board without ladders treats the snakes as blocked squares.
fn no_ladder_no_snake(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let climbs = (1..g.last).any(|v| g.ladder(v));
    g.only(|_, v| climbs || !g.snake(v))
}

/// Gives up when the furthest square of the level has fallen four times in a row.
fn falling_levels(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut lead, mut falls) = (0, 0);
    g.watch(|front, _| {
        let now = front[front.len() - 1];
        falls = if now < replace(&mut lead, now) { falls + 1 } else { 0 };
        (falls == 4).then_some(-1)
    })
}

/// Ignores a snake if the furthest move from its tail leads back to the snake's own head.
fn ladder_back_to_head(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| !g.snake(v) || g.rolls(g.to[v]).map(|u| g.to[u]).max() != Some(v))
}

/// Gives up after three levels in a row that consist only of snake heads.
fn levels_of_snake_heads(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut run = 0;
    g.watch(|front, _| {
        run = if front.iter().all(|&s| g.snake(s)) { run + 1 } else { 0 };
        (run == 3).then_some(-1)
    })
}

/// Drops a ladder when those on both sides of it end just above its top.
fn nested_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, v| {
        !(g.ladder(v)
            && [v - 1, v + 1].iter().all(|&u| g.ladder(u) && g.rolls(g.to[v]).contains(&g.to[u])))
    })
}

/// Merges neighbours in a level whose highest and lowest landings agree, as if all their landings did.
fn same_options(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let span = |s: usize| {
        let ends = g.rolls(s).map(|v| g.to[v]);
        (ends.clone().min(), ends.max())
    };
    g.thin(|front, i| front.get(i + 1).is_some_and(|&t| span(t) == span(front[i])))
}

/// Never makes three moves in a row that lose ground.
fn backward_moves_thrice(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut seen = vec![[false; 3]; g.last + 1];
    let mut queue = VecDeque::from([(1, 0, 0)]);
    while let Some((s, losses, moves)) = queue.pop_front() {
        if s == g.last {
            return moves;
        }
        for t in g.rolls(s).map(|v| g.to[v]) {
            let run = if t < s { losses + 1 } else { 0 };
            if run < 3 && !replace(&mut seen[t][run], true) {
                queue.push_back((t, run, moves + 1));
            }
        }
    }
    -1
}

/// Searches from both ends, each to half the empty board's moves plus a row's worth, and needs them to meet.
fn meeting_radius(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let radius = walk(g.last) / 2 + g.side as i32;
    let rest = g.backward(&g.sources());
    g.watch(|front, moves| match front.iter().map(|&s| rest[s]).min() {
        Some(d) if d <= radius => Some(moves + d),
        _ => (moves == radius).then_some(-1),
    })
}
