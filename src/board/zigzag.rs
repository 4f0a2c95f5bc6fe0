//! The mapping between squares and matrix cells.
//!
//! Square 1 is bottom left and the direction turns on each row. Cells are `(row, column)`, counted
//! from 0 at the top left. Callers pass only squares and cells that are on the board.

/// The cell that holds `square`.
pub fn cell_of(size: usize, square: usize) -> (usize, usize) {
    let (height, steps) = ((square - 1) / size, (square - 1) % size);
    (size - 1 - height, turn(size, height, steps))
}

/// The square in a cell.
pub(crate) fn square_at(size: usize, row: usize, column: usize) -> usize {
    let height = size - 1 - row;
    height * size + turn(size, height, column) + 1
}

/// Converts steps along a row to a column, or a column to steps: the same mirroring does both.
/// `height` counts rows from 0 at the bottom.
pub(super) fn turn(size: usize, height: usize, offset: usize) -> usize {
    if height.is_multiple_of(2) { offset } else { size - 1 - offset }
}
