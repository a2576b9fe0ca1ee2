//! The zoo's names for patterns.

mod aperiodic;
mod table;

use lifelike_rule::Rule;

pub(crate) use aperiodic::of_aperiodic;
use table::NAMES;

/// The name of the still life, oscillator or spaceship that has this apgcode under this rule.
pub fn of(rule: &Rule, apgcode: &str) -> Option<&'static str> {
    let first = NAMES.partition_point(|&(code, ..)| code < apgcode);
    (NAMES[first..].iter())
        .take_while(|&&(code, ..)| code == apgcode)
        .find(|(_, home, _)| home.parse().as_ref() == Ok(rule))
        .map(|&(.., name)| name)
}
