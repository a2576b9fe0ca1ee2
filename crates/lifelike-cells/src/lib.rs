//! Cells as values: points, patterns and snapshots, for the lifelike crate.

#![no_std]
