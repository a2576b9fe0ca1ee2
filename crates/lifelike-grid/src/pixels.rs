//! Filling a frame buffer from a palette.
//!
//! A pixel's type is the caller's, so it can only be copied. To copy several at once, a table holds
//! the pixels of every run of `N` cells. A run's index is its states, in `8 / N` bits each, with the
//! leftmost cell lowest.

use core::array;

use fearless_simd::dispatch;

use crate::lanes::{FIRST_BYTE, Planes, level, write_chunks};
use crate::{Grid, GridError};

/// With fewer cells, a table takes longer to make than it saves.
const MIN_CELLS_FOR_TABLE: usize = 1 << 13;
/// A table is on the stack, and this keeps it to 16 KiB.
const MAX_PIXEL_BYTES_FOR_TABLE: usize = 8;

impl Grid {
    /// Writes `palette[state]` for every cell, row by row, without allocating.
    ///
    /// A pixel can be of any type, such as `u32` or `[u8; 4]`.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(2, 2, Rule::life())?;
    /// grid.set((1, 0), true)?;
    /// let mut rgb = [0u8; 2 * 2 * 3];
    /// grid.copy_to_pixels(rgb.as_chunks_mut().0, &[[0, 0, 40], [255, 200, 0]])?;
    /// assert_eq!(rgb[..6], [0, 0, 40, 255, 200, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the buffer's length isn't the width times the height, or the palette has fewer colours
    /// than the rule has states.
    pub fn copy_to_pixels<P: Copy>(
        &self,
        pixels: &mut [P],
        palette: &[P],
    ) -> Result<(), GridError> {
        self.check_length(pixels.len())?;
        let (colors, states) = (palette.len(), self.rule().states());
        let palette = palette
            .get(..states.into())
            .ok_or(GridError::ShortPalette { colors, states })?;
        let tabulate =
            size_of::<P>() <= MAX_PIXEL_BYTES_FOR_TABLE && pixels.len() >= MIN_CELLS_FOR_TABLE;
        match states {
            2 if size_of::<P>() == 1 => self.unpack_alive(pixels, [palette[0], palette[1]]),
            _ if !tabulate => self.paint_one_by_one(pixels, palette),
            2 => self.paint_two_states(pixels, palette),
            3..=4 => self.paint_runs::<P, 4>(pixels, palette),
            5..=16 => self.paint_runs::<P, 2>(pixels, palette),
            _ => self.paint_runs::<P, 1>(pixels, palette),
        }
        Ok(())
    }

    fn paint_one_by_one<P: Copy>(&self, pixels: &mut [P], palette: &[P]) {
        let (planes, shape) = (Planes::of(self), self.board.shape());
        let lines = pixels.chunks_exact_mut(shape.width as usize);
        dispatch!(level(), simd => for (y, line) in lines.enumerate() {
            for (at, pixels) in line.chunks_mut(64).enumerate() {
                for (pixel, state) in pixels.iter_mut().zip(planes.states(simd, y * shape.stride + at)) {
                    *pixel = palette[usize::from(state)];
                }
            }
        });
    }

    /// Each byte of a row is an index as it stands.
    // Not inlined, so that only the table in use takes room on the stack.
    #[inline(never)]
    fn paint_two_states<P: Copy>(&self, pixels: &mut [P], palette: &[P]) {
        let table = table::<P, 8>(palette);
        let lines = pixels.chunks_exact_mut(self.width() as usize);
        dispatch!(level(), _ => for (row, line) in self.board.rows().zip(lines) {
            let bytes: &[u8] = bytemuck::cast_slice(row);
            write_chunks(line, #[inline(always)] |at| table[usize::from(bytes[at ^ FIRST_BYTE])]);
        });
    }

    #[inline(never)]
    fn paint_runs<P: Copy, const N: usize>(&self, pixels: &mut [P], palette: &[P]) {
        let (table, planes, shape) = (table::<P, N>(palette), Planes::of(self), self.board.shape());
        let lines = pixels.chunks_exact_mut(shape.width as usize);
        dispatch!(level(), simd => for (y, line) in lines.enumerate() {
            for (at, pixels) in line.chunks_mut(64).enumerate() {
                let states = planes.states(simd, y * shape.stride + at);
                let runs = states.as_chunks::<N>().0;
                write_chunks(pixels, #[inline(always)] |run| table[index(runs[run])]);
            }
        });
    }
}

/// Runs with a state that the rule lacks are never looked up, and get any colour.
fn table<P: Copy, const N: usize>(palette: &[P]) -> [[P; N]; 256] {
    let bits = 8 / N;
    array::from_fn(|index| {
        let state = |cell| index >> (cell * bits) & ((1 << bits) - 1);
        array::from_fn(|cell| palette[state(cell).min(palette.len() - 1)])
    })
}

/// A run's place in the table, for `N` up to 4.
#[inline(always)]
fn index<const N: usize>(run: [u8; N]) -> usize {
    let mut bytes = [0; 4];
    bytes[..N].copy_from_slice(&run);
    // One term of this factor moves each byte's state to its place in the product's top byte. The
    // other terms move it out of the word, or below that byte without a carry.
    let factor = match N {
        1 => 1 << 24,
        2 => 1 << 24 | 1 << 20,
        _ => 1 << 24 | 1 << 18 | 1 << 12 | 1 << 6,
    };
    (u32::from_le_bytes(bytes).wrapping_mul(factor) >> 24) as usize
}
