//! Writes macrocell.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::array;

use lifelike_cells::Snapshot;
use lifelike_cells::big::BigInt;
use lifelike_cells::tree::{self, Bounds, LEAF_LEVEL, Quadtree};
use lifelike_rule::Topology;

use super::root_origin;
use crate::error::WriteError;
use crate::{notes, placement};

pub(super) fn write(snapshot: &Snapshot) -> Result<String, WriteError> {
    let (cells, topology) = (tree::from_snapshot(snapshot), snapshot.topology());
    if placement::tree_overhang(&cells, topology).is_some() {
        return Err(WriteError::OutsideGrid { topology });
    }
    let mut text = format!("[M2] (lifelike)\n#R {}\n", snapshot.spec());
    if *snapshot.generation() != 0 {
        text += &format!("#G {}\n", snapshot.generation());
    }
    if snapshot.background() {
        text += "#BACKGROUND alive\n";
    }
    notes::push_all(&mut text, snapshot);
    if let Some(bounds) = cells.bounds() {
        let level = root_level(bounds, topology);
        let centred = cells.realigned(root_origin(level, topology), level);
        push_nodes(&mut text, &centred);
    }
    Ok(text)
}

/// The level of the smallest root that holds `bounds`.
fn root_level(bounds: Bounds, topology: Topology) -> u32 {
    let [x, y] = placement::file_origin(topology);
    let columns = [bounds.left, bounds.right].map(|edge| edge - x);
    let rows = [bounds.top, bounds.bottom].map(|edge| edge - y - 1);
    let signed_bits = |at: BigInt| if at < BigInt::ZERO { !at } else { at }.bits() as u32 + 1;
    let levels = columns.into_iter().chain(rows).map(signed_bits);
    levels.fold(LEAF_LEVEL, u32::max)
}

fn push_nodes(text: &mut String, cells: &Quadtree) {
    let mut lines = 0_u64;
    let mut number_of_id = Vec::from([0]);
    let mut number_of_square = BTreeMap::from([([0_u8; 8], 0)]);
    for id in cells.ids() {
        let level = cells.level_of(id);
        let [nw, ne, sw, se] = match level {
            LEAF_LEVEL => array::from_fn(|quarter| {
                let rows = &cells.leaf(id)[quarter / 2 * 8..];
                let square = array::from_fn(|y| rows[y].to_le_bytes()[quarter % 2]);
                *number_of_square.entry(square).or_insert_with(|| {
                    push_square(text, square);
                    lines += 1;
                    lines
                })
            }),
            _ => cells.children(id).map(|child| number_of_id[child as usize]),
        };
        *text += &format!("{level} {nw} {ne} {sw} {se}\n");
        lines += 1;
        number_of_id.push(lines);
    }
}

fn push_square(text: &mut String, rows: [u8; 8]) {
    let height = rows.iter().rposition(|&row| row != 0).map_or(0, |y| y + 1);
    for row in &rows[..height] {
        let width = u8::BITS - row.leading_zeros();
        text.extend((0..width).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }));
        text.push('$');
    }
    text.push('\n');
}
