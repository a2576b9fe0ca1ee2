//! `serde` support.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cycle, CycleError, Kind};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Cycle")]
struct Fields<S> {
    kind: Kind,
    period: u64,
    shift: S,
}

/// The fields `kind`, `period` and `shift`.
impl<S: Copy + Default + PartialEq + Serialize> Serialize for Cycle<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let (kind, period, shift) = (self.kind(), self.period, self.shift);
        Fields {
            kind,
            period,
            shift,
        }
        .serialize(serializer)
    }
}

/// A period of 0 is an error, and so is a kind that the period and the shift contradict.
impl<'de, S: Copy + Default + PartialEq + Deserialize<'de>> Deserialize<'de> for Cycle<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields {
            kind,
            period,
            shift,
        } = Fields::deserialize(deserializer)?;
        if period == 0 {
            return Err(D::Error::custom("a period is at least 1"));
        }
        let cycle = Self { period, shift };
        match cycle.kind() {
            actual if actual == kind => Ok(cycle),
            actual => Err(D::Error::custom(format_args!(
                "the period and the shift make the kind \"{actual}\", not \"{kind}\""
            ))),
        }
    }
}

/// The message, as a string.
impl Serialize for CycleError {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_str(self)
    }
}
