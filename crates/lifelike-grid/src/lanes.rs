//! Between bit planes and a byte for each cell, 64 cells at a time.
//!
//! Whatever runs inside `dispatch!` is `#[inline(always)]`, so that it is compiled for each
//! instruction set.

use fearless_simd::{Level, mask8x64, prelude::*, u8x64};
use lifelike_kernel::MAX_PLANES;

use crate::Grid;

/// The processor's best instruction set, or without `std` the build's.
#[inline]
pub(crate) fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Lane `i` is `value` if bit `i` is set, and otherwise 0.
#[inline(always)]
pub(crate) fn spread<S: Simd>(simd: S, bits: u64, value: u8) -> u8x64<S> {
    let (ones, zeros) = (u8x64::splat(simd, 0xff), u8x64::splat(simd, 0));
    mask8x64::from_bitmask(simd, bits).select(ones, zeros) & value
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

    /// Writes the states of the cells from word `start` on, until `out` is full.
    #[inline(always)]
    pub(crate) fn write_states<S: Simd>(&self, simd: S, start: usize, out: &mut [u8]) {
        // A constant count unrolls the loop over the planes.
        match self.count {
            1 => self.add_planes(simd, 1, start, out),
            2 => self.add_planes(simd, 2, start, out),
            3 => self.add_planes(simd, 3, start, out),
            count => self.add_planes(simd, count, start, out),
        }
    }

    #[inline(always)]
    fn add_planes<S: Simd>(&self, simd: S, count: usize, start: usize, out: &mut [u8]) {
        let mut rows = [&[][..]; MAX_PLANES];
        for (row, words) in rows[..count].iter_mut().zip(&self.words) {
            *row = &words[start..][..out.len().div_ceil(64)];
        }
        write_chunks::<_, 64>(
            out,
            #[inline(always)]
            |at| {
                let mut states = spread(simd, rows[0][at], 1);
                for (place, digit) in rows[1..count].iter().enumerate() {
                    states += spread(simd, digit[at], 1 << place);
                }
                states.into()
            },
        );
    }
}
