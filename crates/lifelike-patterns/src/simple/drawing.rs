//! Gathers the live cells that a file spells out.

use alloc::vec::Vec;

use lifelike_cells::Pattern;
use lifelike_cells::words::{self, Word};

use crate::error::{ParseError, ParseErrorKind};
use crate::placement::Pair;
use crate::text::Text;

pub(super) struct Drawing {
    words: Vec<Word>,
    drawn: u64,
    limit: u64,
}

impl Drawing {
    pub(super) fn new(limit: u64) -> Self {
        let (words, drawn) = (Vec::new(), 0);
        Self {
            words,
            drawn,
            limit,
        }
    }

    /// Draws the live cell that the file gives at `place`.
    pub(super) fn cell(&mut self, at: Pair, place: Text<'_>) -> Result<(), ParseError> {
        let [Ok(x), Ok(y)] = at.map(i64::try_from) else {
            return Err(place.error(ParseErrorKind::CellOutOfRange));
        };
        if self.drawn == self.limit {
            return Err(place.error(ParseErrorKind::TooManyCells { limit: self.limit }));
        }
        self.drawn += 1;
        let (x, bits) = (x & !63, 1 << (x & 63));
        match self.words.last_mut() {
            Some(last) if (last.x, last.y) == (x, y) => last.bits |= bits,
            _ => self.words.push(Word { x, y, bits }),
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

    pub(super) fn finish(self) -> Pattern {
        words::collect(self.words)
    }
}
