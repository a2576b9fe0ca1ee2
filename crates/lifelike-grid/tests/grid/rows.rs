//! Rows as bits and as words.

use lifelike_grid::{Grid, GridError, rows};
use lifelike_oracle::proptest_config;
use proptest::prelude::*;

use crate::grids;

proptest! {
    #![proptest_config(proptest_config(150))]

    #[test]
    fn rows_hold_the_cells_and_nothing_else(mut grid in grids()) {
        let bits: Vec<bool> = grid.rows().flat_map(|row| row.iter().by_vals()).collect();
        prop_assert!(bits.into_iter().eq(grid.rect().points().map(|cell| grid.get(cell))));
        let (y, mut expected) = (grid.height() - 1, grid.clone());
        prop_assert!(matches!(grid.row(y + 1), Err(GridError::NoSuchRow { .. })), "a row too many");
        prop_assert!(grid.row_mut(y + 1).is_err());
        if let Ok(row) = grid.row_mut(y) {
            let _ = !row;
            (0..grid.width()).for_each(|x| _ = expected.toggle((x, y)).unwrap());
        }
        prop_assert_eq!(grid.row_mut(y).is_ok(), expected.rule().states() == 2);
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn any_words_leave_a_valid_grid(mut grid in grids(), noise: [u64; 9]) {
        rows::update(&mut grid, |_, _, stack| stack.copy_from_slice(&noise[..stack.len()]));
        let mut expected = Grid::from_spec(grid.spec()).unwrap();
        for cell in grid.rect().points() {
            let bit = |plane: usize| (noise[plane] >> (cell.x % 64) & 1) as u16;
            let age: u16 = (1..rows::plane_count(&grid)).map(|plane| bit(plane) << (plane - 1)).sum();
            if bit(0) == 1 && age + 1 < grid.rule().states() {
                expected.set_state(cell, age as u8 + 1).unwrap();
            }
        }
        prop_assert_eq!(grid, expected);
    }
}
