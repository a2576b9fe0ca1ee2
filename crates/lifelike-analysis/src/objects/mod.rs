//! The objects that settled ash consists of.

mod object;

pub use object::Object;
