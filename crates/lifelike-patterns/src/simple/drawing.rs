//! Gathers the live cells that a file spells out.

use alloc::vec::Vec;

use lifelike_cells::Pattern;
use lifelike_cells::words::{self, Word};

use crate::error::{ParseError, ParseErrorKind};
use crate::placement::Pair;
use crate::text::Text;

pub(crate) struct Drawing {
    /// The live cells, and then each binary digit of their states less 1.
    planes: [Vec<Word>; 9],
    drawn: u64,
    limit: u64,
}

impl Drawing {
    pub(crate) fn new(limit: u64) -> Self {
        Self {
            planes: Default::default(),
            drawn: 0,
            limit,
        }
    }

    pub(crate) fn limit(&self) -> u64 {
        self.limit
    }

    /// Draws the live cell that the file gives at `place`.
    pub(crate) fn cell(&mut self, at: Pair, place: Text<'_>) -> Result<(), ParseError> {
        self.run(at, 1, 1, place)
    }

    /// Draws one or more cells of a `state`, rightwards from a point.
    pub(crate) fn run(
        &mut self,
        [left, y]: Pair,
        length: u64,
        state: u8,
        place: Text<'_>,
    ) -> Result<(), ParseError> {
        if state == 0 {
            return Ok(());
        }
        let right = left + i128::from(length) - 1;
        let [Ok(left), Ok(right), Ok(y)] = [left, right, y].map(i64::try_from) else {
            return Err(place.error(ParseErrorKind::CellOutOfRange));
        };
        if length > self.limit - self.drawn {
            return Err(place.error(ParseErrorKind::TooManyCells { limit: self.limit }));
        }
        self.drawn += length;
        let planes = u16::from(state - 1) << 1 | 1;
        for x in (left & !63..=right).step_by(64) {
            let (first, last) = (left.max(x) - x, right.min(x + 63) - x);
            let bits = u64::MAX << first & u64::MAX >> (63 - last);
            for plane in (0..=planes.ilog2()).filter(|plane| planes >> plane & 1 == 1) {
                let words = &mut self.planes[plane as usize];
                match words.last_mut() {
                    Some(last) if (last.x, last.y) == (x, y) => last.bits |= bits,
                    _ => words.push(Word { x, y, bits }),
                }
            }
        }
        Ok(())
    }

    /// Draws a row of `.` and `O`, `o` or `*`.
    pub(super) fn row(&mut self, [left, y]: Pair, row: Text<'_>) -> Result<(), ParseError> {
        for (offset, symbol) in row.as_str().bytes().enumerate() {
            match symbol {
                b'.' => {}
                b'O' | b'o' | b'*' => self.cell([left + offset as i128, y], row.skip(offset))?,
                _ => return Err(row.skip(offset).expected("a cell (`.`, `O` or `*`)")),
            }
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Pattern {
        words::from_planes(self.planes.map(words::to_pattern).into())
    }
}
