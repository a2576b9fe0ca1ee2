//! What the kernel needs from an instruction set.
//!
//! Whatever a real instruction set runs is `#[inline(always)]`, so that it compiles with the target
//! features of the [`Isa::enter`] call around it.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A vector of 64-bit lanes. Shifts stay within each lane.
pub(crate) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Shl<Self, Output = Self>
    + Shr<Self, Output = Self>
{
}

impl Vector for u64 {}

/// Proof that the processor has an instruction set, and the operations on its vectors.
pub(crate) trait Isa: Copy {
    type V: Vector;
    /// The same instruction set on 256-bit vectors, whatever its own width.
    type Block: BlockIsa;
    const LANES: usize;
    /// Whether any function of three inputs is one instruction.
    const TERNARY: bool = false;
    /// Whether it is the best that many processors in use have, and so worth the largest circuits.
    const IS_COMMON: bool = (Self::LANES >= 4 && !cfg!(unoptimized))
        || (Self::LANES == 2 && cfg!(target_arch = "aarch64"));

    /// Runs `work` with this instruction set enabled.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
    fn block(self) -> Self::Block;
    fn splat(self, word: u64) -> Self::V;
    /// Loads the first `LANES` words.
    fn load(self, words: &[u64]) -> Self::V;
    /// Stores to the first `LANES` words.
    fn store(self, vector: Self::V, words: &mut [u64]);
    /// Gives each lane the value of the one before it, and the first lane the last of `before`.
    fn previous_lanes(self, before: Self::V, vector: Self::V) -> Self::V;
    /// Gives each lane the value of the one after it, and the last lane the first of `after`.
    fn next_lanes(self, vector: Self::V, after: Self::V) -> Self::V;

    /// For each bit, entry `4a + 2b + c` of `TABLE`. Slow unless [`Self::TERNARY`].
    // Only emulated AVX-512 runs this body, and inlining it makes the tests slow to compile.
    #[inline(never)]
    fn ternary<const TABLE: i32>(self, a: Self::V, b: Self::V, c: Self::V) -> Self::V {
        let mut result = self.splat(0);
        for entry in (0..8).filter(|entry| TABLE >> entry & 1 == 1) {
            let literal = |input: Self::V, bit: i32| if entry & bit == 0 { !input } else { input };
            result = result | (literal(a, 4) & literal(b, 2) & literal(c, 1));
        }
        result
    }
}

/// An instruction set whose vectors are four words, each also seen as two 32-bit rows, low one first.
pub(crate) trait BlockIsa: Isa {
    /// Gives row i the value of row `from[i]`, which should be a constant.
    fn shuffle_rows(self, vector: Self::V, from: [usize; 8]) -> Self::V;
    /// Shifts each row left, then right, by less than 32.
    fn shift_rows(self, vector: Self::V, left: u32, right: u32) -> Self::V;
    /// Gives row j of vector i the value of row i of vector j.
    fn transpose_rows(self, vectors: [Self::V; 8]) -> [Self::V; 8];
    /// Bit i tells whether byte i, counting from the lowest, is not zero.
    fn nonzero_bytes(self, vector: Self::V) -> u32;
}

/// Work for any instruction set that needs no circuit.
pub(crate) trait PlainLoop {
    type Output;

    /// Must be `#[inline(always)]`, to compile with the instruction set enabled.
    fn run<I: Isa>(self, isa: I) -> Self::Output;
}

/// The truth tables of the three inputs of [`Isa::ternary`]: an expression in them is its table.
pub(crate) mod input {
    pub(crate) const A: i32 = 0xf0;
    pub(crate) const B: i32 = 0xcc;
    pub(crate) const C: i32 = 0xaa;
}

/// Keeps a job's large stack frame out of the dispatcher, which every call goes through.
#[inline(never)]
fn outlined<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Plain `u64`, which every processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scalar;

impl Isa for Scalar {
    type V = u64;
    type Block = quad::Quads;
    const LANES: usize = 1;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        outlined(work)
    }
    #[inline(always)]
    fn block(self) -> quad::Quads {
        quad::Quads
    }
    #[inline(always)]
    fn splat(self, word: u64) -> u64 {
        word
    }
    #[inline(always)]
    fn load(self, words: &[u64]) -> u64 {
        words[0]
    }
    #[inline(always)]
    fn store(self, vector: u64, words: &mut [u64]) {
        words[0] = vector;
    }
    #[inline(always)]
    fn previous_lanes(self, before: u64, _: u64) -> u64 {
        before
    }
    #[inline(always)]
    fn next_lanes(self, _: u64, after: u64) -> u64 {
        after
    }
}

#[cfg(all(
    not(unoptimized),
    any(
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "aarch64",
        all(target_arch = "wasm32", target_feature = "simd128")
    )
))]
pub(crate) mod simd;

mod quad;
