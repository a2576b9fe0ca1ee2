//! The zoo: look-up, the form of its records, and the truth of what they state.

mod behavior;
mod lookup;
mod records;
