//! Rules and topologies as their strings, in every serde format.
//!
//! These forms carry no version, so a hexagonal MAP rule stays in the cell order in which 0.1.0
//! stored it. It is written with the `/2` that selects that order, and read alike without it.

use alloc::format;
use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::block::Form;
use crate::{BlockRule, Neighborhood, Rule, RuleSpec, Topology, map, upgrade_from_0_1};

fn stored(rule: &Rule) -> String {
    match rule.as_block() {
        Some(BlockRule {
            form: Form::Map(table),
            neighborhood: hexagonal @ Neighborhood::Hexagonal,
            states: 2,
        }) => {
            format!("MAP{}/2", map::encode(table, map::cells(*hexagonal, true)))
        }
        _ => rule.to_string(),
    }
}

macro_rules! as_string {
    ($name:ty, $to_text:expr) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$to_text(self))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = upgrade_from_0_1(&String::deserialize(deserializer)?);
                text.parse().map_err(Error::custom)
            }
        }
    };
}

as_string!(Rule, stored);
as_string!(RuleSpec, |spec: &RuleSpec| stored(spec.rule())
    + &spec.topology().to_string());
as_string!(Topology, Topology::to_string);
