//! Sorting tiles by the parts to compute, since a bundle is as high as the tallest block in it.

use super::{Awake, PARTS};

/// Tiles are sorted in runs of so many.
pub(super) const CHUNK: usize = 128;

/// The rows to compute, indexed by the 3-bit set of parts: 8 for each part from its first to its last.
const HEIGHTS: [u32; 8] = [8, 8, 8, 16, 8, 24, 16, 24];

/// An awake tile, with its place in the run.
#[derive(Clone, Copy, Default)]
pub(super) struct Member {
    tile: Awake,
    index: u32,
}

impl Member {
    #[inline(always)]
    pub(super) fn number(self) -> u32 {
        self.tile.number()
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.index as usize
    }

    /// How many parts it needs.
    #[inline(always)]
    pub(super) fn parts(self) -> usize {
        height(self.tile) as usize / 8
    }

    /// The first of its parts, in a bundle that computes `COUNT`.
    #[inline(always)]
    pub(super) fn first<const COUNT: usize>(self) -> usize {
        match COUNT {
            PARTS => 0,
            1 => usize::from(self.tile.parts() >> 1).min(PARTS - 1),
            _ => usize::from(self.tile.parts() & 1 == 0),
        }
    }
}

#[inline(always)]
fn height(tile: Awake) -> u32 {
    HEIGHTS[usize::from(tile.parts())]
}

pub(super) struct Order([Member; CHUNK]);

impl Order {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([Member::default(); CHUNK])
    }

    /// Tallest first. This is a counting sort whose counters are the bytes of one integer, so a
    /// height, in bits, is also the place of its counter. With two tiles of 24 rows, one of 16 and
    /// four of 8, `counts` is `0x02_01_04_00`, and `places` has their first indices: `0x00_02_03_..`.
    #[inline(always)]
    pub(super) fn sort(&mut self, run: &[Awake]) -> &[Member] {
        let mut counts = 0u32;
        for &tile in run {
            counts += 1 << height(tile);
        }
        let mut places = (counts >> 8) + (counts >> 16);
        for (&tile, index) in run.iter().zip(0..) {
            self.0[(places >> height(tile)) as usize % CHUNK] = Member { tile, index };
            places += 1 << height(tile);
        }
        &self.0[..run.len()]
    }
}
