//! An identity as data.

use std::collections::BTreeMap;

use lifelike_cells::Count;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Identity;
use crate::Growth;

/// The fields of `lifelike identify --json`. One that has no value is null.
impl Serialize for Identity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let population = self.population_range().map(|range| range.into_inner());
        let ((least, most), (width, height)) = (population.unzip(), self.size().unzip());
        let (min_rule, max_rule) = self.rule_range().unzip();
        let reason = (self.why_unknown().map(|reason| reason.to_string()))
            .or_else(|| self.reason().map(ToString::to_string));

        let mut fields = serializer.serialize_struct("Identity", 19)?;
        fields.serialize_field("name", &self.name())?;
        fields.serialize_field("kind", &self.kind())?;
        fields.serialize_field("period", &self.period())?;
        fields.serialize_field("shift", &self.shift())?;
        fields.serialize_field("speed", &self.speed())?;
        fields.serialize_field("emits", &self.growth().map(counts_by_apgcode))?;
        fields.serialize_field("apgcode", &self.apgcode())?;
        fields.serialize_field("min_population", &least.map(Count::from))?;
        fields.serialize_field("max_population", &most.map(Count::from))?;
        fields.serialize_field("width", &width)?;
        fields.serialize_field("height", &height)?;
        fields.serialize_field("heat", &self.heat())?;
        fields.serialize_field("volatility", &self.volatility())?;
        fields.serialize_field("mod", &self.modulus())?;
        fields.serialize_field("symmetry", &self.symmetry_group())?;
        fields.serialize_field("min_rule", &min_rule)?;
        fields.serialize_field("max_rule", &max_rule)?;
        fields.serialize_field("reason", &reason)?;
        fields.serialize_field("rule", self.spec())?;
        fields.end()
    }
}

fn counts_by_apgcode(growth: &Growth) -> BTreeMap<&str, u64> {
    let mut counts = BTreeMap::new();
    for object in growth.emitted() {
        *counts.entry(object.apgcode()).or_default() += 1;
    }
    counts
}
