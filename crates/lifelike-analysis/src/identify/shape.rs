//! The size and symmetry of a periodic pattern on the plane.

use alloc::vec::Vec;

use lifelike_cells::{Rect, Symmetry};
use lifelike_rule::Topology;
use lifelike_universe::Universe;

use crate::{AnalysisError, Cycle, symmetry};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shape {
    pub(super) size: (u64, u64),
    pub(super) modulus: u64,
    pub(super) symmetries: Vec<Symmetry>,
}

impl Shape {
    pub(super) fn of(start: &Universe, cycle: Cycle) -> Result<Option<Self>, AnalysisError> {
        if start.topology() != Topology::plane() {
            return Ok(None);
        }
        let (mut universe, first) = (start.clone(), start.to_pattern()?);
        let mut symmetries = symmetry::of_rule(start.rule());
        let images: Vec<_> = symmetries
            .iter()
            .map(|&way| first.transformed(way))
            .collect();
        // A phase hands its symmetries on to the next, so round a cycle all have the same.
        let mut is_kept = images.iter().map(|image| *image == first);
        symmetries.retain(|_| is_kept.next() == Some(true));

        let (mut modulus, mut size, mut all) = (None, (0, 0), None::<Rect>);
        for generation in 1..=cycle.period {
            universe.step()?;
            if let Some(mut bounds) = universe.bounding_box()? {
                if cycle.shift == (0, 0) {
                    bounds = *all.insert(all.map_or(bounds, |all| all.union(bounds)));
                }
                size = (size.0.max(bounds.width()), size.1.max(bounds.height()));
            }
            if modulus.is_none()
                && cycle.period.is_multiple_of(generation)
                && universe.background() == start.background()
            {
                let phase = universe.to_pattern()?;
                modulus =
                    (images.iter().any(|image| image.same_shape(&phase))).then_some(generation);
            }
        }
        let modulus = modulus.unwrap_or(cycle.period);
        Ok(Some(Self {
            size,
            modulus,
            symmetries,
        }))
    }

    /// The group's usual name.
    pub(super) fn group(&self) -> &'static str {
        let has = |symmetry| self.symmetries.contains(&symmetry);
        let is_upright = has(Symmetry::FlipLeftRight) || has(Symmetry::FlipTopBottom);
        let is_slanted = has(Symmetry::FlipDiagonal) || has(Symmetry::FlipAntidiagonal);
        match (is_upright, is_slanted, self.symmetries.len()) {
            (true, true, _) => "D8",
            (true, false, 2) => "D2_+",
            (true, false, _) => "D4_+",
            (false, true, 2) => "D2_x",
            (false, true, _) => "D4_x",
            (false, false, 1) => "C1",
            (false, false, 2) => "C2",
            (false, false, _) => "C4",
        }
    }
}
