//! Snakes and Ladders solvers, each with one flaw. Squares are numbered from 0 throughout.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::ops::Range;

/// Takes a board, top row first, and returns the fewest rolls or -1.
pub type Solver = fn(&[Vec<i32>]) -> i32;

/// Every solver with its name.
pub const SOLVERS: [(&str, Solver); 40] = [
    ("byte-ring-queue", byte_ring_queue),
    ("half-board-level", half_board_level),
    ("inline-sources", inline_sources),
    ("late-dedup-scratch", late_dedup_scratch),
    ("short-bucket-wheel", short_bucket_wheel),
    ("double-walk-horizon", double_walk_horizon),
    ("stall-cutoff", stall_cutoff),
    ("side-many-sweeps", side_many_sweeps),
    ("requeue-limit", requeue_limit),
    ("snake-streak-limit", snake_streak_limit),
    ("depth-first-fuel", depth_first_fuel),
    ("byte-distances", byte_distances),
    ("packed-entry", packed_entry),
    ("byte-in-degree", byte_in_degree),
    ("short-word-carry", short_word_carry),
    ("six-word-jump-set", six_word_jump_set),
    ("nibble-descent", nibble_descent),
    ("self-jump-dropped", self_jump_dropped),
    ("short-ladder-skipped", short_ladder_skipped),
    ("restart-snake-skipped", restart_snake_skipped),
    ("mutual-jump-pruned", mutual_jump_pruned),
    ("sandwich-dominance", sandwich_dominance),
    ("window-edge-probe", window_edge_probe),
    ("clear-ladder-dominance", clear_ladder_dominance),
    ("snake-free-estimate", snake_free_estimate),
    ("longest-stride-estimate", longest_stride_estimate),
    ("closed-when-queued", closed_when_queued),
    ("lookahead-beam", lookahead_beam),
    ("first-meeting", first_meeting),
    ("bottom-up-in-place", bottom_up_in_place),
    ("parallel-jumps-merged", parallel_jumps_merged),
    ("start-value-settled", start_value_settled),
    ("rewind-twice", rewind_twice),
    ("first-dirty-square", first_dirty_square),
    ("nearest-exits", nearest_exits),
    ("trap-removal", trap_removal),
    ("checkpoint-split", checkpoint_split),
    ("snake-wall-shortcut", snake_wall_shortcut),
    ("ladderless-shortcut", ladderless_shortcut),
    ("quick-greedy-win", quick_greedy_win),
];

const INF: i32 = 1 << 20;

/// The cells in playing order.
fn cells(board: &[Vec<i32>]) -> Vec<i32> {
    let n = board.len();
    let column = |i: usize| if (i / n) & 1 == 0 { i % n } else { n - 1 - i % n };
    (0..n * n).map(|i| board[n - 1 - i / n][column(i)]).collect()
}

/// For each landing, the square on which the roll ends.
fn ends(board: &[Vec<i32>]) -> Vec<usize> {
    let end = |(i, v): (usize, i32)| if v < 0 { i } else { v as usize - 1 };
    cells(board).into_iter().enumerate().map(end).collect()
}

/// The landings open to square `c`.
fn ahead(to: &[usize], c: usize) -> Range<usize> {
    c + 1..(c + 7).min(to.len())
}

/// The squares that can roll onto landing `l`.
fn behind(l: usize) -> Range<usize> {
    l.saturating_sub(6)..l
}

/// The squares one roll after `c`.
fn moves(to: &[usize], c: usize) -> impl Iterator<Item = usize> {
    to[ahead(to, c)].iter().copied()
}

/// The squares one roll before `c`.
fn unmoves(from: &[Vec<usize>], c: usize) -> impl Iterator<Item = usize> {
    from[c].iter().flat_map(|&l| behind(l))
}

/// For each square, the landings that end on it.
fn sources(to: &[usize]) -> Vec<Vec<usize>> {
    let mut from = vec![Vec::new(); to.len()];
    for (l, &e) in to.iter().enumerate() {
        from[e].push(l);
    }
    from
}

/// Distances that are all unknown but that of `origin`.
fn labels(len: usize, origin: usize) -> Vec<i32> {
    let mut dist = vec![INF; len];
    dist[origin] = 0;
    dist
}

/// Lowers `slot` to `value` and says whether it changed.
fn lower(slot: &mut i32, value: i32) -> bool {
    let better = value < *slot;
    *slot = value.min(*slot);
    better
}

fn answer(rolls: i32) -> i32 {
    if rolls < INF { rolls } else { -1 }
}

/// Breadth-first distances from `origin` along the edges that `next` lists.
fn flood<I>(len: usize, origin: usize, mut next: impl FnMut(usize) -> I) -> Vec<i32>
where
    I: IntoIterator<Item = usize>,
{
    let mut dist = labels(len, origin);
    let mut queue = VecDeque::from([origin]);
    while let Some(c) = queue.pop_front() {
        let d = dist[c] + 1;
        queue.extend(next(c).into_iter().filter(|&e| lower(&mut dist[e], d)));
    }
    dist
}

/// Forward search over the rolls that `allow(square, landing)` admits.
fn forward(to: &[usize], allow: impl Fn(usize, usize) -> bool) -> i32 {
    let allow = &allow;
    let next = |c| ahead(to, c).filter(move |&l| allow(c, l)).map(|l| to[l]);
    answer(flood(to.len(), 0, next)[to.len() - 1])
}

fn exact(to: &[usize]) -> i32 {
    forward(to, |_, _| true)
}

/// Distances to the goal, given the landings that end on each square.
fn backward(from: &[Vec<usize>]) -> Vec<i32> {
    flood(from.len(), from.len() - 1, |c| unmoves(from, c))
}

/// Level-by-level search in which `trim` edits each new level that lacks the goal.
fn levels(to: &[usize], mut trim: impl FnMut(i32, &mut Vec<usize>)) -> i32 {
    let mut dist = labels(to.len(), 0);
    let (mut level, mut depth) = (vec![0], 0);
    while !level.is_empty() {
        depth += 1;
        let next = level.iter().flat_map(|&c| moves(to, c));
        level = next.filter(|&e| lower(&mut dist[e], depth)).collect();
        if dist[to.len() - 1] < INF {
            return depth;
        }
        trim(depth, &mut level);
    }
    -1
}

/// A* with ties going to the higher square; `reopen` lets a queued square be improved.
fn a_star(to: &[usize], reopen: bool, guess: impl Fn(usize) -> i32) -> i32 {
    let mut dist = labels(to.len(), 0);
    let mut heap = BinaryHeap::from([(Reverse(guess(0)), 0, 0)]);
    while let Some((_, c, d)) = heap.pop() {
        if c == to.len() - 1 {
            return d;
        }
        if d > dist[c] {
            continue;
        }
        for e in moves(to, c) {
            if (reopen || dist[e] == INF) && lower(&mut dist[e], d + 1) {
                heap.push((Reverse(d + 1 + guess(e)), e, d + 1));
            }
        }
    }
    -1
}

/// Relaxes the moves of `c` and reports each square that improves.
fn relax(to: &[usize], dist: &mut [i32], c: usize, mut improved: impl FnMut(usize)) {
    let d = dist[c] + 1;
    moves(to, c).filter(|&e| lower(&mut dist[e], d)).for_each(&mut improved);
}

/// The jump ends and the goal that `c` reaches over plain squares, as (square, rolls), in order.
fn exits(to: &[usize], c: usize) -> Vec<(usize, i32)> {
    let mut walk = labels(to.len(), c);
    let mut found = Vec::new();
    for l in c + 1..to.len() {
        let d = walk[behind(l)].iter().fold(INF, |d, &w| d.min(w + 1));
        if d == INF {
            break;
        } else if to[l] == l && l + 1 < to.len() {
            walk[l] = d;
        } else {
            found.push((to[l], d));
        }
    }
    found
}

// Fixed-size buffers.

/// The queue is a ring with byte cursors, so 256 waiting squares read as none.
fn byte_ring_queue(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let (mut ring, mut head, mut tail) = ([0; 256], 0u8, 1u8);
    while head != tail {
        let c = ring[usize::from(head)];
        head = head.wrapping_add(1);
        relax(&to, &mut dist, c, |e| {
            ring[usize::from(tail)] = e;
            tail = tail.wrapping_add(1);
        });
    }
    answer(dist[to.len() - 1])
}

/// A level holds half of the largest board, and squares past the 200th are lost.
fn half_board_level(board: &[Vec<i32>]) -> i32 {
    levels(&ends(board), |_, level| level.truncate(200))
}

/// Each square stores eight inline sources for the backward search and drops the rest.
fn inline_sources(board: &[Vec<i32>]) -> i32 {
    let mut from = sources(&ends(board));
    from.iter_mut().for_each(|list| list.truncate(8));
    answer(backward(&from)[0])
}

/// Candidates are deduplicated only after a level, so repeats overrun the 512-slot scratch array.
fn late_dedup_scratch(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let (mut level, mut scratch, mut depth) = (vec![0], [0; 512], 0);
    while !level.is_empty() && dist[to.len() - 1] == INF {
        let mut used = 0;
        for e in level.iter().flat_map(|&c| moves(&to, c)).filter(|&e| dist[e] == INF) {
            scratch[used] = e;
            used += 1;
        }
        depth += 1;
        level = scratch[..used].iter().copied().filter(|&e| lower(&mut dist[e], depth)).collect();
    }
    answer(dist[to.len() - 1])
}

/// Dial's algorithm over the jump graph has 64 buckets, so a longer walk comes due a lap early.
fn short_bucket_wheel(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut done = vec![false; to.len()];
    let mut wheel = vec![Vec::new(); 64];
    wheel[0].push(0);
    let mut now = 0;
    while wheel.iter().any(|bucket| !bucket.is_empty()) {
        for c in std::mem::take(&mut wheel[now % 64]) {
            if c == to.len() - 1 {
                return now as i32;
            }
            if !std::mem::replace(&mut done[c], true) {
                exits(&to, c).into_iter().for_each(|(e, d)| wheel[(now + d as usize) % 64].push(e));
            }
        }
        now += 1;
    }
    -1
}

// Caps on a count.

/// Gives up past twice the rolls of an empty board, taking that to bound every detour.
fn double_walk_horizon(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let horizon = 2 * to.len().div_ceil(6) as i32;
    levels(&to, |depth, level| level.retain(|_| depth < horizon))
}

/// Declares the game stuck once the highest square reached has not risen for 20 levels.
fn stall_cutoff(board: &[Vec<i32>]) -> i32 {
    let (mut record, mut set_at) = (0, 0);
    levels(&ends(board), |depth, level| match level.iter().max() {
        Some(&top) if top > record => (record, set_at) = (top, depth),
        _ if depth - set_at >= 20 => level.clear(),
        _ => {}
    })
}

/// Bellman-Ford stops after n rounds of an upward and a downward sweep, n being only the side.
fn side_many_sweeps(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    for _ in board {
        for c in (0..to.len()).chain((0..to.len()).rev()) {
            relax(&to, &mut dist, c, |_| {});
        }
    }
    answer(dist[to.len() - 1])
}

/// The lowest-first worklist takes a square at most 12 times, so later gains are not passed on.
fn requeue_limit(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let mut taken = vec![0; to.len()];
    let mut work = BTreeSet::from([0]);
    while let Some(c) = work.pop_first() {
        taken[c] += 1;
        if taken[c] <= 12 {
            relax(&to, &mut dist, c, |e| work.extend([e]));
        }
    }
    answer(dist[to.len() - 1])
}

/// A route is abandoned rather than take a fifth snake in a row.
fn snake_streak_limit(board: &[Vec<i32>]) -> i32 {
    let to = &ends(board);
    let dist = flood(to.len() * 5, 0, |state| {
        ahead(to, state / 5).filter_map(move |l| {
            let streak = if to[l] < l { state % 5 + 1 } else { 0 };
            (streak < 5).then_some(to[l] * 5 + streak)
        })
    });
    answer(dist[dist.len() - 5..].iter().fold(INF, |a, &b| a.min(b)))
}

/// Depth-first branch and bound settles for its best route after 16 expansions per square.
fn depth_first_fuel(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let goal = to.len() - 1;
    let mut dist = labels(to.len(), 0);
    let (mut stack, mut fuel) = (vec![(0, 0)], 16 * to.len());
    while let Some((c, d)) = stack.pop().filter(|_| fuel > 0) {
        if d == dist[c] && d + 1 < dist[goal] {
            fuel -= 1;
            relax(&to, &mut dist, c, |e| stack.push((e, d + 1)));
        }
    }
    answer(dist[goal])
}

// Narrow integers and bit sets.

/// Distances are bytes with 255 for unreached, so a longer game looks impossible.
fn byte_distances(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = vec![u8::MAX; to.len()];
    dist[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(c) = queue.pop_front() {
        let d = dist[c].saturating_add(1);
        for e in moves(&to, c) {
            if d < dist[e] {
                dist[e] = d;
                queue.push_back(e);
            }
        }
    }
    dist.pop().filter(|&d| d < u8::MAX).map_or(-1, i32::from)
}

/// A queue entry packs square and depth into 16 bits, so the depth wraps at 128.
fn packed_entry(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut seen: Vec<bool> = (0..to.len()).map(|c| c == 0).collect();
    let mut queue = VecDeque::from([0u16]);
    while let Some(entry) = queue.pop_front() {
        let c = usize::from(entry & 511);
        if c == to.len() - 1 {
            return i32::from(entry >> 9);
        }
        let fresh = moves(&to, c).filter(|&e| !std::mem::replace(&mut seen[e], true));
        queue.extend(fresh.map(|e| (entry & !511).wrapping_add(512) | e as u16));
    }
    -1
}

/// The reversed graph is laid out from byte counts, which wrap at 256 rolls into one square.
fn byte_in_degree(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut edges = Vec::new();
    let mut degree = vec![0u8; to.len()];
    for c in 0..to.len() {
        for e in moves(&to, c) {
            edges.push((e, c));
            degree[e] = degree[e].wrapping_add(1);
        }
    }
    edges.sort_unstable();
    let before = |e: usize| {
        let first = edges.partition_point(|edge| edge.0 < e);
        edges[first..first + usize::from(degree[e])].iter().map(|edge| edge.1)
    };
    answer(flood(to.len(), to.len() - 1, before)[0])
}

/// The bit-set search carries rolls of one to five into the next 128-bit word, but not a six.
fn short_word_carry(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let (mut level, mut depth) = ([1u128, 0, 0, 0], 0);
    while level != [0; 4] {
        depth += 1;
        let mut carry = 0;
        for (w, word) in std::mem::take(&mut level).into_iter().enumerate() {
            let mut landed = (1..=6).fold(carry, |bits, roll| bits | word << roll);
            carry = (1..6).fold(0, |bits, roll| bits | word >> (128 - roll));
            while landed != 0 {
                let l = w * 128 + landed.trailing_zeros() as usize;
                landed &= landed - 1;
                if l < to.len() && lower(&mut dist[to[l]], depth) {
                    level[to[l] / 128] |= 1 << (to[l] % 128);
                }
            }
        }
    }
    answer(dist[to.len() - 1])
}

/// The set of spent jumps has 384 bits, so the last jumps share bits with the first.
fn six_word_jump_set(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut spent = [0u64; 6];
    let dist = flood(to.len(), 0, |c| {
        let fresh = ahead(&to, c).filter(|&l| {
            let (word, bit) = (&mut spent[l / 64 % 6], u64::from(to[l] != l) << (l % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        });
        fresh.map(|l| to[l]).collect::<Vec<_>>()
    });
    answer(dist[to.len() - 1])
}

/// Rolls are counted by descending four-bit labels, so a snake that costs 16 looks like progress.
fn nibble_descent(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let nibble = |d: i32| (d < INF).then_some(d as u8 & 15);
    let label: Vec<_> = backward(&sources(&to)).into_iter().map(nibble).collect();
    let descend = |&c: &usize| {
        let want = label[c]?.wrapping_sub(1) & 15;
        moves(&to, c).find(|&e| label[e] == Some(want))
    };
    let mut route = std::iter::successors(Some(0), descend).take(to.len());
    route.position(|c| c == to.len() - 1).map_or(-1, |rolls| rolls as i32)
}

// Pruning and dominance.

/// A jump onto itself is dropped as a self-loop, though the roll onto it makes progress.
fn self_jump_dropped(board: &[Vec<i32>]) -> i32 {
    let raw = cells(board);
    forward(&ends(board), |_, l| raw[l] != l as i32 + 1)
}

/// A ladder that ends within the same roll is skipped, though its end may not be a plain landing.
fn short_ladder_skipped(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    forward(&to, |c, l| to[l] <= l || to[l] > c + 6)
}

/// A snake into the first roll's reach counts as a restart, though a jump there was never stood on.
fn restart_snake_skipped(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    forward(&to, |_, l| to[l] >= l || to[l] > 6)
}

/// The snake of two jumps that name each other is dropped as only undoing the ladder.
fn mutual_jump_pruned(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    forward(&to, |_, l| to[l] >= l || to[to[l]] != l)
}

/// A square is dominated by neighbours in its level up to seven apart, which miss one landing.
fn sandwich_dominance(board: &[Vec<i32>]) -> i32 {
    levels(&ends(board), |_, level| {
        level.sort_unstable();
        let mut kept: Vec<usize> = Vec::new();
        for &c in level.iter() {
            if kept.len() >= 2 && c - kept[kept.len() - 2] <= 7 {
                kept.pop();
            }
            kept.push(c);
        }
        *level = kept;
    })
}

/// A square is skipped when its two nearest and two farthest landings were tried, middle or not.
fn window_edge_probe(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut tried = vec![false; to.len() + 6];
    let dist = flood(to.len(), 0, |c| {
        let covered = [1, 2, 5, 6].iter().all(|roll| tried[c + roll]);
        let window = if covered { 0..0 } else { ahead(&to, c) };
        tried[window.clone()].fill(true);
        to[window].iter().copied()
    });
    answer(dist[to.len() - 1])
}

/// A ladder that passes no other ladder dominates walking, though it may pass a useful snake.
fn clear_ladder_dominance(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let clear = |l: usize| to[l] >= l + 6 && (l + 1..=to[l]).all(|over| to[over] <= over);
    let clear: Vec<bool> = (0..to.len()).map(clear).collect();
    forward(&to, |c, l| to[l] != l || l == to.len() - 1 || !clear[ahead(&to, c)].contains(&true))
}

// Heuristics.

/// A* is guided by the board without its snakes, though a snake can be a shortcut to a ladder.
fn snake_free_estimate(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut guess = labels(to.len(), to.len() - 1);
    for c in (0..to.len() - 1).rev() {
        guess[c] = ahead(&to, c).fold(INF, |g, l| g.min(guess[l].min(guess[to[l]]) + 1));
    }
    a_star(&to, true, |c| guess[c])
}

/// A* bounds the gain of a roll by the longest ladder or six, where it should add the two.
fn longest_stride_estimate(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let stride = to.iter().enumerate().fold(6, |s, (l, e)| s.max(e.saturating_sub(l)));
    a_star(&to, true, |c| (to.len() - 1 - c).div_ceil(stride) as i32)
}

/// A* has a sound estimate, the rolls to the next jump, but closes a square when first queued.
fn closed_when_queued(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let goal = to.len() - 1;
    let next_jump = |c: usize| (c + 1..goal).find(|&l| to[l] != l).unwrap_or(goal);
    a_star(&to, false, |c| (next_jump(c) - c).div_ceil(6) as i32)
}

/// A beam keeps the 96 squares of a level with the highest next move and forgets the others.
fn lookahead_beam(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    levels(&to, |_, level| {
        level.sort_by_key(|&c| Reverse(moves(&to, c).max()));
        level.truncate(96);
    })
}

// Backward and two-ended searches.

/// The two searches advance the shorter queue by a square, not a level, and trust their first meeting.
fn first_meeting(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let (from, goal) = (sources(&to), to.len() - 1);
    let mut dist = [labels(to.len(), 0), labels(to.len(), goal)];
    let mut queues = [VecDeque::from([0]), VecDeque::from([goal])];
    let mut side = 0;
    while let Some(c) = queues[side].pop_front() {
        let next: Vec<_> =
            if side == 0 { moves(&to, c).collect() } else { unmoves(&from, c).collect() };
        let d = dist[side][c] + 1;
        if let Some(rest) = next.iter().map(|&e| dist[1 - side][e]).min().filter(|&r| r < INF) {
            return d + rest;
        }
        queues[side].extend(next.into_iter().filter(|&e| lower(&mut dist[side][e], d)));
        side = usize::from(queues[1].len() < queues[0].len());
    }
    -1
}

/// Levels wider than 128 are built bottom-up in place, so two rolls can pass for one.
fn bottom_up_in_place(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let from = sources(&to);
    let mut dist = labels(to.len(), 0);
    let (mut level, mut depth) = (vec![0], 0);
    while !level.is_empty() {
        depth += 1;
        level = if level.len() > 128 {
            let pull =
                |&e: &usize| unmoves(&from, e).any(|c| dist[c] < INF) && lower(&mut dist[e], depth);
            (0..to.len()).filter(pull).collect()
        } else {
            let next = level.iter().flat_map(|&c| moves(&to, c));
            next.filter(|&e| lower(&mut dist[e], depth)).collect()
        };
    }
    answer(dist[to.len() - 1])
}

/// The backward search merges a run of three or more jumps with one end into its first landing.
fn parallel_jumps_merged(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut from = vec![Vec::new(); to.len()];
    let mut first = 0;
    for run in to.chunk_by(|a, b| a == b) {
        from[run[0]].extend(first..first + if run.len() < 3 { run.len() } else { 1 });
        first += run.len();
    }
    answer(backward(&from)[0])
}

// Label correcting and dynamic programming.

/// Value iteration stops once the start's finite value survives two sweeps, while others still fall.
fn start_value_settled(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut rest = labels(to.len(), to.len() - 1);
    let (mut changed, mut steady) = (true, 0);
    while changed && steady < 2 {
        let before = rest[0];
        changed = false;
        for c in (0..to.len()).rev() {
            let best = moves(&to, c).fold(INF, |d, e| d.min(rest[e] + 1));
            changed |= lower(&mut rest[c], best);
        }
        steady = if before < INF && before == rest[0] { steady + 1 } else { 0 };
    }
    answer(rest[0])
}

/// The upward scan rewinds to a square improved by a snake only the first two times.
fn rewind_twice(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let mut rewinds = vec![0; to.len()];
    let mut c = 0;
    while c < to.len() {
        let mut next = c + 1;
        relax(&to, &mut dist, c, |e| {
            if e < c && rewinds[e] < 2 {
                rewinds[e] += 1;
                next = next.min(e);
            }
        });
        c = next;
    }
    answer(dist[to.len() - 1])
}

/// Each sweep resumes at the first square that the last one improved behind it, not at the lowest.
fn first_dirty_square(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let mut dirty = Some(0);
    while let Some(first) = dirty.take() {
        for c in first..to.len() {
            relax(&to, &mut dist, c, |e| dirty = dirty.or((e < c).then_some(e)));
        }
    }
    answer(dist[to.len() - 1])
}

// Precomputation and contraction.

/// Dijkstra over the jump graph keeps only the 48 nearest exits of each square.
fn nearest_exits(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut dist = labels(to.len(), 0);
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((d, c))) = heap.pop() {
        if d == dist[c] {
            let near = exits(&to, c).into_iter().take(48).map(|(e, walk)| (d + walk, e));
            heap.extend(near.filter(|&(total, e)| lower(&mut dist[e], total)).map(Reverse));
        }
    }
    answer(dist[to.len() - 1])
}

/// Squares that cannot rise within two rolls are removed as traps, though a third may escape.
fn trap_removal(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let rises = |c| moves(&to, c).any(|e| e > c || moves(&to, e).any(|f| f > c));
    let live: Vec<bool> = (0..to.len()).map(|c| c == to.len() - 1 || rises(c)).collect();
    forward(&to, |_, l| live[to[l]])
}

/// A square that no ladder spans is a point of no return, though the best route may go back.
fn checkpoint_split(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let mut floor = vec![0; to.len()];
    let mut reach = 0;
    for l in 1..to.len() {
        floor[l] = if reach < l { l } else { floor[l - 1] };
        reach = reach.max(to[l]);
    }
    forward(&to, |c, l| to[l] >= floor[c])
}

// Fast paths.

/// Six snakes in a row that no ladder clears mean -1, though a ladder may end among them.
fn snake_wall_shortcut(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let wall = |w: usize| (w..w + 6).all(|l| to[l] < w) && to[..w].iter().all(|&e| e < w + 6);
    if (1..to.len().saturating_sub(6)).any(wall) { -1 } else { exact(&to) }
}

/// Without ladders only plain landings are tried, though a short snake can end on a useful square.
fn ladderless_shortcut(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let ladders = to.iter().enumerate().any(|(l, &e)| e > l);
    forward(&to, |_, l| ladders || to[l] == l)
}

/// A greedy climb that wins within three rolls is taken as best, though two may be enough.
fn quick_greedy_win(board: &[Vec<i32>]) -> i32 {
    let to = ends(board);
    let climb = std::iter::successors(Some(0), |&c| moves(&to, c).max());
    climb.take(4).position(|c| c == to.len() - 1).map_or_else(|| exact(&to), |rolls| rolls as i32)
}
