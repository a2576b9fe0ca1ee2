//! Copying cells to and from slices with one element a cell, row by row.

use alloc::{vec, vec::Vec};

use crate::board::Board;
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
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn copy_from_bools(&mut self, cells: &[bool]) -> Result<(), GridError> {
        self.pack(cells, |alive| alive)
    }

    /// Replaces every cell from a slice of them, row by row: 0 is dead, and all else alive. Under a
    /// Generations rule the bytes are states.
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height, or a Generations rule lacks a state.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.copy_from_bytes(&[1, 0, 0, 255])?;
    /// assert_eq!(grid.to_string(), "O.\n.O");
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn copy_from_bytes(&mut self, cells: &[u8]) -> Result<(), GridError> {
        if self.ages.is_empty() {
            return self.pack(cells, |byte| byte != 0);
        }
        self.check_length(cells.len())?;
        self.check_state(cells.iter().copied().max().unwrap_or(0))?;
        for (cell, &state) in self.every_cell().zip(cells) {
            self.set_state_at(cell, state);
        }
        Ok(())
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
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn copy_to_bools(&self, cells: &mut [bool]) -> Result<(), GridError> {
        self.check_length(cells.len()).map(|()| self.unpack(cells))
    }

    /// Writes every cell's state to a slice, row by row, without allocating.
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
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn copy_to_bytes(&self, cells: &mut [u8]) -> Result<(), GridError> {
        self.check_length(cells.len())
            .map(|()| self.unpack_states(cells))
    }

    /// Every cell, row by row.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// assert_eq!(Grid::torus(3, 2, Rule::life())?.to_bools(), [false; 6]);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn to_bools(&self) -> Vec<bool> {
        self.to_vec(Self::unpack)
    }

    /// Every cell's state, row by row.
    ///
    /// ```
    /// # use lifelike::{Grid, Rule};
    /// assert_eq!(Grid::torus(3, 2, Rule::life())?.to_bytes(), [0; 6]);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_vec(Self::unpack_states)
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
        self.clear_ages();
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

    fn unpack(&self, cells: &mut [bool]) {
        for_each_bit(&self.board, cells, |cell, bit| *cell = bit == 1);
    }

    fn unpack_states(&self, cells: &mut [u8]) {
        for_each_bit(&self.board, cells, |cell, bit| *cell = bit);
        for (place, digit) in self.ages.iter().enumerate() {
            for_each_bit(digit, cells, |cell, bit| *cell += bit << place);
        }
    }

    fn to_vec<T: Default + Clone>(&self, unpack: impl Fn(&Self, &mut [T])) -> Vec<T> {
        let mut cells = vec![T::default(); self.width() as usize * self.height() as usize];
        unpack(self, &mut cells);
        cells
    }

    /// Row by row.
    pub(crate) fn every_cell(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }
}

fn for_each_bit<T>(board: &Board, cells: &mut [T], write: impl Fn(&mut T, u8)) {
    for (row, line) in board
        .rows()
        .zip(cells.chunks_exact_mut(board.shape().width as usize))
    {
        for (word, cells) in row.iter().zip(line.chunks_mut(64)) {
            for (bit, cell) in cells.iter_mut().enumerate() {
                write(cell, (word >> bit & 1) as u8);
            }
        }
    }
}
