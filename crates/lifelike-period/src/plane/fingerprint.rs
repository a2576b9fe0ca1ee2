//! A hash of cells that is the same wherever they lie, and however a tree divides them.
//!
//! It is the sum of X^x Y^y over the cells, modulo a prime, with x and y counted from the top-left
//! corner of their bounding box. A node's sum is its children's, each times a power of X and Y, so
//! a tree costs its distinct nodes and is never expanded. Each plane of states has a weight.

use alloc::vec::Vec;
use core::iter::successors;

use lifelike_cells::Snapshot;
use lifelike_cells::big::BigInt;
use lifelike_cells::tree::{self, LEAF_LEVEL};

use super::tube::Tube;
use crate::CycleError;

const PRIME: u64 = (1 << 61) - 1;
/// Arbitrary: the first digits of pi and of e.
const X: u64 = 314_159_265_358_979_323;
const Y: u64 = 271_828_182_845_904_523;
/// Arbitrary: the first digits of the golden ratio.
const PLANE_WEIGHT: u64 = 161_803_398_874_989_484;

pub(super) fn fingerprint(snapshot: &Snapshot) -> Result<u64, CycleError> {
    Ok(Tube::of(snapshot)?.map_or_else(|| of_flat(snapshot), |tube| tube.fingerprint()))
}

fn of_flat(snapshot: &Snapshot) -> u64 {
    let tree = tree::from_snapshot(snapshot);
    let Some(bounds) = tree.bounds() else {
        return 0;
    };
    let in_leaf = |base| core::array::from_fn::<_, 16, _>(|exponent| power(base, exponent as u64));
    let (columns, rows) = (in_leaf(X), in_leaf(Y));
    // Entry k moves a cell by 2^k.
    let strides: Vec<_> = successors(Some((X, Y)), |&(x, y)| Some((times(x, x), times(y, y))))
        .take(tree.level() as usize)
        .collect();

    let mut sums = Vec::with_capacity(tree.len());
    sums.push(0);
    for id in tree.ids() {
        let level = tree.level_of(id);
        let sum = if level == LEAF_LEVEL {
            tree.leaf_planes(id).iter().rfold(0, |sum, leaf| {
                let terms = leaf.iter().zip(rows);
                terms.fold(times(sum, PLANE_WEIGHT), |sum, (&row, y)| {
                    plus(sum, times(row_sum(row, &columns), y))
                })
            })
        } else {
            let [nw, ne, sw, se] = tree.children(id).map(|child| sums[child as usize]);
            let (x, y) = strides[level as usize - 1];
            plus(plus(nw, times(ne, x)), times(plus(sw, times(se, x)), y))
        };
        sums.push(sum);
    }

    let (left, top) = tree.origin();
    let (dx, dy) = (bounds.left - left, bounds.top - top);
    let to_corner = times(inverse_power(X, dx), inverse_power(Y, dy));
    times(sums[tree.root() as usize], to_corner)
}

fn row_sum(mut row: u16, columns: &[u64; 16]) -> u64 {
    let mut sum = 0;
    while row != 0 {
        sum = plus(sum, columns[row.trailing_zeros() as usize]);
        row &= row - 1;
    }
    sum
}

fn plus(a: u64, b: u64) -> u64 {
    let sum = a + b;
    sum.min(sum.wrapping_sub(PRIME))
}

fn times(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    plus(product as u64 & PRIME, (product >> 61) as u64)
}

fn power(base: u64, exponent: u64) -> u64 {
    let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
    bits.fold(1, |result, bit| match exponent >> bit & 1 {
        0 => times(result, result),
        _ => times(times(result, result), base),
    })
}

/// By Fermat's little theorem, exponents count modulo `PRIME - 1`.
fn inverse_power(base: u64, exponent: BigInt) -> u64 {
    let exponent = u64::try_from(exponent % (PRIME - 1)).expect("cells lie inside their root");
    power(base, PRIME - 1 - exponent)
}
