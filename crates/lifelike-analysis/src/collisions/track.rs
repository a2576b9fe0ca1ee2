//! A periodic pattern's phases, where it would be at any time, and what it could touch.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use lifelike_cells::{Pattern, Rect, Symmetry};
use lifelike_rule::Rule;
use lifelike_universe::Universe;

use crate::{AnalysisError, period_and_shift};

/// How far to look for a pattern's period.
const MAX_PERIOD: u64 = 10_000;
/// The most cells in all of a pattern's phases together.
const MAX_CELLS: u64 = 1 << 18;
const MAX_SIDE: u64 = 1 << 12;

pub(super) type Vector = (i64, i64);

/// `from` plus `times` times `step`.
pub(super) fn along(from: Vector, times: i64, step: Vector) -> Vector {
    (from.0 + times * step.0, from.1 + times * step.1)
}

/// One period of a pattern, in place.
pub(super) struct Track {
    pub(super) phases: Vec<Phase>,
    pub(super) shift: Vector,
}

pub(super) struct Phase {
    pub(super) cells: Vec<Vector>,
    pub(super) bounds: Rect,
    /// Each cell with something alive in its 3 x 3 block, and that block as the rule reads it.
    pub(super) halo: Vec<(Vector, u16)>,
}

impl Track {
    /// `which` names the pattern in an error.
    pub(super) fn new(
        pattern: &Pattern,
        rule: &Rule,
        which: &'static str,
    ) -> Result<Self, AnalysisError> {
        let check_size = |phase: &Pattern, cells: u64| match phase.bounding_box() {
            Some(bounds) if cells > MAX_CELLS || bounds.width().max(bounds.height()) > MAX_SIDE => {
                Err(AnalysisError::TooManyCollisions)
            }
            _ => Ok(()),
        };
        check_size(pattern, pattern.population())?;
        let mut universe = Universe::new(rule.clone());
        universe.place(pattern, (0, 0))?;
        let cycle = period_and_shift(&universe, MAX_PERIOD).map_err(|cause| match cause {
            cause if cause.is_failure() => cause.into(),
            cause => AnalysisError::NotPeriodic { which, cause },
        })?;

        let (mut phases, mut cells) = (Vec::new(), 0);
        for _ in 0..cycle.period() {
            let phase = universe.to_pattern()?;
            cells += phase.population();
            check_size(&phase, cells)?;
            phases.push(Phase::new(phase.cells().map(Vector::from).collect()));
            universe.step()?;
        }
        let shift = cycle.shift();
        Ok(Self { phases, shift })
    }

    pub(super) fn turned(&self, turn: Symmetry) -> Self {
        let turned = |phase: &Phase| phase.cells.iter().map(|&(x, y)| turn.apply(x, y)).collect();
        Self {
            phases: self.phases.iter().map(turned).map(Phase::new).collect(),
            shift: turn.apply(self.shift.0, self.shift.1),
        }
    }

    pub(super) fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    /// The phase's number at any time, even a negative one, and how far that phase has moved.
    pub(super) fn at(&self, time: i64) -> (usize, Vector) {
        let moved = along((0, 0), time.div_euclid(self.period()), self.shift);
        (time.rem_euclid(self.period()) as usize, moved)
    }

    pub(super) fn halo_size(&self) -> u64 {
        self.phases
            .iter()
            .map(|phase| phase.halo.len() as u64)
            .sum()
    }
}

impl Phase {
    /// There is at least one cell, since the pattern is periodic.
    fn new(cells: Vec<Vector>) -> Self {
        let mut blocks = BTreeMap::<Vector, u16>::new();
        let mut bounds = Rect::from_corners(cells[0], cells[0]);
        for &(x, y) in &cells {
            bounds = bounds.union(Rect::from_corners((x, y), (x, y)));
            // Bit 0 is a block's south-east cell, so the block lies to the north-west.
            for bit in 0..9 {
                *blocks
                    .entry((x + bit % 3 - 1, y + bit / 3 - 1))
                    .or_default() |= 1 << bit;
            }
        }
        let halo = blocks.into_iter().collect();
        Self {
            cells,
            bounds,
            halo,
        }
    }
}
