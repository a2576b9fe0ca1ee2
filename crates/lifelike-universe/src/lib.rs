//! The `Universe` of the `lifelike` crate, which re-exports what users need of it.

mod engine;
mod hashlife;
mod tiles;
