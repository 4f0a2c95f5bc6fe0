//! Searches that put a bound on some count, each in several orders and with several bounds.

use std::collections::VecDeque;

use super::Solver;

/// For each square, the squares that a search goes on to. Squares count from 0.
struct Graph {
    next: Vec<Vec<usize>>,
    from: usize,
    to: usize,
}

fn ends(rows: &[Vec<i32>]) -> Vec<usize> {
    let size = rows.len();
    let cell = |square: usize| {
        let (height, step) = (square / size, square % size);
        rows[size - 1 - height][if height % 2 == 0 { step } else { size - 1 - step }]
    };
    (0..size * size).map(|square| usize::try_from(cell(square) - 1).unwrap_or(square)).collect()
}

/// A search back from the goal follows each roll the other way.
fn graph(rows: &[Vec<i32>], is_backward: bool, is_descending: bool) -> Graph {
    let ends = ends(rows);
    let (mut next, goal) = (vec![Vec::new(); ends.len()], ends.len() - 1);
    for square in 0..goal {
        for &end in &ends[square + 1..=goal.min(square + 6)] {
            if is_backward { next[end].push(square) } else { next[square].push(end) }
        }
    }
    next.iter_mut().filter(|_| is_descending).for_each(|squares| squares.reverse());
    if is_backward { Graph { next, from: goal, to: 0 } } else { Graph { next, from: 0, to: goal } }
}

/// Breadth first, with `spoil` applied to each level that is wider than `bound`.
fn by_levels(graph: &Graph, bound: usize, spoil: fn(&mut Vec<usize>, usize)) -> i32 {
    let (mut level, mut seen) = (vec![graph.from], vec![false; graph.next.len()]);
    seen[graph.from] = true;
    for rolls in 1.. {
        level = level.iter().flat_map(|&square| &graph.next[square]).copied().collect();
        level.retain(|&square| !std::mem::replace(&mut seen[square], true));
        if seen[graph.to] {
            return rolls;
        } else if level.is_empty() {
            break;
        } else if level.len() > bound {
            spoil(&mut level, bound);
        }
    }
    -1
}

#[derive(Clone, Copy, Debug)]
enum Order {
    Stack,
    Highest,
    Lowest,
    /// A queue, but a square that is higher than the last goes to its front.
    ClimbsFirst,
    /// A queue, but the end of a ladder that is longer than a roll goes to its front.
    LaddersFirst,
    /// Passes over the whole board, up or down.
    SweepUp,
    SweepDown,
}

/// Corrects distances until none improves, but queues a square at most `bound` times.
fn by_corrections(graph: &Graph, order: Order, bound: usize) -> i32 {
    let squares = graph.next.len();
    let (mut rolls, mut queued) = (vec![i32::MAX; squares], vec![0; squares]);
    let (mut waiting, mut square) = (VecDeque::from([graph.from]), graph.from);
    rolls[graph.from] = 0;
    loop {
        let rank = |index: &usize| match order {
            Order::Stack => waiting.len() - index,
            Order::Highest => squares - waiting[*index],
            Order::Lowest => waiting[*index],
            Order::ClimbsFirst | Order::LaddersFirst => *index,
            Order::SweepUp => (waiting[*index] + squares - square) % squares,
            Order::SweepDown => (square + squares - waiting[*index]) % squares,
        };
        let Some(index) = (0..waiting.len()).min_by_key(rank) else { break };
        square = waiting.remove(index).unwrap();
        for &next in &graph.next[square] {
            if rolls[square] + 1 < rolls[next] {
                rolls[next] = rolls[square] + 1;
                if queued[next] < bound && !waiting.contains(&next) {
                    queued[next] += 1;
                    match order {
                        Order::ClimbsFirst if next > square => waiting.push_front(next),
                        Order::LaddersFirst if next > square + 6 => waiting.push_front(next),
                        _ => waiting.push_back(next),
                    }
                }
            }
        }
    }
    if rolls[graph.to] == i32::MAX { -1 } else { rolls[graph.to] }
}

/// Back from the goal, with `spoil` applied to each list of over `bound` jumps into one square.
fn by_sources(rows: &[Vec<i32>], bound: usize, spoil: fn(&mut Vec<usize>, usize)) -> i32 {
    let ends = ends(rows);
    let mut sources = vec![Vec::new(); ends.len()];
    ends.iter().enumerate().for_each(|(landing, &end)| sources[end].push(landing));
    sources.iter_mut().filter(|list| list.len() > bound).for_each(|list| spoil(list, bound));
    let before = |list: &Vec<usize>| list.iter().flat_map(|&at| at.saturating_sub(6)..at).collect();
    let graph = Graph { next: sources.iter().map(before).collect(), from: ends.len() - 1, to: 0 };
    by_levels(&graph, usize::MAX, spoil)
}

type Spoil = (&'static str, fn(&mut Vec<usize>, usize));
const SPOILS: [Spoil; 5] = [
    ("loses-one", |list, bound| _ = list.remove(bound)),
    ("keeps-first", |list, bound| list.truncate(bound)),
    ("keeps-last", |list, bound| _ = list.drain(..list.len() - bound)),
    ("keeps-lowest", |list, bound| {
        list.sort();
        list.truncate(bound)
    }),
    ("keeps-highest", |list, bound| {
        list.sort();
        list.drain(..list.len() - bound);
    }),
];

pub fn solvers() -> Vec<(String, Solver)> {
    use Order::*;
    let mut all: Vec<(String, Solver)> = Vec::new();
    for (is_backward, is_descending) in [(false, false), (false, true), (true, false), (true, true)]
    {
        let way = format!(
            "{}-{}",
            ["forward", "backward"][usize::from(is_backward)],
            ["ascending", "descending"][usize::from(is_descending)]
        );
        let graph = move |rows: &[Vec<i32>]| graph(rows, is_backward, is_descending);
        for (name, spoil) in SPOILS {
            for bound in [128, 256] {
                all.push((
                    format!("bounded/level-{name}-{way}-{bound}"),
                    Box::new(move |rows| by_levels(&graph(rows), bound, spoil)),
                ));
            }
        }
        for order in [Stack, Highest, Lowest, ClimbsFirst, LaddersFirst, SweepUp, SweepDown] {
            // Long ladders take room, so our boards improve a square less often in that order.
            for bound in [6, if matches!(order, LaddersFirst) { 16 } else { 64 }] {
                all.push((
                    format!("bounded/queuings-{order:?}-{way}-{bound}"),
                    Box::new(move |rows| by_corrections(&graph(rows), order, bound)),
                ));
            }
        }
    }
    for (name, spoil) in &SPOILS[..3] {
        for bound in [8, 32, 128, 256] {
            all.push((
                format!("bounded/sources-{name}-{bound}"),
                Box::new(move |rows| by_sources(rows, bound, *spoil)),
            ));
        }
    }
    all
}
