//! Moving patterns and snapshots onto a grid and off it.

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Point, Snapshot};

use crate::{Grid, GridError};

impl Grid {
    /// A snapshot's cells on its grid, at generation 0, for callers that count generations themselves.
    ///
    /// # Errors
    ///
    /// As [`Grid::from_snapshot`], but for the generation.
    pub fn from_cells_of(snapshot: &Snapshot) -> Result<Grid, GridError> {
        let mut grid = Grid::new(snapshot.topology(), snapshot.rule().clone())?;
        let pattern = snapshot.pattern()?;
        if let Some(bounds) = pattern.bounding_box() {
            grid.place(&pattern, bounds.top_left())?;
        }
        Ok(grid)
    }

    /// The grid that a snapshot describes: its cells, rule, topology and generation.
    ///
    /// [`Snapshot::with_spec`] puts a snapshot of the plane on a grid of your choice.
    ///
    /// ```
    /// # use lifelike_grid::Grid;
    /// # use lifelike_patterns::rle;
    /// let grid = Grid::from_snapshot(&rle::parse("x = 3, y = 1, rule = B3/S23:T5,3\n3o!")?)?;
    /// assert_eq!(grid.to_string(), ".....\n.OOO.\n.....");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the snapshot's topology is unbounded, its generation passes 64 bits,
    /// or there isn't the memory.
    pub fn from_snapshot(snapshot: &Snapshot) -> Result<Self, GridError> {
        let generation = snapshot
            .generation()
            .to_u64()
            .ok_or(GridError::GenerationTooLarge)?;
        let mut grid = Self::from_cells_of(snapshot)?;
        grid.generation = generation;
        Ok(grid)
    }

    /// The grid's cells, rule, topology and generation, ready to be saved.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.fill_random(0.5, "soup")?;
    /// assert_eq!(Grid::from_snapshot(&grid.to_snapshot())?, grid);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_snapshot(&self) -> Snapshot {
        Snapshot::new(self.to_pattern(), self.spec()).with_generation(self.generation)
    }

    /// The live cells, where they are on the grid.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.set((2, 3), true)?;
    /// assert!(grid.to_pattern().get((2, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_pattern(&self) -> Pattern {
        words::from_planes(
            self.planes()
                .map(|plane| words::to_pattern(plane.live_words()))
                .collect(),
        )
    }

    /// Adds a pattern's live cells, with the top-left corner of its bounding box at `at`.
    ///
    /// On a torus the pattern wraps, over itself if it is larger than the grid.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// # use lifelike_patterns::zoo;
    /// let mut grid = Grid::torus(4, 3, Rule::life())?;
    /// grid.place(&zoo::find("block")?.pattern(), (3, 0))?;
    /// assert_eq!(grid.to_string(), "O..O\nO..O\n....");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the pattern would overhang a dead edge, or has a state that the rule lacks. It may
    /// reach just one cell over the edge of a sphere or a cross-surface.
    pub fn place(&mut self, pattern: &Pattern, at: impl Into<Point>) -> Result<(), GridError> {
        let at = at.into();
        let Some(bounds) = pattern.bounding_box() else {
            return Ok(());
        };
        let (width, height, size) = (
            self.width(),
            self.height(),
            (bounds.width(), bounds.height()),
        );
        let overhang = GridError::Overhang {
            at,
            size,
            width,
            height,
        };
        self.check_state(pattern.max_state())?;
        let (left, top) = self.locate(at).map_err(|_| overhang.clone())?;
        let fits = Point::from((left, top)) == at
            && size.0 <= u64::from(width - left)
            && size.1 <= u64::from(height - top);
        if !self.ages.is_empty() || !(fits || self.board.shape().wraps) {
            return self
                .place_cells(pattern, bounds.top_left(), at)
                .ok_or(overhang);
        }
        let wrap = |start: u32, offset: u64, side: u32| {
            ((u64::from(start) + offset % u64::from(side)) % u64::from(side)) as u32
        };
        for Word { x, y, bits } in words::from_pattern(pattern) {
            let y = wrap(top, y.abs_diff(bounds.top()), height);
            let skipped = bits.trailing_zeros();
            let mut x = wrap(
                left,
                (x + i64::from(skipped)).abs_diff(bounds.left()),
                width,
            );
            let mut bits = bits >> skipped;
            while bits != 0 {
                let beyond = bits.unbounded_shr(width - x);
                self.board
                    .add_word((x, y), bits ^ beyond.unbounded_shl(width - x));
                (x, bits) = (0, beyond);
            }
        }
        Ok(())
    }

    /// Places cell by cell, which any states and any seams allow.
    fn place_cells(&mut self, pattern: &Pattern, corner: Point, at: Point) -> Option<()> {
        let along =
            |at: i64, cell: i64, corner: i64| at.checked_add_unsigned(cell.abs_diff(corner));
        let target = |grid: &Self, cell: Point| {
            grid.locate(Point::new(
                along(at.x, cell.x, corner.x)?,
                along(at.y, cell.y, corner.y)?,
            ))
            .ok()
        };
        pattern
            .cells()
            .try_for_each(|cell| target(self, cell).map(drop))?;
        for (cell, state) in pattern.states() {
            self.set_state_at(target(self, cell)?, state);
        }
        Some(())
    }
}
