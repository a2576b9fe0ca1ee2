//! A 32 x 32 block of cells that stays in registers for several generations.
//!
//! The block is four vectors of eight 32-bit rows, and vector j holds rows j, j + 4, j + 8 and so
//! on. A row's vertical neighbours are then in the same place in the next vectors, and only the
//! first and the last vector need a shuffle. Nothing is done about the block's edges: each
//! generation spoils one more cell on every side, and callers keep only the middle.

use crate::circuit::Circuit;
use crate::decay::{Decay, MAX_PLANES};
use crate::isa::BlockIsa;

/// Advances a block. The outer `generations` cells of the result are meaningless.
#[inline(always)]
pub(crate) fn advance<I: BlockIsa, C: Circuit<I>>(
    isa: I,
    circuit: &C,
    mut block: [I::V; 4],
    generations: u32,
) -> [I::V; 4] {
    for _ in 0..generations {
        let [a, b, c, d] = block;
        let a = circuit.row(a << 1, a, a >> 1);
        let d = circuit.row(d << 1, d, d >> 1);
        let above = shuffle::<I, C>(isa, d, [7, 0, 1, 2, 3, 4, 5, 6]);
        let below = shuffle::<I, C>(isa, a, [1, 2, 3, 4, 5, 6, 7, 0]);
        let b = circuit.row(b << 1, b, b >> 1);
        let c = circuit.row(c << 1, c, c >> 1);
        let (upper, lower) = (
            circuit.pair([above, a, b, c]),
            circuit.pair([b, c, d, below]),
        );
        block = [upper[0], upper[1], lower[0], lower[1]];
    }
    block
}

#[inline(always)]
fn shuffle<I: BlockIsa, C: Circuit<I>>(isa: I, row: C::Row, from: [usize; 8]) -> C::Row {
    let [a, b, c] = row.into();
    [
        isa.shuffle_rows(a, from),
        isa.shuffle_rows(b, from),
        isa.shuffle_rows(c, from),
    ]
    .into()
}

/// Converts between cells and their difference from a background that may be live.
#[inline(always)]
pub(crate) fn invert_if<I: BlockIsa>(background: bool, block: [I::V; 4]) -> [I::V; 4] {
    if background {
        [!block[0], !block[1], !block[2], !block[3]]
    } else {
        block
    }
}

/// [`advance`] for a Generations rule. Each of the four vectors has its bit planes.
#[inline(always)]
pub(crate) fn advance_planes<I: BlockIsa, C: Circuit<I>>(
    isa: I,
    circuit: &C,
    decay: Decay,
    block: &mut [[I::V; MAX_PLANES]; 4],
    generations: u32,
) {
    for _ in 0..generations {
        let [a, b, c, d] = &*block;
        let alive = [
            decay.alive::<I>(a),
            decay.alive::<I>(b),
            decay.alive::<I>(c),
            decay.alive::<I>(d),
        ];
        let outputs = advance(isa, circuit, alive, 1);
        for (planes, &output) in block.iter_mut().zip(&outputs) {
            decay.advance(isa, planes, output);
        }
    }
}
