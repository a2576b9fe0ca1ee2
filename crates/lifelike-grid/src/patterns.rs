//! Moving patterns and snapshots onto a grid and off it.

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Paste, Pattern, Point, Rect, Snapshot};

use crate::{Grid, GridError};

impl Grid {
    /// A snapshot's cells on its grid, at generation 0, for callers that count generations themselves.
    ///
    /// # Errors
    ///
    /// As [`Grid::from_snapshot`], but for the generation.
    pub fn from_cells_of(snapshot: &Snapshot) -> Result<Grid, GridError> {
        let mut grid = Grid::new(snapshot.topology(), snapshot.rule().clone())?;
        grid.paste(&*snapshot.pattern()?, Paste::Or)?;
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
        match pattern.bounding_box() {
            Some(bounds) => self.paste_at(pattern, bounds, at.into(), Paste::Or),
            None => Ok(()),
        }
    }

    /// Pastes a pattern at its own coordinates. It wraps as in [`place`](Self::place).
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Paste, Pattern, Rule};
    /// let mut grid = Grid::torus(6, 1, Rule::life())?;
    /// grid.paste(&Pattern::from([(-1, 0), (0, 0), (1, 0)]), Paste::Or)?;
    /// grid.paste(&Pattern::from([(1, 0), (2, 0)]), Paste::Xor)?;
    /// assert_eq!(grid.to_string(), "O.O..O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`place`](Self::place), or if a pattern to be copied is wider or higher than the grid.
    pub fn paste(&mut self, pattern: &Pattern, mode: Paste) -> Result<(), GridError> {
        let Some(bounds) = pattern.bounding_box() else {
            return Ok(());
        };
        if mode == Paste::Copy {
            self.check_state(pattern.max_state())?;
            self.fill_with(bounds, |_| false)?;
        }
        self.paste_at(pattern, bounds, bounds.top_left(), mode)
    }

    /// As [`paste`](Self::paste), but what lies beyond any edge is left out, even on a torus.
    ///
    /// # Errors
    ///
    /// If a cell that lands on the grid has a state that the rule lacks.
    pub fn paste_clipped(&mut self, pattern: &Pattern, mode: Paste) -> Result<(), GridError> {
        let Some(shown) = pattern
            .bounding_box()
            .and_then(|bounds| bounds.intersection(self.rect()))
        else {
            return Ok(());
        };
        let cells = pattern.window(shown);
        // The cells that are left may have a smaller bounding box than `shown`.
        if mode == Paste::Copy {
            self.check_state(cells.max_state())?;
            self.fill_with(shown, |_| false)?;
        }
        self.paste_at(&cells, shown, shown.top_left(), mode)
    }

    /// Pastes the live cells, which lie within `bounds`, with that rectangle's corner at `at`.
    fn paste_at(
        &mut self,
        pattern: &Pattern,
        bounds: Rect,
        at: Point,
        mode: Paste,
    ) -> Result<(), GridError> {
        self.check_state(pattern.max_state())?;
        self.check_within_edges(at, bounds)?;
        let (width, height, (left, top)) = (self.width(), self.height(), self.locate(at)?);
        let fits = Point::from((left, top)) == at
            && bounds.width() <= u64::from(width - left)
            && bounds.height() <= u64::from(height - top);
        let adds = matches!(mode, Paste::Copy | Paste::Or);
        // Whole words can't cross a shifted or twisted edge, or remove dying cells.
        if !(fits || self.board.shape().wraps) || !(adds || self.ages.is_empty()) {
            for (cell, state) in pattern.states() {
                let x = at.x.wrapping_add_unsigned(cell.x.abs_diff(bounds.left()));
                let y = at.y.wrapping_add_unsigned(cell.y.abs_diff(bounds.top()));
                let cell = self.locate(Point::new(x, y))?;
                let dies = mode == Paste::Erase || mode == Paste::Xor && self.board.get(cell);
                self.set_state_at(cell, if dies { 0 } else { state });
            }
            return Ok(());
        }
        let wrap = |start: u32, offset: u64, side: u32| match u64::from(side - start) {
            room if offset < room => start + offset as u32,
            room => ((offset - room) % u64::from(side)) as u32,
        };
        // Where a word's first live cell goes, and that cell's bit.
        let target = |Word { x, y, bits }| {
            let first = bits.trailing_zeros();
            let x = wrap(left, (x + i64::from(first)).abs_diff(bounds.left()), width);
            ((x, wrap(top, y.abs_diff(bounds.top()), height)), first)
        };
        if self.ages.is_empty() {
            for word in words::from_pattern(pattern) {
                let (cell, first) = target(word);
                for_each_lap(cell, word.bits >> first, width, |cell, bits, _| {
                    self.board.paste_word(cell, bits, mode)
                });
            }
            return Ok(());
        }
        for (word, stack) in words::stacks(pattern) {
            let (cell, first) = target(word);
            for_each_lap(cell, word.bits >> first, width, |cell, bits, done| {
                self.board.paste_word(cell, bits, Paste::Or);
                for (plane, digit) in self.ages.iter_mut().zip(&stack[1..]) {
                    plane.paste_word(cell, bits, Paste::Erase);
                    plane.paste_word(cell, digit >> (first + done) & bits, Paste::Or);
                }
            });
        }
        Ok(())
    }
}

/// Cuts the cells from `(x, y)` eastwards wherever they wrap round a row. `visit` gets each piece's
/// first cell, its bits, and how many bits came before it.
#[inline(always)]
fn for_each_lap(
    (mut x, y): (u32, u32),
    mut bits: u64,
    width: u32,
    mut visit: impl FnMut((u32, u32), u64, u32),
) {
    let mut done = 0u32;
    while bits != 0 {
        let room = width - x;
        let beyond = bits.unbounded_shr(room);
        visit((x, y), bits ^ beyond.unbounded_shl(room), done);
        (x, bits, done) = (0, beyond, done.saturating_add(room));
    }
}
