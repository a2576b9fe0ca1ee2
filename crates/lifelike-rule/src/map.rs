//! The data of a MAP rule: its table in base64, first bit highest.
//!
//! Bit i is the outcome for the block whose cells, leaving out those that are not in the
//! neighbourhood, spell i.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Neighborhood;
use crate::table::{BLOCKS, CENTER, Table};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_DIGIT: usize = 6;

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

/// The block that each bit stands for, ascending.
fn blocks(neighborhood: Neighborhood) -> Vec<u16> {
    let cells = neighborhood.mask() | CENTER;
    (0..BLOCKS).filter(|block| block & !cells == 0).collect()
}

/// The table for the values of as many digits as the neighbourhood takes.
pub(crate) fn decode(digits: &[u8], neighborhood: Neighborhood) -> Table {
    let bits = digits
        .iter()
        .flat_map(|digit| (0..BITS_PER_DIGIT).rev().map(move |bit| digit >> bit & 1));
    let listed = blocks(neighborhood).into_iter().zip(bits);
    let listed = Table::new(listed.filter_map(|(block, bit)| (bit == 1).then_some(block)));
    Table::new((0..BLOCKS).filter(|block| listed.get(block & (neighborhood.mask() | CENTER))))
}

pub(crate) fn encode(table: &Table, neighborhood: Neighborhood) -> String {
    let digit = |blocks: &[u16]| {
        let value = blocks.iter().fold(0, |value, &block| {
            value << 1 | usize::from(table.get(block))
        });
        char::from(ALPHABET[value << (BITS_PER_DIGIT - blocks.len())])
    };
    blocks(neighborhood)
        .chunks(BITS_PER_DIGIT)
        .map(digit)
        .collect()
}
