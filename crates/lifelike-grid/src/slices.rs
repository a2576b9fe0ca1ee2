//! Copying cells to and from slices with one element a cell, row by row.

use alloc::{vec, vec::Vec};

use crate::{Grid, GridError};

impl Grid {
    /// Replaces every cell from a slice of them, row by row.
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.copy_from_bools(&[true, false, false, true])?;
    /// assert_eq!(grid.to_string(), "O.\n.O");
    /// # Ok::<(), lifelike::GridError>(())
    /// ```
    pub fn copy_from_bools(&mut self, cells: &[bool]) -> Result<(), GridError> {
        self.pack(cells, |alive| alive)
    }

    /// Replaces every cell from a slice of them, row by row: 0 is dead, and all else alive.
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.copy_from_bytes(&[1, 0, 0, 255])?;
    /// assert_eq!(grid.to_string(), "O.\n.O");
    /// # Ok::<(), lifelike::GridError>(())
    /// ```
    pub fn copy_from_bytes(&mut self, cells: &[u8]) -> Result<(), GridError> {
        self.pack(cells, |byte| byte != 0)
    }

    /// Writes every cell to a slice, row by row, without allocating.
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.set((1, 0), true)?;
    /// let mut leds = [false; 4];
    /// grid.copy_to_bools(&mut leds)?;
    /// assert_eq!(leds, [false, true, false, false]);
    /// # Ok::<(), lifelike::GridError>(())
    /// ```
    pub fn copy_to_bools(&self, cells: &mut [bool]) -> Result<(), GridError> {
        self.check_length(cells.len()).map(|()| self.unpack(cells))
    }

    /// Writes every cell to a slice as 0 or 1, row by row, without allocating.
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.set((1, 0), true)?;
    /// let mut frame = [0; 4];
    /// grid.copy_to_bytes(&mut frame)?;
    /// assert_eq!(frame, [0, 1, 0, 0]);
    /// # Ok::<(), lifelike::GridError>(())
    /// ```
    pub fn copy_to_bytes(&self, cells: &mut [u8]) -> Result<(), GridError> {
        self.check_length(cells.len()).map(|()| self.unpack(cells))
    }

    /// Every cell, row by row.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// assert_eq!(Grid::torus(3, 2, Rule::life())?.to_bools(), [false; 6]);
    /// # Ok::<(), lifelike::GridError>(())
    /// ```
    pub fn to_bools(&self) -> Vec<bool> {
        self.to_vec()
    }

    /// Every cell as 0 or 1, row by row.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// assert_eq!(Grid::torus(3, 2, Rule::life())?.to_bytes(), [0; 6]);
    /// # Ok::<(), lifelike::GridError>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_vec()
    }

    fn check_length(&self, found: usize) -> Result<(), GridError> {
        let expected = u64::from(self.width()) * u64::from(self.height());
        if found as u64 == expected {
            Ok(())
        } else {
            Err(GridError::SliceLength { expected, found })
        }
    }

    fn pack<T: Copy>(
        &mut self,
        cells: &[T],
        is_alive: impl Fn(T) -> bool,
    ) -> Result<(), GridError> {
        self.check_length(cells.len())?;
        let lines = cells.chunks_exact(self.width() as usize);
        for (row, line) in self.board.rows_mut().zip(lines) {
            for (word, cells) in row.iter_mut().zip(line.chunks(64)) {
                *word = cells
                    .iter()
                    .rfold(0, |word, &cell| word << 1 | u64::from(is_alive(cell)));
            }
        }
        Ok(())
    }

    fn unpack<T: From<bool>>(&self, cells: &mut [T]) {
        for (row, line) in self
            .board
            .rows()
            .zip(cells.chunks_exact_mut(self.width() as usize))
        {
            for (word, cells) in row.iter().zip(line.chunks_mut(64)) {
                for (bit, cell) in cells.iter_mut().enumerate() {
                    *cell = T::from(word >> bit & 1 == 1);
                }
            }
        }
    }

    fn to_vec<T: From<bool> + Clone>(&self) -> Vec<T> {
        let mut cells = vec![T::from(false); self.width() as usize * self.height() as usize];
        self.unpack(&mut cells);
        cells
    }
}
