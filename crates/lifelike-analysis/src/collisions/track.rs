//! A periodic pattern's phases, where it would be at any time, and what it could touch.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use lifelike_cells::{Control, Pattern, Phases, Rect, Symmetry};
use lifelike_rule::Rule;

use crate::{AnalysisError, phases};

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
pub(super) type Track = Phases<Phase>;

pub(super) struct Phase {
    pub(super) cells: Vec<Vector>,
    pub(super) bounds: Rect,
    /// Each cell with something alive in its 3 x 3 block, and that block as the rule reads it.
    pub(super) halo: Vec<(Vector, u16)>,
}

/// `which` names the pattern in an error.
pub(super) fn new(
    pattern: &Pattern,
    rule: &Rule,
    which: &'static str,
    control: &mut Control<'_>,
) -> Result<Track, AnalysisError> {
    let is_small = |phases: &[Pattern]| {
        let mut boxes = phases.iter().filter_map(Pattern::bounding_box);
        phases.iter().map(Pattern::population).sum::<u64>() <= MAX_CELLS
            && boxes.all(|bounds| bounds.width().max(bounds.height()) <= MAX_SIDE)
    };
    let start = [pattern.normalized()];
    let phases = is_small(&start).then(|| phases(&(&start[0], rule), control.nested(MAX_PERIOD)));
    match phases {
        Some(Ok(phases)) if is_small(phases.as_slice()) => {
            let phase = |cells: &Pattern| Phase::new(cells.cells().map(Vector::from).collect());
            Ok(Track::new(
                phases.iter().map(phase).collect(),
                phases.shift(),
            ))
        }
        Some(Err(AnalysisError::Cycle(cause))) if !cause.is_failure() => {
            Err(AnalysisError::NotPeriodic { which, cause })
        }
        None | Some(Ok(_) | Err(AnalysisError::TooLarge { .. })) => {
            Err(AnalysisError::TooManyCollisions)
        }
        Some(Err(error)) => Err(error),
    }
}

pub(super) fn turned(track: &Track, turn: Symmetry) -> Track {
    let turned = |phase: &Phase| phase.cells.iter().map(|&(x, y)| turn.apply(x, y)).collect();
    Track::new(
        track.iter().map(turned).map(Phase::new).collect(),
        turn.apply(track.shift().0, track.shift().1),
    )
}

/// The phase's number at any time, even a negative one, and how far that phase has moved.
pub(super) fn at(track: &Track, time: i64) -> (usize, Vector) {
    let (_, [dx, dy]) = track.locate(time.into());
    (
        time.rem_euclid(track.period() as i64) as usize,
        (dx as i64, dy as i64),
    )
}

pub(super) fn halo_size(track: &Track) -> u64 {
    track.iter().map(|phase| phase.halo.len() as u64).sum()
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
