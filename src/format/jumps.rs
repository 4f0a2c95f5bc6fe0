//! `jumps`: one object a line, with the size, the ladders and the snakes.

use crate::board::Board;

/// A cell that names its own square is listed with the ladders, so that the board reads back.
pub fn write(board: &Board, out: &mut Vec<u8>) {
    let list = |is_snake: bool| {
        let jumps = board.jumps().filter(|(start, end)| (end < start) == is_snake);
        jumps.map(|(start, end)| format!("[{start},{end}]")).collect::<Vec<_>>().join(",")
    };
    let (size, ladders, snakes) = (board.size(), list(false), list(true));
    out.extend(
        format!("{{\"size\":{size},\"ladders\":[{ladders}],\"snakes\":[{snakes}]}}\n").bytes(),
    );
}
