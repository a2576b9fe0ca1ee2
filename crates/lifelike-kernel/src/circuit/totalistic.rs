//! Any life-like rule, read at run time.
//!
//! The next state is a function of the cell and of the four-bit count of its 3 x 3 block. Written
//! as a polynomial over GF(2), each term costs an AND and an XOR, where a tree of selects takes
//! three gates a node. Counts stop at 9, so only three terms hold the eights bit.

use super::{Circuit, RowSum, add3};
use crate::isa::Isa;
use crate::isa::input::{A, B, C};

const TERMS: usize = 19;

/// Bit i is the coefficient of the product of the inputs set in i: the cell, then the count's bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Polynomial(u32);

impl Polynomial {
    /// Bit n of each mask is the next state with n live neighbours.
    pub(super) fn new(birth: u16, survival: u16) -> Self {
        let mut table = 0;
        for neighbors in 0..=8 {
            table |= u32::from(birth >> neighbors & 1) << (2 * neighbors);
            table |= u32::from(survival >> neighbors & 1) << (2 * (neighbors + 1) + 1);
        }
        // A dead cell can't have a count of 9. Its entry is chosen to cancel term 19, below.
        let coefficients = |table: u32| {
            let halves = [
                0x5555_5555,
                0x3333_3333,
                0x0f0f_0f0f,
                0x00ff_00ff,
                0x0000_ffff,
            ];
            (0..5).fold(table, |table, input| {
                table ^ (table & halves[input]) << (1 << input)
            })
        };
        let last_term = coefficients(table) >> TERMS & 1;
        Self(coefficients(table | last_term << 18))
    }
}

pub(super) struct Totalistic<I: Isa> {
    isa: I,
    coefficients: [I::V; TERMS],
}

impl<I: Isa> Circuit<I> for Totalistic<I> {
    type Row = RowSum<I::V>;

    #[inline(always)]
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row {
        RowSum::new(self.isa, west, centre, east)
    }

    #[inline(always)]
    fn pair(&self, [above, upper, lower, below]: [Self::Row; 4]) -> [I::V; 2] {
        [
            self.next(above, upper, lower, upper.cells),
            self.next(below, upper, lower, lower.cells),
        ]
    }
}

impl<I: Isa> Totalistic<I> {
    #[inline(always)]
    pub(super) fn new(isa: I, polynomial: &Polynomial) -> Self {
        let mut coefficients = [isa.splat(0); TERMS];
        for (term, coefficient) in coefficients.iter_mut().enumerate() {
            *coefficient = isa.splat(u64::from(polynomial.0 >> term & 1).wrapping_neg());
        }
        Self { isa, coefficients }
    }

    #[inline(always)]
    fn next(&self, outer: RowSum<I::V>, p: RowSum<I::V>, q: RowSum<I::V>, cell: I::V) -> I::V {
        let (ones, carry) = add3(self.isa, p.ones, q.ones, outer.ones);
        let (twos, fours) = add3(self.isa, p.twos, q.twos, outer.twos);
        let (twos, carry) = (twos ^ carry, twos & carry);
        let (fours, eights) = (fours ^ carry, fours & carry);

        let k = &self.coefficients;
        let low = self.term(
            self.low_terms(0, cell, ones),
            twos,
            self.low_terms(4, cell, ones),
        );
        let high = self.term(
            self.low_terms(8, cell, ones),
            twos,
            self.low_terms(12, cell, ones),
        );
        let crowded = self.term(self.term(k[16], cell, k[17]), ones, k[18]);
        self.term(self.term(low, fours, high), eights, crowded)
    }

    /// Four terms from `first`, as a function of the two lowest inputs.
    #[inline(always)]
    fn low_terms(&self, first: usize, cell: I::V, ones: I::V) -> I::V {
        let k = &self.coefficients[first..];
        self.term(
            self.term(k[0], cell, k[1]),
            ones,
            self.term(k[2], cell, k[3]),
        )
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
