//! Swapping x and y, in blocks of 64 x 64 cells.

use alloc::vec::Vec;

use crate::words::Word;

/// Up to this many cells, moving them singly beats transposing their block.
const FEW_CELLS: u32 = 16;

/// Swaps the axes of aligned words. They come in reading order, and leave aligned and unordered.
pub(crate) fn transposed(mut words: Vec<Word>) -> Vec<Word> {
    let mut swapped = Vec::with_capacity(words.len());
    for band in words.chunk_by_mut(|a, b| a.y >> 6 == b.y >> 6) {
        band.sort_unstable_by_key(|word| word.x);
        for block in band.chunk_by(|a, b| a.x == b.x) {
            let (x, top) = (block[0].y & !63, block[0].x);
            let rows = (0..).zip(columns_of(block)).filter(|&(_, bits)| bits != 0);
            swapped.extend(rows.map(|(row, bits)| Word {
                x,
                y: top + row,
                bits,
            }));
        }
    }
    swapped
}

/// The columns of a block, each with its top cell in bit 0.
fn columns_of(block: &[Word]) -> [u64; 64] {
    let mut matrix = [0; 64];
    if block.iter().map(|word| word.bits.count_ones()).sum::<u32>() <= FEW_CELLS {
        for &Word { y, mut bits, .. } in block {
            while bits != 0 {
                matrix[bits.trailing_zeros() as usize] |= 1 << (y & 63);
                bits &= bits - 1;
            }
        }
    } else {
        for word in block {
            matrix[(word.y & 63) as usize] = word.bits;
        }
        transpose_in_place(&mut matrix);
    }
    matrix
}

/// Swaps the top-right and bottom-left quarters of every square, from side 64 down to side 2.
fn transpose_in_place(matrix: &mut [u64; 64]) {
    let mut left_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        left_halves ^= left_halves << half;
        for squares in matrix.chunks_exact_mut(2 * half) {
            let (upper, lower) = squares.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> half ^ *lower) & left_halves;
                *upper ^= difference << half;
                *lower ^= difference;
            }
        }
    }
}
