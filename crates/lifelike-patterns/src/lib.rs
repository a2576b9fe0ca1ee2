//! The pattern zoo and file formats of the lifelike crate.

#![no_std]
