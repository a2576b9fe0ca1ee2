//! `DensityMap`, a zoomed-out view for drawing, and how one is made from words.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::words::{self, Word};
use crate::{Pattern, PatternError, Rect};

const PIXEL_LIMIT: u64 = 1 << 24;
/// With this, 255 times a pixel's cells still fits in a `u128`.
const SCALE_LOG2_LIMIT: u32 = 60;

/// A zoomed-out view of a window: how full each square of cells is, from 0 to 255.
///
/// The first pixel starts at the window's top-left cell. Every pixel is a whole square, so the last
/// column and row may reach past the window. Shades are rounded up: only an empty square is 0.
///
/// ```
/// # use lifelike_cells::{Pattern, Rect};
/// let cells = Pattern::from([(0, 0), (1, 0), (0, 1), (1, 1), (5, 0)]);
/// let view = cells.density_map(Rect::from_corners((0, 0), (5, 1)), 1)?;
/// assert_eq!((view.width(), view.height()), (3, 1));
/// assert_eq!(view.pixels(), [255, 0, 64]);
/// assert_eq!((view.get(2, 0), view.get(3, 0)), (Some(64), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DensityMap {
    width: u32,
    height: u32,
    pixels: Vec<u8>,
}

impl DensityMap {
    /// The number of pixels in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The shades, row by row from the top left.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The shade of one pixel, or `None` outside the picture.
    pub fn get(&self, x: u32, y: u32) -> Option<u8> {
        (x < self.width && y < self.height).then(|| self.pixels[(y * self.width + x) as usize])
    }
}

impl fmt::Debug for DensityMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DensityMap")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}

impl Pattern {
    /// A view of `window` in which a pixel is 2<sup>`scale_log2`</sup> cells wide and high.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Rect};
    /// let window = Rect::from_corners((0, 0), (2047, 1023));
    /// assert_eq!(Pattern::from([(1500, 9)]).density_map(window, 10)?.pixels(), [0, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that makes more than 2<sup>24</sup> pixels, or `scale_log2` is over 60.
    pub fn density_map(&self, window: Rect, scale_log2: u32) -> Result<DensityMap, PatternError> {
        density_map(window, scale_log2, |_| words::from_pattern(self))
    }
}

/// The view of `window` with 2^`scale_log2` cells along each side of a pixel.
///
/// `words_in` is given the cells under the pixels, which may reach past `window`. It returns words
/// that hold at least those, in any order and alignment, but no cell twice.
///
/// # Errors
/// If the picture or the scale is too large.
pub fn density_map<I: IntoIterator<Item = Word>>(
    window: Rect,
    scale_log2: u32,
    words_in: impl FnOnce(Rect) -> I,
) -> Result<DensityMap, PatternError> {
    let mut tally = Tally::new(window, scale_log2)?;
    let last = |end: i128| i64::try_from(end - 1).unwrap_or(i64::MAX);
    let [right, bottom] = tally.end().map(last);
    let words = words_in(Rect::from_corners(window.top_left(), (right, bottom)));
    words.into_iter().for_each(|word| tally.add_word(word));
    Ok(tally.finish())
}

/// As [`density_map`], for an engine that works out the shades itself.
///
/// `shade_row` gets each row's number, top row first, and its pixels, which start as 0.
///
/// # Errors
/// If the picture or the scale is too large.
pub fn density_map_by_rows(
    window: Rect,
    scale_log2: u32,
    mut shade_row: impl FnMut(u32, &mut [u8]),
) -> Result<DensityMap, PatternError> {
    let [width, height] = size_in_pixels(window, scale_log2)?;
    let mut pixels = Vec::with_capacity((width * height) as usize);
    for y in 0..height {
        // Clearing a row just before it is shaded saves a pass over the memory.
        let start = pixels.len();
        pixels.resize(start + width as usize, 0);
        shade_row(y, &mut pixels[start..]);
    }
    Ok(DensityMap {
        width,
        height,
        pixels,
    })
}

fn size_in_pixels(window: Rect, scale_log2: u32) -> Result<[u32; 2], PatternError> {
    if scale_log2 > SCALE_LOG2_LIMIT {
        let limit = SCALE_LOG2_LIMIT;
        return Err(PatternError::ScaleTooLarge { limit });
    }
    let pixels = |first: i64, last: i64| (last.abs_diff(first) >> scale_log2).saturating_add(1);
    let width = pixels(window.left(), window.right());
    let height = pixels(window.top(), window.bottom());
    if width.saturating_mul(height) > PIXEL_LIMIT {
        return Err(PatternError::TooManyPixels {
            width,
            height,
            limit: PIXEL_LIMIT,
        });
    }
    Ok([width as u32, height as u32])
}

/// The cells counted so far under each pixel.
pub(crate) struct Tally {
    start: [i128; 2],
    size: [i128; 2],
    scale_log2: u32,
    counts: Vec<u128>,
}

impl Tally {
    pub(crate) fn new(window: Rect, scale_log2: u32) -> Result<Self, PatternError> {
        let [width, height] = size_in_pixels(window, scale_log2)?;
        Ok(Self {
            start: [window.left(), window.top()].map(i128::from),
            size: [width, height].map(i128::from),
            scale_log2,
            counts: vec![0; (width * height) as usize],
        })
    }

    /// The first cell of the first pixel.
    pub(crate) fn start(&self) -> [i128; 2] {
        self.start
    }

    /// The column and the row just past the last pixel.
    pub(crate) fn end(&self) -> [i128; 2] {
        [0, 1].map(|axis| self.start[axis] + (self.size[axis] << self.scale_log2))
    }

    /// Counts `cells` for the pixel over the cell at `place`, if there is one.
    pub(crate) fn add(&mut self, place: [i128; 2], cells: u128) {
        let [x, y] = [0, 1].map(|axis| (place[axis] - self.start[axis]) >> self.scale_log2);
        if (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y) {
            self.counts[(y * self.size[0] + x) as usize] += cells;
        }
    }

    pub(crate) fn add_word(&mut self, Word { x, y, mut bits }: Word) {
        let side = 1 << self.scale_log2;
        while bits != 0 {
            let offset = bits.trailing_zeros();
            let x = i128::from(x) + i128::from(offset);
            let left_in_pixel = side - ((x - self.start[0]) & (side - 1));
            let later = bits & u64::MAX.unbounded_shl(offset + left_in_pixel.min(64) as u32);
            self.add([x, y.into()], (bits ^ later).count_ones().into());
            bits = later;
        }
    }

    pub(crate) fn finish(self) -> DensityMap {
        let area_log2 = 2 * self.scale_log2;
        let shade = |cells: &u128| ((cells * 255 + ((1 << area_log2) - 1)) >> area_log2) as u8;
        DensityMap {
            width: self.size[0] as u32,
            height: self.size[1] as u32,
            pixels: self.counts.iter().map(shade).collect(),
        }
    }
}
