//! A transition written out in full.
//!
//! A *block* is a cell and the eight around it, as nine bits in reading order: north-west is
//! bit 8 and south-east is bit 0.

use crate::Neighborhood;

pub(crate) const NW: u16 = 1 << 8;
pub(crate) const N: u16 = 1 << 7;
pub(crate) const NE: u16 = 1 << 6;
pub(crate) const W: u16 = 1 << 5;
pub(crate) const CENTER: u16 = 1 << 4;
pub(crate) const E: u16 = 1 << 3;
pub(crate) const SW: u16 = 1 << 2;
pub(crate) const S: u16 = 1 << 1;
pub(crate) const SE: u16 = 1;
pub(crate) const RING: u16 = NW | N | NE | W | E | SW | S | SE;
pub(crate) const BLOCKS: u16 = 512;

/// The bit of the cell at this offset from the centre, each part of which is from -1 to 1.
#[inline]
pub(crate) const fn bit_at(x: i64, y: i64) -> u16 {
    1 << (4 - x - 3 * y)
}

/// For each block, whether its centre is alive next.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Table([u32; BLOCKS as usize / 32]);

impl Table {
    /// The table in which exactly these blocks give a live cell.
    pub(crate) fn new(live: impl IntoIterator<Item = u16>) -> Self {
        let mut table = Self([0; _]);
        for block in live {
            table.0[usize::from(block / 32)] |= 1 << (block % 32);
        }
        table
    }

    pub(crate) fn from_fn(mut is_alive_next: impl FnMut(u16) -> bool) -> Self {
        Self::new((0..BLOCKS).filter(|&block| is_alive_next(block)))
    }

    #[inline]
    pub(crate) fn get(&self, block: u16) -> bool {
        self.0[usize::from(block % BLOCKS / 32)] >> (block % 32) & 1 == 1
    }

    /// The birth and survival counts as bit masks, if counts decide everything.
    pub(crate) fn count_masks(&self, neighborhood: Neighborhood) -> Option<(u16, u16)> {
        // The counts seen with each outcome, by the centre's state.
        let mut seen = [[0u16; 2]; 2];
        for block in 0..BLOCKS {
            seen[usize::from(block & CENTER != 0)][usize::from(self.get(block))] |=
                1 << neighborhood.count(block);
        }
        let [[barren, birth], [death, survival]] = seen;
        (barren & birth == 0 && death & survival == 0).then_some((birth, survival))
    }
}
