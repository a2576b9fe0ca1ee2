//! The zoo's names for patterns.

mod aperiodic;

use lifelike_patterns::zoo::{self, Entry};
use lifelike_rule::Rule;

pub(crate) use aperiodic::of_aperiodic;

/// The name of the still life, oscillator or spaceship that has this apgcode under this rule.
pub fn of(rule: &Rule, apgcode: &str) -> Option<&'static str> {
    zoo::find_apgcode(rule, apgcode).map(Entry::name)
}
