//! Solvers for Snakes and Ladders, each with one flaw.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::ops::{Range, RangeInclusive};

pub type Solver = fn(&[Vec<i32>]) -> i32;

pub const SOLVERS: [(&str, Solver); 40] = [
    ("ring-queue", ring_queue),
    ("level-buffer", level_buffer),
    ("inline-sources", inline_sources),
    ("staging-buffer", staging_buffer),
    ("tail-worklist", tail_worklist),
    ("depth-bound", depth_bound),
    ("improvement-cap", improvement_cap),
    ("requeue-cap", requeue_cap),
    ("sweep-cap", sweep_cap),
    ("stall-cap", stall_cap),
    ("byte-distance", byte_distance),
    ("packed-entry", packed_entry),
    ("route-counts", route_counts),
    ("byte-degree", byte_degree),
    ("interned-ends", interned_ends),
    ("short-carry", short_carry),
    ("early-break", early_break),
    ("gap-thinning", gap_thinning),
    ("short-snakes", short_snakes),
    ("trap-squares", trap_squares),
    ("clear-run-dominance", clear_run_dominance),
    ("mutual-jumps", mutual_jumps),
    ("ladder-estimate", ladder_estimate),
    ("furthest-beam", furthest_beam),
    ("tie-break-spill", tie_break_spill),
    ("stride-estimate", stride_estimate),
    ("bucket-ring", bucket_ring),
    ("first-meeting", first_meeting),
    ("dropped-self-loops", dropped_self_loops),
    ("window-ends", window_ends),
    ("bottom-up-in-place", bottom_up_in_place),
    ("repeated-memo", repeated_memo),
    ("quiet-goal", quiet_goal),
    ("last-rewind", last_rewind),
    ("stable-span", stable_span),
    ("portal-graph", portal_graph),
    ("forced-moves", forced_moves),
    ("ladderless-greedy", ladderless_greedy),
    ("snake-wall", snake_wall),
    ("few-jumps", few_jumps),
];

const INF: i32 = 1 << 20;

/// The board in playing order. Index 0 is unused.
struct Track {
    last: usize,
    /// Where a landing on each cell ends.
    to: Vec<usize>,
    /// Whether each cell names a square.
    jump: Vec<bool>,
}

impl Track {
    fn new(board: &[Vec<i32>]) -> Self {
        let (mut to, mut jump) = (vec![0], vec![false]);
        for (r, row) in board.iter().rev().enumerate() {
            for c in 0..row.len() {
                let value = row[if r % 2 == 0 { c } else { row.len() - 1 - c }];
                to.push(if value < 0 { to.len() } else { value as usize });
                jump.push(value >= 0);
            }
        }
        Self { last: to.len() - 1, to, jump }
    }

    /// The cells that one roll from `s` can land on.
    fn cells(&self, s: usize) -> RangeInclusive<usize> {
        s + 1..=self.last.min(s + 6)
    }

    /// The squares that one roll from `s` can end on.
    fn moves(&self, s: usize) -> impl Iterator<Item = usize> {
        self.cells(s).map(|c| self.to[c])
    }

    /// For each square, the cells whose landing ends there.
    fn sources(&self) -> Vec<Vec<usize>> {
        let mut sources = vec![Vec::new(); self.last + 1];
        (2..=self.last).for_each(|c| sources[self.to[c]].push(c));
        sources
    }

    fn longest_ladder(&self) -> usize {
        (1..=self.last).map(|c| self.to[c].saturating_sub(c)).max().unwrap_or(0)
    }

    /// Distances that are zero at `origin` and infinite elsewhere.
    fn labels(&self, origin: usize) -> Vec<i32> {
        (0..=self.last).map(|s| if s == origin { 0 } else { INF }).collect()
    }

    /// Relaxes the moves from `s`, reporting each square that improves.
    fn relax(&self, dist: &mut [i32], s: usize, mut improved: impl FnMut(usize)) {
        for v in self.moves(s) {
            if lower(dist, v, dist[s] + 1) {
                improved(v);
            }
        }
    }

    /// Relaxes every square in ascending order and tells whether any improved.
    fn sweep(&self, dist: &mut [i32]) -> bool {
        let mut changed = false;
        (1..self.last).for_each(|s| self.relax(dist, s, |_| changed = true));
        changed
    }

    /// Breadth-first search; `step` lists a level's successors from the level and the distances.
    fn levels(&self, mut step: impl FnMut(&mut Vec<usize>, &[i32]) -> Vec<usize>) -> i32 {
        let (mut dist, mut level, mut rolls) = (self.labels(1), vec![1], 0);
        while !level.is_empty() && dist[self.last] == INF {
            rolls += 1;
            level = step(&mut level, &dist);
            level.retain(|&v| lower(&mut dist, v, rolls));
        }
        answer(dist[self.last])
    }

    /// Breadth-first search in which `trim` edits each level before it is expanded.
    fn trimmed(&self, mut trim: impl FnMut(&mut Vec<usize>)) -> i32 {
        self.levels(|level, _| {
            trim(level);
            level.iter().flat_map(|&s| self.moves(s)).collect()
        })
    }

    /// Breadth-first search over the (square, landing) pairs that `keep` accepts.
    fn filtered(&self, keep: impl Fn(usize, usize) -> bool) -> i32 {
        self.levels(|level, _| {
            let pairs = level.iter().flat_map(|&s| self.cells(s).map(move |c| (s, c)));
            pairs.filter(|&(s, c)| keep(s, c)).map(|(_, c)| self.to[c]).collect()
        })
    }

    fn shortest(&self) -> i32 {
        self.trimmed(|_| ())
    }

    /// Breadth-first search from the goal, passing over the cells that `skip` accepts.
    fn backward(&self, sources: &[Vec<usize>], skip: impl Fn(usize, &[i32]) -> bool) -> i32 {
        let (mut dist, mut queue) = (self.labels(self.last), VecDeque::from([self.last]));
        while let Some(v) = queue.pop_front() {
            let rolls = dist[v] + 1;
            for &c in &sources[v] {
                if !skip(c, &dist) {
                    queue.extend(behind(c).filter(|&s| lower(&mut dist, s, rolls)));
                }
            }
        }
        answer(dist[1])
    }

    /// Expands each square once, in order of `key(rolls, square)`, until the goal is taken.
    fn best_first(&self, key: impl Fn(i32, usize) -> i32) -> i32 {
        let (mut dist, mut closed) = (self.labels(1), vec![false; self.last + 1]);
        let mut heap = BinaryHeap::from([(Reverse(0), 1)]);
        while let Some((_, s)) = heap.pop() {
            if s == self.last {
                return dist[s];
            }
            if !std::mem::replace(&mut closed[s], true) {
                let rolls = dist[s] + 1;
                self.relax(&mut dist, s, |v| heap.push((Reverse(key(rolls, v)), v)));
            }
        }
        -1
    }
}

/// The squares from which one roll can land on cell `c`.
fn behind(c: usize) -> Range<usize> {
    c.saturating_sub(6).max(1)..c
}

/// Lowers a distance to `rolls` and tells whether that improved it.
fn lower(dist: &mut [i32], s: usize, rolls: i32) -> bool {
    let better = rolls < dist[s];
    dist[s] = dist[s].min(rolls);
    better
}

/// The rolls needed to cover `gap` plain squares.
fn walk(gap: usize) -> i32 {
    gap.div_ceil(6) as i32
}

fn answer(rolls: i32) -> i32 {
    if rolls < INF { rolls } else { -1 }
}

// Fixed-size buffers.

/// The queue is a ring of 256 slots that laps itself when more squares than that are waiting.
fn ring_queue(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut ring, mut head, mut tail) = (t.labels(1), [1; 256], 0u8, 1u8);
    while head != tail {
        let s = ring[head as usize];
        head = head.wrapping_add(1);
        t.relax(&mut dist, s, |v| {
            ring[tail as usize] = v;
            tail = tail.wrapping_add(1);
        });
    }
    answer(dist[t.last])
}

/// A level holds at most 216 squares, three rolls of full fan-out, and the rest are lost.
fn level_buffer(board: &[Vec<i32>]) -> i32 {
    Track::new(board).trimmed(|level| level.truncate(216))
}

/// The reverse graph keeps only the first twelve cells that lead to a square.
fn inline_sources(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut sources = t.sources();
    sources.iter_mut().for_each(|cells| cells.truncate(12));
    t.backward(&sources, |_, _| false)
}

/// A level's successors are staged in 1024 slots before duplicates go, which can overrun them.
fn staging_buffer(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.levels(|level, _| {
        let (mut staged, mut len) = ([0u16; 1024], 0);
        for v in level.iter().flat_map(|&s| t.moves(s)) {
            staged[len] = v as u16;
            len += 1;
        }
        staged[..len].iter().map(|&v| v as usize).collect()
    })
}

/// Each ascending pass remembers only 64 improved snake tails to seed the next pass.
fn tail_worklist(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut tails) = (t.labels(1), vec![1]);
    while !tails.is_empty() {
        let mut dirty = vec![false; t.last + 1];
        tails.drain(..).for_each(|s| dirty[s] = true);
        for s in 1..t.last {
            if dirty[s] {
                t.relax(&mut dist, s, |v| {
                    if v > s {
                        dirty[v] = true;
                    } else if tails.len() < 64 {
                        tails.push(v);
                    }
                });
            }
        }
    }
    answer(dist[t.last])
}

// Caps on counts.

/// The depth is bounded as if every two rolls gained at least six squares.
fn depth_bound(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut rolls = 0;
    t.trimmed(|level| {
        rolls += 1;
        if rolls > t.last / 3 + 2 {
            level.clear();
        }
    })
}

/// Lowest-square-first relaxation stops propagating a square after its eighth improvement.
fn improvement_cap(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut improved) = (t.labels(1), vec![0; t.last + 1]);
    let mut open = BTreeSet::from([1]);
    while let Some(s) = open.pop_first() {
        t.relax(&mut dist, s, |v| {
            improved[v] += 1;
            if improved[v] <= 8 {
                open.insert(v);
            }
        });
    }
    answer(dist[t.last])
}

/// A stack-driven relaxation takes a square that is stacked over 2n times for a negative cycle.
fn requeue_cap(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut stack) = (t.labels(1), vec![1]);
    let (mut waiting, mut stacked) = (vec![false; t.last + 1], vec![0; t.last + 1]);
    while let Some(s) = stack.pop() {
        waiting[s] = false;
        stacked[s] += 1;
        if stacked[s] > 2 * board.len() {
            return -1;
        }
        if dist[s] + 1 < dist[t.last] {
            t.relax(&mut dist, s, |v| {
                if !std::mem::replace(&mut waiting[v], true) {
                    stack.push(v);
                }
            });
        }
    }
    answer(dist[t.last])
}

/// Bellman-Ford runs one sweep for each row and two spare, not one for each square.
fn sweep_cap(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut dist = t.labels(1);
    for _ in 0..board.len() + 2 {
        if !t.sweep(&mut dist) {
            break;
        }
    }
    answer(dist[t.last])
}

/// The search gives up once its furthest square has stood for longer than a plain board takes.
fn stall_cap(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut record, mut stalled) = (0, 0);
    t.trimmed(|level| {
        let lead = level.iter().fold(record, |lead, &s| lead.max(s));
        stalled = if lead > record { 0 } else { stalled + 1 };
        record = lead;
        if stalled > walk(t.last) + 2 {
            level.clear();
        }
    })
}

// Narrow integers and bit sets.

/// Distances are bytes with 255 for unseen, so routes of 255 rolls or more are misread.
fn byte_distance(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut queue) = (vec![u8::MAX; t.last + 1], VecDeque::from([1]));
    dist[1] = 0;
    while let Some(s) = queue.pop_front() {
        let rolls = dist[s].saturating_add(1);
        for v in t.moves(s) {
            if rolls < dist[v] {
                dist[v] = rolls;
                queue.push_back(v);
            }
        }
    }
    if dist[t.last] == u8::MAX { -1 } else { dist[t.last].into() }
}

/// A queue entry packs square and rolls into 16 bits, which leaves the rolls only seven.
fn packed_entry(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut seen, mut queue) = (vec![false; t.last + 1], VecDeque::from([1u16]));
    while let Some(entry) = queue.pop_front() {
        let s = usize::from(entry & 511);
        if s == t.last {
            return (entry >> 9).into();
        }
        let fresh = t.moves(s).filter(|&v| !std::mem::replace(&mut seen[v], true));
        queue.extend(fresh.map(|v| (entry & !511).wrapping_add(512) | v as u16));
    }
    -1
}

/// A square counts as reached when its number of routes is not zero, but that number wraps.
fn route_counts(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut routes = vec![1u32; t.last + 1];
    t.levels(|level, _| {
        let mut next = vec![0u32; t.last + 1];
        for &s in level.iter() {
            t.moves(s).for_each(|v| next[v] = next[v].wrapping_add(routes[s]));
        }
        routes = next;
        (1..=t.last).filter(|&v| routes[v] != 0).collect()
    })
}

/// The length of each reverse list is a byte, which wraps when 256 cells lead to one square.
fn byte_degree(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut sources = t.sources();
    for cells in &mut sources {
        let degree = cells.len() as u8;
        cells.truncate(degree.into());
    }
    t.backward(&sources, |_, _| false)
}

/// Distinct jump ends are interned under byte ids, so the 257th aliases the first.
fn interned_ends(board: &[Vec<i32>]) -> i32 {
    let mut t = Track::new(board);
    let (mut ids, mut ends) = (vec![None; t.last + 1], Vec::new());
    for c in (1..=t.last).filter(|&c| t.jump[c]) {
        let id = *ids[t.to[c]].get_or_insert_with(|| {
            ends.push(t.to[c]);
            (ends.len() - 1) as u8
        });
        t.to[c] = ends[usize::from(id)];
    }
    t.shortest()
}

/// The bit-parallel roll carries only the top five bits of each word into the next.
fn short_carry(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.levels(|level, _| {
        let (mut words, mut carry) = ([0u64; 7], 0);
        level.iter().for_each(|&s| words[s / 64] |= 1 << (s % 64));
        for word in &mut words {
            let wide = (u128::from(*word) << 5) | carry;
            carry = u128::from(*word >> 59);
            *word = ((1..=6).fold(0, |all, die| all | (wide << die)) >> 5) as u64;
        }
        (2..=t.last).filter(|c| (words[c / 64] >> (c % 64)) & 1 == 1).map(|c| t.to[c]).collect()
    })
}

// Pruning and dominance.

/// Dice are tried from six down and stop at two plain squares in a row reached in earlier rolls.
fn early_break(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.levels(|level, dist| {
        let old = |c: usize| !t.jump[c] && dist[c] < INF;
        let fresh = |s| t.cells(s).rev().take_while(|&c| !(old(c) && old(c - 1)));
        level.iter().flat_map(|&s| fresh(s)).map(|c| t.to[c]).collect()
    })
}

/// A square is dropped when its neighbours in the level are seven apart, though six is the limit.
fn gap_thinning(board: &[Vec<i32>]) -> i32 {
    Track::new(board).trimmed(|level| {
        level.sort_unstable();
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

/// A snake that ends just behind the roller is skipped as ground already covered.
fn short_snakes(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.filtered(|s, c| !(t.to[c] < s && s - t.to[c] <= 2))
}

/// A square is pruned as a trap when all of its landings throw it back by more than a row.
fn trap_squares(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.trimmed(|level| level.retain(|&s| t.moves(s).any(|v| v + board.len() >= s)))
}

/// A square yields to the next of its level over plain ground, but that one's cell is not checked.
fn clear_run_dominance(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.trimmed(|level| {
        level.sort_unstable_by_key(|&s| Reverse(s));
        level.dedup_by(|near, far| *far - *near > 6 && !t.jump[*near + 1..*far].contains(&true));
    })
}

/// Two cells that name each other are discarded as an endless loop.
fn mutual_jumps(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.filtered(|_, c| t.to[c] == c || t.to[t.to[c]] != c)
}

// Heuristics.

/// A* is guided by the distance with snakes erased, which overestimates where a snake helps.
fn ladder_estimate(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut left = t.labels(t.last);
    for s in (1..t.last).rev() {
        left[s] = t.cells(s).map(|c| left[c].min(left[t.to[c]]) + 1).fold(INF, i32::min);
    }
    t.best_first(|rolls, s| rolls + left[s] / 2)
}

/// A beam keeps only the 128 furthest squares of each level.
fn furthest_beam(board: &[Vec<i32>]) -> i32 {
    Track::new(board).trimmed(|level| {
        level.sort_unstable_by_key(|&s| Reverse(s));
        level.truncate(128);
    })
}

/// The heap key gives its tie-break seven bits, so a long way to go outweighs whole rolls.
fn tie_break_spill(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.best_first(|rolls, s| (rolls << 7) + (t.last - s) as i32)
}

/// A* takes the longest ladder for the most that a roll can gain, forgetting the die before it.
fn stride_estimate(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let stride = t.longest_ladder().max(6);
    t.best_first(|rolls, s| rolls + (t.last - s).div_ceil(stride) as i32)
}

/// A* keeps a ring of four buckets, so a long snake wraps around and is expanded too soon.
fn bucket_ring(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let stride = t.longest_ladder() + 6;
    let bucket = |rolls: i32, s: usize| (rolls as usize + (t.last - s).div_ceil(stride)) % 4;
    let (mut dist, mut closed) = (t.labels(1), vec![false; t.last + 1]);
    let (mut ring, mut at) = ([const { Vec::new() }; 4], bucket(0, 1));
    ring[at].push(1);
    while !closed[t.last] && ring.iter().any(|squares| !squares.is_empty()) {
        let Some(s) = ring[at].pop() else {
            at = (at + 1) % 4;
            continue;
        };
        if !std::mem::replace(&mut closed[s], true) {
            let rolls = dist[s] + 1;
            t.relax(&mut dist, s, |v| ring[bucket(rolls, v)].push(v));
        }
    }
    answer(dist[t.last])
}

// Searches backward and from both ends.

/// Two searches take turns square by square, not level by level, and trust their first meeting.
fn first_meeting(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let sources = t.sources();
    let (mut out, mut back) = (t.labels(1), t.labels(t.last));
    let (mut front, mut rear) = (VecDeque::from([1]), VecDeque::from([t.last]));
    while let (Some(s), Some(v)) = (front.pop_front(), rear.pop_front()) {
        t.relax(&mut out, s, |w| front.push_back(w));
        let rolls = back[v] + 1;
        let before = sources[v].iter().flat_map(|&c| behind(c));
        rear.extend(before.filter(|&w| lower(&mut back, w, rolls)));
        let best = front.iter().chain(&rear).map(|&w| out[w] + back[w]).fold(INF, i32::min);
        if best < INF {
            return best;
        }
    }
    -1
}

/// The reverse graph drops self-loops, and with them any landing on a cell that names itself.
fn dropped_self_loops(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.backward(&t.sources(), |c, _| t.jump[c] && t.to[c] == c)
}

/// The backward search skips a window of six squares when both of its ends are labelled.
fn window_ends(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.backward(&t.sources(), |c, dist| dist[behind(c).start] < INF && dist[c - 1] < INF)
}

/// A wide level switches to a bottom-up step that marks in place, so one step can chain rolls.
fn bottom_up_in_place(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    t.levels(|level, dist| {
        if level.len() <= 160 {
            return level.iter().flat_map(|&s| t.moves(s)).collect();
        }
        let mut reached: Vec<bool> = dist.iter().map(|&rolls| rolls < INF).collect();
        for (v, cells) in t.sources().iter().enumerate() {
            reached[v] |= cells.iter().flat_map(|&c| behind(c)).any(|s| reached[s]);
        }
        (1..=t.last).filter(|&v| reached[v]).collect()
    })
}

// Label correction and dynamic programming.

/// Memoised recursion reads stale values on cycles, and is only run three times to mend them.
fn repeated_memo(board: &[Vec<i32>]) -> i32 {
    fn visit(t: &Track, s: usize, left: &mut [i32], entered: &mut [bool]) -> i32 {
        if !std::mem::replace(&mut entered[s], true) {
            for v in t.moves(s) {
                let rolls = visit(t, v, left, entered) + 1;
                lower(left, s, rolls);
            }
        }
        left[s]
    }
    let t = Track::new(board);
    let mut left = t.labels(t.last);
    for _ in 0..3 {
        visit(&t, 1, &mut left, &mut vec![false; t.last + 1]);
    }
    answer(left[1])
}

/// Sweeping ends once the goal's finite distance has held for two sweeps, settled or not.
fn quiet_goal(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut best, mut quiet) = (t.labels(1), INF, 0);
    while quiet < 2 && t.sweep(&mut dist) {
        quiet = if best < INF && dist[t.last] == best { quiet + 1 } else { 0 };
        best = dist[t.last];
    }
    answer(dist[t.last])
}

/// The scan rewinds to the last snake tail that a square improved, not to the lowest.
fn last_rewind(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut s) = (t.labels(1), 1);
    while s < t.last {
        let mut next = s + 1;
        t.relax(&mut dist, s, |v| next = if v < s { v } else { next });
        s = next;
    }
    answer(dist[t.last])
}

/// The squares reachable in exactly k rolls are deemed stable when their count and span repeat.
fn stable_span(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let outline = |set: &[usize]| (set.len(), set.first().copied(), set.last().copied());
    let mut now = vec![1];
    for rolls in 1..t.last as i32 {
        let mut reached = vec![false; t.last + 1];
        now.iter().flat_map(|&s| t.moves(s)).for_each(|v| reached[v] = true);
        if reached[t.last] {
            return rolls;
        }
        let next: Vec<usize> = (1..t.last).filter(|&v| reached[v]).collect();
        if outline(&next) == outline(&now) {
            break;
        }
        now = next;
    }
    -1
}

// Precomputation and contraction.

/// Walks between jumps cost a roll for six squares, as if only a full wall could hinder them.
fn portal_graph(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let (mut dist, mut heap) = (t.labels(1), BinaryHeap::from([Reverse((0, 1))]));
    while let Some(Reverse((rolls, s))) = heap.pop() {
        if rolls > dist[s] {
            continue;
        }
        let mut run = 0;
        for c in s + 1..=t.last {
            run = if t.to[c] == c { 0 } else { run + 1 };
            if (run > 0 || c == t.last) && lower(&mut dist, t.to[c], rolls + walk(c - s)) {
                heap.push(Reverse((dist[t.to[c]], t.to[c])));
            }
            if run == 6 {
                break;
            }
        }
    }
    answer(dist[t.last])
}

/// Forced moves are contracted into two-roll edges, yet squares are still settled on first sight.
fn forced_moves(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let forced = |s: usize| {
        let mut exits = t.moves(s).filter(|&v| v != 1 && v != s);
        exits.next().filter(|&first| exits.all(|v| v == first))
    };
    let (mut dist, mut queue) = (t.labels(1), VecDeque::from([1]));
    while let Some(s) = queue.pop_front() {
        for v in t.moves(s) {
            let (v, cost) = forced(v).filter(|&w| w != t.last).map_or((v, 1), |w| (w, 2));
            if dist[v] == INF {
                dist[v] = dist[s] + cost;
                queue.push_back(v);
            }
        }
    }
    answer(dist[t.last])
}

// Fast paths.

/// Without ladders it hops greedily over plain cells, though a snake can set it down on a snake.
fn ladderless_greedy(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    if t.longest_ladder() > 0 {
        return t.shortest();
    }
    t.levels(|level, _| t.cells(level[0]).rfind(|&c| t.to[c] == c).into_iter().collect())
}

/// Six snakes in a row that no ladder clears mean -1, though a ladder may end among them.
fn snake_wall(board: &[Vec<i32>]) -> i32 {
    let t = Track::new(board);
    let mut reach = 1;
    for s in 1..t.last {
        reach = reach.max(t.to[s]);
        if reach <= s + 6 && t.moves(s).all(|v| v <= s) {
            return -1;
        }
    }
    t.shortest()
}

/// With three jumps or fewer it tries each order of them, as if a snake could not delay a walk.
fn few_jumps(board: &[Vec<i32>]) -> i32 {
    fn best(t: &Track, s: usize, jumps: &[usize], spare: usize) -> i32 {
        let ahead = jumps.iter().filter(|&&c| c > s && spare > 0);
        let routes = ahead.map(|&c| walk(c - s) + best(t, t.to[c], jumps, spare - 1));
        routes.fold(walk(t.last - s), i32::min)
    }
    let t = Track::new(board);
    let jumps: Vec<usize> = (1..t.last).filter(|&c| t.jump[c]).collect();
    if jumps.len() <= 3 { best(&t, 1, &jumps, jumps.len()) } else { t.shortest() }
}
