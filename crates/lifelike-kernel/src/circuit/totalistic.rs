//! Any life-like rule, read at run time.
//!
//! The next state is a function of the cell and of the count of its 3 x 3 block:
//!
//! ```text
//! low(cell, ones, twos) ^ fours & high(cell, ones, twos) ^ eights & crowded(cell, ones)
//! ```
//!
//! There are two circuits for it. [`Branching`] jumps to the best gates for each
//! function, and since the jumps always go the same way, the processor predicts them. That takes
//! about 27 gates in all, but much code. [`Masked`] is small, and takes 50.

use super::count::{Count, RowSum};
use super::{Circuit, formulas};
use crate::isa::Isa;
use crate::isa::input::{A, B, C};

/// The three functions as truth tables, whose entry is `4 * cell + 2 * ones + twos`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tables {
    pub(crate) low: u8,
    pub(crate) high: u8,
    /// Whether a dead cell with a count of 8, and a live one with 9, differ from those with 0 and 1.
    pub(crate) crowded: [bool; 2],
}

impl Tables {
    /// Bit n of each mask is the next state with n live neighbours.
    pub(super) fn new(birth: u16, survival: u16) -> Self {
        // A live cell can't have a count of 0, so that entry serves for a count of 8.
        let by_count = [birth, survival << 1 | survival >> 7 & 1];
        let table = |fours: u32| {
            let next = |entry: u32| {
                by_count[entry as usize >> 2] >> (fours + (entry >> 1 & 1) + 2 * (entry & 1))
            };
            (0..8).fold(0, |table, entry| table | (next(entry) as u8 & 1) << entry)
        };
        Self {
            low: table(0),
            high: table(0) ^ table(4),
            crowded: [birth, survival].map(|mask| (mask ^ mask >> 8) & 1 == 1),
        }
    }
}

pub(super) struct Branching<I: Isa> {
    isa: I,
    /// For `low` and `high`: the number of one of the [`formulas`], and all ones to invert it.
    formulas: [u8; 2],
    inversions: [I::V; 2],
    crowded: [bool; 2],
}

impl<I: Isa> Branching<I> {
    #[inline(always)]
    pub(super) fn new(isa: I, &Tables { low, high, crowded }: &Tables) -> Self {
        let [invert_low, invert_high] =
            [low, high].map(|table| u64::from(table & 1).wrapping_neg());
        Self {
            isa,
            formulas: [
                (low ^ invert_low as u8) >> 1,
                (high ^ invert_high as u8) >> 1,
            ],
            inversions: [isa.splat(invert_low), isa.splat(invert_high)],
            crowded,
        }
    }
}

impl<I: Isa> Circuit<I> for Branching<I> {
    type Row = RowSum<I::V>;

    #[inline(always)]
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row {
        RowSum::new(self.isa, west, centre, east)
    }

    #[inline(always)]
    fn pair(&self, rows: [Self::Row; 4]) -> [I::V; 2] {
        let [p, q] = Count::pair(self.isa, rows);
        let inputs = [[p.cell, p.ones, p.twos], [q.cell, q.ones, q.twos]];
        let [invert_low, invert_high] = self.inversions;
        let [a, b] = formulas::apply(self.isa, self.formulas[1], inputs);
        let (mut upper, mut lower) = ((a ^ invert_high) & p.fours, (b ^ invert_high) & q.fours);
        // An empty `black_box` keeps each of these a branch, so that the other rules skip its gates.
        if self.crowded[0] {
            core::hint::black_box(());
            (upper, lower) = (upper ^ p.eights() & !p.cell, lower ^ q.eights() & !q.cell);
        }
        if self.crowded[1] {
            core::hint::black_box(());
            (upper, lower) = (upper ^ p.eights() & p.ones, lower ^ q.eights() & q.ones);
        }
        let [a, b] = formulas::apply(self.isa, self.formulas[0], inputs);
        [upper ^ invert_low ^ a, lower ^ invert_low ^ b]
    }
}

/// Each function is a polynomial over GF(2), in which a term costs an AND and an XOR.
pub(super) struct Masked<I: Isa> {
    isa: I,
    /// For `low` and `high`, all ones or all zeros: entry i is for the product of the inputs set in i.
    coefficients: [[I::V; 8]; 2],
    crowded: [I::V; 2],
}

impl<I: Isa> Masked<I> {
    #[inline(always)]
    pub(super) fn new(isa: I, tables: &Tables) -> Self {
        let mut coefficients = [[isa.splat(0); 8]; 2];
        for (vectors, table) in coefficients.iter_mut().zip([tables.low, tables.high]) {
            let terms = polynomial(table);
            for (term, vector) in vectors.iter_mut().enumerate() {
                *vector = isa.splat(u64::from(terms >> term & 1).wrapping_neg());
            }
        }
        let [dead, alive] = tables
            .crowded
            .map(|differs| u64::from(differs).wrapping_neg());
        Self {
            isa,
            coefficients,
            crowded: [isa.splat(dead), isa.splat(alive)],
        }
    }

    #[inline(always)]
    fn next(&self, count: Count<I::V>) -> I::V {
        let [low, high] = &self.coefficients;
        let next = self.term(
            self.function(low, count),
            count.fours,
            self.function(high, count),
        );
        let crowded = self.term(self.crowded[0] & !count.cell, count.ones, self.crowded[1]);
        self.term(next, count.eights(), crowded)
    }

    #[inline(always)]
    fn function(
        &self,
        k: &[I::V; 8],
        Count {
            cell, ones, twos, ..
        }: Count<I::V>,
    ) -> I::V {
        let dead = self.term(
            self.term(k[0], twos, k[1]),
            ones,
            self.term(k[2], twos, k[3]),
        );
        let alive = self.term(
            self.term(k[4], twos, k[5]),
            ones,
            self.term(k[6], twos, k[7]),
        );
        self.term(dead, cell, alive)
    }

    #[inline(always)]
    fn term(&self, sum: I::V, input: I::V, factor: I::V) -> I::V {
        if I::TERNARY {
            self.isa.ternary::<{ A ^ B & C }>(sum, input, factor)
        } else {
            sum ^ (input & factor)
        }
    }
}

impl<I: Isa> Circuit<I> for Masked<I> {
    type Row = RowSum<I::V>;

    #[inline(always)]
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row {
        RowSum::new(self.isa, west, centre, east)
    }

    #[inline(always)]
    fn pair(&self, rows: [Self::Row; 4]) -> [I::V; 2] {
        let [upper, lower] = Count::pair(self.isa, rows);
        [self.next(upper), self.next(lower)]
    }
}

/// The coefficients of a truth table's polynomial.
#[inline]
pub(crate) fn polynomial(table: u8) -> u8 {
    let table = table ^ (table & 0x55) << 1;
    let table = table ^ (table & 0x33) << 2;
    table ^ table << 4
}
