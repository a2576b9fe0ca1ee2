//! The worlds that can be analysed, and the questions to ask of them.

use lifelike_grid::Grid;
#[cfg(feature = "std")]
use lifelike_universe::Universe;

use crate::{Cycle, CycleError, grid};

/// Cells that evolve under a rule: a [`Grid`] or a `Universe`. This trait cannot be implemented
/// outside Lifelike.
///
/// ```
/// use lifelike::{Kind, World, period_and_shift};
///
/// fn is_still(world: &impl World) -> bool {
///     period_and_shift(world, 1).is_ok_and(|cycle| cycle.kind() == Kind::StillLife)
/// }
/// ```
pub trait World: sealed::Analyze {}

#[cfg(feature = "std")]
pub(crate) use sealed::View;

mod sealed {
    use super::{Cycle, CycleError};

    /// A world by its kind. A universe on a bounded grid is that grid.
    #[cfg(feature = "std")]
    #[derive(Clone, Copy, Debug)]
    pub enum View<'a> {
        Bounded(&'a super::Grid),
        Unbounded(&'a super::Universe),
    }

    pub trait Analyze {
        #[doc(hidden)]
        fn find_cycle(&self, limit: u64) -> Result<Cycle, CycleError>;

        #[cfg(feature = "std")]
        #[doc(hidden)]
        fn view(&self) -> View<'_>;
    }
}

impl World for Grid {}

impl sealed::Analyze for Grid {
    fn find_cycle(&self, limit: u64) -> Result<Cycle, CycleError> {
        grid::find_cycle(self, limit)
    }

    #[cfg(feature = "std")]
    fn view(&self) -> View<'_> {
        View::Bounded(self)
    }
}

#[cfg(feature = "std")]
impl World for Universe {}

#[cfg(feature = "std")]
impl sealed::Analyze for Universe {
    fn find_cycle(&self, limit: u64) -> Result<Cycle, CycleError> {
        match lifelike_universe::grid_of(self) {
            Some(grid) => grid::find_cycle(grid, limit),
            None => crate::plane::find_cycle(self, limit),
        }
    }

    fn view(&self) -> View<'_> {
        lifelike_universe::grid_of(self).map_or(View::Unbounded(self), View::Bounded)
    }
}

/// Finds when the world's present cells come back, and how far they have moved by then.
///
/// It looks up to `limit` generations ahead, on a copy. The answer is exact, wherever the cells
/// lie. The period is the least one whose shift is no faster than light, which is one cell a
/// generation along each axis. If several shifts fit, the answer is the shortest (in a straight
/// line), then the one more to the right, then the one more downwards. Only the plane, a tube and a
/// torus allow a shift. The states of dying cells must come back too, and so must the background of
/// a B0 rule.
///
/// # Errors
/// If the cells die out, settle into something else, or have not come back within `limit`
/// generations, if they far outgrow their start on the plane, or if there is no memory for the
/// copy. See [`CycleError`].
///
/// ```
/// use lifelike::{Grid, Kind, Rule, period_and_shift, zoo};
///
/// let mut grid = Grid::torus(24, 24, Rule::life())?;
/// grid.place(&zoo::find("glider")?.pattern(), (10, 10))?;
///
/// let cycle = period_and_shift(&grid, 100)?;
/// assert_eq!((cycle.period(), cycle.shift()), (4, (1, 1)));
/// assert_eq!(cycle.kind(), Kind::Spaceship);
/// # Ok::<(), lifelike::Error>(())
/// ```
pub fn period_and_shift(world: &impl World, limit: u64) -> Result<Cycle, CycleError> {
    world.find_cycle(limit)
}
