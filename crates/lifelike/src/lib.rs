//! Conway's Game of Life and every life-like rule: easy, exact and fast.

#![no_std]
