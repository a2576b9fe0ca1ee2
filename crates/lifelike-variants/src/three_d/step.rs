//! A generation in three dimensions, bit-sliced and in place.
//!
//! A cell's 3 x 3 x 3 block is summed one axis at a time, in binary, with a bit plane for each
//! digit: along x (0 to 3), along y (0 to 9), and along z (0 to 27). A layer's 3 x 3 sums serve
//! three layers, and are taken before it is overwritten; the first layer's are kept for the last.
//!
//! The loops run over whole layers whatever the width, so that the compiler vectorises them. They
//! are inlined into `dispatch!`, which builds them for each instruction set.

use core::{array, mem};

use fearless_simd::{Level, dispatch};

use super::Rule3;

/// The working memory, in layers: the four digits of four layers' 3 x 3 sums; a layer shifted west
/// and east; and the two digits of its row sums. Those have an extra row above and below, so each
/// takes three layers when a layer is one row.
pub(super) const SCRATCH_LAYERS: usize = 4 * 4 + 2 + 2 * 3;

/// The words whose totals are held on the stack at once.
const BATCH: usize = 128;

pub(super) fn advance(
    cells: &mut [u64],
    scratch: &mut [u64],
    width: u32,
    rule: &Rule3,
    generations: u64,
) {
    let level = Level::new();
    for _ in 0..generations {
        dispatch!(level, _ => step(cells, scratch, width, rule));
    }
}

/// Clears the bits past the width.
pub(super) fn trim_rows(words: &mut [u64], width: u32) {
    if !width.is_multiple_of(64) {
        let stride = width.div_ceil(64) as usize;
        for row in words.chunks_exact_mut(stride) {
            row[stride - 1] &= (1 << (width % 64)) - 1;
        }
    }
}

#[inline(always)]
fn step(cells: &mut [u64], scratch: &mut [u64], width: u32, rule: &Rule3) {
    let len = scratch.len() / SCRATCH_LAYERS;
    let (mut behind, scratch) = scratch.split_at_mut(4 * len);
    let (mut here, scratch) = scratch.split_at_mut(4 * len);
    let (mut ahead, scratch) = scratch.split_at_mut(4 * len);
    let (first, scratch) = scratch.split_at_mut(4 * len);

    sum_squares(&cells[cells.len() - len..], width, scratch, behind);
    sum_squares(&cells[..len], width, scratch, here);
    first.copy_from_slice(here);
    for start in (0..cells.len()).step_by(len) {
        let (layer, rest) = cells[start..].split_at_mut(len);
        match rest.get(..len) {
            Some(next) => sum_squares(next, width, scratch, ahead),
            None => ahead.copy_from_slice(first),
        }
        apply(rule, [behind, here, ahead], layer);
        trim_rows(layer, width);
        mem::swap(&mut behind, &mut here);
        mem::swap(&mut here, &mut ahead);
    }
}

/// Writes the four digits of each cell's 3 x 3 sum, one plane after another.
#[inline(always)]
fn sum_squares(layer: &[u64], width: u32, scratch: &mut [u64], sums: &mut [u64]) {
    let (len, stride) = (layer.len(), width.div_ceil(64) as usize);
    let (west, scratch) = scratch.split_at_mut(len);
    let (east, scratch) = scratch.split_at_mut(len);
    let (ones, twos) = scratch.split_at_mut(3 * len);
    shift_rows(layer, width, west, east);
    add_planes(
        [west, layer, east],
        &mut ones[stride..],
        &mut twos[stride..],
    );
    for digit in [&mut *ones, &mut *twos] {
        digit.copy_within(len..len + stride, 0);
        digit.copy_within(stride..2 * stride, len + stride);
    }

    let (low, high) = sums.split_at_mut(2 * len);
    let ((sum1, sum2), (sum4, sum8)) = (low.split_at_mut(len), high.split_at_mut(len));
    add_planes(three_rows(ones, stride, len), sum1, sum2);
    let [above, level, below] = three_rows(twos, stride, len);
    let (sum2, sum8) = (&mut sum2[..len], &mut sum8[..len]);
    for at in 0..len {
        let (two, four) = add(above[at], level[at], below[at]);
        let carry = sum2[at] & two;
        sum2[at] ^= two;
        (sum4[at], sum8[at]) = (four ^ carry, four & carry);
    }
}

#[inline(always)]
fn three_rows(plane: &[u64], stride: usize, len: usize) -> [&[u64]; 3] {
    [
        &plane[..len],
        &plane[stride..][..len],
        &plane[2 * stride..][..len],
    ]
}

/// Writes each cell's western and eastern neighbour. Bits past the width get junk.
#[inline(always)]
fn shift_rows(layer: &[u64], width: u32, west: &mut [u64], east: &mut [u64]) {
    let pairs = layer.iter().zip(&layer[1..]);
    for ((left, right), (west, east)) in pairs.zip(west[1..].iter_mut().zip(&mut *east)) {
        (*west, *east) = (right << 1 | left >> 63, left >> 1 | right << 63);
    }
    // That joined each row to the next, rather than to itself.
    let (stride, last_bit) = (width.div_ceil(64) as usize, (width - 1) % 64);
    let shifted = west
        .chunks_exact_mut(stride)
        .zip(east.chunks_exact_mut(stride));
    for (row, (west, east)) in layer.chunks_exact(stride).zip(shifted) {
        let (first, last) = (row[0], row[stride - 1]);
        west[0] = first << 1 | last >> last_bit;
        east[stride - 1] = last >> 1 | first << last_bit;
    }
}

#[inline(always)]
fn add_planes([a, b, c]: [&[u64]; 3], sums: &mut [u64], carries: &mut [u64]) {
    let inputs = a.iter().zip(b).zip(c);
    for (((&a, &b), &c), (sum, carry)) in inputs.zip(sums.iter_mut().zip(carries)) {
        (*sum, *carry) = add(a, b, c);
    }
}

/// Adds three layers' sums, and replaces the middle layer's cells by what the rule says.
#[inline(always)]
fn apply(rule: &Rule3, sums: [&[u64]; 3], layer: &mut [u64]) {
    let len = layer.len();
    // A live cell is in its own total.
    let (born, surviving) = (rule.birth, rule.survival << 1);
    let mut totals = [[0; BATCH]; 5];
    let mut next = [0; BATCH];
    for (batch, cells) in layer.chunks_mut(BATCH).enumerate() {
        let count = cells.len().min(BATCH);
        let digit =
            |layer: usize, place: usize| &sums[layer][place * len + batch * BATCH..][..count];
        let (a1, a2, a4, a8) = (digit(0, 0), digit(0, 1), digit(0, 2), digit(0, 3));
        let (b1, b2, b4, b8) = (digit(1, 0), digit(1, 1), digit(1, 2), digit(1, 3));
        let (c1, c2, c4, c8) = (digit(2, 0), digit(2, 1), digit(2, 2), digit(2, 3));
        for at in 0..count {
            let (one, carried_two) = add(a1[at], b1[at], c1[at]);
            let (two, carried_four) = add(a2[at], b2[at], c2[at]);
            let (four, carried_eight) = add(a4[at], b4[at], c4[at]);
            let (eight, sixteen) = add(a8[at], b8[at], c8[at]);
            let (four, carry) = add(four, carried_four, two & carried_two);
            let (eight, carry) = add(eight, carried_eight, carry);
            totals[0][at] = one;
            totals[1][at] = two ^ carried_two;
            totals[2][at] = four;
            totals[3][at] = eight;
            totals[4][at] = sixteen | carry;
            next[at] = 0;
        }

        let mut listed = born | surviving;
        while listed != 0 {
            let total = listed.trailing_zeros();
            listed &= listed - 1;
            let wanted: [u64; 5] = array::from_fn(|place| spread(total >> place));
            let (if_dead, if_alive) = (spread(born >> total), spread(surviving >> total));
            for at in 0..count {
                let differs = (0..5).fold(0, |any, place| any | totals[place][at] ^ wanted[place]);
                next[at] |= !differs & (cells[at] & if_alive | !cells[at] & if_dead);
            }
        }
        cells.copy_from_slice(&next[..count]);
    }
}

/// A full adder for 64 cells: the sum and the carry.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}

/// The lowest bit, in all 64 places.
#[inline(always)]
fn spread(bits: u32) -> u64 {
    u64::from(bits & 1).wrapping_neg()
}
