//! The formats that spell out every live cell and know two states: plaintext, Life 1.05 and 1.06.

mod drawing;
pub(crate) mod life;
pub(crate) mod plaintext;
mod remarks;

use alloc::borrow::Cow;
use alloc::boxed::Box;

use lifelike_cells::{Pattern, Snapshot};

use crate::error::WriteError;

/// The most bytes of cells that are written: far-flung or solid cells could ask for terabytes.
const MOST_BYTES: u64 = 1 << 28;

/// The snapshot's cells, if other programs would take the file to mean the same pattern.
fn cells_to_write<'a>(
    snapshot: &'a Snapshot,
    format: &'static str,
    holds_rule: bool,
) -> Result<Cow<'a, Pattern>, WriteError> {
    let topology = snapshot.topology();
    if !holds_rule || topology.width().or(topology.height()).is_some() {
        let spec = Box::new(snapshot.spec());
        return Err(WriteError::Rule { format, spec });
    }
    if snapshot.background() {
        return Err(WriteError::LiveBackground { format });
    }
    if snapshot.population() > MOST_BYTES {
        return Err(too_large(format));
    }
    let pattern = snapshot.pattern().map_err(WriteError::Cells)?;
    check_two_states(&pattern, format)?;
    Ok(pattern)
}

pub(crate) fn check_two_states(pattern: &Pattern, format: &'static str) -> Result<(), WriteError> {
    match pattern.max_state() {
        0 | 1 => Ok(()),
        state => Err(WriteError::States { format, state }),
    }
}

fn too_large(format: &'static str) -> WriteError {
    let limit = MOST_BYTES;
    WriteError::TooLarge { format, limit }
}
