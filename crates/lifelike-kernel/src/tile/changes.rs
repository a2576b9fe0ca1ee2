//! What a step changed, and so what the next one must compute.
//!
//! A tile has three *parts* of eight rows each. A set of parts is three bits, the top part lowest.

use super::Parity;

pub(super) const PARTS: usize = 3;
/// Every part of a tile.
pub const WHOLE: u8 = 0b111;

/// A tile to compute: its number, below 2^29, and the parts that may differ from what is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Awake(pub u32);

impl Awake {
    /// More than any tile's number.
    pub const NUMBERS: u32 = 1 << (32 - PARTS);

    /// The number is in the high bits, so adding such values adds their numbers.
    #[inline(always)]
    pub const fn new(number: u32, parts: u8) -> Self {
        Self(number << PARTS | parts as u32)
    }

    /// The tile's number.
    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0 >> PARTS
    }

    /// The set of parts.
    #[inline(always)]
    pub fn parts(self) -> u8 {
        self.0 as u8 & WHOLE
    }
}

/// How a step changed a tile, as two sets of parts.
///
/// ```text
/// bits 0 to 2   the parts in which any cell changed
/// bits 3 to 5   those in which one of the eight columns did that the horizontal neighbour reads
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes(pub(super) u8);

impl Changes {
    /// The tile is as it was.
    pub const NONE: Self = Self(0);
    /// Any cell may have changed.
    pub const ALL: Self = Self(WHOLE << PARTS | WHOLE);
    /// More than any [`Self::index`].
    pub const COUNT: usize = 1 << (2 * PARTS);

    /// The inverse of [`Self::index`].
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// For look-up in a table.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// For a tile that a step from this lattice wrote, the parts that the next step must compute:
    /// at its own place, and at the horizontal, the vertical and the diagonal neighbour that it read.
    pub const fn readers(self, from: Parity) -> [u8; 4] {
        let (own, beside) = (self.0 & WHOLE, self.0 >> PARTS);
        match from {
            Parity::Even => [
                (own | own << 1) & WHOLE,
                (beside | beside << 1) & WHOLE,
                own >> 2,
                beside >> 2,
            ],
            Parity::Odd => [
                own | own >> 1,
                beside | beside >> 1,
                own << 2 & WHOLE,
                beside << 2 & WHOLE,
            ],
        }
    }
}
