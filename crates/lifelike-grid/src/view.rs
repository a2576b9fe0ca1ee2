//! Parts of a grid, for drawing.

use lifelike_cells::words::{self, Word};
use lifelike_cells::{DensityMap, Pattern, Rect};

use crate::{Grid, GridError, rows};

impl Grid {
    /// The live cells inside `rect`, where they are. A window doesn't wrap round a torus.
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
        let words_in = |rect| self.words_in(0, rect);
        Ok(words::density_map(window, scale_log2, words_in)?)
    }

    /// The words of one bit plane of the grid that overlap `rect`.
    fn words_in(&self, plane: usize, rect: Rect) -> impl Iterator<Item = Word> {
        let whole = Rect::from_corners((0, 0), (self.width() - 1, self.height() - 1));
        rect.intersection(whole).into_iter().flat_map(move |rect| {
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
