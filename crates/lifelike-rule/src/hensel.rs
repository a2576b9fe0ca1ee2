//! Hensel's letters, which name the arrangements of live neighbours up to rotation and reflection.

use alloc::string::String;

use crate::block::MAX_NEIGHBORS;
use crate::table::{E, N, NE, NW, RING, S, SE, SW, Table, W};

/// Every letter that some count has.
pub(crate) const LETTERS: &str = "aceijknqrtwyz";

/// One arrangement for each letter of the counts 0 to 4, in alphabetical order.
#[rustfmt::skip]
const ARRANGEMENTS: [&[(char, u16)]; 5] = [
    &[],
    &[('c', NE), ('e', N)],
    &[('a', N | NE), ('c', NE | SE), ('e', N | E), ('i', N | S), ('k', N | SE), ('n', NE | SW)],
    &[
        ('a', N | NE | E), ('c', NE | SE | SW), ('e', N | E | S), ('i', NE | E | SE),
        ('j', N | E | SE), ('k', N | E | SW), ('n', N | NE | SE), ('q', N | NE | SW),
        ('r', N | NE | S), ('y', N | SE | SW),
    ],
    &[
        ('a', N | NE | E | SE), ('c', NE | SE | SW | NW), ('e', N | E | S | W),
        ('i', N | NE | SE | S), ('j', N | E | S | SW), ('k', N | E | SE | SW),
        ('n', NE | E | SE | SW), ('q', N | NE | E | SW), ('r', N | NE | E | S),
        ('t', N | SE | S | SW), ('w', NE | E | S | SW), ('y', N | NE | SE | SW),
        ('z', N | NE | S | SW),
    ],
];

const CLOCKWISE: [u16; 8] = [N, NE, E, SE, S, SW, W, NW];

/// A count's letters, each with one of its arrangements. The counts 0 and 8 have none.
pub(crate) fn letters(count: u8) -> impl Iterator<Item = (char, u16)> + Clone {
    // Above 4, a letter names the arrangement of the dead neighbours.
    let (row, complement) = match count {
        0..=4 => (count, 0),
        _ => (MAX_NEIGHBORS - count, RING),
    };
    ARRANGEMENTS[usize::from(row)]
        .iter()
        .map(move |&(letter, ring)| (letter, ring ^ complement))
}

/// An arrangement in its four rotations and their mirror images.
pub(crate) fn images(ring: u16) -> impl Iterator<Item = u16> {
    let turns = [0, 2, 4, 6].into_iter();
    turns.flat_map(move |turn| {
        // Seven steps clockwise are one step back, which mirrors.
        [1, 7].map(|stride| {
            (0..8)
                .filter(|&place| ring & CLOCKWISE[place] != 0)
                .map(|place| CLOCKWISE[(place * stride + turn) % 8])
                .sum()
        })
    })
}

/// The birth list (`center` is 0) or the survival list of an isotropic table, in canonical form.
pub(crate) fn list(table: &Table, center: u16) -> String {
    let mut text = String::new();
    for count in 0..=MAX_NEIGHBORS {
        let chosen = |alive: bool| -> String {
            letters(count)
                .filter(|&(_, ring)| table.get(ring | center) == alive)
                .map(|(letter, _)| letter)
                .collect()
        };
        let (present, absent) = (chosen(true), chosen(false));
        let is_listed = match count {
            0 => table.get(center),
            MAX_NEIGHBORS => table.get(RING | center),
            _ => !present.is_empty(),
        };
        if !is_listed {
            continue;
        }
        text.push(char::from(b'0' + count));
        if absent.is_empty() {
            continue;
        }
        if present.len() <= absent.len() + 1 {
            text.push_str(&present);
        } else {
            text.push('-');
            text.push_str(&absent);
        }
    }
    text
}
