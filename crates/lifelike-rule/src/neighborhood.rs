//! Which cells count as neighbours.

use crate::table::{NE, NW, RING, SE, SW};

/// The cells around a cell that its [`Rule`](crate::Rule) looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Neighborhood {
    /// All eight cells, as in Life.
    Moore,
    /// The four cells that share a side. Written `V`.
    VonNeumann,
    /// All but north-east and south-west: a hexagonal grid, sheared onto a square one. Written `H`.
    Hexagonal,
}

impl Neighborhood {
    /// The neighbours' places relative to the cell, as (x, y) with y downwards, in reading order.
    ///
    /// ```
    /// # use lifelike_rule::Neighborhood;
    /// assert_eq!(Neighborhood::VonNeumann.offsets(), [(0, -1), (-1, 0), (1, 0), (0, 1)]);
    /// ```
    #[rustfmt::skip]
    pub const fn offsets(self) -> &'static [(i64, i64)] {
        match self {
            Self::Moore => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
            Self::VonNeumann => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
            Self::Hexagonal => &[(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
        }
    }

    pub(crate) const fn size(self) -> u8 {
        self.offsets().len() as u8
    }

    /// The neighbours' bits in a block.
    pub(crate) const fn mask(self) -> u16 {
        match self {
            Self::Moore => RING,
            Self::VonNeumann => RING & !(NW | NE | SW | SE),
            Self::Hexagonal => RING & !(NE | SW),
        }
    }

    /// How many of a block's live cells are neighbours.
    #[inline]
    pub(crate) const fn count(self, block: u16) -> u32 {
        (block & self.mask()).count_ones()
    }

    pub(crate) const fn suffix(self) -> &'static str {
        match self {
            Self::Moore => "",
            Self::VonNeumann => "V",
            Self::Hexagonal => "H",
        }
    }
}
