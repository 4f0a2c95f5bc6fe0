#![allow(dead_code)]
use std::collections::VecDeque;

struct Solution;

impl Solution {
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        // FAULT
        board.reverse();
        board.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
        let cells = board.concat();
        print!("{}", cells.len());
        let mut rolls = vec![-1; cells.len() + 1];
        rolls[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for landing in square + 1..=cells.len().min(square + 6) {
                let end = usize::try_from(cells[landing - 1]).unwrap_or(landing);
                if rolls[end] < 0 {
                    rolls[end] = rolls[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        rolls[cells.len()]
    }
}

fn main() {
    println!("{}", Solution::snakes_and_ladders(vec![vec![-1, -1], vec![-1, 3]]));
}
