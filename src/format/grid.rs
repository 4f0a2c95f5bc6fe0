//! `grid`: the size, then the rows.

use crate::board::Board;

pub fn write(board: &Board, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    out.extend_from_slice(digits.format(board.size()).as_bytes());
    for row in board.to_rows() {
        for (column, cell) in row.into_iter().enumerate() {
            out.push(if column == 0 { b'\n' } else { b' ' });
            out.extend_from_slice(digits.format(cell).as_bytes());
        }
    }
    out.push(b'\n');
}
