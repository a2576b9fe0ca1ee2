//! What a pattern is and what becomes of it, for the lifelike crate.

#![no_std]
