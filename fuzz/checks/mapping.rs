//! The coordinate mapping against its inverse.

use std::sync::OnceLock;

use snlgen::Board;

/// Panics unless squares and cells map to each other both ways, along the zigzag.
pub fn mapping_round_trips(board: &Board) {
    // The walk depends on nothing but the size. One that panics is tried again on the next board.
    static WALKED: [OnceLock<()>; 21] = [const { OnceLock::new() }; 21];
    WALKED[board.size()].get_or_init(|| walk(board));
    assert_eq!(Board::from_rows(&board.to_rows()).as_ref(), Ok(board), "rows of {board}");
}

fn walk(board: &Board) {
    let size = board.size();
    // Two matching errors would cancel in a round trip, so walk the rows as well.
    let (mut row, mut column, mut rightwards) = (size - 1, 0, true);
    for square in 1..=board.goal() {
        assert_eq!(board.cell_of(square), Some((row, column)), "square {square} on {board}");
        assert_eq!(board.square_at(row, column), Some(square), "({row}, {column}) on {board}");
        match (rightwards, column) {
            (true, _) if column + 1 < size => column += 1,
            (false, 1..) => column -= 1,
            _ => (row, rightwards) = (row.saturating_sub(1), !rightwards),
        }
    }
    assert_eq!([board.cell_of(0), board.cell_of(board.goal() + 1)], [None; 2], "on {board}");
    assert_eq!([board.square_at(size, 0), board.square_at(0, size)], [None; 2], "on {board}");
}
