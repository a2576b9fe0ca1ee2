//! The zoo's contents, as constant tables: one file a category.
//!
//! To add a pattern, add its record. The tests check what the record states.

mod guns;
mod methuselahs;
mod oscillators;
mod others;
mod puffers;
mod spaceships;
mod still_lifes;

use super::entry::{Behavior, Entry, entry};

/// In the order of `Category::all`.
pub(super) static TABLES: [&[Entry]; 7] = [
    still_lifes::ENTRIES,
    oscillators::ENTRIES,
    spaceships::ENTRIES,
    guns::ENTRIES,
    puffers::ENTRIES,
    methuselahs::ENTRIES,
    others::ENTRIES,
];
