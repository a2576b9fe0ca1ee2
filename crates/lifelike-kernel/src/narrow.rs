//! One generation of rows that are a single word each, as on an LED board.
//!
//! Such a row can't fill a vector, so here the lanes are consecutive rows instead. The last vector
//! ends at the last row, overlapping the one before if need be.

use crate::circuit::{Circuit, RuleLoop};
use crate::isa::Isa;
use crate::rows::StepRows;

pub(crate) struct StepNarrowRows<'a>(pub(crate) StepRows<'a>);

impl RuleLoop for StepNarrowRows<'_> {
    type Output = ();
    const IS_HOT: bool = false;

    #[inline(always)]
    fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let StepRows { shape, rows, out } = self.0;
        assert_eq!(rows.inner.len(), out.len());
        let last = out.len() - I::LANES;
        let cells = isa.splat(shape.last_word_mask());
        let wrap = isa.splat(if shape.wraps { u64::MAX } else { 0 });
        let across = isa.splat(u64::from(shape.last_bit()));
        for vector in 0..out.len().div_ceil(I::LANES) {
            let at = last.min(vector * I::LANES);
            let middle = isa.load(&rows.inner[at..]);
            let above = match at {
                0 => isa.previous_lanes(isa.splat(rows.above[0]), middle),
                _ => isa.load(&rows.inner[at - 1..]),
            };
            let below = if at == last {
                isa.next_lanes(middle, isa.splat(rows.below[0]))
            } else {
                isa.load(&rows.inner[at + 1..])
            };
            let above = read(circuit, above, wrap, across);
            let middle = read(circuit, middle, wrap, across);
            let below = read(circuit, below, wrap, across);
            isa.store(
                circuit.pair([above, middle, below, below])[0] & cells,
                &mut out[at..],
            );
        }
    }
}

#[inline(always)]
fn read<I: Isa, C: Circuit<I>>(circuit: &C, row: I::V, wrap: I::V, across: I::V) -> C::Row {
    let wrapped = row & wrap;
    circuit.row(
        row << 1 | wrapped >> across,
        row,
        row >> 1 | wrapped << across,
    )
}
