//! Any life-like rule, read at run time.
//!
//! The next state is a function of the cell and of the count of its 3 x 3 block:
//!
//! ```text
//! low(cell, ones, twos) ^ fours & high(cell, ones, twos) ^ eights & crowded(cell, ones)
//! ```
//!
//! There are two circuits for it. [`Branching`] jumps to the best gates for each of the three
//! functions, and since the jumps always go the same way, the processor predicts them. That takes
//! about 25 gates in all, but much code. [`Masked`] is small, and takes 50.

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

pub(super) struct Branching<I> {
    isa: I,
    /// The numbers of two [`formulas`], which are all 0 where their inputs are.
    formulas: [u8; 2],
    /// What that leaves to do. Bits 0 and 1 invert `low` and `high`; bits 2 and 3 are `crowded`.
    rest: u8,
}

impl<I: Isa> Branching<I> {
    #[inline(always)]
    pub(super) fn new(isa: I, &Tables { low, high, crowded }: &Tables) -> Self {
        Self {
            isa,
            formulas: [low, high].map(|table| (table ^ (table & 1).wrapping_neg()) >> 1),
            rest: low & 1 | (high & 1) << 1 | u8::from(crowded[0]) << 2 | u8::from(crowded[1]) << 3,
        }
    }

    #[inline(always)]
    fn finish<const REST: u8>(next: [I::V; 2], counts: &[Count<I::V>; 2]) -> [I::V; 2] {
        [
            Self::finish_one::<REST>(next[0], &counts[0]),
            Self::finish_one::<REST>(next[1], &counts[1]),
        ]
    }

    #[inline(always)]
    fn finish_one<const REST: u8>(mut next: I::V, count: &Count<I::V>) -> I::V {
        if REST & 1 != 0 {
            next = !next;
        }
        if REST & 2 != 0 {
            next = next ^ count.fours;
        }
        match REST >> 2 {
            0 => next,
            1 => next ^ (count.eights() & !count.cell),
            2 => next ^ (count.eights() & count.ones),
            _ => next ^ (count.eights() & !(count.cell ^ count.ones)),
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
        let counts @ [p, q] = Count::pair(self.isa, rows);
        let inputs = [[p.cell, p.ones, p.twos], [q.cell, q.ones, q.twos]];
        let high = formulas::apply(self.isa, self.formulas[1], inputs);
        let high = [high[0] & p.fours, high[1] & q.fours];
        let low = formulas::apply(self.isa, self.formulas[0], inputs);
        let next = [low[0] ^ high[0], low[1] ^ high[1]];
        macro_rules! finish {
            ($($rest:literal)+) => {
                match self.rest % 16 {
                    $($rest => Self::finish::<$rest>(next, &counts),)+
                    _ => next,
                }
            };
        }
        finish!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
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
