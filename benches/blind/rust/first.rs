//! Snakes and Ladders solvers that each have one flaw.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet, VecDeque};

pub type Solver = fn(&[Vec<i32>]) -> i32;

pub const SOLVERS: [(&str, Solver); 40] = [
    ("byte-cursor-ring", byte_cursor_ring),
    ("split-level-buffer", split_level_buffer),
    ("spill-loses-push", spill_loses_push),
    ("late-dedup-scratch", late_dedup_scratch),
    ("inline-source-lists", inline_source_lists),
    ("bounded-flood-stack", bounded_flood_stack),
    ("third-of-board-depth", third_of_board_depth),
    ("sweeps-per-row", sweeps_per_row),
    ("requeue-limit", requeue_limit),
    ("branch-and-bound-budget", branch_and_bound_budget),
    ("stall-cutoff", stall_cutoff),
    ("six-snake-layers", six_snake_layers),
    ("byte-distances", byte_distances),
    ("route-count-wraps", route_count_wraps),
    ("byte-target-ids", byte_target_ids),
    ("byte-in-degree", byte_in_degree),
    ("carry-guard-short", carry_guard_short),
    ("summed-words-empty", summed_words_empty),
    ("neighbour-dominance", neighbour_dominance),
    ("short-setback-skipped", short_setback_skipped),
    ("trap-squares-pruned", trap_squares_pruned),
    ("finished-prefix", finished_prefix),
    ("self-jump-dropped", self_jump_dropped),
    ("highest-squares-beam", highest_squares_beam),
    ("astar-longest-ladder", astar_longest_ladder),
    ("astar-next-ladder", astar_next_ladder),
    ("tie-break-spills", tie_break_spills),
    ("batched-first-contact", batched_first_contact),
    ("window-ends-seen", window_ends_seen),
    ("merged-source-windows", merged_source_windows),
    ("start-value-steady", start_value_steady),
    ("resweep-on-discovery", resweep_on_discovery),
    ("dirty-block-cleared-late", dirty_block_cleared_late),
    ("jump-graph-full-stride", jump_graph_full_stride),
    ("twin-squares-by-summary", twin_squares_by_summary),
    ("plain-runs-cut", plain_runs_cut),
    ("two-roll-table", two_roll_table),
    ("ladderless-greedy", ladderless_greedy),
    ("snake-wall-shortcut", snake_wall_shortcut),
    ("home-stretch", home_stretch),
];

const FAR: i32 = 1 << 20;

/// Where a landing on each square ends up. Index 0 is unused.
fn flatten(board: &[Vec<i32>]) -> Vec<usize> {
    let mut to = vec![0];
    for (r, row) in board.iter().rev().enumerate() {
        for i in 0..row.len() {
            let cell = row[if r % 2 == 0 { i } else { row.len() - 1 - i }];
            to.push(if cell < 0 { to.len() } else { cell as usize });
        }
    }
    to
}

fn landings(to: &[usize], from: usize) -> std::ops::Range<usize> {
    from + 1..(from + 7).min(to.len())
}

fn moves(to: &[usize], from: usize) -> impl DoubleEndedIterator<Item = usize> {
    landings(to, from).map(|cell| to[cell])
}

/// The squares that can roll onto `cell`.
fn behind(cell: usize) -> std::ops::Range<usize> {
    cell.saturating_sub(6).max(1)..cell
}

/// For each square, the landings that end up on it.
fn sources(to: &[usize]) -> Vec<Vec<usize>> {
    let mut sources = vec![Vec::new(); to.len()];
    (2..to.len()).for_each(|cell| sources[to[cell]].push(cell));
    sources
}

/// Marks a square and tells whether it was unmarked.
fn visit(seen: &mut [bool], square: usize) -> bool {
    !std::mem::replace(&mut seen[square], true)
}

/// Lowers a label and tells whether it changed.
fn relax(label: &mut i32, rolls: i32) -> bool {
    let better = rolls < *label;
    *label = rolls.min(*label);
    better
}

fn labels(to: &[usize], origin: usize) -> Vec<i32> {
    (0..to.len()).map(|square| if square == origin { 0 } else { FAR }).collect()
}

fn answer(rolls: i32) -> i32 {
    if rolls < FAR { rolls } else { -1 }
}

/// Breadth-first search in which `step` maps a level to the candidates for the next one.
fn by_level(
    start: usize,
    goal: usize,
    mut step: impl FnMut(&[usize], &[bool]) -> Vec<usize>,
) -> i32 {
    let mut seen = vec![false; start.max(goal) + 1];
    seen[start] = true;
    let (mut level, mut rolls) = (vec![start], 0);
    while !level.is_empty() && !seen[goal] {
        level = step(&level, &seen);
        level.retain(|&square| visit(&mut seen, square));
        rolls += 1;
    }
    if seen[goal] { rolls } else { -1 }
}

fn expand(to: &[usize], level: &[usize]) -> Vec<usize> {
    level.iter().flat_map(|&square| moves(to, square)).collect()
}

/// Forward search that lets `trim` edit each level before it is expanded.
fn trimmed(to: &[usize], mut trim: impl FnMut(&mut Vec<usize>)) -> i32 {
    by_level(1, to.len() - 1, |level, _| {
        let mut level = level.to_vec();
        trim(&mut level);
        expand(to, &level)
    })
}

/// Forward search over the rolls that `keep(from, landing)` allows.
fn filtered(to: &[usize], keep: impl Fn(usize, usize) -> bool) -> i32 {
    by_level(1, to.len() - 1, |level, _| {
        let rolls = level.iter().flat_map(|&from| landings(to, from).map(move |cell| (from, cell)));
        rolls.filter(|&(from, cell)| keep(from, cell)).map(|(_, cell)| to[cell]).collect()
    })
}

fn exact(to: &[usize]) -> i32 {
    filtered(to, |_, _| true)
}

/// Best-first search by `key(square, rolls)` over `edges`, which gives (square, cost) pairs.
fn best_first(
    to: &[usize],
    key: impl Fn(usize, i32) -> i32,
    edges: impl Fn(usize) -> Vec<(usize, i32)>,
) -> i32 {
    let (mut dist, mut closed) = (labels(to, 1), vec![false; to.len()]);
    let mut heap = BinaryHeap::from([(Reverse(0), 1)]);
    while let Some((_, square)) = heap.pop() {
        if square == to.len() - 1 {
            return dist[square];
        }
        if visit(&mut closed, square) {
            for (next, cost) in edges(square) {
                let rolls = dist[square] + cost;
                if relax(&mut dist[next], rolls) {
                    heap.push((Reverse(key(next, rolls)), next));
                }
            }
        }
    }
    -1
}

fn guided(to: &[usize], key: impl Fn(usize, i32) -> i32) -> i32 {
    best_first(to, key, |square| moves(to, square).map(|next| (next, 1)).collect())
}

/// Relaxes the moves from `square` and reports each square that improves, with its old label.
fn push_from(to: &[usize], dist: &mut [i32], square: usize, mut improved: impl FnMut(usize, i32)) {
    let rolls = dist[square] + 1;
    for next in moves(to, square) {
        let old = dist[next];
        if relax(&mut dist[next], rolls) {
            improved(next, old);
        }
    }
}

type Bits = [u64; 7];

fn members(bits: &Bits) -> impl Iterator<Item = usize> {
    (0..448).filter(|i| bits[i / 64] >> (i % 64) & 1 == 1)
}

fn bits_of(squares: impl Iterator<Item = usize>) -> Bits {
    let mut bits = [0; 7];
    squares.for_each(|i| bits[i / 64] |= 1 << (i % 64));
    bits
}

// Fixed-size buffers.

/// The queue is a 256-slot ring with byte cursors, so it looks empty when it is full.
fn byte_cursor_ring(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut dist = labels(&to, 1);
    let (mut ring, mut head, mut tail) = ([1; 256], 0u8, 1u8);
    while head != tail {
        let square = ring[usize::from(head)];
        head = head.wrapping_add(1);
        push_from(&to, &mut dist, square, |next, _| {
            ring[usize::from(tail)] = next;
            tail = tail.wrapping_add(1);
        });
    }
    answer(dist[to.len() - 1])
}

/// Two levels share a 400-slot buffer half and half, so a level of over 200 squares panics.
fn split_level_buffer(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut dist, mut buffer, mut len) = (labels(&to, 1), [1; 400], 1);
    let (mut level, mut other) = buffer.split_at_mut(200);
    while len > 0 && dist[to.len() - 1] == FAR {
        for &square in &level[..std::mem::take(&mut len)] {
            push_from(&to, &mut dist, square, |next, _| {
                other[len] = next;
                len += 1;
            });
        }
        std::mem::swap(&mut level, &mut other);
    }
    answer(dist[to.len() - 1])
}

/// The small-vector that holds a level loses the push that spills it to the heap.
fn spill_loses_push(board: &[Vec<i32>]) -> i32 {
    trimmed(&flatten(board), |level| {
        let (mut inline, mut len, mut heap) = ([0; 128], 0, Vec::new());
        for &square in level.iter() {
            if !heap.is_empty() {
                heap.push(square);
            } else if len < inline.len() {
                inline[len] = square;
                len += 1;
            } else {
                heap.extend(inline);
            }
        }
        *level = if heap.is_empty() { inline[..len].to_vec() } else { heap };
    })
}

/// Candidates are deduplicated after each level, but their scratch array has only 512 slots.
fn late_dedup_scratch(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    by_level(1, to.len() - 1, |level, seen| {
        let (mut scratch, mut len) = ([0; 512], 0);
        for next in expand(&to, level).into_iter().filter(|&next| !seen[next]) {
            scratch[len] = next;
            len += 1;
        }
        scratch[..len].to_vec()
    })
}

/// The backward search has room for only twelve landings that end on any one square.
fn inline_source_lists(board: &[Vec<i32>]) -> i32 {
    let sources = sources(&flatten(board));
    by_level(sources.len() - 1, 1, |level, _| {
        let cells = level.iter().flat_map(|&square| sources[square].iter().take(12));
        cells.flat_map(|&cell| behind(cell)).collect()
    })
}

/// The reachability check marks a square but does not push it when its 128-slot stack is full.
fn bounded_flood_stack(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut seen, mut stack) = (vec![false; to.len()], vec![1]);
    seen[1] = true;
    while let Some(square) = stack.pop() {
        for next in moves(&to, square) {
            if visit(&mut seen, next) && stack.len() < 128 {
                stack.push(next);
            }
        }
    }
    if seen[to.len() - 1] { exact(&to) } else { -1 }
}

// Caps on counts.

/// Assumes that a shortest game never needs many more rolls than a third of the squares.
fn third_of_board_depth(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut rolls = 0;
    trimmed(&to, |level| {
        rolls += 1;
        if rolls > to.len() / 3 + 6 {
            level.clear();
        }
    })
}

/// Runs two relaxation sweeps for each row, though every snake on the route can need its own.
fn sweeps_per_row(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut dist = labels(&to, 1);
    for _ in 0..2 * board.len() {
        (1..to.len()).for_each(|square| push_from(&to, &mut dist, square, |_, _| {}));
    }
    answer(dist[to.len() - 1])
}

/// The lowest-first worklist takes a square's twelfth queueing as the last one that matters.
fn requeue_limit(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut dist, mut queued) = (labels(&to, 1), vec![0; to.len()]);
    let mut work = BTreeSet::from([1]);
    while let Some(square) = work.pop_first() {
        push_from(&to, &mut dist, square, |next, _| {
            if queued[next] < 12 && work.insert(next) {
                queued[next] += 1;
            }
        });
    }
    answer(dist[to.len() - 1])
}

/// The depth-first branch and bound returns its best route so far after 8192 expansions.
fn branch_and_bound_budget(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut dist, mut stack) = (labels(&to, 1), vec![(1, 0)]);
    let mut budget = 8192;
    while let Some((square, rolls)) = stack.pop().filter(|_| budget > 0) {
        if rolls == dist[square] && rolls + 1 < dist[to.len() - 1] {
            budget -= 1;
            let base = stack.len();
            push_from(&to, &mut dist, square, |next, _| stack.push((next, rolls + 1)));
            stack[base..].sort_unstable();
        }
    }
    answer(dist[to.len() - 1])
}

/// Gives up after 48 levels in a row that bring no new highest square.
fn stall_cutoff(board: &[Vec<i32>]) -> i32 {
    let (mut highest, mut stalled) = (0, 0);
    trimmed(&flatten(board), |level| {
        let top = level.iter().fold(highest, |top, &square| top.max(square));
        stalled = if top > highest { 0 } else { stalled + 1 };
        highest = top;
        if stalled >= 48 {
            level.clear();
        }
    })
}

/// Layers its table by backward moves made and has layers for only six of them.
fn six_snake_layers(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut dist = labels(&to, 1);
    for _ in 0..=6 {
        let mut layer = dist.clone();
        for square in 1..to.len() {
            let rolls = dist[square] + 1;
            for next in moves(&to, square) {
                relax(&mut layer[next], rolls);
                if next > square {
                    relax(&mut dist[next], rolls);
                }
            }
        }
        dist = layer;
    }
    answer(dist[to.len() - 1])
}

// Narrow integers and bit sets.

/// Distances are saturating bytes, so 255 rolls or more reads as unreached.
fn byte_distances(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut dist, mut queue) = (vec![u8::MAX; to.len()], VecDeque::from([1]));
    dist[1] = 0;
    while let Some(square) = queue.pop_front() {
        let rolls = dist[square].saturating_add(1);
        for next in moves(&to, square) {
            if rolls < dist[next] {
                dist[next] = rolls;
                queue.push_back(next);
            }
        }
    }
    dist.pop().filter(|&rolls| rolls != u8::MAX).map_or(-1, i32::from)
}

/// Counts shortest routes in a wrapping `u32` and reads a count of zero as unreached.
fn route_count_wraps(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut routes = vec![0u32; to.len()];
    routes[1] = 1;
    by_level(1, to.len() - 1, |level, seen| {
        for &square in level {
            for next in moves(&to, square).filter(|&next| !seen[next]) {
                routes[next] = routes[next].wrapping_add(routes[square]);
            }
        }
        expand(&to, level).into_iter().filter(|&next| routes[next] != 0).collect()
    })
}

/// Jump ends are interned under byte ids, which alias once there are over 256 distinct ends.
fn byte_target_ids(board: &[Vec<i32>]) -> i32 {
    let mut to = flatten(board);
    let (mut ids, mut ends) = (vec![None; to.len()], Vec::new());
    for (_, end) in to.iter_mut().enumerate().filter(|(cell, end)| cell != *end) {
        let id = *ids[*end].get_or_insert_with(|| {
            ends.push(*end);
            (ends.len() - 1) as u8
        });
        *end = ends[usize::from(id)];
    }
    exact(&to)
}

/// Prunes squares that no roll leads to, but counts the incoming rolls in a wrapping byte.
fn byte_in_degree(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut degree = vec![0u8; to.len()];
    for next in (1..to.len()).flat_map(|square| moves(&to, square)) {
        degree[next] = degree[next].wrapping_add(1);
    }
    filtered(&to, |_, cell| degree[to[cell]] != 0)
}

/// Carries into the next word only when one of the top five bits is set, rather than six.
fn carry_guard_short(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    by_level(1, to.len() - 1, |level, _| {
        let (from, mut landed) = (bits_of(level.iter().copied()), [0; 7]);
        for (i, word) in from.into_iter().enumerate() {
            for die in 1..=6 {
                landed[i] |= word << die;
                if word >> 59 != 0 {
                    landed[i + 1] |= word >> (64 - die);
                }
            }
        }
        members(&landed).filter_map(|cell| to.get(cell).copied()).collect()
    })
}

/// Tests the frontier for emptiness by adding up its words, a sum that can wrap to zero.
fn summed_words_empty(board: &[Vec<i32>]) -> i32 {
    trimmed(&flatten(board), |level| {
        if bits_of(level.iter().copied()).into_iter().fold(0, u64::wrapping_add) == 0 {
            level.clear();
        }
    })
}

// Pruning and dominance.

/// Lets a square dominate one just behind it when no ladder lies between, overlooking snakes.
fn neighbour_dominance(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    trimmed(&to, |level| {
        let present = bits_of(level.iter().copied());
        level.retain(|&square| {
            let mut ahead = landings(&to, square).take_while(|&cell| to[cell] <= cell);
            !ahead.any(|cell| to[cell] == cell && present[cell / 64] >> (cell % 64) & 1 == 1)
        });
    })
}

/// Skips a snake that ends just behind the roller, as ground that must have been covered.
fn short_setback_skipped(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    filtered(&to, |from, cell| !behind(from).contains(&to[cell]))
}

/// Prunes as a trap every square from which all six rolls lose ground.
fn trap_squares_pruned(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    filtered(&to, |from, _| moves(&to, from).any(|next| next > from))
}

/// Skips moves into the finished prefix, and counts a spent jump's own square as finished.
fn finished_prefix(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut floor = 1;
    by_level(1, to.len() - 1, |level, seen| {
        while seen[floor] || seen[to[floor]] {
            floor += 1;
        }
        expand(&to, level).into_iter().filter(|&next| next >= floor).collect()
    })
}

/// Drops a jump to its own square as a useless loop, though a player can still stand there.
fn self_jump_dropped(board: &[Vec<i32>]) -> i32 {
    let (to, n) = (flatten(board), board.len());
    filtered(&to, |_, cell| {
        let (row, i) = ((cell - 1) / n, (cell - 1) % n);
        board[n - 1 - row][if row % 2 == 0 { i } else { n - 1 - i }] != cell as i32
    })
}

// Heuristics.

/// A beam keeps only the 112 highest squares of each level.
fn highest_squares_beam(board: &[Vec<i32>]) -> i32 {
    trimmed(&flatten(board), |level| {
        level.sort_unstable_by_key(|&square| Reverse(square));
        level.truncate(112);
    })
}

/// A* bounds the gain of a roll by the longest ladder, leaving out the pips that lead to it.
fn astar_longest_ladder(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let stride = (1..to.len()).fold(6, |most, cell| to[cell].saturating_sub(cell).max(most));
    guided(&to, |square, rolls| rolls + (to.len() - 1 - square).div_ceil(stride) as i32)
}

/// A* estimates the walk to the next ladder or the goal, though a snake may offer a shortcut.
fn astar_next_ladder(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let last = to.len() - 1;
    guided(&to, |square, rolls| {
        let stop = (square + 1..last).find(|&cell| to[cell] > cell).unwrap_or(last);
        rolls + (stop - square).div_ceil(6) as i32
    })
}

/// The heap key leaves two digits for the squares-to-go tie-break, which spills into the rolls.
fn tie_break_spills(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    guided(&to, |square, rolls| rolls * 100 + (to.len() - 1 - square) as i32)
}

// Backward and two-ended searches.

/// The two ends take turns in batches of up to 32 squares and stop at first contact, mid-level.
fn batched_first_contact(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (last, sources) = (to.len() - 1, sources(&to));
    let mut dist = [labels(&to, 1), labels(&to, last)];
    let mut queues = [VecDeque::from([1]), VecDeque::from([last])];
    let mut side = 0;
    while !queues[side].is_empty() {
        for square in queues[side].drain(..queues[side].len().min(32)).collect::<Vec<_>>() {
            let rolls = dist[side][square] + 1;
            let neighbours: Vec<_> = match side {
                0 => moves(&to, square).collect(),
                _ => sources[square].iter().flat_map(|&cell| behind(cell)).collect(),
            };
            for next in neighbours {
                if dist[1 - side][next] < FAR {
                    return rolls + dist[1 - side][next];
                }
                if relax(&mut dist[side][next], rolls) {
                    queues[side].push_back(next);
                }
            }
        }
        side = 1 - side;
    }
    -1
}

/// The backward search skips a window of six when both ends are seen, missing gaps inside it.
fn window_ends_seen(board: &[Vec<i32>]) -> i32 {
    let sources = sources(&flatten(board));
    by_level(sources.len() - 1, 1, |level, seen| {
        let windows = level.iter().flat_map(|&square| &sources[square]).map(|&cell| behind(cell));
        windows.filter(|window| !(seen[window.start] && seen[window.end - 1])).flatten().collect()
    })
}

/// The backward search merges windows as if their ends were inclusive, bridging a gap of one.
fn merged_source_windows(board: &[Vec<i32>]) -> i32 {
    let sources = sources(&flatten(board));
    by_level(sources.len() - 1, 1, |level, _| {
        let mut found = Vec::new();
        for &square in level {
            for run in sources[square].chunk_by(|&low, &high| behind(high).start <= low + 1) {
                found.extend(behind(run[0]).start..run[run.len() - 1]);
            }
        }
        found
    })
}

// Label correction and dynamic programming.

/// Stops the backward sweeps once the start's value has held for three of them.
fn start_value_steady(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut left, mut steady, mut changed) = (labels(&to, to.len() - 1), 0, true);
    while changed && steady < 3 {
        let before = left[1];
        changed = false;
        for square in (1..to.len() - 1).rev() {
            let best = moves(&to, square).fold(FAR, |best, next| best.min(left[next]));
            changed |= relax(&mut left[square], best + 1);
        }
        steady = if before < FAR && before == left[1] { steady + 1 } else { 0 };
    }
    answer(left[1])
}

/// Sweeps again only when a sweep reaches a new square, not when it just improves one.
fn resweep_on_discovery(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut dist, mut again) = (labels(&to, 1), true);
    while std::mem::take(&mut again) {
        for square in 1..to.len() {
            push_from(&to, &mut dist, square, |_, old| again |= old == FAR);
        }
    }
    answer(dist[to.len() - 1])
}

/// Clears a block's dirty flag after scanning it, which loses a snake within the block.
fn dirty_block_cleared_late(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut dist, mut dirty) = (labels(&to, 1), 1u64);
    while dirty != 0 {
        let block = dirty.trailing_zeros() as usize;
        for square in block * 8..to.len().min(block * 8 + 8) {
            push_from(&to, &mut dist, square, |next, _| dirty |= 1 << (next / 8));
        }
        dirty &= !(1 << block);
    }
    answer(dist[to.len() - 1])
}

// Precomputation and contraction.

/// Contracts walks between jumps to `ceil(gap / 6)` rolls, though jumps can break the stride.
fn jump_graph_full_stride(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let edges = |square: usize| {
        let (mut edges, mut footing) = (Vec::new(), square);
        for (cell, &end) in to.iter().enumerate().skip(square + 1) {
            if cell > footing + 6 {
                break;
            }
            if end != cell || cell == to.len() - 1 {
                edges.push((end, (cell - square).div_ceil(6) as i32));
            } else {
                footing = cell;
            }
        }
        edges
    };
    best_first(&to, |_, rolls| rolls, edges)
}

/// Merges squares as twins when their moves agree in lowest, highest and sum.
fn twin_squares_by_summary(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let summary = |square| {
        (moves(&to, square).min(), moves(&to, square).max(), moves(&to, square).sum::<usize>())
    };
    let mut expanded = HashSet::new();
    trimmed(&to, |level| level.retain(|&square| expanded.insert(summary(square))))
}

/// Cuts rolls out of plain runs that no ladder spans, but remembers only the latest ladder.
fn plain_runs_cut(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let (mut busy, mut spanned) = (vec![false; to.len()], 0);
    for (cell, &end) in to.iter().enumerate() {
        if end > cell {
            spanned = end;
        }
        busy[cell] |= end != cell || cell <= spanned;
        busy[end] |= end != cell;
    }
    let (mut index, mut short, mut run, mut cut) = (vec![0; to.len()], vec![0], 0, 0);
    for cell in 1..to.len() {
        run = if busy[cell] { 0 } else { run + 1 };
        if run == 24 {
            short.truncate(short.len() - 6);
            (run, cut) = (18, cut + 1);
        }
        index[cell] = short.len();
        short.push(cell);
    }
    let rolls = exact(&short.iter().map(|&cell| index[to[cell]]).collect::<Vec<_>>());
    if rolls < 0 { -1 } else { rolls + cut }
}

/// Strides two rolls at a time by a table whose rows hold 32 squares, though 36 are possible.
fn two_roll_table(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let last = to.len() - 1;
    let mut odd = false;
    let strides = by_level(1, last, |level, _| {
        odd = expand(&to, level).contains(&last);
        let row = |&square: &usize| {
            let ends: BTreeSet<_> = moves(&to, square).flat_map(|next| moves(&to, next)).collect();
            ends.into_iter().rev().take(32)
        };
        if odd { vec![last] } else { level.iter().flat_map(row).collect() }
    });
    if strides < 0 { -1 } else { 2 * strides - i32::from(odd) }
}

// Fast paths.

/// With no ladders it hops greedily over plain squares, though a short snake can be a foothold.
fn ladderless_greedy(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    if (1..to.len()).any(|cell| to[cell] > cell) {
        return exact(&to);
    }
    by_level(1, to.len() - 1, |level, _| {
        landings(&to, level[0]).rfind(|&cell| to[cell] == cell).into_iter().collect()
    })
}

/// Answers -1 for a wall of six snakes that no ladder clears, forgetting ladders that end on it.
fn snake_wall_shortcut(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let mut reach = 0;
    for start in 2..to.len().saturating_sub(6) {
        reach = reach.max(to[start - 1]);
        if reach < start + 6 && to[start..start + 6].iter().all(|&end| end < start) {
            return -1;
        }
    }
    exact(&to)
}

/// Takes any square within twelve of the goal to be two rolls away at most, unless walled in.
fn home_stretch(board: &[Vec<i32>]) -> i32 {
    let to = flatten(board);
    let last = to.len() - 1;
    let close =
        |square: usize| square + 12 >= last && landings(&to, square).any(|cell| to[cell] == cell);
    let mut finishing = false;
    by_level(1, last, |level, _| {
        if finishing {
            return vec![last];
        }
        finishing = level.iter().any(|&square| close(square));
        expand(&to, level)
    })
}
