//! [`Isa`] for the instruction sets of `fearless_simd`.

use fearless_simd::{Simd, SimdBase, u64x2, u64x4, u64x8};

use super::{Isa, Vector};

impl<S: Simd> Vector for u64x2<S> {}
impl<S: Simd> Vector for u64x4<S> {}
impl<S: Simd> Vector for u64x8<S> {}

macro_rules! isa {
    ($isa:ty, $vector:ty, $lanes:literal $($extra:item)*) => {
        impl Isa for $isa {
            type V = $vector;
            const LANES: usize = $lanes;
            $($extra)*

            #[inline(always)]
            fn enter<R>(self, work: impl FnOnce() -> R) -> R {
                self.vectorize(work)
            }
            #[inline(always)]
            fn splat(self, word: u64) -> Self::V {
                SimdBase::splat(self, word)
            }
            #[inline(always)]
            fn load(self, words: &[u64]) -> Self::V {
                SimdBase::from_slice(self, &words[..$lanes])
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

#[cfg(target_arch = "aarch64")]
isa!(fearless_simd::Neon, u64x2<Self>, 2);

#[cfg(target_arch = "wasm32")]
isa!(fearless_simd::WasmSimd128, u64x2<Self>, 2);

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    #[cfg(target_arch = "x86")]
    use core::arch::x86::{__m512i, _mm512_ternarylogic_epi64};
    #[cfg(target_arch = "x86_64")]
    use core::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};

    use fearless_simd::{Avx2, Avx512, SimdInto, Sse2};

    use super::{Isa, Simd, SimdBase, u64x2, u64x4, u64x8};

    isa!(Sse2, u64x2<Self>, 2);
    isa!(Avx2, u64x4<Self>, 4);
    isa! {
        Avx512, u64x8<Self>, 8

        const TERNARY: bool = true;

        #[inline(always)]
        fn ternary<const TABLE: i32>(self, a: Self::V, b: Self::V, c: Self::V) -> Self::V {
            ternary::<TABLE>(self, a.into(), b.into(), c.into()).simd_into(self)
        }
    }

    fearless_simd::kernel!(
        #[inline(always)]
        fn ternary<const TABLE: i32>(simd: Avx512, a: __m512i, b: __m512i, c: __m512i) -> __m512i {
            _mm512_ternarylogic_epi64::<TABLE>(a, b, c)
        }
    );

    // AVX-512's width and circuits on SSE4.2, so that processors without AVX-512 test them too.
    #[cfg(test)]
    isa! {
        fearless_simd::Sse4_2, u64x8<Self>, 8

        const TERNARY: bool = true;
    }
}
