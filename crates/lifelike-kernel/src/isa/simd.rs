//! [`Isa`] for the instruction sets of `fearless_simd`.

use fearless_simd::{
    Bytes, Simd, SimdBase, SimdCombine, SimdMask, SimdSplit, u8x32, u32x8, u64x2, u64x4, u64x8,
};

use super::{BlockIsa, Isa, Vector};

impl<S: Simd> Vector for u64x2<S> {}
impl<S: Simd> Vector for u64x4<S> {}
impl<S: Simd> Vector for u64x8<S> {}

/// An instruction set held to 256-bit vectors: pairs of narrower ones, or halves of wider ones.
#[derive(Clone, Copy)]
pub(crate) struct Block<S>(S);

/// Without an aligned local, the compiler spills vectors to slots that may straddle cache lines.
#[inline(always)]
fn align_stack() {
    #[repr(align(64))]
    struct Aligned(#[expect(dead_code)] u8);
    core::hint::black_box(&mut Aligned(0));
}

/// Implements [`Isa`] for a token with vectors of `$lanes` words, and for its [`Block`].
/// Eight words means AVX-512, which has three-input gates.
macro_rules! isa {
    ($simd:ty, $vector:ident, $lanes:literal $(, $ternary:ident, $block_ternary:ident)?) => {
        isa! { @impl $simd, $simd, |isa| isa, $vector, $lanes, $lanes == 8 $(, $ternary)? }
        isa! { @impl Block<$simd>, $simd, |isa| isa.0, u64x4, 4, $lanes == 8 $(, $block_ternary)? }
    };
    (@impl $isa:ty, $simd:ty, |$this:ident| $token:expr, $vector:ident, $lanes:literal, $is_ternary:expr $(, $ternary:ident)?) => {
        impl Isa for $isa {
            type V = $vector<$simd>;
            type Block = Block<$simd>;
            const LANES: usize = $lanes;
            const TERNARY: bool = $is_ternary;
            $(
                #[inline(always)]
                fn ternary<const TABLE: i32>(self, a: Self::V, b: Self::V, c: Self::V) -> Self::V {
                    $ternary::<TABLE>(self, a, b, c)
                }
            )?

            #[inline(always)]
            fn enter<R>(self, work: impl FnOnce() -> R) -> R {
                // The wider sets already get a function of their own, for their target features.
                if <$simd as Isa>::LANES == 2 {
                    crate::isa::outlined(|| self.block().0.vectorize(work))
                } else {
                    self.block().0.vectorize(
                        #[inline(always)]
                        || {
                            crate::isa::simd::align_stack();
                            work()
                        },
                    )
                }
            }
            #[inline(always)]
            fn block(self) -> Self::Block {
                let $this = self;
                Block($token)
            }
            #[inline(always)]
            fn splat(self, word: u64) -> Self::V {
                SimdBase::splat(self.block().0, word)
            }
            #[inline(always)]
            fn load(self, words: &[u64]) -> Self::V {
                SimdBase::from_slice(self.block().0, &words[..$lanes])
            }
            #[inline(always)]
            fn store(self, vector: Self::V, words: &mut [u64]) {
                vector.store_slice(&mut words[..$lanes]);
            }
            #[inline(always)]
            fn previous_lanes(self, before: Self::V, vector: Self::V) -> Self::V {
                before.slide::<{ $lanes - 1 }>(vector)
            }
            #[inline(always)]
            fn next_lanes(self, vector: Self::V, after: Self::V) -> Self::V {
                vector.slide::<1>(after)
            }
        }
    };
}

/// Transposes the square of rows in the low halves of four vectors, and that in the high halves.
#[inline(always)]
fn transpose_in_halves<S: Simd>([a, b, c, d]: [u64x4<S>; 4]) -> [u64x4<S>; 4] {
    let ([a, c], [b, d]) = (zip_in_halves(a, c), zip_in_halves(b, d));
    let ([a, b], [c, d]) = (zip_in_halves(a, b), zip_in_halves(c, d));
    [a, b, c, d]
}

/// The rows of two vectors in turn. AVX2 does this much faster within halves than across them.
#[inline(always)]
fn zip_in_halves<S: Simd>(first: u64x4<S>, second: u64x4<S>) -> [u64x4<S>; 2] {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = first.simd.level().as_avx2() {
        let [low, high] = x86::unpack(avx2, first.to_array(), second.to_array());
        return [
            u64x4::load_array(first.simd, low),
            u64x4::load_array(first.simd, high),
        ];
    }
    let (first, second) = (
        first.bitcast::<u32x8<S>>().split(),
        second.bitcast::<u32x8<S>>().split(),
    );
    let (low, high) = (first.0.interleave(second.0), first.1.interleave(second.1));
    [
        low.0.combine(high.0).bitcast(),
        low.1.combine(high.1).bitcast(),
    ]
}

/// The low halves of two vectors, and their high halves.
#[inline(always)]
fn zip_halves<S: Simd>(first: u64x4<S>, second: u64x4<S>) -> [u64x4<S>; 2] {
    let (first, second) = (first.split(), second.split());
    [first.0.combine(second.0), first.1.combine(second.1)]
}

impl<S: Simd> BlockIsa for Block<S>
where
    Self: Isa<V = u64x4<S>>,
{
    #[inline(always)]
    fn shuffle_rows(self, vector: Self::V, from: [usize; 8]) -> Self::V {
        let rows = vector.bitcast::<u32x8<S>>().to_array();
        let [a, b, c, d, e, f, g, h] = from;
        let rows = [
            rows[a], rows[b], rows[c], rows[d], rows[e], rows[f], rows[g], rows[h],
        ];
        u32x8::load_array(self.0, rows).bitcast()
    }
    #[inline(always)]
    fn shift_rows(self, vector: Self::V, left: u32, right: u32) -> Self::V {
        (vector.bitcast::<u32x8<S>>() << left >> right).bitcast()
    }
    #[inline(always)]
    fn transpose_rows(self, [a, b, c, d, e, f, g, h]: [Self::V; 8]) -> [Self::V; 8] {
        let [a, b, c, d] = transpose_in_halves([a, b, c, d]);
        let [e, f, g, h] = transpose_in_halves([e, f, g, h]);
        let ([a, e], [b, f]) = (zip_halves(a, e), zip_halves(b, f));
        let ([c, g], [d, h]) = (zip_halves(c, g), zip_halves(d, h));
        [a, b, c, d, e, f, g, h]
    }
    #[inline(always)]
    fn nonzero_bytes(self, vector: Self::V) -> u32 {
        !(vector.bitcast::<u8x32<S>>().simd_eq(0).to_bitmask() as u32)
    }
}

#[cfg(target_arch = "aarch64")]
isa!(fearless_simd::Neon, u64x2, 2);

#[cfg(target_arch = "wasm32")]
isa!(fearless_simd::WasmSimd128, u64x2, 2);

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    #[cfg(target_arch = "x86")]
    use core::arch::x86::{
        _mm256_ternarylogic_epi64, _mm256_unpackhi_epi32, _mm256_unpacklo_epi32,
        _mm512_ternarylogic_epi64,
    };
    #[cfg(target_arch = "x86_64")]
    use core::arch::x86_64::{
        _mm256_ternarylogic_epi64, _mm256_unpackhi_epi32, _mm256_unpacklo_epi32,
        _mm512_ternarylogic_epi64,
    };

    use fearless_simd::{Avx2, Avx512, SimdInto, Sse2};

    use super::{Block, Isa, Simd, SimdBase, u64x2, u64x4, u64x8};

    isa!(Sse2, u64x2, 2);
    isa!(Avx2, u64x4, 4);
    isa!(Avx512, u64x8, 8, ternary_512, block_ternary);

    fearless_simd::kernel! {
        #[inline(always)]
        fn ternary_512<const TABLE: i32>(
            simd: Avx512, a: u64x8<Avx512>, b: u64x8<Avx512>, c: u64x8<Avx512>
        ) -> u64x8<Avx512> {
            _mm512_ternarylogic_epi64::<TABLE>(a.into(), b.into(), c.into()).simd_into(simd)
        }
    }

    fearless_simd::kernel! {
        #[inline(always)]
        fn ternary_256<const TABLE: i32>(
            simd: Avx512, a: u64x4<Avx512>, b: u64x4<Avx512>, c: u64x4<Avx512>
        ) -> u64x4<Avx512> {
            _mm256_ternarylogic_epi64::<TABLE>(a.into(), b.into(), c.into()).simd_into(simd)
        }
    }

    fearless_simd::kernel! {
        #[inline(always)]
        pub(super) fn unpack(simd: Avx2, first: [u64; 4], second: [u64; 4]) -> [[u64; 4]; 2] {
            let first = u64x4::load_array(simd, first).into();
            let second = u64x4::load_array(simd, second).into();
            let low: u64x4<Avx2> = _mm256_unpacklo_epi32(first, second).simd_into(simd);
            let high: u64x4<Avx2> = _mm256_unpackhi_epi32(first, second).simd_into(simd);
            [low.to_array(), high.to_array()]
        }
    }

    #[inline(always)]
    fn block_ternary<const TABLE: i32>(
        isa: Block<Avx512>,
        a: u64x4<Avx512>,
        b: u64x4<Avx512>,
        c: u64x4<Avx512>,
    ) -> u64x4<Avx512> {
        ternary_256::<TABLE>(isa.0, a, b, c)
    }

    // AVX-512's width and circuits on SSE4.2, so that processors without AVX-512 test them too.
    #[cfg(test)]
    isa!(fearless_simd::Sse4_2, u64x8, 8);
}
