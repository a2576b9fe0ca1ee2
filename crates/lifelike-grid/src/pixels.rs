//! Filling a frame buffer from a palette.
//!
//! A pixel's type is the caller's, so it can only be copied. To copy several at once, a table holds
//! the pixels of every run of `N` cells. A run's index is its states, in `8 / N` bits each, with the
//! leftmost cell lowest.

use core::{array, hint};

use fearless_simd::dispatch;

use crate::lanes::{Planes, level};
use crate::{Grid, GridError};

/// The states of this many cells are unpacked at a time, on the stack.
const STRIP_CELLS: usize = 1024;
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
            2 if size_of::<P>() == 1 => {
                let [dead, alive] = [palette[0], palette[1]];
                self.paint_by_state(pixels, move |state| {
                    hint::select_unpredictable(state == 0, dead, alive)
                });
            }
            _ if !tabulate => self.paint_by_state(pixels, |state| palette[usize::from(state)]),
            2 => self.paint_two_states(pixels, palette),
            3..=4 => self.paint_runs::<P, 4>(pixels, palette),
            5..=16 => self.paint_runs::<P, 2>(pixels, palette),
            _ => self.paint_runs::<P, 1>(pixels, palette),
        }
        Ok(())
    }

    /// Writes `color(state)` for every cell, in a loop that the compiler can vectorise.
    pub(crate) fn paint_by_state<P>(&self, pixels: &mut [P], color: impl Fn(u8) -> P + Copy) {
        self.paint_strips(
            pixels,
            #[inline(always)]
            |pixels, states| {
                // A local copy, which no write to `pixels` could change.
                let local = color;
                for (pixel, &state) in pixels.iter_mut().zip(states) {
                    *pixel = local(state);
                }
            },
        );
    }

    /// Gives `paint` each strip of a row's pixels, and states that start with theirs.
    fn paint_strips<P>(&self, pixels: &mut [P], paint: impl Fn(&mut [P], &[u8; STRIP_CELLS])) {
        let (planes, shape, mut states) = (Planes::of(self), self.board.shape(), [0; STRIP_CELLS]);
        let lines = pixels.chunks_exact_mut(shape.width as usize);
        dispatch!(level(), simd => for (y, line) in lines.enumerate() {
            for (strip, pixels) in line.chunks_mut(STRIP_CELLS).enumerate() {
                let start = y * shape.stride + strip * (STRIP_CELLS / 64);
                planes.write_states(simd, start, &mut states[..pixels.len().next_multiple_of(64)]);
                paint(pixels, &states);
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
            let (whole, rest) = line.as_chunks_mut::<64>();
            for (pixels, word) in whole.iter_mut().zip(row) {
                look_up(pixels, &word.to_le_bytes(), &table, usize::from);
            }
            look_up(rest, &row[row.len() - 1].to_le_bytes(), &table, usize::from);
        });
    }

    #[inline(never)]
    fn paint_runs<P: Copy, const N: usize>(&self, pixels: &mut [P], palette: &[P]) {
        let table = table::<P, N>(palette);
        self.paint_strips(
            pixels,
            #[inline(always)]
            |pixels, states| {
                look_up(pixels, states.as_chunks::<N>().0, &table, index);
            },
        );
    }
}

/// Fills `pixels` with the table's entry for each key. The last entry may be cut short.
#[inline(always)]
fn look_up<P: Copy, K: Copy, const N: usize>(
    pixels: &mut [P],
    keys: &[K],
    table: &[[P; N]; 256],
    index: impl Fn(K) -> usize,
) {
    let (whole, rest) = pixels.as_chunks_mut::<N>();
    for (run, &key) in whole.iter_mut().zip(keys) {
        *run = table[index(key)];
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&table[index(keys[whole.len()])][..rest.len()]);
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
