//! A rule in the form that the engines run. The `lifelike` crate does not export this.
//!
//! Under a Generations rule, "alive" here means state 1, and a dead centre state 0. For the
//! `History` and `Super` suffixes, see [`markers`](crate::markers).

use crate::rule::Transition;
use crate::table::CENTER;
use crate::{Neighborhood, Rule};

/// The birth and survival counts as bit masks, if the count of all eight neighbours decides
/// them: bit n stands for n live neighbours.
pub fn count_masks(rule: &Rule) -> Option<(u16, u16)> {
    rule.count_masks()
        .filter(|_| rule.neighborhood == Neighborhood::Moore)
}

/// Whether the centre of a 3 x 3 block is born or survives. Bits 8 to 0 are NW, N, NE, W, the
/// centre, E, SW, S and SE.
#[inline]
pub fn is_alive_next(rule: &Rule, block: u16) -> bool {
    match &rule.transition {
        Transition::Counts { birth, survival } => {
            let mask = if block & CENTER == 0 { birth } else { survival };
            mask >> rule.neighborhood.count(block) & 1 == 1
        }
        Transition::Isotropic(table) | Transition::Map(table) => table.get(block),
    }
}
