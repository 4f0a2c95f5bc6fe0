//! Solvers for Snakes and Ladders, each with one flaw.
pub type Solver = fn(&[Vec<i32>]) -> i32;
pub const SOLVERS: [(&str, Solver); 40] = [
    ("snakes-only-formula", snakes_only_formula),
    ("ladders-only-greedy", ladders_only_greedy),
    ("lone-ladder-always-taken", lone_ladder_always_taken),
    ("early-ladder-to-goal", early_ladder_to_goal),
    ("home-straight-formula", home_straight_formula),
    ("first-past-all-jumps", first_past_all_jumps),
    ("skip-empty-opening", skip_empty_opening),
    ("snakes-as-fallback", snakes_as_fallback),
    ("snake-must-expose-ladder", snake_must_expose_ladder),
    ("snake-must-cross-ladder-top", snake_must_cross_ladder_top),
    ("short-snakes-avoided", short_snakes_avoided),
    ("one-step-ladders-erased", one_step_ladders_erased),
    ("self-jump-is-trap", self_jump_is_trap),
    ("same-top-ladders-merged", same_top_ladders_merged),
    ("nested-ladder-dropped", nested_ladder_dropped),
    ("dead-end-ladders-dropped", dead_end_ladders_dropped),
    ("snake-to-start-vanishes", snake_to_start_vanishes),
    ("empty-runs-always-charged", empty_runs_always_charged),
    ("independent-halves", independent_halves),
    ("legs-ignore-obstacles", legs_ignore_obstacles),
    ("next-twelve-jumps", next_twelve_jumps),
    ("jump-underfoot-linked", jump_underfoot_linked),
    ("distant-snakes-unlinked", distant_snakes_unlinked),
    ("one-move-per-dodge", one_move_per_dodge),
    ("three-jumps-suffice", three_jumps_suffice),
    ("two-sweeps", two_sweeps),
    ("jump-graph-plain-queue", jump_graph_plain_queue),
    ("eight-longest-ladders", eight_longest_ladders),
    ("open-squares-dominated", open_squares_dominated),
    ("stalled-search-gives-up", stalled_search_gives_up),
    ("cannot-overtake-in-one", cannot_overtake_in_one),
    ("move-budget-too-small", move_budget_too_small),
    ("no-two-snakes-running", no_two_snakes_running),
    ("flat-rows-skipped", flat_rows_skipped),
    ("double-six-stride", double_six_stride),
    ("huge-ladder-never-passed", huge_ladder_never_passed),
    ("last-roll-jumps-erased", last_roll_jumps_erased),
    ("snake-longer-than-any-ladder", snake_longer_than_any_ladder),
    ("tiny-total-climb", tiny_total_climb),
    ("duplicate-snakes-erased", duplicate_snakes_erased),
];

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const FAR: usize = 1 << 20;

/// A board laid out in playing order; index 0 is unused.
#[derive(Clone)]
struct Game {
    side: usize,
    last: usize,
    jump: Vec<Option<usize>>,
}

impl Game {
    fn new(board: &[Vec<i32>]) -> Self {
        let side = board.len();
        let last = side * side;
        let mut jump = vec![None];
        for (r, row) in board.iter().rev().enumerate() {
            let at = |c| row[if r % 2 == 0 { c } else { side - 1 - c }];
            jump.extend((0..side).map(|c| usize::try_from(at(c)).ok()));
        }
        Self { side, last, jump }
    }
    fn to(&self, s: usize) -> usize {
        self.jump[s].unwrap_or(s)
    }
    fn plain(&self, s: usize) -> bool {
        self.to(s) == s
    }
    fn ladder(&self, s: usize) -> bool {
        self.to(s) > s
    }
    fn snake(&self, s: usize) -> bool {
        self.to(s) < s
    }
    fn all(&self, kind: fn(&Self, usize) -> bool) -> Vec<usize> {
        (1..=self.last).filter(|&s| kind(self, s)).collect()
    }
    fn jumps(&self) -> Vec<usize> {
        self.all(|g, s| !g.plain(s))
    }
    fn sparse(&self) -> bool {
        self.jumps().len() < self.side
    }
    fn rolls(&self, s: usize) -> std::ops::RangeInclusive<usize> {
        s + 1..=self.last.min(s + 6)
    }
    fn ends(&self, s: usize) -> Vec<usize> {
        self.rolls(s).map(|t| self.to(t)).collect()
    }
    /// Moves from square 1 to every square, given each square's successors.
    fn spread(&self, mut next: impl FnMut(usize) -> Vec<usize>) -> Vec<usize> {
        let mut dist = vec![FAR; self.last + 1];
        dist[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(s) = queue.pop_front() {
            for t in next(s) {
                if dist[t] == FAR {
                    dist[t] = dist[s] + 1;
                    queue.push_back(t);
                }
            }
        }
        dist
    }
    fn search(&self, next: impl FnMut(usize) -> Vec<usize>) -> i32 {
        answer(self.spread(next)[self.last])
    }
    fn solve(&self) -> i32 {
        self.search(|s| self.ends(s))
    }
    /// Searches with only the rolls that `allow(from, landing)` accepts.
    fn only(&self, allow: impl Fn(usize, usize) -> bool) -> i32 {
        self.search(|s| self.rolls(s).filter(|&t| allow(s, t)).map(|t| self.to(t)).collect())
    }
    /// Searches with the chosen jumps turned into plain squares.
    fn erase(&self, gone: impl Fn(usize) -> bool) -> i32 {
        let mut g = self.clone();
        for s in self.jumps().into_iter().filter(|&s| gone(s)) {
            g.jump[s] = None;
        }
        g.solve()
    }
    /// Searches level by level; `trim` may thin out each new level.
    fn levels(&self, mut trim: impl FnMut(&mut Vec<usize>)) -> i32 {
        let mut seen = vec![false; self.last + 1];
        seen[1] = true;
        let (mut level, mut moves) = (vec![1], 0);
        while !level.is_empty() {
            if level.contains(&self.last) {
                return moves;
            }
            level = level.iter().flat_map(|&s| self.ends(s)).collect();
            level.retain(|&t| !std::mem::replace(&mut seen[t], true));
            level.sort_unstable();
            trim(&mut level);
            moves += 1;
        }
        -1
    }
    /// Moves needed to land on each later square without taking a jump on the way.
    fn legs(&self, from: usize) -> Vec<usize> {
        let mut cost = vec![FAR; self.last + 1];
        cost[from] = 0;
        let mut s = from;
        while s < self.last {
            let moves = cost[s] + 1;
            for t in self.rolls(s) {
                cost[t] = cost[t].min(moves);
            }
            s = self.rolls(s).rfind(|&t| self.plain(t)).unwrap_or(self.last);
        }
        cost
    }
    /// The edges of the graph of jumps: (a later jump or the goal, moves to land on it).
    fn links(&self, from: usize) -> Vec<(usize, usize)> {
        let cost = self.legs(from);
        let stops = (from + 1..=self.last).take_while(|&t| cost[t] < FAR);
        stops.filter(|&t| t == self.last || !self.plain(t)).map(|t| (t, cost[t])).collect()
    }
    /// Cheapest-first search over the graph of jumps.
    fn hops(&self, links: impl Fn(usize) -> Vec<(usize, usize)>) -> i32 {
        let mut done = vec![false; self.last + 1];
        let mut best = vec![FAR; self.last + 1];
        let mut heap = BinaryHeap::from([Reverse((0, 1))]);
        while let Some(Reverse((d, s))) = heap.pop() {
            if s == self.last {
                return answer(d);
            }
            if std::mem::replace(&mut done[s], true) {
                continue;
            }
            for (t, cost) in links(s) {
                let end = self.to(t);
                if d + cost < best[end] {
                    best[end] = d + cost;
                    heap.push(Reverse((d + cost, end)));
                }
            }
        }
        -1
    }
}

fn answer(moves: usize) -> i32 {
    if moves < FAR { moves as i32 } else { -1 }
}

/// Moves between two squares of an empty board.
fn walk(from: usize, to: usize) -> usize {
    to.saturating_sub(from).div_ceil(6)
}

/// With no ladders, answers -1 for six snakes in a row and otherwise the empty-board count.
fn snakes_only_formula(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if !g.all(Game::ladder).is_empty() {
        return g.solve();
    }
    let wall = g.all(Game::snake).windows(6).any(|w| w[5] == w[0] + 5);
    if wall { -1 } else { answer(walk(1, g.last)) }
}

/// With no snakes, always moves to the furthest square on offer if the board is sparse.
fn ladders_only_greedy(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if !g.sparse() || !g.all(Game::snake).is_empty() {
        return g.solve();
    }
    g.search(|s| g.ends(s).into_iter().max().into_iter().collect())
}

/// With exactly one ladder, assumes that taking it as soon as possible never hurts.
fn lone_ladder_always_taken(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let [foot] = g.all(Game::ladder)[..] else {
        return g.solve();
    };
    let moves = g.legs(1)[foot] + g.legs(g.to(foot))[g.last];
    if moves < FAR { answer(moves) } else { g.solve() }
}

/// If a plain walk reaches a ladder to the goal within three moves, takes that as the best route.
fn early_ladder_to_goal(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let near =
        g.links(1).into_iter().find(|&(t, cost)| t < g.last && g.to(t) == g.last && cost <= 3);
    near.map_or_else(|| g.solve(), |e| answer(e.1))
}

/// Past the last ladder and with no wall of snakes ahead, counts the rest as an empty board.
fn home_straight_formula(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let top = g.all(Game::ladder).pop().unwrap_or(g.last);
    g.hops(|s| {
        let mut links = g.links(s);
        if let Some(e) = links.last_mut().filter(|e| s > top && e.0 == g.last) {
            e.1 = walk(s, g.last);
        }
        links
    })
}

/// On a sparse board, stops at the first level that gets past every jump and walks home from there.
fn first_past_all_jumps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let top = g.jumps().pop().unwrap_or(0);
    let dist = g.spread(|s| g.ends(s));
    let first = (top + 1..=g.last).min_by_key(|&s| (dist[s], Reverse(s)));
    match first {
        Some(s) if g.sparse() => answer(dist[s] + walk(s, g.last)),
        _ => g.solve(),
    }
}

/// Skips a long empty opening by walking to the square before the first jump, wasting part of a roll.
fn skip_empty_opening(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    match g.jumps().first() {
        Some(&first) if first > 3 * g.side.max(6) => {
            g.hops(|s| if s == 1 { vec![(first - 1, walk(1, first - 1))] } else { g.links(s) })
        }
        _ => g.solve(),
    }
}

/// On a sparse board, tries without snakes first and uses them only if that fails.
fn snakes_as_fallback(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.only(|_, t| !g.snake(t));
    if g.sparse() && moves > 0 { moves } else { g.solve() }
}

/// Avoids a snake unless it drops the player behind some ladder, forgetting it may lead to another snake.
fn snake_must_expose_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let useful: Vec<bool> =
        (0..=g.last).map(|t| !g.snake(t) || (g.to(t) + 1..t).any(|s| g.ladder(s))).collect();
    g.only(|_, t| useful[t])
}

/// Keeps only the snakes whose head lies above a ladder's top and whose tail lies below that top.
fn snake_must_cross_ladder_top(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let tops: Vec<usize> = g.all(Game::ladder).iter().map(|&s| g.to(s)).collect();
    g.only(|_, t| !g.snake(t) || tops.iter().any(|top| (g.to(t)..t).contains(top)))
}

/// Never takes a snake that falls four squares or fewer.
fn short_snakes_avoided(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, t| !g.snake(t) || t - g.to(t) > 4)
}

/// Erases ladders that climb a single square as too small to matter.
fn one_step_ladders_erased(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.erase(|s| g.to(s) == s + 1 && g.plain(s + 1))
}

/// Treats a cell that names its own square as a trap that must not be landed on.
fn self_jump_is_trap(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.only(|_, t| g.jump[t] != Some(t))
}

/// Of ladders with the same top, keeps only the one with the lowest foot on a sparse board.
fn same_top_ladders_merged(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (sparse, feet) = (g.sparse(), g.all(Game::ladder));
    g.only(|_, t| !sparse || !g.ladder(t) || !feet.iter().any(|&s| s < t && g.to(s) == g.to(t)))
}

/// Drops a ladder nested inside a longer one when no other jump starts under the longer one.
fn nested_ladder_dropped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let jumps = g.jumps();
    let mut dropped = vec![false; g.last + 1];
    for (i, w) in jumps.windows(2).enumerate() {
        let clear = jumps.get(i + 2).is_none_or(|&s| s > g.to(w[0]));
        dropped[w[1]] = clear && g.ladder(w[1]) && g.to(w[1]) < g.to(w[0]);
    }
    g.only(|_, t| !dropped[t])
}

/// Drops a ladder whose top faces six snakes, although one of them may be worth taking.
fn dead_end_ladders_dropped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let dead = |s: usize| s < g.last && g.rolls(s).all(|t| g.snake(t));
    g.only(|_, t| !(g.ladder(t) && dead(g.to(t))))
}

/// Stores ends counted from zero with zero meaning none, so snakes to square 1 vanish.
fn snake_to_start_vanishes(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.erase(|s| g.to(s) == 1)
}

/// Shortens long runs with no jump start or end by whole rolls, and charges those rolls even if a ladder skips them.
fn empty_runs_always_charged(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut marks: Vec<usize> = g.jumps().iter().flat_map(|&s| [s, g.to(s)]).collect();
    marks.extend([1, g.last]);
    marks.sort_unstable();
    let mut cut = vec![0; g.last + 1];
    for w in marks.windows(2).filter(|w| w[1] - w[0] > 120) {
        cut[w[1]..].iter_mut().for_each(|c| *c += (w[1] - w[0] - 114) / 6 * 6);
    }
    let mut small = g.clone();
    small.last -= cut[g.last];
    small.jump.fill(None);
    for s in g.jumps() {
        small.jump[s - cut[s]] = Some(g.to(s) - cut[g.to(s)]);
    }
    match small.solve() {
        -1 => -1,
        moves => moves + answer(cut[g.last] / 6),
    }
}

/// Splits the board at the middle square if jumps lie on both sides but none spans it, and adds the halves.
fn independent_halves(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mid, jumps) = (g.last / 2, g.jumps());
    let low = jumps.iter().filter(|&&s| s.max(g.to(s)) < mid).count();
    let high = jumps.iter().filter(|&&s| s.min(g.to(s)) > mid).count();
    if low == 0 || high == 0 || low + high < jumps.len() {
        return g.solve();
    }
    g.only(|s, t| s >= mid || t <= mid)
}

/// In the graph of jumps, prices any possible walk as if nothing stood in its way.
fn legs_ignore_obstacles(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.hops(|s| g.links(s).into_iter().map(|(t, _)| (t, walk(s, t))).collect())
}

/// In the graph of jumps, links each square only to the next twelve jumps and the goal.
fn next_twelve_jumps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.hops(|s| {
        let links = g.links(s).into_iter().enumerate();
        links.filter(|&(i, e)| i < 12 || e.0 == g.last).map(|x| x.1).collect()
    })
}

/// In the graph of a sparse board's jumps, a jump that starts underfoot is taken for one move.
fn jump_underfoot_linked(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let sparse = g.sparse();
    g.hops(|s| {
        let mut links = g.links(s);
        links.extend((sparse && !g.plain(s)).then_some((s, 1)));
        links
    })
}

/// In the graph of jumps, will not walk more than ten moves just to reach a snake.
fn distant_snakes_unlinked(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.hops(|s| g.links(s).into_iter().filter(|&(t, cost)| cost <= 10 || !g.snake(t)).collect())
}

/// In the graph of jumps, a walk rolls sixes and pays one extra move for each jump it would hit.
fn one_move_per_dodge(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let cost = |s: usize, t: usize, real: usize| {
        let hits = (s + 6..t).step_by(6).filter(|&p| !g.plain(p)).count();
        if real > walk(s, t) { walk(s, t) + hits } else { real }
    };
    g.hops(|s| g.links(s).into_iter().map(|(t, c)| (t, cost(s, t, c))).collect())
}

/// With at most eight jumps, tries every route that uses up to three of them.
fn three_jumps_suffice(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    fn best(g: &Game, s: usize, left: usize) -> usize {
        let usable = g.links(s).into_iter().filter(|e| e.0 != g.last && left > 0);
        let via = usable.map(|(t, cost)| cost + best(g, g.to(t), left - 1));
        via.fold(g.legs(s)[g.last], usize::min)
    }
    if g.jumps().len() > 8 {
        return g.solve();
    }
    answer(best(&g, 1, 3))
}

/// Relaxes a sparse board in two upward sweeps, enough for only one useful snake.
fn two_sweeps(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if !g.sparse() {
        return g.solve();
    }
    let mut dist = vec![FAR; g.last + 1];
    dist[1] = 0;
    for s in (1..g.last).chain(1..g.last) {
        for t in g.ends(s) {
            dist[t] = dist[t].min(dist[s] + 1);
        }
    }
    answer(dist[g.last])
}

/// Searches a sparse board's jumps with a plain queue, expanding each at the cost known when it first comes up.
fn jump_graph_plain_queue(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    if !g.sparse() {
        return g.solve();
    }
    let mut dist = vec![FAR; g.last + 1];
    dist[1] = 0;
    let mut queue = VecDeque::from([1]);
    while let Some(s) = queue.pop_front() {
        for (t, cost) in g.links(s) {
            let end = g.to(t);
            queue.extend((dist[end] == FAR).then_some(end));
            dist[end] = dist[end].min(dist[s] + cost);
        }
    }
    answer(dist[g.last])
}

/// Keeps only the eight longest ladders of a sparse board.
fn eight_longest_ladders(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (sparse, mut feet) = (g.sparse(), g.all(Game::ladder));
    feet.sort_by_key(|&s| Reverse(g.to(s) - s));
    g.only(|_, t| !sparse || !feet.iter().skip(8).any(|&s| s == t))
}

/// Of each level's squares with a clear roll ahead, keeps only the furthest in any run of twelve.
fn open_squares_dominated(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.levels(|level| {
        let old = level.clone();
        let open = |s: usize| g.rolls(s).all(|t| g.plain(t));
        level.retain(|&s| !open(s) || !old.iter().any(|&t| t > s && t <= s + 12 && open(t)));
    })
}

/// Gives up once the furthest square has not improved for twelve moves.
fn stalled_search_gives_up(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let (mut record, mut idle) = (1, 0);
    g.levels(|level| {
        let lead = level.last().copied().unwrap_or(0);
        idle = if lead > record { 0 } else { idle + 1 };
        record = record.max(lead);
        if idle >= 12 {
            level.clear();
        }
    })
}

/// Once the leader is past every jump, drops the squares that have no ladder ahead ending beyond it.
fn cannot_overtake_in_one(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let top = g.jumps().pop().unwrap_or(0);
    g.levels(|level| {
        if let Some(&lead) = level.last().filter(|&&s| s > top) {
            level.retain(|&s| s == lead || (s + 1..=top).any(|t| g.to(t) > lead));
        }
    })
}

/// Caps the moves at an empty board's count plus one per ladder and one per six snakes.
fn move_budget_too_small(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let moves = g.solve();
    let ladders = g.all(Game::ladder).len();
    if moves > answer(walk(1, g.last) + ladders + g.all(Game::snake).len() / 6) {
        -1
    } else {
        moves
    }
}

/// On a sparse board, never takes snakes on two moves running.
fn no_two_snakes_running(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let mut slid = vec![None; g.last + 1];
    let sparse = g.sparse();
    g.search(|s| {
        let barred = sparse && slid[s] == Some(true);
        let rolls = g.rolls(s).filter(|&t| !(barred && g.snake(t)));
        rolls
            .map(|t| {
                slid[g.to(t)].get_or_insert(g.snake(t));
                g.to(t)
            })
            .collect()
    })
}

/// On wide boards, treats a row as empty if none of its jumps leaves the row.
fn flat_rows_skipped(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let row = |s: usize| (s - 1) / g.side;
    let flat = |r: usize| (r * g.side + 1..=(r + 1) * g.side).all(|s| row(g.to(s)) == r);
    g.erase(|s| g.side > 6 && flat(row(s)))
}

/// With a clear roll ahead and no ladder in the next two rolls, moves on by twelve squares for two moves.
fn double_six_stride(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.hops(|s| {
        let far = s + 12;
        if far <= g.last
            && g.plain(s + 6)
            && g.plain(far)
            && !(s + 1..far).any(|t| g.ladder(t))
            && (s + 1..=s + 6).all(|t| g.plain(t))
        {
            vec![(far, 2)]
        } else {
            g.rolls(s).map(|t| (t, 1)).collect()
        }
    })
}

/// On a sparse board, never walks past a ladder that climbs over three quarters of the board.
fn huge_ladder_never_passed(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let sparse = g.sparse() && g.side > 6;
    g.hops(|s| {
        let mut links = g.links(s);
        let huge = links.iter().position(|e| sparse && g.to(e.0) > e.0 + g.last * 3 / 4);
        links.truncate(huge.map_or(g.last, |i| i + 1));
        links
    })
}

/// On a wide sparse board, erases the jumps within a roll of the goal.
fn last_roll_jumps_erased(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let sparse = g.sparse() && g.side > 6;
    g.erase(|s| sparse && s + 6 >= g.last)
}

/// Avoids a snake that falls further than the longest ladder climbs, as the loss cannot be won back.
fn snake_longer_than_any_ladder(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let climb = g.all(Game::ladder).iter().map(|&s| g.to(s) - s).max().unwrap_or(0);
    g.only(|_, t| g.to(t) + climb >= t)
}

/// If the ladders together climb less than one roll, erases them all.
fn tiny_total_climb(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    let climb: usize = g.all(Game::ladder).iter().map(|&s| g.to(s) - s).sum();
    g.erase(|s| g.side > 4 && climb < 6 && g.ladder(s))
}

/// Erases a snake as a duplicate when the square before it has a snake with the same tail.
fn duplicate_snakes_erased(board: &[Vec<i32>]) -> i32 {
    let g = Game::new(board);
    g.erase(|s| g.snake(s) && g.snake(s - 1) && g.to(s) == g.to(s - 1))
}
