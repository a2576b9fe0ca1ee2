//! Expanding a tree into a pattern, once it is known to fit in memory.

use alloc::vec::Vec;

use super::window::Square;
use super::{LEAF_LEVEL, LIVE_CELL_LIMIT, Quadtree};
use crate::words::{self, Word};
use crate::{Pattern, PatternError, Rect};

/// A node of this level is one word wide.
const WORD_LEVEL: u32 = 6;

/// The most words that are expanded, in all planes together: enough for [`LIVE_CELL_LIMIT`] cells
/// side by side. Scattered cells take a word each, so a limit on cells alone bounds too little.
const WORD_LIMIT: u64 = 1 << 24;

impl Quadtree {
    /// Every cell.
    ///
    /// # Errors
    /// If there are more than `limit`, they are too scattered to fit in memory, or one lies
    /// beyond `i64` coordinates.
    pub fn to_pattern(&self, limit: u64) -> Result<Pattern, PatternError> {
        if self.population() > limit {
            return Err(PatternError::TooManyCells { limit });
        }
        let Some(bounds) = self.bounds() else {
            return Ok(Pattern::new());
        };
        let rect = bounds.to_rect().ok_or(PatternError::OutOfRange)?;
        let planes = 0..self.planes();
        if self.population() > WORD_LIMIT / planes.len() as u64 {
            let counts = planes.clone().map(|plane| self.word_count(plane));
            if counts.fold(0, u64::saturating_add) > WORD_LIMIT {
                return Err(PatternError::TooScattered { limit: WORD_LIMIT });
            }
        }
        let planes = planes.map(|plane| self.expand(plane, rect));
        Ok(words::from_planes(planes.collect()))
    }

    /// The cells inside `rect`.
    ///
    /// # Errors
    /// If there are more than [`LIVE_CELL_LIMIT`], or they are too scattered.
    pub fn window(&self, rect: Rect) -> Result<Pattern, PatternError> {
        self.cropped(rect).to_pattern(LIVE_CELL_LIMIT)
    }

    /// How many words `expand` would list. Saturates.
    fn word_count(&self, plane: usize) -> u64 {
        // Up to the width of a word, the rows in use as a mask; above it, a count.
        let mut rows = Vec::from([0_u64]);
        let count = |rows: &[u64], id| match self.level_of(id) {
            ..=WORD_LEVEL => rows[id as usize].count_ones().into(),
            _ => rows[id as usize],
        };
        for id in self.ids() {
            rows.push(match self.level_of(id) {
                LEAF_LEVEL => {
                    let leaf = self.leaf_planes(id)[plane].iter().rev();
                    leaf.fold(0, |below, &row| below << 1 | u64::from(row != 0))
                }
                level @ ..=WORD_LEVEL => {
                    let [nw, ne, sw, se] = self.children(id).map(|child| rows[child as usize]);
                    nw | ne | (sw | se) << (1 << (level - 1))
                }
                _ => {
                    let counts = self.children(id).map(|child| count(&rows, child));
                    counts.into_iter().fold(0, u64::saturating_add)
                }
            });
        }
        count(&rows, self.root)
    }

    /// One plane of a tree whose cells are all in `rect`.
    fn expand(&self, plane: usize, rect: Rect) -> Pattern {
        let mut words = Vec::new();
        self.visit(rect.into(), WORD_LEVEL, |square| {
            let mut rows = [0; 64];
            let quarters = self.split(square).into_iter().filter(|part| part.id != 0);
            for Square { id, corner, .. } in quarters.flat_map(|part| self.split(part)) {
                let [x, y] = [0, 1].map(|axis| (corner[axis] - square.corner[axis]) as usize);
                for (bits, &row) in rows[y..].iter_mut().zip(&self.leaf_planes(id)[plane]) {
                    *bits |= u64::from(row) << x;
                }
            }
            // The square's dead cells may lie beyond `i64`, and wrap harmlessly.
            let [x, top] = square.corner.map(|at| at as i64);
            let rows = (0..).zip(rows).filter(|&(_, bits)| bits != 0);
            words.extend(rows.map(|(row, bits)| Word {
                x,
                y: top.wrapping_add(row),
                bits,
            }));
        });
        words::to_pattern(words)
    }
}
