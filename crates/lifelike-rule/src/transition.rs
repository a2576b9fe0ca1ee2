//! A rule in the form that the engines run. The `lifelike` crate does not export this.

use crate::Rule;

/// The birth and survival counts as bit masks: bit n stands for n live neighbours.
pub fn count_masks(rule: &Rule) -> (u16, u16) {
    (rule.birth, rule.survival)
}
