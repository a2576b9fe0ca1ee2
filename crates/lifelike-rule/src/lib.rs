//! Rules, bounded grids and their strings, for the lifelike crate.

#![no_std]
