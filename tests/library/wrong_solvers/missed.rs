//! Two wrong solvers that very few boards expose.

use std::collections::VecDeque;

const INF: i32 = 1_000_000;

/// raw[s] is the value on square s (1-based), and the last square's number.
fn flatten(board: &[Vec<i32>]) -> (Vec<i32>, usize) {
    let n = board.len();
    let mut raw = vec![-1; n * n + 1];
    for r in 0..n {
        for k in 0..n {
            raw[r * n + k + 1] = board[n - 1 - r][if r % 2 == 0 { k } else { n - 1 - k }];
        }
    }
    (raw, n * n)
}

/// to[s] is where a roll onto s ends, and the last square's number.
fn targets(board: &[Vec<i32>]) -> (Vec<usize>, usize) {
    let (raw, last) = flatten(board);
    ((0..=last).map(|s| if raw[s] == -1 { s } else { raw[s] as usize }).collect(), last)
}

/// the squares that one roll from c can hit.
fn rolls(c: usize, last: usize) -> std::ops::RangeInclusive<usize> {
    c + 1..=(c + 6).min(last)
}

/// plain BFS over a table of targets.
fn bfs(to: &[usize], last: usize) -> i32 {
    let mut dist = vec![-1; last + 1];
    dist[1] = 0;
    let mut queue = VecDeque::from([1]);
    while let Some(c) = queue.pop_front() {
        for s in rolls(c, last) {
            if dist[to[s]] < 0 {
                dist[to[s]] = dist[c] + 1;
                queue.push_back(to[s]);
            }
        }
    }
    dist[last]
}

// The next frontier is a small-vector with 128 inline slots; the push that triggers the spill to the heap is itself lost.
pub fn small_vector_spill(board: &[Vec<i32>]) -> i32 {
    let (to, last) = targets(board);
    let mut seen = [false; 401];
    seen[1] = true;
    let mut cur = vec![1u16];
    let mut level = 0;
    while !cur.is_empty() {
        level += 1;
        let (mut inline, mut len, mut heap) = ([0u16; 128], 0, Vec::new());
        for &c in &cur {
            for s in rolls(c as usize, last) {
                let t = to[s];
                if t == last {
                    return level;
                }
                if std::mem::replace(&mut seen[t], true) {
                    continue;
                }
                if len < 128 {
                    inline[len] = t as u16;
                    len += 1;
                } else if heap.is_empty() {
                    heap.extend_from_slice(&inline);
                } else {
                    heap.push(t as u16);
                }
            }
        }
        cur = if heap.is_empty() { inline[..len].to_vec() } else { heap };
    }
    -1
}

// Accepts the snake-free DP answer whenever it is at most four rolls, believing that ladder, snake, ladder needs four, though it can take three.
pub fn short_answer_trusted(board: &[Vec<i32>]) -> i32 {
    let (to, last) = targets(board);
    let mut dist = vec![INF; last + 1];
    dist[1] = 0;
    for c in 1..last {
        for s in rolls(c, last) {
            if to[s] > c {
                dist[to[s]] = dist[to[s]].min(dist[c] + 1);
            }
        }
    }
    if dist[last] <= 4 { dist[last] } else { bfs(&to, last) }
}
