//! The right solver of a user's crate, for `.ci/example` and `benches/against-release`.

pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
    let mut cells = vec![-1];
    for (height, mut row) in board.into_iter().rev().enumerate() {
        if height % 2 == 1 {
            row.reverse();
        }
        cells.extend(row);
    }
    let goal = cells.len() - 1;
    let mut rolls = vec![-1; goal + 1];
    rolls[1] = 0;
    const SLOTS: usize = 512;
    let (mut queue, mut head, mut tail) = ([1; SLOTS], 0, 1);
    while head != tail {
        let square = queue[head];
        head = (head + 1) % SLOTS;
        for landing in square + 1..=goal.min(square + 6) {
            let end = if cells[landing] == -1 { landing } else { cells[landing] as usize };
            if rolls[end] == -1 {
                rolls[end] = rolls[square] + 1;
                queue[tail] = end;
                tail = (tail + 1) % SLOTS;
            }
        }
    }
    rolls[goal]
}
