//! Life's own circuits.
//!
//! A cell is next alive if its 3 x 3 block holds three live cells, or four with the cell itself.
//! Both circuits come from a simulated-annealing search for the fewest gates that decide this from
//! three row sums, counting at half price the gates that two rows share. With the row sum, a
//! vector takes 17 two-input gates, or 8 three-input ones. Most of the inner signals have no
//! meaning worth a name; a test checks all 512 neighbourhoods.

use super::Circuit;
use super::count::RowSum;
use crate::isa::Isa;

pub(super) struct Life<I>(pub(super) I);

impl<I: Isa> Circuit<I> for Life<I> {
    type Row = RowSum<I::V>;
    const IS_SMALL: bool = !cfg!(unoptimized);

    #[inline(always)]
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row {
        RowSum::new(self.0, west, centre, east)
    }

    #[inline(always)]
    fn pair(&self, [above, upper, lower, below]: [Self::Row; 4]) -> [I::V; 2] {
        // The compiler merges the gates that don't depend on the outer row or the cell.
        [
            self.next(above, upper, lower, upper.cells),
            self.next(below, upper, lower, lower.cells),
        ]
    }
}

impl<I: Isa> Life<I> {
    #[inline(always)]
    fn next(&self, outer: RowSum<I::V>, p: RowSum<I::V>, q: RowSum<I::V>, cell: I::V) -> I::V {
        let isa = self.0;
        if I::TERNARY {
            let shared_low = isa.ternary::<0xb2>(p.twos, q.ones, q.twos);
            let shared_high = isa.ternary::<0x92>(q.twos, shared_low, p.twos);
            let odd = isa.ternary::<0x96>(outer.ones, q.ones, p.ones);
            let carry = isa.ternary::<0xb2>(outer.ones, odd, p.ones);
            let partial = isa.ternary::<0xe9>(carry, odd, shared_low);
            let wrong_count = isa.ternary::<0xe9>(shared_high, partial, outer.twos);
            isa.ternary::<0x32>(cell, wrong_count, odd)
        } else {
            let one_two = p.twos ^ q.twos;
            let ones_differ = outer.ones ^ p.ones;
            let odd = ones_differ ^ q.ones;
            let mixed_ones = ones_differ | (p.ones ^ q.ones);
            let in_range = (mixed_ones | (p.ones ^ one_two)) ^ (p.twos & q.twos);
            (odd | cell) & in_range & !(outer.twos ^ mixed_ones ^ one_two)
        }
    }
}
