//! Saying what a settled pattern is.

use std::collections::BTreeMap;

use lifelike::{Grid, Kind, Object, identify};

pub(super) const NOTHING: &str = "died out";
/// Only patterns as small as this are looked up by name.
const MAX_NAMED_POPULATION: u64 = 512;
pub(super) const MAX_NAMED_PERIOD: u64 = 1024;
const KINDS_LISTED: usize = 8;

pub(super) fn of_grid(grid: &Grid, period: u64) -> String {
    match period {
        1 if grid.is_empty() => NOTHING.to_owned(),
        _ => name_of(grid, grid.population(), period.min(MAX_NAMED_PERIOD)).unwrap_or_else(|| {
            if period == 1 {
                "still life"
            } else {
                "oscillator"
            }
            .to_owned()
        }),
    }
}

/// What `identify` calls a small world, if it knows.
pub(super) fn name_of(world: &impl lifelike::World, population: u64, limit: u64) -> Option<String> {
    if population > MAX_NAMED_POPULATION {
        return None;
    }
    let identity = identify(world, limit).ok()?;
    Some(match (identity.name(), identity.kind()) {
        (_, Kind::Unknown) => return None,
        (Some(name), class) => format!("{name} ({class})"),
        (None, class) => class.to_string(),
    })
}

pub(super) fn of_objects(objects: &[Object]) -> String {
    if objects.is_empty() {
        return NOTHING.to_owned();
    }
    if let [only] = objects {
        let kind = only.kind();
        return only
            .name()
            .map_or_else(|| kind.to_string(), |name| format!("{name} ({kind})"));
    }
    let mut counts = BTreeMap::<String, usize>::new();
    for object in objects {
        let label = object
            .name()
            .map_or_else(|| format!("other {}", object.kind()), str::to_owned);
        *counts.entry(label).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let rest: usize = counts
        .iter()
        .skip(KINDS_LISTED)
        .map(|(_, count)| count)
        .sum();
    let listed = counts
        .iter()
        .take(KINDS_LISTED)
        .map(|(name, count)| format!("{count} × {name}"));
    let more = (rest > 0).then(|| format!("{rest} more"));
    listed.chain(more).collect::<Vec<_>>().join(", ")
}
