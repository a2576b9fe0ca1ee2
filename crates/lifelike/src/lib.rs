//! Conway's Game of Life and every life-like rule: easy, exact and fast.

#![no_std]

pub use lifelike_analysis::{Cycle, CycleError, Kind, World, period_and_shift};
pub use lifelike_cells::{
    Cells, Count, CountError, Pattern, Point, Rect, Snapshot, SnapshotError, Symmetry,
    TranslateError, Warning,
};
pub use lifelike_grid::{Grid, GridError, Seed};
pub use lifelike_patterns::zoo;
pub use lifelike_patterns::{ParseError, ParseErrorKind, WriteError, rle};
pub use lifelike_rule::{
    NeighborCountError, Rule, RuleError, RuleErrorKind, RuleSpec, Surface, Topology, TopologyError,
};
