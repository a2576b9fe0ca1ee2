//! Plumbing: a grid's raw words, for the other `lifelike` crates.

use crate::Grid;

/// Each row's words, top row first. Bit 0 is westmost, and bits past the width are zero.
pub fn of(grid: &Grid) -> impl ExactSizeIterator<Item = &[u64]> + Clone {
    grid.board.rows()
}

/// The bit planes of a cell's state. Plane 0 is [`of`].
pub fn planes(grid: &Grid) -> usize {
    1 + grid.ages.len()
}

/// As [`of`], for any plane. Panics if there is no such plane.
pub fn of_plane(grid: &Grid, plane: usize) -> impl ExactSizeIterator<Item = &[u64]> + Clone {
    plane
        .checked_sub(1)
        .map_or(&grid.board, |digit| &grid.ages[digit])
        .rows()
}

/// As [`of_plane`], for writing. Bits past the width must stay zero, and each cell's bits must
/// end up a state of the rule.
pub fn of_plane_mut(grid: &mut Grid, plane: usize) -> impl Iterator<Item = &mut [u64]> {
    match plane.checked_sub(1) {
        Some(digit) => grid.ages[digit].rows_mut(),
        None => grid.board.rows_mut(),
    }
}
