//! Pattern files, read and written through the facade.

mod corpus;
mod errors;
mod files;
mod macrocell;
mod properties;
mod quirks;
mod saving;
mod states;
mod writing;

use lifelike::{Snapshot, rle};

#[track_caller]
fn read(text: &str) -> Snapshot {
    match rle::parse(text) {
        Ok(snapshot) => snapshot,
        Err(error) => panic!("{text:?}: {error}"),
    }
}

fn cells(snapshot: &Snapshot) -> Vec<(i64, i64)> {
    snapshot
        .pattern()
        .unwrap()
        .cells()
        .map(Into::into)
        .collect()
}
