//! `leetcode`: one JSON matrix a line.

use crate::board::Board;

pub fn write(board: &Board, out: &mut Vec<u8>) {
    board.write_json(out);
    out.push(b'\n');
}
