//! The formats that spell out every live cell: Life 1.05, Life 1.06 and Xlife, and what they share
//! with boards.

mod drawing;
pub(crate) mod life;
mod remarks;
pub(crate) mod write;

pub(crate) use self::drawing::Drawing;
pub(crate) use self::remarks::Remarks;
pub(crate) use self::write::check_two_states;
