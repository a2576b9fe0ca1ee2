//! Counting the live cells of a 3 x 3 block, which is where every life-like circuit starts.

use crate::isa::Isa;
use crate::isa::input::{A, B, C};

/// A row's cells, each with the count of itself and its west and east neighbours.
#[derive(Clone, Copy)]
pub(crate) struct RowSum<V> {
    pub(super) cells: V,
    pub(super) ones: V,
    pub(super) twos: V,
}

impl<V> From<[V; 3]> for RowSum<V> {
    #[inline(always)]
    fn from([cells, ones, twos]: [V; 3]) -> Self {
        Self { cells, ones, twos }
    }
}

impl<V> From<RowSum<V>> for [V; 3] {
    #[inline(always)]
    fn from(row: RowSum<V>) -> Self {
        [row.cells, row.ones, row.twos]
    }
}

impl<V: Copy> RowSum<V> {
    #[inline(always)]
    pub(super) fn new<I: Isa<V = V>>(isa: I, west: V, cells: V, east: V) -> Self {
        let (ones, twos) = add3(isa, west, east, cells);
        Self { cells, ones, twos }
    }
}

/// A cell, and the binary digits of the count of its block, itself included.
#[derive(Clone, Copy)]
pub(super) struct Count<V> {
    pub(super) cell: V,
    pub(super) ones: V,
    pub(super) twos: V,
    pub(super) fours: V,
    /// Set for every count of 8 or 9, and clear for every count below 4.
    many: V,
}

impl<V: crate::isa::Vector> Count<V> {
    /// The counts for the middle two of four rows. With the row sums, each takes 15 two-input gates.
    #[inline(always)]
    pub(super) fn pair<I: Isa<V = V>>(isa: I, [above, p, q, below]: [RowSum<V>; 4]) -> [Self; 2] {
        // The compiler merges the gates that don't depend on the outer row or the cell.
        [
            Self::new(isa, above, p, q, p.cells),
            Self::new(isa, below, p, q, q.cells),
        ]
    }

    #[inline(always)]
    fn new<I: Isa<V = V>>(isa: I, outer: RowSum<V>, p: RowSum<V>, q: RowSum<V>, cell: V) -> Self {
        if I::TERNARY {
            let (ones, carry) = add3(isa, p.ones, q.ones, outer.ones);
            let (twos, many) = add3(isa, p.twos, q.twos, outer.twos);
            let fours = isa.ternary::<{ A ^ B & C }>(many, twos, carry);
            return Self {
                cell,
                ones,
                twos: twos ^ carry,
                fours,
                many,
            };
        }
        // The sum of `p` and `q`. Its fours are cheapest as a difference from its twos.
        let (odd, carry) = (p.ones ^ q.ones, p.ones & q.ones);
        let twos = p.twos ^ q.twos ^ carry;
        let twos_xor_fours = (p.twos ^ q.twos) | (q.twos ^ carry);
        let carried = twos ^ (odd & outer.ones);
        Self {
            cell,
            ones: odd ^ outer.ones,
            twos: carried ^ outer.twos,
            fours: twos_xor_fours ^ (carried & (twos ^ outer.twos)),
            many: twos_xor_fours ^ twos,
        }
    }

    #[inline(always)]
    pub(super) fn eights(&self) -> V {
        self.many & !self.fours
    }
}

/// A full adder: the low and the high bit of `a + b + c`.
#[inline(always)]
pub(super) fn add3<I: Isa>(isa: I, a: I::V, b: I::V, c: I::V) -> (I::V, I::V) {
    if I::TERNARY {
        (
            isa.ternary::<{ A ^ B ^ C }>(a, b, c),
            isa.ternary::<{ A & B | C & (A | B) }>(a, b, c),
        )
    } else {
        (a ^ b ^ c, (a & b) | (c & (a ^ b)))
    }
}
