//! Turns runs of cells into 64-cell words.
//!
//! The pen fills one word, which starts at a multiple of 64, and files it when it moves on. A long
//! live run is filed as a single span, so memory follows the length of the text until the whole
//! body has passed the live-cell limit. Coordinates are `i128`: dead runs may wander anywhere, and
//! only a live cell has to lie within `i64`.

use alloc::vec::Vec;

use lifelike_cells::Pattern;
use lifelike_cells::words::{self, Word};

use super::placement::Pair;
use crate::error::ParseErrorKind;

/// The word being filled.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Bit 0 is the westmost cell.
    pub(super) bits: u64,
    /// How many cells are drawn: under 64.
    pub(super) filled: u64,
}

/// The same word, `repeats` times in a row.
struct Span {
    first: Word,
    repeats: u64,
}

pub(super) struct Canvas {
    pub(super) pen: Pen,
    /// The x of the pen's bit 0.
    word_x: i128,
    y: i128,
    left: i128,
    spans: Vec<Span>,
    /// How many more live cells may be filed.
    allowance: u64,
    limit: u64,
}

impl Canvas {
    pub(super) fn new([left, top]: Pair, limit: u64) -> Self {
        let mut canvas = Self {
            pen: Pen { bits: 0, filled: 0 },
            word_x: 0,
            y: top,
            left,
            spans: Vec::new(),
            allowance: limit,
            limit,
        };
        canvas.move_to(left);
        canvas
    }

    /// Whether live cells may fill the rest of the pen's word without being checked.
    pub(super) fn has_room(&self) -> bool {
        self.allowance >= 64 && self.in_range(self.word_x)
    }

    pub(super) fn dead_run(&mut self, length: u64) {
        match length.checked_add(self.pen.filled) {
            Some(filled @ ..64) => self.pen.filled = filled,
            _ => self.move_to(self.x() + i128::from(length)),
        }
    }

    pub(super) fn live_run(&mut self, length: u64) -> Result<(), ParseErrorKind> {
        if length > self.allowance - u64::from(self.pen.bits.count_ones()) {
            return Err(ParseErrorKind::TooManyCells { limit: self.limit });
        }
        if !self.in_range(self.x() + i128::from(length) - 1) {
            return Err(ParseErrorKind::CellOutOfRange);
        }
        let room = 64 - self.pen.filled;
        if length < room {
            self.pen.bits |= ((1 << length) - 1) << self.pen.filled;
            self.pen.filled += length;
            return Ok(());
        }
        self.pen.bits |= u64::MAX << self.pen.filled;
        self.move_to(self.word_x + 64);
        let (whole_words, rest) = ((length - room) / 64, (length - room) % 64);
        if whole_words > 0 {
            self.file(u64::MAX, whole_words);
            self.word_x += i128::from(whole_words) * 64;
        }
        self.pen = Pen {
            bits: (1 << rest) - 1,
            filled: rest,
        };
        Ok(())
    }

    pub(super) fn end_rows(&mut self, rows: u64) {
        self.move_to(self.left);
        self.y += i128::from(rows);
    }

    pub(super) fn into_pattern(mut self) -> Pattern {
        self.end_rows(1);
        words::collect(self.spans.iter().flat_map(|&Span { first, repeats }| {
            (0..repeats).map(move |index| Word {
                x: first.x.wrapping_add_unsigned(index * 64),
                ..first
            })
        }))
    }

    fn x(&self) -> i128 {
        self.word_x + i128::from(self.pen.filled)
    }

    /// Whether the pen's row exists as far east as `x`. No body starts west of `i64::MIN`.
    fn in_range(&self, x: i128) -> bool {
        i64::try_from(x).is_ok() && i64::try_from(self.y).is_ok()
    }

    /// Files the pen's word and starts an empty one that holds `x`.
    fn move_to(&mut self, x: i128) {
        if self.pen.bits != 0 {
            self.file(self.pen.bits, 1);
        }
        self.word_x = x & !63;
        self.pen = Pen {
            bits: 0,
            filled: (x & 63) as u64,
        };
    }

    fn file(&mut self, bits: u64, repeats: u64) {
        // Live cells were checked against the range and the allowance when they were drawn.
        let (x, y) = (self.word_x as i64, self.y as i64);
        self.allowance -= u64::from(bits.count_ones()) * repeats;
        let first = Word { x, y, bits };
        self.spans.push(Span { first, repeats });
    }
}
