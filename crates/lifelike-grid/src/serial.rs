//! Serde for a grid: its rule and edges, its generation, and its bit planes as bytes.

use alloc::vec::Vec;
use core::fmt;

use base64::display::Base64Display;
use base64::{Engine, engine::general_purpose::STANDARD};
use lifelike_cells::words::planes_for;
use lifelike_rule::RuleSpec;
use serde::de::{self, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::slices::{read_bits, write_bits};
use crate::{Grid, GridError, rows};

// A misspelt field must not pass for its default.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", deny_unknown_fields)]
struct Fields {
    rule: RuleSpec,
    #[serde(default)]
    generation: u64,
    cells: Bytes,
}

/// The fields `rule` (with its grid), `generation` and `cells`. The cells are each
/// [bit plane](lifelike_cells::words) in turn, laid out as by [`Grid::copy_to_bits`]: in base64 for
/// a format of text, and otherwise as bytes.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rule, generation, cells) = (self.spec(), self.generation, Bytes(encode(self)));
        Fields {
            rule,
            generation,
            cells,
        }
        .serialize(serializer)
    }
}

/// The cells must be as many as the grid has, each in one of the rule's states.
impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields {
            rule: spec,
            generation,
            cells: Bytes(bytes),
        } = Fields::deserialize(deserializer)?;
        let size = spec.topology().width().zip(spec.topology().height());
        let (width, height) = size.ok_or_else(|| D::Error::custom(GridError::Unbounded))?;
        // Checked before the grid is made, so that a short input can't take much memory.
        let plane_bytes = u128::from(width.div_ceil(8)) * u128::from(height);
        let (expected, found) = (
            plane_bytes * planes_for(spec.rule().states()) as u128,
            bytes.len(),
        );
        if expected != found as u128 {
            return Err(D::Error::custom(format_args!(
                "the cells have {found} bytes, but the grid {spec} takes {expected}"
            )));
        }
        let mut grid = Self::from_spec(spec).map_err(D::Error::custom)?;
        grid.generation = generation;
        let planes = core::iter::once(&mut grid.board).chain(&mut grid.ages);
        for (plane, bytes) in planes.zip(bytes.chunks_exact(plane_bytes as usize)) {
            read_bits(plane, bytes);
        }
        // This drops the bits that are no cell or no state, so the bytes then differ.
        rows::update(&mut grid, |_, _, _| {});
        if encode(&grid) != bytes {
            return Err(D::Error::custom(
                "a cell lies past the end of its row, or is in no state of the rule",
            ));
        }
        Ok(grid)
    }
}

fn encode(grid: &Grid) -> Vec<u8> {
    let plane_bytes = grid.width().div_ceil(8) as usize * grid.height() as usize;
    let mut bytes = alloc::vec![0; plane_bytes * rows::plane_count(grid)];
    for (plane, bytes) in grid.planes().zip(bytes.chunks_exact_mut(plane_bytes)) {
        write_bits(plane, bytes);
    }
    bytes
}

struct Bytes(Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => serializer.collect_str(&Base64Display::new(&self.0, &STANDARD)),
            false => serializer.serialize_bytes(&self.0),
        }
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            // Serde's buffer for a tagged enum always claims to be text, whatever it holds.
            true => deserializer.deserialize_any(BytesVisitor),
            false => deserializer.deserialize_byte_buf(BytesVisitor),
        }
    }
}

struct BytesVisitor;

impl de::Visitor<'_> for BytesVisitor {
    type Value = Bytes;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grid's cells, as base64 or as bytes")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Bytes, E> {
        let fault = |error| E::custom(format_args!("the cells are not base64: {error}"));
        STANDARD.decode(text).map(Bytes).map_err(fault)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Bytes, E> {
        Ok(Bytes(bytes.into()))
    }
}
