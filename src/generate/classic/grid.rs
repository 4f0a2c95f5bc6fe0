//! Where the squares of a board lie on the paper, tabulated for each size.

use std::array;
use std::sync::OnceLock;

use super::line::{CellIndex, STEPS, STRIDE, slot};
use crate::board::{MAX_SIZE, MAX_SQUARES, zigzag};

pub(super) struct Grid {
    /// The column and the row of each square. Rows count from the top.
    cells: [[i16; 2]; MAX_SQUARES + 1],
    /// The square in each cell, or 0 off the board.
    squares: [u16; STEPS],
    /// Where START and GOAL are printed.
    pub(super) texts: [CellIndex; 2],
}

impl Grid {
    pub(super) fn of(size: usize) -> &'static Self {
        static GRIDS: [OnceLock<Grid>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        GRIDS[size].get_or_init(|| {
            let cells = array::from_fn(|square| {
                let (row, column) = zigzag::cell_of(size, square.clamp(1, size * size));
                [column as i16, row as i16]
            });
            let place = |square: usize| {
                CellIndex::from(cells[square][0] + STRIDE as i16 * cells[square][1])
            };
            let mut squares = [0; STEPS];
            (1..=size * size).for_each(|square| squares[slot(place(square))] = square as u16);
            Self { cells, squares, texts: [1, size * size].map(place) }
        })
    }

    /// The column and the row of a square.
    #[inline]
    pub(super) fn cell(&self, square: usize) -> (i32, i32) {
        let [column, row] = self.cells[square];
        (column.into(), row.into())
    }

    /// The square in a cell, or 0 if that is off the board. It must be within `MAX_SIZE` cells of it.
    #[inline]
    pub(super) fn square(&self, column: i32, row: i32) -> usize {
        self.squares[slot(column + STRIDE * row)].into()
    }
}
