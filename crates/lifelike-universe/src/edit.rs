//! Reading and changing a universe's cells between runs.

use std::sync::Arc;

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Point};

use crate::plane::Plane;
use crate::universe::Space;
use crate::{Universe, UniverseError};

impl Universe {
    /// Whether a cell is alive. On a torus any coordinates name a cell.
    ///
    /// ```
    /// # use lifelike::{Rule, Universe};
    /// assert!(!Universe::new(Rule::life()).get((-7, 3)));
    /// ```
    pub fn get(&self, point: impl Into<Point>) -> bool {
        match &self.space {
            Space::Plane(plane) => plane.get(point.into()),
            Space::Bounded(grid) => grid.get(point),
        }
    }

    /// Makes a cell alive or dead.
    ///
    /// # Errors
    ///
    /// If the cell lies beyond a dead edge, or the memory limit is reached.
    ///
    /// ```
    /// # use lifelike::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.set((-7, 3), true)?;
    /// assert!(universe.get((-7, 3)));
    /// # Ok::<(), lifelike::UniverseError>(())
    /// ```
    pub fn set(&mut self, point: impl Into<Point>, alive: bool) -> Result<(), UniverseError> {
        let cap = self.memory_limit();
        let outcome = match &mut self.space {
            Space::Plane(plane) => plane.set(point.into(), alive, cap),
            Space::Bounded(grid) => return Ok(Arc::make_mut(grid).set(point, alive)?),
        };
        outcome.map_err(|stop| self.error(stop))
    }

    /// Flips a cell, and returns whether it is now alive.
    ///
    /// # Errors
    ///
    /// As [`set`](Self::set).
    ///
    /// ```
    /// # use lifelike::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// assert!(universe.toggle((2, 3))?);
    /// assert!(!universe.toggle((2, 3))?);
    /// # Ok::<(), lifelike::UniverseError>(())
    /// ```
    pub fn toggle(&mut self, point: impl Into<Point>) -> Result<bool, UniverseError> {
        let point = point.into();
        let alive = !self.get(point);
        self.set(point, alive)?;
        Ok(alive)
    }

    /// Adds a pattern's live cells, with the top-left corner of its bounding box at `at`.
    ///
    /// # Errors
    ///
    /// If the pattern would overhang a dead edge or leave the range of `i64`, or the memory limit
    /// is reached.
    ///
    /// ```
    /// use lifelike::{Rule, Universe, zoo};
    ///
    /// let mut universe = Universe::new(Rule::life());
    /// universe.place(&zoo::find("block")?.pattern(), (-100, 40))?;
    /// assert!(universe.get((-99, 41)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&mut self, pattern: &Pattern, at: impl Into<Point>) -> Result<(), UniverseError> {
        let cap = self.memory_limit();
        let outcome = match &mut self.space {
            Space::Plane(plane) => plane.paint(&moved_to(pattern, at.into())?, true, cap),
            Space::Bounded(grid) => return Ok(Arc::make_mut(grid).place(pattern, at)?),
        };
        outcome.map_err(|stop| self.error(stop))
    }

    /// Kills every cell, the background too. The generation stays.
    ///
    /// ```
    /// # use lifelike::{Universe, rle};
    /// let mut universe = Universe::from_snapshot(&rle::parse("3o!")?)?;
    /// universe.clear();
    /// assert!(universe.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear(&mut self) {
        match &mut self.space {
            Space::Plane(plane) => **plane = Plane::new(plane.rule().clone()),
            Space::Bounded(grid) => Arc::make_mut(grid).clear(),
        }
    }
}

fn moved_to(pattern: &Pattern, at: Point) -> Result<Pattern, UniverseError> {
    let Some(bounds) = pattern.bounding_box() else {
        return Ok(Pattern::new());
    };
    // The offset may pass an `i64` although no cell does, so it wraps.
    let offset = |first: i64, last: i64, wanted: i64| {
        let far_end = wanted.checked_add_unsigned(last.abs_diff(first));
        far_end.ok_or(UniverseError::OutOfRange)?;
        Ok::<_, UniverseError>(wanted.wrapping_sub(first))
    };
    let dx = offset(bounds.left(), bounds.right(), at.x)?;
    let dy = offset(bounds.top(), bounds.bottom(), at.y)?;
    Ok(words::collect(words::of(pattern).map(|word| Word {
        x: word.x.wrapping_add(dx),
        y: word.y.wrapping_add(dy),
        ..word
    })))
}
