//! The apgcode of a universe whose cycle is known.

use lifelike::{Cycle, Neighborhood, RuleSpec, Topology, Universe, apgcode};

use crate::failure::{Failure, Result};

/// The most cells, summed over the phases, that are turned every way to find the least code.
const MAX_CELLS: u64 = 1 << 22;

/// Refuses the worlds in which a code, read back in any orientation, would be another object.
pub(crate) fn check(spec: &RuleSpec) -> Result {
    let rule = spec.rule();
    let obstacle = if spec.topology() != Topology::plane() {
        "a bounded grid"
    } else if rule.states() > 2 {
        "more than two states"
    } else if rule.has_b0() {
        "a B0 rule's background"
    } else if rule.neighborhood() == Neighborhood::Hexagonal || rule.to_string().starts_with("MAP")
    {
        "an orientation, which hexagonal and MAP rules depend on"
    } else {
        return Ok(());
    };
    Err(Failure::new(format_args!(
        "an apgcode cannot hold {obstacle}"
    )))
}

pub(crate) fn of(universe: &Universe, cycle: Cycle) -> Result<String> {
    check(&universe.spec())?;
    let (mut universe, mut phases, mut cells) = (universe.clone(), Vec::new(), 0_u64);
    for _ in 0..cycle.period() {
        cells = cells.saturating_add(universe.population().to_u64().unwrap_or(u64::MAX));
        if cells > MAX_CELLS {
            return Err(Failure::new(format_args!(
                "the pattern's phases have over {MAX_CELLS} cells, too many for an apgcode"
            )));
        }
        phases.push(universe.to_pattern()?);
        universe.advance(1)?;
    }
    Ok(apgcode::to_string(&phases, cycle.shift())?)
}
