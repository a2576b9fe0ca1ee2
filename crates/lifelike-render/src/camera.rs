//! Which cells a frame shows, and how large.
//!
//! A frame is a table of squares. Zoomed in, a square is a cell, and takes `pitch` pixels a side, of
//! which the first row and column are its grid lines. Zoomed out, it is one pixel and 2^k cells a
//! side. Those squares start at multiples of 2^k, as a quadtree's nodes do, so that their density
//! can be read without descending to the cells.

use lifelike_cells::Rect;
use lifelike_universe::{Universe, UniverseError};

use crate::Style;
use crate::error::Result;
use crate::limits::{self, MAX_SIDE};
use crate::palette::{self, DEAD, Ink};

const MAX_FITTED_PITCH: i128 = 16;
const MIN_PITCH_FOR_LINES: u32 = 4;
/// With this, all of 64-bit space fits at the greatest scale of a density view.
const MIN_FIT: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    window: Rect,
    scale_log2: u32,
    pitch: u32,
    lines: bool,
    /// The pixels of the first column and row that are out of view.
    hidden: [u32; 2],
    /// In pixels.
    pub(crate) size: [u32; 2],
}

/// What a camera saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) inks: Vec<Ink>,
    pub(crate) columns: usize,
    pub(crate) pitch: u32,
    pub(crate) lines: bool,
    pub(crate) hidden: [u32; 2],
    pub(crate) size: [u32; 2],
}

impl Camera {
    /// Frames `cells`, or what the style or the universe's edges ask for instead.
    pub(crate) fn new(
        universe: &Universe,
        cells: Option<Rect>,
        style: &Style,
        default_fit: u32,
    ) -> Result<Self> {
        let window = (style.window).unwrap_or_else(|| surround(universe, cells, style.margin));
        let spans = spans(window);
        let squares = |log2: u32| spans.map(|[first, last]| (last >> log2) - (first >> log2) + 1);
        let longest = |log2| squares(log2)[0].max(squares(log2)[1]);
        let (scale_log2, pitch) = if let Some(pixels) = style.cell_size {
            limits::check("the cell size", pixels.into(), 1..=MAX_SIDE)?;
            (0, pixels)
        } else {
            let fit = style.fit.unwrap_or(default_fit);
            limits::check("the size to fit", fit.into(), MIN_FIT..=MAX_SIDE)?;
            let fit = i128::from(fit);
            let log2 = (0..).take_while(|&log2| longest(log2) > fit).count() as u32;
            // One pixel is kept for the closing line.
            let pitch = (fit - i128::from(style.grid_lines)) / longest(0);
            (log2, pitch.clamp(1, MAX_FITTED_PITCH) as u32)
        };
        let lines = style.grid_lines && pitch >= MIN_PITCH_FOR_LINES;
        let size = squares(scale_log2).map(|count| {
            u64::try_from(count * i128::from(pitch) + i128::from(lines)).unwrap_or(u64::MAX)
        });
        let aligned = spans.map(|[first, last]| [first >> scale_log2 << scale_log2, last]);
        Ok(Self {
            window: rect(aligned)?,
            scale_log2,
            pitch,
            lines,
            hidden: [0, 0],
            size: limits::check_size(size)?,
        })
    }

    /// The camera moved by `distance / parts` cells, to the pixel.
    pub(crate) fn moved(mut self, distance: [i128; 2], parts: u64) -> Result<Self> {
        let (pitch, parts) = (i128::from(self.pitch), i128::from(parts));
        let mut spans = spans(self.window);
        for (axis, span) in spans.iter_mut().enumerate() {
            let hidden = distance[axis].rem_euclid(parts) * pitch / parts;
            *span = span.map(|end| end + distance[axis].div_euclid(parts));
            span[1] += i128::from(hidden > 0);
            self.hidden[axis] = hidden as u32;
        }
        self.window = rect(spans)?;
        Ok(self)
    }

    pub(crate) fn shoot(&self, universe: &Universe) -> Result<Frame> {
        let (mut inks, columns) = if self.scale_log2 == 0 {
            (self.cells(universe)?, self.window.width() as usize)
        } else {
            let view = universe.density_map(self.window, self.scale_log2)?;
            let inks = view.pixels().iter().copied().map(palette::of_density);
            (inks.collect(), view.width() as usize)
        };
        if universe.background() {
            inks.iter_mut()
                .for_each(|ink| *ink = palette::inverted(*ink));
        }
        Ok(Frame {
            inks,
            columns,
            pitch: self.pitch,
            lines: self.lines,
            hidden: self.hidden,
            size: self.size,
        })
    }

    fn cells(&self, universe: &Universe) -> Result<Vec<Ink>> {
        let (window, states) = (self.window, universe.rule().states());
        let mut inks = vec![DEAD; (window.width() * window.height()) as usize];
        for (cell, state) in universe.window(window)?.states() {
            let at =
                cell.y.abs_diff(window.top()) * window.width() + cell.x.abs_diff(window.left());
            inks[at as usize] = palette::of_state(state, states);
        }
        Ok(inks)
    }
}

/// From edge to edge where the world has edges, and elsewhere the cells with their margin.
fn surround(universe: &Universe, cells: Option<Rect>, margin: u32) -> Rect {
    let cells = cells.unwrap_or(Rect::from_corners((0, 0), (0, 0)));
    let span = |side: Option<u32>, first: i64, last: i64| match side {
        Some(side) => (0, i64::from(side) - 1),
        None => (
            first.saturating_sub(margin.into()),
            last.saturating_add(margin.into()),
        ),
    };
    let (left, right) = span(universe.topology().width(), cells.left(), cells.right());
    let (top, bottom) = span(universe.topology().height(), cells.top(), cells.bottom());
    Rect::from_corners((left, top), (right, bottom))
}

/// The first and last cell along x and y, in a type where sums cannot overflow.
pub(crate) fn spans(rect: Rect) -> [[i128; 2]; 2] {
    [[rect.left(), rect.right()], [rect.top(), rect.bottom()]].map(|span| span.map(i128::from))
}

/// The inverse of [`spans`].
pub(crate) fn rect([[left, right], [top, bottom]]: [[i128; 2]; 2]) -> Result<Rect> {
    let narrow = |end: i128| i64::try_from(end).map_err(|_| UniverseError::OutOfRange);
    Ok(Rect::from_corners(
        (narrow(left)?, narrow(top)?),
        (narrow(right)?, narrow(bottom)?),
    ))
}
