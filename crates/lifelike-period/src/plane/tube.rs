//! The cells of a tube, split into what they are and where they are.
//!
//! The occupied lines that run along the tube, each with the gap to the next, form a necklace that
//! no movement changes. So the cost follows the cells, however wide or long the tube is.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::hash::{BuildHasher, BuildHasherDefault};
use std::hash::DefaultHasher;

use lifelike_cells::Snapshot;
use lifelike_rule::{Surface, Topology};
use lifelike_universe::UniverseError;

use crate::CycleError;
use crate::necklace::Necklace;
use crate::shift::{Shift, shortest};

/// One line of cells along the tube: (distance from the pattern's first end, state) for each cell,
/// and then the distance round the tube to the next line that has cells.
type Line = (Vec<(u64, u8)>, i64);

pub(super) struct Tube {
    is_upright: bool,
    lines: Necklace<Line>,
    /// A point that moves with the cells, as (along, around).
    anchor: (i64, i64),
    /// The least turn that leaves the cells unchanged.
    symmetry: i64,
}

impl Tube {
    /// `None` if there are no cells, or if the world is not a tube whose edges are joined.
    pub(super) fn of(snapshot: &Snapshot) -> Result<Option<Self>, CycleError> {
        let Some((length_around, is_upright)) = circumference(snapshot.topology()) else {
            return Ok(None);
        };
        let pattern = snapshot.pattern().map_err(UniverseError::from)?;
        let Some(bounds) = pattern.bounding_box() else {
            return Ok(None);
        };
        let (end, _) = orient(is_upright, (bounds.left(), bounds.top()));
        let mut cells = BTreeMap::<i64, Vec<_>>::new();
        for (cell, state) in pattern.states() {
            let (along, around) = orient(is_upright, (cell.x, cell.y));
            let line = cells.entry(around).or_default();
            line.push((along.abs_diff(end), state));
        }
        let mut places: Vec<i64> = cells.keys().copied().collect();
        let count = cells.len();
        places.push(places[0] + length_around);
        let gaps = places.windows(2).map(|pair| pair[1] - pair[0]);
        let lines = Necklace::new(cells.into_values().zip(gaps).collect());
        Ok(Some(Self {
            is_upright,
            anchor: (end, places[lines.start]),
            symmetry: length_around / (count / lines.period) as i64,
            lines,
        }))
    }

    pub(super) fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.lines.beads())
    }

    /// The shortest shift that takes these cells to the other's.
    pub(super) fn shift_onto(&self, other: &Self) -> Option<Shift> {
        let along = other.anchor.0.checked_sub(self.anchor.0)?;
        let around = shortest(other.anchor.1 - self.anchor.1, self.symmetry);
        (self.lines == other.lines).then(|| orient(self.is_upright, (along, around)))
    }

    /// The least multiple of a period whose shift round the tube is no faster than light, with that
    /// shift.
    pub(super) fn slow_down(&self, period: u64, shift: Shift) -> Option<(u64, Shift)> {
        let (along, around) = orient(self.is_upright, shift);
        let turn = |laps: i64| shortest(around * laps, self.symmetry);
        // No turn is longer than half the symmetry, so nothing here overflows.
        let laps = (1..).find(|&laps| turn(laps).unsigned_abs() <= period * laps as u64)?;
        let shift = orient(self.is_upright, (along.checked_mul(laps)?, turn(laps)));
        Some((period * laps as u64, shift))
    }
}

/// The circumference of a tube whose edges are joined, and whether it runs from top to bottom.
pub(super) fn circumference(topology: Topology) -> Option<(i64, bool)> {
    match (topology.surface(), topology.width(), topology.height()) {
        (Surface::Torus, Some(width), None) => Some((width.into(), true)),
        (Surface::Torus, None, Some(height)) => Some((height.into(), false)),
        _ => None,
    }
}

/// Turns (x, y) into (along, around), and back.
fn orient(is_upright: bool, (a, b): (i64, i64)) -> (i64, i64) {
    if is_upright { (b, a) } else { (a, b) }
}
