//! Four plain `u64`s standing in for a 256-bit vector.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{BlockIsa, Isa, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Quad([u64; 4]);

macro_rules! lane_by_lane {
    ($($operator:ident<$other:ty> $method:ident: |$a:ident, $b:ident, $lane:ident| $result:expr;)+) => {$(
        impl $operator<$other> for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $other) -> Self {
                let $a = self.0;
                Self(from_fn(|$lane| $result))
            }
        }
    )+};
}

lane_by_lane! {
    BitAnd<Quad> bitand: |a, b, i| a[i] & b.0[i];
    BitOr<Quad> bitor: |a, b, i| a[i] | b.0[i];
    BitXor<Quad> bitxor: |a, b, i| a[i] ^ b.0[i];
    Shl<Quad> shl: |a, b, i| a[i] << b.0[i];
    Shr<Quad> shr: |a, b, i| a[i] >> b.0[i];
    Shl<u32> shl: |a, b, i| a[i] << b;
    Shr<u32> shr: |a, b, i| a[i] >> b;
}

impl Not for Quad {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; 4])
    }
}

impl Vector for Quad {}

impl Quad {
    #[inline(always)]
    fn row(self, index: usize) -> u32 {
        (self.0[index / 2] >> (index % 2 * 32)) as u32
    }

    #[inline(always)]
    fn from_rows(row: impl Fn(usize) -> u32) -> Self {
        Self(from_fn(|i| {
            u64::from(row(2 * i)) | u64::from(row(2 * i + 1)) << 32
        }))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Quads;

impl Isa for Quads {
    type V = Quad;
    type Block = Self;
    const LANES: usize = 4;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        super::outlined(work)
    }
    #[inline(always)]
    fn block(self) -> Self {
        self
    }
    #[inline(always)]
    fn splat(self, word: u64) -> Quad {
        Quad([word; 4])
    }
    #[inline(always)]
    fn load(self, words: &[u64]) -> Quad {
        Quad(from_fn(|i| words[i]))
    }
    #[inline(always)]
    fn store(self, vector: Quad, words: &mut [u64]) {
        words[..4].copy_from_slice(&vector.0);
    }
    #[inline(always)]
    fn previous_lanes(self, before: Quad, Quad([a, b, c, _]): Quad) -> Quad {
        Quad([before.0[3], a, b, c])
    }
    #[inline(always)]
    fn next_lanes(self, Quad([_, b, c, d]): Quad, after: Quad) -> Quad {
        Quad([b, c, d, after.0[0]])
    }
}

impl BlockIsa for Quads {
    #[inline(always)]
    fn shuffle_rows(self, vector: Quad, from: [usize; 8]) -> Quad {
        Quad::from_rows(|i| vector.row(from[i]))
    }
    #[inline(always)]
    fn shift_rows(self, vector: Quad, left: u32, right: u32) -> Quad {
        Quad::from_rows(|i| vector.row(i) << left >> right)
    }
    #[inline(always)]
    fn transpose_rows(self, vectors: [Quad; 8]) -> [Quad; 8] {
        from_fn(|i| Quad::from_rows(|j| vectors[j].row(i)))
    }
    #[inline(always)]
    fn nonzero_bytes(self, vector: Quad) -> u32 {
        (0..32)
            .map(|i| u32::from((vector.0[i / 8] >> (i % 8 * 8)) as u8 != 0) << i)
            .sum()
    }
}
