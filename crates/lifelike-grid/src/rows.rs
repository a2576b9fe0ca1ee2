//! A grid's rows as 64-bit words, without copying.
//!
//! States are bit planes, as in [`lifelike_cells::words`].

use crate::Grid;

/// Each row's words, top row first. Bit 0 is westmost, and bits past the width are zero.
pub fn words(grid: &Grid) -> impl ExactSizeIterator<Item = &[u64]> + Clone {
    grid.board.rows()
}

/// The bit planes of a cell's state. Plane 0 is [`words`].
pub fn plane_count(grid: &Grid) -> usize {
    1 + grid.ages.len()
}

/// As [`words`], for any plane. Panics if there is no such plane.
pub fn plane_words(grid: &Grid, plane: usize) -> impl ExactSizeIterator<Item = &[u64]> + Clone {
    plane
        .checked_sub(1)
        .map_or(&grid.board, |digit| &grid.ages[digit])
        .rows()
}

/// As [`plane_words`], for writing. Bits past the width must stay zero, and each cell's bits must
/// end up a state of the rule.
pub fn plane_words_mut(grid: &mut Grid, plane: usize) -> impl Iterator<Item = &mut [u64]> {
    match plane.checked_sub(1) {
        Some(digit) => grid.ages[digit].rows_mut(),
        None => grid.board.rows_mut(),
    }
}
