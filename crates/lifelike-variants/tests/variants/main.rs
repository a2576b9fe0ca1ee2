//! Three dimensions and random updates, against the oracle.

mod rules;
mod three_d;
mod updates;
