//! The formats that spell out every live cell and know two states: plaintext, Life 1.05 and 1.06.

mod drawing;
pub(crate) mod life;
pub(crate) mod plaintext;
mod remarks;
pub(crate) mod write;

pub(crate) use self::write::check_two_states;
