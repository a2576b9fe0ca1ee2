//! Rule strings in and out, and the refusals.

mod refusals;
mod spellings;
