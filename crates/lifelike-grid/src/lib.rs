//! The bounded, dense grid of the lifelike crate.

#![no_std]
