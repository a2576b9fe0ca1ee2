//! The data of a MAP rule: its table in base64, first bit highest.
//!
//! Bit i is the outcome for the block whose [`cells`] spell i.

use alloc::string::String;
use alloc::vec;

use crate::Neighborhood;
use crate::table::{BLOCKS, CENTER, E, N, NE, NW, S, SE, SW, Table, W};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_DIGIT: usize = 6;
const HIGHEST: u8 = 1 << (BITS_PER_DIGIT - 1);

/// The value of a base64 digit.
pub(crate) fn digit(byte: u8) -> Option<u8> {
    let value = ALPHABET.iter().position(|&digit| digit == byte)?;
    Some(value as u8)
}

/// The neighbourhood whose table takes this many digits.
pub(crate) fn neighborhood(digits: usize) -> Option<Neighborhood> {
    match digits {
        86 => Some(Neighborhood::Moore),
        22 => Some(Neighborhood::Hexagonal),
        6 => Some(Neighborhood::VonNeumann),
        _ => None,
    }
}

/// The cells that spell a bit's number, the most significant first.
///
/// Golly has two orders for hexagonal rules: one where a number of states is written, even `/2`,
/// and one where it is not.
pub(crate) fn cells(neighborhood: Neighborhood, has_states: bool) -> &'static [u16] {
    match neighborhood {
        Neighborhood::Moore => &[NW, N, NE, W, CENTER, E, SW, S, SE],
        Neighborhood::VonNeumann => &[N, W, CENTER, E, S],
        Neighborhood::Hexagonal if has_states => &[NW, N, W, CENTER, E, S, SE],
        Neighborhood::Hexagonal => &[S, SE, W, CENTER, E, NW, N],
    }
}

/// The number of the bit that holds a block's outcome.
fn bit_of(block: u16, cells: &[u16]) -> usize {
    (cells.iter()).fold(0, |bit, cell| bit << 1 | usize::from(block & cell != 0))
}

/// The table for the values of as many digits as the cells take.
pub(crate) fn decode(digits: &[u8], cells: &[u16]) -> Table {
    Table::new((0..BLOCKS).filter(|&block| {
        let bit = bit_of(block, cells);
        digits[bit / BITS_PER_DIGIT] & HIGHEST >> (bit % BITS_PER_DIGIT) != 0
    }))
}

pub(crate) fn encode(table: &Table, cells: &[u16]) -> String {
    let mut digits = vec![0; (1_usize << cells.len()).div_ceil(BITS_PER_DIGIT)];
    for block in (0..BLOCKS).filter(|&block| table.get(block)) {
        let bit = bit_of(block, cells);
        digits[bit / BITS_PER_DIGIT] |= HIGHEST >> (bit % BITS_PER_DIGIT);
    }
    let letter = |digit: u8| char::from(ALPHABET[usize::from(digit)]);
    digits.into_iter().map(letter).collect()
}
