//! Between bit planes and a byte for each cell, 64 cells at a time.
//!
//! Whatever runs inside `dispatch!` is `#[inline(always)]`, so that it is compiled for each
//! instruction set.

use fearless_simd::{Level, mask8x64, prelude::*, u8x64};
use lifelike_kernel::MAX_PLANES;

use crate::Grid;

/// Byte `i` of a row's cells is byte `i ^ FIRST_BYTE` of its words in memory.
pub(crate) const FIRST_BYTE: usize = if cfg!(target_endian = "big") { 7 } else { 0 };

/// The processor's best instruction set, or without `std` the build's.
#[inline]
pub(crate) fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Lane `i` is `value` if bit `i` is set, and otherwise 0.
#[inline(always)]
pub(crate) fn spread<S: Simd>(simd: S, bits: u64, value: u8) -> u8x64<S> {
    mask8x64::from_bitmask(simd, bits).select(u8x64::splat(simd, value), u8x64::splat(simd, 0))
}

/// Bit `i` is set if lane `i` is not 0.
#[inline(always)]
pub(crate) fn nonzero<S: Simd>(simd: S, lanes: u8x64<S>) -> u64 {
    !lanes.simd_eq(u8x64::splat(simd, 0)).to_bitmask()
}

/// Fills `out` with `chunk(0)`, `chunk(1)` and so on. The last chunk may be cut short.
#[inline(always)]
pub(crate) fn write_chunks<T: Copy, const N: usize>(
    out: &mut [T],
    chunk: impl Fn(usize) -> [T; N],
) {
    let (whole, rest) = out.as_chunks_mut();
    for (at, out) in whole.iter_mut().enumerate() {
        *out = chunk(at);
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&chunk(whole.len())[..rest.len()]);
    }
}

/// Elements `N * at` onwards of `bytes`, with zeros past its end.
#[inline(always)]
pub(crate) fn read_chunk<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    let (whole, rest) = bytes.as_chunks();
    match whole.get(at) {
        Some(chunk) => *chunk,
        None => {
            let mut padded = [0; N];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        }
    }
}

/// A grid's bit planes, each as one slice.
pub(crate) struct Planes<'a> {
    words: [&'a [u64]; MAX_PLANES],
    count: usize,
}

impl<'a> Planes<'a> {
    pub(crate) fn of(grid: &'a Grid) -> Self {
        let mut words = [&[][..]; MAX_PLANES];
        for (words, plane) in words.iter_mut().zip(grid.planes()) {
            *words = plane.words();
        }
        let count = 1 + grid.ages.len();
        Self { words, count }
    }

    /// The states of the 64 cells in word `at`.
    #[inline(always)]
    pub(crate) fn states<S: Simd>(&self, simd: S, at: usize) -> [u8; 64] {
        let mut states = spread(simd, self.words[0][at], 1);
        for (place, digit) in self.words[1..self.count].iter().enumerate() {
            states += spread(simd, digit[at], 1 << place);
        }
        states.into()
    }
}
