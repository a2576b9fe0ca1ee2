//! Reading and filling rectangles, which may reach over the edges.

use alloc::vec::Vec;
use core::iter;

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Point, Rect};
use lifelike_rule::Surface;

use crate::{Grid, GridError, rows};

/// A window larger than the grid may have this many cells, counting at least 64 in a row.
const MAX_WINDOW_CELLS: u128 = 1 << 28;

/// Cells of a rectangle's row that lie side by side in one word of the grid.
struct Span {
    /// The leftmost, in the rectangle's coordinates.
    start: Point,
    /// The word's index in a plane.
    word: usize,
    /// The leftmost cell's bit in the word.
    offset: u32,
    length: u32,
}

impl Span {
    fn mask(&self) -> u64 {
        u64::MAX >> (64 - self.length) << self.offset
    }
}

impl Grid {
    /// The live cells inside `rect`, where they are. It doesn't wrap round a torus, as
    /// [`wrapped_window`](Self::wrapped_window) does.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Pattern, Rect, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.place(&Pattern::from([(0, 0), (5, 0)]), (1, 1))?;
    /// assert_eq!(grid.window(Rect::from_corners((4, 0), (99, 99))), Pattern::from([(6, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn window(&self, rect: Rect) -> Pattern {
        let plane = |plane| words::to_pattern(self.words_in(plane, rect));
        words::from_planes((0..rows::plane_count(self)).map(plane).collect()).window(rect)
    }

    /// What [`state`](Self::state) gives at every point of `rect`, in the rectangle's coordinates.
    ///
    /// So an object across a torus's seam comes out whole, and a window larger than the torus
    /// repeats it.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Pattern, Rect, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.place(&"3o!".parse()?, (7, 0))?;
    /// let window = grid.wrapped_window(Rect::from_corners((-2, -2), (2, 2)))?;
    /// assert_eq!(window, Pattern::from([(-1, 0), (0, 0), (1, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the window is wider or higher than the grid, and has over 2<sup>28</sup> cells, counting
    /// at least 64 in each row. That never happens on a box.
    pub fn wrapped_window(&self, rect: Rect) -> Result<Pattern, GridError> {
        let rect = match self.topology().surface() {
            Surface::Box => return Ok(self.window(rect)),
            Surface::CrossSurface | Surface::Sphere => {
                match rect.intersection(self.rect().expanded(1)) {
                    Some(rect) => rect,
                    None => return Ok(Pattern::new()),
                }
            }
            _ => {
                let size = (rect.width(), rect.height());
                let cells = u128::from(size.0.max(64)) * u128::from(size.1);
                if self.is_smaller_than(rect) && cells > MAX_WINDOW_CELLS {
                    return Err(GridError::WindowTooLarge { size });
                }
                rect
            }
        };
        let plane = |plane: &[u64]| {
            words::to_pattern(self.spans(rect).map(|span| Word {
                x: span.start.x,
                y: span.start.y,
                bits: (plane[span.word] & span.mask()) >> span.offset,
            }))
        };
        let planes: Vec<_> = self.planes().map(|board| plane(board.words())).collect();
        Ok(words::from_planes(planes))
    }

    /// Replaces each cell of `rect`, in reading order, by what `is_alive` says of its point.
    ///
    /// The rectangle wraps round a torus, and [`rect`](Self::rect) gives the whole grid. With the
    /// `rand` crate, a soup is `grid.fill_with(rect, |_| rng.random_bool(0.3))`.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(4, 2, Rule::life())?;
    /// grid.fill_with(grid.rect(), |cell| (cell.x + cell.y) % 2 == 0)?;
    /// assert_eq!(grid.to_string(), "O.O.\n.O.O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rectangle overhangs a dead edge, or is wider or higher than the grid.
    pub fn fill_with(
        &mut self,
        rect: Rect,
        mut is_alive: impl FnMut(Point) -> bool,
    ) -> Result<(), GridError> {
        self.check_within_edges(rect.top_left(), rect)?;
        if self.is_smaller_than(rect) {
            let (size, width, height) =
                ((rect.width(), rect.height()), self.width(), self.height());
            return Err(GridError::RegionTooLarge {
                size,
                width,
                height,
            });
        }
        for span in self.spans(rect) {
            let Point { x, y } = span.start;
            let cell = |at: u32| u64::from(is_alive(Point::new(x + i64::from(at), y))) << at;
            let bits = (0..span.length).map(cell).fold(0, |bits, cell| bits | cell);
            let word = &mut self.board.words_mut()[span.word];
            *word = *word & !span.mask() | bits << span.offset;
            for digit in &mut self.ages {
                digit.words_mut()[span.word] &= !span.mask();
            }
        }
        Ok(())
    }

    /// Checks that every point of `rect` would name a cell, were its top-left corner at `at`.
    pub(crate) fn check_within_edges(&self, at: Point, rect: Rect) -> Result<(), GridError> {
        let x =
            at.x.checked_add_unsigned(rect.right().abs_diff(rect.left()));
        let y =
            at.y.checked_add_unsigned(rect.bottom().abs_diff(rect.top()));
        let has_far_corner = x
            .zip(y)
            .is_some_and(|corner| self.locate(corner.into()).is_ok());
        if self.board.shape().wraps || has_far_corner && self.locate(at).is_ok() {
            return Ok(());
        }
        let (size, width, height) = ((rect.width(), rect.height()), self.width(), self.height());
        Err(GridError::Overhang {
            at,
            size,
            width,
            height,
        })
    }

    fn is_smaller_than(&self, rect: Rect) -> bool {
        rect.width() > self.width().into() || rect.height() > self.height().into()
    }

    /// The cells of `rect` in reading order. Each of its points must name a cell.
    fn spans(&self, rect: Rect) -> impl Iterator<Item = Span> + use<> {
        let (topology, shape) = (self.topology(), self.board.shape());
        let span_from = move |start: Point| {
            let (x, y) = topology.resolve(start.x, start.y)?;
            // Beyond a twisted edge, the next cell may lie anywhere.
            let in_line = shape.wraps || start == Point::new(x, y);
            let (x, remaining) = (x as u32, rect.right().abs_diff(start.x).min(63) as u32 + 1);
            Some(Span {
                start,
                word: y as usize * shape.stride + x as usize / 64,
                offset: x % 64,
                length: if in_line {
                    remaining.min(64 - x % 64).min(shape.width - x)
                } else {
                    1
                },
            })
        };
        (rect.top()..=rect.bottom()).flat_map(move |y| {
            iter::successors(span_from(Point::new(rect.left(), y)), move |span| {
                let next = span.start.x.checked_add(span.length.into());
                span_from(Point::new(next.filter(|&x| x <= rect.right())?, y))
            })
        })
    }

    /// The words of one bit plane of the grid that overlap `rect`.
    pub(crate) fn words_in(&self, plane: usize, rect: Rect) -> impl Iterator<Item = Word> {
        rect.intersection(self.rect())
            .into_iter()
            .flat_map(move |rect| {
                let rows = rows::plane_words(self, plane).skip(rect.top() as usize);
                rows.zip(rect.top()..=rect.bottom())
                    .flat_map(move |(row, y)| {
                        (rect.left() / 64..=rect.right() / 64).map(move |at| Word {
                            x: at * 64,
                            y,
                            bits: row[at as usize],
                        })
                    })
            })
    }
}
