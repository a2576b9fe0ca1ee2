//! Finding an entry by name or apgcode, and the nearest name when there is none.

use alloc::string::String;

use lifelike_rule::Rule;

use super::spelling::{key, remoteness};
use super::{Entry, ZooError, all};

/// The entry with this name or alias. Case, spaces and punctuation don't matter.
///
/// ```
/// # use lifelike_patterns::zoo;
/// assert_eq!(zoo::find("koks_galaxy")?.name(), "Kok's galaxy");
/// assert_eq!(zoo::find("fishhook")?.name(), "Eater 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is none. The error suggests the nearest name.
pub fn find(name: &str) -> Result<&'static Entry, ZooError> {
    let wanted: String = key(name).collect();
    all()
        .find(|entry| entry.names().any(|known| key(known).eq(wanted.chars())))
        .ok_or_else(|| ZooError::no_pattern(name, nearest(&wanted)))
}

/// The still life, oscillator or spaceship that has this canonical apgcode under this rule.
///
/// ```
/// # use lifelike_patterns::{Rule, zoo};
/// let entry = zoo::find_apgcode(&Rule::life(), "xq4_153");
/// assert_eq!(entry.map(|entry| entry.name()), Some("Glider"));
/// ```
pub fn find_apgcode(rule: &Rule, apgcode: &str) -> Option<&'static Entry> {
    all().find(|entry| entry.apgcode() == Some(apgcode) && entry.rule() == *rule)
}

fn nearest(typed: &str) -> Option<&'static str> {
    all()
        .flat_map(|entry| {
            entry
                .names()
                .filter_map(|known| Some((remoteness(typed, known)?, entry.name())))
        })
        .min_by_key(|&(remoteness, _)| remoteness)
        .map(|(_, name)| name)
}
