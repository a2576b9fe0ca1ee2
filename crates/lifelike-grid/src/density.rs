//! Zoomed-out views, counted a word at a time.
//!
//! A pixel up to 64 cells wide is a *field* of a word. Adding neighbouring bits, then pairs, and so
//! on leaves each field holding its own count. The counts of a pixel's rows would overflow a field,
//! so the even and the odd fields are summed apart, with twice the room. For pixels of 2 x 2:
//!
//! ```text
//! bits    7 6   5 4   3 2   1 0
//! counts  px 3  px 2  px 1  px 0     one row
//! even       px 2        px 0        summed over both rows
//! odd        px 3        px 1
//! ```

use alloc::{vec, vec::Vec};

use fearless_simd::{dispatch, prelude::*, u8x32};
use lifelike_cells::words;
use lifelike_cells::{DensityMap, Rect};

use crate::board::Board;
use crate::lanes::{self, level, read_chunk, write_chunks};
use crate::{Grid, GridError};

/// Element `n` has the even fields of 2^n bits.
const EVEN_FIELDS: [u64; 7] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
    u64::MAX,
];

impl Grid {
    /// A zoomed-out view of `window`, in which a pixel is 2<sup>`scale_log2`</sup> cells wide and
    /// high.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rect, Rule};
    /// # use lifelike_patterns::zoo;
    /// let mut grid = Grid::torus(4, 2, Rule::life())?;
    /// grid.place(&zoo::find("block")?.pattern(), (0, 0))?;
    /// assert_eq!(grid.density_map(Rect::from_corners((0, 0), (3, 1)), 1)?.pixels(), [255, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that makes more than 2<sup>24</sup> pixels, or `scale_log2` is over 60.
    pub fn density_map(&self, window: Rect, scale_log2: u32) -> Result<DensityMap, GridError> {
        if scale_log2 > 6 {
            return Ok(words::density_map(window, scale_log2, |rect| {
                self.words_in(0, rect)
            })?);
        }
        let (mut shader, level) = (Shader::new(&self.board, window), level());
        let shade_row = |y, pixels: &mut [u8]| {
            // A constant scale unrolls the counting, where the pixels are many.
            dispatch!(level, simd => match scale_log2 {
                0 => shader.shade_row(simd, 0, y, pixels),
                1 => shader.shade_row(simd, 1, y, pixels),
                2 => shader.shade_row(simd, 2, y, pixels),
                3 => shader.shade_row(simd, 3, y, pixels),
                scale => shader.shade_row(simd, scale, y, pixels),
            })
        };
        Ok(words::density_map_by_rows(window, scale_log2, shade_row)?)
    }
}

/// Shades a window's rows of pixels. Its buffers have a word for each 64 columns of the window.
struct Shader<'a> {
    board: &'a Board,
    window: Rect,
    /// One row of the grid, between two words of zeros.
    padded: Vec<u64>,
    /// The same cells, moved to line up with the window's words.
    line: Vec<u64>,
    even: Vec<u64>,
    odd: Vec<u64>,
}

impl<'a> Shader<'a> {
    fn new(board: &'a Board, window: Rect) -> Self {
        let words = board.shape().words();
        let [line, even, odd] = [(); 3].map(|()| vec![0; words + 1]);
        let padded = vec![0; words + 2];
        Self {
            board,
            window,
            padded,
            line,
            even,
            odd,
        }
    }

    #[inline(always)]
    fn shade_row<S: Simd>(&mut self, simd: S, scale: u32, pixel_y: u32, pixels: &mut [u8]) {
        let left = self.window.left();
        // Word `i` of `line` starts at column `64 * (i - 1) + shift`. Either it or the window
        // starts first, and has words to skip.
        let (shift, lead) = (left.rem_euclid(64), left.div_euclid(64) + 1);
        let skip = |words: i64, most: usize| words.clamp(0, most as i64) as usize;
        let first = skip(lead, self.line.len());
        let blank = skip((-lead).saturating_mul(64 >> scale), pixels.len());
        let shown = (pixels.len() - blank).min((self.line.len() - first) << (6 - scale));
        let (pixels, words) = (&mut pixels[blank..][..shown], shown.div_ceil(64 >> scale));

        let top = self
            .window
            .top()
            .saturating_add(i64::from(pixel_y) << scale);
        let row = |y: i64| y.clamp(0, self.board.height().into()) as u32;
        let (line, even, odd) = (
            &mut self.line[..words],
            &mut self.even[..words],
            &mut self.odd[..words],
        );
        if scale > 0 {
            even.fill(0);
            odd.fill(0);
        }
        for y in row(top)..row(top.saturating_add(1 << scale)) {
            let cells = self.board.row(y);
            // The usual view at full size starts at a word, and its cells need no moving.
            if (scale, shift) == (0, 0)
                && let Some(cells) = cells.get(first.wrapping_sub(1)..)
                && let Some(cells) = cells.get(..words)
            {
                return write_chunks::<_, 64>(
                    pixels,
                    #[inline(always)]
                    |at| lanes::spread(simd, cells[at], 255).into(),
                );
            }
            self.padded[1..][..cells.len()].copy_from_slice(cells);
            let padded = &self.padded[first..][..=words];
            let aligned = |at: usize| padded[at] >> shift | padded[at + 1] << 1 << (63 - shift);
            if scale == 0 {
                for (at, word) in line.iter_mut().enumerate() {
                    *word = aligned(at);
                }
                return write_chunks::<_, 64>(
                    pixels,
                    #[inline(always)]
                    |at| lanes::spread(simd, line[at], 255).into(),
                );
            }
            for at in 0..words {
                let mut counts = aligned(at);
                for (step, mask) in EVEN_FIELDS[..6].iter().enumerate() {
                    if step < scale as usize {
                        counts = (counts & mask) + (counts >> (1 << step) & mask);
                    }
                }
                even[at] += counts & EVEN_FIELDS[scale as usize];
                odd[at] += counts.unbounded_shr(1 << scale) & EVEN_FIELDS[scale as usize];
            }
        }
        match scale {
            0 => {}
            1 | 2 => shade_bytes(simd, pixels, [even, odd], scale),
            _ => shade_fields(pixels, [even, odd], scale),
        }
    }
}

/// Turns the counts in the even and the odd fields into shades, rounded up.
#[inline(always)]
fn shade_fields(pixels: &mut [u8], counts: [&[u64]; 2], scale: u32) {
    for (x, pixel) in pixels.iter_mut().enumerate() {
        let bit = (x & !1) << scale;
        // At the largest scale a word is one field, and that is an even one.
        let word = if scale == 6 {
            counts[0][x]
        } else {
            counts[x & 1][bit / 64]
        };
        let count = u32::from((word >> (bit % 64)) as u16);
        *pixel = ((count * 255 + (1 << (2 * scale)) - 1) >> (2 * scale)) as u8;
    }
}

/// As [`shade_fields`] for pixels of 2 x 2 or 4 x 4, whose counts are half-bytes or bytes.
#[inline(always)]
fn shade_bytes<S: Simd>(simd: S, pixels: &mut [u8], [even, odd]: [&mut [u64]; 2], scale: u32) {
    if cfg!(target_endian = "big") {
        even.iter_mut()
            .chain(&mut *odd)
            .for_each(|word| *word = word.to_le());
    }
    let (even, odd): (&[u8], &[u8]) = (bytemuck::cast_slice(even), bytemuck::cast_slice(odd));
    if scale == 1 {
        write_chunks::<_, 128>(
            pixels,
            #[inline(always)]
            |at| {
                let (even, odd) = (load(simd, even, at), load(simd, odd, at));
                let (even_low, even_high) = (even & 15).interleave(even >> 4);
                let (odd_low, odd_high) = (odd & 15).interleave(odd >> 4);
                bytemuck::cast([shade(even_low, odd_low, 1), shade(even_high, odd_high, 1)])
            },
        );
    } else {
        write_chunks(
            pixels,
            #[inline(always)]
            |at| shade(load(simd, even, at), load(simd, odd, at), 2),
        );
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> u8x32<S> {
    read_chunk::<32>(bytes, at).simd_into(simd)
}

/// Rounded up, a shade is the count scaled to 256, less one if the square is full.
#[inline(always)]
fn shade<S: Simd>(even: u8x32<S>, odd: u8x32<S>, scale: u32) -> [u8; 64] {
    let (low, high) = even.interleave(odd);
    let counts = low.combine(high);
    ((counts << (8 - 2 * scale)) - (counts >> (2 * scale))).into()
}
