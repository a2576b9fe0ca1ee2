//! The shape of the world.

use alloc::format;
use core::fmt;
use core::num::NonZeroU32;

use crate::TopologyError;

/// The size of the world and how its edges are joined. The default is the unbounded plane.
///
/// A bounded grid's top-left cell is (0, 0). It prints as Golly's rule suffix, which for the
/// unbounded plane is empty.
///
/// ```
/// use lifelike::Topology;
///
/// assert_eq!(Topology::torus(24, 16)?.to_string(), ":T24,16");
/// assert_eq!(Topology::plane().to_string(), "");
/// # Ok::<(), lifelike::TopologyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topology {
    surface: Surface,
    width: Option<NonZeroU32>,
    height: Option<NonZeroU32>,
}

/// How the edges of a [`Topology`] are joined.
///
/// ```
/// use lifelike::{Surface, Topology};
///
/// assert_eq!(Topology::plane().surface(), Surface::Plane);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// No edges at all.
    Plane,
    /// Cells beyond the edges are always dead.
    Box,
    /// Opposite edges are joined.
    Torus,
}

impl Topology {
    /// The unbounded plane.
    ///
    /// ```
    /// assert_eq!(lifelike::Topology::plane().width(), None);
    /// ```
    pub const fn plane() -> Self {
        Self {
            surface: Surface::Plane,
            width: None,
            height: None,
        }
    }

    /// A grid whose opposite edges are joined.
    ///
    /// # Errors
    /// If a side is 0.
    ///
    /// ```
    /// assert_eq!(lifelike::Topology::torus(8, 6)?.to_string(), ":T8,6");
    /// # Ok::<(), lifelike::TopologyError>(())
    /// ```
    pub fn torus(width: u32, height: u32) -> Result<Self, TopologyError> {
        Self::bounded(Surface::Torus, width, height)
    }

    /// A grid with dead edges.
    ///
    /// # Errors
    /// If a side is 0.
    ///
    /// ```
    /// assert_eq!(lifelike::Topology::boxed(8, 6)?.to_string(), ":P8,6");
    /// # Ok::<(), lifelike::TopologyError>(())
    /// ```
    pub fn boxed(width: u32, height: u32) -> Result<Self, TopologyError> {
        Self::bounded(Surface::Box, width, height)
    }

    fn bounded(surface: Surface, width: u32, height: u32) -> Result<Self, TopologyError> {
        if width == 0 || height == 0 {
            return Err(TopologyError::ZeroSize { width, height });
        }
        Ok(Self {
            surface,
            width: NonZeroU32::new(width),
            height: NonZeroU32::new(height),
        })
    }

    /// The number of columns, or `None` if they have no end.
    ///
    /// ```
    /// assert_eq!(lifelike::Topology::torus(8, 6)?.width(), Some(8));
    /// # Ok::<(), lifelike::TopologyError>(())
    /// ```
    #[inline]
    pub fn width(&self) -> Option<u32> {
        self.width.map(NonZeroU32::get)
    }

    /// The number of rows, or `None` if they have no end.
    ///
    /// ```
    /// assert_eq!(lifelike::Topology::torus(8, 6)?.height(), Some(6));
    /// # Ok::<(), lifelike::TopologyError>(())
    /// ```
    #[inline]
    pub fn height(&self) -> Option<u32> {
        self.height.map(NonZeroU32::get)
    }

    /// How the edges are joined.
    ///
    /// ```
    /// use lifelike::{Surface, Topology};
    ///
    /// assert_eq!(Topology::boxed(8, 6)?.surface(), Surface::Box);
    /// # Ok::<(), lifelike::TopologyError>(())
    /// ```
    #[inline]
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// The cell of the grid that any coordinates stand for, or `None` beyond a dead edge.
    ///
    /// ```
    /// use lifelike::Topology;
    ///
    /// assert_eq!(Topology::torus(8, 6)?.resolve(-1, 6), Some((7, 0)));
    /// assert_eq!(Topology::boxed(8, 6)?.resolve(-1, 6), None);
    /// # Ok::<(), lifelike::TopologyError>(())
    /// ```
    #[inline]
    pub fn resolve(&self, x: i64, y: i64) -> Option<(i64, i64)> {
        let along = |at: i64, side: Option<u32>| match side.map(i64::from) {
            Some(side) if !(0..side).contains(&at) => {
                (self.surface == Surface::Torus).then(|| at.rem_euclid(side))
            }
            _ => Some(at),
        };
        along(x, self.width()).zip(along(y, self.height()))
    }
}

impl Default for Topology {
    fn default() -> Self {
        Self::plane()
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.surface {
            Surface::Plane => return f.pad(""),
            Surface::Box => 'P',
            Surface::Torus => 'T',
        };
        let (width, height) = (self.width().unwrap_or(0), self.height().unwrap_or(0));
        f.pad(&format!(":{letter}{width},{height}"))
    }
}
