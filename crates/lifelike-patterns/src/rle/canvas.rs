//! Turns runs of cells into 64-cell words.
//!
//! Cells go into one *open word*, which starts at a multiple of 64 and is stored when they leave it.
//! The solid middle of a long live run is only noted, and expanded once the whole body has passed
//! the live-cell limit: until then memory follows the length of the text. Coordinates are `i128`,
//! since dead runs may wander anywhere and only a live cell has to lie within `i64`.

use alloc::vec::Vec;
use core::mem;

use lifelike_cells::words::Word;

use crate::error::ParseErrorKind;
use crate::placement::Pair;

/// The word being filled.
#[derive(Clone, Copy)]
pub(super) struct OpenWord {
    /// Bit 0 is the westmost cell.
    pub(super) bits: u64,
    /// How many cells are drawn: under 64.
    pub(super) filled: u64,
}

/// Words in a row whose cells are all alive.
struct Solid {
    x: i64,
    y: i64,
    words: u64,
}

pub(super) struct Canvas {
    pub(super) open: OpenWord,
    /// The x of the open word's bit 0.
    word_x: i128,
    y: i128,
    left: i128,
    /// The word that the last run finished. It must be taken before the next run is drawn.
    pub(super) finished: Option<Word>,
    solids: Vec<Solid>,
    /// How many more live cells there may be, those in the open word included.
    allowance: u64,
    pub(super) limit: u64,
}

impl Canvas {
    pub(super) fn new([left, top]: Pair, limit: u64) -> Self {
        let mut canvas = Self {
            open: OpenWord { bits: 0, filled: 0 },
            word_x: 0,
            y: top,
            left,
            finished: None,
            solids: Vec::new(),
            allowance: limit,
            limit,
        };
        canvas.move_to(left);
        canvas
    }

    /// Whether live cells may fill the rest of the open word without being checked.
    pub(super) fn has_room(&self) -> bool {
        self.allowance >= 64 && self.in_range(self.word_x)
    }

    pub(super) fn dead_run(&mut self, length: u64) {
        match length.checked_add(self.open.filled) {
            Some(filled @ ..64) => self.open.filled = filled,
            _ => self.move_to(self.x() + i128::from(length)),
        }
    }

    pub(super) fn live_run(&mut self, length: u64) -> Result<(), ParseErrorKind> {
        if length > self.allowance - u64::from(self.open.bits.count_ones()) {
            return Err(ParseErrorKind::TooManyCells { limit: self.limit });
        }
        if !self.in_range(self.x() + i128::from(length) - 1) {
            return Err(ParseErrorKind::CellOutOfRange);
        }
        let room = 64 - self.open.filled;
        if length < room {
            self.open.bits |= ((1 << length) - 1) << self.open.filled;
            self.open.filled += length;
            return Ok(());
        }
        self.open.bits |= u64::MAX << self.open.filled;
        self.move_to(self.word_x + 64);
        let (whole_words, rest) = ((length - room) / 64, (length - room) % 64);
        if whole_words > 0 {
            let (x, y, words) = (self.word_x as i64, self.y as i64, whole_words);
            self.solids.push(Solid { x, y, words });
            self.allowance -= words * 64;
            self.word_x += i128::from(whole_words) * 64;
        }
        self.open = OpenWord {
            bits: (1 << rest) - 1,
            filled: rest,
        };
        Ok(())
    }

    pub(super) fn end_rows(&mut self, rows: u64) {
        self.move_to(self.left);
        self.y += i128::from(rows);
    }

    /// Moves on to a later cell, in any row.
    pub(super) fn jump_to(&mut self, [x, y]: Pair) {
        if (x & !63, y) == (self.word_x, self.y) {
            self.open.filled = (x & 63) as u64;
        } else {
            self.move_to(x);
            self.y = y;
        }
    }

    /// The next cell to be drawn.
    pub(super) fn position(&self) -> Pair {
        [self.x(), self.y]
    }

    /// The words that remain once the last run is drawn.
    pub(super) fn remaining_words(&mut self) -> impl Iterator<Item = Word> + use<> {
        self.end_rows(1);
        let solids = mem::take(&mut self.solids).into_iter();
        let solid_words = solids.flat_map(|Solid { x, y, words }| {
            let starts = (0..words).map(move |index| x.wrapping_add_unsigned(index * 64));
            starts.map(move |x| Word {
                x,
                y,
                bits: u64::MAX,
            })
        });
        self.finished.take().into_iter().chain(solid_words)
    }

    fn x(&self) -> i128 {
        self.word_x + i128::from(self.open.filled)
    }

    /// Whether the open word's row exists as far east as `x`. No body starts west of `i64::MIN`.
    fn in_range(&self, x: i128) -> bool {
        i64::try_from(x).is_ok() && i64::try_from(self.y).is_ok()
    }

    /// Finishes the open word and starts an empty one that holds `x`.
    fn move_to(&mut self, x: i128) {
        if self.open.bits != 0 {
            // Live cells were checked against the range and the allowance when they were drawn.
            let (x, y, bits) = (self.word_x as i64, self.y as i64, self.open.bits);
            self.finished = Some(Word { x, y, bits });
            self.allowance -= u64::from(bits.count_ones());
        }
        self.word_x = x & !63;
        self.open = OpenWord {
            bits: 0,
            filled: (x & 63) as u64,
        };
    }
}
