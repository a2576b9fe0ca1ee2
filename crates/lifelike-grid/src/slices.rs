//! Copying cells to and from slices with one element or one bit a cell, row by row.

use alloc::{vec, vec::Vec};

use crate::board::Board;
use crate::{Grid, GridError};

impl Grid {
    /// Replaces every cell from a slice of them, row by row.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.copy_from_bools(&[true, false, false, true])?;
    /// assert_eq!(grid.to_string(), "O.\n.O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    pub fn copy_from_bools(&mut self, cells: &[bool]) -> Result<(), GridError> {
        self.pack(cells, |alive| alive)
    }

    /// Replaces every cell from a slice of them, row by row: 0 is dead, and all else alive. Under a
    /// Generations rule the bytes are states.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.copy_from_bytes(&[1, 0, 0, 255])?;
    /// assert_eq!(grid.to_string(), "O.\n.O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height, or a Generations rule lacks a state.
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
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.set((1, 0), true)?;
    /// let mut leds = [false; 4];
    /// grid.copy_to_bools(&mut leds)?;
    /// assert_eq!(leds, [false, true, false, false]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    pub fn copy_to_bools(&self, cells: &mut [bool]) -> Result<(), GridError> {
        self.check_length(cells.len()).map(|()| self.unpack(cells))
    }

    /// Writes every cell's state to a slice, row by row, without allocating.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.set((1, 0), true)?;
    /// let mut frame = [0; 4];
    /// grid.copy_to_bytes(&mut frame)?;
    /// assert_eq!(frame, [0, 1, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the width times the height.
    pub fn copy_to_bytes(&self, cells: &mut [u8]) -> Result<(), GridError> {
        self.check_length(cells.len())
            .map(|()| self.unpack_states(cells))
    }

    /// Writes every cell as a bit, row by row, without allocating.
    ///
    /// Each row starts on a new byte, whose highest bit is the leftmost cell, and ends in zeros.
    /// That is the layout of PBM files and of most one-bit displays. Dying cells count as alive.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// # use lifelike_patterns::zoo;
    /// let mut grid = Grid::torus(8, 3, Rule::life())?;
    /// grid.place(&zoo::find("glider")?.pattern(), (0, 0))?;
    /// let mut frame = [0; 3];
    /// grid.copy_to_bits(&mut frame)?;
    /// assert_eq!(frame, [0b0100_0000, 0b0010_0000, 0b1110_0000]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the slice's length isn't the height times an eighth of the width, rounded up.
    pub fn copy_to_bits(&self, bytes: &mut [u8]) -> Result<(), GridError> {
        let row_bytes = self.check_rows(bytes.len(), self.width().div_ceil(8))?;
        for (row, line) in self.board.rows().zip(bytes.chunks_exact_mut(row_bytes)) {
            for (word, bytes) in row.iter().zip(line.chunks_mut(8)) {
                bytes.copy_from_slice(&word.reverse_bits().to_be_bytes()[..bytes.len()]);
            }
        }
        Ok(())
    }

    /// Replaces every cell from bits laid out as by [`copy_to_bits`](Self::copy_to_bits). Those past
    /// the end of a row are ignored.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(3, 2, Rule::life())?;
    /// grid.copy_from_bits(&[0b1010_0000, 0b0101_1111])?;
    /// assert_eq!(grid.to_string(), "O.O\n.O.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`copy_to_bits`](Self::copy_to_bits).
    pub fn copy_from_bits(&mut self, bytes: &[u8]) -> Result<(), GridError> {
        let row_bytes = self.check_rows(bytes.len(), self.width().div_ceil(8))?;
        self.clear_ages();
        let shape = self.board.shape();
        for (row, line) in self.board.rows_mut().zip(bytes.chunks_exact(row_bytes)) {
            for (word, bytes) in row.iter_mut().zip(line.chunks(8)) {
                let append = |word, byte: &u8| word << 8 | u64::from(byte.reverse_bits());
                *word = bytes.iter().rfold(0, append);
            }
            row[shape.words() - 1] &= shape.last_word_mask();
        }
        Ok(())
    }

    /// Every cell, row by row.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// assert_eq!(Grid::torus(3, 2, Rule::life())?.to_bools(), [false; 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_bools(&self) -> Vec<bool> {
        self.to_vec(Self::unpack)
    }

    /// Every cell's state, row by row.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// assert_eq!(Grid::torus(3, 2, Rule::life())?.to_bytes(), [0; 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_vec(Self::unpack_states)
    }

    fn check_length(&self, found: usize) -> Result<(), GridError> {
        self.check_rows(found, self.width()).map(drop)
    }

    /// Gives `row_length` back, if a slice of length `found` has that many elements for each row.
    fn check_rows(&self, found: usize, row_length: u32) -> Result<usize, GridError> {
        let expected = u64::from(row_length) * u64::from(self.height());
        if found as u64 == expected {
            Ok(row_length as usize)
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
