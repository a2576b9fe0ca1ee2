//! The density view of a tree.
//!
//! A node as large as a pixel lies under at most 2 x 2 pixels. The lines between pixels cross all
//! nodes of a level at the same place, so each distinct node is divided once, and only if a line
//! crosses it. Where pixels and nodes line up, nothing below a pixel is visited.

use alloc::collections::BTreeMap;

use super::window::{Area, columns, low_bits};
use super::{Id, LEAF_LEVEL, Quadtree};
use crate::density::Tally;
use crate::{DensityMap, PatternError, Rect};

impl Quadtree {
    /// The view of `window` with 2^`scale_log2` cells along each side of a pixel.
    ///
    /// # Errors
    /// If the picture or the scale is too large.
    pub fn density_map(&self, window: Rect, scale_log2: u32) -> Result<DensityMap, PatternError> {
        let mut tally = Tally::new(window, scale_log2)?;
        let (start, end) = (tally.start(), tally.end());
        let area = Area { start, end };
        if scale_log2 < LEAF_LEVEL {
            self.visit_words(area, |word| tally.add_word(word));
            return Ok(tally.finish());
        }
        let lines = [start[0] - &self.origin.0, start[1] - &self.origin.1];
        let mut divider = Divider {
            tree: self,
            lines: lines.map(|line| low_bits(&line, scale_log2)),
            done: BTreeMap::new(),
        };
        self.visit(area, scale_log2, |square| {
            let [x, y] = [0, 1].map(|axis| square.corner[axis] + divider.lines[axis]);
            let parts = divider.divide(square.id, scale_log2);
            let places = [[x - 1, y - 1], [x, y - 1], [x - 1, y], [x, y]];
            for (place, cells) in places.into_iter().zip(parts) {
                tally.add(place, cells);
            }
        });
        Ok(tally.finish())
    }
}

struct Divider<'a> {
    tree: &'a Quadtree,
    /// The column and row at which a new pixel starts, within a node as large as a pixel.
    lines: [i128; 2],
    done: BTreeMap<(Id, u32), [u128; 4]>,
}

impl Divider<'_> {
    /// Counts a node's cells to the NW, NE, SW and SE of the lines, taken modulo its side.
    fn divide(&mut self, id: Id, level: u32) -> [u128; 4] {
        let [x, y] = self.lines.map(|line| line % (1 << level));
        let population = self.tree.node(id).population;
        if id == 0 || ([x, y] == [0, 0] && population != u64::MAX) {
            return [0, 0, 0, population.into()];
        }
        let mut parts = [0; 4];
        if level == LEAF_LEVEL {
            for (row, at) in self.tree.leaf(id).iter().zip(0..) {
                let west = 2 * usize::from(at >= y);
                parts[west] += u128::from((row & columns(0, x)).count_ones());
                parts[west + 1] += u128::from((row & columns(x, 16)).count_ones());
            }
            return parts;
        }
        if let Some(&parts) = self.done.get(&(id, level)) {
            return parts;
        }
        let crossed = [x, y].map(|line| (line >> (level - 1)) as usize);
        for (quarter, child) in self.tree.quarters(id, level).into_iter().enumerate() {
            let place = [quarter % 2, quarter / 2];
            let population = self.tree.node(child).population;
            if place[0] != crossed[0] && place[1] != crossed[1] && population != u64::MAX {
                parts[quarter] += u128::from(population);
                continue;
            }
            for (part, cells) in self.divide(child, level - 1).into_iter().enumerate() {
                let [east, south] = [0, 1].map(|axis| match place[axis] == crossed[axis] {
                    true => part >> axis & 1,
                    false => place[axis],
                });
                parts[2 * south + east] += cells;
            }
        }
        self.done.insert((id, level), parts);
        parts
    }
}
