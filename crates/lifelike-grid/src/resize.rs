//! Changing a grid's size and edges.

use lifelike_rule::{Surface, Topology};

use crate::{Grid, GridError, rows};

impl Grid {
    /// Changes the size of a torus or a box. Cells keep their coordinates, and those beyond the new
    /// edges are dropped. The rule and the generation stay.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(3, 1, Rule::life())?;
    /// grid.copy_from_bools(&[true, false, true])?;
    /// grid.resize(2, 2)?;
    /// assert_eq!(grid.to_string(), "O.\n..");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is 0, there isn't the memory for both grids, or the edges are shifted or twisted.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), GridError> {
        let topology = self.topology();
        self.set_topology(match topology.surface() {
            Surface::Box => Topology::boxed(width, height)?,
            _ if self.board.shape().wraps => Topology::torus(width, height)?,
            _ => return Err(GridError::NotResizable { topology }),
        })
    }

    /// As [`resize`](Self::resize), but from and to any bounded topology.
    ///
    /// # Errors
    ///
    /// If the topology is unbounded, or there isn't the memory for both grids.
    pub fn set_topology(&mut self, topology: Topology) -> Result<(), GridError> {
        let mut resized = Self::new(topology, self.rule().clone())?;
        let (words, height) = (self.board.shape().words(), self.height());
        rows::update(&mut resized, |y, at, stack| {
            if y < height && at < words {
                for (word, plane) in stack.iter_mut().zip(self.planes()) {
                    *word = plane.row(y)[at];
                }
            }
        });
        resized.generation = self.generation;
        *self = resized;
        Ok(())
    }
}
