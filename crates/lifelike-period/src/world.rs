//! The worlds that can be analysed.

#[cfg(feature = "std")]
use alloc::borrow::Cow;

use lifelike_grid::Grid;
#[cfg(feature = "std")]
use lifelike_universe::Universe;

use sealed::Concrete;

/// Cells that evolve under a rule: a [`Grid`] or a `Universe`. This trait cannot be implemented
/// outside Lifelike.
///
/// ```
/// # use lifelike_period::{Kind, World, period_and_shift};
/// fn is_still(world: &impl World) -> bool {
///     period_and_shift(world, 1).is_ok_and(|cycle| cycle.kind() == Kind::StillLife)
/// }
/// ```
pub trait World: sealed::Sealed {
    /// The world as a universe, which for a grid takes a copy.
    #[cfg(feature = "std")]
    fn to_universe(&self) -> Cow<'_, Universe> {
        match self.concrete() {
            Concrete::Grid(grid) => Cow::Owned(grid.clone().into()),
            Concrete::Universe(universe) => Cow::Borrowed(universe),
        }
    }
}

mod sealed {
    #[derive(Debug)]
    pub enum Concrete<'a> {
        Grid(&'a super::Grid),
        #[cfg(feature = "std")]
        Universe(&'a super::Universe),
    }

    pub trait Sealed {
        fn concrete(&self) -> Concrete<'_>;
    }
}

impl World for Grid {}

impl sealed::Sealed for Grid {
    fn concrete(&self) -> Concrete<'_> {
        Concrete::Grid(self)
    }
}

#[cfg(feature = "std")]
impl World for Universe {}

#[cfg(feature = "std")]
impl sealed::Sealed for Universe {
    fn concrete(&self) -> Concrete<'_> {
        Concrete::Universe(self)
    }
}

/// A world by its kind. A universe on a bounded grid is that grid.
#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    /// Finitely many cells.
    Bounded(&'a Grid),
    /// The plane, a tube or a strip.
    #[cfg(feature = "std")]
    Unbounded(&'a Universe),
}

impl<'a> View<'a> {
    /// Which kind of world this is.
    pub fn of(world: &'a impl World) -> Self {
        match world.concrete() {
            Concrete::Grid(grid) => Self::Bounded(grid),
            #[cfg(feature = "std")]
            Concrete::Universe(universe) => universe
                .as_grid()
                .map_or(Self::Unbounded(universe), Self::Bounded),
        }
    }
}
