//! Three dimensions and random updates, against the oracle.

mod rules;
mod solid;
mod updates;
