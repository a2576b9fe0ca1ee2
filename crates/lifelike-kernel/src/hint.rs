//! What HashLife needs of memory that safe Rust lacks: hints for tables too large for the caches,
//! and a view of a table for several threads.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;

/// Starts to load the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the build has SSE, and a prefetch never faults, whatever the address.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}

/// Asks Linux to back a large, fresh allocation with huge pages, which saves most page faults and
/// TLB misses. Does nothing elsewhere, or without `std`.
pub fn prefer_huge_pages<T>(memory: &mut [MaybeUninit<T>]) {
    #[cfg(all(
        feature = "std",
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        not(miri)
    ))]
    if size_of_val(memory) >= 2 << 20 {
        use core::ffi::{c_int, c_void};
        const MADV_HUGEPAGE: c_int = 14;
        unsafe extern "C" {
            safe fn getpagesize() -> c_int;
            fn madvise(address: *mut c_void, length: usize, advice: c_int) -> c_int;
        }
        // Rounding outwards keeps the allocator's mapping in one piece, so it can still be resized.
        let start = memory.as_mut_ptr().cast::<c_void>();
        let slack = start.addr() % getpagesize() as usize;
        let (start, length) = (start.wrapping_byte_sub(slack), size_of_val(memory) + slack);
        // SAFETY: each of these pages holds part of `memory`, so it is mapped, and this advice
        // changes neither contents nor permissions. A refusal only costs speed.
        unsafe { madvise(start, length, MADV_HUGEPAGE) };
    }
    let _ = memory;
}

/// Views words as atomics, so that threads can share them while the borrow lasts.
#[cfg(target_has_atomic = "32")]
pub fn as_atomics(words: &mut [u32]) -> &[core::sync::atomic::AtomicU32] {
    use core::sync::atomic::AtomicU32;
    const { assert!(align_of::<AtomicU32>() == align_of::<u32>()) };
    // SAFETY: the types have the same size, alignment and valid values, and the exclusive borrow
    // rules out any other access.
    unsafe { core::slice::from_raw_parts(words.as_mut_ptr().cast(), words.len()) }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn atomics_write_through_to_their_words() {
        let mut words = [1, 2, 3];
        as_atomics(&mut words[1..])[1].store(7, core::sync::atomic::Ordering::Relaxed);
        assert_eq!(words, [1, 2, 7]);
    }

    #[test]
    fn hints_leave_memory_as_it_was() {
        for length in [0, 1, (2 << 20) - 1, 2 << 20, (3 << 20) + 5] {
            let mut bytes = Vec::from([7_u8; 3]);
            bytes.reserve_exact(length);
            prefer_huge_pages(bytes.spare_capacity_mut());
            bytes.resize(3 + length, 7);
            for offset in [-4096, 0, length as isize + 3, isize::MAX] {
                prefetch(bytes.as_ptr().wrapping_offset(offset));
            }
            prefetch(core::ptr::null::<u8>());
            assert!(bytes.iter().all(|&byte| byte == 7));
        }
    }
}
