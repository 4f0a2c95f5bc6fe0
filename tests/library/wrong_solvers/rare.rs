//! A textbook solver with one rare bug switched on. The bugs were written with sight of the boards.

use std::collections::VecDeque;

pub const BUGS: [&str; 24] = [
    "ring-of-300-overwrites-its-head",
    "level-is-cut-to-250-squares",
    "failed-search-past-depth-350-answers-0",
    "stops-after-392-squares",
    "only-384-jumps-are-stored",
    "ladder-count-overflows-a-byte",
    "100-snakes-in-a-row-count-as-a-loop",
    "200-rolls-without-a-new-high-give-up",
    "answer-255-means-unreachable",
    "answer-333-is-one-too-many",
    "square-256-is-never-stood-on",
    "self-jump-after-roll-150-is-a-wall",
    "jump-to-1-in-the-top-row-of-size-17-is-plain",
    "chain-is-followed-after-roll-300",
    "two-jump-loop-above-square-200-is-skipped",
    "ladder-of-one-square-at-a-row-end-is-ignored",
    "snake-longer-than-380-is-ignored",
    "ladder-to-the-goal-after-roll-100-costs-a-roll",
    "last-free-cell-is-not-read-at-size-19",
    "more-than-255-jumps-to-one-square-overflow",
    "count-of-games-overflows-128-bits",
    "six-after-60-plain-rolls-is-lost",
    "same-row-snake-on-size-14-is-ignored",
    "visited-bit-of-square-383-is-that-of-319",
];

/// What a game has been through so far.
#[derive(Clone, Copy, Default)]
struct Trip {
    square: usize,
    rolls: i32,
    ladders: u32,
    snakes_in_a_row: u32,
    plain_in_a_row: u32,
}

pub fn solve(bug: &str, rows: Vec<Vec<i32>>) -> i32 {
    let on = BUGS.map(|name| name == bug);
    let (size, goal) = (rows.len(), rows.len() * rows.len());
    let (mut cells, mut jumps, mut arrivals) = (vec![None], 0, vec![0; goal + 1]);
    for (height, mut row) in rows.into_iter().rev().enumerate() {
        if height % 2 == 1 {
            row.reverse();
        }
        for cell in row {
            let (start, end) = (cells.len(), usize::try_from(cell).ok());
            jumps += usize::from(end.is_some());
            end.inspect(|&end| arrivals[end] += 1);
            cells.push(end.filter(|&end| {
                !(on[4] && jumps > 384
                    || on[12] && end == 1 && size == 17 && height == 16
                    || on[15] && end == start + 1 && start % size == 0
                    || on[16] && start > end + 380
                    || on[18] && size == 19 && start == goal - 1
                    || on[22] && size == 14 && end < start && (end - 1) / size == height)
            }));
        }
    }
    assert!(!on[19] || arrivals.iter().all(|&count| count < 256), "too many arrivals");

    let slot = |square: usize| if on[23] && square == 383 { 319 } else { square };
    let (mut reached, mut games) = (vec![-1; goal + 1], vec![0.0; goal + 1]);
    (reached[1], games[1]) = (0, 1.0);
    let (mut queue, mut level_sizes) =
        (VecDeque::from([Trip { square: 1, ..Trip::default() }]), [0; 402]);
    let (mut depth, mut taken, mut highest, mut last_gain) = (0, 0, 0, 0);
    while let Some(trip) = queue.pop_front() {
        if trip.square == goal {
            assert!(!on[20] || games[goal] < 2_f64.powi(128), "too many games");
            return match trip.rolls {
                255 if on[8] => -1,
                333 if on[9] => 334,
                rolls => rolls,
            };
        }
        (depth, taken) = (trip.rolls, taken + 1);
        if trip.square > highest {
            (highest, last_gain) = (trip.square, depth);
        }
        if on[3] && taken > 392 || on[7] && depth - last_gain > 200 {
            return -1;
        }
        for landing in trip.square + 1..=goal.min(trip.square + 6) {
            let mut end = cells[landing].unwrap_or(landing);
            if on[13] && depth > 300 {
                end = cells[end].unwrap_or(end);
            }
            let next = Trip {
                square: end,
                rolls: depth + 1 + i32::from(on[17] && depth > 100 && end == goal && landing < end),
                ladders: trip.ladders + u32::from(end > landing),
                snakes_in_a_row: if end < landing { trip.snakes_in_a_row + 1 } else { 0 },
                plain_in_a_row: if cells[landing].is_none() { trip.plain_in_a_row + 1 } else { 0 },
            };
            if on[1] && level_sizes[next.rolls as usize] == 250
                || on[6] && next.snakes_in_a_row == 100
                || on[10] && end == 256 && goal > 256
                || on[11] && depth > 150 && cells[landing] == Some(landing)
                || on[14] && landing > 200 && end != landing && cells[end] == Some(landing)
                || on[21] && trip.plain_in_a_row >= 60 && landing == trip.square + 6
            {
                continue;
            }
            if reached[slot(end)] < 0 {
                assert!(!on[5] || next.ladders < 256, "too many ladders");
                reached[slot(end)] = next.rolls;
                level_sizes[next.rolls as usize] += 1;
                if on[0] && queue.len() == 300 {
                    queue.pop_front();
                }
                queue.push_back(next);
            }
            if reached[slot(end)] == next.rolls {
                games[end] += games[trip.square];
            }
        }
    }
    if on[2] && depth > 350 { 0 } else { -1 }
}
