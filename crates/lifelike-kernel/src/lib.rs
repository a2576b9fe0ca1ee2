//! The bit-sliced SIMD kernel inside the lifelike crate.

#![no_std]
